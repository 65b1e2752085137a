#pragma once

#include "ui/book/book_step.h"

class QSplitter;
class QStackedLayout;

namespace bouncelab {

class BookChartView;
class FilmPanel;
class ReadingChooser;
class SheetTable;
class TableForm;
class WaveView;

/// One table as it was written, beside its chart. On that a click leaves a point out or takes it
/// back, whether the user or the fit left it out.
class DataStep final : public BookStep {
    Q_OBJECT

public:
    DataStep(Workbench& workbench, const BookCommands& commands);

    [[nodiscard]] QWidget* side() const override;
    [[nodiscard]] QString hint() const override;

private:
    void refresh() override;
    QWidget* makeInvitation(const BookCommands& commands);
    QWidget* makeTablePage(const BookCommands& commands);
    void shareWidth();
    void joinCursors();
    void showFrame();
    void showMedia(const ReadTable& table);
    void togglePointAt(QPointF pixel);
    [[nodiscard]] QStringList notes() const;

    QWidget* side_;
    TableForm* form_;
    SheetTable* sheet_;
    BookChartView* chart_;
    FilmPanel* film_;
    WaveView* wave_;
    /// The table and its chart, and round that the film or the sound too.
    QSplitter* middle_;
    QSplitter* outer_;
    QWidget* swap_ = nullptr;
    ReadingChooser* readings_;
    QLabel* notes_;
    QStackedLayout* pages_;
    int columnsSeen_ = 0;
};

} // namespace bouncelab
