#include "core/recording/recording.h"

#include "core/math/prefetch.h"
#include "core/physics/tolerances.h"
#include "core/scene/hull.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace bouncelab {
namespace {

/// Going in, and coming out.
std::pair<ContactVector, ContactVector> contactVelocitiesOf(const Scene& scene,
                                                            const Impact& impact) {
    if (impact.soft) {
        return {impact.soft->velocityIn, impact.soft->velocityOut};
    }
    const auto* ball = std::get_if<BodyId>(&impact.other);
    const Impact other = ball != nullptr ? seenFrom(scene, impact, *ball) : Impact{};
    const double radius = scene[impact.body].radius;
    const double otherRadius = ball != nullptr ? scene[*ball].radius : 0;
    return {relativeVelocity(impact.normal, impact.before, radius, other.before, otherRadius),
            relativeVelocity(impact.normal, impact.after, radius, other.after, otherRadius)};
}

} // namespace

const std::string& nameOf(const Scene& scene, Partner partner) {
    return std::visit([&](auto id) -> const std::string& { return scene[id].name; }, partner);
}

std::optional<double> tangentialRestitutionOf(const Scene& scene, const Impact& impact) {
    const auto [in, out] = contactVelocitiesOf(scene, impact);
    return std::abs(in.tangent) > tolerance::slowestListed
               ? std::optional(-out.tangent / in.tangent)
               : std::nullopt;
}

std::optional<double> restitutionOf(const Scene& scene, const Impact& impact) {
    const auto [in, out] = contactVelocitiesOf(scene, impact);
    // A soft contact can begin at no speed and still pass on a blow.
    const double least = impact.soft ? std::max(tolerance::slowestListed, out.normal / 100) : 0;
    return -in.normal > least ? std::optional(-out.normal / in.normal) : std::nullopt;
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
    if (impact.soft) {
        SoftImpact soft = *impact.soft;
        const Vec2 between = 0.5 * (impact.before.position + impact.after.position -
                                    soft.otherBefore.position - soft.otherAfter.position);
        soft.offsetMoment = -soft.offsetMoment - impact.outcome.impulse.normal *
                                                     dot(between, turnedRight(impact.normal));
        seen.before = std::exchange(soft.otherBefore, impact.before);
        seen.after = std::exchange(soft.otherAfter, impact.after);
        seen.soft = std::make_shared<const SoftImpact>(soft);
    }
    seen.nextApex = side.nextApex;
    seen.flightTime = side.flightTime;
    seen.otherSide = {impact.before.velocity, impact.before.spin, impact.nextApex,
                      impact.flightTime, impact.number};
    seen.number = side.number;
    return seen;
}

Recording::Recording(Scene scene)
    : scene_(std::move(scene)), histories_(scene_.bodies.size()),
      contactPlaces_(scene_.bodies.size()) {
    for (const BodyId body : scene_.bodyIds()) {
        if (isElastic(scene_[body].shape)) {
            films_.emplace(body, scene_[body]);
        }
    }
}

const Film* Recording::filmOf(BodyId body) const {
    const auto found = films_.find(body);
    return found != films_.end() ? &found->second : nullptr;
}

Box Recording::boundsEvenAhead(BodyId body, double time) const {
    const BodyState now = track(body).stateAt(time);
    if (scene_[body].shape == Shape::Ball) {
        return boxAround(now.position, scene_[body].radius);
    }
    const Film* film = filmOf(body);
    if (film == nullptr || scene_[body].shape == Shape::Sphere) {
        return hullOf(scene_[body], now.position, now.angle).bounds();
    }
    Box box;
    for (const Vec2 point : film->rimAt(time, now)) {
        box.include(boxAround(point));
    }
    return box;
}

BodyState Recording::state(BodyId body, double time, Side side) const {
    return track(body).stateAt(std::clamp(time, 0.0, end_), side);
}

Phase Recording::phase(BodyId body, double time) const {
    return track(body)[track(body).indexAt(std::clamp(time, 0.0, end_))].phase;
}

