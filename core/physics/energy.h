#pragma once

// The energy account of a ball of mass m and moment of inertia I:
//
//     total = ½ m v² + ½ I ω² + m g h + elastic      h is the height of its lowest point
//     total + losses = the total at the start
//
// For any other shape h is the rise of its centre from where it is when it lies on y = 0.
// Each loss is the work of its own force or impulse, so the second line is a check, not a
// definition.

#include "core/physics/state.h"

#include <array>
#include <cstdint>
#include <numeric>

namespace bouncelab {

/// `Impact` is all that a bounce takes, its friction included; `Sliding` and `Rolling` are the
/// friction and the rolling resistance of lasting contact.
enum class LossCause : std::uint8_t { Impact, Air, Sliding, Rolling };

inline constexpr std::array lossCauses{LossCause::Impact, LossCause::Air, LossCause::Sliding,
                                       LossCause::Rolling};

template <class Value>
struct PerCause {
    std::array<Value, lossCauses.size()> values{};

    constexpr Value& operator[](LossCause cause) { return values[static_cast<std::size_t>(cause)]; }
    constexpr const Value& operator[](LossCause cause) const {
        return values[static_cast<std::size_t>(cause)];
    }
};

using Losses = PerCause<double>;

struct Energy {
    double kinetic = 0;
    double rotational = 0;
    double potential = 0;
    /// Zero under instant contact, which stores none.
    double elastic = 0;
    Losses lost;

    [[nodiscard]] double total() const { return kinetic + rotational + potential + elastic; }
    [[nodiscard]] double totalLost() const {
        return std::accumulate(lost.values.begin(), lost.values.end(), 0.0);
    }

    Energy& operator+=(const Energy& other) {
        kinetic += other.kinetic;
        rotational += other.rotational;
        potential += other.potential;
        elastic += other.elastic;
        for (const LossCause cause : lossCauses) {
            lost[cause] += other.lost[cause];
        }
        return *this;
    }
};

inline Energy energyOf(const Body& body, const BodyState& state, double gravity,
                       const Losses& lost = {}) {
    return {.kinetic = 0.5 * body.mass * dot(state.velocity, state.velocity),
            .rotational = 0.5 * body.momentOfInertia() * state.spin * state.spin,
            .potential = body.mass * gravity *
                         (state.position.y - (body.shape == Shape::Ball ? body.radius
                                              : body.anchored           ? body.position.y
                                                                        : body.girth())),
            .lost = lost};
}

} // namespace bouncelab
