#pragma once

#include "core/scene/scene.h"

namespace bouncelab {

/// Where a body is and how it moves. Angle and spin count counter-clockwise.
struct BodyState {
    Vec2 position;
    Vec2 velocity;
    double angle = 0;
    double spin = 0;

    friend bool operator==(const BodyState&, const BodyState&) = default;
};

inline BodyState startingState(const Body& body) {
    return {body.position, body.velocity, body.angle, body.spin};
}

} // namespace bouncelab
