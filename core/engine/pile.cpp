#include "core/engine/pile.h"

#include "core/engine/strike.h"
#include "core/math/prefetch.h"
#include "core/physics/air.h"
#include "core/physics/tolerances.h"
#include "core/scene/geometry.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace bouncelab {

Pile::Pile(const Scene& scene, const Terrain& terrain, std::span<PileMember> members,
           std::span<const NearPair> pairs)
    : scene_(scene), members_(members), work_(members.size()) {
    std::vector<Coefficients> own;
    own.reserve(members.size());
    incoming_.reserve(members.size() + 1);
    double smallest = Box::infinity;
    for (const PileMember& member : members) {
        own.push_back(coefficientsOf(scene[member.id], scene.contact));
        if (!member.forces.empty()) {
            prefetch(member.forces.front());
            prefetch(member.forces.back());
        }
        incoming_.push_back({member.moment.state, mobilityOf(scene[member.id])});
        smallest = std::min(smallest, scene[member.id].radius);
    }
    incoming_.emplace_back();
    links_.reserve(pairs.size() + members.size());
    for (auto [a, b] : pairs) {
        if (members[a].id > members[b].id) {
            std::swap(a, b);
        }
        const auto& [first, firstMobility] = incoming_[a];
        const auto& [second, secondMobility] = incoming_[b];
        const Proximity near =
            proximity(first.position, firstMobility.radius, second.position, secondMobility.radius);
        links_.push_back({a, b, members[b].id, near.normal, std::max(0.0, near.gap),
                          meanOf(own[a], own[b]),
                          firstMobility.radius + secondMobility.radius + near.gap});
    }
    for (std::uint32_t place = 0; place < members.size(); ++place) {
        linkSurfaces(terrain, place);
    }
    for (Link& link : links_) {
        for (const ContactForce& it : members[link.a].forces) {
            link.last = it.partner == link.partner ? &it : link.last;
        }
    }
    const double crowding =
        std::min(1.0, static_cast<double>(members.size()) / tolerance::heapSize);
    settlingStep_ =
        std::min(tolerance::longestPileStep,
                 std::lerp(tolerance::finePileStep, tolerance::coarsePileStep, crowding) *
                     std::sqrt(smallest / scene.gravity));
    // Anything slower is what gravity adds within a step, which is a push and not a blow.
    slowestImpact_ = std::max(tolerance::slowestRebound, 2 * scene.gravity * settlingStep_);
}

void Pile::linkSurfaces(const Terrain& terrain, std::uint32_t place) {
    const Vec2 centre = incoming_[place].state.position;
    const double radius = incoming_[place].mobility.radius;
    const double reach = tolerance::pileReach * radius;
    const std::size_t first = links_.size();
    terrain.forEachNear(boxAround(centre, radius + reach), [&](SurfaceId id) {
        const Body& body = scene_[members_[place].id];
        const Proximity near = proximity(centre, body.radius, scene_[id]);
        // Two surfaces that meet under the ball are one contact.
        const bool known =
            std::ranges::any_of(std::span(links_).subspan(first), [&](const Link& link) {
                return length(link.normal - near.normal) < tolerance::stillShare &&
                       link.gap <= std::max(0.0, near.gap) + limits::touchingGap;
            });
        if (near.gap <= reach && !known) {
            const bool onFace = terrain.nearestPart(id, centre).faceNormal.has_value();
            links_.push_back({place, static_cast<std::uint32_t>(members_.size()), id, near.normal,
                              std::max(0.0, near.gap),
                              coefficientsOf(body, scene_[id], scene_.contact),
                              onFace ? Box::infinity : body.radius + near.gap});
        }
    });
}

double Pile::step(Recording& recording) {
    passOnImpacts(recording);
    double length = stepBeforeNextImpact();
    // Where friction jams a ball, no step is short enough to smooth its energy.
    constexpr int mostSmoothings = 4;
    for (int tries = 0; !tryStep(length, tries < mostSmoothings); ++tries) {
        length /= 2;
    }
    return length;
}

