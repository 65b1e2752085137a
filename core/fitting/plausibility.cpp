#include "core/fitting/plausibility.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

// Scatters are those of a term's logarithm, so 0.01 is 1 %.

/// Numbers that have nothing to do with each other scatter by at least this much.
constexpr double scatterByChance = 0.25;
constexpr double widestScatter = 0.15;
/// Two or three terms show little of their noise, so this much is always allowed for.
constexpr double leastScatter = 0.01;

using TermList = std::span<const Term>;

/// A weighted straight line through f(term) against n.
struct TermLine {
    double middle = 0;
    double mean = 0;
    double slope = 0;
    /// The slope's variance is that of a term divided by this.
    double leverage = 0;

    template <class Value, class Weight>
    TermLine(TermList terms, Value valueOf, Weight weightOf) {
        double weights = 0;
        for (const Term& term : terms) {
            weights += weightOf(term);
            middle += weightOf(term) * term.n;
            mean += weightOf(term) * valueOf(term);
        }
        middle /= weights;
        mean /= weights;
        for (const Term& term : terms) {
            leverage += weightOf(term) * std::pow(term.n - middle, 2);
            slope += weightOf(term) * (term.n - middle) * (valueOf(term) - mean);
        }
        slope /= leverage;
    }

    [[nodiscard]] double at(double n) const { return mean + slope * (n - middle); }
};

bool stepsAreEqual(TermList terms, double resolution) {
    const auto step = [&](std::size_t to) { return terms[to].value - terms[to - 1].value; };
    const double usual = step(terms.size() / 2);
    std::size_t odd = 0;
    for (std::size_t i = 1; i < terms.size(); ++i) {
        odd += std::abs(step(i) - usual) > 0.01 * resolution ? 1U : 0U;
    }
    // 44, 43, 42 frames are even only because they are rounded.
    const bool byRounding =
        std::abs(usual) < 4.5 * resolution && terms.back().value > 15 * std::abs(usual);
    return terms.size() > 2 && 6 * odd < terms.size() && !byRounding;
}

/// Sums over the lists of several trials.
class ListTally {
public:
    void add(TermList terms, double resolution) {
        const auto value = [](const Term& term) { return term.value; };
        const auto logOf = [&](const Term& term) { return std::log(value(term)); };
        // The same error in millimetres or milliseconds counts for more in the small terms.
        const auto weight = [&](const Term& term) {
            return 1 / (1 + std::min(9.0, std::pow(0.15 * value(terms[0]) / value(term), 2)) +
                        std::pow(term.rounding / value(term) / scatterByChance * 10, 2));
        };
        const TermLine geometric(terms, logOf, weight);
        const TermLine even(terms, value,
                            [&](const Term& it) { return weight(it) / std::pow(value(it), 2); });
        for (const Term& term : terms) {
            squares_ += weight(term) * std::pow(logOf(term) - geometric.at(term.n), 2);
            evenSquares_ += weight(term) * std::pow(1 - even.at(term.n) / value(term), 2);
        }
        if (terms.size() >= 4) {
            early_ += TermLine(terms.first(terms.size() / 2 + 1), logOf, weight).slope;
            late_ += TermLine(terms.subspan((terms.size() - 1) / 2), logOf, weight).slope;
        }
        freedom_ += static_cast<double>(terms.size()) - 2;
        slopes_.push_back({geometric.slope, 1 / std::sqrt(geometric.leverage)});
        allEven_ = allEven_ && stepsAreEqual(terms, resolution);
    }

    [[nodiscard]] bool isEmpty() const { return slopes_.empty(); }

