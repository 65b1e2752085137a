#pragma once

#include "core/math/vec2.h"

#include <array>
#include <optional>

namespace bouncelab {

/// What the user has laid over the scene.
struct Overlays {
    /// For velocity and spin.
    bool arrows = false;
    /// The time between strobe images (s).
    std::optional<double> strobe;
    /// Its two ends.
    std::optional<std::array<Vec2, 2>> ruler;
    /// Its vertex and the tips of its arms.
    std::optional<std::array<Vec2, 3>> protractor;
    /// Stress as between crossed polarisers, and not in colour.
    bool fringes = false;
};

} // namespace bouncelab
