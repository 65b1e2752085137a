#pragma once

#include "tests/support/runs.h"

namespace bouncelab::test {

/// A tennis-sized ball a centimetre over the floor.
inline Body softBall(Vec2 velocity, Softness softness, double e = 1, double mu = 0.5) {
    Body ball = ballAt(0.01, velocity);
    ball.softness = softness;
    ball.restitution = e;
    ball.friction = mu;
    return ball;
}

inline Scene softScene(std::vector<Body> bodies, double duration, double gravity = 0) {
    Scene scene = sceneOf(std::move(bodies), duration);
    scene.contact = ContactModel::Soft;
    scene.gravity = gravity;
    return scene;
}

inline Impact onlyImpactOf(const Body& ball) {
    return recordingOf(softScene({ball}, 0.2)).impacts().at(0);
}

/// As `faultsOf`, but read inside the first impacts as well as between them.
inline AccountFaults faultsWithinImpacts(const Recording& run) {
    AccountFaults faults = faultsOf(run);
    const Energy start = run.totalEnergy(0, Side::Before);
    for (const Impact& impact : run.impacts() | std::views::take(20)) {
        const Energy first = run.totalEnergy(impact.time);
        const double scale = first.kinetic + first.rotational + std::abs(first.potential) +
                             first.elastic + first.totalLost();
        double last = first.total();
        for (int i = 1; i <= 20; ++i) {
            const Energy now = run.totalEnergy(std::lerp(impact.time, impact.endTime(), i / 20.0));
            faults.drift = std::max(
                faults.drift, std::abs(now.total() + now.totalLost() - start.total()) / scale);
            faults.rise =
                std::max(faults.rise, (now.total() - std::exchange(last, now.total())) / scale);
        }
    }
    return faults;
}

} // namespace bouncelab::test
