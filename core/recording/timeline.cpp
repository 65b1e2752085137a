#include "core/recording/timeline.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {

std::size_t ImpactList::size() const {
    return body_ ? recording_->impactsOf(*body_).size() : recording_->impacts().size();
}

const Impact& ImpactList::operator[](std::size_t index) const {
    return recording_->impacts()[body_ ? recording_->impactsOf(*body_)[index] : index];
}

Impact ImpactList::seen(std::size_t index) const {
    const Impact& impact = (*this)[index];
    return seenFrom(recording_->scene(), impact, body_.value_or(impact.body));
}

std::size_t ImpactList::countAt(double time, Side side) const {
    const auto places = std::views::iota(std::size_t{0}, size());
    const auto firstToCome = std::ranges::partition_point(places, [&](std::size_t index) {
        return side == Side::After ? (*this)[index].time <= time : (*this)[index].time < time;
    });
    return static_cast<std::size_t>(firstToCome - places.begin());
}

std::optional<double> nearestImpact(const Recording& recording, std::optional<BodyId> body,
                                    double time, Direction direction) {
    const ImpactList impacts(recording, body);
    if (direction == Direction::Forward) {
        const std::size_t next = impacts.countAt(time);
        return next < impacts.size() ? std::optional(impacts[next].time) : std::nullopt;
    }
    const std::size_t past = impacts.countAt(time, Side::Before);
    return past > 0 ? std::optional(impacts[past - 1].time) : std::nullopt;
}

std::optional<double> nearestApex(const Recording& recording, std::optional<BodyId> body,
                                  double time, Direction direction) {
    const bool forward = direction == Direction::Forward;
    const double from = forward ? std::nextafter(time, Box::infinity) : 0;
    const double to = forward ? Box::infinity : std::nextafter(time, -Box::infinity);
    std::optional<double> nearest;
    for (const BodyId id : recording.scene().bodyIds()) {
        const std::span<const Apex> apexes = apexesBetween(recording, id, from, to);
        if (body.value_or(id) == id && !apexes.empty()) {
            nearest = forward ? std::min(nearest.value_or(to), apexes.front().time)
                              : std::max(nearest.value_or(from), apexes.back().time);
        }
    }
    return nearest;
}

std::span<const Apex> apexesBetween(const Recording& recording, BodyId body, double from,
                                    double to) {
    const std::span<const Apex> all = recording.apexesOf(body);
    const auto first = std::ranges::lower_bound(all, from, {}, &Apex::time);
    return {first, std::ranges::upper_bound(first, all.end(), to, {}, &Apex::time)};
}

} // namespace bouncelab
