#include "ui/book/book_page.h"

#include "core/book/book_words.h"
#include "core/graphs/graphs.h"
#include "core/words/fit_words.h"
#include "ui/book/ball_chooser.h"
#include "ui/book/data_step.h"
#include "ui/book/predict_step.h"
#include "ui/book/report_step.h"
#include "ui/book/results_step.h"
#include "ui/book/set_tree.h"
#include "ui/book/trials_step.h"
#include "ui/common/words.h"
#include "ui/words/result_sentences.h"

#include <QApplication>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>

namespace bouncelab {
namespace {

/// Beside a table with one trial or none, the mean of its data set would pass for its own e.
std::optional<std::vector<const TrialResult*>> trialsOfTableAlone(const Snapshot& now,
                                                                  const SetResult& set) {
    const BookTable* table = now.bookmark.tableIn(*now.book);
    if (now.bookmark.step != Bookmark::Step::Data || table == nullptr) {
        return std::nullopt;
    }
    std::vector<const TrialResult*> own;
    for (const std::size_t place : set.whole.trials) {
        if (set.trials[place].key.table == table->key) {
            own.push_back(&set.trials[place]);
        }
    }
    return own.size() <= 1 && own.size() < set.whole.trials.size() ? std::optional(own)
                                                                   : std::nullopt;
}

QStringList stepNames() {
    return {BookPage::tr("Data"), BookPage::tr("Trials"), BookPage::tr("Results"),
            BookPage::tr("Predict"), BookPage::tr("Report")};
}

} // namespace

BookPage::BookPage(Workbench& workbench, const BookCommands& commands)
    : workbench_(workbench),
      steps_{new DataStep(workbench, commands), new TrialsStep(workbench),
             new ResultsStep(workbench, commands), new PredictStep(workbench, commands),
             new ReportStep(workbench, commands)},
      sets_(new SetTree(workbench)), ball_(new BallChooser(workbench)), tabs_(new QTabBar),
      next_(makeButton("next-book-step", {}, [this] { goToStep(tabs_->currentIndex() + 1); })),
      cancel_(makeButton("cancel-fit", tr("Cancel"), [this] { workbench_.cancelFit(); })),
      headline_(makePlainLabel("headline")), detail_(makePlainLabel("detail")),
      hint_(makePlainLabel("hint")), stack_(new QStackedWidget), sides_(new QStackedWidget) {
    setObjectName("lab-book");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 0);
    row->addWidget(makeSidebar(commands));
    auto* column = new QVBoxLayout;
    row->addLayout(column, 1);
    column->addLayout(makeTop());
    column->addWidget(stack_, 1);
    for (BookStep* step : steps_) {
        stack_->addWidget(step);
    }

    constexpr int patienceMs = 400;
    patience_.setSingleShot(true);
    patience_.setInterval(patienceMs);
    patience_.callOnTimeout(this, [this] {
        cancel_->show();
        showHeadline();
    });
    workbench.onChange(Change::Book | Change::Bookmark | Change::Fit, this, &BookPage::refresh);
    connect(&workbench, &Workbench::typingMustFinish, this, [this] {
        if (QWidget* field = QApplication::focusWidget();
            isAncestorOf(field) &&
            (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox"))) {
            const QPointer<QWidget> kept(field);
            field->clearFocus();
            (kept && kept->isVisible() ? kept.data() : stack_->currentWidget())->setFocus();
        }
    });
}

QWidget* BookPage::makeSidebar(const BookCommands& commands) {
    auto* sidebar = new QWidget;
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins({});
    column->setSpacing(3);
    auto* sources = new QGridLayout;
    column->addLayout(sources);
    for (int place = 0; QAction * action : commands.sources) {
        sources->addWidget(buttonFor(action), place / 2, place % 2);
        ++place;
    }
    column->addWidget(sets_, 2);
    auto* changes = new QHBoxLayout;
    column->addLayout(changes);
    changes->addWidget(makeButton("new-set", tr("New Data Set"), [this] { sets_->addDataSet(); }));
    changes->addWidget(makeButton("remove-set", tr("Remove"), [this] { sets_->removeCurrent(); }));
    int widest = 0;
    for (const BookStep* step : steps_) {
        auto* scroller = new QScrollArea;
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        if (QWidget* side = step->side()) {
            // While it is new, a form shows all its rows.
            widest = std::max(widest, side->minimumSizeHint().width() +
                                          scroller->verticalScrollBar()->sizeHint().width());
            scroller->setWidget(side);
        }
        sides_->addWidget(scroller);
    }
    column->addWidget(sides_, 4);
    sidebar->setFixedWidth(std::max(widest, sources->minimumSize().width()));
    return sidebar;
}

QLayout* BookPage::makeTop() {
    tabs_->setObjectName("book-steps");
    tabs_->setAccessibleName(tr("Steps"));
    tabs_->setExpanding(false);
    for (const QString& name : stepNames()) {
        tabs_->addTab(QStringLiteral("&%1  %2").arg(tabs_->count() + 1).arg(name));
    }
    connect(tabs_, &QTabBar::currentChanged, this, &BookPage::goToStep);
    auto* steps = new QHBoxLayout;
    steps->addWidget(tabs_, 1);
    steps->addWidget(next_);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headline_);
    words->addWidget(detail_);
    auto* result = new QHBoxLayout;
    result->addLayout(words, 1);
    result->addWidget(cancel_);
    cancel_->hide();
    hint_->setAutoFillBackground(true);
    hint_->setBackgroundRole(QPalette::ToolTipBase);
    hint_->setForegroundRole(QPalette::ToolTipText);
    hint_->setMargin(4);
    auto* top = new QVBoxLayout;
    top->addLayout(steps);
    top->addWidget(hint_);
    top->addWidget(ball_);
    top->addLayout(result);
    return top;
}

