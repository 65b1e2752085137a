#pragma once

#include "core/fitting/extreme_lines.h"
#include "core/graphs/formula.h"
#include "core/scene/parameters.h"

namespace bouncelab {

struct GraphAxis {
    /// Such as `Height`, `Height (m)` and `height`.
    QString label{};
    QString heading{};
    QString symbol{};
    std::optional<UnitPowers> unit{};
    QStringList categories{};
    bool counts = false;
};

struct GraphPoint : BarredPoint {
    VariableRow origin{};
};

/// Of the points with one x.
struct GraphMean : BarredPoint {
    std::size_t count = 0;
    double deviation = 0;
};

/// The points that share a look and a curve.
struct GraphSeries {
    /// Empty if it is the only one.
    QString name{};
    std::vector<GraphPoint> points{};
    std::vector<GraphPoint> leftOut{};
    /// By rising x. Empty unless some points share one, and then only these have bars.
    std::vector<GraphMean> means{};
    std::vector<Vec2> twin{};

    /// The x of the points within the graph's stretch. What follows is of those.
    std::optional<Range> span{};
    std::optional<FittedCurve> curve{};
    std::optional<ExtremeLines> extremes{};
    std::optional<Estimate> readOff{};
    /// Only where a stretch was chosen.
    std::optional<Estimate> mean{};
    std::optional<Estimate> area{};
    /// From a line through the velocities of one flight, or a parabola through its heights.
    std::optional<Estimate> gravity{};
    /// The metres themselves come from g, so only the size of a named ball can give another.
    bool restsOnGravity = false;
    /// The textbook's, from a curve through rebounds, or through the flights of one drop.
    std::optional<Estimate> restitution{};
    QString restitutionFormula{};
};

/// All that a graph shows. It refers to the results that it was worked out from.
struct GraphResult {
    Graph graph;
    GraphAxis x{};
    GraphAxis y{};
    std::vector<GraphSeries> series{};
    /// The data sets that have no point in it.
    QStringList missing{};
    /// Why it shows nothing; empty if it shows something.
    QString fault{};
    /// The quantities of its table: how each is written in a formula, and its heading.
    std::vector<std::pair<QString, QString>> offered{};

    /// For a series that was to have one.
    [[nodiscard]] QString whyNoCurve() const;
    /// Of its curves' a, b or c. None if it is not known.
    [[nodiscard]] std::optional<UnitPowers> unitOfParameter(std::size_t parameter) const;
};

/// With `only`, no other data set is drawn.
GraphResult resultOf(const Graph& graph, const BookResults& results,
                     const SetResult* only = nullptr);
/// The same with no points, which is quick.
GraphResult axesOf(const Graph& graph, const BookResults& results);

} // namespace bouncelab
