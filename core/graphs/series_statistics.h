#pragma once

#include "core/graphs/graph_result.h"

namespace bouncelab {

/// One row of a table, as a graph sees it.
struct GraphRow {
    Datum x;
    Datum y;
    VariableRow origin;
};

/// Gives a series its points, their means and bars, and all that the graph fits to them.
void summarise(GraphSeries& series, std::vector<GraphRow> rows, const Graph& graph);

} // namespace bouncelab
