#pragma once

#include "core/analysis/episode.h"
#include "core/recording/recording.h"

#include <QString>

namespace bouncelab {

/// Puts this run's numbers, with their units, in place of each `{BALL.WHEN.QUANTITY}`, where WHEN
/// is a bounce's number, `last`, `start` or `end`, and of `{impacts}`. What the run lacks reads
/// "?".
QString withNumbers(const std::string& text, const Recording& run);

/// The ball that a step selects.
std::optional<BodyId> ballOf(const LessonStep& step);

/// The bounce that a step looks into, if it does and the run has it.
std::optional<Episode> episodeOf(const LessonStep& step, const Recording& run);

/// The time that a step shows or plays up to; none if its bounce has not been recorded.
std::optional<double> momentOf(const LessonStep& step, const Recording& run);

} // namespace bouncelab
