#pragma once

// A ball held on a surface by the normal force N, and pulled along it by the force F:
//
//     m dv/dt = F + f         |f| ≤ μ N,  and at that cap against the slip v + ω r, if any
//     I dω/dt = f r + T       |T| ≤ D N,  and at that cap against the spin ω, if any
//
// f is friction and T rolling resistance, D = c r. On level ground a sliding ball slows at μ g
// and a rolling one at c g / (1 + I / m r²).

#include "core/physics/coefficients.h"
#include "core/physics/contact.h"

#include <cstdint>

namespace bouncelab {

enum class Sense : std::int8_t { Negative = -1, Held = 0, Positive = 1 };

constexpr double signOf(Sense sense) {
    return static_cast<double>(sense);
}

/// Which way the ball slips and spins. Rolling has its slip held; resting has both held.
struct ContactMode {
    Sense slip = Sense::Held;
    Sense spin = Sense::Held;
};

/// N and F
struct Load {
    double normal = 0;
    double along = 0;
};

class LastingContact {
public:
    LastingContact(const Mobility& ball, const Coefficients& coefficients)
        : ball_(ball), coefficients_(coefficients) {}

    /// N, f and T in the given mode.
    [[nodiscard]] ContactVector forces(ContactMode mode, Load load) const;

    /// The mode that goes on from `now`, in which a slip or spin that is zero counts as held.
    [[nodiscard]] ContactMode modeAfter(ContactMode now, Load load) const;

    /// Whether what `mode` holds can still be held.
    [[nodiscard]] bool canHold(ContactMode mode, Load load) const;

private:
    /// The force (N) by which holding would pass a cap; not positive if it would not.
    [[nodiscard]] double overload(ContactMode mode, Load load) const;
    /// The force (N) by which a slip or spin let go from zero would start the wrong way.
    [[nodiscard]] double misdirection(ContactMode now, ContactMode next, Load load) const;

    Mobility ball_;
    Coefficients coefficients_;
};

} // namespace bouncelab
