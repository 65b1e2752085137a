#include "ui/transport/transport_bar.h"

#include "ui/common/number_field.h"
#include "ui/common/words.h"
#include "ui/transport/timeline_slider.h"

#include <QComboBox>
#include <QLabel>
#include <QLayout>

namespace bouncelab {

TransportBar::TransportBar(const Document& document, Playback& playback, const TimeActions& actions,
                           QWidget* parent)
    : QToolBar(tr("Time"), parent) {
    setObjectName("transport");
    setMovable(false);
    layout()->setSpacing(3);
    addActions(actions.forBar());
    addWidget(new TimelineSlider(document, playback));
    addClock(playback);
    addSpeed(playback);
}

void TransportBar::addClock(Playback& playback) {
    const auto goTo = [&playback](double time) -> std::optional<QString> {
        const double duration = playback.recording().scene().duration;
        if (time < 0 || time > duration) {
            return tr("the run lasts from 0 to %1 s").arg(shortText(duration));
        }
        playback.holdAt(time);
        return std::nullopt;
    };
    // Six decimals show a step at the slowest speed.
    auto* clock = new NumberField({tr("Time"), tr("s"), 0.01, 6}, goTo);
    clock->setObjectName("clock");
    clock->setButtonSymbols(QAbstractSpinBox::NoButtons);
    clock->setToolTip(tr("The time shown. Type one to go there."));
    clock->display(playback.time());
    connect(&playback, &Playback::timeChanged, clock,
            [clock, &playback] { clock->display(playback.time()); });
    connect(clock, &NumberField::refused, this, &TransportBar::announced);
    addWidget(new QLabel(tr("Time")));
    addWidget(clock);
}

void TransportBar::addSpeed(Playback& playback) {
    auto* choice = new QComboBox;
    choice->setObjectName("speed");
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setAccessibleName(tr("Speed"));
    choice->setToolTip(tr("Slower (S), quicker (Q)"));
    for (const double speed : Playback::speeds) {
        choice->addItem(Words::speedOf(speed), speed);
    }
    const auto showSpeed = [choice, &playback] {
        for (int row = 0; row < choice->count(); ++row) {
            choice->setItemText(
                row, Words::speedOf(choice->itemData(row).toDouble() * playback.slowing()));
        }
        choice->setPlaceholderText(Words::speedOf(playback.speed() * playback.slowing()));
        choice->setCurrentIndex(choice->findData(playback.speed()));
    };
    showSpeed();
    connect(&playback, &Playback::paceChanged, choice, showSpeed);
    connect(choice, &QComboBox::activated, &playback,
            [choice, &playback] { playback.setSpeed(choice->currentData().toDouble()); });
    auto* label = new QLabel(tr("Speed"));
    label->setIndent(fontMetrics().height() / 2);
    addWidget(label);
    addWidget(choice);
}

} // namespace bouncelab
