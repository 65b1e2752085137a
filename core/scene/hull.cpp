#include "core/scene/hull.h"

#include "core/scene/shapes.h"

#include <algorithm>

namespace bouncelab {
namespace {

Hull rectangle(Vec2 centre, Vec2 axis, Box sides, double rounding) {
    const auto [low, high] = sides.grown(-rounding);
    const auto place = [&](double x, double y) { return centre + x * axis + y * turnedLeft(axis); };
    return {
        {place(low.x, low.y), place(high.x, low.y), place(high.x, high.y), place(low.x, high.y)},
        4,
        rounding};
}

} // namespace

Vec2 Hull::furthestAlong(Vec2 direction) const {
    if (count == 1 && !isEllipse()) {
        return points[0] + rounding * direction;
    }
    if (isEllipse()) {
        const Vec2 across = turnedLeft(axis);
        const Vec2 way =
            unit({semiAxes.x * dot(direction, axis), semiAxes.y * dot(direction, across)});
        return points[0] + semiAxes.x * way.x * axis + semiAxes.y * way.y * across;
    }
    return std::ranges::max(corners(), {}, [&](Vec2 corner) { return dot(corner, direction); }) +
           rounding * direction;
}

Box Hull::bounds() const {
    return {{furthestAlong({-1, 0}).x, furthestAlong({0, -1}).y},
            {furthestAlong({1, 0}).x, furthestAlong({0, 1}).y}};
}

Hull hullOf(const Body& body, Vec2 centre, double angle) {
    using enum Shape;
    if (body.shape == Ball || body.shape == Sphere || body.shape == Ring || body.shape == Disc) {
        return {{centre}, 1, body.radius};
    }
    const Vec2 axis = turnedBy({1, 0}, angle);
    const Vec2 half{body.length / 2, body.thickness / 2};
    switch (body.shape) {
    case Ellipse:
        return {{centre}, 1, 0, body.semiAxes, axis};
    case Capsule:
        return {{centre - (half.x - body.radius) * axis, centre + (half.x - body.radius) * axis},
                2,
                body.radius};
    case Bar:
        // A sharp corner would have no normal at the instant that it touches.
        return rectangle(centre, axis, {-half - Vec2{0, body.legs}, half},
                         0.1 * std::min(half.x, half.y));
    case Slab:
        return rectangle(centre, axis, {-half, half}, 0);
    default:
        return rectangle(centre, body.shape == Rod ? axis : Vec2{0, 1},
                         {{-half.x, -widthOf(body) / 2}, {half.x, widthOf(body) / 2}}, 0);
    }
}

Hull startingHullOf(const Scene& scene, const Body& body, Vec2 centre) {
    if (body.shape != Shape::Slinky) {
        return hullOf(body, centre, body.angle);
    }
    // Each link's stretch lifts all the mass above its middle.
    const std::vector<double> stretches = hangingStretchesOf(body, scene.gravity);
    double below = body.length / 2;
    double whole = body.length;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        below += stretches[i] *
                 (1 - (static_cast<double>(i) + 0.5) / static_cast<double>(stretches.size()));
        whole += stretches[i];
    }
    return rectangle(centre, {0, 1},
                     {{-below, -widthOf(body) / 2}, {whole - below, widthOf(body) / 2}}, 0);
}

double undersideOf(const Scene& scene, const Body& body) {
    if (body.shape == Shape::Slinky && !shapeNumbers.back().range.contains(body.masses)) {
        return body.length / 2; // An edit that validation is about to refuse.
    }
    return -startingHullOf(scene, body, {}).furthestAlong({0, -1}).y;
}

} // namespace bouncelab
