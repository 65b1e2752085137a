#include "ui/chart/marks.h"

#include "ui/common/ticks.h"

namespace bouncelab {

QPen penOf(const Look& look) {
    // Wide dashes are many times slower to paint.
    const bool ghost = look.kind == Look::Kind::Ghost;
    return {look.colour,
            ghost || look.kind == Look::Kind::Points ? 1.0
            : look.kind == Look::Kind::Overlay       ? 1.3
                                                     : 2.0,
            ghost ? Qt::DashLine : Qt::SolidLine};
}

void paintMarker(QPainter& painter, QPointF place, const Look& look, const Inks& inks) {
    struct Marker {
        int corners;
        double firstCorner;
        double radius;
    };
    constexpr auto shapes =
        std::to_array<Marker>({{16, 0, 3.6}, {4, 45, 4.6}, {3, 90, 5}, {4, 0, 4.8}, {3, 270, 5}});
    const Marker shape = shapes.at(look.marker.value_or(0) % shapes.size());
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const Vec2 way = (look.kind == Look::Kind::Dots ? 0.65
                          : look.isScatter()            ? 0.85
                                                        : 1) *
                         shape.radius *
                         directionAt(shape.firstCorner + 360.0 * corner / shape.corners);
        outline << place + QPointF(way.x, -way.y);
    }
    painter.setPen(look.colour);
    painter.setBrush(look.kind == Look::Kind::Rings   ? QBrush()
                     : look.kind == Look::Kind::Ghost ? inks.paper
                                                      : look.colour);
    painter.drawConvexPolygon(outline);
}

void paintTexture(QPainter& painter, const Look& look, double x, Range rows, const Inks& inks) {
    const bool unseen = std::abs(qGray(look.colour.rgb()) - qGray(inks.ink.rgb())) < 110;
    painter.setPen(QPen(blend(look.colour, unseen ? inks.paper : inks.ink, 0.4F),
                        look.texture == Look::Texture::Dots ? 1.4 : 0.8, Qt::SolidLine,
                        Qt::FlatCap));
    if (look.texture == Look::Texture::Stripes) {
        painter.drawLine(QLineF(x, rows.low, x, rows.high));
    } else if (look.texture == Look::Texture::Dots) {
        for (const double y : ticksBetween(rows.low + 1, rows.high - 1, texturePitch)) {
            painter.drawLine(QLineF(x - 0.7, y, x + 0.7, y));
        }
    }
}

void paintSwatch(QPainter& painter, const Look& look, const QRectF& place, const Inks& inks) {
    const QPointF middle = place.center();
    if (look.kind == Look::Kind::Band) {
        painter.fillRect(place, look.colour);
        for (const double x : ticksBetween(place.left() + 1, place.right() - 1, texturePitch)) {
            paintTexture(painter, look, x, {place.top(), place.bottom()}, inks);
        }
        return;
    }
    if (!look.isScatter()) {
        painter.setPen(penOf(look));
        painter.drawLine(QLineF(place.left(), middle.y(), place.right(), middle.y()));
    }
    if (look.marker) {
        paintMarker(painter, middle, look, inks);
    }
}

} // namespace bouncelab
