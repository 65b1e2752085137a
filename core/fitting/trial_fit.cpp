#include "core/fitting/trial_fit.h"

#include "core/fitting/bounce_ratios.h"
#include "core/fitting/cleaning.h"
#include "core/fitting/lists.h"
#include "core/fitting/stop_time.h"
#include "core/fitting/track_search.h"
#include "core/fitting/two_slopes.h"
#include "core/fitting/whole_track.h"

#include <algorithm>

namespace bouncelab {
namespace {

Flights flightsOf(const FlightFit& fit) {
    Flights flights{.totalTime = Noisy(), .freedom = fit.freedom};
    for (std::size_t k = 0; k < fit.flights.size(); ++k) {
        const Parabola<Noisy>& flight = fit.flights[k];
        const Noisy height = flight.top - fit.floor;
        const bool last = k + 1 == fit.flights.size();
        if (height.value() <= 0) {
            break;
        }
        // The first and the last have an impact at one end only, and are as long on either side.
        const Noisy start =
            k > 0 ? fit.impactTimes[k - 1] : 2 * flight.topTime - fit.impactTimes[0];
        const Noisy end = last ? 2 * flight.topTime - start : fit.impactTimes[k];
        const auto n = static_cast<double>(k);
        flights.heights.push_back({n, height});
        flights.times.push_back({n, end - start});
        flights.totalTime = *flights.totalTime + (end - start);
        if (!last) {
            const Noisy fall = end - flight.topTime;
            flights.bounces.push_back(
                {n, 2 * fall.value(), (fit.flights[k + 1].topTime - end) / fall});
        }
    }
    return flights;
}

/// With no unit given, the data count as metres if that makes gravity nearly right. A slanted film
/// has no one scale.
void settleScale(TrialFit& found, const Measurement& data, const Estimate& curvature) {
    const bool looksMetric = std::abs(curvature.value / data.gravity - 1) < 0.3;
    found.scaleIsKnown = !found.slanted && (data.metresPerUnit || looksMetric);
    found.metresPerUnit =
        found.scaleIsKnown ? data.metresPerUnit.value_or(1) : data.gravity / curvature.value;
    if (found.scaleIsKnown) {
        found.gravity = {found.metresPerUnit * curvature.value,
                         found.metresPerUnit * curvature.uncertainty, curvature.freedom};
    }
    for (DataPoint& point : found.used) {
        point.y *= found.metresPerUnit;
        point.x *= found.metresPerUnit;
    }
}

/// The mean of what heights and flight times give, with their difference in its uncertainty.
void takeList(TrialFit& found, ListReading reading) {
    found.flights = std::move(reading.flights);
    found.used = std::move(reading.used);
    found.outliers = reading.outliers;
    found.restitutions = restitutionsOf(found.flights);
    std::vector<Estimate> both;
    for (const Method method : {Method::Heights, Method::FlightTimes}) {
        if (const auto e = found.restitutions.by(method)) {
            both.push_back(*e);
        }
    }
    if (both.empty()) {
        throw DataProblem(DataProblem::Kind::TooFewPoints, found.used.size());
    }
    found.best = pool(both).estimate;
    if (found.best.value > 1.02) {
        throw DataProblem(DataProblem::Kind::NoBounce);
    }
}

bool fitMarks(TrialFit& found, const Measurement& data, const std::vector<DataPoint>& points) {
    for (const bool up : directionsToTry(data.upward)) {
        const auto marks = readMarks(upright(points, up), uprightFloor(data, up));
        if (!marks) {
            continue;
        }
        takeList(found, *marks);
        std::vector<Estimate> curvatures;
        for (const Term& time : found.flights.times | std::views::take(5)) {
            const Term& height = found.flights.heights[static_cast<std::size_t>(time.n)];
            curvatures.push_back({8 * height.value.value() / std::pow(time.value.value(), 2)});
        }
        settleScale(found, data, pool(curvatures).estimate);
        const double g = found.gravity ? found.gravity->value : data.gravity;
        found.speedPerSize = std::sqrt(2 * g * found.metresPerUnit);
        found.release = found.used[found.used[0].y > 0 ? 0 : 1].t;
        found.largerIsUp = up;
        found.floor = data.floor.value_or(points[found.used[0].y > 0 ? 1 : 0].y);
        return true;
    }
    return false;
}

/// A floor that drifts moves the top of a flight off its middle. The first and the last flight are
/// timed by their tops, so each is corrected by as much as its neighbour's top has moved.
void retimeOpenFlights(std::vector<Term>& times, const FlightFit& fit) {
    const auto twiceTheShift = [&](std::size_t k) {
        return 2 * fit.flights[k].topTime - fit.impactTimes[k - 1] - fit.impactTimes[k];
    };
    times.front().value = times.front().value + twiceTheShift(1);
    if (times.size() == fit.flights.size()) {
        times.back().value = times.back().value - twiceTheShift(times.size() - 2);
    }
}

/// Only the times from impact to impact owe nothing to the camera. Without three of those, the
/// first and the last flight have to help, and they are only as good as the straightening.
void relyOnTimes(TrialFit& found, const FlightFit& fit, const Slant& slant) {
    constexpr std::size_t enough = 3;
    Flights timed = found.flights;
    timed.heights.clear();
    const bool whole = timed.times.size() >= enough + 2;
    if (whole) {
        timed.totalTime = *timed.totalTime - timed.times.front().value - timed.times.back().value;
        timed.times = {timed.times.begin() + 1, timed.times.end() - 1};
    }
    const std::optional<Estimate> timeToStop = found.restitutions.timeToStop;
    timed.bounces.clear();
    if (const Restitutions byTimes = restitutionsOf(timed); byTimes.times) {
        found.restitutions = byTimes;
    }
    found.restitutions.timeToStop = timeToStop;
    found.best = found.restitutions.times->e;
    found.best.uncertainty =
        std::hypot(found.best.uncertainty, whole ? 0 : slant.timingError * found.best.value);
    if (whole) {
        retimeOpenFlights(found.flights.times, fit);
    }
    // A drift skews the speeds on either side of an impact, but not these ratios.
    found.flights.bounces = ratiosOf(found.flights.times, false);
    // The fall from the hand has no impact at its start to check it by.
    constexpr double misjudged = 0.05;
    std::erase_if(found.flights.bounces, [&](const BounceRatio& it) {
        return whole && it.n == 0 && std::abs(it.e.value() - found.best.value) > misjudged;
    });
}

std::vector<DataPoint> curveOf(const FoundFlights& track) {
    constexpr int chords = 16;
    const FlightFit& fit = track.fit;
    const Slant slant = track.slant.value_or(Slant{});
    std::vector<DataPoint> curve;
    for (std::size_t k = 0; k < fit.flights.size(); ++k) {
        const double start = k > 0 ? fit.impactTimes[k - 1].value() : fit.used.front().t;
        const double end =
            k < fit.impactTimes.size() ? fit.impactTimes[k].value() : fit.used.back().t;
        for (int i = 0; i <= chords; ++i) {
            const double time = std::lerp(start, end, 1.0 * i / chords);
            curve.push_back({0, time, slant.seen(time, fit.heightAt(time))});
        }
    }
    return upright(curve, track.largerIsUp);
}

void fitTrack(TrialFit& found, const Measurement& data) {
    if (data.straight) {
        return fitTwoSlopes(found, data);
    }
    std::vector<DataPoint> points = found.data.points;
    orderByTime(points);
    if (points.size() < limits::trackPoints) {
        throw DataProblem(DataProblem::Kind::TooFewPoints, points.size());
    }
    if (fitMarks(found, data, points)) {
        return;
    }
    const std::optional<FoundFlights> track = searchTrack(data, points);
    if (track) {
        found.flights = flightsOf(track->fit);
        found.restitutions = restitutionsOf(found.flights);
    }
    if (!found.restitutions.times) {
        throw DataProblem(DataProblem::Kind::NoBounce);
    }
    const FlightFit& fit = track->fit;
    found.slanted = track->slant.has_value();
    if (found.slanted) {
        relyOnTimes(found, fit, *track->slant);
    } else {
        found.best = fitWholeTrack(track->points, fit, found.restitutions.times->e.value,
                                   data.floor.has_value());
        // From the third bounce on, the flight times hold e in place whatever the camera does.
        if (fit.impactTimes.size() < 3 && std::isfinite(track->hiddenError)) {
            found.best.uncertainty = std::hypot(found.best.uncertainty, track->hiddenError);
        }
    }
    found.used = fit.used;
    for (DataPoint& point : found.used) {
        point.y -= fit.floor.value();
    }
    const Noisy& g = fit.flights[0].g;
    settleScale(found, data, {g.value(), g.sigma(), fit.freedom});
    found.speedPerSize = 0.5 * g.value() * found.metresPerUnit;
    found.release = fit.flights[0].topTime.value();
    found.noise = fit.sigma * found.metresPerUnit;
    found.largerIsUp = track->largerIsUp;
    found.floor = (track->largerIsUp ? 1 : -1) * fit.floor.value();
    found.outliers = fit.outliers;
    found.repeatedFrames = track->repeatedFrames;
    found.framesRespaced = track->respaced;
    found.otherDrops = track->otherDrops;
    found.unlistedImpacts = track->unlistedImpacts();
    found.evidence = track->evidence();
    found.curve = curveOf(*track);
}

void fitList(TrialFit& found, const Measurement& data) {
    const std::vector<DataPoint>& points = found.data.points;
    const double resolution = found.data.resolution;
    if (data.kind == DataKind::Heights) {
        found.floor = data.floor.value_or(0);
        takeList(found, readHeights(points, found.floor, resolution));
        found.scaleIsKnown = data.metresPerUnit.has_value();
        // With no unit, a drop of more than ten is far likelier to be in centimetres.
        found.metresPerUnit =
            data.metresPerUnit.value_or(found.restitutions.heights->first > 10 ? 0.01 : 1);
        found.speedPerSize = std::sqrt(2 * data.gravity * found.metresPerUnit);
    } else {
        takeList(found, data.kind == DataKind::Times ? readImpactTimes(points, resolution)
                                                     : readIntervals(points, resolution));
        found.speedPerSize = 0.5 * data.gravity;
    }
}

} // namespace

TrialFit fitTrial(const Measurement& measurement, Trial trial) {
    TrialFit found;
    found.data = std::move(trial);
    try {
        (measurement.kind == DataKind::Track  ? fitTrack
         : measurement.kind == DataKind::Stop ? fitStop
                                              : fitList)(found, measurement);
    } catch (const DataProblem& problem) {
        found.problem = problem;
        found.flights = {};
    }
    return found;
}

} // namespace bouncelab
