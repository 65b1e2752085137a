#pragma once

#include "core/fitting/statistics.h"
#include "core/scene/parameters.h"

#include <functional>
#include <optional>

namespace bouncelab {

// The fitting's only door to Eigen, whose headers are slow to compile.

/// A linear least-squares problem, gathered one observation at a time in constant memory.
class LinearProblem {
public:
    struct Term {
        std::size_t unknown;
        double factor;
    };

    explicit LinearProblem(std::size_t unknowns)
        : normal_(unknowns * unknowns), projected_(unknowns) {}

    /// The sum of the terms was seen to be `value`.
    void observe(std::initializer_list<Term> terms, double value);
    /// For observations of that standard deviation; none if they do not settle every unknown.
    [[nodiscard]] std::optional<std::vector<Noisy>> solve(double sigma = 1) const;

private:
    std::vector<double> normal_;
    std::vector<double> projected_;
};

struct CorrelatedFit {
    /// Of 1, x, x² …
    std::vector<Noisy> coefficients;
    double chiSquare = 0;
    double freedom = 0;
};

/// Generalised least squares for a polynomial of that many terms, at most `x.size()`.
CorrelatedFit fitPolynomial(std::span<const double> x, std::span<const Noisy> y, std::size_t terms);

struct Unknown {
    double value = 0;
    /// A change that would matter.
    double scale = 1;
    Range range{-1e300, 1e300};
    bool held = false;
};

struct ModelFit {
    std::vector<Unknown> unknowns;
    /// For residuals with a standard deviation of 1; 0 for an unknown that was held.
    std::vector<double> uncertainties;
    std::vector<double> residuals;
    double chiSquare = 0;
};

/// Gives the same number of residuals for any values.
using Residuals = std::function<std::vector<double>(std::span<const double> values)>;

/// Levenberg-Marquardt, from the unknowns' values and within their ranges.
ModelFit fitModel(std::vector<Unknown> unknowns, const Residuals& residuals);

} // namespace bouncelab
