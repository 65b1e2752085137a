#pragma once

#include "core/fitting/trials.h"

namespace bouncelab {

struct MendedTrack {
    std::vector<DataPoint> points;
    std::size_t droppedFrames = 0;
};

/// Where time is only a count of the frames, one that the camera dropped makes the ball jump ahead.
/// This gives each such frame its time. None unless the track is evenly timed and shows such jumps.
/// `points` have y upward.
std::optional<MendedTrack> withDroppedFrames(const std::vector<DataPoint>& points, double noise);

} // namespace bouncelab
