#pragma once

#include "core/lessons/claims.h"

namespace bouncelab {

/// Puts this run's numbers, with their units, in place of the terms in braces. What the run lacks
/// reads "?".
QString withNumbers(const std::string& text, const Recording& run);

/// A step's words, as far as the run bears them out.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    StepWords(const LessonStep& step, const Recording& run, bool outdated);

    /// For the screen, where the class sees what its change has made false.
    [[nodiscard]] QString htmlWithFalseStruckOut() const;
    /// For paper, which leaves that out and says so.
    [[nodiscard]] QString trueText() const;

private:
    /// Empty if all of it holds.
    [[nodiscard]] QString remarkWith(const QString& onFalse) const;

    std::vector<Claims::Sentence> sentences_;
};

/// Its kind, over its number.
QString headingOfStep(std::span<const LessonStep> lesson, std::size_t step);
/// The values that it sets, by their names.
QString settingsOf(const LessonStep& step, const Scene& scene);
/// Each with the key that chooses it, and on one line.
QStringList numberedAnswersOf(const LessonStep& step);

} // namespace bouncelab
