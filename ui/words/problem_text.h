#pragma once

#include "core/recording/recording.h"

#include <QCoreApplication>

namespace bouncelab {

/// An exam problem in a textbook's words.
class ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)

public:
    [[nodiscard]] static QString statementOf(const ExamProblem& problem);
    /// The working before and after the impact of a drop; empty for any other problem.
    [[nodiscard]] static QString fallOf(const ExamProblem& problem, const Recording& run);
    [[nodiscard]] static QString reboundOf(const ExamProblem& problem, const Recording& run);
    /// Its scene, with a lesson that asks it, plays it and works it out.
    [[nodiscard]] static Scene lessonOf(const ExamProblem& problem);

private:
    [[nodiscard]] static QString factsOf(const ExamProblem& problem);
    [[nodiscard]] static QString factsOfPair(const ExamProblem& problem);
};

} // namespace bouncelab
