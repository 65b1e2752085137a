#include "core/scene/separation.h"

#include <boost/math/tools/toms748_solve.hpp>

#include <tuple>

namespace bouncelab {
namespace {

Vec2 spanAlong(const Hull& first, const Hull& second, Vec2 normal) {
    return first.furthestAlong(-normal) - second.furthestAlong(normal);
}

/// For two hulls with one corner each.
Vec2 normalBetween(const Hull& first, const Hull& second) {
    if (!first.isEllipse() && !second.isEllipse()) {
        return unit(first.points[0] - second.points[0]);
    }
    const Vec2 start = first.isEllipse() ? first.axis : second.axis;
    constexpr int scanned = 16;
    constexpr double pitch = 2 * std::numbers::pi / scanned;
    std::pair best(-Box::infinity, 0.0);
    const Vec2 turn = turnedBy({1, 0}, pitch);
    Vec2 way = start;
    for (int i = 0; i < scanned; ++i, way = turn.x * way + turn.y * turnedLeft(way)) {
        best = std::max(best, {dot(spanAlong(first, second, way), way), pitch * i});
    }
    // At the widest gap the two nearest points lie straight across from each other.
    const auto slope = [&](double angle) {
        const Vec2 normal = turnedBy(start, angle);
        return cross(normal, spanAlong(first, second, normal));
    };
    // Away from zero, where a relative tolerance could not be met.
    const double middle = best.second + 2 * std::numbers::pi;
    const auto [low, high] = std::minmax({middle, middle + std::copysign(pitch, slope(middle))});
    if (!(slope(low) * slope(high) < 0)) {
        return turnedBy(start, middle);
    }
    std::uintmax_t iterations = 100;
    return turnedBy(start,
                    boost::math::tools::toms748_solve(
                        slope, low, high, boost::math::tools::eps_tolerance<double>(), iterations)
                        .first);
}

} // namespace

Proximity proximity(const Hull& first, const Hull& second) {
    if (first.count + second.count == 2 && !first.isEllipse() && !second.isEllipse()) {
        return proximity(first.points[0], first.rounding, second.points[0], second.rounding);
    }
    Proximity best{-Box::infinity, {0, 1}};
    const auto consider = [&](Vec2 normal) {
        if (const double gap = dot(spanAlong(first, second, normal), normal); gap > best.gap) {
            best = {gap, normal};
        }
    };
    for (const auto& [hull, other, sign] :
         {std::tuple(&first, &second, -1.0), {&second, &first, 1.0}}) {
        for (std::size_t i = 0; hull->count > 1 && i < hull->count; ++i) {
            const Vec2 side = hull->points[(i + 1) % hull->count] - hull->points[i];
            const Vec2 outward = turnedRight(unit(side));
            consider(sign * outward);
            // An oval that faces this side is nearest to it, which spares a search at each corner.
            const Vec2 way = other->furthestAlong(-outward) - hull->points[i];
            if (other->isEllipse() && dot(way, outward) > 0 && dot(way, side) > 0 &&
                dot(way - side, side) < 0) {
                return best;
            }
        }
    }
    for (std::size_t i = 0; i < first.count; ++i) {
        for (std::size_t j = 0; j < second.count; ++j) {
            consider(normalBetween(first.partAt(i), second.partAt(j)));
        }
    }
    return best;
}

Proximity proximity(const Hull& hull, const Surface& surface) {
    if (hull.count == 1 && !hull.isEllipse()) {
        return proximity(hull.points[0], hull.rounding, surface);
    }
    Vec2 normal = turnedLeft(unit(surface.to - surface.from));
    normal = surface.endless || dot(hull.points[0] - surface.from, normal) >= 0 ? normal : -normal;
    const Vec2 nearest = hull.furthestAlong(-normal);
    const bool overFace = hull.isEllipse() && !endNearest(surface, nearest);
    return surface.endless || overFace ? Proximity{dot(nearest - surface.from, normal), normal}
                                       : proximity(hull, Hull{{surface.from, surface.to}, 2});
}

} // namespace bouncelab
