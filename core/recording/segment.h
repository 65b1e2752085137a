#pragma once

#include "core/math/box.h"
#include "core/math/polynomial.h"
#include "core/physics/energy.h"
#include "core/physics/state.h"

#include <cstdint>

namespace bouncelab {

/// A quantity against the time since its segment began. Closed forms use three of the terms.
using Curve = Polynomial<5>;

inline Curve asCurve(const Polynomial<4>& quartic) {
    const auto& c = quartic.c;
    return {{c[0], c[1], c[2], c[3], c[4]}};
}

/// The way of a body's centre.
struct Path {
    Curve x;
    Curve y;

    [[nodiscard]] Vec2 at(double elapsed) const { return {x(elapsed), y(elapsed)}; }
    [[nodiscard]] Path derivative() const { return {x.derivative(), y.derivative()}; }
    [[nodiscard]] Path from(double elapsed) const { return {x.from(elapsed), y.from(elapsed)}; }
    /// The distance from `origin`, measured along `direction`.
    [[nodiscard]] Curve along(Vec2 direction, Vec2 origin) const {
        return direction.x * (x - origin.x) + direction.y * (y - origin.y);
    }
    /// The smallest box that holds the path from 0 to `horizon`.
    [[nodiscard]] Box bounds(double horizon) const;
};

/// `Bouncing` is within a soft impact.
enum class Phase : std::uint8_t { Flying, Sliding, Rolling, Resting, Bouncing };

/// A smooth piece of one body's motion. It holds until the body's next segment starts.
struct Segment {
    double start = 0;
    Phase phase = Phase::Flying;
    Path path;
    Curve angle;
    /// Since the start of the run.
    PerCause<Curve> lost;
    /// Its part of what its contacts store.
    Curve elastic;

    [[nodiscard]] BodyState stateAfter(double elapsed) const;
    [[nodiscard]] Losses lossesAfter(double elapsed) const;
};

/// Everything needed to carry a body on from one instant.
struct Moment {
    double time = 0;
    BodyState state;
    Losses lost;
};

/// Motion under constant acceleration, with no further losses yet.
Segment uniformSegment(const Moment& start, Vec2 acceleration, double angularAcceleration);

/// The same in place of another segment, which spares a crowd the copying.
inline void startUniformly(Segment& segment, const Moment& start, Vec2 acceleration,
                           double angularAcceleration) {
    const BodyState& state = start.state;
    segment.start = start.time;
    segment.phase = Phase::Flying;
    segment.path.x = {{state.position.x, state.velocity.x, 0.5 * acceleration.x}};
    segment.path.y = {{state.position.y, state.velocity.y, 0.5 * acceleration.y}};
    segment.angle = {{state.angle, state.spin, 0.5 * angularAcceleration}};
    for (const LossCause cause : lossCauses) {
        segment.lost[cause] = {{start.lost[cause]}};
    }
    segment.elastic = {};
}

} // namespace bouncelab
