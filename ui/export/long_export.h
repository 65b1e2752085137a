#pragma once

#include "core/engine/simulation.h"

#include <QFutureWatcher>
#include <QWidget>

#include <functional>

namespace bouncelab {

/// Runs a whole scene afresh on another thread and writes a file from it, with progress and
/// cancel, while the user goes on playing and editing. Deletes itself when it is done.
class LongExport final : public QObject {
    Q_OBJECT

public:
    /// Takes the share done, and returns false once the user has cancelled.
    using Progress = std::function<bool(double)>;

    /// Either may be empty, and either may throw Failure.
    struct Writers {
        std::function<void(const Recording&, const Progress&)> onWorker{};
        /// For what only the window's thread may paint.
        std::function<void(const Recording&)> onWindowThread{};
    };

    LongExport(const Scene& scene, const QString& path, Writers writers, QWidget* window);
    Q_DISABLE_COPY_MOVE(LongExport)
    /// Cancels, which leaves any earlier file as it was.
    ~LongExport() override;

signals:
    void announced(const QString& message);

private:
    struct Outcome {
        std::shared_ptr<Simulation> run;
        QString failure;
    };

    void work(QPromise<Outcome>& promise, const Scene& scene) const;
    void finish();

    QString path_;
    Writers writers_;
    QFutureWatcher<Outcome> watcher_;
};

} // namespace bouncelab
