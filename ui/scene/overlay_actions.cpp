#include "ui/scene/overlay_actions.h"

#include "core/recording/timeline.h"
#include "core/scene/geometry.h"
#include "core/scene/hull.h"
#include "ui/common/actions.h"
#include "ui/common/words.h"

#include <QActionGroup>

namespace bouncelab {
namespace {

/// Onto what one would measure from: a ball, an apex mark, the place of a bounce, the floor.
Vec2 snappedToFeature(const SceneFrame& frame, Vec2 wanted) {
    constexpr std::size_t mostFeatures = 200;
    double nearest = 7 / frame.lens.scale;
    Vec2 best = std::abs(wanted.y) < nearest ? Vec2{wanted.x, 0} : wanted;
    const auto consider = [&](Vec2 feature) {
        if (length(feature - wanted) < nearest) {
            nearest = length(feature - wanted);
            best = feature;
        }
    };
    for (const DrawnBall& ball : frame.balls) {
        consider(ball.state.position);
        for (const Apex& apex : apexesBetween(frame.recording, ball.id, 0, frame.time) |
                                    std::views::take(mostFeatures)) {
            consider({apex.position.x, apex.height});
        }
    }
    for (const Impact& impact : frame.recording.impacts() | std::views::take(mostFeatures)) {
        consider(hullOf(frame.scene()[impact.body], impact.before.position, impact.before.angle)
                     .furthestAlong(-impact.normal));
    }
    return best;
}

} // namespace

OverlayActions::OverlayActions(Workbench& workbench, SceneView& view)
    : workbench_(workbench), view_(view),
      pin_(makeSwitch("pin", tr("Pin This R&un"), Qt::Key_K, &OverlayActions::setPinned)),
      arrows_(makeSwitch("arrows", tr("&Velocity and Spin Arrows"), Qt::Key_V,
                         &OverlayActions::setArrows)),
      strobe_(makeSwitch("strobe", tr("&Strobe Images"), Qt::Key_J, &OverlayActions::setStrobe)),
      ruler_(makeSwitch("ruler", tr("&Ruler"), Qt::Key_X, &OverlayActions::setRuler)),
      protractor_(
          makeSwitch("protractor", tr("Pro&tractor"), Qt::Key_Z, &OverlayActions::setProtractor)),
      fringes_(makeSwitch("fringes", tr("Crossed P&olarisers"), Qt::Key_F11,
                          &OverlayActions::setFringes)),
      forces_(makeSwitch("forces", tr("Forces in Flight"), Qt::SHIFT | Qt::Key_V,
                         &OverlayActions::setForces)),
      bars_(makeSwitch("bars", tr("Energy Bars"), Qt::SHIFT | Qt::Key_C, &OverlayActions::setBars)),
      plain_(makeSwitch("plain", tr("Plain Drawings"), Qt::SHIFT | Qt::Key_J,
                        &OverlayActions::setPlain)) {
    overlays_.lifelike = true;
    view.setOverlays(overlays_);
    view.addTool(*this);
    pin_->setChecked(workbench.now().pinnedScene != nullptr);
    workbench.onChange(Change::Step, this, &OverlayActions::showStep);
    workbench.onChange(Change::Pin, this,
                       [this] { pin_->setChecked(workbench_.now().pinnedScene != nullptr); });
}

QAction* OverlayActions::makeSwitch(const char* name, const QString& text, QKeyCombination key,
                                    void (OverlayActions::*set)(bool)) {
    return makeToggle(this, {name, text, {key}}, [this, set](bool on) {
        (this->*set)(on);
        view_.setOverlays(overlays_);
    });
}

void OverlayActions::fill(QMenu& menu) {
    menu.addActions({pin_, arrows_, forces_, bars_, strobe_});
    QMenu* intervals = menu.addMenu(tr("Strobe I&nterval"));
    auto* group = new QActionGroup(this);
    for (const double interval : {0.005, 0.02, 0.05, 0.1, 0.25}) {
        QAction* action =
            intervals->addAction(tr("%1 s").arg(shortText(interval)), this, [this, interval] {
                strobeInterval_ = interval;
                strobe_->setChecked(false);
                strobe_->trigger();
            });
        action->setCheckable(true);
        action->setChecked(interval == strobeInterval_);
        group->addAction(action);
    }
    menu.addActions({ruler_, protractor_, fringes_, plain_});
}

void OverlayActions::showStep() {
    const LessonStep step = workbench_.now().stepOrNone();
    overlays_.takeFrom(step);
    fringes_->setChecked(step.fringes);
    arrows_->setChecked(step.arrows);
    forces_->setChecked(step.forces);
    bars_->setChecked(step.bars);
    strobe_->setChecked(step.strobe > 0);
    view_.setOverlays(overlays_);
}

void OverlayActions::setPinned(bool on) {
    workbench_.setPinned(on);
    emit announced(workbench_.now().pinnedScene != nullptr
                       ? tr("This run is pinned. Change something to compare.")
                   : on ? tr("A run can be pinned once it has been computed.")
                        : tr("No run is pinned."));
}

void OverlayActions::setArrows(bool on) {
    overlays_.arrows = on;
    emit announced(on ? tr("Velocity and spin arrows on") : tr("Velocity and spin arrows off"));
}

void OverlayActions::setForces(bool on) {
    overlays_.forces = on;
    emit announced(on ? tr("Weight, drag and lift are shown in flight") : tr("Force arrows off"));
}

void OverlayActions::setBars(bool on) {
    overlays_.bars = on;
}

void OverlayActions::setPlain(bool on) {
    overlays_.lifelike = !on;
}

void OverlayActions::setFringes(bool on) {
    overlays_.fringes = on;
    emit announced(on ? tr("Discs, slabs and thick rings are seen between crossed polarisers")
                      : tr("Stress is shown in colour"));
}

void OverlayActions::setStrobe(bool on) {
    overlays_.strobe = on ? std::optional(strobeInterval_) : std::nullopt;
    emit announced(on ? tr("A strobe image every %1 s").arg(shortText(strobeInterval_))
                      : tr("Strobe images off"));
}

/// It starts by measuring the height of the selected ball.
void OverlayActions::setRuler(bool on) {
    overlays_.ruler.reset();
    if (!on) {
        return;
    }
    const SceneFrame frame = view_.frame();
    const DrawnBall& ball =
        frame.balls[indexOf(workbench_.now().selectedBody().value_or(BodyId{}))];
    const double x = ball.state.position.x + (ball.radius + 16) / frame.lens.scale;
    std::array ends{Vec2{x, 0}, Vec2{x, frame.recording.height(ball.id, frame.time)}};
    const auto inView = [&](Vec2 end) { return frame.lens.visible().overlaps(boxAround(end)); };
    if (!std::ranges::all_of(ends, inView) || length(ends[1] - ends[0]) * frame.lens.scale < 30) {
        ends = {frame.lens.centre, frame.lens.centre + Vec2{frame.lens.visible().size().x / 4, 0}};
    }
    overlays_.ruler = ends;
}

/// It starts at the latest bounce, between the normal and the way out.
void OverlayActions::setProtractor(bool on) {
    overlays_.protractor.reset();
    if (!on) {
        return;
    }
    const Lens lens = view_.frame().lens;
    const double arm = lens.visible().size().y / 3;
    overlays_.protractor = {lens.centre, lens.centre + Vec2{0, arm},
                            lens.centre + arm * directionAt(45)};
    const ImpactList impacts(workbench_.now().recording(), workbench_.now().selectedBody());
    if (const std::size_t past = impacts.countAt(workbench_.now().time); past > 0) {
        const Impact impact = impacts.seen(past - 1);
        const Vec2 vertex = impact.before.position;
        if (lens.visible().overlaps(boxAround(vertex))) {
            overlays_.protractor = {vertex, vertex + arm * impact.normal,
                                    vertex + arm * unit(impact.after.velocity)};
        }
    }
}

Grab OverlayActions::grabAmong(std::span<Vec2> points, const SceneFrame& frame, QPointF pixel) {
    for (Vec2& point : points) {
        if (isOnHandle(frame.lens.toPixels(point), pixel)) {
            // A protractor's vertex takes its arms along.
            const std::span<Vec2> moved =
                points.size() == 3 && &point == points.data() ? points : std::span(&point, 1);
            return [this, moved](QPointF to, bool free) {
                const SceneFrame now = view_.frame();
                const Vec2 wanted = now.lens.toMetres(to);
                const Vec2 way = (free ? wanted : snappedToFeature(now, wanted)) - moved.front();
                for (Vec2& each : moved) {
                    each += way;
                }
                view_.setOverlays(overlays_);
            };
        }
    }
    return {};
}

Grab OverlayActions::grabAt(const SceneFrame& frame, QPointF pixel) {
    const Grab grab = overlays_.ruler ? grabAmong(*overlays_.ruler, frame, pixel) : Grab();
    return !grab && overlays_.protractor ? grabAmong(*overlays_.protractor, frame, pixel) : grab;
}

void OverlayActions::paintHandles(QPainter& painter, const SceneFrame& frame,
                                  bool /*dragging*/) const {
    const auto paintAll = [&](const auto& points) {
        for (const Vec2 point : points ? std::span<const Vec2>(*points) : std::span<const Vec2>()) {
            paintHandle(painter, frame.lens.toPixels(point), frame.inks);
        }
    };
    paintAll(overlays_.ruler);
    paintAll(overlays_.protractor);
}

} // namespace bouncelab
