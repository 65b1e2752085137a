#pragma once

#include "core/book/results.h"

#include <QLocale>

namespace bouncelab {

/// Puts a lab book's results into words.
class BookWords {
    Q_DECLARE_TR_FUNCTIONS(BookWords)

public:
    static QString textOf(const SettingValue& value, const QLocale& locale = {});
    /// Such as `30 kPa`, `Layers 3` or `Carpet`.
    static QString textOf(const std::string& setting, const SettingValue& value);
    /// What stands in the brackets of a setting's name, and the name without it.
    static QString unitOf(const std::string& setting);
    static QString withoutUnit(const std::string& setting);

    /// Such as `30 kPa`, with its data set's name if there are several.
    static QString nameOf(const BookResults& results, const SetResult& set,
                          const GroupResult& group);

    /// Why it has no results; empty if it has.
    static QString failureOf(const BookResults& results, const SetResult& set);
    /// To stand beside its e; empty if that can be believed.
    static QString warningOn(const SetResult& set);
    /// How its tables were read, what was left out and what the data cannot say.
    static QStringList notesOn(const BookResults& results, const SetResult& set,
                               const QLocale& locale = {});
    /// The same for one table, and for one trial.
    static QStringList notesOn(const FittedTable& table, const QLocale& locale = {});
    static QStringList notesOn(const TrialResult& trial, const QLocale& locale = {});
    /// How many could not be fitted, and why the first; empty if all could.
    static QString noteOnFailedTrials(const SetResult& set);
    /// On those that the named ball does not hold for; empty if it holds for all.
    static QString noteOnOtherBalls(const SetResult& set);
    /// On trials that lie far from the rest of their group; empty if none does.
    static QString noteOnStrays(const SetResult& set, const QLocale& locale = {});

private:
    static QString noteOnMedia(const FittedTable& table, const QLocale& locale);
    static QStringList notesOnGroups(const BookResults& results, const SetResult& set,
                                     const QLocale& locale);
};

} // namespace bouncelab
