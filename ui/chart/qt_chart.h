#pragma once

#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <QFontMetrics>
#include <QGraphicsScene>
#include <QMargins>

class QAbstractSeries;
class QCategoryAxis;
class QChart;

namespace bouncelab {

/// The part of a Plot that Qt Charts draws: axes, lines and bands. Building one takes a third of
/// a frame, so it serves every plot with the same kinds of series.
class QtChart {
public:
    QtChart(const Plot& plot, QSizeF size, const QFont& font, const Inks& inks);

    [[nodiscard]] bool serves(const Plot& plot) const;
    /// Leaves the margins free, and returns the area inside the axes.
    QRectF show(const Plot& plot, QMargins margins);
    void paint(QPainter& painter);

private:
    struct Axis {
        QString title;
        QList<std::pair<QString, double>> ticks;

        friend bool operator==(const Axis&, const Axis&) = default;
    };

    /// What a layout depends on. Making one is slow as well.
    struct Outline {
        QMargins margins;
        Axis x;
        Axis y;
        bool stacked = false;

        friend bool operator==(const Outline&, const Outline&) = default;
    };

    static Axis withPowers(const PlotAxis& spec, double tickCount);
    static Axis withRoundTicks(const PlotAxis& spec, double tickCount);
    [[nodiscard]] Axis withNames(const PlotAxis& spec, double width) const;
    static void relabel(QCategoryAxis& axis, const Axis& spec);
    [[nodiscard]] Outline outlineOf(const Plot& plot, QMargins margins) const;
    void layOut();

    QSizeF size_;
    QFontMetrics metrics_;
    std::vector<Look> looks_;
    Outline outline_;
    QGraphicsScene scene_;
    QChart* chart_;
    QCategoryAxis* x_;
    QCategoryAxis* y_;
    std::vector<QAbstractSeries*> series_;
};

} // namespace bouncelab
