#pragma once

// What a chart shows, as plain data. Only PlotView knows about Qt Charts.

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace bouncelab {

struct PlotAxis {
    /// With its unit.
    QString title;
    double low = 0;
    double high = 1;
};

struct PlotSeries {
    enum class Kind : std::uint8_t { Line, Band };

    Kind kind = Kind::Line;
    QColor colour;
    /// A line, or the upper edge of a band.
    QList<QPointF> points;
    /// The lower edge of a band.
    QList<QPointF> base{};
};

struct Plot {
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
};

struct LegendRow {
    /// None for a heading.
    std::optional<PlotSeries::Kind> kind;
    QColor colour;
    QString name;
    QString value;
};

} // namespace bouncelab