    [[nodiscard]] Plausibility verdict() const {
        const Pooled slope = pool(slopes_);
        const auto trials = static_cast<double>(slopes_.size());
        const auto scatterOf = [](double squares, double freedom) {
            return std::sqrt((squares + 2 * leastScatter * leastScatter) / (freedom + 2));
        };
        const auto evidenceOf = [](double squares, double freedom) {
            const double scatter = std::sqrt(squares / std::max(1.0, freedom));
            return freedom * std::log(scatterByChance /
                                      std::clamp(scatter, leastScatter / 2, scatterByChance));
        };
        // Trials that agree are evidence too, but different balls are no evidence against.
        const double between = 0.5 * (trials - 1) * slope.deviation * slope.deviation;
        const double scatter = scatterOf(squares_, freedom_);
        const double agreement = evidenceOf(between, trials - 1);
        Plausibility found{evidenceOf(squares_, freedom_) + agreement, agreement};
        found.steady = late_ <= 0.6 * early_ && late_ >= 1.7 * early_;

        double variance = 0;
        for (const Estimate& each : slopes_) {
            variance += std::pow(scatter * each.uncertainty / trials, 2);
        }
        const auto shrinking =
            std::ranges::count_if(slopes_, [](const Estimate& it) { return it.value < 0; });
        // Repeats of one measurement drift by less than this, and no real ball loses so little.
        constexpr double leastLoss = 0.012;
        if (!(slope.mean < -std::max(leastLoss, 3 * std::sqrt(variance))) ||
            4 * shrinking < 3 * std::ssize(slopes_)) {
            found.doubt = Doubt::DoesNotShrink;
        } else if (allEven_ ||
                   freedom_ * std::log(scatter / scatterOf(evenSquares_, freedom_)) > 3 + trials) {
            found.doubt = Doubt::EvenSteps;
        } else if (scatter > widestScatter) {
            found.doubt = Doubt::NoOneRatio;
        }
        return found;
    }

private:
    double squares_ = 0;
    double evenSquares_ = 0;
    double freedom_ = 0;
    double early_ = 0;
    double late_ = 0;
    bool allEven_ = true;
    /// Each with the uncertainty that a scatter of 1 would give it.
    std::vector<Estimate> slopes_;
};

std::optional<Doubt> doubtAboutTrack(const TrialFit& trial) {
    const Result& result = trial.textbook;
    const Estimate& e = result.e.estimate;
    // A simulated ball may lose nothing. The speed of a pendulum looks much the same, but its arcs
    // are no exact parabolas.
    const bool exact = result.noise > 0 && result.noise < 0.001 * trial.flights.heights[0].value &&
                       !isSlanted(result.motion);
    if (e.value > (exact ? 1.002 : std::min(0.99, 1 - 2 * e.uncertainty))) {
        return Doubt::DoesNotShrink;
    }
    // One bounce has no others to bear it out.
    if (result.noise > (result.bounces.size() > 1 ? 0.1 : 0.05) * trial.flights.heights[1].value) {
        return Doubt::Undetermined;
    }
    constexpr double mostStrain = 40;
    if (result.strain > mostStrain + 4 * static_cast<double>(result.motion.flightCount())) {
        return Doubt::MethodsDisagree;
    }
    if (const std::vector<Term>& times = trial.flights.times;
        !trial.drop.places && times.size() > 1) {
        const auto ratioOf = [](const std::vector<Term>& terms) {
            return std::pow(terms.back().value / terms[0].value, 1 / (terms.back().n - terms[0].n));
        };
        constexpr double widest = 0.1;
        if (std::abs(std::sqrt(ratioOf(trial.flights.heights)) - ratioOf(times)) > widest) {
            return Doubt::MethodsDisagree;
        }
    }
    return std::nullopt;
}

} // namespace

Plausibility plausibilityOf(std::span<const TrialFit> trials) {
    constexpr double largestUncertainty = 0.1;
    Plausibility found;
    ListTally lists;
    std::vector<double> uncertainties;
    for (const TrialFit& trial : trials) {
        if (trial.problem) {
            continue;
        }
        const Flights& flights = trial.flights;
        uncertainties.push_back(trial.textbook.e.estimate.uncertainty);
        if (flights.heights.size() > 1 && !flights.times.empty() && !found.doubt) {
            found.doubt = doubtAboutTrack(trial);
        }
        found.evidence += trial.evidence;
        // A time to stop is one number, and no series.
        if (!trial.drop.places && flights.heights.size() + flights.times.size() > 1) {
            // A stray is a term that the ball does not explain.
            found.evidence -= 2 * static_cast<double>(trial.outliers);
            lists.add(flights.heights.empty() ? flights.times : flights.heights,
                      trial.data.resolution);
        }
    }
    // Their scatter does not count, since they may be of different balls.
    if (!uncertainties.empty() &&
        !(medianOf(uncertainties) < largestUncertainty * std::sqrt(uncertainties.size()))) {
        found.doubt = Doubt::Undetermined;
    }
    if (!lists.isEmpty()) {
        const Plausibility listed = lists.verdict();
        found = {std::max(0.0, found.evidence + listed.evidence), listed.agreement,
                 listed.doubt ? listed.doubt : found.doubt, listed.steady};
    }
    return found;
}

} // namespace bouncelab
