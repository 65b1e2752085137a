#include "core/graphs/series_statistics.h"

#include <numeric>

namespace bouncelab {
namespace {

/// A value and the same one in another unit differ in their last digits.
bool isSameX(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::abs(a);
}

/// `rows` share their x.
GraphMean meanAt(std::span<const GraphRow> rows, ErrorBars bars) {
    const auto count = static_cast<double>(rows.size());
    std::vector<Estimate> values;
    double systematic = 0;
    double ofX = 0;
    for (const GraphRow& row : rows) {
        values.push_back(row.y.estimate);
        systematic += row.y.systematic / count;
        ofX += row.x.total() / count;
    }
    const Pooled pooled = pool(values);
    const auto lengthOfBar = [&] {
        const auto [low, high] = std::ranges::minmax(values, {}, &Estimate::value);
        switch (bars) {
        case ErrorBars::Uncertainty:
            return std::hypot(pooled.estimate.uncertainty, systematic);
        case ErrorBars::Interval:
            return pooled.estimate.widenedBy(systematic).halfInterval();
        case ErrorBars::Deviation:
            return pooled.deviation;
        case ErrorBars::StandardError:
            return pooled.error;
        default:
            return (high.value - low.value) / 2;
        }
    };
    return {{{rows[0].x.estimate.value, pooled.mean},
             bars == ErrorBars::None ? Vec2() : Vec2{ofX, lengthOfBar()}},
            rows.size(),
            pooled.deviation};
}

/// `rows` are in the order of their x.
std::vector<GraphMean> meansOf(std::span<const GraphRow> rows, ErrorBars bars) {
    std::vector<GraphMean> means;
    while (!rows.empty()) {
        const auto end = std::ranges::find_if(rows, [&](const GraphRow& it) {
            return !isSameX(rows[0].x.estimate.value, it.x.estimate.value);
        });
        means.push_back(meanAt({rows.begin(), end}, bars));
        rows = {end, rows.end()};
    }
    return means;
}

/// By trapezia, in which each point has half the way to its two neighbours.
Estimate areaUnder(std::span<const GraphMean> means) {
    Estimate area;
    for (std::size_t i = 0; i < means.size(); ++i) {
        const double width =
            (means[std::min(i + 1, means.size() - 1)].place.x - means[i > 0 ? i - 1 : 0].place.x) /
            2;
        area.value += width * means[i].place.y;
        area.uncertainty = std::hypot(area.uncertainty, width * means[i].bars.y);
    }
    return area;
}

/// An instrument may be off in the same way each time, which shifts all the points along its axis.
void allowForInstruments(FittedCurve& curve, const std::vector<CurvePoint>& points,
                         std::span<const GraphRow> rows) {
    for (const auto axis : {&GraphRow::x, &GraphRow::y}) {
        if (std::ranges::none_of(
                rows, [axis](const GraphRow& it) { return (it.*axis).systematic > 0; })) {
            continue;
        }
        std::vector<CurvePoint> shifted = points;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            (axis == &GraphRow::x ? shifted[i].x : shifted[i].y.value) +=
                (rows[i].*axis).systematic;
        }
        if (const std::optional<FittedCurve> other = FittedCurve::through(shifted, curve.kind())) {
            curve.allowFor(*other);
        }
    }
}

void fitStretch(GraphSeries& series, std::span<const GraphRow> rows, const Graph& graph) {
    series.span = {rows.front().x.estimate.value, rows.back().x.estimate.value};
    if (graph.from || graph.to) {
        std::vector<Estimate> values(rows.size());
        std::ranges::transform(rows, values.begin(), [](auto& it) { return it.y.estimate; });
        series.mean = pool(values).estimate;
        if (graph.of == GraphTable::Frames) {
            // Frames are no repeats of one measurement, so how far they differ is no scatter.
            const double variance = std::transform_reduce(
                values.begin(), values.end(), 0.0, std::plus(),
                [](const Estimate& it) { return it.uncertainty * it.uncertainty; });
            series.mean = {series.mean->value,
                           std::sqrt(variance) / static_cast<double>(values.size())};
        }
        series.area = areaUnder(meansOf(rows, ErrorBars::Uncertainty));
    }
    if (!graph.curve) {
        return;
    }
    std::vector<CurvePoint> points(rows.size());
    std::ranges::transform(rows, points.begin(), [](const GraphRow& it) {
        return CurvePoint{it.x.estimate.value, it.y.estimate, std::min(it.x.weight, it.y.weight)};
    });
    series.curve = FittedCurve::through(points, *graph.curve);
    if (series.curve) {
        allowForInstruments(*series.curve, points, rows);
    }
    if (const auto read =
            series.curve && graph.readAt ? series.curve->at(*graph.readAt) : Datum().estimate;
        std::isfinite(read.value + read.uncertainty)) {
        series.readOff = read;
    }
    constexpr std::size_t mostBars = 2000;
    if (series.curve && graph.extremeLines && graph.curve <= CurveKind::Proportional &&
        rows.size() <= mostBars) {
        const std::vector<GraphMean> means = meansOf(rows, graph.bars);
        series.extremes = extremeLinesOf(std::vector<BarredPoint>(means.begin(), means.end()),
                                         graph.curve == CurveKind::Proportional);
    }
}

} // namespace

void summarise(GraphSeries& series, std::vector<GraphRow> rows, const Graph& graph) {
    const auto xOf = [](const GraphRow& it) { return it.x.estimate.value; };
    if (!std::ranges::is_sorted(rows, {}, xOf)) {
        std::ranges::sort(rows, {}, [&](const GraphRow& it) {
            return std::tuple(xOf(it), it.origin.trial, it.origin.sheetRow);
        });
    }
    if (graph.of != GraphTable::Frames &&
        std::ranges::adjacent_find(rows, isSameX, xOf) != rows.end()) {
        series.means = meansOf(rows, graph.bars);
    }
    const bool barred = series.means.empty() && graph.bars != ErrorBars::None;
    series.points.reserve(rows.size());
    for (const GraphRow& row : rows) {
        series.points.push_back({{{xOf(row), row.y.estimate.value},
                                  barred ? meanAt({&row, 1}, graph.bars).bars : Vec2()},
                                 row.origin});
    }
    const std::span<const GraphRow> within{
        std::ranges::lower_bound(rows, graph.from.value_or(-INFINITY), {}, xOf),
        std::ranges::upper_bound(
            rows, std::max(graph.from.value_or(-INFINITY), graph.to.value_or(INFINITY)), {}, xOf)};
    if (!within.empty()) {
        fitStretch(series, within, graph);
    }
}

} // namespace bouncelab
