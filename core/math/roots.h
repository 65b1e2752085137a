#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>

namespace bouncelab {

/// The highest degree solved: the squared distance between two quintic paths.
inline constexpr std::size_t highestDegree = 10;

/// Rising times, as many as a polynomial can have roots. Never allocates.
class Times {
public:
    void add(double time) { times_.at(count_++) = time; }
    [[nodiscard]] auto begin() const { return times_.begin(); }
    [[nodiscard]] auto end() const { return times_.begin() + static_cast<std::ptrdiff_t>(count_); }
    [[nodiscard]] std::optional<double> first() const {
        return count_ > 0 ? std::optional(times_[0]) : std::nullopt;
    }

private:
    /// Not cleared, which would take a third of the time of finding a parabola's root.
    std::array<double, highestDegree + 1> times_;
    std::size_t count_ = 0;
};

/// The nearest time from 0 to `horizon`; after a division by zero, any of them. Unlike std::clamp
/// it compiles to no branch.
inline double clampedTime(double time, double horizon) {
    return std::min(horizon, 0.5 * (time + std::abs(time)));
}

/// The times in (0, horizon) at which the polynomial with these coefficients turns round.
Times turningPoints(std::span<const double> coefficients, double horizon);

/// The times in [0, horizon] at which the polynomial falls through zero, or starts to fall while
/// not above zero. A fall that ends less than `depth` below zero is a graze and is left out.
Times descents(std::span<const double> coefficients, double horizon, double depth = 0);

/// The first time after `low` at which `holds` is false, given that it is false at `high`.
double firstFailure(const std::function<bool(double)>& holds, double low, double high);

} // namespace bouncelab
