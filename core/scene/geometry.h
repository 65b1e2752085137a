#pragma once

#include "core/math/box.h"
#include "core/scene/scene.h"

namespace bouncelab {

/// Which end of a surface is nearest to the point; none over its face.
inline std::optional<std::size_t> endNearest(const Surface& surface, Vec2 point) {
    const Vec2 along = surface.to - surface.from;
    if (!surface.endless && dot(point - surface.from, along) < 0) {
        return 0;
    }
    if (!surface.endless && dot(point - surface.to, along) > 0) {
        return 1;
    }
    return std::nullopt;
}

inline Box boundsOf(const Surface& surface) {
    Box box = boxAround(surface.from, surface.endless ? Box::infinity : 0);
    box.include(boxAround(surface.to));
    return box;
}

/// How a ball stands to a surface or to another ball.
struct Proximity {
    /// Negative when they overlap.
    double gap = 0;
    /// Points at the ball's centre.
    Vec2 normal;
};

Proximity proximity(Vec2 centre, double radius, const Surface& surface);

inline Proximity proximity(Vec2 centre, double radius, Vec2 otherCentre, double otherRadius) {
    const Vec2 apart = centre - otherCentre;
    return {length(apart) - (radius + otherRadius), unit(apart)};
}

} // namespace bouncelab
