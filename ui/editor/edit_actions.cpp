#include "ui/editor/edit_actions.h"

#include "core/files/built_in_data.h"
#include "core/scene/hull.h"
#include "core/scene/placement.h"
#include "core/scene/shapes.h"
#include "core/scene/validation.h"
#include "ui/common/actions.h"
#include "ui/common/ticks.h"
#include "ui/common/words.h"
#include "ui/editor/scene_edits.h"
#include "ui/editor/snapping.h"
#include "ui/scene/layers.h"
#include "ui/words/preset_names.h"

#include <QToolButton>

namespace bouncelab {
namespace {

/// Moves the last surface on by `step` until it cuts through no ball.
void clearOfBalls(Scene& scene, Vec2 step) {
    constexpr int mostSteps = 40;
    for (int tries = 0; tries < mostSteps && findProblem(scene); ++tries) {
        scene.surfaces.back().from += step;
        scene.surfaces.back().to += step;
    }
}

} // namespace

EditActions::EditActions(Workbench& workbench, SceneView& view)
    : workbench_(workbench), view_(view), drag_(workbench),
      addBall_(makeAction(this, {"add-ball", tr("Add &Ball…"), {Qt::Key_O}},
                          [this] { popUp(ballMenu_, *addBall_); })),
      addSurface_(makeAction(this, {"add-surface", tr("Add &Surface…"), {Qt::Key_L}},
                             [this] { popUp(surfaceMenu_, *addSurface_); })),
      lower_(makeAction(this, {"lower", tr("Lower Until It &Touches"), {Qt::Key_T}},
                        [this] { lower(); })) {
    for (const BallPreset& preset : builtInPresets().balls) {
        ballMenu_.addAction(translatedData(preset.body.name), this,
                            [this, &preset] { addBall(SceneEdits::ballOf(preset)); });
    }
    QMenu* shapes = ballMenu_.addMenu(tr("Other Shapes"));
    for (const Shape shape : idsUpTo<Shape>(shapeKeys.size()) | std::views::drop(1)) {
        shapes->addAction(Words::of(shape), this, [this, shape] {
            Body body = exampleOf(shape);
            body.name = Words::of(shape).toStdString();
            addBall(body);
        });
    }
    surfaceMenu_.addAction(tr("Shelf"), this, [this] { addSurface(tr("shelf"), {1, 0}); });
    surfaceMenu_.addAction(tr("Wall"), this, [this] { addSurface(tr("wall"), {0, 1}); });
    surfaceMenu_.addAction(tr("Slope Down"), this, [this] { addSurface(tr("slope"), {1, -0.5}); });
    surfaceMenu_.addAction(tr("Slope Up"), this, [this] { addSurface(tr("slope"), {1, 0.5}); });
    view.addTool(drag_);
    connect(&drag_, &DragTool::announced, this, &EditActions::announced);
    workbench.onChange(Change::Selected, this, &EditActions::enableActions);
}

void EditActions::fill(QMenu& menu) {
    needSelection_ = {
        makeAction(this, {"duplicate", tr("&Duplicate"), {Qt::CTRL | Qt::Key_D}},
                   [this] { duplicate(); }),
        makeAction(this, {"remove", tr("Remo&ve"), {Qt::Key_Delete}}, [this] { remove(); })};
    menu.addActions(forBar() + needSelection_);
    addArrows(*menu.addMenu(tr("M&ove")), Qt::CTRL, &EditActions::move);
    addArrows(*menu.addMenu(tr("A&im Launch or End")), Qt::SHIFT, &EditActions::aim);
    menu.addAction(lower_);
    QAction* snap = makeToggle(this, {"snap", tr("S&nap While Dragging"), {Qt::CTRL | Qt::Key_G}},
                               [this](bool on) { drag_.setSnapping(on); });
    snap->setChecked(true);
    menu.addAction(snap);
    enableActions();
}

void EditActions::addArrows(QMenu& menu, Qt::Modifier modifier,
                            void (EditActions::*command)(Vec2)) {
    const auto add = [&](const QString& text, Qt::Key key, Vec2 direction) {
        needSelection_ << makeAction(this, {"arrow", text, {modifier | key}},
                                     [this, command, direction] { (this->*command)(direction); });
        menu.addAction(needSelection_.constLast());
    };
    add(tr("&Left"), Qt::Key_Left, {-1, 0});
    add(tr("&Right"), Qt::Key_Right, {1, 0});
    add(tr("&Up"), Qt::Key_Up, {0, 1});
    add(tr("&Down"), Qt::Key_Down, {0, -1});
}

void EditActions::popUp(QMenu& menu, const QAction& action) const {
    QPoint corner = view_.mapToGlobal(QPoint());
    for (QObject* holder : action.associatedObjects()) {
        if (const auto* button = qobject_cast<QToolButton*>(holder);
            button != nullptr && button->isVisible()) {
            corner = button->mapToGlobal(button->rect().bottomLeft());
        }
    }
    menu.popup(corner);
    menu.setActiveAction(menu.actions().constFirst());
}

void EditActions::enableActions() {
    for (QAction* action : std::as_const(needSelection_)) {
        action->setEnabled(workbench_.now().selection.has_value());
    }
    lower_->setEnabled(workbench_.now().selectedBody().has_value());
}

bool EditActions::apply(const Edit& edit) {
    const auto refusal = workbench_.apply(edit);
    if (refusal) {
        emit announced(tr("%1: %2").arg(edit.label, *refusal));
    }
    return !refusal;
}

void EditActions::insert(const QString& label, Item item,
                         const std::function<void(Scene&)>& change) {
    workbench_.holdAt(0);
    apply({.label = label, .change = change, .selects = Selection(item)});
    view_.setFocus();
    emit added();
}

void EditActions::addBall(Body body) {
    // In front of a class it is one more to compare, and not one to work on.
    if (const Snapshot& now = workbench_.now(); now.presenting || now.step) {
        const BodyId neighbour = now.bodiesInFocus().back();
        apply({tr("Add Ball"), [&](Scene& scene) { SceneEdits::addLike(scene, body, neighbour); }});
        view_.setFocus();
        return;
    }
    const Lens lens = view_.frame().lens;
    const double step = 2 * snapStep(lens);
    const Vec2 place = lens.toMetres({0.65 * lens.size.width(), 0.35 * lens.size.height()});
    body.position = {roundedTo(place.x, step),
                     roundedTo(place.y, step) + undersideOf(workbench_.now().scene(), body)};
    insert(tr("Add Ball"), static_cast<BodyId>(workbench_.now().scene().bodies.size()),
           [&](Scene& scene) { SceneEdits::addBall(scene, body); });
}

void EditActions::addSurface(const QString& name, Vec2 direction) {
    const Lens lens = view_.frame().lens;
    const double step = 2 * snapStep(lens);
    const Vec2 half = roundedTo(lens.visible().size().y / 4, step) * direction;
    const Vec2 place = lens.toMetres(
        {lens.size.width() * (direction.x == 0 ? 0.8 : 0.53), 0.6 * lens.size.height()});
    const Vec2 middle{roundedTo(place.x, step), roundedTo(place.y, step)};
    insert(tr("Add Surface"), static_cast<SurfaceId>(workbench_.now().scene().surfaces.size()),
           [&](Scene& scene) {
               // Of the same stuff as the last one, which is what a box or a V wants.
               const std::string material =
                   scene.surfaces.empty() ? "" : scene.surfaces.back().material;
               SceneEdits::addSurface(
                   scene, {name.toStdString(), middle - half, middle + half, false, material});
               clearOfBalls(scene, direction.x == 0 ? Vec2{step, 0} : Vec2{0, -step});
           });
}

void EditActions::duplicate() {
    const double step = 2 * snapStep(view_.frame().lens);
    if (const auto body = workbench_.now().selectedBody()) {
        insert(tr("Duplicate"), static_cast<BodyId>(workbench_.now().scene().bodies.size()),
               [&](Scene& scene) {
                   // Where balls collide the copy touches the original, which is how a row is
                   // built.
                   Body copy = scene[*body];
                   copy.position.x += startingHullOf(scene, copy, {}).bounds().size().x +
                                      (scene.bodyCollisions ? 0 : 2 * step);
                   SceneEdits::addBall(scene, copy);
               });
    } else if (const auto surface = workbench_.now().selectedSurface()) {
        insert(tr("Duplicate"), static_cast<SurfaceId>(workbench_.now().scene().surfaces.size()),
               [&](Scene& scene) {
                   Surface copy = scene[*surface];
                   const Vec2 aside = step * turnedLeft(unit(copy.to - copy.from));
                   copy.from += aside;
                   copy.to += aside;
                   copy.endless = false;
                   SceneEdits::addSurface(scene, copy);
                   clearOfBalls(scene, aside);
               });
    }
}

void EditActions::remove() {
    const auto body = workbench_.now().selectedBody();
    const auto surface = workbench_.now().selectedSurface();
    if (body && workbench_.now().scene().bodies.size() == 1) {
        emit announced(tr("A scene needs one ball. Add another before removing this one."));
        return;
    }
    const auto erase = [&](Scene& scene) {
        if (body) {
            SceneEdits::remove(scene, *body);
        } else if (surface) {
            SceneEdits::remove(scene, *surface);
        }
    };
    apply({.label = tr("Remove"), .change = erase, .selects = Selection()});
}

void EditActions::move(Vec2 direction) {
    const Vec2 way = snapStep(view_.frame().lens) * direction;
    const auto change = [&](Scene& scene) {
        if (const auto body = workbench_.now().selectedBody()) {
            scene[*body].position =
                snappedToTouch(scene, *body, scene[*body].position + way, -limits::touchingGap);
        } else if (const auto surface = workbench_.now().selectedSurface()) {
            scene[*surface].from += way;
            scene[*surface].to += way;
        }
    };
    apply({.label = tr("Move"), .change = change, .merges = true});
}

void EditActions::aim(Vec2 direction) {
    const auto change = [&](Scene& scene) {
        if (const auto body = workbench_.now().selectedBody()) {
            scene[*body].velocity += roundStep(4 / pixelsPerSpeed(scene)) * direction;

        } else if (const auto surface = workbench_.now().selectedSurface()) {
            scene[*surface].to += snapStep(view_.frame().lens) * direction;
        }
    };
    const auto body = workbench_.now().selectedBody();
    if (apply({.label = tr("Aim"), .change = change, .merges = true}) && body) {
        emit announced(Words::launchOf(workbench_.now().scene()[*body].velocity));
    }
}

void EditActions::lower() {
    const BodyId body = workbench_.now().selectedBody().value();
    if (const auto place = loweredToTouch(workbench_.now().scene(), body)) {
        apply({tr("Lower Ball"), [&](Scene& scene) { scene[body].position = *place; }});
    } else {
        emit announced(tr("There is nothing beneath this ball."));
    }
}

} // namespace bouncelab
