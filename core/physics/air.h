#pragma once

// Air of density ρ on a ball of radius r, speed v and spin ω:
//
//     drag = ½ ρ Cd π r² v²    against the motion
//     lift = ½ ρ CL π r² v²    along spin × velocity;  CL = S / (1 + 2 S),  S = |ω| r / v
//
// Lift is at right angles to the motion and does no work. Air does not slow the spin.
// Another rigid shape has no lift, and for r the geometric mean of its two half sizes.

#include "core/physics/state.h"

#include <cmath>
#include <numbers>

namespace bouncelab {

class AirLaw {
public:
    AirLaw(const Body& body, const std::optional<Air>& air)
        : radius_(body.shape == Shape::Ball ? body.radius : std::sqrt(body.reach() * body.girth())),
          pressureArea_(air ? 0.5 * air->density * std::numbers::pi * radius_ * radius_ : 0),
          dragCoefficient_(body.dragCoefficient),
          magnus_(air && air->magnus && body.shape == Shape::Ball) {}

    [[nodiscard]] bool acts() const {
        return pressureArea_ > 0 && (dragCoefficient_ > 0 || magnus_);
    }

    [[nodiscard]] Vec2 drag(Vec2 velocity) const {
        return -pressureArea_ * dragCoefficient_ * length(velocity) * velocity;
    }

    [[nodiscard]] Vec2 lift(Vec2 velocity, double spin) const {
        if (!magnus_ || spin * radius_ == 0) {
            return {};
        }
        const double v = length(velocity);
        const double signedLiftCoefficient = spin * radius_ / (v + 2 * std::abs(spin) * radius_);
        return pressureArea_ * signedLiftCoefficient * v * turnedLeft(velocity);
    }

    /// A bound on how fast the force changes with velocity (N s/m), which limits a stable step.
    [[nodiscard]] double damping(double speed) const {
        return pressureArea_ * (2 * dragCoefficient_ + (magnus_ ? 1 : 0)) * speed;
    }

private:
    double radius_;
    /// ½ ρ π r²
    double pressureArea_;
    double dragCoefficient_;
    bool magnus_;
};

} // namespace bouncelab