void BookPage::goToStep(int step) {
    workbench_.finishTyping();
    workbench_.moveBookmark([step](Bookmark& it) {
        it.step = static_cast<Bookmark::Step>(step);
        it.chart = it.step == Bookmark::Step::Predict ? "ball" : "";
    });
}

void BookPage::focusStep() {
    stack_->currentWidget()->setFocus();
}

void BookPage::showEvent(QShowEvent* /*event*/) {
    refresh();
    focusStep();
}

void BookPage::refresh() {
    const Snapshot& now = workbench_.now();
    if (!now.fitting) {
        patience_.stop();
        cancel_->hide();
    } else if (!patience_.isActive() && cancel_->isHidden()) {
        patience_.start();
    }
    if (!isVisible()) {
        return;
    }
    const int step = static_cast<int>(now.bookmark.step);
    const bool added =
        std::exchange(tablesSeen_, now.book->tables.size()) < now.book->tables.size();
    const bool moved = stack_->currentIndex() != step || added;
    const bool keepsFocus = tabs_->hasFocus();
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(step);
    sides_->setCurrentIndex(step);
    stack_->setCurrentIndex(step);
    if (moved && !keepsFocus) {
        focusStep();
    }
    next_->setText(tr("Next: %1").arg(stepNames().value(step + 1)) + " →");
    next_->setVisible(step + 1 < tabs_->count());
    hint_->setText(steps_.at(static_cast<std::size_t>(step))->hint());
    sets_->follow();
    ball_->setVisible(workbench_.now().bookmark.tableIn(*workbench_.now().book) != nullptr ||
                      workbench_.now().bookmark.setIn(*workbench_.now().book).ball);
    ball_->follow();
    showHeadline();
}

void BookPage::showResult(const SetResult& set) {
    const Snapshot& now = workbench_.now();
    // The simulated ball is that of one group.
    const bool predicts = now.bookmark.step == Bookmark::Step::Predict;
    const bool ofOne = predicts || ResultSentences::hasOneE(*now.results, set);
    const GroupResult& group = predicts || set.groups.size() == 1 ? set.followedGroup() : set.whole;
    QString headline = ofOne ? ResultSentences::headline(*now.results, set, group)
                             : ResultSentences::onGroups(*now.results, set);
    const QString warning = ResultSentences::warningOn(set);
    const QString detail = !warning.isEmpty()    ? "⚠ " + warning
                           : !ofOne && !set.line ? QString()
                           : !ofOne && set.line  ? ResultSentences::onSlope(*now.results, set)
                                                 : FitWords::noteOnTextbook(group, {});
    if (const auto& g = set.analysis->gravity; g && ofOne) {
        headline += QStringLiteral(";  g = %1 m/s²")
                        .arg(uncertainText(g->estimate.value, g->estimate.uncertainty));
    }
    const QString failed = BookWords::noteOnFailedTrials(set);
    setHeadline(
        headline,
        (detail + (failed.isEmpty() ? "" : " ⚠ " + failed) + u' ' + BookWords::noteOnStrays(set) +
         u' ' + BookWords::noteOnOtherBalls(set) + u' ' +
         FitWords::noteOnRuler(set.trials[set.followed].fit(), set.trials[set.followed].data(), {}))
            .trimmed(),
        !warning.isEmpty());
}

void BookPage::showHeadline() {
    const Snapshot& now = workbench_.now();
    const SetResult* set = now.results ? &now.results->setAt(now.bookmark) : nullptr;
    QString headline;
    QString detail;
    QString warning;
    if (!cancel_->isHidden()) {
        headline = tr("Fitting…");
    } else if (!now.fitFailure.isEmpty()) {
        detail = tr("No result: %1.").arg(now.fitFailure);
    } else if (const auto own = set != nullptr ? trialsOfTableAlone(now, *set) : std::nullopt) {
        if (!own->empty()) {
            headline = ResultSentences::onOwnTrial(*own->front());
            warning = ResultSentences::warningOn(*set);
        }
        detail = warning.isEmpty() ? QString() : "⚠ " + warning;
    } else if (set != nullptr && set->hasE()) {
        return showResult(*set);
    } else if (const TrialResult* track =
                   set != nullptr ? Graphs::trackAt(*now.results, now.bookmark) : nullptr;
               track != nullptr && track->fit().isLoneFlight() && set->analysis &&
               !set->analysis->simulation) {
        headline = ResultSentences::onLoneFlight(*track);
    } else if (set != nullptr && (set->analysis || !set->trials.empty())) {
        const QString failure = BookWords::failureOf(*now.results, *set);
        detail = failure.isEmpty()
                     ? tr("A fall with no bounce gives no e. Its drag is under Predict.")
                     : tr("No result: %1.").arg(failure);
    }
    setHeadline(headline, detail, !warning.isEmpty());
}

/// A doubt is as visible as the number that it is about.
void BookPage::setHeadline(const QString& headline, const QString& detail, bool doubted) {
    QFont large = font();
    large.setPointSizeF(1.3 * large.pointSizeF());
    large.setBold(!doubted);
    headline_->setFont(large);
    QFont small = font();
    small.setBold(doubted || headline.isEmpty());
    detail_->setFont(small);
    for (const auto& [label, text] : {std::pair(headline_, headline), {detail_, detail}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
}

} // namespace bouncelab
