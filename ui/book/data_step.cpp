#include "ui/book/data_step.h"

#include "core/book/book_words.h"
#include "core/book/cell_edits.h"
#include "core/book/media_edits.h"
#include "core/book/table_edits.h"
#include "ui/book/chart_view.h"
#include "ui/book/film_panel.h"
#include "ui/book/reading_chooser.h"
#include "ui/book/sheet_table.h"
#include "ui/book/table_form.h"
#include "ui/film/wave_view.h"
#include "ui/measure/trial_plots.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>

namespace bouncelab {

DataStep::DataStep(Workbench& workbench, const BookCommands& commands)
    : BookStep(workbench), side_(new QWidget), form_(new TableForm(workbench)),
      sheet_(new SheetTable(workbench)), chart_(new BookChartView),
      film_(new FilmPanel(workbench, FilmPanel::Use::Correct)), wave_(new WaveView),
      middle_(new QSplitter), outer_(new QSplitter), readings_(new ReadingChooser(workbench)),
      notes_(makePlainLabel("table-notes")), pages_(new QStackedLayout(this)) {
    // Hidden within a layout, the form takes no room and brings no scroll bar.
    auto* holder = new QVBoxLayout(side_);
    holder->setContentsMargins({});
    holder->addWidget(form_);
    pages_->addWidget(makeInvitation(commands));
    pages_->addWidget(makeTablePage(commands));
    setFocusProxy(pages_->widget(0));
}

QWidget* DataStep::side() const {
    return side_;
}

QWidget* DataStep::makeInvitation(const BookCommands& commands) {
    auto* page = new QWidget;
    QLabel* words = makePlainLabel("invitation");
    words->setText(tr("Drop your files here, as many as you like.") + "\n\n" +
                   tr("A film or a sound of a bouncing ball can come straight from your phone. Or "
                      "press Listen, and drop a ball beside this computer.") +
                   "\n\n" +
                   tr("A table may hold drop and rebound heights, the times of the bounces, the "
                      "time until the ball stops, or a track from a video. "
                      "Give it as you saved it: CSV, text, Excel or LibreOffice."));
    words->setAlignment(Qt::AlignCenter);
    const int width = 30 * fontMetrics().height();
    words->setFixedSize(width, words->heightForWidth(width));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : commands.sources) {
        buttons->addWidget(buttonFor(action));
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(page);
    column->setSpacing(fontMetrics().height());
    column->addStretch(2);
    column->addWidget(words, 0, Qt::AlignHCenter);
    column->addLayout(buttons);
    auto* samples = new QHBoxLayout;
    samples->addStretch();
    samples->addWidget(buttonFor(commands.sampleFilm));
    samples->addWidget(buttonFor(commands.sample));
    samples->addStretch();
    column->addLayout(samples);
    column->addStretch(3);
    page->setFocusProxy(buttons->itemAt(1)->widget());
    return page;
}

QWidget* DataStep::makeTablePage(const BookCommands& commands) {
    auto* page = new QWidget;
    chart_->setObjectName("data-chart");
    chart_->setAccessibleName(tr("Chart of the data"));
    joinCursors();
    connect(wave_, &WaveView::moved, this,
            [this](std::optional<double> from, std::optional<double> to) {
                editTable(workbench(), tr("Change Impacts"),
                          [&](BookTable& it) { moveImpact(it, from, to); });
            });
    outer_->setChildrenCollapsible(false);
    outer_->addWidget(film_);
    outer_->addWidget(wave_);
    outer_->addWidget(middle_);
    film_->hide();
    wave_->hide();
    middle_->setChildrenCollapsible(false);
    middle_->addWidget(sheet_);
    middle_->addWidget(chart_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton("leave-out", tr("Leave Out Cells"), [this] { sheet_->leaveOutSelection(); }));
    swap_ = makeButton("swap", tr("Swap Rows and Columns"), [this] {
        editTable(workbench(), tr("Swap Rows and Columns"), swapRowsAndColumns);
    });
    buttons->addWidget(swap_);
    buttons->addStretch();
    buttons->addWidget(buttonFor(commands.figure));
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(notes_);
    column->addWidget(readings_);
    column->addWidget(outer_, 3);
    column->addLayout(buttons);
    page->setFocusProxy(sheet_);
    return page;
}

void DataStep::showFrame() {
    const BookTable* table = now().bookmark.tableIn(*now().book);
    if (isVisible() && table != nullptr && now().frame && now().frame->table == table->key) {
        const std::size_t row = std::min(now().frame->row, table->table.written.sheet.rows() - 1);
        sheet_->goToRow(static_cast<int>(row));
        chart_->setCursorAt(film_->isHidden() ? std::nullopt : std::optional(film_->timeOf(row)));
    }
}

void DataStep::joinCursors() {
    workbench().onChange(Change::Frame, this, &DataStep::showFrame);
    connect(sheet_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                const BookTable* table = now().bookmark.tableIn(*now().book);
                if (table != nullptr && table->table.reading.kind == DataKind::Track &&
                    !sheet_->isFollowing() && current.isValid() &&
                    std::cmp_less(current.row(), table->table.written.sheet.rows())) {
                    workbench().moveToFrame({table->key, static_cast<std::size_t>(current.row())});
                }
            });
    connect(chart_, &BookChartView::clicked, this, [this](QPointF pixel) {
        if (film_->isHidden()) {
            return togglePointAt(pixel);
        }
        const double time = chart_->drawing().valueAt(pixel).x();
        const std::size_t rows = now().bookmark.tableIn(*now().book)->table.written.sheet.rows();
        film_->goTo(
            std::ranges::min(std::views::iota(std::size_t{0}, rows), {},
                             [&](std::size_t row) { return std::abs(film_->timeOf(row) - time); }));
        film_->setFocus();
    });
}

