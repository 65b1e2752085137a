#include "ui/scene/layers.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// The part of a surface near the view, in pixels. A painter is slow on lines that reach far out.
std::optional<QLineF> partInView(const Surface& surface, const Lens& lens) {
    const Vec2 along = unit(surface.to - surface.from);
    const double reach = length(lens.visible().size());
    const double middle = dot(lens.centre - surface.from, along);
    double begin = middle - reach;
    double end = middle + reach;
    if (!surface.endless) {
        begin = std::max(begin, 0.0);
        end = std::min(end, length(surface.to - surface.from));
    }
    if (begin > end || std::abs(cross(along, lens.centre - surface.from)) > reach) {
        return std::nullopt;
    }
    return QLineF(lens.toPixels(surface.from + begin * along),
                  lens.toPixels(surface.from + end * along));
}

void paintGround(QPainter& painter, const Surface& surface, const SceneFrame& frame) {
    const QColor ground = blend(frame.inks.paper, QColor(0x8d, 0x7b, 0x68), 0.3F);
    const Vec2 down = turnedRight(unit(surface.to - surface.from));
    if (const auto edge = partInView(surface, frame.lens)) {
        const QPointF depth = edge->length() * onScreen(down);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawConvexPolygon(
            QPolygonF({edge->p1(), edge->p2(), edge->p2() + depth, edge->p1() + depth}));
    } else if (dot(frame.lens.centre - surface.from, down) > 0) {
        painter.fillRect(frame.lens.rect(), ground);
    }
}

} // namespace

void paintPinnedSurfaces(QPainter& painter, const SceneFrame& frame) {
    if (frame.pinned == nullptr || frame.pinned->scene().surfaces == frame.scene().surfaces) {
        return;
    }
    painter.setPen(QPen(frame.inks.label(), 1, Qt::DashLine));
    for (const Surface& surface : frame.pinned->scene().surfaces) {
        if (const auto line = partInView(surface, frame.lens)) {
            painter.drawLine(*line);
        }
    }
}

void paintSurfaces(QPainter& painter, const SceneFrame& frame) {
    const Scene& scene = frame.scene();
    for (const Surface& surface : scene.surfaces) {
        if (surface.endless) {
            paintGround(painter, surface, frame);
        }
    }
    for (const SurfaceId id : scene.surfaceIds()) {
        if (const auto line = partInView(scene[id], frame.lens)) {
            const double width = frame.isSelected(id) ? 4 : 2;
            painter.setPen(QPen(frame.inks.shade(0.75F), width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(*line);
        }
    }
}

} // namespace bouncelab
