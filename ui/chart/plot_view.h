#pragma once

#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <QWidget>

#include <optional>

namespace bouncelab {

/// Shows a Plot with round ticks, a legend that can carry live values, and a cursor. The chart is
/// drawn once and kept as a picture, so moving the cursor costs next to nothing.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    [[nodiscard]] const Plot& plot() const { return plot_; }
    [[nodiscard]] const std::vector<LegendRow>& legend() const { return legend_; }
    [[nodiscard]] QPointF pixelOf(QPointF value) const;
    [[nodiscard]] QPointF valueAt(QPointF pixel) const;
    /// Paints what the view shows, at the painter's resolution.
    void paintPicture(QPainter& painter);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void setPlot(Plot plot);
    void setLegend(std::vector<LegendRow> legend);
    /// On screen, what lies to the right of the cursor is paler: it has not happened yet.
    void setCursorAt(std::optional<double> x);
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] Inks inks() const;

    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Canvas;

    void rebuild();
    void paintVeil(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;
    void paintLegend(QPainter& painter, const QRectF& area) const;
    [[nodiscard]] int legendWidth() const;

    Plot plot_;
    std::vector<LegendRow> legend_;
    std::optional<double> cursor_;
    Canvas* canvas_;
};

} // namespace bouncelab
