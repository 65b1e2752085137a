#pragma once

#include "tests/support/runs.h"

#include <random>

namespace bouncelab::test {

inline Surface wall(Vec2 from, Vec2 to) {
    return {.name = "wall", .from = from, .to = to};
}

/// The four sides of a box that stands on y = 0, from x = 0.
inline std::vector<Surface> closedBox(double width, double height) {
    return {wall({0, 0}, {width, 0}), wall({width, 0}, {width, height}),
            wall({width, height}, {0, height}), wall({0, height}, {0, 0})};
}

/// Balls of 1 cm radius, 5 cm apart in a square box, at up to 1 m/s in each direction.
inline Scene crowdOf(std::size_t count, double restitution, double gravity, double duration) {
    constexpr double spacing = 0.05;
    const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(count)));
    std::mt19937 random(1);
    const auto anySpeed = [&] {
        return 2 * static_cast<double>(random()) / std::mt19937::max() - 1;
    };
    std::vector<Body> bodies;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / side;
        const Vec2 place{static_cast<double>(i % side) + 0.5, static_cast<double>(row) + 0.5};
        bodies.push_back({.name = {},
                          .mass = 0.01,
                          .radius = 0.01,
                          .restitution = restitution,
                          .friction = restitution < 1 ? 0.5 : 0,
                          .rollingResistance = restitution < 1 ? 0.02 : 0,
                          .position = spacing * place,
                          .velocity = {anySpeed(), anySpeed()}});
    }
    Scene scene = sceneOf(bodies, duration);
    scene.gravity = gravity;
    scene.surfaces =
        closedBox(spacing * static_cast<double>(side), spacing * static_cast<double>(side));
    return scene;
}

/// Soft tennis balls that fall between two walls, in rows of ten that do not quite line up.
inline Scene tennisHeapOf(std::size_t count, double duration) {
    std::mt19937 random(1);
    std::vector<Body> bodies;
    bodies.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / 10;
        const double nudge = 0.01 * static_cast<double>(random()) / std::mt19937::max();
        bodies.push_back({.name = {},
                          .mass = 0.057,
                          .radius = 0.033,
                          .inertiaFactor = 0.55,
                          .restitution = 0.77,
                          .friction = 0.6,
                          .rollingResistance = 0.025,
                          .position = {0.078 * static_cast<double>(i % 10) - 0.357 + nudge,
                                       0.2 + 0.073 * static_cast<double>(row)}});
        bodies.back().softness = {2.2e5, 1.5, 1};
    }
    Scene scene = sceneOf(bodies, duration);
    scene.contact = ContactModel::Soft;
    scene.surfaces.push_back(wall({-0.4, 0}, {-0.4, 2.5}));
    scene.surfaces.push_back(wall({0.4, 0}, {0.4, 2.5}));
    return scene;
}

/// The same balls, dropped in one column, whose rest has a closed form.
inline Scene tennisColumnOf(std::size_t count, double duration) {
    Scene scene = tennisHeapOf(count, duration);
    for (const BodyId body : scene.bodyIds()) {
        scene[body].position = {0, 0.05 + 0.0661 * static_cast<double>(indexOf(body))};
    }
    return scene;
}

} // namespace bouncelab::test
