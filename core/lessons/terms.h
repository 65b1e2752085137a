#pragma once

#include "core/recording/recording.h"

#include <QString>

#include <functional>

// The numbers of a run that a lesson names in braces. docs/lessons.md lists them.
namespace bouncelab {

struct LessonTerm {
    /// None where the run lacks it.
    std::optional<double> value;
    std::string key;
    std::string_view unit;
};

/// Of what stands between the braces. A ratio `a/b` has the key "ratio".
LessonTerm termOf(const QString& name, const Recording& run);
/// Whether any run could have it.
bool isTerm(const QString& name);

/// Puts something else in the place of each pair of braces with a term's name in it.
QString withTermsReplaced(const QString& text,
                          const std::function<QString(const QString& name)>& replacementOf);

/// Changes the number of the ball in each term.
std::string withBallsRenumbered(const std::string& text,
                                const std::function<std::size_t(std::size_t)>& renumbered);

} // namespace bouncelab
