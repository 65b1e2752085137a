#pragma once

#include "ui/book/book_step.h"

class QTextBrowser;

namespace bouncelab {

class FilmPanel;
class GraphPanel;
class ResultsForm;
class TableTabs;

/// The graphs and tables of all the data sets, with the film and what they cannot say.
class ResultsStep final : public BookStep {
    Q_OBJECT

public:
    ResultsStep(Workbench& workbench, const BookCommands& commands);

    [[nodiscard]] QWidget* side() const override;
    [[nodiscard]] QString hint() const override;

private:
    void refresh() override;
    void showNotes();
    /// With the heading of one that is there, it is that column which is changed.
    void askForColumn(GraphTable table, const QString& heading);

    ResultsForm* form_;
    FilmPanel* film_;
    QTextBrowser* notes_;
    GraphPanel* graphs_;
    TableTabs* tables_;
    std::shared_ptr<const Showing> tabled_;
};

} // namespace bouncelab
