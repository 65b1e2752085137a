#include "core/fitting/statistics.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bouncelab {

double Estimate::halfInterval() const {
    return uncertainty * quantile(boost::math::students_t(std::max(1.0, freedom)), 0.975);
}

Noisy Noisy::fromSource(double value, double sigma, std::size_t source, std::size_t count) {
    std::valarray<double> responses(count);
    responses[source] = sigma;
    return {value, std::move(responses)};
}

double Noisy::sigma() const {
    return responses_.size() > 0 ? std::sqrt((responses_ * responses_).sum()) : 0;
}

Noisy Noisy::chained(double value, double byA, const Noisy& a, double byB, const Noisy& b) {
    std::valarray<double> responses(std::max(a.responses_.size(), b.responses_.size()));
    if (a.responses_.size() > 0) {
        responses += byA * a.responses_;
    }
    if (b.responses_.size() > 0) {
        responses += byB * b.responses_;
    }
    return {value, std::move(responses)};
}

Noisy operator+(const Noisy& a, const Noisy& b) {
    return Noisy::chained(a.value_ + b.value_, 1, a, 1, b);
}

Noisy operator-(const Noisy& a, const Noisy& b) {
    return Noisy::chained(a.value_ - b.value_, 1, a, -1, b);
}

Noisy operator*(const Noisy& a, const Noisy& b) {
    return Noisy::chained(a.value_ * b.value_, b.value_, a, a.value_, b);
}

Noisy operator/(const Noisy& a, const Noisy& b) {
    const double ratio = a.value_ / b.value_;
    return Noisy::chained(ratio, 1 / b.value_, a, -ratio / b.value_, b);
}

Noisy sqrt(const Noisy& a) {
    const double root = std::sqrt(a.value_);
    return Noisy::chained(root, 0.5 / root, a, 0, {});
}

Noisy log(const Noisy& a) {
    return Noisy::chained(std::log(a.value_), 1 / a.value_, a, 0, {});
}

double quantileOf(std::vector<double> values, double share) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        return 0;
    }
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

double robustSigma(std::vector<double> errors) {
    constexpr double sigmaPerMedian = 1.4826;
    std::ranges::transform(errors, errors.begin(), [](double error) { return std::abs(error); });
    return sigmaPerMedian * medianOf(std::move(errors));
}

double correlationFactor(std::span<const double> residuals) {
    if (residuals.size() < 2) {
        return 1;
    }
    const double rho =
        std::inner_product(residuals.begin() + 1, residuals.end(), residuals.begin(), 0.0) /
        std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
    const auto count = static_cast<double>(residuals.size());
    return rho * std::sqrt(count) > 2.5 ? std::sqrt(std::min(count, (1 + rho) / (1 - rho))) : 1;
}

double chanceOfScatter(double chiSquare, double freedom) {
    return freedom >= 1 && std::isfinite(chiSquare)
               ? cdf(complement(boost::math::chi_squared(freedom), chiSquare))
               : 1;
}

double chanceOfSize(const Estimate& estimate) {
    const double t = std::abs(estimate.value / estimate.uncertainty);
    return estimate.freedom >= 1 && std::isfinite(t)
               ? 2 * cdf(complement(boost::math::students_t(estimate.freedom), t))
               : 1;
}

Pooled pool(std::span<const Estimate> estimates) {
    const auto count = static_cast<double>(estimates.size());
    Pooled pooled{.count = estimates.size(), .estimate = {.freedom = 0}};
    double variance = 0;
    for (const Estimate& each : estimates) {
        pooled.mean += each.value / count;
        variance += each.uncertainty * each.uncertainty;
        pooled.estimate.freedom += each.freedom;
    }
    for (const Estimate& each : estimates) {
        pooled.deviation = std::hypot(pooled.deviation, (each.value - pooled.mean) /
                                                            std::sqrt(std::max(1.0, count - 1)));
    }
    pooled.error = pooled.deviation / std::sqrt(count);
    pooled.estimate.value = pooled.mean;
    pooled.estimate.uncertainty = std::sqrt(variance) / count;
    if (pooled.error > pooled.estimate.uncertainty) {
        pooled.estimate = {pooled.mean, pooled.error, count - 1};
    }
    return pooled;
}

} // namespace bouncelab
