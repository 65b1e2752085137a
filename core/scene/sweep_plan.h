#pragma once

#include <cmath>
#include <string>
#include <vector>

namespace bouncelab {

/// One parameter, taken through evenly spaced values.
struct SweepAxis {
    /// As in `bodies.0.spin`; see knobs.h.
    std::string path;
    double from = 0;
    double to = 1;
    std::size_t count = 101;

    /// Dividing last keeps round values round.
    [[nodiscard]] double valueAt(std::size_t index) const {
        const auto done = static_cast<double>(index);
        const auto steps = static_cast<double>(count - 1);
        if (index == 0 || index + 1 == count) {
            return index == 0 ? from : to;
        }
        return (from * (steps - done) + to * done) / steps;
    }

    friend bool operator==(const SweepAxis&, const SweepAxis&) = default;
};

/// What to vary, and what to read from each run.
struct SweepPlan {
    /// The last changes fastest.
    std::vector<SweepAxis> axes;
    /// A key of `outcomes()`.
    std::string outcome = "apex";
    /// Both count from 1.
    std::size_t ball = 1;
    std::size_t bounce = 1;

    /// As a double, which cannot overflow.
    [[nodiscard]] double runs() const {
        double product = 1;
        for (const SweepAxis& axis : axes) {
            product *= static_cast<double>(axis.count);
        }
        return product;
    }

    /// The value of each axis in one run.
    [[nodiscard]] std::vector<double> valuesAt(std::size_t run) const {
        std::vector<double> values(axes.size());
        for (std::size_t i = axes.size(); i-- > 0; run /= axes[i].count) {
            values[i] = axes[i].valueAt(run % axes[i].count);
        }
        return values;
    }

    friend bool operator==(const SweepPlan&, const SweepPlan&) = default;
};

} // namespace bouncelab
