#include "ui/scene/scene_view.h"

#include "ui/common/actions.h"
#include "ui/scene/framing.h"
#include "ui/scene/layers.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QWheelEvent>

#include <cmath>

namespace bouncelab {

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
        painter->setFont(view_.font());
        painter->setRenderHint(QPainter::Antialiasing);
        layer_(*painter, view_.painted_ ? *view_.painted_ : view_.frame());
    }

private:
    const SceneView& view_;
    Layer layer_;
};

SceneView::SceneView(Document& document, const Playback& playback, QWidget* parent)
    : QGraphicsView(parent), document_(document), playback_(playback),
      follow_(makeToggle(this, {"follow", tr("&Follow the Balls"), {Qt::CTRL | Qt::Key_0}},
                         [this](bool /*on*/) { refresh(); })) {
    setAccessibleName(tr("Scene"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setViewportUpdateMode(FullViewportUpdate);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    for (const auto layer : {paintGrid, paintSurfaces, paintTrails, paintApexMarks, paintBalls,
                             paintLabels, paintRulers}) {
        addLayer(layer);
    }
    follow_->setChecked(true);
    makeCameraActions();

    constexpr int frameMs = 16;
    glideTimer_.setTimerType(Qt::PreciseTimer);
    glideTimer_.setInterval(frameMs);
    connect(&glideTimer_, &QTimer::timeout, this, &SceneView::glide);
    connect(&playback, &Playback::timeChanged, this, &SceneView::refresh);
    connect(&playback, &Playback::recordingGrew, this, &SceneView::refresh);
    connect(&document, &Document::selectionChanged, this, &SceneView::refresh);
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
    const auto addPan = [this](const char* name, const QString& text, Qt::Key key, QPointF way) {
        panActions_ << makeAction(this, {name, text, {Qt::CTRL | Qt::SHIFT | key}},
                                  [this, way] { pan(-way * viewport()->height() / 8); });
    };
    addPan("pan-left", tr("&Left"), Qt::Key_Left, {-1, 0});
    addPan("pan-right", tr("&Right"), Qt::Key_Right, {1, 0});
    addPan("pan-up", tr("&Up"), Qt::Key_Up, {0, -1});
    addPan("pan-down", tr("&Down"), Qt::Key_Down, {0, 1});
}

SceneFrame SceneView::frame() const {
    return {playback_.recording(), playback_.time(), camera_.lens(),
            Inks{palette().base().color(), palette().text().color()}, document_.selection()};
}

Lens SceneView::followingLens() const {
    return lensFor(frameAt(playback_.recording(), playback_.time(), playback_.speed()),
                   viewport()->size(), sceneMargins(QFontMetricsF(font())));
}

void SceneView::refresh() {
    camera_.aimAt(follow_->isChecked() ? followingLens() : camera_.lens());
    if (playback_.isPlaying() && glideTimer_.isActive()) {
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
    const auto body = document_.selectedBody();
    const QPointF wanted =
        body ? now.balls[indexOf(*body)].centre : now.lens.toPixels({now.lens.centre.x, 0});
    zoom(factor, now.lens.rect().contains(wanted) ? wanted : now.lens.rect().center());
}

void SceneView::pan(QPointF pixels) {
    follow_->setChecked(false);
    camera_.pan(pixels);
    viewport()->update();
}

void SceneView::paintPicture(QPainter& painter) {
    scene()->render(&painter, sceneRect(), sceneRect());
}

void SceneView::paintEvent(QPaintEvent* event) {
    painted_.emplace(frame());
    QGraphicsView::paintEvent(event);
    painted_.reset();
}

void SceneView::resizeEvent(QResizeEvent* event) {
    setSceneRect(viewport()->rect());
    Lens lens = camera_.lens();
    lens.size = viewport()->size();
    camera_.jumpTo(follow_->isChecked() ? followingLens() : lens);
    QGraphicsView::resizeEvent(event);
}

void SceneView::wheelEvent(QWheelEvent* event) {
    constexpr double doublingAngle = 400;
    zoom(std::exp2(event->angleDelta().y() / doublingAngle), event->position());
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        drag_ = Drag{event->position()};
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        return;
    }
    const QPointF way = event->position() - drag_->last;
    if (drag_->moved || way.manhattanLength() >= QApplication::startDragDistance()) {
        drag_ = Drag{event->position(), true};
        viewport()->setCursor(Qt::ClosedHandCursor);
        pan(way);
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && !drag_->moved) {
        document_.select(frame().ballAt(event->position()));
    }
    drag_.reset();
    viewport()->unsetCursor();
}

} // namespace bouncelab
