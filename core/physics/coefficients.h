#pragma once

#include "core/scene/scene.h"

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
};

/// `smooth` passes no friction and no torque; `coulomb` has ex = 0; `grip` takes all as given.
Coefficients coefficientsOf(const Body& body, ContactModel model);

} // namespace bouncelab
