#include "core/engine/dynamics.h"

#include "core/physics/tolerances.h"
#include "core/scene/geometry.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace bouncelab {
namespace {

bool isStill(double velocity, double speed) {
    return std::abs(velocity) <= tolerance::stillSpeed + tolerance::stillShare * speed;
}

Sense senseOf(double velocity, double speed) {
    if (isStill(velocity, speed)) {
        return Sense::Held;
    }
    return velocity > 0 ? Sense::Positive : Sense::Negative;
}

/// Stops the normal motion, and any slip or spin that is only rounding.
ContactMode removeRounding(BodyState& state, const Mobility& ball, Vec2 normal) {
    state.velocity -= dot(state.velocity, normal) * normal;
    const double slip = relativeVelocity(normal, state, ball.radius).tangent;
    const ContactMode mode{senseOf(slip, length(state.velocity)),
                           senseOf(state.spin * ball.radius, 0)};
    if (mode.spin == Sense::Held) {
        state.spin = 0;
        if (mode.slip == Sense::Held) {
            state.velocity = {};
        }
    } else if (mode.slip == Sense::Held) {
        push(state, ball, normal, {.tangent = -slip / complianceOf(ball).tangent});
    }
    return mode;
}

} // namespace

Dynamics::Dynamics(const Scene& scene, const Body& body, const Stance& stance)
    : stance_(stance), mass_(body.mass), gravity_(scene.gravity), ball_(mobilityOf(body)),
      air_(body, scene.air),
      contact_(ball_, stance.support
                          ? coefficientsOf(body, scene[stance.support->surface], scene.contact)
                          : Coefficients{}) {}

Stance Dynamics::settle(const Scene& scene, const Terrain& terrain, const Body& body,
                        BodyState& state) {
    // Made only when needed: most balls are just leaving what they touch.
    std::optional<Dynamics> flight;
    std::optional<Support> best;
    double bestLoad = 0;
    const Box reach = boxAround(state.position, body.radius + limits::touchingGap);
    terrain.forEachNear(reach, [&](SurfaceId id) {
        const Proximity near = proximity(state.position, body.radius, scene[id]);
        if (near.gap > limits::touchingGap ||
            !isStill(dot(state.velocity, near.normal), length(state.velocity))) {
            return;
        }
        if (!flight) {
            bestLoad = tolerance::roundingShare *
                       length(flight.emplace(scene, body, Stance{}).appliedForce(state));
        }
        const Support support = terrain.nearestPart(id, state.position);
        // Where one surface ends and the next goes straight on, the face is what carries the ball.
        const double handicap = support.faceNormal ? 1 : 1 - tolerance::stillShare;
        const double load = handicap * flight->loadOn(support, state).normal;
        if (load > bestLoad) {
            best = support;
            bestLoad = load;
        }
    });
    if (!best) {
        return {};
    }
    const ContactMode now = removeRounding(state, flight->ball_, best->normalAt(state.position));
    const Dynamics supported(scene, body, {best, now});
    return {best, supported.contact_.modeAfter(now, supported.loadOn(*best, state))};
}

Vec2 Dynamics::appliedForce(const BodyState& state) const {
    return Vec2{0, -mass_ * gravity_} + air_.drag(state.velocity) +
           air_.lift(state.velocity, state.spin);
}

Load Dynamics::loadOn(const Support& support, const BodyState& state) const {
    const Vec2 normal = support.normalAt(state.position);
    const Vec2 force = appliedForce(state);
    const double centripetal = support.faceNormal ? 0
                                                  : mass_ * dot(state.velocity, state.velocity) /
                                                        length(state.position - support.origin);
    return {-dot(force, normal) - centripetal, dot(force, turnedRight(normal))};
}

void Dynamics::addSupport(const Support& support, const BodyState& state, Rates& rates) const {
    const Vec2 normal = support.normalAt(state.position);
    const Load load = loadOn(support, state);
    const ContactVector force = contact_.forces(stance_.mode, load);
    rates.acceleration = (load.along + force.tangent) / mass_ * turnedRight(normal);
    if (!support.faceNormal) {
        rates.acceleration -=
            dot(state.velocity, state.velocity) / length(state.position - support.origin) * normal;
    }
    if (stance_.mode.spin != Sense::Held) {
        rates.angularAcceleration =
            (force.tangent * ball_.radius + force.roll) * ball_.inverseMoment;
        rates.power[LossCause::Rolling] = -force.roll * state.spin;
    }
    if (stance_.mode.slip != Sense::Held) {
        rates.power[LossCause::Sliding] =
            -force.tangent * relativeVelocity(normal, state, ball_.radius).tangent;
    }
}

bool Dynamics::holdsAt(const BodyState& state) const {
    if (!stance_.support) {
        return true;
    }
    const Load load = loadOn(*stance_.support, state);
    const ContactVector velocity =
        relativeVelocity(stance_.support->normalAt(state.position), state, ball_.radius);
    return load.normal > 0 && signOf(stance_.mode.slip) * velocity.tangent >= 0 &&
           signOf(stance_.mode.spin) * velocity.roll >= 0 && contact_.canHold(stance_.mode, load);
}

bool Dynamics::isUniformFrom(const BodyState& state) const {
    const bool pivots = stance_.support && !stance_.support->faceNormal;
    if (!pivots && !air_.acts()) {
        return true;
    }
    const Rates rates = ratesAt(state);
    if (state.velocity == Vec2{}) {
        return rates.acceleration == Vec2{};
    }
    // At terminal velocity nothing changes any more.
    return !pivots && rates.angularAcceleration == 0 &&
           length(rates.acceleration) <= tolerance::roundingShare * gravity_;
}

double Dynamics::stableStep(const BodyState& state) const {
    return mass_ / std::max(air_.damping(length(state.velocity)), mass_ / tolerance::longestStep);
}

Phase Dynamics::phase() const {
    if (!stance_.support) {
        return Phase::Flying;
    }
    if (stance_.mode.slip != Sense::Held) {
        return Phase::Sliding;
    }
    return stance_.mode.spin == Sense::Held ? Phase::Resting : Phase::Rolling;
}

} // namespace bouncelab
