#pragma once

#include "core/fitting/restitution.h"

#include <cmath>
#include <vector>

namespace bouncelab {

/// The e of each bounce between two flights that follow each other, from their heights or times.
inline std::vector<BounceRatio> ratiosOf(const std::vector<Term>& terms, bool heights) {
    std::vector<BounceRatio> ratios;
    for (std::size_t i = 1; i < terms.size(); ++i) {
        const Term& before = terms[i - 1];
        if (terms[i].n == before.n + 1) {
            const Noisy ratio = terms[i].value / before.value;
            ratios.push_back(
                heights ? BounceRatio{before.n, std::sqrt(before.value.value()), sqrt(ratio)}
                        : BounceRatio{before.n, before.value.value(), ratio});
        }
    }
    return ratios;
}

} // namespace bouncelab
