#pragma once

#include "core/recording/recording.h"
#include "core/scene/parameters.h"

#include <vector>

namespace bouncelab {

struct Instant {
    double time = 0;
    Side side = Side::After;

    friend auto operator<=>(const Instant&, const Instant&) = default;
};

/// The instants at which to read a curve of one body, or of all, over the recorded part of `span`:
/// evenly spread, and both sides of each impact so that a jump is drawn as a vertical step. Where
/// there are too many impacts to draw, the hardest are kept.
std::vector<Instant> instantsIn(const Recording& recording, std::optional<BodyId> body, Range span);

} // namespace bouncelab
