#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace bouncelab {

/// The smallest of 1, 2, 5, 10, 20 … (or a tenth of them, and so on) that is at least `least`.
inline double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= least * (1 - 1e-9)) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

/// How many decimals the multiples of a round step need.
inline int decimalsOf(double step) {
    return std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
}

/// How many decimals give `size` that many digits.
inline int decimalsFor(double size, int digits) {
    return std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(size))));
}

/// The multiples of `step` from `low` to `high`.
inline std::vector<double> ticksBetween(double low, double high, double step) {
    constexpr int most = 1000;
    std::vector<double> ticks;
    const double first = std::ceil(low / step - 1e-9);
    for (int i = 0; i < most && first + i <= high / step + 1e-9; ++i) {
        ticks.push_back((first + i) * step);
    }
    return ticks;
}

} // namespace bouncelab
