#pragma once

#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <QFont>
#include <QMargins>
#include <QPainter>

namespace bouncelab {

/// Where a legend goes: beside the plot, or below it in columns if that leaves the plot more
/// room or the chart is `stacked`.
class LegendLayout {
public:
    LegendLayout() = default;
    LegendLayout(const Legend& legend, QSizeF chartSize, const QFont& font, bool stacked);

    /// What the plot and its axes must keep free.
    [[nodiscard]] QMargins margins() const { return margins_; }
    void paint(QPainter& painter, const Legend& legend, const Inks& inks) const;

private:
    QFont font_;
    QMargins margins_;
    /// The first row, and how many go in a column.
    QRectF cell_;
    std::size_t rows_ = 1;
    /// Left free at the right of each cell.
    double gutter_ = 0;
    double scale_ = 1;
};

} // namespace bouncelab
