#include "core/physics/lasting_contact.h"

#include "core/physics/tolerances.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bouncelab {
namespace {

double slackOf(Load load) {
    return tolerance::holdingSlack * (std::abs(load.normal) + std::abs(load.along));
}

bool canFollow(Sense now, Sense next) {
    return now == Sense::Held || now == next;
}

} // namespace

ContactVector LastingContact::forces(ContactMode mode, Load load) const {
    const double r = ball_.radius;
    double f = -signOf(mode.slip) * coefficients_.friction * load.normal;
    double torque = -signOf(mode.spin) * coefficients_.rollingOffset * load.normal;
    if (mode.slip == Sense::Held) {
        f = mode.spin == Sense::Held
                ? -load.along
                : -(load.along * ball_.inverseMass + r * torque * ball_.inverseMoment) /
                      complianceOf(ball_).tangent;
    }
    if (mode.spin == Sense::Held) {
        torque = -(f * r);
    }
    return {load.normal, f, torque};
}

ContactMode LastingContact::modeAfter(ContactMode now, Load load) const {
    ContactMode best = now;
    double leastFault = std::numeric_limits<double>::infinity();
    for (const Sense slip : {Sense::Held, Sense::Positive, Sense::Negative}) {
        for (const Sense spin : {Sense::Held, Sense::Positive, Sense::Negative}) {
            if (!canFollow(now.slip, slip) || !canFollow(now.spin, spin)) {
                continue;
            }
            const ContactMode next{slip, spin};
            // Half the slack of canHold(), so that a hold that has just failed is not chosen again.
            const double fault = std::max(
                {0.0, overload(next, load) - 0.5 * slackOf(load), misdirection(now, next, load)});
            if (fault < leastFault) {
                best = next;
                leastFault = fault;
            }
        }
    }
    return best;
}

bool LastingContact::canHold(ContactMode mode, Load load) const {
    return overload(mode, load) <= slackOf(load);
}

double LastingContact::overload(ContactMode mode, Load load) const {
    const ContactVector force = forces(mode, load);
    return std::max(std::abs(force.tangent) - coefficients_.friction * load.normal,
                    (std::abs(force.roll) - coefficients_.rollingOffset * load.normal) /
                        ball_.radius);
}

double LastingContact::misdirection(ContactMode now, ContactMode next, Load load) const {
    const ContactVector force = forces(next, load);
    const double r = ball_.radius;
    const double spinDrive =
        r * (force.tangent * r + force.roll) * ball_.inverseMoment / ball_.inverseMass;
    const double slipDrive = load.along + force.tangent + spinDrive;
    return std::max(now.slip == Sense::Held ? -signOf(next.slip) * slipDrive : 0,
                    now.spin == Sense::Held ? -signOf(next.spin) * spinDrive : 0);
}

} // namespace bouncelab
