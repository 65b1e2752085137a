#pragma once

// An instant impact with approach speed vn and slip vt (contact.h). On a fixed surface:
//
//     Jn = m (1 + e) vn
//     Jt = −(1 + ex) vt / (1/m + r²/I),  capped at ±μ Jn
//     L  = min(D Jn, I |ω|)  against the spin that friction leaves
//
// e may fall with speed, as e = max(0, e₀ − k vn).
//
// Two balls follow the same law with both masses and inertias. An impulse takes the energy
// −J (u_before + u_after) / 2, where u is the relative velocity it acts on.

#include "core/physics/coefficients.h"
#include "core/physics/contact.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace bouncelab {

enum class Regime : std::uint8_t {
    /// No friction acts.
    Smooth,
    /// Friction was at its cap throughout.
    Slid,
    /// Friction was enough to stop the slip.
    Gripped,
};

constexpr std::string_view keyOf(Regime regime) {
    return std::to_array<std::string_view>({"smooth", "slid", "gripped"})
        .at(static_cast<std::size_t>(regime));
}

struct ImpactOutcome {
    ContactVector impulse;
    double energyLost = 0;
    Regime regime = Regime::Smooth;
};

/// `velocity` is that of `a` relative to `b`, with a negative normal part.
ImpactOutcome resolveImpact(const ContactVector& velocity, const Coefficients& coefficients,
                            const Mobility& a, const Mobility& b = {});

} // namespace bouncelab