void DataStep::showMedia(const ReadTable& table) {
    const bool isFilm = table.isOfFilm();
    if (film_->isHidden() == isFilm || wave_->isHidden() == table.isOfSound()) {
        const bool hadFocus = hasFocus();
        film_->setVisible(isFilm);
        wave_->setVisible(table.isOfSound());
        outer_->setOrientation(isFilm ? Qt::Horizontal : Qt::Vertical);
        middle_->setOrientation(isFilm ? Qt::Vertical : Qt::Horizontal);
        outer_->setSizes({width(), width(), width()});
        middle_->setSizes({width(), 2 * width()});
        columnsSeen_ = 0;
        chart_->setCursorAt(std::nullopt);
        pages_->widget(1)->setFocusProxy(isFilm ? static_cast<QWidget*>(film_) : sheet_);
        if (hadFocus) {
            setFocus();
        }
    }
    swap_->setVisible(!table.media);
    if (isFilm) {
        film_->follow(*now().bookmark.tableIn(*now().book));
        return showFrame();
    }
    if (table.isOfSound()) {
        wave_->display(table);
    }
    shareWidth();
}

QString DataStep::hint() const {
    const BookTable* table = now().bookmark.tableIn(*now().book);
    if (table == nullptr) {
        return tr("Begin with your measurements.");
    }
    if (table->table.media) {
        return table->table.isOfFilm()
                   ? tr("Check that the ring follows the ball. Space plays, ← and → step, a click "
                        "corrects a frame, and Delete drops it. The wheel zooms.")
                   : tr("Check that each impact has a mark. A click adds one, a drag moves it and "
                        "a right click removes it. The wheel zooms.");
    }
    if (!table->doubt.isEmpty()) {
        return tr("This table is not clear yet. Say below what you measured.");
    }
    if (table->table.reading.name.starts_with(
            Experiments::nameOf(Experiments::of(table->table)).toStdString())) {
        return Experiments::adviceOn(Experiments::of(table->table)) + u' ' +
               tr("Tab goes to the next cell, and Enter to the next row.");
    }
    return tr("Check how the table was read: each trial has a colour. Click a heading to change "
              "what it holds, or a point to leave it out.");
}