double Pile::approachAt(const Link& link) const {
    return dot(incoming_[link.b].state.velocity - incoming_[link.a].state.velocity, link.normal);
}

double Pile::longestStep() const {
    double step = settlingStep_;
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const double speed = length(incoming_[i].state.velocity);
        constexpr double spare = 0.95;
        step = std::min(step, spare * tolerance::pileReach * incoming_[i].mobility.radius /
                                  (speed + scene_.gravity * settlingStep_));
        if (scene_.air) {
            constexpr double dragShare = 0.05;
            const Body& body = scene_[members_[i].id];
            step = std::min(step, dragShare * body.mass / AirLaw(body, scene_.air).damping(speed));
        }
    }
    return step;
}

/// An impact due within this time is taken now. A few balls can afford to step right up to each
/// one; a heap cannot.
double Pile::leadTime() const {
    return longestStep() *
           std::min(1.0, static_cast<double>(members_.size()) / tolerance::heapSize);
}

void Pile::strikeAt(const Link& link, Recording& recording) {
    PileMember& a = members_[link.a];
    if (const auto* surface = std::get_if<SurfaceId>(&link.partner)) {
        recording.addImpact(
            strike(scene_, a.id, a.moment, *surface, link.normal, link.coefficients));
    } else {
        PileMember& b = members_[link.b];
        recording.addImpact(strike(scene_, a.id, a.moment, b.id, b.moment, link.coefficients));
        incoming_[link.b].state = b.moment.state;
    }
    incoming_[link.a].state = a.moment.state;
}

void Pile::passOnImpacts(Recording& recording) {
    const double lead = leadTime();
    const auto isDue = [&](const Link& link) {
        const double approach = approachAt(link);
        return approach > slowestImpact_ && link.gap <= approach * lead;
    };
    std::deque<const Link*> due;
    for (const Link& link : links_) {
        if (isDue(link)) {
            due.push_back(&link);
        }
    }
    if (due.empty()) {
        return;
    }
    // Each ball's links lie together in one list. A surface passes nothing on, and has none.
    std::vector<std::size_t> firstOf(incoming_.size() + 1);
    for (const Link& link : links_) {
        ++firstOf[link.a];
        ++firstOf[link.b];
    }
    std::partial_sum(firstOf.begin(), firstOf.end(), firstOf.begin());
    std::vector<const Link*> byBall(2 * links_.size());
    for (std::size_t i = links_.size(); i-- > 0;) {
        byBall[--firstOf[links_[i].a]] = byBall[--firstOf[links_[i].b]] = &links_[i];
    }
    firstOf.back() = firstOf[members_.size()];

    // Elastic impacts count for less, so that a blow can cross a long row many times.
    constexpr double elasticCost = 0.02;
    auto allowance = static_cast<double>(tolerance::longestBurst + members_.size());
    for (; !due.empty() && allowance > 0; due.pop_front()) {
        const Link& link = *due.front();
        if (!isDue(link)) {
            continue;
        }
        strikeAt(link, recording);
        allowance -= link.coefficients.restitution == 1 ? elasticCost : 1;
        ++work_;
        for (const std::uint32_t place : {link.a, link.b}) {
            for (std::size_t i = firstOf[place]; i < firstOf[place + 1]; ++i) {
                if (isDue(*byBall[i])) {
                    due.push_back(byBall[i]);
                }
            }
        }
    }
}

double Pile::stepBeforeNextImpact() const {
    // Short of the impact, since gravity may bring it on sooner.
    constexpr double caution = 0.75;
    const double lead = leadTime();
    double step = longestStep();
    for (const Link& link : links_) {
        if (const double approach = approachAt(link); approach > slowestImpact_) {
            const double shortest = lead * approach / (approach + 0.5 * scene_.gravity * lead);
            step = std::min(step, std::max(shortest, caution * link.gap / approach));
        }
    }
    return step;
}

} // namespace bouncelab
