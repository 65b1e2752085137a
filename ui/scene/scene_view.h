#pragma once

#include "ui/document/playback.h"
#include "ui/scene/camera.h"
#include "ui/scene/scene_frame.h"

#include <QAction>
#include <QGraphicsView>

namespace bouncelab {

/// The experiment at the time cursor. It follows the balls until the user zooms or pans.
class SceneView final : public QGraphicsView {
    Q_OBJECT

public:
    using Layer = std::function<void(QPainter&, const SceneFrame&)>;

    SceneView(Document& document, const Playback& playback, QWidget* parent = nullptr);

    /// What is on screen now. It is good until the run is replaced.
    [[nodiscard]] SceneFrame frame() const;
    [[nodiscard]] QList<QAction*> cameraActions() const { return cameraActions_; }
    [[nodiscard]] QList<QAction*> panActions() const { return panActions_; }
    /// Paints what the view shows, at the painter's resolution.
    void paintPicture(QPainter& painter);

    [[nodiscard]] QSize minimumSizeHint() const override { return {320, 180}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class LayerItem;

    struct Drag {
        QPointF last;
        bool moved = false;
    };

    void addLayer(Layer layer);
    void makeCameraActions();
    [[nodiscard]] Lens followingLens() const;
    void refresh();
    void glide();
    void zoom(double factor, QPointF fixedPixel);
    void zoomByKey(double factor);
    void pan(QPointF pixels);

    Document& document_;
    const Playback& playback_;
    Camera camera_;
    QTimer glideTimer_;
    QElapsedTimer sinceGlide_;
    QAction* follow_;
    QList<QAction*> cameraActions_;
    QList<QAction*> panActions_;
    /// Set while painting, for the layers to share.
    std::optional<SceneFrame> painted_;
    std::optional<Drag> drag_;
};

} // namespace bouncelab
