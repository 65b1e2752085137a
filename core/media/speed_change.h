#pragma once

#include "core/fitting/trials.h"
#include "core/scene/parameters.h"

namespace bouncelab {

struct SteadyStretch {
    Range times;
    /// How many times slower it plays than the fastest part of the film.
    double slowing = 1;
};

/// A phone plays the ends of a slow-motion clip at normal speed, and gravity then seems to change
/// from one flight to another. If it does, this is the best stretch at one speed.
/// The track's y points up, and flights lower than `leastHeight` say nothing.
std::optional<SteadyStretch> steadyStretchOf(const std::vector<DataPoint>& track,
                                             double leastHeight);

} // namespace bouncelab
