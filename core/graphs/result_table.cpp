#include "core/graphs/result_table.h"

namespace bouncelab {

ResultTable::Value ResultTable::numberIf(bool known, double value) {
    return known && std::isfinite(value) ? Value(value) : Value();
}

ResultTable::Reader ResultTable::reader() const {
    return open ? open() : [this](std::size_t row) { return rows[row]; };
}

void ResultTable::readRows(const RowSink& sink) const {
    std::vector<std::string> headings(columns.size());
    std::ranges::transform(columns, headings.begin(),
                           [](const Column& it) { return it.heading.toStdString(); });
    std::vector<Cell> cells(headings.begin(), headings.end());
    const Reader read = reader();
    Row row;
    for (std::size_t next = 0; !cells.empty() && sink(cells) && next < size(); ++next) {
        row = read(next);
        std::ranges::transform(row, cells.begin(), [](const Value& value) {
            return std::visit([](const auto& it) { return Cell(it); }, value);
        });
    }
}

void ResultTable::roundToUncertainty(const Places& uncertainties, const Places& values, int least) {
    double smallest = 1;
    for (const Row& row : rows) {
        for (const std::size_t column : uncertainties) {
            const double* value = std::get_if<double>(&row[column]);
            smallest = value != nullptr && *value > 0 ? std::min(smallest, *value) : smallest;
        }
    }
    const int decimals =
        std::clamp(1 - static_cast<int>(std::floor(std::log10(smallest))), least, least + 2);
    for (const Places* places : {&uncertainties, &values}) {
        for (const std::size_t column : *places) {
            columns[column].decimals = decimals;
        }
    }
}

ResultTable ResultTable::withoutEmptyColumns() && {
    for (std::size_t column = columns.size(); column-- > 0;) {
        if (std::ranges::all_of(rows, [&](const Row& row) { return row[column].index() == 0; })) {
            const auto place = static_cast<std::ptrdiff_t>(column);
            columns.erase(columns.begin() + place);
            std::ranges::for_each(rows, [place](Row& row) { row.erase(row.begin() + place); });
        }
    }
    return std::move(*this);
}

} // namespace bouncelab
