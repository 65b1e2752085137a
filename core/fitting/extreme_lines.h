#pragma once

#include "core/math/vec2.h"

#include <optional>
#include <span>

namespace bouncelab {

/// A point, and how far its error bars reach to either side.
struct BarredPoint {
    Vec2 place;
    Vec2 bars{};
};

/// The lines of the least and the greatest slope that pass through the box of each point's bars.
struct ExtremeLines {
    struct Line {
        double intercept = 0;
        double slope = 0;
    };

    Line least;
    Line greatest;
    /// If no line passes through them all, these pass through the first and the last.
    bool throughAll = true;
};

/// `points` are in the order of their x. None if their bars set no bounds.
std::optional<ExtremeLines> extremeLinesOf(std::span<const BarredPoint> points, bool throughOrigin);

} // namespace bouncelab
