#pragma once

#include "core/analysis/episode.h"
#include "core/recording/recording.h"
#include "ui/scene/lens.h"
#include "ui/scene/overlays.h"

#include <QFontMetricsF>
#include <QMarginsF>

namespace bouncelab {

/// What should be in view at `time`: the balls, where they just were and soon will be, and the
/// surfaces round them. It stays the same for as long as the action stays near where it began.
Box frameAt(const Recording& recording, double time, double speed,
            const Recording* pinned = nullptr);

/// The whole way of the balls up to `time`, and the surfaces round it.
Box frameOfWhole(const Recording& recording, double time, const Recording* pinned = nullptr);

/// The step's own camera, or the bounce that it looks into or explains. Otherwise all that the
/// lesson shows of this run, so that the view keeps still from step to step; none if it shows no
/// stretch of it.
std::optional<Box> frameOfStep(const Recording& recording, std::span<const LessonStep> lesson,
                               std::size_t step, const Recording* pinned = nullptr);
/// The step's own view, unless a change has taken its ball out of that.
std::optional<Box> cameraOf(const LessonStep& step, const Recording& recording);

Box bodiesOfEpisodeAt(const Recording& recording, const Episode& episode, double time);
/// All that they cover while they touch, with room for the labels of their forces.
Box frameOfEpisode(const Recording& recording, const Episode& episode);

/// The lens that shows all of `box` inside the margins, a little below their middle.
Lens lensFor(const Box& box, QSizeF size, const QMarginsF& margins);
/// The same with room for the rulers, the names, the energy bars and the arrows at those times.
Lens lensFor(Box box, QSizeF size, const QFontMetricsF& metrics, const Recording& recording,
             const Overlays& overlays, std::initializer_list<double> times);

/// Whether what lies beside a picture of this box belongs to its right, and not under it.
inline bool leavesRoomBeside(const Box& box, QSizeF screen) {
    return box.size().x * screen.height() < 1.25 * box.size().y * screen.width();
}

} // namespace bouncelab
