#include "ui/book/film_panel.h"

#include "core/book/media_edits.h"
#include "core/media/film_table.h"
#include "core/media/media_import.h"
#include "core/tables/film_columns.h"
#include "core/tables/written_number.h"
#include "core/words/errors.h"
#include "ui/book/book_step.h"
#include "ui/book/text_question.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/notices.h"
#include "ui/common/progress_box.h"
#include "ui/common/words.h"
#include "ui/film/film_view.h"
#include "ui/measure/book_charts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>

namespace bouncelab {
namespace {

const std::vector<double>& frameTimesOf(const ReadTable& film) {
    return film.written.sheet[MediaLink::Time].values;
}

std::size_t firstRowWithBall(const ReadTable& film) {
    std::size_t first = 0;
    while (first < film.written.sheet.rows() && !seenPlaceAt(film, first)) {
        ++first;
    }
    return first % film.written.sheet.rows();
}

std::optional<Vec2> arrowOf(int key) {
    const std::map<int, Vec2> arrows{{Qt::Key_Left, {-1, 0}},
                                     {Qt::Key_Right, {1, 0}},
                                     {Qt::Key_Up, {0, 1}},
                                     {Qt::Key_Down, {0, -1}}};
    return arrows.contains(key) ? std::optional(arrows.at(key)) : std::nullopt;
}

} // namespace

FilmPanel::FilmPanel(Workbench& workbench, Use use)
    : workbench_(workbench), use_(use), view_(new FilmView), slider_(new QSlider(Qt::Horizontal)),
      position_(new QLabel),
      play_(makeButton("play-film", tr("Play"), [this] { setPlaying(!timer_.isActive()); })) {
    slider_->setObjectName("film-position");
    slider_->setAccessibleName(tr("Frame"));
    for (QWidget* control : std::initializer_list<QWidget*>{slider_, play_}) {
        control->setFocusPolicy(Qt::NoFocus);
    }
    auto* transport = new QHBoxLayout;
    transport->addWidget(play_);
    transport->addWidget(slider_, 1);
    transport->addWidget(position_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(view_, 1);
    column->addLayout(transport);
    if (use == Use::Correct) {
        column->addLayout(makeTools());
    } else {
        auto* arrows = new QCheckBox(tr("Velocity arrows"));
        arrows->setObjectName("velocity-arrows");
        connect(arrows, &QCheckBox::toggled, view_, &FilmView::setShowsArrows);
        arrows->setChecked(true);
        column->addWidget(arrows);
        view_->setObjectName("watched-film");
        view_->unsetCursor();
    }
    setFocusProxy(view_);

    timer_.setInterval(10);
    timer_.callOnTimeout(this, &FilmPanel::advance);
    connect(slider_, &QSlider::valueChanged, this, [this](int row) {
        setPlaying(false);
        goTo(static_cast<std::size_t>(row));
    });
    workbench.onChange(Change::Frame, this, [this] {
        if (const auto frame = workbench_.now().frame;
            isVisible() && frame && frame->table == shown_ && frame->row != row()) {
            setPlaying(false);
            showRow(frame->row);
        }
    });
}

QLayout* FilmPanel::makeTools() {
    scale_ = makeButton("scale-line", tr("Draw a Scale Line"),
                        [this] { view_->setDrawsLine(scale_->isChecked()); });
    scale_->setCheckable(true);
    QPushButton* track =
        makeButton("track-on", tr("Track from Here"), [this] { trackFrom(expectedPlace()); });
    track->setToolTip(tr("Follows the thing that is marked in this frame (T)."));
    QPushButton* find = makeButton("find-film", tr("Find the Film…"), [this] { askForFilm(); });
    auto* tools = new QHBoxLayout;
    tools->addWidget(track);
    tools->addWidget(scale_);
    tools->addWidget(find);
    tools->addStretch();
    find->hide();
    connect(view_, &FilmView::foundOrLost, this, [this, find, track](bool lost) {
        find->setVisible(lost);
        track->setVisible(!lost);
        scale_->setVisible(!lost);
    });
    connect(view_, &FilmView::lineDrawn, this, &FilmPanel::askForLength);
    connect(view_, &FilmView::marked, this, [this](Vec2 place, bool goesOn) {
        const Snapshot& now = workbench_.now();
        const bool picks = !goesOn && !now.bookmark.tableIn(*now.book)->doubt.isEmpty();
        picks ? trackFrom(place) : mark(place, goesOn);
    });
    return tools;
}

std::size_t FilmPanel::row() const {
    return view_->row();
}

double FilmPanel::timeOf(std::size_t row) const {
    const ReadTable& film = view_->film();
    return clockOf(film).at(std::min(row, clockOf(film).size() - 1)) *
           film.reading.secondsPerUnit.value_or(1);
}

void FilmPanel::follow(const BookTable& table) {
    const Snapshot& now = workbench_.now();
    const ReadTable& film = table.table;
    const bool another = std::exchange(shown_, table.key) != table.key ||
                         view_->film().media->path != film.media->path;
    Bookmark bookmark = now.bookmark;
    bookmark.trial.table = table.key;
    const auto source =
        now.results ? std::optional<BookSource>({*now.results, bookmark}) : std::nullopt;
    const bool fitted = source && source->table != nullptr && source->table->table == film;
    if (const auto from = fitted ? now.results->fitted : nullptr;
        std::exchange(overlaid_, from) != from || another || !fitted) {
        view_->display(film, fitted ? FilmOverlay(source->set, *source->table) : FilmOverlay());
    }
    const bool begun = now.frame && now.frame->table == table.key;
    goTo(begun && (another || !timer_.isActive()) ? now.frame->row
         : another                                ? firstRowWithBall(film)
                                                  : row());
    if (another) {
        setPlaying(table.doubt.isEmpty() && use_ == Use::Correct && !begun);
    }
}

void FilmPanel::goTo(std::size_t row) {
    showRow(row);
    workbench_.moveToFrame({shown_.value(), view_->row()});
}

void FilmPanel::showRow(std::size_t row) {
    view_->setRow(row);
    const ReadTable& film = view_->film();
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, static_cast<int>(film.written.sheet.rows()) - 1);
    slider_->setValue(static_cast<int>(view_->row()));
    position_->setText(fixedText(timeOf(view_->row()), 3) + " s");
}

void FilmPanel::setPlaying(bool on) {
    play_->setText(on ? tr("Pause") : tr("Play"));
    if (!on) {
        return timer_.stop();
    }
    const std::vector<double>& times = frameTimesOf(view_->film());
    goTo(row() + 1 < times.size() ? row() : 0);
    time_ = times[row()];
    clock_.start();
    timer_.start();
}

/// The clock waits for a frame that is still being decoded.
void FilmPanel::advance() {
    const double elapsed = 1e-3 * static_cast<double>(clock_.restart());
    const std::vector<double>& times = frameTimesOf(view_->film());
    time_ += view_->isCurrent() ? elapsed : 0;
    const auto due =
        static_cast<std::size_t>(std::ranges::upper_bound(times, time_) - times.begin());
    if (due > row() + 1) {
        goTo(due - 1);
    }
    if (due == times.size()) {
        setPlaying(false);
        // By now the ball has often left the picture.
        goTo(seenPlaceAt(view_->film(), row()) ? row() : firstRowWithBall(view_->film()));
    }
}

void FilmPanel::step(int frames) {
    setPlaying(false);
    goTo(static_cast<std::size_t>(std::max(0, static_cast<int>(row()) + frames)));
}

void FilmPanel::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

Vec2 FilmPanel::expectedPlace() const {
    const ReadTable& film = view_->film();
    const auto earlier = [&](std::size_t back) {
        return back <= row() ? seenPlaceAt(film, row() - back) : std::nullopt;
    };
    const Vec2 last = earlier(1).value_or(
        0.5 * Vec2{1.0 * film.media->size.width(), 1.0 * film.media->size.height()});
    return earlier(0).value_or(earlier(1) ? 2 * last - earlier(2).value_or(last) : last);
}

void FilmPanel::mark(std::optional<Vec2> place, bool goesOn) {
    editTable(workbench_, tr("Mark the Ball"), [&](BookTable& it) { markBall(it, row(), place); });
    step(goesOn ? 1 : 0);
}

bool FilmPanel::correctBy(const QKeyEvent& key) {
    const std::optional<Vec2> arrow = arrowOf(key.key());
    if (arrow && key.modifiers().testFlag(Qt::ShiftModifier)) {
        mark(expectedPlace() + (key.modifiers().testFlag(Qt::ControlModifier) ? 10 : 1) * *arrow,
             false);
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        mark(expectedPlace(), true);
    } else if (key.key() == Qt::Key_Delete) {
        mark(std::nullopt, true);
    } else if (key.key() == Qt::Key_T) {
        trackFrom(expectedPlace());
    } else {
        return false;
    }
    return true;
}

void FilmPanel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const std::optional<Vec2> arrow = arrowOf(key);
    if (use_ == Use::Correct && correctBy(*event)) {
        return;
    }
    if (arrow || key == Qt::Key_Comma || key == Qt::Key_Period) {
        step(arrow ? qRound(arrow->x + 10 * arrow->y) : key == Qt::Key_Comma ? -1 : 1);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        step((key == Qt::Key_Home ? -1 : 1) * slider_->maximum());
    } else if (key == Qt::Key_Space) {
        setPlaying(!timer_.isActive());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        view_->zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FilmPanel::trackFrom(Vec2 place) {
    setPlaying(false);
    const ReadTable& film = view_->film();
    MediaRequest request{.mark = BallSighting{row(), place}, .wantsSound = false};
    request.hints.framesPerSecond = filmedRateOf(film);
    request.hints.settings.metresPerUnit = film.reading.metresPerUnit;
    for (const auto& number : measurementNumbers) {
        request.hints.settings.*number.member = film.reading.*number.member;
    }
    if (tracking_.isRunning()) {
        return;
    }
    auto* running = new QObject(this);
    const QString label = tr("Track from Here");
    showProgressOf(tracking_, running, this, label, tr("Following the ball…"));
    tracking_ = Job(
        running,
        [path = film.media->path, request](JobControl& control) {
            MediaRequest own = request;
            own.goOn = [&control](double share) { return control.goOn(share); };
            const std::vector<ImportedData> tables = MediaImport::load(path, own);
            return control.stop ? std::nullopt : std::optional(tables.at(0));
        },
        [this, running, label, key = *shown_, from = row(),
         generation = workbench_.now().generation](const std::optional<ImportedData>& tracked) {
            running->deleteLater();
            if (tracked && generation == workbench_.now().generation) {
                workbench_.editBook({label, [&](LabBook& book, Bookmark& /*bookmark*/) {
                                         if (BookTable* table = book.find(key);
                                             table != nullptr && table->table.isOfFilm()) {
                                             trackOnFrom(*table, from, *tracked);
                                         }
                                     }});
            }
        },
        [this, running, label](const QString& cause) {
            running->deleteLater();
            showFailure(this, label, cause);
        });
}

void FilmPanel::askForFilm() {
    const QString suffix = QFileInfo(view_->film().media->path).suffix();
    askWhatToOpen(this, {tr("Find the Film"), QStringLiteral("*.") + suffix},
                  [this](const QString& path) {
                      editTable(workbench_, tr("Find the Film"), [&](BookTable& it) {
                          if (it.table.isOfFilm()) {
                              it.table.media->path = path;
                          }
                      });
                  });
}

void FilmPanel::askForLength(const MediaLink::Line& line) {
    const double pixels = length(line[1] - line[0]);
    constexpr double shortestLine = 5;
    if (pixels < shortestLine) {
        return;
    }
    scale_->setChecked(false);
    view_->setDrawsLine(false);
    askForText(
        this, tr("Scale"), {{tr("Length of the line"), {}, "100 cm"}},
        [this, pixels, line](const QStringList& answers) {
            return editTable(workbench_, tr("Change Scale"), [&](BookTable& it) {
                const auto typed = WrittenNumber::read(answers[0].trimmed().toStdString());
                if (!typed || typed->value <= 0 || typed->unit.isEmpty() || !it.table.isOfFilm()) {
                    throw InputError(tr("a length is a number with its unit, such as 100 cm"));
                }
                setScale(it, WrittenNumber::valueOf(answers[0], "m") / pixels, line);
            });
        });
}

} // namespace bouncelab
