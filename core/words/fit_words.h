#pragma once

#include "core/fitting/analysis.h"

#include <QCoreApplication>
#include <QLocale>

namespace bouncelab {

/// One line of an analysis's results.
struct FitResult {
    /// For scripts, in no language.
    std::string key;
    QString label;
    /// None if the data cannot determine it.
    std::optional<double> value;
    std::optional<double> uncertainty;
    std::string_view unit;
    /// The heading that it stands under.
    QString section;
};

/// Puts an Analysis into words.
class FitWords {
    Q_DECLARE_TR_FUNCTIONS(FitWords)

public:
    static QString causeOf(const DataProblem& problem);
    static QString causeOf(Doubt doubt);
    /// To stand beside e; empty if e can be believed.
    static QString warningOn(const Analysis& analysis);
    static QString nameOf(const Analysis& analysis, std::size_t trial);
    /// Such as `Restitution e`; with no ball named, that of the textbook.
    static QString nameOfE(bool isTrue);
    /// Why the textbook's e is not the true one; with no ball named, what the true one can be.
    static QString noteOnTextbook(const Summary& summary, const QLocale& locale);
    /// The first is `restitution`, or the drag of a fall. The analysis must have results.
    static std::vector<FitResult> resultsOf(const Analysis& analysis);
    /// What the trials together cannot say. The analysis must have results.
    static QStringList notesOnPool(const Analysis& analysis, const QLocale& locale);
    /// What was left out of one trial, and what is odd in it.
    static QStringList notesOn(const TrialFit& trial, const Measurement& data,
                               const QLocale& locale);
    /// Empty unless a scale line gives a g that is a little off.
    static QString noteOnRuler(const TrialFit& trial, const Measurement& data,
                               const QLocale& locale);
    /// The analysis must have a trend.
    static QString noteOnTrend(const Analysis& analysis, const QLocale& locale);
    /// Empty unless the trials seem to be of different balls.
    static QString noteOnSpread(const Analysis& analysis, const QLocale& locale);
    static FitResult resultOf(const FittedNumber& number);

private:
    static QString noteOnGravity(const TrialFit& trial, const Measurement& data,
                                 const QLocale& locale);
    static QStringList notesOnTrack(const TrialFit& trial, const Measurement& data,
                                    const QLocale& locale);
};

} // namespace bouncelab
