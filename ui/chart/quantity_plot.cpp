#include "ui/chart/quantity_plot.h"

#include "core/recording/timeline.h"
#include "core/words/messages.h"
#include "ui/chart/sampling.h"
#include "ui/common/words.h"
#include "ui/words/quantity_names.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// More lines than there are colours could not be told apart; select a ball to see its own.
constexpr std::size_t mostPlotted = 7;
/// Later bounces are mostly too small to see, and would squeeze the first ones together.
constexpr std::size_t mostPlottedBounces = 40;

std::vector<BodyId> plottedBodies(const PlotSource& source) {
    if (source.body) {
        return {*source.body};
    }
    std::vector<BodyId> bodies;
    std::ranges::copy(source.run.scene().bodyIds() | std::views::take(mostPlotted),
                      std::back_inserter(bodies));
    return bodies;
}

/// The measured points, where the graph's two quantities are among what was measured.
PlotSeries measuredSeries(const PlotSource& source, std::string_view x, std::string_view y,
                          Range span) {
    PlotSeries series{
        {Look::Kind::Rings, source.inks.ink, 0}, {}, {}, QuantityPlotter::tr("Measured")};
    if (source.analysis == nullptr || !source.analysis->simulation) {
        return series;
    }
    const auto read = [](const PlacedPoint& point, std::string_view key) {
        return key == "t"        ? point.sceneTime
               : key == "x"      ? point.x
               : key == "height" ? point.height
                                 : std::nan("");
    };
    for (const PlacedPoint& point : source.analysis->simulation->points) {
        if (span.contains(point.sceneTime) && !std::isnan(read(point, x) + read(point, y))) {
            series.points << QPointF(read(point, x), read(point, y));
        }
    }
    return series;
}

} // namespace

Look QuantityPlotter::lookOf(BodyId body, const PlotSource& source) const {
    if (isPerBounce()) {
        return {Look::Kind::Points, colourOf(source.run.scene(), body),
                lookPlaceOf(source.run.scene(), body)};
    }
    return {Look::Kind::Line, colourOf(source.run.scene(), body),
            plottedBodies(source).size() > 1 ? std::optional(lookPlaceOf(source.run.scene(), body))
                                             : std::nullopt};
}

std::optional<QPointF> QuantityPlotter::pointOf(const Reading& reading) const {
    const auto x = x_.read(reading);
    const auto y = y_.read(reading);
    return x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
}

std::optional<QPointF> QuantityPlotter::pointAt(const Recording& run, BodyId body,
                                                double time) const {
    if (!isPerBounce()) {
        return pointOf({run.scene(), body, time, run.state(body, time), nullptr, &run});
    }
    const ImpactList impacts(run, body);
    if (impacts.countAt(time) == 0) {
        return std::nullopt;
    }
    const Impact latest = impacts.seen(impacts.countAt(time) - 1);
    return pointOf({run.scene(), body, latest.time, latest.after, &latest, &run});
}

QList<QPointF> QuantityPlotter::pointsOf(const Recording& run, BodyId body, Range span) const {
    QList<QPointF> points;
    const auto add = [&](const Reading& reading) {
        if (const auto point = pointOf(reading)) {
            points << *point;
        }
    };
    if (!isPerBounce()) {
        for (const auto [time, side] : instantsIn(run, body, span)) {
            add({run.scene(), body, time, run.state(body, time, side), nullptr, &run});
        }
        return points;
    }
    const ImpactList impacts(run, body);
    const std::size_t first = isAgainstTime() ? impacts.countAt(span.low, Side::Before) : 0;
    const std::size_t end = isAgainstTime() ? impacts.countAt(span.high) : impacts.size();
    for (std::size_t i = first; i < std::min(end, first + mostPlottedBounces); ++i) {
        const Impact impact = impacts.seen(i);
        add({run.scene(), body, impact.time, impact.after, &impact, &run});
    }
    return points;
}

Plot QuantityPlotter::plotOver(const PlotSource& source, Range span) const {
    std::vector<PlotSeries> series;
    for (const BodyId body : plottedBodies(source)) {
        const QString name = toQString(source.run.scene()[body].name).simplified();
        if (const auto twin = source.pinnedTwinOf(body)) {
            const Look ghost{Look::Kind::Ghost,
                             source.inks.text(colourOf(source.run.scene(), body)),
                             isPerBounce() ? lookOf(body, source).marker : std::nullopt};
            series.push_back(
                {ghost, pointsOf(*source.pinned, *twin, span), {}, tr("%1, before").arg(name)});
        }
        series.push_back({lookOf(body, source), pointsOf(source.run, body, span), {}, name});
    }
    if (const PlotSeries measured = measuredSeries(source, x_.key, y_.key, span);
        !measured.points.isEmpty()) {
        series.push_back(measured);
    }
    Plot plot = plotRound(QuantityNames::titleOf(x_), QuantityNames::titleOf(y_), series);
    if (isAgainstTime()) {
        plot.x = {plot.x.title, span.low, span.high};
    }
    plot.x.counts = x_.key == "number";
    plot.y.counts = y_.key == "number";
    return plot;
}

Legend QuantityPlotter::legendAt(const PlotSource& source, double time, const Plot& plot) const {
    const int decimals = std::min(plot.y.decimals(), 6);
    Legend rows;
    for (const BodyId body : plottedBodies(source)) {
        const auto now = pointAt(source.run, body, time);
        rows.push_back({lookOf(body, source), toQString(source.run.scene()[body].name).simplified(),
                        now ? fixedText(now->y(), decimals) : QStringLiteral("–"),
                        isAgainstTime() ? std::nullopt : now});
    }
    if (!plot.series.empty() && plot.series.back().look.isScatter()) {
        rows.push_back({plot.series.back().look, plot.series.back().name});
    }
    if (source.pinned != nullptr) {
        rows.push_back({Look{Look::Kind::Ghost, source.inks.ink}, tr("Before")});
    }
    if (!source.body && source.run.scene().bodies.size() > mostPlotted) {
        rows.push_back(
            {std::nullopt,
             tr("%1 of %2 balls").arg(mostPlotted).arg(source.run.scene().bodies.size())});
    }
    return rows;
}

} // namespace bouncelab
