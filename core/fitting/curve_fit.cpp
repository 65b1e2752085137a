#include "core/fitting/curve_fit.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <complex>
#include <numeric>

namespace bouncelab {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector3d;

bool hasRate(CurveKind kind) {
    return kind >= CurveKind::Power;
}

/// The curve at the scaled x, and its derivatives by the inner parameters. Where there is a rate,
/// it is the last of them, and the curve is linear in the others.
std::pair<double, Vector3d> shapeAt(CurveKind kind, const Vector3d& p, double u) {
    if (!hasRate(kind)) {
        const Vector3d terms(kind != CurveKind::Proportional ? 1 : 0, u,
                             kind == CurveKind::Quadratic ? u * u : 0);
        return {p.dot(terms), terms};
    }
    const double growth = std::exp(p[2] * u);
    if (kind != CurveKind::Saturating) {
        return {p[1] * growth, {0, growth, p[1] * u * growth}};
    }
    // This form turns into a line as the rate goes to zero.
    const double rise = std::expm1(p[2] * u) / p[2];
    return {p[0] + p[1] * rise, {1, rise, p[1] * (u * growth - rise) / p[2]}};
}

/// a, b and c. With complex numbers, one small imaginary step gives an exact derivative.
Eigen::Vector3cd outerOf(CurveKind kind, const Eigen::Vector3cd& p, double middle, double half) {
    const double zero = -middle / half;
    if (!hasRate(kind)) {
        return {p[0] + zero * (p[1] + zero * p[2]), (p[1] + 2 * zero * p[2]) / half,
                p[2] / (half * half)};
    }
    const std::complex<double> atZero = p[1] * std::exp(p[2] * zero);
    return kind == CurveKind::Saturating
               ? Eigen::Vector3cd(p[0] - p[1] / p[2], -atZero / p[2], -p[2] / half)
               : Eigen::Vector3cd(atZero, p[2] / half, 0);
}

} // namespace

class FittedCurve::Fitter {
public:
    Fitter(std::span<const CurvePoint> points, CurveKind kind) {
        curve_.kind_ = kind;
        std::ranges::copy_if(points, std::back_inserter(points_), [this](const CurvePoint& it) {
            return std::isfinite(curve_.scaled(it.x) + it.y.value);
        });
        std::vector<double> places(points_.size());
        std::ranges::transform(points_, places.begin(),
                               [this](const CurvePoint& it) { return curve_.scaled(it.x); });
        std::ranges::sort(places);
        places.erase(std::ranges::unique(places).begin(), places.end());
        distinct_ = places.size();
        if (distinct_ > 0) {
            const auto [low, high] = std::pair(places.front(), places.back());
            curve_.middle_ = kind == CurveKind::Proportional ? 0 : std::midpoint(low, high);
            curve_.halfSpan_ = std::max(high - curve_.middle_, curve_.middle_ - low);
        }
        std::ranges::for_each(points_, [this](CurvePoint& it) { it.x = curve_.scaled(it.x); });
    }

    std::optional<FittedCurve> fit() {
        const std::size_t unknowns = parameterCountOf(curve_.kind_);
        if (points_.size() <= unknowns || distinct_ < unknowns || !(curve_.halfSpan_ > 0)) {
            return std::nullopt;
        }
        Vector3d inner = start();
        Sums sums = sumsAt(inner, 1, true);
        // Gauss-Newton, with shorter steps where a whole one overshoots.
        constexpr int mostSteps = 100;
        double share = 1;
        for (int step = 0; step < mostSteps && share > 1e-3; ++step) {
            const Vector3d next = inner + share * sums.step();
            const Sums tried = sumsAt(next, 1, true);
            if (tried.squares < sums.squares) {
                inner = next;
                share = 1;
            }
            const double gain = sums.squares - tried.squares;
            share /= gain > 0 ? 1 : 4;
            sums = gain > 0 ? tried : sums;
            if (!hasRate(curve_.kind_) || std::abs(gain) <= 1e-12 * sums.squares) {
                break;
            }
        }
        const bool levelsOff = curve_.kind_ != CurveKind::Saturating || inner[2] < 0;
        return levelsOff && readOff(inner, sums) ? std::optional(curve_) : std::nullopt;
    }

private:
    struct Sums {
        Matrix3d normal = Matrix3d::Zero();
        Vector3d gradient = Vector3d::Zero();
        double squares = 0;

        /// A parameter that the curve does not have stays where it is.
        [[nodiscard]] Matrix3d inverse() const { return normal.ldlt().solve(Matrix3d::Identity()); }
        [[nodiscard]] Vector3d step() const { return normal.ldlt().solve(gradient); }
    };

