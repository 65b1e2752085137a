#include "core/physics/air.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/scene/label_placer.h"
#include "ui/scene/layers.h"
#include "ui/words/lesson_text.h"

#include <QCoreApplication>

namespace bouncelab {
namespace {

class ForceText {
    Q_DECLARE_TR_FUNCTIONS(ForceText)
};

struct FlightForce {
    QString name;
    QRgb colour;
    Vec2 force;
};

std::array<FlightForce, 3> forcesOn(const Scene& scene, const Body& body, const BodyState& state) {
    const AirLaw air(body, isElastic(body.shape) ? std::nullopt : scene.air);
    return {{{ForceText::tr("weight"), 0x6256b0, {0, -body.mass * scene.gravity}},
             {ForceText::tr("drag"), 0x2f8fcc, air.drag(state.velocity)},
             {ForceText::tr("lift"), 0xb5306a, air.lift(state.velocity, state.spin)}}};
}

} // namespace

/// Each body has one scale throughout the run, on which its largest force at the start is as long
/// as any other body's. So the arrows compare the forces on one body, and the numbers those on two.
void paintForces(QPainter& painter, LabelPlacer& placer, const SceneFrame& frame) {
    if (!frame.overlays.forces || frame.closeUp != nullptr) {
        return;
    }
    std::vector<std::pair<FlightForce, QLineF>> arrows;
    for (const DrawnBall& ball : frame.balls) {
        const Body& body = frame.scene()[ball.id];
        if (!frame.isAnnotated(ball.id) || !frame.lens.rect().contains(ball.centre) ||
            Snapshot::itemOf<BodyId>(frame.selection).value_or(ball.id) != ball.id ||
            frame.recording.phase(ball.id, frame.time) != Phase::Flying) {
            continue;
        }
        double largest = 0;
        for (const FlightForce& it :
             forcesOn(frame.scene(), body, {body.position, body.velocity, 0, body.spin})) {
            largest = std::max(largest, length(it.force));
        }
        constexpr double longest = 44;
        for (const FlightForce& it : forcesOn(frame.scene(), body, ball.state)) {
            const QPointF rim =
                ball.centre + (ball.outline.isEmpty() ? ball.radius : 0) * onScreen(unit(it.force));
            if (it.force != Vec2{} && largest > 0) {
                placer.reserve(
                    arrows
                        .emplace_back(it, QLineF(rim, rim + longest / largest * onScreen(it.force)))
                        .second);
            }
        }
    }
    for (const auto& [it, line] : arrows) {
        const QColor colour = blend(it.colour, frame.inks.ink, 0.15F);
        paintArrow(painter, line, colour);
        painter.setPen(colour);
        placer.placeBeside(QStringLiteral("%1 %2 N").arg(it.name, roundedText(length(it.force), 2)),
                           {line.p2(), QSizeF()}, it.force, 4);
    }
}

void paintPointers(QPainter& painter, LabelPlacer& placer, const SceneFrame& frame) {
    const double line = QFontMetricsF(painter.font()).height();
    const QColor colour = blend(slipColour, frame.inks.ink, 0.15F);
    for (const auto& [text, ball, place, condition] : frame.overlays.pointers) {
        const QRectF thing = ball > 0 && ball <= frame.balls.size()
                                 ? frame.balls[ball - 1].bounds()
                                 : QRectF(frame.lens.toPixels(place), QSizeF(0, 0));
        painter.setPen(colour);
        const auto label =
            frame.lens.rect().contains(thing.center()) &&
                    Claims(frame.wholeRun, false).holds(condition) &&
                    Claims(frame.wholeRun, false).hasNumbersFor(toQString(text))
                ? placer.placeBeside(withNumbers(text, frame.wholeRun), thing, {1, 1}, 1.6 * line)
                : std::nullopt;
        if (label) {
            const auto nearestIn = [](const QRectF& box, QPointF point) {
                return QPointF(std::clamp(point.x(), box.left(), box.right()),
                               std::clamp(point.y(), box.top(), box.bottom()));
            };
            const QPointF tail = nearestIn(*label, thing.center());
            const QLineF arrow(tail, nearestIn(thing, tail));
            paintArrow(painter, arrow, colour);
            placer.reserve(arrow);
        }
    }
}

} // namespace bouncelab
