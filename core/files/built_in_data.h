#pragma once

// The data files in resources/, which are built into the program.

#include "core/analysis/comparison.h"
#include "core/scene/presets.h"

namespace bouncelab {

const Presets& builtInPresets();

/// `ball` is "tennis" or "golf".
std::vector<MeasuredBounce> measuredBounces(const std::string& ball);

} // namespace bouncelab
