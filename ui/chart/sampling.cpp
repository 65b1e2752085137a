#include "ui/chart/sampling.h"

#include "core/recording/timeline.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {

std::vector<Instant> instantsIn(const Recording& recording, std::optional<BodyId> body,
                                Range span) {
    const double end = std::min(span.high, recording.end());
    if (end < span.low) {
        return {};
    }
    // Each instant reads every body, so a crowd gets fewer of them.
    constexpr std::size_t readings = 40'000;
    const std::size_t bodies = body ? 1 : recording.scene().bodies.size();
    const std::size_t steps = std::clamp<std::size_t>(readings / bodies, 8, 300);
    std::vector<Instant> instants;
    for (std::size_t i = 0; i <= steps; ++i) {
        instants.push_back(
            {std::lerp(span.low, end, static_cast<double>(i) / static_cast<double>(steps))});
    }

    const ImpactList impacts(recording, body);
    const std::size_t first = impacts.countAt(span.low, Side::Before);
    const std::size_t last = impacts.countAt(end);
    constexpr std::size_t tooManyToSee = 20'000;
    std::vector<const Impact*> shown;
    for (std::size_t i = first; i < last && last - first < tooManyToSee; ++i) {
        shown.push_back(&impacts[i]);
    }
    std::ranges::sort(shown, std::greater(), [](const Impact* impact) {
        return std::pair(impact->outcome.energyLost, impact->outcome.impulse.normal);
    });
    for (const Impact* impact : shown | std::views::take(steps / 2)) {
        instants.push_back({impact->time, Side::Before});
        instants.push_back({impact->endTime(), Side::After});
        if (impact->soft) {
            instants.push_back({impact->soft->peakTime});
        }
    }
    std::erase_if(instants, [end](const Instant& instant) { return instant.time > end; });
    std::ranges::sort(instants);
    instants.erase(std::ranges::unique(instants).begin(), instants.end());
    return instants;
}

} // namespace bouncelab
