#pragma once

#include "core/analysis/episode.h"
#include "core/recording/recording.h"
#include "ui/scene/lens.h"

#include <QMarginsF>

namespace bouncelab {

/// What should be in view at `time`: the balls, where they just were and soon will be, and the
/// surfaces round them. It stays the same for as long as the action stays near where it began.
Box frameAt(const Recording& recording, double time, double speed,
            const Recording* pinned = nullptr);

/// The whole way of the balls up to `time`, and the surfaces round it.
Box frameOfWhole(const Recording& recording, double time, const Recording* pinned = nullptr);

Box bodiesOfEpisodeAt(const Recording& recording, const Episode& episode, double time);
/// All that they cover while they touch, with room for the labels of their forces.
Box frameOfEpisode(const Recording& recording, const Episode& episode);

/// The lens that shows all of `box` inside the margins, standing on the lower one.
Lens lensFor(const Box& box, QSizeF size, const QMarginsF& margins);

} // namespace bouncelab