    [[nodiscard]] Sums sumsAt(const Vector3d& inner, std::size_t stride, bool variesRate) const {
        Sums sums;
        for (std::size_t i = 0; i < points_.size(); i += stride) {
            const CurvePoint& point = points_[i];
            auto [value, slopes] = shapeAt(curve_.kind_, inner, point.x);
            slopes[2] *= variesRate ? 1 : 0;
            const double residual = point.y.value - value;
            sums.normal += point.weight * slopes * slopes.transpose();
            sums.gradient += point.weight * residual * slopes;
            sums.squares += point.weight * residual * residual;
        }
        return sums;
    }

    /// The best of a ladder of rates, each with the other parameters that suit it.
    [[nodiscard]] Vector3d start() const {
        constexpr std::size_t sample = 500;
        const std::size_t stride = 1 + points_.size() / sample;
        Vector3d best = Vector3d::Zero();
        double least = INFINITY;
        constexpr int rungs = 20;
        for (int rung = -rungs; rung < rungs && hasRate(curve_.kind_); ++rung) {
            Vector3d inner(0, 0, 0.3 * std::sinh(0.25 * (rung + 0.5)));
            inner += sumsAt(inner, stride, false).step();
            if (const double squares = sumsAt(inner, stride, false).squares; squares < least) {
                least = squares;
                best = inner;
            }
        }
        return best;
    }

    /// False if the points do not settle its parameters.
    bool readOff(const Vector3d& inner, const Sums& sums) {
        const auto count = static_cast<double>(curve_.count_ = points_.size());
        const double freedom = count - static_cast<double>(parameterCountOf(curve_.kind_));
        std::vector<Estimate> own;
        own.reserve(points_.size());
        double weights = 0;
        double mean = 0;
        double variation = 0;
        for (const CurvePoint& point : points_) {
            own.push_back(point.y.times(std::sqrt(point.weight)));
            const double off = point.y.value - mean;
            mean += off * point.weight / (weights += point.weight);
            variation += point.weight * off * (point.y.value - mean);
        }
        const Estimate scatter = scatterOf(own, std::sqrt(sums.squares / freedom), freedom,
                                           count / static_cast<double>(distinct_));
        const Matrix3d covariance = std::pow(scatter.uncertainty, 2) * sums.inverse();
        Vector3d::Map(curve_.inner_.data()) = inner;
        Matrix3d::Map(curve_.covariance_.data()) = covariance;
        curve_.freedom_ = scatter.freedom;
        curve_.explained_ = variation > 0 ? 1 - sums.squares / variation : 0;

        constexpr double step = 1e-30;
        Matrix3d slopes;
        Eigen::Vector3cd outer;
        for (Eigen::Index i = 0; i < 3; ++i) {
            Eigen::Vector3cd moved = inner;
            moved[i].imag(step);
            outer = outerOf(curve_.kind_, moved, curve_.middle_, curve_.halfSpan_);
            slopes.col(i) = outer.imag() / step;
        }
        const Vector3d variances = (slopes * covariance * slopes.transpose()).diagonal();
        const std::size_t first = curve_.kind_ == CurveKind::Proportional ? 1 : 0;
        for (std::size_t i = first; i < first + parameterCountOf(curve_.kind_); ++i) {
            const auto place = static_cast<Eigen::Index>(i);
            curve_.parameters_.at(i) = {
                outer[place].real(), std::sqrt(std::max(0.0, variances[place])), scatter.freedom};
        }
        return outer.allFinite() && variances.allFinite();
    }

    FittedCurve curve_;
    /// With x scaled.
    std::vector<CurvePoint> points_;
    std::size_t distinct_ = 0;
};

std::optional<FittedCurve> FittedCurve::through(std::span<const CurvePoint> points,
                                                CurveKind kind) {
    return Fitter(points, kind).fit();
}

std::size_t FittedCurve::parameterCountOf(CurveKind kind) {
    return std::to_array<std::size_t>({2, 1, 3, 2, 2, 3}).at(static_cast<std::size_t>(kind));
}

double FittedCurve::scaled(double x) const {
    return ((kind_ == CurveKind::Power ? std::log(x) : x) - middle_) / halfSpan_;
}

void FittedCurve::allowFor(const FittedCurve& shifted) {
    shifted_.push_back(shifted);
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        if (std::optional<Estimate>& own = parameters_.at(i)) {
            own = own->widenedBy(shifted.parameters_.at(i).value().value - own->value);
        }
    }
}

Estimate FittedCurve::at(double x) const {
    Estimate y = byChanceAt(x);
    for (const FittedCurve& shifted : shifted_) {
        y = y.widenedBy(shifted.byChanceAt(x).value - y.value);
    }
    return y;
}

Estimate FittedCurve::byChanceAt(double x) const {
    const auto [value, slopes] = shapeAt(kind_, Vector3d::Map(inner_.data()), scaled(x));
    return {value, std::sqrt(std::max(0.0, slopes.dot(Matrix3d::Map(covariance_.data()) * slopes))),
            freedom_};
}

} // namespace bouncelab
