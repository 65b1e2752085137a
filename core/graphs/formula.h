#pragma once

#include "core/graphs/unit_powers.h"
#include "core/graphs/variables.h"

namespace bouncelab {

/// A formula of a table's columns, such as `sqrt(rebound / drop)`. It is for one thread, and the
/// table must outlive it.
class Formula {
    Q_DECLARE_TR_FUNCTIONS(Formula)

public:
    /// Throws InputError, which points at the fault.
    Formula(const QString& text, const VariableTable& table);
    /// That of one column alone.
    Formula(const Variable& variable, const VariableTable& table);
    Formula(const Formula&) = delete;
    Formula(Formula&&) = delete;
    Formula& operator=(const Formula&) = delete;
    Formula& operator=(Formula&&) = delete;
    ~Formula();

    /// NaN where it has no value.
    [[nodiscard]] double valueAt(std::size_t row) const;
    /// With the uncertainties of its columns carried through by its derivatives.
    [[nodiscard]] Datum at(std::size_t row) const;

    /// Null unless it is just one column's name.
    [[nodiscard]] const Variable* alone() const { return alone_; }
    /// The columns that it reads in the end.
    [[nodiscard]] std::vector<const Variable*> inputs() const;
    /// None if its terms have different units. A logarithm is a pure number.
    [[nodiscard]] std::optional<UnitPowers> unit() const;
    /// Its column's label or else its text, and the same with its unit.
    [[nodiscard]] QString label() const;
    [[nodiscard]] QString heading() const;

    /// How to write a column in a formula.
    static QString nameFor(const Variable& variable, const VariableTable& table);

private:
    /// One formula that muParser works out: of a column that this one needs, or last, its own.
    struct Step;

    void compile(const QString& text, std::size_t slot);
    void need(std::size_t variable);
    [[nodiscard]] double evaluate() const;
    [[nodiscard]] std::optional<UnitPowers> unitOf(std::size_t variable) const;
    [[nodiscard]] std::optional<UnitPowers> unitOf(const Step& step) const;

    const VariableTable& table_;
    QString text_;
    const Variable* alone_ = nullptr;
    /// One for each column, and a last one for the result.
    mutable std::vector<double> slots_;
    mutable std::vector<Datum> data_;
    std::vector<std::unique_ptr<Step>> steps_;
    /// The columns that are read, with those that are off together in one list.
    std::vector<Places> sources_;
    std::vector<bool> needed_;
    std::size_t result_ = 0;
};

} // namespace bouncelab
