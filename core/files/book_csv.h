#pragma once

#include "core/files/csv.h"
#include "core/graphs/result_tables.h"

namespace bouncelab {

/// The tables for scripts, whose headings are the same in every language.
enum class FitTable : std::uint8_t { Results, Bounces, Points, Groups, Trend, Motion, OfGraph };
inline constexpr auto fitTableKeys = std::to_array<std::string_view>(
    {"results", "bounces", "points", "groups", "trend", "motion", "curve"});

/// The data set must have results; for `Points` a simulation, and for `Trend` a line. For `Motion`
/// it needs only a track. `OfGraph` is written from its graph.
void writeCsv(const BookResults& results, const SetResult& set, FitTable table,
              const TextSink& sink, CsvDialect dialect = CsvDialect::CommaAndPoint);

void writeCsv(const GraphResult& graph, const TextSink& sink, CsvDialect dialect);
void writeCsv(const ResultTable& table, const TextSink& sink, CsvDialect dialect);

} // namespace bouncelab
