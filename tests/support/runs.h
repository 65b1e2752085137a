#pragma once

#include "core/engine/simulation.h"
#include "core/files/csv.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace bouncelab::test {

inline constexpr double g = 9.81;
inline constexpr double degree = std::numbers::pi / 180;

/// A tennis-sized solid ball whose lowest point is `height` above y = 0.
inline Body ballAt(double height, Vec2 velocity = {}, double spin = 0) {
    constexpr double radius = 0.033;
    return {.name = "A",
            .mass = 0.057,
            .radius = radius,
            .position = {0, height + radius},
            .velocity = velocity,
            .spin = spin};
}

/// Names the balls A, B, C …
inline Scene sceneOf(std::vector<Body> bodies, double duration = 10) {
    Scene scene;
    scene.duration = duration;
    scene.bodies = std::move(bodies);
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        scene.bodies[i].name =
            i < 26 ? std::string(1, static_cast<char>('A' + i)) : std::to_string(i);
    }
    return scene;
}

inline constexpr BodyId ballA{0};
inline constexpr BodyId ballB{1};

inline Recording recordingOf(const Scene& scene) {
    Simulation simulation(scene);
    simulation.finish();
    if (simulation.status() != RunStatus::Complete) {
        throw std::runtime_error("the run reached a limit at " +
                                 std::to_string(simulation.recording().end()));
    }
    return simulation.recording();
}

inline std::string csvOf(const Recording& recording, Table table, double rate = 100) {
    std::string csv;
    writeCsv(recording, {table, rate}, [&](std::string_view text, double) {
        csv += text;
        return true;
    });
    return csv;
}

inline std::string allTablesOf(const Recording& recording) {
    return csvOf(recording, Table::Samples) + csvOf(recording, Table::Impacts) +
           csvOf(recording, Table::Energy);
}

/// As shares of the largest amount of energy in play.
struct AccountFaults {
    /// How far total + losses strays from its start.
    double drift = 0;
    /// The largest rise of the total from one sample to the next.
    double rise = 0;
};

inline AccountFaults faultsOf(const Recording& recording, int samples = 400) {
    const Energy start = recording.totalEnergy(0, Side::Before);
    AccountFaults faults;
    // A scene at rest holds next to nothing, so the least that counts is a lift by a nanometre.
    double scale = 1e-18;
    for (const Body& body : recording.scene().bodies) {
        scale += body.mass * recording.scene().gravity * 1e-9;
    }
    double last = start.total();
    for (int i = 0; i <= samples; ++i) {
        const Energy now = recording.totalEnergy(recording.end() * i / samples);
        if (!std::isfinite(now.total() + now.totalLost())) {
            return {1, 1};
        }
        scale = std::max(scale, now.kinetic + now.rotational + now.elastic +
                                    std::abs(now.potential) + now.totalLost());
        faults.drift =
            std::max(faults.drift, std::abs(now.total() + now.totalLost() - start.total()));
        faults.rise = std::max(faults.rise, now.total() - std::exchange(last, now.total()));
    }
    return {faults.drift / scale, faults.rise / scale};
}

} // namespace bouncelab::test
