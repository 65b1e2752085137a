#include "ui/lessons/lesson_bar.h"

#include "core/words/messages.h"
#include "ui/common/colours.h"
#include "ui/state/lesson_steps.h"
#include "ui/words/lesson_text.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace bouncelab {
namespace {

/// Once the class has seen all that its question was about.
bool isTimeForVerdict(const Snapshot& now) {
    const LessonStep& question = now.scene().lesson[now.prediction->question];
    const LessonStep step = now.stepOrNone();
    for (const LessonStep& later : now.scene().lesson | std::views::drop(*now.step + 1)) {
        if (later.kind == LessonStep::Kind::Question) {
            break;
        }
        if (later.verdict) {
            return false;
        }
    }
    return !now.isComputing() && step.settings == question.settings &&
           (step.kind == LessonStep::Kind::Explanation ||
            (!now.playing && now.time >= momentOf(step, now.recording()).value_or(Box::infinity)));
}

} // namespace

LessonBar::LessonBar(Workbench& workbench, const LessonPlayer& player, QWidget* parent)
    : QFrame(parent), workbench_(workbench), heading_(new QLabel), words_(new QLabel),
      prediction_(new QLabel) {
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QFont bold;
    bold.setBold(true);
    heading_->setFont(bold);
    heading_->setAlignment(Qt::AlignCenter);
    words_->setObjectName("lesson-words");
    words_->setTextFormat(Qt::RichText);
    words_->setWordWrap(true);
    words_->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 4, 6);
    row->addWidget(heading_);
    row->addSpacing(10);
    prediction_->setObjectName("lesson-prediction");
    prediction_->setTextFormat(Qt::RichText);
    prediction_->setWordWrap(true);
    prediction_->setMinimumWidth(1);
    connect(prediction_, &QLabel::linkActivated, &workbench,
            [&workbench](const QString& answer) { workbench.chooseAnswer(answer.toULongLong()); });
    auto* lines = new QVBoxLayout;
    lines->addWidget(words_);
    lines->addWidget(prediction_);
    row->addLayout(lines, 1);
    for (QAction* action : {player.backAction(), player.nextAction()}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    workbench.onChange(Change::Step | Change::Scene | Change::Run | Change::Growth | Change::Guess |
                           Change::Pace,
                       this, &LessonBar::showStep);
    hide();
}

void LessonBar::showStep() {
    const std::vector<LessonStep>& steps = workbench_.now().scene().lesson;
    const std::size_t index = workbench_.now().step.value_or(steps.size());
    setVisible(index < steps.size());
    if (index < steps.size()) {
        heading_->setText(headingOfStep(steps, index));
        const Snapshot& now = workbench_.now();
        // Until the run is whole, there is nothing to check the words against.
        words_->setText(now.isComputing()
                            ? withNumbers(steps[index].text, now.recording()).toHtmlEscaped()
                            : StepWords(steps[index], now.recording(), now.scene().lessonOutdated)
                                  .htmlWithFalseStruckOut());
        prediction_->setText(predictionHtml());
        prediction_->setHidden(prediction_->text().isEmpty());
    }
}

QString LessonBar::predictionHtml() const {
    const Snapshot& now = workbench_.now();
    if (!now.stepOrNone().settings.empty() && now.stepOrNone().kind != LessonStep::Kind::Question) {
        return "<i>" +
               tr("In this step: %1")
                   .arg(settingsOf(now.stepOrNone(), now.scene()))
                   .toHtmlEscaped() +
               "</i>";
    }
    if (!now.prediction || now.prediction->question >= now.scene().lesson.size()) {
        return {};
    }
    const LessonStep& question = now.scene().lesson[now.prediction->question];
    const std::size_t chosen = now.prediction->answer.value_or(question.answers.size());
    if (now.step == now.prediction->question) {
        QStringList links;
        for (const QString& answer : numberedAnswersOf(question)) {
            links << QStringLiteral(
                         "<a href='%1' style='text-decoration: none; %2'>&nbsp;%3&nbsp;</a>")
                         .arg(QString::number(links.size()),
                              std::cmp_equal(links.size(), chosen)
                                  ? "color: white; background-color: " + gripColour.name()
                                  : QString(),
                              answer.toHtmlEscaped());
        }
        if (question.marker != LessonStep::Marker::None) {
            links << "<i>" + tr("Place a marker with ↑ and ↓.") + "</i>";
        }
        return links.join(" &emsp; ");
    }
    if (chosen >= question.answers.size()) {
        return {};
    }
    const QString text = tr("You said: %1").arg(toQString(question.answers[chosen].text));
    return "<b>" +
           (isTimeForVerdict(now) ? text + u' ' + verdictOn(question, chosen) : text)
               .toHtmlEscaped() +
           "</b>";
}

QString LessonBar::verdictOn(const LessonStep& question, std::size_t chosen) const {
    using enum Claims::Standing;
    const Claims claims(workbench_.now().recording(), workbench_.now().scene().lessonOutdated);
    if (claims.standingOf(question.answers[chosen]) == True) {
        return "✓";
    }
    for (const LessonStep::Answer& answer : question.answers) {
        if (claims.standingOf(answer) == True) {
            return "✗  " + tr("What happened: %1").arg(toQString(answer.text));
        }
    }
    return std::ranges::any_of(question.answers, &LessonStep::Answer::right)
               ? "· " + tr("After this change, judge for yourselves.")
               : QString();
}

} // namespace bouncelab
