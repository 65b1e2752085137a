#include "ui/document/background_run.h"

#include "ui/common/background.h"

namespace bouncelab {

BackgroundRun::BackgroundRun(const Scene& scene) {
    const auto compute = [scene, shared = shared_] {
        constexpr std::size_t workBetweenChecks = 2000;
        auto simulation = std::make_shared<Simulation>(scene);
        while (simulation->status() == RunStatus::Running && !shared->stop) {
            simulation->advanceTo(scene.duration, workBetweenChecks);
            shared->progress = simulation->recording().end() / scene.duration;
        }
        simulation->cancel();
        return simulation;
    };
    inBackground(
        this, compute,
        [this](const std::shared_ptr<Simulation>& simulation) { emit finished(simulation); },
        [this](const QString& cause) { emit failed(cause); });
}

} // namespace bouncelab
