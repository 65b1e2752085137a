#include "core/fitting/analysis.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// The trials share their scale, so the mean is no surer than the surest of them.
template <class Read>
std::optional<Pooled> pooledOver(std::span<const TrialFit* const> trials, Read read) {
    std::vector<Estimate> estimates;
    for (const TrialFit* trial : trials) {
        if (const std::optional<Estimate> estimate = read(*trial)) {
            estimates.push_back(*estimate);
        }
    }
    if (estimates.empty()) {
        return std::nullopt;
    }
    Pooled pooled = pool(estimates);
    pooled.estimate.uncertainty =
        std::max(pooled.estimate.uncertainty,
                 std::ranges::min(estimates, {}, &Estimate::uncertainty).uncertainty);
    return pooled;
}

Analysis analysisOf(const Measurement& measurement, const std::optional<RealBall>& ball,
                    bool withSimulation) {
    std::vector<TrialFit> trials;
    try {
        for (Trial& trial : trialsOf(measurement)) {
            TrialFit fit = fitTrial(measurement, std::move(trial));
            trials.push_back(ball ? withBall(std::move(fit), measurement, *ball) : std::move(fit));
        }
    } catch (const DataProblem& problem) {
        Analysis none;
        none.measurement = measurement;
        none.problem = problem;
        return none;
    }
    Analysis found = pooledAnalysis(std::move(trials), measurement.trial,
                                    [&](std::size_t /*trial*/) { return measurement; }, ball, {});
    if (withSimulation || found.problem) {
        found.simulation = twinOf(found, found.summary);
    }
    return found;
}

} // namespace

Analysis pooledAnalysis(std::vector<TrialFit> fits, std::size_t wanted,
                        const std::function<Measurement(std::size_t)>& measurementOf,
                        const std::optional<RealBall>& ball, const Instruments& instruments) {
    Analysis found;
    found.ball = ball;
    found.trials = std::move(fits);
    std::vector<const TrialFit*> sound;
    for (const TrialFit& trial : found.trials) {
        sound.insert(sound.end(), trial.problem ? 0 : 1, &trial);
    }
    found.chosen = std::min(wanted, found.trials.size() - 1);
    if (found.trials[found.chosen].problem && !sound.empty()) {
        found.chosen = static_cast<std::size_t>(sound[0] - found.trials.data());
    }
    found.measurement = measurementOf(found.chosen);
    found.problem = found.trials[found.chosen].problem;
    if (found.problem) {
        return found;
    }
    const Summary& summary = found.summary = summaryOf(sound, instruments);
    found.best = summary.e;
    found.best.estimate = summary.total;
    found.gravity = pooledOver(sound, [](const TrialFit& it) { return it.gravity; });
    found.diameter = pooledOver(sound, [](const TrialFit& it) { return it.result().diameter; });
    if (summary.slope) {
        found.trend = summary.isTrue ? withShifts(*summary.slope) : summary.slope->estimate;
    }
    found.trendShows = summary.slopeShows;
    found.plausibility = plausibilityOf(found.trials);
    if (summary.isTrue && summary.interval.low > 1) {
        found.plausibility.doubt = Doubt::AnotherBall;
    }
    return found;
}

std::optional<SimulationFit> twinOf(const Analysis& analysis, const Summary& summary) {
    const TrialFit& trial = analysis.trials[analysis.chosen];
    if (trial.problem ? !trial.result().drag : trial.speeds.has_value()) {
        return std::nullopt;
    }
    return twinOf(analysis.measurement, trial, summary, analysis.ball ? &*analysis.ball : nullptr);
}

Analysis analyse(const Measurement& measurement, bool withSimulation) {
    return analysisOf(measurement, std::nullopt, withSimulation);
}

Analysis analyse(const Measurement& measurement, const RealBall& ball, bool withSimulation) {
    return analysisOf(measurement, ball, withSimulation);
}

} // namespace bouncelab
