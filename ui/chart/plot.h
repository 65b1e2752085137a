#pragma once

// What a chart shows, as plain data. Only ChartDrawing knows about Qt Charts.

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
    /// Whether only whole numbers mean anything on it.
    bool counts = false;
};

/// How a series and its legend entry look.
struct Look {
    enum class Kind : std::uint8_t { Line, Band, Points, Ghost };
    enum class Texture : std::uint8_t { Plain, Dots, Stripes };

    Kind kind = Kind::Line;
    QColor colour;
    /// Which marker shape it has, so that colour is not the only cue.
    std::optional<std::size_t> marker{};
    /// The same for a band.
    Texture texture = Texture::Plain;
};

struct PlotSeries {
    Look look;
    /// A line, or the upper edge of a band.
    QList<QPointF> points;
    /// The lower edge of a band.
    QList<QPointF> base{};
    /// For the read-out under the pointer; a series with no name has none.
    QString name{};
};

struct Plot {
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
};

struct LegendRow {
    /// None for a heading.
    std::optional<Look> look;
    QString name;
    QString value{};
    /// Where on the plot the run is now, if a cursor line cannot show it.
    std::optional<QPointF> now{};
};

using Legend = std::vector<LegendRow>;

} // namespace bouncelab
