#pragma once

#include "ui/chart/legend_layout.h"
#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <QFont>
#include <QPainter>

#include <memory>

namespace bouncelab {

class QtChart;

/// A Plot laid out at one size, with round ticks and room for a legend, to paint on anything.
class ChartDrawing {
public:
    ChartDrawing(Plot plot, const Legend& legend, QSizeF size, const QFont& font, const Inks& inks);
    Q_DISABLE_COPY_MOVE(ChartDrawing)
    ~ChartDrawing();

    /// Much quicker than a new drawing if the kinds of series stay the same.
    void show(Plot plot, const Legend& legend);

    /// The part that is slow to paint and does not change as time passes.
    void paintChart(QPainter& painter) const;
    void paintCursor(QPainter& painter, double x) const;
    void paintLegend(QPainter& painter, const Legend& legend) const;

    [[nodiscard]] QRectF area() const { return area_; }
    [[nodiscard]] QPointF pixelOf(QPointF value) const;
    [[nodiscard]] QPointF valueAt(QPointF pixel) const;

private:
    void paintPatches(QPainter& painter) const;
    void paintBandTexture(QPainter& painter, const PlotSeries& band) const;
    void paintMarkers(QPainter& painter, const PlotSeries& series) const;
    void paintCloud(QPainter& painter, const PlotSeries& series) const;
    void paintBars(QPainter& painter, const PlotSeries& series) const;
    void paintCurve(QPainter& painter, const PlotSeries& series) const;

    Plot plot_;
    QSizeF size_;
    QFont font_;
    Inks inks_;
    LegendLayout legendLayout_;
    std::unique_ptr<QtChart> chart_;
    QRectF area_;
};

} // namespace bouncelab
