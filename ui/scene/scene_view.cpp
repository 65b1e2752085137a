#include "ui/scene/scene_view.h"

#include "ui/common/actions.h"
#include "ui/common/quick_font.h"
#include "ui/scene/framing.h"
#include "ui/scene/layers.h"
#include "ui/state/lesson_steps.h"

#include <QGraphicsItem>
#include <QWheelEvent>

#include <cmath>

namespace bouncelab {
namespace {

std::pair<std::size_t, std::size_t> itemsIn(const Scene& scene) {
    return {scene.bodies.size(), scene.surfaces.size()};
}

} // namespace

/// The graphics scene is laid out in pixels, with one item for each layer: an item for each ball
/// would cost a frame's whole budget at a thousand balls.
class SceneView::LayerItem final : public QGraphicsItem {
public:
    LayerItem(const SceneView& view, Layer layer) : view_(view), layer_(std::move(layer)) {}

    [[nodiscard]] QRectF boundingRect() const override {
        return {0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) override {
        painter->setFont(quickFont(view_.font()));
        painter->setRenderHint(QPainter::Antialiasing);
        layer_(*painter, view_.painted_ ? *view_.painted_ : view_.frame());
    }

private:
    const SceneView& view_;
    Layer layer_;
};

SceneView::SceneView(Workbench& workbench, QWidget* parent)
    : QGraphicsView(parent), workbench_(workbench),
      follow_(makeToggle(this, {"follow", tr("&Follow the Balls"), {Qt::CTRL | Qt::Key_0}},
                         [this](bool /*on*/) {
                             editing_ = false;
                             refresh();
                         })) {
    setAccessibleName(tr("Scene"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setViewportUpdateMode(FullViewportUpdate);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    for (const auto layer : sceneLayers) {
        addLayer(layer);
    }
    addLayer([this](QPainter& painter, const SceneFrame& shown) {
        for (const SceneTool* tool : tools_) {
            tool->paintHandles(painter, shown, drag_ && drag_->moved && drag_->grab);
        }
    });
    setMouseTracking(true);
    setAcceptDrops(false);
    follow_->setChecked(true);
    sinceAim_.start();
    makeCameraActions();

    constexpr int frameMs = 16;
    glideTimer_.setTimerType(Qt::PreciseTimer);
    glideTimer_.setInterval(frameMs);
    connect(&glideTimer_, &QTimer::timeout, this, &SceneView::glide);
    connect(&workbench, &Workbench::changed, this, &SceneView::showChanges);
}

void SceneView::showChanges(Changes changes) {
    using enum Change;
    // A drag names a body or a surface by its place, which must still mean the same one.
    if (drag_ && (changes.testFlag(Opened) || drag_->items != itemsIn(workbench_.now().scene()))) {
        drag_.reset();
    }
    if (changes.testAnyFlags(Opened | CloseUp | Step) ||
        (changes.testFlag(Run) && workbench_.now().presenting)) {
        follow_->setChecked(true);
    }
    const Snapshot& now = workbench_.now();
    if (changes.testAnyFlags(Scene | Step | Run | Growth | Pin)) {
        stepView_ = now.step
                        ? frameOfStep(now.recording(), now.scene().lesson, *now.step, now.pinned())
                        : std::nullopt;
    }
    if (now.playing || now.step || now.presenting ||
        changes.testAnyFlags(Opened | CloseUp | Step)) {
        editing_ = false;
    } else if (changes.testAnyFlags(Run | Time)) {
        editing_ = changes.testFlag(Run) && !now.closeUp && showsEveryBody();
    }
    if (changes.testAnyFlags(Opened | Step)) {
        fitToViewport();
    }
    if (changes.testAnyFlags(Time | Growth | Selected | Fit | Pin | Pace | CloseUp | Step |
                             Guess)) {
        refresh();
    }
}

void SceneView::setOverlays(const Overlays& overlays) {
    overlays_ = overlays;
    refresh();
}

void SceneView::setMagnification(double factor) {
    magnification_ = factor;
    setTransform(QTransform::fromScale(factor, factor));
    fitToViewport();
}

void SceneView::addLayer(Layer layer) {
    scene()->addItem(new LayerItem(*this, std::move(layer)));
}

void SceneView::makeCameraActions() {
    constexpr double notch = 1.4;
    cameraActions_ = {
        makeAction(this,
                   {"zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
                   [this] { zoomByKey(notch); }),
        makeAction(this, {"zoom-out", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}},
                   [this] { zoomByKey(1 / notch); }),
        follow_};
    const auto addPan = [this](const QString& text, Qt::Key key, QPointF way) {
        panActions_ << makeAction(this, {"arrow", text, {Qt::CTRL | Qt::SHIFT | key}},
                                  [this, way] { pan(-way * viewport()->height() / 8); });
    };
    addPan(tr("&Left"), Qt::Key_Left, {-1, 0});
    addPan(tr("&Right"), Qt::Key_Right, {1, 0});
    addPan(tr("&Up"), Qt::Key_Up, {0, -1});
    addPan(tr("&Down"), Qt::Key_Down, {0, 1});
}

SceneFrame SceneView::frame() const {
    SceneFrame now(workbench_.now().recording(), workbench_.now().time, camera_.lens(),
                   Inks::ofView(palette()), workbench_.now().selection,
                   workbench_.now().closeUp.get());
    now.overlays = overlays_;
    now.pinned = workbench_.now().pinned();
    now.analysis = workbench_.now().analysis().get();
    now.onStage = magnification_ > 1;
    now.thinTrails = !now.onStage;
    // A step with values of its own is another experiment.
    if (const LessonStep step = workbench_.now().stepOrNone();
        step.settings.empty() || step.kind == LessonStep::Kind::Question) {
        now.prediction = workbench_.now().prediction;
    }
    return now;
}

Lens SceneView::followingLens() const {
    const Snapshot& now = workbench_.now();
    const QFontMetricsF metrics(font());
    const LessonStep step = now.stepOrNone();
    const bool ofCloseUp = step.panel == LessonStep::Panel::CloseUp;
    const bool aimed = cameraOf(step, now.recording()).has_value();
    if (now.closeUp && !(ofCloseUp && aimed)) {
        return lensFor(frameOfEpisode(now.recording(), *now.closeUp), sceneRect().size(), metrics,
                       now.recording(), overlays_, {});
    }
    // Played on past all that the step or the lesson shows, the balls are followed again.
    const double until = explainsABounce(step) ? momentOf(step, now.recording()).value_or(0)
                                               : lastMomentOf(now.scene().lesson, now.recording());
    const bool staged =
        stepView_ && (ofCloseUp ? now.closeUp != nullptr : aimed || now.time <= until);
    return lensFor(staged ? *stepView_
                          : frameAt(now.recording(), now.time, now.speed, now.pinned()),
                   sceneRect().size(), metrics, now.recording(), overlays_,
                   {0, staged ? momentOf(step, now.recording()).value_or(0) : 0});
}

bool SceneView::showsEveryBody() const {
    const Snapshot& now = workbench_.now();
    const QRectF inside = insideRulers(camera_.lens(), QFontMetricsF(font()));
    return std::ranges::all_of(now.scene().bodyIds(), [&](BodyId body) {
        const auto box = now.recording().bounds(body, now.time);
        return inside.contains(camera_.lens().toPixels(box.low)) &&
               inside.contains(camera_.lens().toPixels(box.high));
    });
}

void SceneView::refresh() {
    // The view holds still under a drag.
    // Finding a crowd's frame costs more than painting it, and the camera glides anyway.
    constexpr std::size_t largeCrowd = 100;
    constexpr int crowdMs = 150;
    if (!follow_->isChecked() || drag_ || editing_) {
        camera_.aimAt(camera_.lens());
    } else if (!workbench_.now().playing || workbench_.now().scene().bodies.size() < largeCrowd ||
               sinceAim_.hasExpired(crowdMs)) {
        sinceAim_.start();
        camera_.aimAt(followingLens());
    }
    if (workbench_.now().playing && glideTimer_.isActive()) {
        glide(); // In step with the cursor, so that a frame is painted once.
    } else if (camera_.isGliding() && !glideTimer_.isActive()) {
        sinceGlide_.start();
        glideTimer_.start();
    }
    viewport()->update();
}

void SceneView::glide() {
    camera_.glide(static_cast<double>(sinceGlide_.restart()) / 1000);
    camera_.isGliding() ? glideTimer_.start() : glideTimer_.stop();
    viewport()->update();
}

void SceneView::zoom(double factor, QPointF fixedPixel) {
    follow_->setChecked(false);
    camera_.zoom(factor, fixedPixel);
    viewport()->update();
}

/// Closes in on the selected ball, or else on the middle of the floor.
void SceneView::zoomByKey(double factor) {
    const SceneFrame now = frame();
    const auto body = workbench_.now().selectedBody();
    const QPointF wanted =
        body ? now.balls[indexOf(*body)].centre : now.lens.toPixels({now.lens.centre.x, 0});
    zoom(factor, now.lens.rect().contains(wanted) ? wanted : now.lens.rect().center());
}

void SceneView::pan(QPointF pixels) {
    follow_->setChecked(false);
    camera_.pan(pixels);
    viewport()->update();
}

void SceneView::paintEvent(QPaintEvent* event) {
    painted_.emplace(frame());
    QGraphicsView::paintEvent(event);
    painted_.reset();
}

void SceneView::fitToViewport() {
    Lens lens = camera_.lens();
    lens.size = QSizeF(viewport()->size()) / magnification_;
    setSceneRect(lens.rect());
    editing_ = false;
    camera_.jumpTo(follow_->isChecked() ? followingLens() : lens);
    viewport()->update();
}

void SceneView::resizeEvent(QResizeEvent* event) {
    fitToViewport();
    QGraphicsView::resizeEvent(event);
}

QPointF SceneView::placeOf(const QSinglePointEvent& event) const {
    return event.position() / magnification_;
}

void SceneView::wheelEvent(QWheelEvent* event) {
    constexpr double doublingAngle = 400;
    if (!drag_) {
        zoom(std::exp2(event->angleDelta().y() / doublingAngle), placeOf(*event));
    }
}

Grab SceneView::grabAt(QPointF pixel) const {
    const SceneFrame now = frame();
    for (SceneTool* tool : tools_) {
        if (Grab grab = tool->grabAt(now, pixel)) {
            return grab;
        }
    }
    return {};
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        camera_.jumpTo(camera_.lens());
        workbench_.endGesture();
        drag_ = Drag{placeOf(*event), itemsIn(workbench_.now().scene()),
                     event->button() == Qt::LeftButton ? grabAt(placeOf(*event)) : Grab()};
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF place = placeOf(*event);
    if (!drag_) {
        viewport()->setCursor(grabAt(place) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    constexpr double leastDrag = 4;
    if (!drag_->moved && (place - drag_->last).manhattanLength() < leastDrag) {
        return;
    }
    drag_->moved = true;
    viewport()->setCursor(Qt::ClosedHandCursor);
    if (drag_->grab) {
        drag_->grab(place, event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        pan(place - std::exchange(drag_->last, place));
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && !drag_->moved) {
        const SceneFrame now = frame();
        if (const auto ball = now.ballAt(placeOf(*event))) {
            workbench_.select(*ball);
        } else if (const auto surface = now.surfaceAt(placeOf(*event)); surface || !drag_->grab) {
            workbench_.select(surface);
        }
    }
    drag_.reset();
    workbench_.endGesture();
    viewport()->unsetCursor();
    refresh();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    emit detailsWanted();
}

bool SceneView::event(QEvent* event) {
    // No commands during a drag: one could remove the very thing that is being dragged.
    if (event->type() == QEvent::ShortcutOverride && drag_) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        drag_.reset();
    }
    return QGraphicsView::event(event);
}

} // namespace bouncelab
