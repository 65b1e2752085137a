#include "ui/lessons/lesson_bar.h"

#include "ui/common/words.h"
#include "ui/lessons/lesson_text.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace bouncelab {

LessonBar::LessonBar(const Document& document, const Playback& playback, const LessonPlayer& player,
                     QWidget* parent)
    : QFrame(parent), document_(document), playback_(playback), player_(player),
      heading_(new QLabel), words_(new QLabel) {
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QFont bold;
    bold.setBold(true);
    heading_->setFont(bold);
    heading_->setAlignment(Qt::AlignCenter);
    words_->setObjectName("lesson-words");
    words_->setTextFormat(Qt::PlainText);
    words_->setWordWrap(true);
    words_->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 4, 6);
    row->addWidget(heading_);
    row->addSpacing(10);
    row->addWidget(words_, 1);
    for (QAction* action : {player.backAction(), player.nextAction()}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    connect(&player, &LessonPlayer::stepChanged, this, &LessonBar::showStep);
    // Queued, so that the player has seen the new scene first.
    connect(&document, &Document::sceneChanged, this, &LessonBar::showStep, Qt::QueuedConnection);
    connect(&playback, &Playback::recordingGrew, this, &LessonBar::showStep);
    hide();
}

void LessonBar::showStep() {
    const std::vector<LessonStep>& steps = document_.scene().lesson;
    const std::size_t index = player_.current().value_or(steps.size());
    setVisible(index < steps.size());
    if (index < steps.size()) {
        heading_->setText(Words::of(steps[index].kind) + u'\n' +
                          tr("%1 of %2").arg(index + 1).arg(steps.size()));
        words_->setText(withNumbers(steps[index].text, playback_.recording()));
    }
}

} // namespace bouncelab
