#pragma once

#include "core/math/box.h"

#include <QRectF>

namespace bouncelab {

/// The one place where metres become pixels.
struct Lens {
    /// Pixels a metre: from a few hundred kilometres across to a few micrometres.
    static constexpr double leastScale = 1e-3;
    static constexpr double mostScale = 1e8;

    /// The point in the middle of the picture.
    Vec2 centre;
    double scale = 100;
    QSizeF size{1, 1};

    [[nodiscard]] QRectF rect() const { return {QPointF(), size}; }
    [[nodiscard]] QPointF toPixels(Vec2 point) const {
        return {size.width() / 2 + scale * (point.x - centre.x),
                size.height() / 2 - scale * (point.y - centre.y)};
    }
    [[nodiscard]] Vec2 toMetres(QPointF pixel) const {
        return centre + Vec2{pixel.x() - size.width() / 2, size.height() / 2 - pixel.y()} / scale;
    }
    [[nodiscard]] Box visible() const {
        return {toMetres(rect().bottomLeft()), toMetres(rect().topRight())};
    }

    /// Moves the picture so that `point` lies at `pixel`.
    void pin(Vec2 point, QPointF pixel) { centre += point - toMetres(pixel); }
};

/// A direction in the experiment as one on the screen, where y points down.
inline QPointF onScreen(Vec2 direction) {
    return {direction.x, -direction.y};
}

} // namespace bouncelab
