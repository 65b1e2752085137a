#include "ui/document/background_run.h"

#include "ui/common/background.h"

namespace bouncelab {

BackgroundRun::BackgroundRun(const Scene& scene) {
    const auto compute = [scene, shared = shared_] {
        auto simulation = std::make_shared<Simulation>(scene);
        simulation->finish([&shared](double share) {
            shared->progress = share;
            return !shared->stop;
        });
        return simulation;
    };
    inBackground(
        this, compute,
        [this](const std::shared_ptr<Simulation>& simulation) { emit finished(simulation); },
        [this](const QString& cause) { emit failed(cause); });
}

} // namespace bouncelab
