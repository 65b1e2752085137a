#pragma once

#include <span>
#include <valarray>
#include <vector>

namespace bouncelab {

struct Estimate {
    double value = 0;
    /// The standard uncertainty.
    double uncertainty = 0;
    /// The degrees of freedom behind the uncertainty.
    double freedom = 1e6;

    /// Half the width of the 95 % interval, from Student's t.
    [[nodiscard]] double halfInterval() const;
    [[nodiscard]] Estimate squared() const {
        return {value * value, 2 * value * uncertainty, freedom};
    }
};

/// A number with its first-order response to each independent source of noise. Arithmetic keeps
/// those responses, so results that share a source stay correlated as they should.
class Noisy {
public:
    Noisy() = default;
    /// An exact number.
    Noisy(double value) : value_(value) {}
    Noisy(double value, std::valarray<double> responses)
        : value_(value), responses_(std::move(responses)) {}
    /// With a standard deviation of `sigma`, all from one of `count` sources.
    static Noisy fromSource(double value, double sigma, std::size_t source, std::size_t count);

    [[nodiscard]] double value() const { return value_; }
    [[nodiscard]] double sigma() const;
    [[nodiscard]] const std::valarray<double>& responses() const { return responses_; }

    friend Noisy operator+(const Noisy& a, const Noisy& b);
    friend Noisy operator-(const Noisy& a, const Noisy& b);
    friend Noisy operator*(const Noisy& a, const Noisy& b);
    friend Noisy operator/(const Noisy& a, const Noisy& b);
    friend Noisy sqrt(const Noisy& a);
    friend Noisy log(const Noisy& a);

private:
    /// `value`, whose derivatives by a and b are `byA` and `byB`.
    static Noisy chained(double value, double byA, const Noisy& a, double byB, const Noisy& b);

    double value_ = 0;
    std::valarray<double> responses_;
};

/// The value that this share of them lies below; 0 if there are none.
double quantileOf(std::vector<double> values, double share);
inline double medianOf(std::vector<double> values) {
    return quantileOf(std::move(values), 0.5);
}
/// The standard deviation of errors round zero, from their median size, which outliers leave be.
double robustSigma(std::vector<double> errors);
/// By how much uncertainties must grow because neighbouring residuals go together, as they do
/// where the model is wrong; 1 unless they clearly do.
double correlationFactor(std::span<const double> residuals);

/// The chance of a χ² this large, and of an estimate this far from zero, by noise alone.
double chanceOfScatter(double chiSquare, double freedom);
double chanceOfSize(const Estimate& estimate);

struct Pooled {
    std::size_t count = 0;
    double mean = 0;
    /// The sample's standard deviation, and the standard error of its mean.
    double deviation = 0;
    double error = 0;
    /// The mean, no more certain than either the scatter or the single uncertainties allow.
    Estimate estimate;
};

/// `estimates` must not be empty.
Pooled pool(std::span<const Estimate> estimates);

} // namespace bouncelab
