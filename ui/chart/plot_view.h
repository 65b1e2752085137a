#pragma once

#include "ui/chart/chart_drawing.h"

#include <QSinglePointEvent>
#include <QWidget>

namespace bouncelab {

/// Shows a Plot with a live legend, a cursor and a read-out under the pointer. The chart is drawn
/// once and kept as a picture, so moving the cursor costs next to nothing.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    [[nodiscard]] const Plot& plot() const { return plot_; }
    [[nodiscard]] const Legend& legend() const { return legend_; }
    [[nodiscard]] const ChartDrawing& drawing() const;
    /// The values of the plotted point nearest to the pointer; empty if none is near.
    [[nodiscard]] QString readOut() const;
    /// Scales type and lines together.
    void setMagnification(double factor);
    /// While a class predicts, what lies after the cursor is not just pale but gone.
    void setFutureHidden(bool hidden);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void setPlot(Plot plot);
    void setLegend(Legend legend);
    void setCursorAt(std::optional<double> x);
    /// Whether what lies to the right of the cursor is paler, since it has not happened yet.
    [[nodiscard]] virtual bool hasFuture() const { return true; }
    [[nodiscard]] Inks inks() const;
    [[nodiscard]] QPointF placeOf(const QSinglePointEvent& event) const;

    /// For a plot that holds colours of the palette.
    virtual void restyle() {}

    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Pointed {
        /// Null on a map.
        const PlotSeries* series;
        QPointF value;
    };

    [[nodiscard]] std::optional<Pointed> pointed() const;
    void invalidate();
    void paintFuture(QPainter& painter, double cursor) const;
    void paintReadOut(QPainter& painter, const Pointed& point) const;

    Plot plot_;
    Legend legend_;
    std::optional<double> cursor_;
    std::optional<QPointF> pointer_;
    double magnification_ = 1;
    bool futureHidden_ = false;
    /// Made when next needed, so that a run of edits draws only the last.
    mutable std::unique_ptr<ChartDrawing> drawing_;
    mutable bool drawingIsStale_ = false;
    QPixmap picture_;
    bool pictureIsStale_ = false;
};

} // namespace bouncelab
