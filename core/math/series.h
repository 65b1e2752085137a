#pragma once

#include <cmath>

namespace bouncelab {

/// e + e² + … + eⁿ, for e from 0 to 1.
inline double geometricSum(double e, double n) {
    return e < 1 ? e * (1 - std::pow(e, n)) / (1 - e) : n;
}

} // namespace bouncelab
