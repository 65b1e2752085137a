#include "ui/export/csv_export.h"

#include "core/files/csv.h"
#include "core/files/errors.h"
#include "core/files/messages.h"
#include "core/files/output_file.h"
#include "ui/common/notices.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace bouncelab {
namespace {

/// The first half of the bar is the run, the second the writing.
constexpr int halfProgress = 500;

void writeTable(QPromise<QString>& promise, const Scene& scene, const TableRequest& request,
                const QString& path) {
    constexpr std::size_t workBetweenChecks = 2000;
    promise.setProgressRange(0, 2 * halfProgress);
    try {
        checkTableRequest(scene, request);
        OutputFile file(path);
        Simulation simulation(scene);
        while (simulation.status() == RunStatus::Running && !promise.isCanceled()) {
            simulation.advanceTo(scene.duration, workBetweenChecks);
            promise.setProgressValue(
                qRound(halfProgress * simulation.recording().end() / scene.duration));
        }
        writeCsv(simulation.recording(), request, [&](std::string_view text, double progress) {
            file.write(text);
            promise.setProgressValue(qRound(halfProgress * (1 + progress)));
            return !promise.isCanceled();
        });
        if (promise.isCanceled()) {
            return;
        }
        file.commit();
        const QString stop = Messages::stopOf(simulation, QLocale());
        promise.addResult(stop.isEmpty() ? stop
                                         : CsvExport::tr("%1 ends early: %2").arg(path, stop));
    } catch (const std::exception& error) {
        promise.addResult(QString::fromUtf8(error.what()));
    }
}

} // namespace

CsvExport::CsvExport(const Scene& scene, const TableRequest& request, const QString& path,
                     QWidget* window)
    : QObject(window) {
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
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this, progress, path, window] {
        progress->deleteLater();
        deleteLater();
        if (watcher_.isCanceled()) {
            emit announced(tr("The export was cancelled."));
        } else if (watcher_.result().isEmpty()) {
            emit announced(tr("Saved %1").arg(path));
        } else {
            showFailure(window, tr("Export"), watcher_.result());
        }
    });
    watcher_.setFuture(QtConcurrent::run(writeTable, scene, request, path));
}

CsvExport::~CsvExport() {
    watcher_.cancel();
    watcher_.waitForFinished();
}

} // namespace bouncelab
