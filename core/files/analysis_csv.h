#pragma once

#include "core/analysis/sweep.h"
#include "core/files/csv.h"

namespace bouncelab {

/// One row for each run.
void writeCsv(const SweepResult& result, const TextSink& sink,
              CsvDialect dialect = CsvDialect::CommaAndPoint);
/// The same for a part of a sweep. The first has the headings.
void addRows(CsvWriter& csv, const SweepResult& result);

} // namespace bouncelab
