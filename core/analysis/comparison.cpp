#include "core/analysis/comparison.h"

#include "core/engine/simulation.h"

#include <numbers>

namespace bouncelab {
namespace {

Impact firstImpactOf(Scene scene) {
    Simulation simulation(std::move(scene));
    simulation.finish();
    return simulation.recording().impacts().at(0);
}

} // namespace

BounceReading modelledBounce(Body ball, ContactModel model, const BounceReading& in) {
    constexpr double radiansPerDegree = std::numbers::pi / 180;
    const double angle = in.angle * radiansPerDegree;
    ball.position = {0, ball.radius};
    ball.velocity = in.speed * Vec2{std::cos(angle), -std::sin(angle)};
    Scene scene;
    scene.contact = model;
    scene.bodies = {ball};
    const BodyState out = firstImpactOf(scene).after;
    return {length(out.velocity), std::atan2(out.velocity.y, out.velocity.x) / radiansPerDegree,
            std::abs(out.spin)};
}

double reboundHeight(Body ball, double height) {
    ball.position = {0, height + ball.radius};
    Scene scene;
    scene.air = roomAir;
    scene.bodies = {ball};
    return firstImpactOf(scene).nextApex.value_or(0);
}

} // namespace bouncelab
