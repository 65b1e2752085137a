#include "ui/setup/adjust_actions.h"

#include "core/words/messages.h"
#include "ui/common/actions.h"
#include "ui/common/words.h"
#include "ui/editor/snapping.h"

#include <QKeyEvent>

#include <algorithm>

namespace bouncelab {
namespace {

/// Readings of a dial that are closer than this differ by rounding alone.
constexpr double dialResolution = 1e-9;

} // namespace

AdjustActions::AdjustActions(Workbench& workbench) : workbench_(workbench), headings_(workbench) {
    QCoreApplication::instance()->installEventFilter(this);
    workbench.onChange(Change::Opened, this, [this] {
        for (Turned& dial : dials_) {
            dial.turns.clear();
        }
    });
}

bool AdjustActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyRelease) {
        repeating_ = static_cast<QKeyEvent*>(event)->isAutoRepeat();
    }
    return false;
}

void AdjustActions::fill(QMenu& menu) {
    add(menu, tr("Raise Height"), tr("Lower Height"), Qt::Key_H, Dial::height());
    add(menu, tr("More Spin"), tr("Less Spin"), Qt::Key_W, Dial::spin());
    add(menu, tr("Raise Launch Angle"), tr("Lower Launch Angle"), Qt::Key_G, Dial::launchAngle());
    add(menu, tr("Raise Launch Speed"), tr("Lower Launch Speed"), Qt::Key_Y,
        Dial::launchSpeed(headings_));
    add(menu, tr("Raise Restitution"), tr("Lower Restitution"), Qt::Key_E, Dial::restitution());
}

void AdjustActions::add(QMenu& menu, const QString& more, const QString& less, Qt::Key key,
                        Dial dial) {
    Turned* kept = &dials_.emplace_back(Turned{std::move(dial)});
    menu.addAction(makeAction(this, {"raise", more, {key}}, [this, kept] { turn(*kept, 1); }));
    menu.addAction(makeAction(this, {"lower-value", less, {Qt::SHIFT | key}},
                              [this, kept] { turn(*kept, -1); }));
}

AdjustActions::Turn& AdjustActions::resumed(Turned& dial, const Scene& scene, BodyId id) {
    const Body& body = scene[id];
    const double reading = dial.read(scene, id);
    Turn& turn = dial.turns[id];
    if (turn.presses == 0 || turn.last.name != body.name ||
        std::abs(turn.reading - reading) > dialResolution) {
        turn = {reading, 0, body, body, reading};
    }
    Body asLeft = body;
    dial.copy(asLeft, turn.last);
    if (asLeft != body) {
        turn.start.reset();
    }
    return turn;
}

void AdjustActions::turn(Turned& dial, int presses) {
    QString reason;
    const std::vector<BodyId> bodies = dial.bodiesIn(workbench_.now(), reason);
    if (bodies.empty()) {
        emit announced(reason);
        return;
    }
    const auto change = [&](Scene& scene) {
        for (const BodyId id : bodies) {
            const Turn& turn = resumed(dial, scene, id);
            const int total = turn.presses + presses;
            if (total == 0 && turn.start) {
                dial.copy(scene[id], *turn.start);
            } else {
                // More spin is more of the spin that it has.
                const double step = dial.key == "spin" && turn.origin < 0 ? -dial.step : dial.step;
                dial.write(scene, id, roundedTo(turn.origin + total * step, dialResolution));
            }
        }
    };
    const auto refusal = workbench_.apply(
        {.label = tr("Change %1").arg(dial.label), .change = change, .merges = true});
    const Scene& scene = workbench_.now().scene();
    const bool moved = std::ranges::any_of(bodies, [&](BodyId id) {
        return std::abs(dial.read(scene, id) - dial.turns.at(id).reading) > dialResolution;
    });
    for (const BodyId id : bodies) {
        Turn& turn = dial.turns.at(id);
        const bool goesFurther = turn.presses * presses >= 0;
        turn.presses += repeating_ && !moved && goesFurther ? 0 : presses;
        turn.last = scene[id];
        turn.reading = dial.read(scene, id);
    }
    const QString message =
        refusal ? tr("%1: %2").arg(dial.label, *refusal) : valuesOf(dial, bodies);
    emit announced(
        moved ? message
              : tr("%1 · At the limit. Presses beyond it are taken back first.").arg(message));
}

QString AdjustActions::valuesOf(const Dial& dial, const std::vector<BodyId>& bodies) const {
    const Scene& scene = workbench_.now().scene();
    constexpr qsizetype mostListed = 4;
    QStringList values;
    for (const BodyId body : bodies | std::views::take(mostListed)) {
        const double value = roundedTo(dial.read(scene, body), 1e-6);
        values << shortText(value, 4) + dial.unit;
        if (dial.unit == u'°') {
            // The explainer measures its angles from the normal.
            values.last() = tr("%1, which is %2° from the vertical")
                                .arg(values.last(), shortText(std::abs(90 - std::abs(value)), 4));
        }
    }
    values.removeDuplicates();
    const bool alone = bodies.size() == 1;
    const QString whose =
        alone ? toQString(scene[bodies.front()].name).simplified() : tr("All balls");
    const QString remark = alone && dial.remark ? dial.remark(scene, bodies.front()) : QString();
    return tr("%1 · %2: %3").arg(whose, dial.label, values.join("; ")) +
           (remark.isEmpty() ? remark : " · " + remark);
}

} // namespace bouncelab
