#include "core/engine/strike.h"

namespace bouncelab {

Impact strike(const Scene& scene, BodyId body, Moment& moment, SurfaceId surface, Vec2 normal,
              const Coefficients& coefficients) {
    const Mobility ball = mobilityOf(scene[body]);
    const BodyState before = moment.state;
    const ImpactOutcome outcome =
        resolveImpact(relativeVelocity(normal, before, ball.radius), coefficients, ball);
    push(moment.state, ball, normal, outcome.impulse);
    moment.lost[LossCause::Impact] += outcome.energyLost;
    return {moment.time, body, surface, normal, before, moment.state, outcome};
}

Impact strike(const Scene& scene, BodyId body, Moment& moment, BodyId other, Moment& otherMoment,
              const Coefficients& coefficients) {
    const Mobility a = mobilityOf(scene[body]);
    const Mobility b = mobilityOf(scene[other]);
    const BodyState before = moment.state;
    const BodyState otherBefore = otherMoment.state;
    const Vec2 normal = unit(before.position - otherBefore.position);
    const ImpactOutcome outcome = resolveImpact(
        relativeVelocity(normal, before, a.radius, otherBefore, b.radius), coefficients, a, b);
    push(moment.state, a, normal, outcome.impulse);
    pushBack(otherMoment.state, b, normal, outcome.impulse);
    moment.lost[LossCause::Impact] += 0.5 * outcome.energyLost;
    otherMoment.lost[LossCause::Impact] += 0.5 * outcome.energyLost;
    Impact impact{moment.time, body, other, normal, before, moment.state, outcome};
    impact.otherSide = {otherBefore.velocity, otherBefore.spin};
    return impact;
}

} // namespace bouncelab