QStringList DataStep::notes() const {
    const BookTable& table = *now().bookmark.tableIn(*now().book);
    if (!table.doubt.isEmpty()) {
        return {(table.others ? tr("%1. Which experiment is it?")
                 : table.table.isOfFilm()
                     ? tr("%1. If the ball is there, click on it in a frame where it moves.")
                 : table.table.media ? QStringLiteral("%1.")
                                     : tr("%1. Which experiment is it? Click its picture, or click "
                                          "a column's heading to say what it holds."))
                    .arg(table.doubt)};
    }
    if (!now().results || now().results->book->find(table.key) == nullptr ||
        table.table.written.sheet.rows() == 0) {
        return {};
    }
    const BookSource source(*now().results, now().bookmark);
    QStringList notes = source.table != nullptr ? BookWords::notesOn(*source.table) : QStringList();
    if (source.trial != nullptr) {
        const QStringList own = BookWords::notesOn(*source.trial);
        notes << (own.isEmpty() ? QString() : source.trial->name + ": " + own.join(u' '));
    }
    return notes << (table.others ? tr("It can also be read as:") : QString());
}

/// A wide table gets the room that it needs, with the chart below it if need be. After that the
/// room is the user's to share.
void DataStep::shareWidth() {
    const int needed = sheet_->horizontalHeader()->length() + 5 * fontMetrics().height();
    if (std::exchange(columnsSeen_, sheet_->model()->columnCount()) !=
        sheet_->model()->columnCount()) {
        const bool beside = needed < 6 * width() / 10;
        const int own = beside ? std::max(needed, 3 * width() / 10) : width() / 2;
        middle_->setOrientation(beside ? Qt::Horizontal : Qt::Vertical);
        middle_->setSizes({own, width() - own});
    }
}

void DataStep::refresh() {
    const bool hasTable = now().bookmark.tableIn(*now().book) != nullptr;
    const bool hadFocus = hasFocus();
    pages_->setCurrentIndex(hasTable ? 1 : 0);
    setFocusProxy(pages_->currentWidget());
    if (hadFocus) {
        setFocus();
    }
    form_->refresh();
    form_->setVisible(hasTable);
    sheet_->follow();
    readings_->follow();
    if (!hasTable) {
        showMedia({});
    } else {
        const BookTable& table = *now().bookmark.tableIn(*now().book);
        showMedia(table.table);
        // While it is asked about, the cards need the room.
        chart_->setVisible(table.table.media ||
                           (table.table.written.sheet.rows() > 0 &&
                            (table.doubt.isEmpty() || middle_->orientation() == Qt::Horizontal)));
        notes_->setText(notes().join(u' ').simplified());
        const auto source =
            now().results
                ? std::optional<BookSource>({*now().results, now().bookmark, chart_->inks()})
                : std::nullopt;
        chart_->display(source && source->table != nullptr ? TrialPlots::data(*source) : Plot());
    }
}

void DataStep::togglePointAt(QPointF pixel) {
    if (!now().results || now().fitting) {
        return;
    }
    const std::vector<TrialPlots::Point> points =
        TrialPlots::pointsOf({*now().results, now().bookmark});
    const auto distance = [&](const TrialPlots::Point& point) {
        return QLineF(chart_->drawing().pixelOf(point.place), pixel).length();
    };
    constexpr double reach = 12;
    if (const auto nearest = std::ranges::min_element(points, {}, distance);
        nearest != points.end() && distance(*nearest) < reach) {
        const ReadTable& table = now().bookmark.tableIn(*now().book)->table;
        const bool back =
            (nearest->passedOver && table.layout.trials != TableLayout::Trials::InCells) ||
            table.reading.kept.contains(nearest->cell);
        editTable(workbench(), back ? tr("Bring Back Point") : tr("Leave Out Points"),
                  [&](BookTable& it) {
                      back ? toggleKept(it, nearest->cell)
                           : toggleLeftOut(it, std::array{nearest->cell});
                  });
    }
}

} // namespace bouncelab
