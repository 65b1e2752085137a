#pragma once

// Generators for RapidCheck, whose own doubles are no use as physics.

#include "tests/support/runs.h"

#include <rapidcheck.h>

namespace bouncelab::test {

inline int anyBelow(int count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

inline double anyBetween(double low, double high) {
    constexpr int steps = 1'000'000;
    return low + (high - low) * anyBelow(steps + 1) / steps;
}

inline double anyOrderBetween(double low, double high) {
    return std::exp(anyBetween(std::log(low), std::log(high)));
}

/// The ends of a range are where the faults are, so they come up often.
inline double anyWithEnds(double low, double high) {
    const int pick = anyBelow(8);
    return pick < 2 ? std::lerp(low, high, pick) : anyBetween(low, high);
}

inline Body anyBall(double radius) {
    Body body;
    body.radius = radius;
    body.mass = anyOrderBetween(50, 8000) * 4 * radius * radius * radius;
    body.inertiaFactor = anyBetween(0.2, 1);
    body.restitution = anyWithEnds(0, 1);
    body.tangentialRestitution = anyWithEnds(-1, 1);
    body.friction = anyWithEnds(0, 2);
    body.rollingResistance = anyWithEnds(0, 0.1);
    body.normalOffset = anyWithEnds(0, 0.1 * radius);
    body.dragCoefficient = anyWithEnds(0, 1);
    if (anyBelow(4) > 0) {
        body.velocity = {anyBetween(-10, 10), anyBetween(-10, 10)};
    }
    body.spin = anyBelow(4) > 0 ? anyBetween(-300, 300) : 0;
    return body;
}

inline void pickAnyWorld(Scene& scene) {
    scene.gravity = anyBelow(6) > 0 ? anyBetween(0.5, 25) : 0;
    scene.contact = static_cast<ContactModel>(anyBelow(3));
    if (anyBelow(2) == 0) {
        scene.air = Air{anyBetween(0.1, 5), anyBelow(2) == 0};
    }
}

/// Up to three balls, each in its own lane over the floor.
inline Scene anyFloorScene() {
    std::vector<Body> bodies(static_cast<std::size_t>(1 + anyBelow(3)));
    for (Body& body : bodies) {
        body = anyBall(anyOrderBetween(0.003, 0.3));
        body.position = {anyBetween(-2, 2), body.radius + anyWithEnds(0, 3)};
    }
    Scene scene = sceneOf(bodies, 8);
    scene.bodyCollisions = false;
    pickAnyWorld(scene);
    return scene;
}

} // namespace bouncelab::test
