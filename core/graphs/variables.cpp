#include "core/graphs/variables.h"

#include "core/book/book_words.h"
#include "core/book/trial_settings.h"
#include "core/fitting/measured_motion.h"
#include "core/tables/headings.h"
#include "core/words/messages.h"

#include <QRegularExpression>

namespace bouncelab {
namespace {

std::vector<VariableRow> trialsIn(const BookResults& results, const TrialScope& scope,
                                  GraphTable table) {
    std::vector<VariableRow> rows;
    for (const SetResult& set : results.sets) {
        for (const TrialResult& trial : set.trials) {
            const bool serves = table == GraphTable::Frames
                                    ? rows.empty() && MeasuredMotion::isIn(trial.fit())
                                    : !trial.belongsToFilm && !trial.fit().problem;
            if (serves && (scope.set == nullptr || scope.set == &set) &&
                scope.trial.value_or(trial.key) == trial.key) {
                rows.push_back({&set, &trial, trial.key.anchor.row});
            }
        }
    }
    return rows;
}

std::optional<double> massOf(const VariableRow& row) {
    return row.trial->ball != nullptr ? row.trial->ball->body.mass : row.set->set.mass;
}

/// A heading of one word can stand in a formula as it is.
QStringList namesFor(const std::string& heading) {
    static const QRegularExpression word = patternOf(R"(^\p{L}[\p{L}\d_]*$)");
    return QStringList{BookWords::withoutUnit(heading)}.filter(word);
}

/// Where the fit has no such number, the one that the student wrote beside its data serves.
void fallBackOnLast(std::vector<Variable>& variables) {
    const Variable& written = variables.back();
    for (Variable& own : std::span(variables).first(variables.size() - 1)) {
        if (own.read && own.unit == written.unit &&
            own.label.compare(written.label, Qt::CaseInsensitive) == 0) {
            own.read = [first = own.read, second = written.read](std::size_t row) {
                const Datum fitted = first(row);
                return std::isnan(fitted.estimate.value) ? second(row) : fitted;
            };
        }
    }
}

} // namespace

Variable& VariableTable::addExact(QStringList names, const QString& label, const QString& unit,
                                  const std::function<double(std::size_t)>& read) {
    return variables.emplace_back(Variable{std::move(names), label, unit,
                                           [read](std::size_t row) { return Datum{{read(row)}}; }});
}

Variable& VariableTable::addFormula(QStringList names, const QString& label, const QString& unit,
                                    const QString& formula) {
    return variables.emplace_back(Variable{std::move(names), label, unit, {}, formula});
}

Variable& VariableTable::operator[](QStringView name) {
    return *std::ranges::find_if(variables,
                                 [name](const Variable& it) { return it.names.contains(name); });
}

bool Variables::addBall(VariableTable& table, const Rows& trials) {
    const bool weighed =
        std::ranges::any_of(trials, [](auto& it) { return massOf(it).has_value(); });
    table
        .addExact({weighed ? "mass" : "unit_mass"}, tr("Mass"), "kg",
                  [weighed, rowAt = table.rowAt](std::size_t row) {
                      return weighed ? massOf(rowAt(row)).value_or(std::nan("")) : 1;
                  })
        .kind = Variable::Kind::Unlisted;
    table
        .addExact(
            {"g"}, "g", "m/s²",
            [rowAt = table.rowAt](std::size_t row) { return rowAt(row).trial->data().gravity; })
        .kind = Variable::Kind::Unlisted;
    return weighed;
}

void Variables::addSettings(VariableTable& table, const BookResults& results) {
    for (const std::string& setting : results.settings) {
        QStringList categories;
        bool inWords = false;
        for (const SetResult& set : results.sets) {
            for (const TrialResult& trial : set.trials) {
                if (const auto own = trial.settings.find(setting); own != trial.settings.end()) {
                    categories << BookWords::textOf(own->second);
                    inWords = inWords || own->second.index() == 1;
                }
            }
        }
        categories.removeDuplicates();
        categories = inWords ? categories : QStringList();
        const std::map<std::string, double>& given = results.book->settingUncertainties;
        const double doubt = given.contains(setting) ? given.at(setting) : 0;
        const double perMetre = TrialSettings::isDropHeight(setting)
                                    ? 1 / Heading(toQString(setting)).metres.value_or(INFINITY)
                                    : 0;
        table.variables.push_back(
            {.names = namesFor(setting) + QStringList(setting == results.varied ? 1 : 0, "setting"),
             .label = BookWords::withoutUnit(setting),
             .unit = BookWords::unitOf(setting),
             .read = [=, rowAt = table.rowAt](std::size_t row) -> Datum {
                 const TrialResult& trial = *rowAt(row).trial;
                 const auto own = trial.settings.find(setting);
                 if (own == trial.settings.end()) {
                     return {};
                 }
                 return {{inWords ? static_cast<double>(
                                        categories.indexOf(BookWords::textOf(own->second)) + 1)
                                  : std::get<double>(own->second)},
                         std::hypot(doubt, perMetre * trial.instruments.height)};
             },
             .headings = {toQString(setting)},
             .categories = categories,
             .setting = setting,
             .kind = Variable::Kind::Chosen});
    }
}

/// Whatever else the student's tables hold, such as a force that was logged beside the height.
void Variables::addWrittenColumns(VariableTable& table, const Rows& trials) {
    std::map<std::string, std::map<const FittedTable*, std::size_t>> columns;
    std::set<const FittedTable*> seen;
    for (const VariableRow& row : trials) {
        const FittedTable* own = row.trial->table.get();
        const Sheet& sheet = own->table.written.sheet;
        for (std::size_t column = seen.insert(own).second ? sheet.width() : 0; column-- > 0;) {
            if (!sheet[column].heading.empty() && own->table.layout.partOf(column) < Part::Drop) {
                columns[sheet[column].heading][own] = column;
            }
        }
    }
    for (const auto& [heading, places] : columns) {
        const ReadTable& first = places.begin()->first->table;
        const bool unused =
            !first.media && first.layout.partOf(places.begin()->second) == Part::Unused;
        table.variables.push_back(
            {.names = namesFor(heading),
             .label = BookWords::withoutUnit(heading),
             .unit = BookWords::unitOf(heading),
             .read = [own = places, rowAt = table.rowAt](std::size_t row) -> Datum {
                 const VariableRow origin = rowAt(row);
                 const auto place = own.find(origin.trial->table.get());
                 if (place == own.end() ||
                     origin.sheetRow >= place->first->table.written.sheet.rows()) {
                     return {};
                 }
                 const DataColumn& column = place->first->table.written.sheet[place->second];
                 return {{column.values[origin.sheetRow], column.resolution / std::sqrt(12.0)}};
             },
             .headings = {toQString(heading)},
             .kind = unused ? Variable::Kind::Measured : Variable::Kind::Unlisted});
        if (unused) {
            fallBackOnLast(table.variables);
        }
    }
}

VariableTable Variables::finished(VariableTable table, const BookResults& results, GraphTable of,
                                  const Rows& trials) {
    if (of != GraphTable::Frames) {
        addSettings(table, results);
    }
    addWrittenColumns(table, trials);
    for (const FormulaColumn& column : results.book->columns) {
        const QString unit = BookWords::unitOf(column.heading);
        if (column.of == of) {
            table.variables.push_back({.names = namesFor(column.heading),
                                       .label = BookWords::withoutUnit(column.heading),
                                       .unit = unit.isEmpty() ? std::nullopt : std::optional(unit),
                                       .formula = toQString(column.formula),
                                       .headings = {toQString(column.heading)},
                                       .kind = Variable::Kind::Own});
        }
    }
    return table;
}

VariableTable Variables::of(const BookResults& results, GraphTable table, const TrialScope& scope) {
    const Rows trials = trialsIn(results, scope, table);
    if (trials.empty()) {
        return {};
    }
    return finished(table == GraphTable::Frames    ? ofFrames(trials[0], false)
                    : table == GraphTable::Bounces ? ofBounces(trials)
                                                   : ofTrials(results, trials),
                    results, table, trials);
}

VariableTable Variables::ofTwin(const BookResults& results, const TrialScope& scope) {
    const Rows trials = trialsIn(results, scope, GraphTable::Frames);
    return trials.empty() || trials[0].trial->fit().speeds
               ? VariableTable()
               : finished(ofFrames(trials[0], true), results, GraphTable::Frames, trials);
}

} // namespace bouncelab
