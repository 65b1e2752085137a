#include "core/files/analysis_csv.h"

#include <algorithm>

namespace bouncelab {
namespace {

std::vector<std::string> sweepHeadings(const SweepResult& result) {
    std::vector<std::string> headings;
    headings.reserve(result.knobs.size());
    for (const SweepAxis& axis : result.plan.axes) {
        headings.push_back(axis.path);
    }
    headings.emplace_back("regime");
    for (const bool smooth : {false, true}) {
        for (const Outcome* outcome : result.outcomes) {
            std::string name = (smooth ? "smooth " : "") + std::string(outcome->key);
            std::ranges::replace(name, '-', ' ');
            if (!smooth || outcome->smooth) {
                headings.push_back(headingOf(name, outcome->unit));
            }
        }
    }
    headings.emplace_back("status");
    return headings;
}

} // namespace

void writeCsv(const SweepResult& result, const TextSink& sink, CsvDialect dialect) {
    CsvWriter csv(sink, dialect);
    addRows(csv, result);
    csv.finish();
}

void addRows(CsvWriter& csv, const SweepResult& result) {
    constexpr auto statusKeys =
        std::to_array<std::string_view>({"done", "impossible", "limit", "crushed"});
    const std::vector<std::string> headings = sweepHeadings(result);
    bool wanted =
        result.first > 0 || csv.add(std::vector<Cell>(headings.begin(), headings.end()), 0);
    const std::size_t width = result.outcomes.size();
    for (std::size_t run = 0; wanted && run < result.runs.size(); ++run) {
        const std::vector<double> varied = result.plan.valuesAt(result.first + run);
        const auto& [status, regime] = result.runs[run];
        std::vector<Cell> cells(varied.begin(), varied.end());
        cells.push_back(regime ? Cell(keyOf(*regime)) : Cell());
        for (std::size_t i = 0; i < width; ++i) {
            cells.push_back(numberCell(result.values[run * width + i]));
        }
        for (std::size_t i = 0; i < width; ++i) {
            if (result.outcomes[i]->smooth) {
                cells.push_back(numberCell(result.smoothValues[run * width + i]));
            }
        }
        cells.emplace_back(statusKeys.at(static_cast<std::size_t>(status)));
        wanted = csv.add(cells, static_cast<double>(run) / static_cast<double>(result.runs.size()));
    }
}

} // namespace bouncelab
