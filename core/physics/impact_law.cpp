#include "core/physics/impact_law.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

double energyTaken(double impulse, double velocity, double compliance) {
    return -impulse * (velocity + 0.5 * impulse * compliance);
}

} // namespace

ImpactOutcome resolveImpact(const ContactVector& velocity, const Coefficients& coefficients,
                            const Mobility& a, const Mobility& b) {
    const ContactVector compliance = complianceOf(a, b);

    const double ex = coefficients.tangentialRestitution;
    const double mu = coefficients.friction;
    const double vn = std::max(0.0, -velocity.normal);
    const double e = coefficients.restitutionAt(vn);
    const double vt = velocity.tangent;

    const double jn = (1 + e) * vn / compliance.normal;
    const double jtToGrip = -(1 + ex) * vt / compliance.tangent;
    const double jt = std::clamp(jtToGrip, -mu * jn, mu * jn);

    const double roll =
        velocity.roll + jt * (a.radius * a.inverseMoment - b.radius * b.inverseMoment);
    const double offsetCap = coefficients.impactOffset * jn;
    const double l = std::clamp(-roll / compliance.roll, -offsetCap, offsetCap);

    const Regime withFriction = std::abs(jtToGrip) > mu * jn ? Regime::Slid : Regime::Gripped;
    return {.impulse = {jn, jt, l},
            .energyLost = 0.5 * jn * vn * (1 - e) + energyTaken(jt, vt, compliance.tangent) +
                          energyTaken(l, roll, compliance.roll),
            .regime = mu > 0 ? withFriction : Regime::Smooth};
}

} // namespace bouncelab