Energy Recording::energy(BodyId body, double time, Side side) const {
    const double known = std::clamp(time, 0.0, end_);
    const Segment segment = track(body)[track(body).indexAt(known, side)];
    const double elapsed = known - segment.start;
    Energy energy = energyOf(scene_[body], segment.stateAfter(elapsed), scene_.gravity,
                             segment.lossesAfter(elapsed));
    energy.elastic = segment.elastic(elapsed);
    return energy;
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
    if (segment.phase != Phase::Flying && scene_.contact != ContactModel::Soft) {
        history.launch.reset();
    }
}

void Recording::addContact(const ContactPiece& piece) {
    contacts_.push_back(piece);
    const auto note = [this](BodyId body) {
        contactPlaces_[indexOf(body)].push_back({static_cast<std::uint32_t>(track(body).size() - 1),
                                                 static_cast<std::uint32_t>(contacts_.size() - 1)});
        bytes_ += 2 * sizeof(ContactPlace);
    };
    note(piece.atStart.body);
    if (const auto* other = std::get_if<BodyId>(&piece.atStart.other)) {
        note(*other);
    }

    bytes_ += sizeof(ContactPiece);
}

std::vector<ContactReading> Recording::contactsOf(BodyId body, double time) const {
    std::vector<ContactReading> readings;
    const std::vector<ContactPlace>& places = contactPlaces_[indexOf(body)];
    if (places.empty()) {
        return readings;
    }
    const double known = std::clamp(time, 0.0, end_);
    const std::size_t segment = track(body).indexAt(known);
    for (const ContactPlace& place :
         std::ranges::equal_range(places, segment, {}, &ContactPlace::segment)) {
        const ContactReading reading =
            contacts_[place.piece].after(known - track(body).startOf(segment), body);
        if (reading.depth >= 0 || reading.normalForce > 0) {
            readings.push_back(reading);
        }
    }
    return readings;
}

/// A soft run's segments come ahead of its impacts, so `addSegment` cannot tell.
void Recording::checkLaunch(History& history, double time) const {
    if (history.launch && scene_.contact == ContactModel::Soft) {
        const Track& way = history.track;
        if (time < history.launchTime ||
            way[way.indexAt(std::midpoint(history.launchTime, time))].phase != Phase::Flying) {
            history.launch.reset();
        }
    }
}

void Recording::addImpact(Impact impact) {
    if (impact.soft) {
        impact.otherSide = {impact.soft->otherBefore.velocity, impact.soft->otherBefore.spin};
        bytes_ += sizeof(SoftImpact);
    }
    // Stored before anything points at it, in case memory runs out in between.
    Impact& stored = impacts_.emplace_back(std::move(impact));
    stored.number = noteImpactOn(stored.body, stored);
    if (const auto* other = std::get_if<BodyId>(&stored.other)) {
        stored.otherSide.number = noteImpactOn(*other, stored);
    }
    bytes_ += sizeof(Impact);
}

std::uint32_t Recording::noteImpactOn(BodyId body, const Impact& impact) {
    History& history = histories_[indexOf(body)];
    checkLaunch(history, impact.time);
    if (history.launch) {
        Impact& launch = impacts_[*history.launch];
        (history.launchedAsOther ? launch.otherSide.flightTime : launch.flightTime) =
            std::optional(impact.time - history.launchTime);
    }
    history.launchedAsOther = impact.body != body;
    history.peaked = false;
    history.launchTime = impact.endTime();
    history.launch = static_cast<std::uint32_t>(impacts_.size() - 1);
    history.impacts.push_back(*history.launch);
    bytes_ += sizeof(std::uint32_t);
    return static_cast<std::uint32_t>(history.impacts.size());
}

void Recording::addApex(BodyId body, const Apex& apex) {
    History& history = histories_[indexOf(body)];
    const double height = scene_[body].shape == Shape::Ball
                              ? scene_[body].heightAt(apex.position)
                              : boundsEvenAhead(body, apex.time).low.y;
    history.apexes.push_back({apex.time, apex.position, height});
    bytes_ += sizeof(Apex);
    checkLaunch(history, apex.time);
    if (history.launch && !std::exchange(history.peaked, true)) {
        Impact& launch = impacts_[*history.launch];
        (history.launchedAsOther ? launch.otherSide.nextApex : launch.nextApex) = height;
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
