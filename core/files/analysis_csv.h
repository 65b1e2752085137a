#pragma once

#include "core/analysis/sweep.h"
#include "core/files/csv.h"
#include "core/fitting/analysis.h"

namespace bouncelab {

enum class FitTable : std::uint8_t { Results, Bounces, Points };

/// The analysis must have no problem, and for `Points` a simulation.
void writeCsv(const Analysis& analysis, FitTable table, const TextSink& sink,
              CsvDialect dialect = CsvDialect::CommaAndPoint);

/// One row for each run.
void writeCsv(const SweepResult& result, const TextSink& sink,
              CsvDialect dialect = CsvDialect::CommaAndPoint);

} // namespace bouncelab
