#include "core/fitting/analysis.h"

#include <algorithm>

namespace bouncelab {
namespace {

template <class Read>
std::optional<Pooled> pooledOver(const std::vector<TrialFit>& trials, Read read) {
    std::vector<Estimate> estimates;
    for (const TrialFit& trial : trials) {
        if (const std::optional<Estimate> estimate = trial.problem ? std::nullopt : read(trial)) {
            estimates.push_back(*estimate);
        }
    }
    return estimates.empty() ? std::nullopt : std::optional(pool(estimates));
}

void judgeConstancy(Analysis& found) {
    double speeds = 0;
    const auto trend = pooledOver(found.trials, [&](const TrialFit& trial) {
        std::optional<Estimate> slope = trial.restitutions.trend;
        found.scattered = found.scattered || trial.restitutions.scattered;
        if (slope) {
            const auto& bounces = trial.flights.bounces;
            speeds =
                std::max(speeds, trial.speedPerSize * (bounces.front().size - bounces.back().size));
            slope->value /= trial.speedPerSize;
            slope->uncertainty /= trial.speedPerSize;
        }
        return slope;
    });
    if (trend) {
        constexpr double noticeable = 0.005;
        found.trend = trend->estimate;
        found.trendShows =
            chanceOfSize(trend->estimate) < 0.003 && std::abs(trend->mean) * speeds > noticeable;
    }
}

/// Where e is not one number, its uncertainty is at least that of the mean of the bounces.
void widenToScatter(TrialFit& trial) {
    double weights = 0;
    double squares = 0;
    for (const BounceRatio& bounce : trial.flights.bounces) {
        const double weight = std::pow(bounce.e.sigma(), -2);
        weights += weight;
        squares += weight * std::pow(bounce.e.value() - trial.best.value, 2);
    }
    const double freedom = static_cast<double>(trial.flights.bounces.size()) - 1;
    if (const double error = std::sqrt(squares / weights / freedom);
        freedom >= 1 && error > trial.best.uncertainty) {
        trial.best = {trial.best.value, error, freedom};
    }
}

} // namespace

Analysis analyse(const Measurement& measurement, bool withSimulation) {
    Analysis found;
    found.measurement = measurement;
    try {
        for (Trial& trial : trialsOf(measurement)) {
            found.trials.push_back(fitTrial(measurement, std::move(trial)));
        }
    } catch (const DataProblem& problem) {
        found.problem = problem;
        return found;
    }
    auto& trials = found.trials;
    found.chosen = std::min(measurement.trial, trials.size() - 1);
    const auto sound = std::ranges::find_if(trials, [](auto& trial) { return !trial.problem; });
    if (sound == trials.end()) {
        found.problem = trials[found.chosen].problem;
        return found;
    }
    if (trials[found.chosen].problem) {
        found.chosen = static_cast<std::size_t>(sound - trials.begin());
    }
    judgeConstancy(found);
    if (found.trendShows || found.scattered) {
        std::ranges::for_each(trials, widenToScatter);
    }
    found.best = *pooledOver(trials, [](const TrialFit& it) { return std::optional(it.best); });
    for (const Method method : methods) {
        found.byMethod.at(static_cast<std::size_t>(method)) =
            pooledOver(trials, [&](const TrialFit& it) { return it.restitutions.by(method); });
    }
    found.gravity = pooledOver(trials, [](const TrialFit& it) { return it.gravity; });
    if (withSimulation) {
        found.simulation = fitSimulation(measurement, trials[found.chosen]);
    }
    return found;
}

} // namespace bouncelab
