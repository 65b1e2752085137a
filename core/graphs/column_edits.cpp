#include "core/graphs/column_edits.h"

#include "core/book/book_words.h"
#include "core/graphs/graphs.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

namespace bouncelab {

ColumnEdits::ColumnEdits(std::shared_ptr<const BookResults> results, GraphTable table,
                         const Bookmark& bookmark)
    : results_(std::move(results)), table_(table),
      scope_{.trial = Graphs::another(*results_, table, bookmark).trial} {}

FormulaColumn ColumnEdits::columnHeaded(const QString& heading) const {
    const std::vector<FormulaColumn>& columns = results_->book->columns;
    const auto found = std::ranges::find_if(columns, [&](const FormulaColumn& it) {
        const QString name = BookWords::withoutUnit(it.heading);
        return it.of == table_ && (heading == name || heading.startsWith(name + " ("));
    });
    return found != columns.end() ? *found : FormulaColumn{table_};
}

QStringList ColumnEdits::names() const {
    const VariableTable table = Variables::of(*results_, table_, scope_);
    QStringList names;
    for (const Variable& variable : table.variables) {
        if (variable.kind != Variable::Kind::Unlisted) {
            names << Formula::nameFor(variable, table);
        }
    }
    names.removeDuplicates();
    return names;
}

QString ColumnEdits::example() const {
    return QStringList{"vy^2", "ln(apex)", "rebound / drop"}.at(static_cast<qsizetype>(table_));
}

std::map<QString, QString> ColumnEdits::faultsIn(const LabBook& book) const {
    BookResults results = *results_;
    results.book = std::make_shared<const LabBook>(book);
    const VariableTable table = Variables::of(results, table_, scope_);
    std::map<QString, QString> faults;
    for (const Variable& variable : table.variables) {
        try {
            if (variable.kind == Variable::Kind::Own) {
                const Formula formula(variable, table);
            }
        } catch (const InputError& error) {
            faults[variable.headings[0]] = error.message();
        }
    }
    return faults;
}

void ColumnEdits::change(LabBook& book, const FormulaColumn& old, const QString& heading,
                         const QString& formula) const {
    const std::map<QString, QString> before = faultsIn(book);
    const QString name = (heading.trimmed().isEmpty() ? formula : heading).simplified();
    const FormulaColumn column{table_, name.toStdString(), formula.simplified().toStdString()};
    const auto place = std::ranges::find_if(book.columns, [&](const FormulaColumn& it) {
        return it.of == table_ && it.heading == (old.heading.empty() ? column : old).heading;
    });
    if (column.formula.empty() && place != book.columns.end()) {
        book.columns.erase(place);
    } else {
        (place != book.columns.end() ? *place : book.columns.emplace_back()) = column;
    }
    for (const auto& [whose, fault] : faultsIn(book)) {
        if (whose == name || !before.contains(whose)) {
            throw InputError(whose == name ? fault
                                           : tr("the column “%1” needs this one").arg(whose));
        }
    }
}

} // namespace bouncelab
