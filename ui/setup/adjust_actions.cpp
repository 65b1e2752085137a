#include "ui/setup/adjust_actions.h"

#include "core/files/messages.h"
#include "core/scene/hull.h"
#include "core/scene/placement.h"
#include "ui/common/actions.h"
#include "ui/common/words.h"
#include "ui/editor/snapping.h"

#include <algorithm>

namespace bouncelab {

void AdjustActions::fill(QMenu& menu) {
    add(menu, tr("Raise Height"), tr("Lower Height"), Qt::Key_H,
        {tr("Height"), " m", 0.1,
         [this](const Body& body) {
             return body.position.y - undersideOf(workbench_.now().scene(), body);
         },
         [this](Body& body, double height) {
             body.position.y = height + undersideOf(workbench_.now().scene(), body);
         }});
    add(menu, tr("More Anticlockwise Spin"), tr("More Clockwise Spin"), Qt::Key_W,
        {tr("Spin"), " rad/s", 10, [](const Body& body) { return body.spin; },
         [](Body& body, double spin) { body.spin = spin; }});
    add(menu, tr("Raise Launch Angle"), tr("Lower Launch Angle"), Qt::Key_G,
        {tr("Launch angle"), "°", 5, [](const Body& body) { return degreesOf(body.velocity); },
         [](Body& body, double angle) {
             body.velocity = length(body.velocity) * directionAt(angle);
         }});
    add(menu, tr("Raise Launch Speed"), tr("Lower Launch Speed"), Qt::Key_Y,
        {tr("Launch speed"), " m/s", 0.5, [](const Body& body) { return length(body.velocity); },
         [](Body& body, double speed) {
             body.velocity = std::max(0.0, speed) *
                             (body.velocity == Vec2{} ? Vec2{1, 0} : unit(body.velocity));
         }});
    // The e on every other material moves by as much.
    const auto restitution = [this](const Body& body) {
        return restitutionBeneath(workbench_.now().scene(), body);
    };
    add(menu, tr("Raise Restitution"), tr("Lower Restitution"), Qt::Key_E,
        {tr("Restitution e"), {}, 0.05, restitution, [restitution](Body& body, double e) {
             const auto shift = [by = e - restitution(body)](double& value) {
                 value = std::clamp(roundedTo(value + by, 1e-9), 0.0, 1.0);
             };
             shift(body.restitution);
             for (PairNumbers& numbers : body.on | std::views::values) {
                 shift(numbers.restitution);
             }
         }});
}

void AdjustActions::add(QMenu& menu, const QString& more, const QString& less, Qt::Key key,
                        const Dial& dial) {
    menu.addAction(makeAction(this, {"raise", more, {key}}, [this, dial] { turn(dial, 1); }));
    menu.addAction(makeAction(this, {"lower-value", less, {Qt::SHIFT | key}},
                              [this, dial] { turn(dial, -1); }));
}

void AdjustActions::turn(const Dial& dial, double sign) {
    const std::vector<BodyId> bodies = workbench_.now().bodiesInFocus();
    const auto change = [&](Scene& scene) {
        for (const BodyId body : bodies) {
            dial.write(scene[body], roundedTo(dial.read(scene[body]) + sign * dial.step, 1e-9));
        }
    };
    if (const auto refusal = workbench_.apply(
            {.label = tr("Change %1").arg(dial.label), .change = change, .merges = true})) {
        emit announced(tr("%1: %2").arg(dial.label, *refusal));
        return;
    }
    const Scene& scene = workbench_.now().scene();
    if (dial.unit == u'°' &&
        std::ranges::all_of(bodies, [&](BodyId body) { return scene[body].velocity == Vec2{}; })) {
        emit announced(tr("A dropped ball has no launch angle. Press Y to give it a speed."));
        return;
    }
    constexpr qsizetype mostListed = 4;
    QStringList values;
    for (const BodyId body : bodies | std::views::take(mostListed)) {
        const double value = roundedTo(dial.read(scene[body]), 1e-6);
        values << shortText(value, 4) + dial.unit;
        if (dial.unit == u'°') {
            // The explainer measures its angles from the normal.
            values.last() = tr("%1, which is %2° from the vertical")
                                .arg(values.last(), shortText(std::abs(90 - std::abs(value)), 4));
        }
    }
    values.removeDuplicates();
    const QString whose = workbench_.now().selectedBody()
                              ? toQString(scene[bodies.front()].name).simplified()
                              : tr("All balls");
    emit announced(tr("%1 · %2: %3").arg(whose, dial.label, values.join("; ")));
}

} // namespace bouncelab
