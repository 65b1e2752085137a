#include "core/fitting/summary.h"

#include "core/fitting/line_fit.h"
#include "core/fitting/priors.h"

namespace bouncelab {
namespace {

using TrialList = std::span<const TrialFit* const>;

/// Of the speeds of all their bounces.
double spanOfSpeeds(TrialList trials) {
    Range speeds{std::numeric_limits<double>::infinity(), 0};
    for (const TrialFit* trial : trials) {
        for (const Bounce& bounce : trial->result().bounces) {
            speeds = {std::min(speeds.low, bounce.speed), std::max(speeds.high, bounce.speed)};
        }
    }
    return std::max(0.0, speeds.high - speeds.low);
}

std::optional<Measured> slopeWithin(TrialList trials) {
    std::vector<Estimate> slopes;
    Shifts sum{};
    for (const TrialFit* trial : trials) {
        if (const auto& slope = trial->result().slope) {
            slopes.push_back(slope->estimate);
            std::ranges::transform(sum, slope->shifts, sum.begin(), std::plus());
        }
    }
    const auto count = static_cast<double>(slopes.size());
    return slopes.empty()
               ? std::nullopt
               : std::optional(Measured{pool(slopes).estimate, {sum[0] / count, sum[1] / count}});
}

/// With one drop height, whatever scatters the speed scatters e too, and would pass for a trend.
std::optional<Measured> slopeBetween(TrialList trials) {
    std::vector<Estimate> estimates;
    std::array<std::vector<Vec2>, 3> points;
    for (const TrialFit* trial : trials) {
        if (const Result& result = trial->result(); result.speed && !trial->drop.firstIsUnseen) {
            estimates.push_back(result.e.estimate);
            points[0].push_back({*result.speed, result.e.shifts[0]});
            points[1].push_back({*result.speed, result.e.shifts[1]});
            points[2].push_back({*result.speed, result.e.estimate.value});
        }
    }
    const std::optional<LineFit> line = fitLine(points[2], estimates);
    if (!line) {
        return std::nullopt;
    }
    const auto [slowest, fastest] = std::ranges::minmax(points[2], {}, &Vec2::x);
    const auto slopeOf = [](const std::vector<Vec2>& shifts) {
        return fitLine(shifts).value_or(LineFit{}).slope.value;
    };
    constexpr double leastShare = 0.1;
    return fastest.x - slowest.x > leastShare * fastest.x
               ? std::optional(Measured{line->slope, {slopeOf(points[0]), slopeOf(points[1])}})
               : std::nullopt;
}

} // namespace

double Instruments::uncertaintyOf(const Result& result) const {
    return std::hypot(height * result.perLength, time * result.perTime);
}

double Instruments::steadyIn(const Result& result) const {
    return timeIsRandom ? height * result.perLength : uncertaintyOf(result);
}

double Instruments::systematicIn(const Result& result) const {
    return std::hypot(steadyIn(result),
                      result.isTrue ? std::hypot(result.e.shifts[0], result.e.shifts[1]) : 0);
}

Estimate Instruments::withChanceIn(const Result& result) const {
    // It is a part of the trials' scatter, so it counts only where it is the larger.
    const Estimate& own = result.e.estimate;
    const double random = timeIsRandom ? time * result.perTime : 0;
    return random > own.uncertainty ? Estimate{.value = own.value, .uncertainty = random} : own;
}

Estimate Summary::likelySlope() const {
    if (!slope) {
        return {0, prior::slope};
    }
    const Estimate& seen = slope->estimate;
    const double share = 1 / (1 + std::pow(seen.uncertainty / prior::slope, 2));
    return {share * seen.value, std::sqrt(share) * seen.uncertainty, seen.freedom};
}

RestitutionLine Summary::line() const {
    const double own = std::clamp(e.mean, 0.0, 1.0);
    const double at = speed.value_or(1);
    return {own, at,
            std::clamp(likelySlope().value, std::max(-(1 - own) / at, -pairNumbers[1].range.high),
                       0.0)};
}

Summary summaryOf(std::span<const TrialFit* const> trials, const Instruments& instruments) {
    const auto count = static_cast<double>(trials.size());
    const bool allTrue = std::ranges::all_of(trials, [](auto* it) { return it->result().isTrue; });
    Summary summary{.isTrue = allTrue, .speed = 0, .law = trials[0]->result().motion.law};
    summary.law.gravity = summary.law.drag = 0;
    std::vector<Estimate> estimates;
    std::vector<Estimate> textbook;
    for (const TrialFit* trial : trials) {
        const Result& result = allTrue ? trial->result() : trial->textbook;
        estimates.push_back(instruments.withChanceIn(result));
        textbook.push_back(trial->textbook.e.estimate);
        summary.fromInstruments += instruments.steadyIn(result) / count;
        summary.speed = summary.speed && result.speed
                            ? std::optional(*summary.speed + *result.speed / count)
                            : std::nullopt;
        summary.shifts = {summary.shifts[0] + result.e.shifts[0] / count,
                          summary.shifts[1] + result.e.shifts[1] / count};
        summary.law.gravity += result.motion.law.gravity / count;
        summary.law.drag += result.motion.law.drag / count;
    }
    summary.e = pool(estimates);
    summary.textbook = pool(textbook);
    summary.total =
        summary.e.estimate.widenedBy(std::hypot(summary.fromBall(), summary.fromInstruments));
    Range& interval = summary.interval = {summary.total.value - summary.total.halfInterval(),
                                          summary.total.value + summary.total.halfInterval()};
    for (const double shift : summary.isTrue ? Shifts{} : summary.shifts) {
        interval = {interval.low + std::min(0.0, shift), interval.high + std::max(0.0, shift)};
    }
    interval = {std::max(0.0, interval.low),
                std::min(interval.high, std::max(1.0, summary.total.value))};

    summary.slope = slopeWithin(trials);
    summary.slope = summary.slope ? summary.slope : slopeBetween(trials);
    if (summary.slope) {
        const Estimate slope =
            summary.isTrue ? withShifts(*summary.slope) : summary.slope->estimate;
        constexpr double noticeable = 0.005;
        constexpr double rare = 0.003;
        summary.slopeShows =
            pValueOf(slope) < rare && std::abs(slope.value) * spanOfSpeeds(trials) > noticeable;
    }
    return summary;
}

} // namespace bouncelab
