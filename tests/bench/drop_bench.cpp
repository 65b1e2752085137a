#include "core/files/scene_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/peers.h"
#include "tests/support/runs.h"

#include <benchmark/benchmark.h>

// Four balls dropped 2 m for 30 s. The error is the worst share by which one of the first five
// apexes misses its closed form.
namespace bouncelab::test {
namespace {

constexpr double dropHeight = 2;

Scene dropScene(bool inAir) {
    Scene scene = builtInScene("four-balls").withoutNotes();
    scene.air = inAir ? std::optional(roomAir) : std::nullopt;
    for (Body& ball : scene.bodies) {
        ball.position.y = dropHeight + ball.radius;
        ball.spin = 0;
    }
    return scene;
}

double nextApexOf(const Body& ball, const std::optional<Air>& air, double height) {
    const double share = ball.restitution * ball.restitution;
    if (!air) {
        return share * height;
    }
    // The distance over which drag takes all but 1/e of the square of the speed.
    const double range = ball.mass / (air->density * ball.dragCoefficient * std::numbers::pi *
                                      ball.radius * ball.radius);
    return range * std::log1p(-share * std::expm1(-height / range));
}

double errorOf(const Scene& scene, const Apexes& apexes) {
    double worst = 0;
    for (std::size_t ball = 0; ball < apexes.size(); ++ball) {
        double exact = dropHeight;
        for (std::size_t i = 0; i < comparedApexes; ++i) {
            exact = nextApexOf(scene.bodies[ball], scene.air, exact);
            worst = std::max(worst,
                             std::abs((i < apexes[ball].size() ? apexes[ball][i] : 0) / exact - 1));
        }
    }
    return worst;
}

Apexes dropInBounceLab(const Scene& scene) {
    Simulation simulation(scene);
    simulation.finish();
    Apexes apexes;
    for (const BodyId body : scene.bodyIds()) {
        const auto first = simulation.recording().apexesOf(body).first(comparedApexes);
        std::ranges::transform(first, std::back_inserter(apexes.emplace_back()), &Apex::height);
    }
    return apexes;
}

template <class Drop>
void timeDrops(benchmark::State& state, const Scene& scene, Drop drop) {
    Apexes apexes;
    while (state.KeepRunning()) {
        apexes = drop();
    }
    state.counters["error"] = errorOf(scene, apexes);
}

void timePeer(benchmark::State& state, const Peer& peer, bool inAir) {
    const Scene scene = dropScene(inAir);
    const auto rate = static_cast<double>(state.range(0));
    std::pair best(Box::infinity, std::size_t{0});
    for (std::size_t setting = 0; setting < peer.settings.size(); ++setting) {
        best = std::min(best, {errorOf(scene, peer.drop(scene, rate, setting)), setting});
    }
    state.SetLabel(peer.settings[best.second]);
    timeDrops(state, scene, [&] { return peer.drop(scene, rate, best.second); });
}

} // namespace

void addDropBenchmarks() {
    for (const bool inAir : {false, true}) {
        const std::string name = inAir ? "four balls in air/" : "four balls in vacuum/";
        benchmark::RegisterBenchmark((name + "Bounce Lab").c_str(), [inAir](
                                                                        benchmark::State& state) {
            const Scene scene = dropScene(inAir);
            timeDrops(state, scene, [&] { return dropInBounceLab(scene); });
        })->Unit(benchmark::kMillisecond);
        for (const Peer& peer : peers()) {
            benchmark::RegisterBenchmark((name + peer.name).c_str(), timePeer, peer, inAir)
                ->Unit(benchmark::kMillisecond)
                ->ArgName("Hz")
                ->Arg(60)
                ->Arg(10'000);
        }
    }
}

} // namespace bouncelab::test
