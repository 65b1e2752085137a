#include "core/fitting/whole_track.h"

#include "core/fitting/least_squares.h"

#include <algorithm>

namespace bouncelab {

double BouncingCurve::at(double time) const {
    double start = firstImpact - firstFlight;
    double flight = firstFlight;
    if (time > firstImpact) {
        const double ratio = std::abs(e - 1) < 1e-9 ? 1 - 1e-9 : e;
        const double left = 1 - (time - start) * (1 - ratio) / firstFlight;
        if (left <= 0) {
            return floor;
        }
        flight *= std::pow(ratio, std::floor(std::log(left) / std::log(ratio)));
        start += (firstFlight - flight) / (1 - ratio);
    }
    return floor + 0.5 * g * (time - start) * (start + flight - time);
}

std::vector<DataPoint> thinned(const std::vector<DataPoint>& points, std::size_t most) {
    std::vector<DataPoint> kept;
    for (std::size_t i = 0; i < points.size(); i += (points.size() + most - 1) / most) {
        kept.push_back(points[i]);
    }
    return kept;
}

Estimate fitWholeTrack(const std::vector<DataPoint>& points, const FlightFit& flights, double e,
                       bool floorIsGiven) {
    constexpr std::size_t mostPoints = 20'000;
    const double g = flights.flights[0].g.value();
    const double impact = flights.impactTimes[0].value();
    const double flight = 2 * (impact - flights.flights[0].topTime.value());
    std::vector<DataPoint> used = thinned(flights.used, mostPoints);
    const auto curveOf = [](auto value) {
        return BouncingCurve{value(0), value(1), value(2), value(3), value(4)};
    };
    const Residuals residuals = [&](std::span<const double> values) {
        const BouncingCurve curve = curveOf([&](std::size_t i) { return values[i]; });
        std::vector<double> misses(used.size());
        std::ranges::transform(used, misses.begin(), [&](const DataPoint& point) {
            return (point.y - curve.at(point.t)) / flights.sigma;
        });
        return misses;
    };
    ModelFit fit = fitModel({{g, 0.1 * g, {0.1 * g, 10 * g}},
                             {.value = flights.floor.value(),
                              .scale = 0.01 * g * flight * flight,
                              .held = floorIsGiven},
                             {impact, 0.1 * flight},
                             {flight, 0.1 * flight, {0.1 * flight, 10 * flight}},
                             {e, 0.05, {1e-3, 1.5}}},
                            residuals);
    const auto fitted = [&] {
        return curveOf([&](std::size_t i) { return fit.unknowns[i].value; });
    };

    // The hops too small to find, and the ball at rest, still tell where the floor is.
    const auto rest = std::ranges::upper_bound(points, used.back().t, {}, &DataPoint::t);
    std::vector<DataPoint> tail(rest, rest + std::min(points.end() - rest, std::ssize(used)));
    const auto missOf = [&, curve = fitted()](const DataPoint& point) {
        return std::abs(point.y - curve.at(point.t)) / flights.sigma;
    };
    std::vector<double> misses(tail.size());
    std::ranges::transform(tail, misses.begin(), missOf);
    if (!tail.empty() && robustSigma(misses) < 3) {
        std::erase_if(tail, [&](const DataPoint& point) { return missOf(point) > 6; });
        used.insert(used.end(), tail.begin(), tail.end());
        fit = fitModel(fit.unknowns, residuals);
    }

    const double freedom = std::max(1.0, static_cast<double>(used.size()) - 5);
    return {fitted().e,
            fit.uncertainties[4] * std::sqrt(fit.chiSquare / freedom) *
                correlationFactor(fit.residuals),
            freedom};
}

} // namespace bouncelab
