#include "core/scene/geometry.h"

namespace bouncelab {

Proximity proximity(Vec2 centre, double radius, const Surface& surface) {
    const Vec2 along = unit(surface.to - surface.from);
    const Vec2 left = turnedLeft(along);
    const double distance = dot(centre - surface.from, left);
    if (surface.endless) {
        return {distance - radius, left};
    }
    if (dot(centre - surface.from, along) < 0) {
        return proximity(centre, radius, surface.from, 0);
    }
    if (dot(centre - surface.to, along) > 0) {
        return proximity(centre, radius, surface.to, 0);
    }
    return {std::abs(distance) - radius, distance < 0 ? -left : left};
}

Proximity proximity(Vec2 centre, double radius, Vec2 otherCentre, double otherRadius) {
    const Vec2 apart = centre - otherCentre;
    return {length(apart) - (radius + otherRadius), unit(apart)};
}

} // namespace bouncelab
