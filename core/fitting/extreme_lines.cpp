#include "core/fitting/extreme_lines.h"

#include <array>
#include <cmath>

namespace bouncelab {
namespace {

/// Narrows the lines to those through two boxes, of which each must touch a corner of both.
void passThrough(const BarredPoint& left, const BarredPoint& right, ExtremeLines& lines) {
    for (const double way : {1.0, -1.0}) {
        const double rise = right.place.y - left.place.y + way * (left.bars.y + right.bars.y);
        const double inward = way * rise >= 0 ? 1 : -1;
        const Vec2 from = left.place + Vec2{inward * left.bars.x, -way * left.bars.y};
        const double run = right.place.x - inward * right.bars.x - from.x;
        ExtremeLines::Line& line = way > 0 ? lines.greatest : lines.least;
        if (run > 0 && way * rise / run < way * line.slope) {
            line = {from.y - rise / run * from.x, rise / run};
        }
    }
}

ExtremeLines linesThroughAll(std::span<const BarredPoint> points, bool throughOrigin) {
    constexpr double upright = std::numeric_limits<double>::infinity();
    ExtremeLines lines{{0, -upright}, {0, upright}};
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (throughOrigin) {
            const double side = points[i].place.x < 0 ? -1 : 1;
            passThrough({}, {side * points[i].place, points[i].bars}, lines);
        }
        for (std::size_t j = i + 1; j < points.size() && !throughOrigin; ++j) {
            passThrough(points[i], points[j], lines);
        }
    }
    return lines;
}

} // namespace

std::optional<ExtremeLines> extremeLinesOf(std::span<const BarredPoint> points,
                                           bool throughOrigin) {
    ExtremeLines lines = linesThroughAll(points, throughOrigin);
    if (lines.least.slope > lines.greatest.slope) {
        const std::array ends{points.front(), points.back()};
        lines = linesThroughAll(std::span(ends).last(throughOrigin ? 1 : 2), throughOrigin);
        lines.throughAll = false;
    }
    const double gap = lines.greatest.slope - lines.least.slope;
    return std::isfinite(gap) && gap > 0 ? std::optional(lines) : std::nullopt;
}

} // namespace bouncelab
