#include "core/recording/recording.h"

#include "core/math/prefetch.h"

#include <algorithm>
#include <utility>

namespace bouncelab {

const std::string& nameOf(const Scene& scene, Partner partner) {
    return std::visit([&](auto id) -> const std::string& { return scene[id].name; }, partner);
}

std::optional<double> restitutionOf(const Scene& scene, const Impact& impact) {
    const auto* ball = std::get_if<BodyId>(&impact.other);
    const Impact other = ball != nullptr ? seenFrom(scene, impact, *ball) : Impact{};
    const double approach = -dot(impact.before.velocity - other.before.velocity, impact.normal);
    const double parting = dot(impact.after.velocity - other.after.velocity, impact.normal);
    return approach > 0 ? std::optional(parting / approach) : std::nullopt;
}

Impact seenFrom(const Scene& scene, const Impact& impact, BodyId body) {
    if (impact.body == body) {
        return impact;
    }
    const OtherSide& side = impact.otherSide;
    const double apart = scene[impact.body].radius + scene[body].radius;
    Impact seen = impact;
    seen.body = body;
    seen.other = impact.body;
    seen.normal = -impact.normal;
    seen.before = {impact.before.position - apart * impact.normal, side.velocityIn, 0, side.spinIn};
    seen.after = seen.before;
    seen.outcome.impulse.roll = -impact.outcome.impulse.roll;
    push(seen.after, mobilityOf(scene[body]), seen.normal, seen.outcome.impulse);
    seen.nextApex = side.nextApex;
    seen.flightTime = side.flightTime;
    seen.otherSide = {impact.before.velocity, impact.before.spin, impact.nextApex,
                      impact.flightTime, impact.number};
    seen.number = side.number;
    return seen;
}

Recording::Recording(Scene scene) : scene_(std::move(scene)), histories_(scene_.bodies.size()) {}

Moment Recording::momentAt(BodyId body, double time, Side side) const {
    const double known = std::clamp(time, 0.0, end_);
    const Segment segment = track(body)[track(body).indexAt(known, side)];
    const double elapsed = known - segment.start;
    return {known, segment.stateAfter(elapsed), segment.lossesAfter(elapsed)};
}

BodyState Recording::state(BodyId body, double time, Side side) const {
    return momentAt(body, time, side).state;
}

Phase Recording::phase(BodyId body, double time) const {
    return track(body)[track(body).indexAt(std::clamp(time, 0.0, end_))].phase;
}

Energy Recording::energy(BodyId body, double time, Side side) const {
    const Moment moment = momentAt(body, time, side);
    return energyOf(scene_[body], moment.state, scene_.gravity, moment.lost);
}

Energy Recording::totalEnergy(double time, Side side) const {
    Energy sum;
    for (const BodyId body : scene_.bodyIds()) {
        sum += energy(body, time, side);
    }
    return sum;
}

std::span<const std::uint32_t> Recording::impactsOf(BodyId body) const {
    return histories_[indexOf(body)].impacts;
}

std::span<const Apex> Recording::apexesOf(BodyId body) const {
    return histories_[indexOf(body)].apexes;
}

void Recording::addSegment(BodyId body, const Segment& segment) {
    History& history = histories_[indexOf(body)];
    bytes_ -= history.track.bytes();
    history.track.append(segment);
    bytes_ += history.track.bytes();
    if (segment.phase != Phase::Flying) {
        history.launch.reset();
    }
}

void Recording::addImpact(Impact impact) {
    impact.number = noteImpactOn(impact.body, impact);
    if (const auto* other = std::get_if<BodyId>(&impact.other)) {
        impact.otherSide.number = noteImpactOn(*other, impact);
    }

    impacts_.push_back(impact);
    bytes_ += sizeof(Impact);
}

std::uint32_t Recording::noteImpactOn(BodyId body, const Impact& impact) {
    History& history = histories_[indexOf(body)];
    if (history.launch) {
        Impact& launch = impacts_[*history.launch];
        (history.launchedAsOther ? launch.otherSide.flightTime : launch.flightTime) =
            std::optional(impact.time - history.launchTime);
    }
    history.launchedAsOther = impact.body != body;
    history.peaked = false;
    history.launchTime = impact.time;
    history.launch = static_cast<std::uint32_t>(impacts_.size());
    history.impacts.push_back(*history.launch);
    bytes_ += sizeof(std::uint32_t);
    return static_cast<std::uint32_t>(history.impacts.size());
}

void Recording::addApex(BodyId body, const Apex& apex) {
    History& history = histories_[indexOf(body)];
    history.apexes.push_back(apex);
    bytes_ += sizeof(Apex);
    if (history.launch && !std::exchange(history.peaked, true)) {
        Impact& launch = impacts_[*history.launch];
        (history.launchedAsOther ? launch.otherSide.nextApex : launch.nextApex) =
            scene_[body].heightAt(apex.position);
    }
}

void Recording::prefetchHistory(BodyId body) const {
    prefetch(histories_[indexOf(body)]);
}

void Recording::prefetchEnds(BodyId body) const {
    const History& history = histories_[indexOf(body)];
    history.track.prefetchEnds();
    if (history.launch) {
        prefetch(history.impacts.back());
        prefetch(impacts_[*history.launch]);
    }
}

void Recording::extendTo(double time) {
    end_ = std::max(end_, time);
}

} // namespace bouncelab
