#pragma once

#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <QFont>
#include <QPainter>

#include <memory>

class QGraphicsScene;

namespace bouncelab {

/// A Plot laid out at one size, with round ticks and room for a legend, to paint on anything.
class ChartDrawing {
public:
    ChartDrawing(Plot plot, const Legend& legend, QSizeF size, const QFont& font, const Inks& inks);
    Q_DISABLE_COPY_MOVE(ChartDrawing)
    ~ChartDrawing();

    /// The part that is slow to paint and does not change as time passes.
    void paintChart(QPainter& painter) const;
    void paintCursor(QPainter& painter, double x) const;
    void paintLegend(QPainter& painter, const Legend& legend) const;

    [[nodiscard]] QRectF area() const { return area_; }
    [[nodiscard]] QPointF pixelOf(QPointF value) const;
    [[nodiscard]] QPointF valueAt(QPointF pixel) const;

private:
    /// Beside the plot, or below it in columns if that would leave the plot too narrow.
    QMargins placeLegend(const Legend& legend);
    void paintPatches(QPainter& painter) const;
    void paintBandTexture(QPainter& painter, const PlotSeries& band) const;
    void paintMarkers(QPainter& painter, const PlotSeries& series) const;
    void paintSwatch(QPainter& painter, const Look& look, const QRectF& place) const;

    Plot plot_;
    QSizeF size_;
    QFont font_;
    Inks inks_;
    /// The first row of the legend, and how many go in a column.
    QRectF legendCell_;
    std::size_t legendRows_ = 1;
    std::unique_ptr<QGraphicsScene> scene_;
    QRectF area_;
};

} // namespace bouncelab
