#include "core/fitting/swing.h"

#include "core/fitting/cleaning.h"
#include "core/fitting/least_squares.h"

#include <algorithm>
#include <numbers>

namespace bouncelab {
namespace {

constexpr std::size_t mostSwingPoints = 100;

std::vector<DataPoint> sampleWithin(const std::vector<DataPoint>& points, Range span) {
    return thinned({std::ranges::lower_bound(points, span.low, {}, &DataPoint::t),
                    std::ranges::upper_bound(points, span.high, {}, &DataPoint::t)},
                   mostSwingPoints);
}

/// The variance of the points round the best swing, sought from the shape of the second flight.
double varianceRoundSwing(const std::vector<DataPoint>& points, const FlightFit& fit) {
    const double floor = fit.floor;
    const double impact = fit.impactTimes[0];
    const double period = 2 * (fit.flights[1].topTime - impact);
    const double height = fit.flights[1].top - floor;
    const double fading = std::clamp(std::log((points[0].y - floor) / height), 0.0, 2.0);
    double least = std::numeric_limits<double>::infinity();
    if (period <= 0 || height <= 0 || points.size() < limits::trackPoints) {
        return least;
    }
    for (const int power : {1, 2}) {
        double level = floor;
        double decay = std::isnan(fading) ? 0 : fading;
        double amplitude = height;
        double frequency = std::numbers::pi;
        double delay = 0;
        double base = 0;
        LeastSquares problem;
        problem.vary(level, 0.3 * height);
        problem.vary(decay, 0.5, {-10, 10});
        problem.vary(amplitude, 0.3 * height);
        problem.vary(frequency, 0.3);
        problem.vary(delay, 0.1);
        if (power == 2) {
            problem.vary(base, 0.3 * height);
        }
        problem.add(
            Source::Length, points.size(), {&level, &decay, &amplitude, &frequency, &delay, &base},
            [&](std::span<double> residuals) {
                std::ranges::transform(points, residuals.begin(), [&](const DataPoint& point) {
                    const double t = (point.t - impact) / period;
                    const double sine = std::abs(std::sin(frequency * (t - delay)));
                    const double hill = power == 1 ? sine : sine * sine;
                    return point.y - level -
                           std::exp(decay * (0.5 - t)) * (amplitude * hill + base);
                });
            });
        least = std::min(least, problem.solve() / (static_cast<double>(points.size()) - 4 - power));
    }
    return least;
}

} // namespace

std::optional<double> misfitOfBetterSwing(const std::vector<DataPoint>& points,
                                          const FlightFit& fit) {
    const double impact = fit.impactTimes[0];
    const double top = fit.flights[1].topTime;
    const Range span{fit.used.front().t, std::max(top, impact + 6 * (top - impact))};
    const std::vector<DataPoint> used = sampleWithin(fit.used, span);
    if (used.empty()) {
        return std::nullopt;
    }
    double variance = varianceRoundSwing(used, fit);
    if (variance < fit.sigma * fit.sigma) {
        return std::sqrt(variance);
    }
    // It may fit a little worse if it also explains points that the flights leave out.
    const Range wider{std::min(span.low, 2 * impact - top), span.high};
    const std::vector<DataPoint> all = sampleWithin(points, wider);
    const bool more = all.back().t - all.front().t > 1.25 * (used.back().t - used.front().t);
    variance = more ? varianceRoundSwing(all, fit) : variance;
    return variance < (more ? 2.5 : 1) * fit.sigma * fit.sigma ? std::optional(std::sqrt(variance))
                                                               : std::nullopt;
}

bool keepsItsPeriod(const std::vector<DataPoint>& points, const FlightFit& fit, double noise) {
    constexpr std::size_t mostDips = 4;
    const double rebound = fit.flights[1].top - fit.floor;
    const double e = std::sqrt(rebound / (fit.flights[0].top - fit.floor));
    const double flight = 2 * (fit.flights[1].topTime - fit.impactTimes[0]);
    const std::vector<DataPoint> sample =
        thinned({std::ranges::lower_bound(points, fit.flights[0].topTime, {}, &DataPoint::t),
                 std::ranges::upper_bound(points, fit.impactTimes[0] + mostDips * flight, {},
                                          &DataPoint::t)},
                4 * mostSwingPoints);
    const std::vector<Turn> turns = turnsOf(sample, std::max(6 * noise, 0.05 * rebound));
    std::vector<double> dips;
    for (std::size_t i = 1; i + 1 < turns.size() && dips.size() < mostDips; ++i) {
        dips.insert(dips.end(), turns[i].top ? 0 : 1, sample[turns[i].index].t);
    }
    if (dips.size() < 3) {
        return false;
    }
    const double frame = (sample.back().t - sample.front().t) / static_cast<double>(sample.size());
    const double period = (dips.back() - dips[0]) / static_cast<double>(dips.size() - 1);
    const bool steady = std::ranges::adjacent_find(dips, [&](double a, double b) {
                            return std::abs(b - a - period) > frame + 0.02 * period;
                        }) == dips.end();
    // By now a ball's dips would have come this much sooner.
    double sooner = 0;
    for (std::size_t n = 1; n + 1 < dips.size(); ++n) {
        sooner += (dips[1] - dips[0]) * (1 - std::pow(e, n));
    }
    const double late =
        dips.back() - dips[0] - static_cast<double>(dips.size() - 1) * (dips[1] - dips[0]) + sooner;
    return steady && fit.flights.size() < dips.size() + 1 &&
           late > std::max(1.5 * frame, 0.6 * sooner);
}

} // namespace bouncelab
