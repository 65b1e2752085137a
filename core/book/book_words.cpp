#include "core/book/book_words.h"

#include "core/book/inference.h"
#include "core/book/trial_settings.h"
#include "core/tables/headings.h"
#include "core/tables/reading_words.h"
#include "core/words/fit_words.h"
#include "core/words/messages.h"

#include <QRegularExpression>

namespace bouncelab {
namespace {

const QRegularExpression& unitInBrackets() {
    static const QRegularExpression unit(QStringLiteral(R"(\s*[(\[]\s*([^)\]]*?)\s*[)\]]\s*$)"));
    return unit;
}

/// Each note once. One that does not hold for all has the names of the first few for which it does.
QStringList gathered(const QList<std::pair<QString, QStringList>>& own) {
    QStringList order;
    QMap<QString, QStringList> holders;
    for (const auto& [name, notes] : own) {
        for (const QString& note : notes) {
            order << note;
            holders[note] << name;
        }
    }
    order.removeDuplicates();
    constexpr qsizetype mostNames = 3;
    for (QString& note : order) {
        const QStringList& names = holders[note];
        const QString first = names.mid(0, mostNames).join("; ");
        if (names.size() < own.size()) {
            note = (names.size() > mostNames
                        ? BookWords::tr("%1 and %2 more").arg(first).arg(names.size() - mostNames)
                        : first) +
                   ": " + note;
        }
    }
    return order;
}

/// That of a list which is of neither heights nor times, such as volts; empty if it has none.
QString foreignUnitOf(const Analysis& analysis) {
    const Measurement& data = analysis.measurement;
    const Heading heading(
        toQString(data.sheet[analysis.trials[analysis.chosen].data.column].heading));
    return data.kind != DataKind::Track && data.kind != DataKind::Speeds &&
                   heading.meaning == Heading::Meaning::Irrelevant && !heading.isLength() &&
                   !heading.isTime()
               ? heading.unit
               : QString();
}

std::vector<const FittedTable*> tablesOf(const SetResult& set) {
    std::vector<const FittedTable*> tables;
    for (const TrialResult& trial : set.trials) {
        if (!trial.belongsToFilm && (tables.empty() || tables.back() != trial.table.get())) {
            tables.push_back(trial.table.get());
        }
    }
    return tables;
}

} // namespace

QString BookWords::textOf(const SettingValue& value, const QLocale& locale) {
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? locale.toString(*number, 'g', 10).remove(locale.groupSeparator())
                             : toQString(std::get<std::string>(value));
}

QString BookWords::textOf(const std::string& setting, const SettingValue& value) {
    const QString unit = unitOf(setting);
    return value.index() == 1 ? textOf(value)
           : unit.isEmpty()   ? toQString(setting) + u' ' + textOf(value)
                              : textOf(value) + u' ' + unit;
}

QString BookWords::unitOf(const std::string& setting) {
    return unitInBrackets().match(toQString(setting)).captured(1);
}

QString BookWords::withoutUnit(const std::string& setting) {
    return toQString(setting).remove(unitInBrackets());
}

QString BookWords::nameOf(const BookResults& results, const SetResult& set,
                          const GroupResult& group) {
    QString whole = bouncelab::nameOf(set.set);
    if (&group == &set.whole || (!group.value && set.groups.size() == 1)) {
        return whole;
    }
    QStringList parts{std::ranges::count_if(results.sets, &SetResult::hasE) > 1 ? whole : QString(),
                      toQString(group.apart)};
    parts << (results.varied.empty() ? QString()
              : group.value          ? textOf(results.varied, *group.value)
                                     : tr("No value"));
    parts.removeAll(QString());
    return parts.join(", ");
}

QString BookWords::failureOf(const BookResults& results, const SetResult& set) {
    if (set.analysis) {
        return set.analysis->hasResults() ? QString()
               : set.analysis->trials[0].isLoneFlight()
                   ? tr("it is one flight with no bounce, so it has no e")
                   : FitWords::causeOf(*set.analysis->problem);
    }
    if (!set.trials.empty()) {
        return tr("every trial is left out");
    }
    const std::vector<BookTable>& tables = results.book->tables;
    const auto first = std::ranges::find(tables, set.set.key, &BookTable::set);
    const QString failure =
        first != tables.end()
            ? results.tables[static_cast<std::size_t>(first - tables.begin())]->failure
            : QString();
    return failure.isEmpty() ? tr("there are no trials yet") : failure;
}

QString BookWords::warningOn(const SetResult& set) {
    QString warning = set.analysis ? FitWords::warningOn(*set.analysis) : QString();
    if (const QString unit =
            set.hasE() && warning.isEmpty() ? foreignUnitOf(*set.analysis) : QString();
        !unit.isEmpty()) {
        return FitWords::tr("Do not trust this e: %1.")
            .arg(tr("%1 is no unit of height or time").arg(unit));
    }
    const std::vector<const FittedTable*> tables = tablesOf(set);
    // Among many good tables, one that is no ball would not show.
    for (const FittedTable* table :
         warning.isEmpty() && tables.size() > 1 ? tables : decltype(tables)()) {
        std::vector<TrialFit> fits;
        for (const TrialResult& trial : set.trials) {
            if (trial.table.get() == table && trial.counts() && trial.fit().noise == 0) {
                fits.push_back(trial.fit());
            }
        }
        if (const auto doubt = plausibilityOf(fits).doubt) {
            return tr("Do not trust this e: in %1, %2.")
                .arg(toQString(table->table.reading.name), FitWords::causeOf(*doubt));
        }
    }
    return warning;
}

QString BookWords::noteOnMedia(const FittedTable& table, const QLocale& locale) {
    if (!table.table.isOfFilm()) {
        return tr("The impacts were found in the sound.");
    }
    const TrialFit& fit = *table.fits[0];
    if (!fit.textbook.diameter || fit.speeds || fit.scaleIsKnown) {
        return tr("The ball was tracked in the film.");
    }
    const double diameter = 100 * fit.textbook.diameter->value;
    constexpr double largestBall = 40;
    return (diameter > largestBall
                ? tr("The ball was tracked in the film. At normal speed it would be about %1 cm "
                     "across, so this seems to be slow motion.")
                : tr("The ball was tracked in the film. By its fall it is about %1 cm across; if "
                     "it is much smaller, the film is in slow motion."))
        .arg(locale.toString(diameter, 'f', diameter < 2 ? 1 : 0));
}

QStringList BookWords::notesOn(const FittedTable& table, const QLocale& locale) {
    if (table.fits.empty()) {
        return table.table.written.notes;
    }
    const QStringList notes{table.table.media
                                ? noteOnMedia(table, locale)
                                : ReadingWords::lineOn(table.table, table.fits.size(), locale)};
    return notes + table.table.written.notes;
}

QStringList BookWords::notesOn(const TrialResult& trial, const QLocale& locale) {
    return trial.leftOut
               ? QStringList{trial.reason.isEmpty() ? tr("Left out.")
                                                    : tr("Left out: %1").arg(trial.reason)}
           : trial.belongsToFilm
               ? QStringList{tr("This is the sound of a film, and is fitted together with it.")}
               : FitWords::notesOn(trial.fit(), trial.data(), locale);
}

QString BookWords::noteOnFailedTrials(const SetResult& set) {
    const auto failed = [](const TrialResult& it) {
        return !it.leftOut && !it.belongsToFilm && it.fit().problem;
    };
    const auto first = std::ranges::find_if(set.trials, failed);
    return first == set.trials.end()
               ? QString()
               : tr("%n trial(s) not used. %1: %2.", nullptr,
                    static_cast<int>(std::ranges::count_if(set.trials, failed)))
                     .arg(first->name, FitWords::causeOf(*first->fit().problem));
}

QString BookWords::noteOnOtherBalls(const SetResult& set) {
    const auto others = std::ranges::count(set.trials, nullptr, &TrialResult::ball);
    return set.set.ball && others > 0
               ? tr("%n trial(s) of another kind of ball than the one named keep the textbook e. "
                    "To name that ball, move them to a data set of their own.",
                    nullptr, static_cast<int>(others))
               : QString();
}

QString BookWords::noteOnStrays(const SetResult& set, const QLocale& locale) {
    QStringList notes;
    for (const GroupResult& group : set.groups) {
        if (const auto stray = strayTrialOf(set, group); stray && notes.size() < 3) {
            notes << tr("%1 gives e = %2, far from the others. It still counts, so check it for a "
                        "slip.")
                         .arg(set.trials[*stray].name,
                              locale.toString(set.trials[*stray].e.value, 'f', 3));
        }
    }
    return notes.join(u' ');
}

QStringList BookWords::notesOnGroups(const BookResults& results, const SetResult& set,
                                     const QLocale& locale) {
    if (set.groups.size() < 2) {
        return {set.hasE() ? FitWords::noteOnSpread(*set.analysis, locale) : QString()};
    }
    const auto meanOf = [](const GroupResult& it) { return it.e.mean; };
    const auto [low, high] = std::ranges::minmax(set.groups, {}, meanOf);
    const QString setting =
        withoutUnit(results.varied.empty() ? results.apart.at(0) : results.varied);
    QStringList notes{
        groupsDiffer(set)
            ? tr("The trials are grouped by \"%1\". Their e runs from %2 (%3) to %4 (%5), "
                 "so use each group's own e and not the mean of all.")
                  .arg(setting, locale.toString(low.e.mean, 'f', 3), nameOf(results, set, low),
                       locale.toString(high.e.mean, 'f', 3), nameOf(results, set, high))
            : tr("The trials are grouped by \"%1\". The groups differ by no more than their trials "
                 "scatter.")
                  .arg(setting)};
    if (!set.groups.back().value && !results.varied.empty()) {
        notes << tr("%n trial(s) with no value of \"%1\" are in no line.", nullptr,
                    static_cast<int>(set.groups.back().trials.size()))
                     .arg(withoutUnit(results.varied));
    }
    for (const std::string& other : results.settings) {
        const auto mixes = [&](const GroupResult& group) {
            return std::ranges::adjacent_find(
                       group.trials, std::not_equal_to(), [&](std::size_t trial) {
                           const Settings& own = set.trials[trial].settings;
                           return own.contains(other) ? own.at(other) : SettingValue();
                       }) != group.trials.end();
        };
        if (!TrialSettings::isDropHeight(other) && std::ranges::any_of(set.groups, mixes)) {
            notes << tr("A group holds several values of \"%1\", so its e is their mean and its ± "
                        "is too wide.")
                         .arg(withoutUnit(other));
        }
    }
    if (groupsDiffer(set) && airCouldExplain(set)) {
        notes << tr("The groups differ in impact speed, and the air alone could make their "
                    "textbook e differ so much. "
                    "Name the ball to find out whether its own e does.");
    }
    if (set.line && set.line->curves) {
        notes << tr("The points curve away from the straight line, so its slope is only an "
                    "average. See the residuals.");
    }
    return notes;
}

QStringList BookWords::notesOn(const BookResults& results, const SetResult& set,
                               const QLocale& locale) {
    QList<std::pair<QString, QStringList>> ofTables;
    for (const FittedTable* table : tablesOf(set)) {
        ofTables.emplace_back(toQString(table->table.reading.name), notesOn(*table, locale));
    }
    QStringList notes = gathered(ofTables) + notesOnGroups(results, set, locale)
                        << noteOnStrays(set, locale) << noteOnOtherBalls(set);
    for (std::size_t i = 0; i < results.tables.size(); ++i) {
        if (const BookTable& table = results.book->tables[i];
            table.set == set.set.key && results.tables[i]->fits.empty() && !set.trials.empty()) {
            notes << tr("%1 is not used: %2.")
                         .arg(toQString(table.table.reading.name), results.tables[i]->failure);
        }
    }
    if (set.analysis && set.analysis->hasResults()) {
        notes << FitWords::notesOnPool(*set.analysis, locale);
    }
    QList<std::pair<QString, QStringList>> ofTrials;
    for (const TrialResult& trial : set.hasE() ? set.trials : decltype(set.trials)()) {
        if (!trial.belongsToFilm) {
            ofTrials.emplace_back(trial.name, notesOn(trial, locale));
        }
    }
    notes << gathered(ofTrials);
    notes.removeAll(QString());
    return notes;
}

} // namespace bouncelab
