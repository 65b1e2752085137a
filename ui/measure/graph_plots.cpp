#include "ui/measure/graph_plots.h"

#include "core/graphs/graphs.h"
#include "ui/measure/trial_plots.h"
#include "ui/words/graph_sentences.h"

#include <mutex>

namespace bouncelab {
namespace {

class GraphPlotter final : public Plotter {
public:
    GraphPlotter(std::shared_ptr<const BookResults> results, Graph graph, bool ofResiduals)
        : results_(std::move(results)), result_{std::move(graph)}, ofResiduals_(ofResiduals) {}

    [[nodiscard]] Plot plotOver(const PlotSource& source, Range /*span*/) const override {
        const GraphPlots plots(result(), source.inks);
        return ofResiduals_ ? plots.residuals() : plots.plot();
    }
    [[nodiscard]] Legend legendAt(const PlotSource& /*source*/, double /*time*/,
                                  const Plot& plot) const override {
        return GraphPlots::legendFor(plot);
    }
    [[nodiscard]] bool isAgainstTime() const override { return false; }
    [[nodiscard]] std::optional<QString> caption(const Scene& /*scene*/,
                                                 const QString& /*conditions*/) const override {
        constexpr qsizetype mostLines = 8;
        const GraphSentences sentences(result());
        return ((ofResiduals_ ? QStringList{GraphSentences::onResiduals()}
                              : sentences.forPaper().mid(0, mostLines)) +
                GraphSentences::warningsOn(*results_))
            .join(u'\n');
    }

private:
    /// Of all the figures on offer, only the chosen one is worked out.
    [[nodiscard]] const GraphResult& result() const {
        std::call_once(once_, [this] { result_ = resultOf(result_.graph, *results_); });
        return result_;
    }

