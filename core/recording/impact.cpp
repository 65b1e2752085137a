#include "core/recording/impact.h"

#include "core/physics/tolerances.h"

#include <algorithm>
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

} // namespace bouncelab
