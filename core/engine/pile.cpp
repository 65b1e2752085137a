#include "core/engine/pile.h"

#include "core/engine/strike.h"
#include "core/physics/air.h"
#include "core/physics/tolerances.h"
#include "core/scene/geometry.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <deque>

namespace bouncelab {

Pile::Pile(const Scene& scene, const Terrain& terrain, std::span<PileMember> members,
           std::span<const NearPair> pairs)
    : scene_(scene), members_(members), work_(members.size()) {
    links_.reserve(pairs.size() + members.size());
    for (auto [a, b] : pairs) {
        if (members[a].id > members[b].id) {
            std::swap(a, b);
        }
        const Body& first = scene[members[a].id];
        const Body& second = scene[members[b].id];
        const Proximity near = proximity(members[a].moment.state.position, first.radius,
                                         members[b].moment.state.position, second.radius);
        links_.push_back({a, b, members[b].id, near.normal, std::max(0.0, near.gap),
                          coefficientsOf(first, second, scene.contact),
                          first.radius + second.radius + near.gap});
    }
    double smallest = Box::infinity;
    for (std::uint32_t place = 0; place < members.size(); ++place) {
        linkSurfaces(terrain, place);
        smallest = std::min(smallest, scene[members[place].id].radius);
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
    const Body& body = scene_[members_[place].id];
    const Vec2 centre = members_[place].moment.state.position;
    const double reach = tolerance::pileReach * body.radius;
    const std::size_t first = links_.size();
    terrain.forEachNear(boxAround(centre, body.radius + reach), [&](SurfaceId id) {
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
    const Vec2 other = link.b < members_.size() ? members_[link.b].moment.state.velocity : Vec2{};
    return dot(other - members_[link.a].moment.state.velocity, link.normal);
}

double Pile::longestStep() const {
    double step = settlingStep_;
    for (const PileMember& member : members_) {
        const Body& body = scene_[member.id];
        const double speed = length(member.moment.state.velocity);
        constexpr double spare = 0.8;
        constexpr double dragShare = 0.05;
        step = std::min({step, spare * tolerance::pileReach * body.radius / speed,
                         dragShare * body.mass / AirLaw(body, scene_.air).damping(speed)});
    }
    return step;
}

/// An impact due within this time is taken now. A few balls can afford to step right up to each
/// one; a heap cannot.
double Pile::leadTime() const {
    return longestStep() *
           std::min(1.0, static_cast<double>(members_.size()) / tolerance::heapSize);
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
    std::vector<std::vector<const Link*>> linksOf(members_.size() + 1);
    for (const Link& link : links_) {
        linksOf[link.a].push_back(&link);
        linksOf[link.b].push_back(&link);
    }
    linksOf.back().clear(); // A surface passes nothing on.

    // Elastic impacts count for less, so that a blow can cross a long row many times.
    constexpr double elasticCost = 0.02;
    auto allowance = static_cast<double>(tolerance::longestBurst + members_.size());
    for (; !due.empty() && allowance > 0; due.pop_front()) {
        const Link& link = *due.front();
        if (!isDue(link)) {
            continue;
        }
        PileMember& a = members_[link.a];
        if (const auto* surface = std::get_if<SurfaceId>(&link.partner)) {
            recording.addImpact(
                strike(scene_, a.id, a.moment, *surface, link.normal, link.coefficients));
        } else {
            PileMember& b = members_[link.b];
            recording.addImpact(strike(scene_, a.id, a.moment, b.id, b.moment, link.coefficients));
        }
        allowance -= link.coefficients.restitution == 1 ? elasticCost : 1;
        ++work_;
        for (const std::uint32_t place : {link.a, link.b}) {
            for (const Link* next : linksOf[place]) {
                if (isDue(*next)) {
                    due.push_back(next);
                }
            }
        }
    }
}

double Pile::stepBeforeNextImpact() const {
    // Short of the impact, since gravity may bring it on sooner.
    constexpr double caution = 0.75;
    const double shortest = caution * leadTime();
    double step = longestStep();
    for (const Link& link : links_) {
        if (const double approach = approachAt(link); approach > slowestImpact_) {
            step = std::min(step, std::max(shortest, caution * link.gap / approach));
        }
    }
    return step;
}

} // namespace bouncelab
