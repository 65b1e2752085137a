#pragma once

#include "core/recording/tables.h"

#include <QFutureWatcher>
#include <QWidget>

namespace bouncelab {

/// Writes one table of a whole run on another thread, with progress and cancel. It runs the scene
/// afresh, so the user can go on playing and editing. Deletes itself when it is done.
class CsvExport final : public QObject {
    Q_OBJECT

public:
    CsvExport(const Scene& scene, const TableRequest& request, const QString& path,
              QWidget* window);
    Q_DISABLE_COPY_MOVE(CsvExport)
    /// Cancels, which leaves any earlier file as it was.
    ~CsvExport() override;

signals:
    void announced(const QString& message);

private:
    /// What went wrong; empty if nothing did.
    QFutureWatcher<QString> watcher_;
};

} // namespace bouncelab
