#pragma once

#include "core/engine/box_grid.h"
#include "core/engine/event_queue.h"
#include "core/recording/segment.h"

#include <optional>

// What the engines share in looking for hits. A body looks through a window of time, short in a
// crowd and long in the open.
namespace bouncelab {

/// Up to this many surfaces, testing them all once costs less than windows would.
inline constexpr std::size_t fewSurfaces = 12;

/// None where bodies cannot meet.
std::optional<BoxGrid> gridFor(const Scene& scene);

/// About how long the path takes to go `distance`.
inline double timeToTravel(const Path& path, double distance) {
    const double speed = length({path.x.c[1], path.y.c[1]});
    const double halfAcceleration = length({path.x.c[2], path.y.c[2]});
    return 2 * distance / (speed + std::sqrt(speed * speed + 4 * halfAcceleration * distance));
}

/// How far the next window takes a body, after one with `company` things in it.
inline double nextStride(double stride, double radius, std::size_t company, bool ranOut) {
    constexpr std::size_t sparse = 3;
    constexpr std::size_t crowded = 9;
    if (company > crowded) {
        return std::max(radius, stride / 2);
    }
    return company < sparse && ranOut ? 2 * stride : stride;
}

/// Queues the top of a flight, if it lies within `length` of the segment's start.
void watchForApex(EventQueue& queue, BodyId body, const Segment& segment, double length);

} // namespace bouncelab
