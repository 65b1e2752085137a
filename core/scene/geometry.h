#pragma once

#include "core/scene/scene.h"

namespace bouncelab {

/// How a ball stands to a surface or to another ball.
struct Proximity {
    /// Negative when they overlap.
    double gap = 0;
    /// Points at the ball's centre.
    Vec2 normal;
};

Proximity proximity(Vec2 centre, double radius, const Surface& surface);

Proximity proximity(Vec2 centre, double radius, Vec2 otherCentre, double otherRadius);

} // namespace bouncelab
