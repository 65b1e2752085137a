#pragma once

#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <QFont>
#include <QGraphicsScene>
#include <QMargins>

class QAbstractSeries;
class QCategoryAxis;
class QChart;

namespace bouncelab {

/// The part of a Plot that Qt Charts draws: axes, lines and bands. Building one takes a third of
/// a frame, so it serves every plot with the same Outline.
class QtChart {
public:
    struct Axis {
        QString title;
        QList<std::pair<QString, double>> ticks;

        friend bool operator==(const Axis&, const Axis&) = default;
    };

    /// All but the points and the exact ranges.
    struct Outline {
        Outline(const Plot& plot, QSizeF chartSize, QMargins kept, const QFont& font);

        QSizeF size;
        QMargins margins;
        Axis x;
        Axis y;
        std::vector<Look> looks;
        bool gridded;
        bool stacked;

        friend bool operator==(const Outline&, const Outline&) = default;
    };

    QtChart(Outline outline, const QFont& font, const Inks& inks);

    [[nodiscard]] const Outline& outline() const { return outline_; }
    /// The plot must have this chart's outline. Returns the area inside the axes.
    QRectF show(const Plot& plot);
    void paint(QPainter& painter);

private:
    Outline outline_;
    double leastLeftEdge_;
    QGraphicsScene scene_;
    QChart* chart_;
    QCategoryAxis* x_;
    QCategoryAxis* y_;
    std::vector<QAbstractSeries*> series_;
};

} // namespace bouncelab
