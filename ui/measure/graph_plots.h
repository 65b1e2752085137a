#pragma once

#include "core/graphs/graph_result.h"
#include "ui/chart/plotter.h"

namespace bouncelab {

/// How a graph looks, in the window and on paper.
class GraphPlots {
    Q_DECLARE_TR_FUNCTIONS(GraphPlots)

public:
    /// The graph must outlive it.
    explicit GraphPlots(const GraphResult& graph, const Inks& inks = {})
        : graph_(graph), inks_(inks) {}

    [[nodiscard]] Plot plot() const;
    [[nodiscard]] bool hasResiduals() const;
    /// How far each point lies from its curve.
    [[nodiscard]] Plot residuals() const;
    /// None for a point that a logarithmic axis cannot show.
    [[nodiscard]] std::optional<QPointF> placeOf(Vec2 point) const;
    [[nodiscard]] double xAt(double place) const;
    /// Empty if it would have only one row.
    static Legend legendFor(const Plot& plot);

    /// For figures: that of the graph, and that of its residuals if it has a curve.
    static std::vector<NamedPlotter> plottersFor(const std::shared_ptr<const BookResults>& results,
                                                 const Graph& graph);
    static QString titleOfResiduals(const QString& title);

private:
    template <class Points>
    [[nodiscard]] PlotSeries scatterOf(const Points& points, const Look& look,
                                       const QString& name) const;
    [[nodiscard]] PlotSeries lineOver(Range span, const std::function<double(double)>& y,
                                      const Look& look, const QString& name) const;
    void addPoints(std::vector<PlotSeries>& all, std::size_t place) const;
    void addCurves(Plot& plot, std::size_t place) const;
    [[nodiscard]] Plot round(std::vector<PlotSeries> series, const QString& yTitle) const;
    [[nodiscard]] bool isLogX() const { return graph_.graph.logX && graph_.x.categories.isEmpty(); }

    const GraphResult& graph_;
    Inks inks_;
};

} // namespace bouncelab
