#pragma once

#include "core/graphs/formula.h"
#include "core/graphs/result_table.h"

#include <deque>

namespace bouncelab {

/// Some of a table's variables as columns to read, and after them the student's own with their ±.
/// It is for one thread.
class VariableColumns {
public:
    /// A name that the table does not have is passed over. One that ends in ± gets that column too.
    VariableColumns(VariableTable table, const QStringList& names);
    VariableColumns(const VariableColumns&) = delete;
    VariableColumns(VariableColumns&&) = delete;
    VariableColumns& operator=(const VariableColumns&) = delete;
    VariableColumns& operator=(VariableColumns&&) = delete;
    ~VariableColumns() = default;

    [[nodiscard]] const VariableTable& table() const { return table_; }
    [[nodiscard]] std::vector<ResultTable::Column> columns() const;
    [[nodiscard]] ResultTable::Row rowAt(std::size_t row) const;

private:
    void add(const Variable& variable, bool withUncertainty);

    VariableTable table_;
    std::deque<Formula> formulas_;
    std::vector<bool> withUncertainty_;
};

/// As many as their typical uncertainty earns, with that many digits of its own. None if they have
/// no uncertainty.
std::optional<int> decimalsForData(std::span<const Datum> data, int digits);

} // namespace bouncelab
