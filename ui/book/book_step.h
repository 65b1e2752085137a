#pragma once

#include "core/graphs/result_tables.h"
#include "ui/figures/figure.h"
#include "ui/inspector/form.h"

class QPushButton;
class QSplitter;

namespace bouncelab {

/// What the lab book asks of the window round it.
struct BookCommands {
    /// Each adds data.
    QList<QAction*> sources;
    QAction* sample = nullptr;
    QAction* sampleFilm = nullptr;
    QAction* adopt = nullptr;
    QAction* figure = nullptr;
    QList<QAction*> reports{};
    std::function<void(const ResultTable&)> saveTable{};
    /// How the report is to show the scene.
    std::function<Figure()> figureForReport{};
};

/// One step of the work in the lab book. It follows the workbench only while it is on show.
class BookStep : public QWidget {
    Q_OBJECT

public:
    /// Its fields, for the page to place beside it; null if it has none.
    [[nodiscard]] virtual QWidget* side() const { return nullptr; }
    /// What to do here, in a sentence or two.
    [[nodiscard]] virtual QString hint() const = 0;

protected:
    explicit BookStep(Workbench& workbench);

    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] Workbench& workbench() const { return workbench_; }
    [[nodiscard]] const Snapshot& now() const { return workbench_.now(); }

private:
    Workbench& workbench_;
};

/// Changes the table at the bookmark, if there is one. Returns any refusal.
std::optional<QString> editTable(Workbench& workbench, const QString& label,
                                 const std::function<void(BookTable&)>& change);

/// A button that follows the action's text, tip and state.
QPushButton* buttonFor(QAction* action);
QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& run);
/// `share` is the first's, in per cent.
QSplitter* makeSplitter(Qt::Orientation orientation, QWidget* first, QWidget* second, int share);
/// Wrapped, and never read as HTML.
QLabel* makePlainLabel(const char* name);

} // namespace bouncelab
