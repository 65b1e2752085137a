#include "core/lessons/pace.h"

#include "core/scene/hull.h"
#include "core/scene/limits.h"
#include "core/scene/placement.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// The longest time that one of the first few bodies takes to land, in vacuum; 0 if none does.
double longestFallIn(const Scene& scene) {
    constexpr std::size_t few = 12;
    double longest = 0;
    for (const BodyId id : scene.bodyIds() | std::views::take(few)) {
        const auto landed = loweredToTouch(scene, id);
        const double drop = landed ? scene[id].position.y - landed->y : startingHeightOf(scene, id);
        const double vy = scene[id].velocity.y;
        const double arrival = std::sqrt(vy * vy + 2 * scene.gravity * drop);
        const double time = scene.gravity > 0 ? (arrival + vy) / scene.gravity : -drop / vy;
        longest = std::isfinite(time) ? std::max(longest, time) : longest;
    }
    return longest;
}

} // namespace

void keepPace(Scene& changed, const Scene& written) {
    if (changed.lesson.size() != written.lesson.size()) {
        return;
    }
    // A step may grow longer but no shorter, since the bounces after the first may be slow.
    constexpr double mostStretch = 10;
    const double before = written.surfaces.empty() ? 0 : longestFallIn(written);
    const double stretch =
        before > 0 ? std::clamp(longestFallIn(changed) / before, 1.0, mostStretch) : 1;
    changed.duration = std::min(limits::duration, stretch * written.duration);
    for (std::size_t step = 0; step < written.lesson.size(); ++step) {
        changed.lesson[step].time = std::min(limits::duration, stretch * written.lesson[step].time);
    }
}

} // namespace bouncelab
