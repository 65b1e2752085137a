#include "core/media/speed_change.h"

#include "core/fitting/cleaning.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

/// The way up from an impact to the apex, or down from there.
struct HalfFlight {
    Range times;
    double height = 0;
    double gravity = 0;
};

/// The times of an apex and of an impact are vague, so gravity is taken from the way between them.
std::optional<HalfFlight> halfFlightOf(std::span<const DataPoint> points) {
    const auto [low, top] = std::ranges::minmax(points, {}, &DataPoint::y);
    const auto timeAt = [&](double depth) {
        const double level = std::lerp(top.y, low.y, depth);
        const auto before =
            std::ranges::adjacent_find(points, [level](const DataPoint& a, const DataPoint& b) {
                return (a.y < level) != (b.y < level);
            });
        return std::lerp(before[0].t, before[1].t,
                         (level - before[0].y) / (before[1].y - before[0].y));
    };
    if (points.size() < 4 || top.y <= low.y) {
        return std::nullopt;
    }
    constexpr double upper = 0.16;
    constexpr double lower = 0.81;
    const double whole = (timeAt(lower) - timeAt(upper)) / (std::sqrt(lower) - std::sqrt(upper));
    return HalfFlight{
        {points.front().t, points.back().t}, top.y - low.y, 2 * (top.y - low.y) / (whole * whole)};
}

/// Slow motion is at least twice as slow, which makes gravity four times as weak.
bool changesSpeed(const std::vector<HalfFlight>& halves) {
    constexpr double clearly = 3;
    for (std::size_t i = 0; i + 4 < halves.size(); ++i) {
        const auto gravityOf = [&](std::size_t first) {
            return std::minmax(halves[first].gravity, halves[first + 1].gravity);
        };
        const auto [before, after] = std::pair(gravityOf(i), gravityOf(i + 3));
        const bool oneDrop = std::ranges::is_sorted(
            std::span(halves).subspan(i, 5),
            [](const HalfFlight& a, const HalfFlight& b) { return a.height > 1.3 * b.height; });
        if (oneDrop &&
            (before.first > clearly * after.second || after.first > clearly * before.second)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<SteadyStretch> steadyStretchOf(const std::vector<DataPoint>& track,
                                             double leastHeight) {
    const std::vector<Turn> turns = turnsOf(track, leastHeight);
    std::vector<HalfFlight> halves;
    for (std::size_t i = 1; i < turns.size(); ++i) {
        if (const auto half = halfFlightOf(std::span(track).subspan(
                turns[i - 1].index, turns[i].index - turns[i - 1].index + 1))) {
            halves.push_back(*half);
        }
    }
    if (!changesSpeed(halves)) {
        return std::nullopt;
    }
    Range best{0, 0};
    std::size_t most = 0;
    double ownGravity = 0;
    for (auto first = halves.begin(); first != halves.end(); ++first) {
        constexpr double alike = 0.35;
        const auto end = std::find_if(first, halves.end(), [&](const HalfFlight& it) {
            return std::abs(std::log(it.gravity / first->gravity)) > alike;
        });
        if (const auto count = static_cast<std::size_t>(end - first); count > most) {
            most = count;
            ownGravity = first[static_cast<std::ptrdiff_t>(count / 2)].gravity;
            // The change may have begun in the half at either end.
            const auto [low, high] = std::pair(first == halves.begin() ? first : first + 1,
                                               end == halves.end() ? end - 1 : end - 2);
            best = count > 4 ? Range{low->times.low, high->times.high}
                             : Range{first->times.low, std::prev(end)->times.high};
        }
    }
    double strongest = 0;
    for (std::size_t i = 1; i < halves.size(); ++i) {
        strongest = std::max(strongest, std::min(halves[i - 1].gravity, halves[i].gravity));
    }
    // Phones slow a film 2, 4, 8 or more times.
    return SteadyStretch{
        best, std::exp2(std::round(std::max(0.0, std::log2(strongest / ownGravity) / 2)))};
}

} // namespace bouncelab
