#include "core/graphs/variable_columns.h"

#include "core/words/errors.h"

namespace bouncelab {

std::optional<int> decimalsForData(std::span<const Datum> data, int digits) {
    std::vector<double> uncertainties;
    std::vector<double> sizes;
    for (const Datum& datum : data) {
        if (std::isfinite(datum.estimate.value + datum.total()) && datum.total() > 0) {
            uncertainties.push_back(datum.total());
            sizes.push_back(std::max(std::abs(datum.estimate.value), datum.total()));
        }
    }
    if (uncertainties.empty()) {
        return std::nullopt;
    }
    const double usual = medianOf(sizes);
    const auto placeOf = [](double it) { return -static_cast<int>(std::floor(std::log10(it))); };
    return std::clamp(std::clamp(placeOf(medianOf(uncertainties)) + digits - 1, placeOf(usual) + 2,
                                 placeOf(usual) + 2 + digits),
                      0, 12);
}

VariableColumns::VariableColumns(VariableTable table, const QStringList& names)
    : table_(std::move(table)) {
    for (const QString& name : names) {
        const auto found = std::ranges::find_if(table_.variables, [&name](const Variable& it) {
            return it.names.value(0) == name.section(u'±', 0, 0) && it.kind < Variable::Kind::Own;
        });
        if (found != table_.variables.end()) {
            add(*found, name.endsWith(u'±'));
        }
    }
    for (Variable& variable : table_.variables) {
        try {
            if (variable.kind == Variable::Kind::Own) {
                add(variable, true);
            }
        } catch (const InputError&) {
            // What it named is gone. It stays as an empty column, to be mended.
            variable.read = [](std::size_t /*row*/) { return Datum(); };
            variable.unit = variable.unit.value_or(QString());
            add(variable, true);
        }
    }
}

void VariableColumns::add(const Variable& variable, bool withUncertainty) {
    formulas_.emplace_back(variable, table_);
    withUncertainty_.push_back(withUncertainty);
}

std::vector<ResultTable::Column> VariableColumns::columns() const {
    constexpr std::size_t enough = 200;
    std::vector<ResultTable::Column> columns;
    for (std::size_t i = 0; i < formulas_.size(); ++i) {
        const Formula& formula = formulas_[i];
        std::vector<Datum> sample;
        for (std::size_t row = 0; row < table_.size; row += 1 + table_.size / enough) {
            sample.push_back(formula.at(row));
        }
        const bool isClock = formula.alone()->names.contains(u"t");
        const std::optional<int> decimals =
            !isClock             ? decimalsForData(sample, withUncertainty_[i] ? 2 : 1)
            : table_.size > 1000 ? 5
            : table_.size > 100  ? 4
                                 : 3;
        columns.push_back(
            {formula.alone()->names.contains(u"restitution") ? "e" : formula.heading(), decimals});
        columns.insert(columns.end(), withUncertainty_[i] ? 1 : 0, {"±", decimals});
    }
    return columns;
}

ResultTable::Row VariableColumns::rowAt(std::size_t row) const {
    ResultTable::Row cells;
    for (std::size_t i = 0; i < formulas_.size(); ++i) {
        const Datum datum =
            withUncertainty_[i] ? formulas_[i].at(row) : Datum{{formulas_[i].valueAt(row)}};
        cells.push_back(ResultTable::numberIf(true, datum.estimate.value));
        if (withUncertainty_[i]) {
            cells.push_back(ResultTable::numberIf(
                std::isfinite(datum.estimate.value) && datum.total() > 0, datum.total()));
        }
    }
    return cells;
}

} // namespace bouncelab
