#pragma once

#include "ui/scene/scene_frame.h"

#include <QPainter>

#include <functional>

namespace bouncelab {

/// Takes each new place of the pointer, and whether Shift asks for no snapping.
using Grab = std::function<void(QPointF pixel, bool free)>;

/// Something in the scene view that the pointer can drag.
class SceneTool {
public:
    SceneTool() = default;
    Q_DISABLE_COPY_MOVE(SceneTool)
    virtual ~SceneTool() = default;

    /// Empty if there is nothing to drag at `pixel`. Asking changes nothing.
    [[nodiscard]] virtual Grab grabAt(const SceneFrame& frame, QPointF pixel) = 0;
    /// On screen only: handles are not part of an exported picture.
    virtual void paintHandles(QPainter& painter, const SceneFrame& frame, bool dragging) const = 0;

protected:
    static bool isOnHandle(QPointF handle, QPointF pixel) {
        constexpr double reach = 9;
        return QLineF(handle, pixel).length() <= reach;
    }

    static void paintHandle(QPainter& painter, QPointF place, const Inks& inks) {
        constexpr double radius = 4.5;
        painter.setPen(QPen(inks.ink, 1.5));
        painter.setBrush(inks.paper);
        painter.drawEllipse(place, radius, radius);
    }
};

} // namespace bouncelab
