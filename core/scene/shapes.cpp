#include "core/scene/shapes.h"

#include "core/scene/hull.h"

#include <algorithm>
#include <numeric>

namespace bouncelab {
namespace {

/// A solid cylinder with a hemisphere at each end, about its middle, for each kilogram.
double capsuleGyration(double length, double r) {
    const double shaft = length - 2 * r;
    const double shaftShare = shaft / (shaft + 4 * r / 3);
    return shaftShare * (shaft * shaft / 12 + r * r / 4) +
           (1 - shaftShare) * (0.4 * r * r + shaft * shaft / 4 + 3 * shaft * r / 8);
}

std::vector<std::string_view> keysOf(Shape shape) {
    using enum Shape;
    switch (shape) {
    case Ellipse:
        return {"inertia", "drag_coefficient"};
    case Capsule:
        return {"length", "radius", "inertia", "drag_coefficient"};
    case Bar:
        return {"length", "thickness", "legs", "inertia", "drag_coefficient"};
    case Slinky:
        return {"length", "thickness", "pretension", "masses"};
    case Spring:
    case Rod:
    case Slab:
        return {"length", "thickness", "masses"};
    case Ring:
        return {"radius", "thickness", "masses"};
    default:
        return {"radius", "masses"};
    }
}

} // namespace

std::vector<Parameter<Body>> numbersOf(Shape shape) {
    std::vector<Parameter<Body>> numbers(bodyNumbers.begin(), bodyNumbers.end());
    if (shape == Shape::Ball) {
        return numbers;
    }
    numbers.insert(numbers.begin() + 2, shapeNumbers.begin(), shapeNumbers.end());
    std::vector<std::string_view> keys = keysOf(shape);
    keys.insert(keys.end(), {"mass", "angle", "spin"});
    std::erase_if(numbers,
                  [&](const auto& number) { return std::ranges::count(keys, number.key) == 0; });
    const bool upright = shape == Shape::Spring || shape == Shape::Slinky;
    for (Parameter<Body>& number : numbers) {
        if (isChain(shape) && number.key == "thickness") {
            number.presence = Presence::Optional;
            number.range.low = 0;
        } else if ((isChain(shape) && number.key == "spin") || (upright && number.key == "angle")) {
            number.range = {0, 0};
        }
    }
    return numbers;
}

std::size_t massCountOf(const Body& body) {
    if (!isElastic(body.shape)) {
        return 0;
    }
    constexpr double fewest = 8;
    const double usual = body.shape == Shape::Sphere ? 21
                         : isChain(body.shape)       ? 101
                         : body.shape == Shape::Ring ? 200
                                                     : 800;
    return static_cast<std::size_t>(body.masses > 0 ? std::max(fewest, std::round(body.masses))
                                                    : usual);
}

std::size_t massCountOf(const Scene& scene) {
    return std::transform_reduce(scene.bodies.begin(), scene.bodies.end(), std::size_t{0},
                                 std::plus(), [](const Body& body) { return massCountOf(body); });
}

Vec2 axisOf(const Body& chain) {
    const bool upright = chain.shape == Shape::Spring || chain.shape == Shape::Slinky;
    return upright ? Vec2{0, 1} : turnedBy({1, 0}, chain.angle);
}

double widthOf(const Body& chain) {
    if (chain.shape == Shape::Sphere) {
        return 2 * chain.radius;
    }
    const double usualShare = chain.shape == Shape::Slinky ? 1.2 : 0.15;
    return chain.thickness > 0 ? chain.thickness : usualShare * chain.length;
}

std::vector<double> hangingStretchesOf(const Body& slinky, double gravity) {
    std::vector<double> stretches(massCountOf(slinky) - 1);
    const auto links = static_cast<double>(stretches.size());
    for (double below = 0.5; double& stretch : stretches) {
        const double weight = slinky.mass * gravity * below++ / links;
        stretch = std::max(0.0, weight - slinky.pretension) / (links * slinky.softness.stiffness);
    }
    return stretches;
}

double Body::shapeMoment() const {
    using enum Shape;
    if (inertia > 0 && !isElastic(shape)) {
        return inertia;
    }
    switch (shape) {
    case Ellipse:
        return mass * dot(semiAxes, semiAxes) / 5;
    case Capsule:
        return mass * capsuleGyration(length, radius);
    case Sphere:
        return 0.4 * mass * radius * radius;
    case Ring:
        return mass * (radius * radius + std::pow(radius - thickness, 2)) / 2;
    case Disc:
        return mass * radius * radius / 2;
    default:
        return mass * (length * length + thickness * thickness) / 12;
    }
}

double Body::shapeReach() const {
    const Hull hull = hullOf(*this, {}, 0);
    double furthest = std::max(hull.semiAxes.x, hull.semiAxes.y);
    for (const Vec2 corner : hull.corners()) {
        furthest = std::max(furthest, bouncelab::length(corner));
    }
    return furthest + hull.rounding;
}

double Body::shapeUnderside(double turned) const {
    return -hullOf(*this, {}, turned).furthestAlong({0, -1}).y;
}

double Body::girth() const {
    using enum Shape;
    switch (shape) {
    case Ellipse:
        return std::min(semiAxes.x, semiAxes.y);
    case Bar:
    case Slab:
        return std::min(length, thickness) / 2 + legs;
    case Spring:
    case Slinky:
        return length / 2;
    case Rod:
        return widthOf(*this) / 2;
    default:
        return radius;
    }
}

Body exampleOf(Shape shape) {
    using enum Shape;
    Body body{.name = {}, .mass = 0.1, .position = {}, .shape = shape};
    const auto take = [&body](double radius, double length, double thickness, double stiffness) {
        body.radius = radius;
        body.length = length;
        body.thickness = thickness;
        body.softness.stiffness = stiffness;
    };
    switch (shape) {
    case Ball:
        take(0.03, 0, 0, 3e5);
        break;
    case Ellipse:
        body.mass = 0.41;
        body.semiAxes = {0.14, 0.095};
        break;
    case Capsule:
        body.mass = 0.006;
        take(0.004, 0.18, 0, 3e5);
        break;
    case Bar:
        take(0, 0.2, 0.03, 3e6);
        break;
    case Spring:
        take(0, 0.3, 0, 400);
        break;
    case Slinky:
        body.mass = 0.0487;
        take(0, 0.066, 0, 0.22);
        break;
    case Rod:
        take(0, 0.2, 0.02, 2e4);
        break;
    case Sphere:
        take(0.03, 0, 0, 1e6);
        break;
    case Ring:
        take(0.1, 0, 0.008, 5e6);
        break;
    case Disc:
        take(0.05, 0, 0, 5e4);
        break;
    case Slab:
        take(0, 0.3, 0.06, 2e4);
        break;
    }
    return body;
}

} // namespace bouncelab
