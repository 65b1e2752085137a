#pragma once

#include "core/graphs/result_tables.h"

namespace bouncelab {

/// A lab book's results as the window and the report both say them.
class ResultSentences {
    Q_DECLARE_TR_FUNCTIONS(ResultSentences)

public:
    /// Such as: Tennis (57 g, 6.6 cm)
    static QString nameOf(const RealBall& ball);
    /// Such as `e = 0.858 ± 0.004`, or `textbook e = …`.
    static QString onE(const Estimate& e, bool isTrue);
    /// Such as: e = 0.858 ± 0.004 at 3.2 m/s, from 10 trials
    static QString onResult(const GroupResult& group);
    /// The same after the group's name.
    static QString headline(const BookResults& results, const SetResult& set,
                            const GroupResult& group);
    /// Whether one value stands for it: it has one group, or drop heights that give the same e.
    static bool hasOneE(const BookResults& results, const SetResult& set);
    /// Of a throw or a fall, which has a g if it has a scale.
    static QString onLoneFlight(const TrialResult& trial);
    static QString onOwnTrial(const TrialResult& trial);
    /// Why the e that is shown may mislead: a doubt, or a mean over unlike trials.
    static QString warningOn(const SetResult& set);
    /// For a data set of several groups: their values, or the range of many.
    static QString onGroups(const BookResults& results, const SetResult& set);
    /// A sentence on each pair, if there are only a few.
    static QStringList onAgreement(const BookResults& results);
    /// Where that uncertainty comes from; and whether more trials would shrink it.
    static QString onUncertainty(const GroupResult& group);
    static QString adviceOn(const GroupResult& group);
    /// Whether the slope of a data set's line, which must be there, differs from zero.
    static QString onSlope(const BookResults& results, const SetResult& set);
    /// What is predicted, and why it may fail; empty if nothing is.
    static QString questionOf(const Prediction& prediction);
    static QString limitsOfPrediction(const BookResults& results);
    /// Of the ball that the simulation gets. The data set must have a simulation.
    static QString onFittedBall(const BookResults& results, const SetResult& set);

    static QString textOf(const ResultTable::Column& column, const ResultTable::Value& value);
};

} // namespace bouncelab
