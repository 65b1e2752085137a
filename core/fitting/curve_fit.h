#pragma once

#include "core/fitting/statistics.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bouncelab {

/// a + b x;  b x;  a + b x + c x²;  a x^b;  a exp(b x);  a − b exp(−c x)
enum class CurveKind : std::uint8_t {
    Line,
    Proportional,
    Quadratic,
    Power,
    Exponential,
    Saturating
};
inline constexpr auto curveKindKeys = std::to_array<std::string_view>(
    {"line", "proportional", "quadratic", "power", "exponential", "saturating"});

struct CurvePoint {
    double x = 0;
    Estimate y{};
    /// How much it counts beside an ordinary point.
    double weight = 1;
};

/// A least-squares fit of y itself. Its uncertainties come from the scatter round it, and it is no
/// surer than its points.
class FittedCurve {
public:
    /// None unless there are more points than parameters, and enough different x. A power takes
    /// only the points with x above zero, and a saturating curve needs points that level off.
    static std::optional<FittedCurve> through(std::span<const CurvePoint> points, CurveKind kind);
    static std::size_t parameterCountOf(CurveKind kind);

    [[nodiscard]] CurveKind kind() const { return kind_; }
    /// a, b and c, as far as it has them.
    [[nodiscard]] const std::array<std::optional<Estimate>, 3>& parameters() const {
        return parameters_;
    }
    /// R², the share of the variance of y that it accounts for.
    [[nodiscard]] double explained() const { return explained_; }
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] Estimate at(double x) const;
    /// Adds to its uncertainties what an error that all its points share would do. `shifted` is the
    /// curve through the points with that error.
    void allowFor(const FittedCurve& shifted);

private:
    class Fitter;

    FittedCurve() = default;
    [[nodiscard]] Estimate byChanceAt(double x) const;
    /// The fit works with x on a scale from −1 to 1, where its parameters hardly go together.
    [[nodiscard]] double scaled(double x) const;

    CurveKind kind_{};
    double middle_ = 0;
    double halfSpan_ = 1;
    std::array<double, 3> inner_{};
    std::array<double, 9> covariance_{};
    double freedom_ = 0;
    std::array<std::optional<Estimate>, 3> parameters_{};
    std::vector<FittedCurve> shifted_;
    double explained_ = 0;
    std::size_t count_ = 0;
};

} // namespace bouncelab