    std::shared_ptr<const BookResults> results_;
    mutable GraphResult result_;
    mutable std::once_flag once_;
    bool ofResiduals_;
};

/// The usual axis would reach down to zero, which is 1 on this one.
void fitLogarithmic(PlotAxis& axis, std::span<const PlotSeries> series,
                    double (QPointF::*of)() const) {
    Range range{Box::infinity, -Box::infinity};
    for (const PlotSeries& each : series) {
        for (const QPointF point : each.points) {
            range = {std::min(range.low, (point.*of)()), std::max(range.high, (point.*of)())};
        }
        for (const QLineF& bar : each.bars) {
            range = {std::min(range.low, (bar.p1().*of)()), std::max(range.high, (bar.p2().*of)())};
        }
    }
    range = range.low <= range.high ? range : Range{0, 1};
    const double room = std::max(0.05 * (range.high - range.low), 1e-3);
    axis = {.title = axis.title,
            .low = range.low - room,
            .high = range.high + room,
            .logarithmic = true};
}

} // namespace

std::optional<QPointF> GraphPlots::placeOf(Vec2 point) const {
    const QPointF place(isLogX() ? std::log10(point.x) : point.x,
                        graph_.graph.logY ? std::log10(point.y) : point.y);
    return std::isfinite(place.x() + place.y()) ? std::optional(place) : std::nullopt;
}

double GraphPlots::xAt(double place) const {
    return isLogX() ? std::pow(10, place) : place;
}

Legend GraphPlots::legendFor(const Plot& plot) {
    constexpr std::size_t mostRows = 35;
    Legend legend = legendOf(plot);
    legend.resize(legend.size() > 1 ? std::min(legend.size(), mostRows) : 0);
    return legend;
}

template <class Points>
PlotSeries GraphPlots::scatterOf(const Points& points, const Look& look,
                                 const QString& name) const {
    PlotSeries series{look, {}, {}, name};
    series.points.reserve(std::ssize(points));
    for (const BarredPoint& point : points) {
        const std::optional<QPointF> place = placeOf(point.place);
        if (!place) {
            continue;
        }
        series.points << *place;
        for (const Vec2 bar : {Vec2{point.bars.x, 0}, Vec2{0, point.bars.y}}) {
            if (const auto end = bar.x + bar.y > 0 ? placeOf(point.place + bar) : std::nullopt) {
                series.bars << QLineF(placeOf(point.place - bar).value_or(*place), *end);
            }
        }
    }
    return series;
}

PlotSeries GraphPlots::lineOver(Range span, const std::function<double(double)>& y,
                                const Look& look, const QString& name) const {
    constexpr int chords = 200;
    PlotSeries line{look, {}, {}, name};
    for (int i = 0; i <= chords; ++i) {
        const double x = xAt(std::lerp(span.low, span.high, 1.0 * i / chords));
        if (const auto place = placeOf({x, y(x)})) {
            line.points << *place;
        }
    }
    return line;
}

void GraphPlots::addPoints(std::vector<PlotSeries>& all, std::size_t place) const {
    const GraphSeries& series = graph_.series[place];
    const bool alone = series.name.isEmpty();
    const QString single = graph_.graph.of == GraphTable::Trials ? tr("Trials") : tr("Measured");
    Look look = dotsOf(place);
    if (constexpr std::size_t mostJoined = 600;
        graph_.graph.of == GraphTable::Frames && !alone && series.points.size() <= mostJoined) {
        // Among the points of several quantities, a line helps the eye. None crosses an impact.
        for (auto first = series.points.begin(); first != series.points.end();) {
            const auto end = std::find_if(first, series.points.end(), [&](const GraphPoint& it) {
                return it.origin.flight != first->origin.flight;
            });
            all.push_back({{Look::Kind::Overlay, blend(look.colour, inks_.paper, 0.5F)},
                           scatterOf(std::span(std::exchange(first, end), end), look, {}).points});
        }
    }
    if (series.means.empty()) {
        all.push_back(scatterOf(series.points, look, alone ? single : series.name));
    } else {
        look.colour = blend(look.colour, inks_.paper, 0.55F);
        all.push_back(scatterOf(series.points, look, alone ? single : QString()));
        all.push_back(scatterOf(series.means, {Look::Kind::Means, colourAt(place), place},
                                alone ? tr("Means") : series.name));
    }
    all.push_back(
        scatterOf(series.leftOut, {Look::Kind::Rings, colourAt(place), place}, tr("Left out")));
    if (series.readOff) {
        // It makes the axes reach that far.
        all.push_back(
            scatterOf(std::array{BarredPoint{{graph_.graph.readAt.value(), series.readOff->value}}},
                      {Look::Kind::Dots, inks_.paper}, {}));
    }
}

void GraphPlots::addCurves(Plot& plot, std::size_t place) const {
    const GraphSeries& series = graph_.series[place];
    const bool alone = graph_.series.size() == 1;
    const QColor colour = alone ? inks_.ink : blend(colourAt(place), inks_.ink, 0.3F);
    PlotSeries twin{
        {Look::Kind::Overlay, alone ? colourAt(1) : colour}, {}, {}, tr("Simulated ball")};
    for (const Vec2 point : series.twin) {
        twin.points << placeOf(point).value_or(QPointF(plot.x.low - 1, plot.y.low - 1));
    }
    plot.series.push_back(twin);
    if (!series.curve) {
        return;
    }
    const Graph& graph = graph_.graph;
    const auto along = [&](double x) { return isLogX() ? x > 0 ? std::log10(x) : plot.x.low : x; };
    const double readAt = series.readOff ? *graph.readAt : series.span->low;
    const Range own{along(std::min(series.span->low, readAt)),
                    along(std::max(series.span->high, readAt))};
    // A line goes on to the axes, where its intercept can be seen.
    const bool wide = series.curve->kind() <= CurveKind::Proportional && !graph.from && !graph.to;
    const Range span = wide ? Range{plot.x.low, plot.x.high} : own;
    plot.series.push_back(lineOver(
        span, [&](double x) { return series.curve->at(x).value; }, {Look::Kind::Overlay, colour},
        alone ? GraphSentences::nameOf(graph.curve) : QString()));
    for (const ExtremeLines::Line& line :
         series.extremes ? std::vector{series.extremes->least, series.extremes->greatest}
                         : std::vector<ExtremeLines::Line>()) {
        PlotSeries extreme = lineOver(
            span, [&](double x) { return line.intercept + line.slope * x; },
            {Look::Kind::Ghost, alone ? colourAt(4) : colour}, tr("Steepest, flattest"));
        extreme.points.removeIf(
            [&](QPointF it) { return !Range{plot.y.low, plot.y.high}.contains(it.y()); });
        plot.series.push_back(extreme);
    }
    if (const auto read =
            series.readOff ? placeOf({readAt, series.readOff->value}) : std::nullopt) {
        plot.series.push_back({{Look::Kind::Ghost, colour},
                               {{read->x(), plot.y.low}, *read, {plot.x.low, read->y()}}});
    }
}

Plot GraphPlots::round(std::vector<PlotSeries> series, const QString& yTitle) const {
    const Graph& graph = graph_.graph;
    if (graph.curve == CurveKind::Proportional && !graph.logX && !graph.logY) {
        series.push_back({{Look::Kind::Dots, inks_.paper}, {QPointF()}});
    }
    Plot plot = plotRound(graph_.x.heading, yTitle, std::move(series));
    plot.x.counts = graph_.x.counts;
    plot.stacked = true;
    if (const QStringList& names = graph_.x.categories; !names.isEmpty()) {
        plot.x = {plot.x.title, 0.5, static_cast<double>(names.size()) + 0.5, true, names};
    } else if (isLogX()) {
        fitLogarithmic(plot.x, plot.series, &QPointF::x);
    }
    return plot;
}

Plot GraphPlots::plot() const {
    std::vector<PlotSeries> points;
    for (std::size_t place = 0; place < graph_.series.size(); ++place) {
        addPoints(points, place);
    }
    Plot plot = round(std::move(points), graph_.y.heading);
    const Graph& graph = graph_.graph;
    if (graph.logY) {
        fitLogarithmic(plot.y, plot.series, &QPointF::y);
    }
    for (std::size_t place = 0; place < graph_.series.size(); ++place) {
        addCurves(plot, place);
    }
    if (graph.from || graph.to) {
        const auto endAt = [&](std::optional<double> x, double otherwise) {
            const auto place = x ? placeOf({*x, 1}) : std::nullopt;
            return std::clamp(place ? place->x() : otherwise, plot.x.low, plot.x.high);
        };
        plot.patches.push_back({{QPointF(endAt(graph.from, plot.x.low), plot.y.low),
                                 QPointF(endAt(graph.to, plot.x.high), plot.y.high)},
                                {Look::Kind::Band, blend(inks_.paper, rotationalColour, 0.22F)}});
    }
    return plot;
}

bool GraphPlots::hasResiduals() const {
    return std::ranges::any_of(graph_.series, [](auto& it) { return it.curve.has_value(); });
}

Plot GraphPlots::residuals() const {
    std::vector<PlotSeries> all;
    for (std::size_t place = 0; const GraphSeries& series : graph_.series) {
        PlotSeries& misses = all.emplace_back(PlotSeries{
            dotsOf(place++), {}, {}, series.name.isEmpty() ? tr("Residual") : series.name});
        for (const GraphPoint& point :
             series.curve ? std::span(series.points) : std::span<const GraphPoint>()) {
            const double miss = point.place.y - series.curve->at(point.place.x).value;
            if (const auto x = placeOf({point.place.x, 1});
                x && series.span->contains(point.place.x) && std::isfinite(miss)) {
                misses.points << QPointF(x->x(), miss);
            }
        }
    }
    Plot plot = round(std::move(all),
                      withUnit(tr("Residual"), graph_.y.unit.value_or(UnitPowers()).text()));
    if (!graph_.graph.from && !graph_.graph.to) {
        plot.x = this->plot().x;
    }
    plot.y.high = std::max(plot.y.high, -plot.y.low);
    plot.y.low = -plot.y.high;
    plot.series.push_back({{Look::Kind::Overlay, inks_.ink}, {{plot.x.low, 0}, {plot.x.high, 0}}});
    return plot;
}

QString GraphPlots::titleOfResiduals(const QString& title) {
    return tr("Residuals of “%1”").arg(title);
}

std::vector<NamedPlotter> GraphPlots::plottersFor(const std::shared_ptr<const BookResults>& results,
                                                  const Graph& graph) {
    const std::vector<Exhibit>& exhibits = results->book->report.exhibits;
    const auto own = std::ranges::find(exhibits, graph.key, &Exhibit::key);
    const QString title = own != exhibits.end() && !own->caption.empty()
                              ? QString::fromStdString(own->caption).simplified()
                              : Graphs::titleOf(axesOf(graph, *results));
    std::vector<NamedPlotter> plotters{
        {graph.key, title, std::make_shared<GraphPlotter>(results, graph, false)}};
    if (graph.curve) {
        plotters.push_back({graph.key + "-residuals", titleOfResiduals(title),
                            std::make_shared<GraphPlotter>(results, graph, true)});
    }
    return plotters;
}

} // namespace bouncelab
