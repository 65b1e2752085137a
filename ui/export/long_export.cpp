#include "ui/export/long_export.h"

#include "core/files/errors.h"
#include "core/files/messages.h"
#include "ui/common/background.h"
#include "ui/common/notices.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace bouncelab {
namespace {

/// The first half of the bar is the run, the second the writing.
constexpr int halfProgress = 500;

} // namespace

LongExport::LongExport(const Scene& scene, const QString& path, Writers writers, QWidget* window)
    : QObject(window), path_(path), writers_(std::move(writers)) {
    auto* progress = new QProgressDialog(window);
    auto* label = new QLabel(tr("Writing %1…").arg(QFileInfo(path).fileName()));
    label->setTextFormat(Qt::PlainText);
    progress->setLabel(label);
    progress->setWindowTitle(tr("Export"));
    progress->setRange(0, 2 * halfProgress + 1);
    constexpr int unnoticedMs = 400;
    progress->setMinimumDuration(unnoticedMs);
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, progress,
            &QProgressDialog::setValue);
    connect(progress, &QProgressDialog::canceled, &watcher_, &QFutureWatcherBase::cancel);
    connect(&watcher_, &QFutureWatcherBase::finished, progress, &QObject::deleteLater);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &LongExport::finish);
    watcher_.setFuture(QtConcurrent::run(
        workerPool(), [this, scene](QPromise<Outcome>& promise) { work(promise, scene); }));
}

LongExport::~LongExport() {
    watcher_.cancel();
    watcher_.waitForFinished();
}

void LongExport::work(QPromise<Outcome>& promise, const Scene& scene) const {
    promise.setProgressRange(0, 2 * halfProgress);
    try {
        const auto run = std::make_shared<Simulation>(scene);
        run->finish([&promise](double share) {
            promise.setProgressValue(qRound(halfProgress * share));
            return !promise.isCanceled();
        });
        if (writers_.onWorker && !promise.isCanceled()) {
            writers_.onWorker(run->recording(), [&promise](double share) {
                promise.setProgressValue(qRound(halfProgress * (1 + share)));
                return !promise.isCanceled();
            });
        }
        promise.addResult(Outcome{run, {}});
    } catch (const std::exception& error) {
        promise.addResult(Outcome{nullptr, QString::fromUtf8(error.what())});
    }
}

void LongExport::finish() {
    deleteLater();
    if (watcher_.isCanceled()) {
        emit announced(tr("The export was cancelled."));
        return;
    }
    try {
        const Outcome outcome = watcher_.result();
        if (!outcome.run) {
            throw Failure(outcome.failure);
        }
        if (writers_.onWindowThread) {
            writers_.onWindowThread(outcome.run->recording());
        }
        if (const QString stop = Messages::stopOf(*outcome.run, QLocale()); !stop.isEmpty()) {
            throw Failure(tr("%1 ends early: %2").arg(path_, stop));
        }
        emit announced(tr("Saved %1").arg(path_));
    } catch (const Failure& failure) {
        showFailure(qobject_cast<QWidget*>(parent()), tr("Export"), failure.message());
    }
}

} // namespace bouncelab
