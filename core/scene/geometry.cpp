#include "core/scene/geometry.h"

namespace bouncelab {

Proximity proximity(Vec2 centre, double radius, const Surface& surface) {
    if (const auto end = endNearest(surface, centre)) {
        return proximity(centre, radius, *end == 0 ? surface.from : surface.to, 0);
    }
    const Vec2 left = turnedLeft(unit(surface.to - surface.from));
    const double distance = dot(centre - surface.from, left);
    if (surface.endless) {
        return {distance - radius, left};
    }
    return {std::abs(distance) - radius, distance < 0 ? -left : left};
}

} // namespace bouncelab
