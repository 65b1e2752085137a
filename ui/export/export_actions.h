#pragma once

#include "ui/common/file_dialogs.h"
#include "ui/export/figure_dialog.h"
#include "ui/export/long_export.h"
#include "ui/export/table_dialog.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

namespace bouncelab {

/// Tables, figures, screenshots and the lab report.
class ExportActions final : public QObject {
    Q_OBJECT

public:
    ExportActions(Workbench& workbench, const Workspace& workspace, QWidget& window);

    void fill(QMenu& menu);
    void saveHandout();
    /// Those of its entries that have nothing to do with the lab book.
    [[nodiscard]] const QList<QAction*>& ofSimulation() const { return ofSimulation_; }
    [[nodiscard]] QAction* figure() const { return figure_; }
    [[nodiscard]] QList<QAction*> reports() const { return {pdf_, odt_}; }
    /// How the report is to show the scene.
    [[nodiscard]] Figure figureForReport() const;
    /// Asks where, and writes on another thread with the numbers of the user's locale.
    void saveCsv(const QString& name,
                 const std::function<void(const TextSink&, CsvDialect)>& write);

signals:
    void announced(const QString& message);

private:
    /// Made on first use, so that they do not slow the start.
    TableDialog& tableDialog();
    FigureDialog& figureDialog();

    /// What is on screen, as a figure.
    [[nodiscard]] Figure shown(Figure::Subject subject) const;
    /// That of the close-up, or else the latest; null under instant contact.
    [[nodiscard]] std::shared_ptr<const Episode> episode() const;
    /// Anywhere but over the lab or its data.
    void askWhere(FileRequest request, const PathTaker& take);
    void askWhichTable(Table table);
    void askForTable();
    void askForFigure();
    void saveFigure();
    void copy(const Figure& figure);
    void saveReport(const QString& name);
    void askForClip();
    void saveSweep();
    void saveScreenshot();
    void start(const LongExport* job) const;
    void finishInBackground(const std::function<void()>& write, const QString& path);

    Workbench& workbench_;
    const Workspace& workspace_;
    QWidget& window_;
    QAction* figure_;
    QAction* pdf_;
    QAction* odt_;
    QList<QAction*> ofSimulation_;
    TableDialog* tableDialog_ = nullptr;
    FigureDialog* figureDialog_ = nullptr;
};

} // namespace bouncelab
