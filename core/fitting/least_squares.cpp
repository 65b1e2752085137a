#include "core/fitting/least_squares.h"

#include <Eigen/Cholesky>
#include <unsupported/Eigen/NonLinearOptimization>

#include <algorithm>
#include <numeric>

namespace bouncelab {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

Index lengthOf(const auto& values) {
    return static_cast<Index>(values.size());
}

Noisy noisyOf(double value, const VectorXd& responses) {
    return {value, {responses.data(), static_cast<std::size_t>(responses.size())}};
}

/// The model as the solver sees it: each free unknown is 1 at the start and moves in units of its
/// scale. One more residual for each holds it in its range, and keeps the problem regular.
class ScaledModel {
public:
    ScaledModel(const std::vector<Unknown>& unknowns, const Residuals& residuals)
        : unknowns_(unknowns), residuals_(residuals) {
        for (std::size_t i = 0; i < unknowns.size(); ++i) {
            if (!unknowns[i].held) {
                free_.push_back(i);
            }
        }
        count_ = lengthOf(residuals(valuesAt(start())));
    }

    [[nodiscard]] const std::vector<std::size_t>& freeUnknowns() const { return free_; }
    [[nodiscard]] VectorXd start() const { return VectorXd::Ones(lengthOf(free_)); }
    [[nodiscard]] Index values() const { return count_ + lengthOf(free_); }

    [[nodiscard]] std::vector<double> valuesAt(const VectorXd& x) const {
        std::vector<double> all(unknowns_.size());
        std::ranges::transform(unknowns_, all.begin(), &Unknown::value);
        for (Index j = 0; const std::size_t i : free_) {
            const Unknown& unknown = unknowns_[i];
            all[i] = std::clamp(unknown.value + unknown.scale * (x[j++] - 1), unknown.range.low,
                                unknown.range.high);
        }
        return all;
    }

    int operator()(const VectorXd& x, VectorXd& f) const {
        constexpr double tether = 1e-4;
        const std::vector<double> all = valuesAt(x);
        f.head(count_) = VectorXd::Map(residuals_(all).data(), count_);
        for (Index j = 0; const std::size_t i : free_) {
            const double inside = 1 + (all[i] - unknowns_[i].value) / unknowns_[i].scale;
            f[count_ + j] = 100 * (x[j] - inside) + tether * (x[j] - 1);
            ++j;
        }
        return 0;
    }

    /// Each step goes towards the middle of the range, so that it is never clamped away.
    int df(const VectorXd& x, MatrixXd& jacobian) const {
        VectorXd here(values());
        VectorXd there(values());
        (*this)(x, here);
        for (Index j = 0; const std::size_t i : free_) {
            const Range range = unknowns_[i].range;
            const double step =
                valuesAt(x)[i] > std::midpoint(range.low, range.high) ? -1e-6 : 1e-6;
            (*this)(x + step * VectorXd::Unit(x.size(), j), there);
            jacobian.col(j++) = (there - here) / step;
        }
        return 0;
    }

private:
    const std::vector<Unknown>& unknowns_;
    const Residuals& residuals_;
    std::vector<std::size_t> free_;
    Index count_ = 0;
};

} // namespace

void LinearProblem::observe(std::initializer_list<Term> terms, double value) {
    for (const Term& row : terms) {
        projected_[row.unknown] += row.factor * value;
        for (const Term& column : terms) {
            normal_[row.unknown * projected_.size() + column.unknown] += row.factor * column.factor;
        }
    }
}

std::optional<std::vector<Noisy>> LinearProblem::solve(double sigma) const {
    const Index size = lengthOf(projected_);
    const MatrixXd normal = MatrixXd::Map(normal_.data(), size, size);
    const Eigen::LLT<MatrixXd> factors(normal);
    const VectorXd pivots = factors.matrixLLT().diagonal();
    if (factors.info() != Eigen::Success ||
        !(pivots.array().square() > 1e-11 * normal.diagonal().array()).all()) {
        return std::nullopt;
    }
    const VectorXd values = factors.solve(VectorXd::Map(projected_.data(), size));
    const MatrixXd responses = factors.matrixU().solve(MatrixXd::Identity(size, size));
    std::vector<Noisy> solution;
    solution.reserve(projected_.size());
    for (Index i = 0; i < size; ++i) {
        solution.push_back(noisyOf(values[i], sigma * responses.row(i).transpose()));
    }
    return solution;
}

CorrelatedFit fitPolynomial(std::span<const double> x, std::span<const Noisy> y,
                            std::size_t terms) {
    const Index sources = lengthOf(y[0].responses());
    MatrixXd responses(lengthOf(y), sources);
    MatrixXd powers(lengthOf(y), static_cast<Index>(terms));
    VectorXd values(lengthOf(y));
    for (Index i = 0; const Noisy& each : y) {
        responses.row(i) = VectorXd::Map(&each.responses()[0], sources);
        values[i] = each.value();
        for (Index k = 0; k < powers.cols(); ++k) {
            powers(i, k) = std::pow(x[static_cast<std::size_t>(i)], k);
        }
        ++i;
    }
    MatrixXd covariance = responses * responses.transpose();
    covariance.diagonal() *= 1 + 1e-9;
    const Eigen::LLT<MatrixXd> noise(covariance);
    const MatrixXd weighted = noise.solve(powers).transpose();
    const MatrixXd estimator = Eigen::LLT<MatrixXd>(weighted * powers).solve(weighted);
    const VectorXd coefficients = estimator * values;
    const MatrixXd spread = estimator * responses;
    const MatrixXd misses = values - powers * coefficients;

    CorrelatedFit fit{{},
                      std::max(0.0, misses.cwiseProduct(noise.solve(misses)).sum()),
                      static_cast<double>(y.size() - terms)};
    for (Index k = 0; k < coefficients.size(); ++k) {
        fit.coefficients.push_back(noisyOf(coefficients[k], spread.row(k).transpose()));
    }
    return fit;
}

ModelFit fitModel(std::vector<Unknown> unknowns, const Residuals& residuals) {
    ScaledModel model(unknowns, residuals);
    VectorXd x = model.start();
    Eigen::LevenbergMarquardt<ScaledModel> solver(model);
    solver.parameters.maxfev = 60;
    solver.parameters.factor = 0.2;
    solver.parameters.ftol = 1e-6;
    solver.useExternalScaling = true;
    solver.diag = model.start();
    solver.minimize(x);

    const std::vector<double> values = model.valuesAt(x);
    for (std::size_t i = 0; i < values.size(); ++i) {
        unknowns[i].value = values[i];
    }
    MatrixXd jacobian(model.values(), x.size());
    model.df(model.start(), jacobian);
    MatrixXd normal = jacobian.transpose() * jacobian;
    normal.diagonal() *= 1 + 1e-13;
    const MatrixXd covariance =
        Eigen::LLT<MatrixXd>(normal).solve(MatrixXd::Identity(x.size(), x.size()));

    ModelFit fit{unknowns, std::vector<double>(values.size()), residuals(values)};
    for (Index j = 0; const std::size_t i : model.freeUnknowns()) {
        fit.uncertainties[i] = unknowns[i].scale * std::sqrt(covariance(j, j));
        ++j;
    }
    fit.chiSquare = VectorXd::Map(fit.residuals.data(), lengthOf(fit.residuals)).squaredNorm();
    return fit;
}

} // namespace bouncelab
