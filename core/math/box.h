#pragma once

#include "core/math/vec2.h"

#include <algorithm>
#include <limits>

namespace bouncelab {

/// An axis-aligned box, empty until it includes something.
struct Box {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    [[nodiscard]] constexpr bool empty() const { return low.x > high.x; }
    [[nodiscard]] constexpr Vec2 size() const { return high - low; }
    [[nodiscard]] constexpr Vec2 centre() const { return 0.5 * (low + high); }

    constexpr void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }

    [[nodiscard]] constexpr Box grown(double margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }

    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
};

constexpr Box boxAround(Vec2 centre, double radius = 0) {
    return Box{centre, centre}.grown(radius);
}

} // namespace bouncelab
