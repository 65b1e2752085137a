#include "ui/chart/plot.h"

#include "ui/common/colours.h"

#include "core/math/box.h"
#include "core/scene/parameters.h"

#include <algorithm>

namespace bouncelab {
namespace {

PlotAxis axisRound(const QString& title, const std::vector<PlotSeries>& series, bool vertical) {
    Range range{Box::infinity, -Box::infinity};
    const auto hold = [&](QPointF point) {
        const double value = vertical ? point.y() : point.x();
        range = {std::min(range.low, value), std::max(range.high, value)};
    };
    for (const PlotSeries& each : series) {
        std::ranges::for_each(each.points, hold);
        for (const QLineF& bar : each.bars) {
            hold(bar.p1());
            hold(bar.p2());
        }
    }
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    constexpr double rounding = 1e-9;
    if (range.low > range.high || size < rounding || !std::isfinite(size)) {
        return {title, -1, 1};
    }
    if (range.high - range.low > size / 2 || range.high - range.low < rounding * size) {
        range = {std::min(0.0, range.low), std::max(0.0, range.high)};
    }
    const double room = 0.05 * (range.high - range.low);
    return {title, std::abs(range.low) < rounding * size ? 0 : range.low - room, range.high + room};
}

} // namespace

Plot plotRound(const QString& xTitle, const QString& yTitle, std::vector<PlotSeries> series) {
    return {axisRound(xTitle, series, false), axisRound(yTitle, series, true), std::move(series)};
}

void shadeUnderFirstCurve(Plot& plot, const QColor& paper) {
    const auto curve = std::ranges::find(plot.series, Look::Kind::Line,
                                         [](const PlotSeries& it) { return it.look.kind; });
    if (curve == plot.series.end()) {
        return;
    }
    PlotSeries area{
        {Look::Kind::Band, blend(paper, rotationalColour, 0.7F)}, curve->points, curve->points};
    for (QPointF& point : area.base) {
        point.setY(std::max(0.0, plot.y.low));
    }
    plot.series.insert(plot.series.begin(), area);
}

Legend legendOf(const Plot& plot) {
    Legend rows;
    for (const PlotSeries& series : plot.series) {
        if (!series.name.isEmpty() && !series.points.isEmpty() &&
            std::ranges::count(rows, series.name, &LegendRow::name) == 0) {
            rows.push_back({series.look, series.name});
        }
    }
    return rows;
}

} // namespace bouncelab
