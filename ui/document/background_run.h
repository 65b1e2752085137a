#pragma once

#include "core/engine/simulation.h"

#include <QObject>

#include <atomic>
#include <memory>

namespace bouncelab {

/// Computes a whole run on another thread. Nothing may read it until `finished` hands it over.
class BackgroundRun final : public QObject {
    Q_OBJECT

public:
    explicit BackgroundRun(const Scene& scene);
    Q_DISABLE_COPY_MOVE(BackgroundRun)
    ~BackgroundRun() override { cancel(); }

    /// From 0 to 1.
    [[nodiscard]] double progress() const { return shared_->progress; }
    /// It finishes at once, with what it has.
    void cancel() { shared_->stop = true; }

signals:
    void finished(const std::shared_ptr<bouncelab::Simulation>& simulation);
    void failed(const QString& cause);

private:
    struct Shared {
        std::atomic<double> progress = 0;
        std::atomic<bool> stop = false;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

} // namespace bouncelab
