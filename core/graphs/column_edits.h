#pragma once

#include "core/graphs/variables.h"

namespace bouncelab {

/// Changes to the student's columns in one of the three tables.
class ColumnEdits {
    Q_DECLARE_TR_FUNCTIONS(ColumnEdits)

public:
    ColumnEdits(std::shared_ptr<const BookResults> results, GraphTable table,
                const Bookmark& bookmark);

    /// By its heading in the table. It is empty if that is none of the student's.
    [[nodiscard]] FormulaColumn columnHeaded(const QString& heading) const;
    /// Those that a formula can hold, and one such formula.
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] QString example() const;

    /// Puts a column in the place of `old`, or of one with its heading, or else last. An empty
    /// formula removes that. Throws InputError unless every formula can still be worked out.
    void change(LabBook& book, const FormulaColumn& old, const QString& heading,
                const QString& formula) const;

private:
    /// The fault of each column that has one, by its heading.
    [[nodiscard]] std::map<QString, QString> faultsIn(const LabBook& book) const;

    std::shared_ptr<const BookResults> results_;
    GraphTable table_;
    TrialScope scope_;
};

} // namespace bouncelab
