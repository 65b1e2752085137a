#pragma once

#include "ui/scene/scene_view.h"

#include <QMenu>

namespace bouncelab {

/// Switches the overlays and the pinned run, and lets the pointer move the ruler and protractor.
class OverlayActions final : public QObject, public SceneTool {
    Q_OBJECT

public:
    OverlayActions(const Document& document, Playback& playback, SceneView& view);

    void fill(QMenu& menu);
    /// Quietly, as a lesson step asks. A strobe interval of 0 is off.
    void show(bool arrows, double strobe, bool fringes = false);
    [[nodiscard]] QList<QAction*> forBar() const {
        return {pin_, arrows_, strobe_, ruler_, protractor_};
    }

    [[nodiscard]] Grab grabAt(const SceneFrame& frame, QPointF pixel) override;
    void paintHandles(QPainter& painter, const SceneFrame& frame, bool dragging) const override;

signals:
    void announced(const QString& message);

private:
    QAction* makeSwitch(const char* name, const QString& text, Qt::Key key,
                        void (OverlayActions::*set)(bool));
    void setPinned(bool on);
    void setArrows(bool on);
    void setFringes(bool on);
    void setStrobe(bool on);
    void setRuler(bool on);
    void setProtractor(bool on);
    [[nodiscard]] Grab grabAmong(std::span<Vec2> points, const SceneFrame& frame, QPointF pixel);

    const Document& document_;
    Playback& playback_;
    SceneView& view_;
    Overlays overlays_;
    double strobeInterval_ = 0.05;
    QAction* pin_;
    QAction* arrows_;
    QAction* strobe_;
    QAction* ruler_;
    QAction* protractor_;
    QAction* fringes_;
};

} // namespace bouncelab
