#pragma once

#include "core/fitting/statistics.h"
#include "core/math/vec2.h"

#include <optional>

namespace bouncelab {

/// y = intercept + slope x, by least squares with every point weighted alike. The uncertainties
/// come from the scatter round the line.
struct LineFit {
    Estimate slope;
    Estimate intercept;
    /// R², the share of the variance of y that the line accounts for.
    double explained = 0;
    /// Whether a parabola fits clearly better.
    bool curves = false;
    std::size_t count = 0;
};

/// None for fewer than three points, or if they all have one x. With the `estimates` that their y
/// are, the line is no surer than those. It also allows for all y being off together by
/// `systematic`.
std::optional<LineFit> fitLine(std::span<const Vec2> points,
                               std::span<const Estimate> estimates = {},
                               std::span<const double> systematic = {});

} // namespace bouncelab
