#include "core/analysis/comparison.h"

#include "core/engine/simulation.h"

namespace bouncelab {
namespace {

Impact firstImpactOf(Scene scene) {
    Simulation simulation(std::move(scene));
    simulation.finish();
    return simulation.recording().impacts().at(0);
}

} // namespace

BounceReading modelledBounce(Body ball, ContactModel model, const BounceReading& in) {

    ball.position = {0, ball.radius};
    ball.velocity = in.speed * directionAt(-in.angle);
    Scene scene;
    scene.contact = model;
    scene.bodies = {ball};
    const BodyState out = firstImpactOf(scene).after;
    return {length(out.velocity), degreesOf(out.velocity), std::abs(out.spin)};
}

double reboundHeight(Body ball, double height) {
    ball.position = {0, height + ball.radius};
    Scene scene;
    scene.air = roomAir;
    scene.bodies = {ball};
    return firstImpactOf(scene).nextApex.value_or(0);
}

} // namespace bouncelab
