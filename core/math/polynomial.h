#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace bouncelab {

/// c[0] + c[1] t + ... + c[Degree] t^Degree
template <std::size_t Degree>
struct Polynomial {
    std::array<double, Degree + 1> c{};

    [[nodiscard]] constexpr double operator()(double t) const {
        double value = 0;
        for (std::size_t i = Degree + 1; i-- > 0;) {
            value = value * t + c[i];
        }
        return value;
    }

    /// The number of coefficients up to the last one that is not zero.
    [[nodiscard]] constexpr std::size_t terms() const { return termsUpTo<Degree>(); }

    [[nodiscard]] constexpr Polynomial derivative() const {
        Polynomial result;
        for (std::size_t i = 1; i <= Degree; ++i) {
            result.c[i - 1] = static_cast<double>(i) * c[i];
        }
        return result;
    }

    /// The integral from 0 to t.
    [[nodiscard]] constexpr Polynomial<Degree + 1> integral() const {
        Polynomial<Degree + 1> result;
        for (std::size_t i = 0; i <= Degree; ++i) {
            result.c[i + 1] = c[i] / static_cast<double>(i + 1);
        }
        return result;
    }

    /// The same curve with its clock started at `origin`: q(t) = p(origin + t).
    [[nodiscard]] constexpr Polynomial from(double origin) const {
        Polynomial result = *this;
        const std::size_t count = terms();
        for (std::size_t done = 0; done + 1 < count; ++done) {
            for (std::size_t i = count - 1; i-- > done;) {
                result.c[i] += origin * result.c[i + 1];
            }
        }
        return result;
    }

    friend constexpr Polynomial operator+(Polynomial a, const Polynomial& b) {
        for (std::size_t i = 0; i <= Degree; ++i) {
            a.c[i] += b.c[i];
        }
        return a;
    }

    friend constexpr Polynomial operator*(double k, Polynomial a) {
        for (double& coefficient : a.c) {
            coefficient *= k;
        }
        return a;
    }

    friend constexpr Polynomial operator-(const Polynomial& a, const Polynomial& b) {
        return a + -1.0 * b;
    }

    friend constexpr Polynomial operator+(Polynomial a, double constant) {
        a.c[0] += constant;
        return a;
    }

    friend constexpr Polynomial operator-(const Polynomial& a, double constant) {
        return a + -constant;
    }

private:
    template <std::size_t Power>
    [[nodiscard]] constexpr std::size_t termsUpTo() const {
        // Shifting out the sign finds both zeros with one branch, where `== 0` takes two.
        if (std::bit_cast<std::uint64_t>(c[Power]) << 1U != 0) {
            return Power + 1;
        }
        if constexpr (Power > 0) {
            return termsUpTo<Power - 1>();
        }
        return 0;
    }
};

/// The polynomial through the first `used` points (times[i], values[i]), by Newton's divided
/// differences.
template <std::size_t Count>
constexpr Polynomial<Count - 1> polynomialThrough(const std::array<double, Count>& times,
                                                  std::array<double, Count> values,
                                                  std::size_t used = Count) {
    for (std::size_t order = 1; order < Count; ++order) {
        for (std::size_t i = Count - 1; i >= order; --i) {
            values[i] = i < used ? (values[i] - values[i - 1]) / (times[i] - times[i - order]) : 0;
        }
    }
    for (std::size_t node = Count - 1; node-- > 0;) {
        for (std::size_t i = node; i + 1 < Count; ++i) {
            values[i] -= times[node] * values[i + 1];
        }
    }
    return {values};
}

} // namespace bouncelab
