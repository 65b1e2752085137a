#pragma once

#include "core/scene/scene.h"

#include <algorithm>

namespace bouncelab {

/// The numbers in force at one contact, once the contact model has had its say.
struct Coefficients {
    /// e
    double restitution = 0;
    /// ex
    double tangentialRestitution = 0;
    /// μ
    double friction = 0;
    /// D in an impact (m)
    double impactOffset = 0;
    /// D = c r in lasting contact (m)
    double rollingOffset = 0;
    /// How fast e falls with the approach speed (s/m)
    double restitutionFalloff = 0;

    [[nodiscard]] double restitutionAt(double approachSpeed) const {
        return std::max(0.0, restitution - restitutionFalloff * approachSpeed);
    }
};

/// `smooth` passes no friction and no torque; `coulomb` has ex = 0; `grip` takes all as given.
Coefficients coefficientsOf(const Body& body, const Surface& surface, ContactModel model);

/// Two balls have the mean of their own numbers.
Coefficients coefficientsOf(const Body& a, const Body& b, ContactModel model);

/// A body's own, which it brings to a contact with another.
Coefficients coefficientsOf(const Body& body, ContactModel model);

inline Coefficients meanOf(const Coefficients& first, const Coefficients& second) {
    Coefficients mean;
    for (const auto member : {&Coefficients::restitution, &Coefficients::tangentialRestitution,
                              &Coefficients::friction, &Coefficients::impactOffset,
                              &Coefficients::rollingOffset, &Coefficients::restitutionFalloff}) {
        mean.*member = 0.5 * (first.*member + second.*member);
    }
    return mean;
}

} // namespace bouncelab
