#pragma once

// Finds the impulses J at many contacts at once, by projected Gauss-Seidel sweeps sped up with
// conjugate directions. With u₀ a contact's relative velocity at the start and u₁ at the end:
//
//     normal    J ≥ 0, and J > 0 only if u₁ is at its least allowed value, which is ≤ 0
//     friction  |J| ≤ μ Jn, opposing the slip; none while u₁ lies between 0 and −u₀
//     rolling   the same with the cap D Jn
//
// Each impulse then does the work J (u₀ + u₁) / 2 ≤ 0. Sweeps cut short may break that, so the
// impulses are then scaled down until neither their total work nor their final power is positive.

#include "core/physics/contact.h"

#include <cstdint>
#include <span>

namespace bouncelab {

struct SolverBall {
    BodyState state;
    Mobility mobility;
};

struct SolverContact {
    /// Places among the balls. A surface is a ball that nothing moves.
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Vec2 normal;
    double friction = 0;
    double rollingOffset = 0;
    /// u₀
    ContactVector start{};
    double leastNormalSpeed = 0;
    /// A first guess going in; the answer coming out.
    ContactVector impulse{};
};

inline ContactVector velocityAt(const SolverContact& contact, std::span<const SolverBall> balls) {
    const SolverBall& a = balls[contact.a];
    const SolverBall& b = balls[contact.b];
    return relativeVelocity(contact.normal, a.state, a.mobility.radius, b.state, b.mobility.radius);
}

/// `balls` come with the velocities they would end with if nothing touched, and leave with the
/// impulses applied. Contacts with surfaces go last, so that theirs is the last word. Returns the
/// number of sweeps.
std::size_t solveContacts(std::span<SolverBall> balls, std::span<SolverContact> contacts);

} // namespace bouncelab
