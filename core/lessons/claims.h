#pragma once

#include "core/recording/recording.h"

#include <QCoreApplication>
#include <QStringList>

namespace bouncelab {

/// Checks what a lesson says against a run. The window, the slides, the handout and the tests all
/// ask here.
class Claims {
    Q_DECLARE_TR_FUNCTIONS(Claims)

public:
    enum class Standing : std::uint8_t {
        True,
        False,
        /// It has no condition, and the scene has changed since it was written. Or the run has gone
        /// beyond the model.
        Unchecked,
    };
    struct Sentence {
        /// With its terms still in braces, and the space that follows it.
        QString text;
        Standing standing;
    };

    /// `outdated` is that of the scene that the lesson is in. The run must outlive this.
    Claims(const Recording& run, bool outdated) : run_(run), outdated_(outdated) {}

    /// One that names a number that the run lacks is false.
    [[nodiscard]] std::vector<Sentence> sentencesOf(const LessonStep& step) const;
    [[nodiscard]] Standing standingOf(const LessonStep::Answer& answer) const;
    /// All of its parts. An empty one holds.
    [[nodiscard]] bool holds(const std::string& condition) const;

    [[nodiscard]] bool hasNumbersFor(const QString& text) const;

    /// Why that is no condition; empty if it is one.
    [[nodiscard]] static QString problemIn(const std::string& condition);
    [[nodiscard]] static QStringList splitIntoSentences(const QString& text);
    /// Whether a change of the scene could leave some of it `Unchecked`.
    [[nodiscard]] static bool lacksConditions(std::span<const LessonStep> lesson);

private:
    [[nodiscard]] bool isInDoubt(const std::string& condition) const;

    const Recording& run_;
    bool outdated_;
};

} // namespace bouncelab
