#pragma once

// What a chart shows, as plain data. Only QtChart knows about Qt Charts.

#include "ui/common/ticks.h"

#include <QColor>
#include <QImage>
#include <QLineF>
#include <QList>
#include <QPointF>
#include <QRectF>
#include <QStringList>

#include <cstdint>
#include <functional>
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
    /// What stands at 1, 2, 3 and so on, in place of those numbers.
    QStringList names{};
    /// Its ends and all that is plotted are then logarithms to base 10.
    bool logarithmic = false;

    /// For four digits of the largest value on it.
    [[nodiscard]] int decimals() const {
        return decimalsFor(std::max(std::abs(low), std::abs(high)), 4);
    }
};

/// How a series and its legend entry look.
struct Look {
    enum class Kind : std::uint8_t { Line, Band, Points, Ghost, Dots, Rings, Means, Overlay };
    enum class Texture : std::uint8_t { Plain, Dots, Stripes };

    Kind kind = Kind::Line;
    QColor colour;
    /// Which marker shape it has, so that colour is not the only cue.
    std::optional<std::size_t> marker{};
    /// The same for a band.
    Texture texture = Texture::Plain;

    /// Dots, rings and means are measurements, which no line joins. An overlay is a line over them.
    [[nodiscard]] bool isScatter() const { return kind >= Kind::Dots && kind <= Kind::Means; }
    friend bool operator==(const Look&, const Look&) = default;
};

struct PlotSeries {
    Look look;
    /// A line, or the upper edge of a band.
    QList<QPointF> points;
    /// The lower edge of a band.
    QList<QPointF> base{};
    /// For the read-out under the pointer; a series with no name has none.
    QString name{};
    /// Error bars, each level or upright.
    QList<QLineF> bars{};
};

/// A filled rectangle behind the series, in the plot's own units.
struct PlotPatch {
    QRectF area;
    Look look;
};

struct Plot {
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    std::vector<PlotPatch> patches{};
    /// For a map of patches: the read-out at any place on it.
    std::function<QString(QPointF)> describe{};
    /// One of several above each other, whose axes must line up.
    bool stacked = false;
    /// If there is one, it is shown in place of all else.
    QImage photograph{};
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

/// With axes that hold every series, and zero too unless the values keep well away from it.
Plot plotRound(const QString& xTitle, const QString& yTitle, std::vector<PlotSeries> series);
/// Adds the area between the first curve and zero.
void shadeUnderFirstCurve(Plot& plot, const QColor& paper);
/// A row for each name among the series.
Legend legendOf(const Plot& plot);

} // namespace bouncelab
