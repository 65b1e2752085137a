#include "core/files/csv.h"
#include "core/files/scene_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/peers.h"
#include "tests/support/crowds.h"

#include <benchmark/benchmark.h>

#include <chrono>

// Each of these times two things by turns, so that their ratio holds on any machine.
namespace bouncelab::test {
namespace {

using Task = std::function<void(benchmark::State&)>;

Task running(const Scene& scene) {
    return [scene](benchmark::State& state) {
        Simulation simulation(scene);
        simulation.finish();
        benchmark::Counter& most = state.counters["MB"];
        most = std::max(most.value, static_cast<double>(simulation.recording().bytes() >> 20U));
    };
}

/// As `bouncelab simulate` does it, but for the disk.
Task tabulating(const Scene& scene) {
    return [scene](benchmark::State&) {
        writeCsv(recordingOf(scene), {}, [](std::string_view, double) { return true; });
    };
}

void addRatio(const char* name, const Task& over, const Task& under) {
    benchmark::RegisterBenchmark(name,
                                 [over, under](benchmark::State& state) {
                                     const auto secondsFor = [&state](const Task& task) {
                                         const auto start = std::chrono::steady_clock::now();
                                         task(state);
                                         return std::chrono::duration<double>(
                                                    std::chrono::steady_clock::now() - start)
                                             .count();
                                     };
                                     double first = Box::infinity;
                                     double second = Box::infinity;
                                     while (state.KeepRunning()) {
                                         first = std::min(first, secondsFor(over));
                                         second = std::min(second, secondsFor(under));
                                     }
                                     state.counters["ratio"] = first / second;
                                 })
        ->Unit(benchmark::kMillisecond)
        ->Iterations(3);
}

} // namespace

void addRatioBenchmarks() {
    const Scene soft = tennisHeapOf(100, 10);
    Scene grip = soft;
    grip.contact = ContactModel::Grip;
    addRatio("ratio/100 balls, soft over grip", running(soft), running(grip));
    addRatio("ratio/100 balls with their CSV, soft over grip", tabulating(soft), tabulating(grip));

    Scene hoop = builtInScene("hoop").withoutNotes();
    hoop.bodies.resize(1);
    hoop.bodyCollisions = true;
    hoop.duration = 1;
    const Task alone = running(hoop);
    hoop.bodies.push_back(builtInScene("steel-and-tennis")[ballA]);
    hoop[ballB].position = {-0.5, 0.5};
    addRatio("ratio/hoop with a steel ball over hoop alone", running(hoop), alone);

    const Scene crowd = crowdOf(1000, 0.5, g, 5);
    for (const Peer& peer : peers()) {
        if (peer.pour != nullptr) {
            addRatio(
                "ratio/heap of 1,000, Box2D at 1 kHz over Bounce Lab",
                [crowd, peer](benchmark::State& state) {
                    state.counters["overlap in radii"] = peer.pour(crowd, 1000);
                },
                running(crowd));
        }
    }
}

} // namespace bouncelab::test
