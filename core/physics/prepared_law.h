#pragma once

#include "core/physics/bottoming.h"
#include "core/physics/soft_contact.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {

/// k δ^(n−1), sparing the two usual exponents a call of pow.
inline double secantStiffness(const Softness& spring, double depth) {
    if (spring.exponent == 1) {
        return spring.stiffness;
    }
    return spring.stiffness *
           (spring.exponent == 1.5 ? std::sqrt(depth) : std::pow(depth, spring.exponent - 1));
}

inline double normalDampingRatio(const SoftLaw& law) {
    return std::max(law.dampingRatio, law.settles ? tolerance::settlingDamping : 0);
}

inline Bottoming bottomingOf(const SoftLaw& law, double depth) {
    const double onset = Bottoming::onsetIn(law.room);
    return law.bottomsOutAt(depth)
               ? Bottoming::at(depth, law.room, secantStiffness(law.spring, onset) * onset)
               : Bottoming{};
}

/// The law of soft_contact.h, with the roots and quotients that do not depend on the depth taken
/// once. A step reads each contact a dozen times.
class PreparedLaw {
public:
    explicit PreparedLaw(const SoftLaw& law)
        : law_(law), energyShare_(1 / (law.spring.exponent + 1)),
          damping_(normalDampingRatio(law) *
                   std::sqrt(2 * (law.spring.exponent + 1) / law.compliance.normal)),
          rocking_(law.settles ? law.rockingArm / law.spring.exponent : 0) {
        const auto sliderFor = [&law](double stiffness, double compliance, double grip) {
            if (grip == 0 || stiffness == 0) {
                return Slider{};
            }
            return Slider{grip, stiffness, 1 / stiffness,
                          law.settles
                              ? 2 * tolerance::settlingDamping * std::sqrt(stiffness / compliance)
                              : 0};
        };
        const double shear = law.spring.shearRatio * law.spring.exponent;
        tangent_ = sliderFor(shear, law.compliance.tangent, law.friction);
        roll_ = sliderFor(shear * law.lever * law.lever, law.compliance.roll, law.offset);
    }

    /// As `SoftLaw::at`.
    [[nodiscard]] SoftResponse at(double depth, const ContactVector& velocity,
                                  const ContactVector& wound) const {
        if (depth < 0) {
            return {};
        }
        const double secant = secantStiffness(law_.spring, depth);
        const double root = std::sqrt(secant);
        const double rate = -velocity.normal;
        double elastic = secant * depth;
        double dashpot = damping_ * root;
        double stored = energyShare_ * elastic * depth;
        if (depth > Bottoming::onsetIn(law_.room)) {
            const Bottoming bottom = bottomingOf(law_, depth);
            elastic += bottom.force;
            stored += bottom.energy;
            dashpot = damping_ * elastic * std::sqrt(energyShare_ / stored);
        }
        const double normal = std::max(0.0, elastic + dashpot * rate);
        const Press press{normal, secant, root, secant > 0 ? 1 / secant : 0,
                          depth > 0 ? (law_.spring.exponent - 1) * std::min(0.0, rate) / depth : 0};
        const Sideways along = tangent_.respond(press, wound.tangent, velocity.tangent);
        const Sideways roll = roll_.respond(press, wound.roll, velocity.roll);
        const double couple = roll.force - rocking_ * dashpot * press.give * normal * velocity.roll;
        return {.force = {normal, along.force, couple},
                .stored = {stored, along.stored, roll.stored},
                .power = {(normal - elastic) * rate, -along.force * velocity.tangent,
                          -couple * velocity.roll},
                .winding = {0, along.winding, roll.winding},
                .held = {0, along.held, roll.held},
                .excess = {0, along.excess, roll.excess},
                .stretch = along.held * tangent_.give * press.give};
    }

private:
    /// What the sideways springs need to know of the normal one.
    struct Press {
        double force;
        /// The secant stiffness, its square root and its inverse.
        double secant;
        double root;
        double give;
        /// The rate at which a spring softens, as a share of its stiffness.
        double fading;
    };

    /// One direction of a `SoftResponse`.
    struct Sideways {
        double force = 0;
        double stored = 0;
        double winding = 0;
        double held = 0;
        double excess = 0;
    };

    /// A sideways spring with its slider, for a secant stiffness of 1.
    struct Slider {
        double grip = 0;
        double stiffness = 0;
        double give = 0;
        double damping = 0;

        [[nodiscard]] Sideways respond(const Press& press, double wound, double slip) const {
            if (grip == 0 || press.secant == 0) {
                return {};
            }
            const double cap = grip * press.force;
            const double held = std::min(cap, std::max(-cap, wound));
            return {std::min(cap, std::max(-cap, held - damping * press.root * slip)),
                    0.5 * held * held * give * press.give,
                    press.fading * held - stiffness * press.secant * slip, held,
                    std::abs(wound) - cap};
        }
    };

    SoftLaw law_;
    /// 1 / (n + 1)
    double energyShare_;
    /// The normal dashpot for a secant stiffness of 1.
    double damping_;
    /// The rocking arm over n, once it settles.
    double rocking_;
    Slider tangent_;
    Slider roll_;
};

} // namespace bouncelab
