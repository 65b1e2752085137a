#include "core/fitting/trial_fit.h"

#include "core/fitting/cleaning.h"
#include "core/fitting/heard_drop.h"
#include "core/fitting/lists.h"
#include "core/fitting/lone_flight.h"
#include "core/fitting/priors.h"
#include "core/fitting/track_search.h"
#include "core/fitting/two_slopes.h"

#include <numeric>
#include <utility>

namespace bouncelab {
namespace {

void takeList(TrialFit& found, ListReading reading) {
    found.flights = std::move(reading.flights);
    found.used = std::move(reading.used);
    found.outliers = reading.outliers;
    found.drop = std::move(reading.drop);
}

/// With no unit given, the data count as metres if that makes gravity nearly right.
void settleScale(Drop& drop, const Measurement& data) {
    constexpr double nearly = 0.3;
    const bool looksMetric = !drop.picture && std::abs(drop.guess.camera.scale - 1) < nearly;
    drop.metresPerUnit = data.metresPerUnit || !looksMetric ? data.metresPerUnit : 1;
}

bool readMarkedTrack(TrialFit& found, const Measurement& data,
                     const std::vector<DataPoint>& points) {
    for (const bool up : directionsToTry(data.upward)) {
        if (auto marks = readMarks(upright(points, up), uprightFloor(data, up), data.gravity)) {
            takeList(found, std::move(*marks));
            found.largerIsUp = up;
            found.floor = data.floor.value_or(points[found.used[0].y > 0 ? 1 : 0].y);
            settleScale(found.drop, data);
            return true;
        }
    }
    return false;
}

/// A steady glide fits too, but shows no speeding up from which to tell that it is a fall.
bool readFallWithDrag(TrialFit& found, const Measurement& data,
                      const std::vector<DataPoint>& points) {
    const std::optional<Drop> drop = fallIn(data, points);
    if (!drop) {
        return false;
    }
    const Result result = trueResultOf(*drop, {drop->guess}, nullptr, true);
    const std::vector<DataPoint>& places = *drop->places;
    const double depth = places.front().y - places.back().y;
    const double middle = result.motion.seenAt(std::midpoint(places.front().t, places.back().t)).y;
    if (result.noise < std::min(0.03 * depth, 3 * drop->noise.length + 0.003 * depth) &&
        places.front().y - middle < 0.47 * depth) {
        found.drop = *drop;
        found.real = result;
        found.largerIsUp =
            places[0].y == std::ranges::find(points, places[0].row, &DataPoint::row)->y;
    }
    return found.real.has_value();
}

void readLoneFlight(TrialFit& found, const Measurement& data,
                    const std::vector<DataPoint>& points) {
    if (data.fitsDrag && readFallWithDrag(found, data, points)) {
        return;
    }
    std::optional<LoneFlight> flight =
        data.fitsDrag ? std::nullopt : loneFlightIn(data, points, found.data.picture);
    if (!flight) {
        throw DataProblem(DataProblem::Kind::NoBounce);
    }
    found.largerIsUp = flight->largerIsUp;
    found.repeatedFrames = flight->repeatedFrames;
    found.drop = std::move(flight->drop);
    settleScale(found.drop, data);
}

void readTrack(TrialFit& found, const Measurement& data) {
    if (data.straight) {
        return readTwoSlopes(found, data);
    }
    // A long track is nearly always in order, and is then not copied.
    SharedPoints points = found.data.points;
    if (std::ranges::adjacent_find(points, std::greater_equal(), &DataPoint::t) != points.end()) {
        orderByTime(points.edit());
    }
    if (points.size() < limits::trackPoints) {
        throw DataProblem(DataProblem::Kind::TooFewPoints, points.size());
    }
    if (readMarkedTrack(found, data, points)) {
        return;
    }
    std::optional<FoundFlights> track = searchTrack(data, points, found.data.picture);
    if (!track) {
        return readLoneFlight(found, data, points);
    }
    found.largerIsUp = track->largerIsUp;
    found.outliers = track->fit.outliers;
    found.repeatedFrames = track->repeatedFrames;

    found.framesRespaced = track->respaced;
    found.otherDrops = track->otherDrops;
    found.unlistedImpacts = track->unlistedImpacts();
    found.evidence = track->evidence();
    found.drop = std::move(track->drop);
    settleScale(found.drop, data);
}

/// With no unit, a drop of more than ten is far likelier to be in centimetres.
double metresInHeights(const Trial& trial, const Measurement& data) {
    return data.metresPerUnit.value_or(
        !trial.points.empty() && std::abs(trial.points[0].y) - data.floor.value_or(0) > 10 ? 0.01
                                                                                           : 1);
}

/// `markHeight` is that of the point of the ball at which heights were read (m).
void readList(TrialFit& found, const Measurement& data, double markHeight) {
    const std::vector<DataPoint>& points = found.data.points;
    const ListScale scale{data.gravity, found.data.resolution, metresInHeights(found.data, data)};
    // A floor that is given is the reading with the ball on it, wherever that is taken.
    const double floor = data.floor.value_or(markHeight / scale.metresPerUnit);
    if (data.kind == DataKind::Heights) {
        found.floor = floor;
        const std::optional<double> drop = found.data.dropHeight;
        takeList(found, readHeights(points, scale, floor,
                                    drop ? std::optional(*drop / scale.metresPerUnit) : drop));
    } else if (data.kind == DataKind::Speeds) {
        takeList(found, readSpeeds(points, scale));
        found.speeds = {found.drop.observations[0].value, found.drop.observations[1].value};
    } else if (data.kind != DataKind::Stop) {
        takeList(found,
                 (data.kind == DataKind::Times ? readImpactTimes : readIntervals)(points, scale));
    } else if (points.empty()) {
        throw DataProblem(DataProblem::Kind::TooFewPoints, 0);
    } else if (!data.metresPerUnit) {
        // Unlike a ratio of heights, this e depends on the unit, so none is guessed.
        throw DataProblem(DataProblem::Kind::NoLengthScale);
    } else {
        DataPoint point = points[0];
        point.y -= markHeight / scale.metresPerUnit;
        takeList(found, readTimedDrop(point, data.timed, scale, found.data.timeResolution));
    }
}

/// The first flight was not timed, so the line through the other bounces says how long it was.
Estimate gravityFromDrop(const Result& result, double height) {
    const BallLaw& law = result.motion.law;
    const Estimate e = result.total();
    const Estimate slope = result.slope ? result.slope->estimate : Estimate{0, prior::slope};
    const double apart = result.motion.flight(0).down - result.speed.value();
    const double first = std::max(0.01, e.value + slope.value * apart);
    const double speed = result.motion.flight(1).up / first;
    const double drag = std::max(law.drag, 1e-12);
    const double fallen =
        -std::log1p(-std::min(0.99, drag * speed * speed / law.gravity)) / (2 * drag);
    const double g = law.gravity * height / fallen;
    const Estimate ofBounce =
        e.widenedBy(result.scatter).widenedBy(slope.uncertainty * apart, slope.freedom);
    return Estimate{g, 2 * g * ofBounce.uncertainty / first, ofBounce.freedom}.widenedBy(
        g * prior::apexByEye);
}

void readPlaces(TrialFit& found) {
    const Result& result = found.result();
    const Motion& motion = result.motion;
    const std::vector<DataPoint>& places = *found.drop.places;
    std::vector<DataPoint> used;
    used.reserve(places.size());
    for (DataPoint point : places) {
        if (result.uses(point)) {
            const Vec2 place = motion.placeOf(motion.beneath(point.t), {point.x, point.y});
            point.x = place.x;
            point.y = place.y;
            used.push_back(point);
        }
    }
    found.used = std::move(used);
    if (found.used.empty()) {
        throw DataProblem(DataProblem::Kind::NoBounce);
    }
    found.noise = result.noise * found.metresPerUnit;
    found.floor = (found.largerIsUp ? 1 : -1) * motion.camera.floor;
    found.curve.clear();
    constexpr int chords = 16;
    for (std::size_t n = 0; n <= motion.flightAt(places.back().t); ++n) {
        const double start = std::max(motion.touches[n].time, places.front().t);
        const double end = std::min(motion.touches[n + 1].time, places.back().t);
        for (int i = 0; i <= chords; ++i) {
            const double time = std::lerp(start, end, 1.0 * i / chords);
            found.curve.push_back({0, time, motion.seenAt(time).y});
        }
    }
    found.curve = upright(found.curve, found.largerIsUp);
}

/// Fills in all that is only a reading of its result.
void readResult(TrialFit& found, const Measurement& data) {
    const Result& result = found.result();
    const Motion& motion = result.motion;
    const double earlier = std::exchange(found.metresPerUnit, 1 / motion.camera.scale);
    found.best = result.total();
    found.gravity = found.data.dropHeight && found.drop.firstIsUnseen
                        ? gravityFromDrop(result, *found.data.dropHeight)
                        : result.gravity;
    found.scaleIsKnown = data.metresPerUnit || found.drop.metresPerUnit;
    if (found.drop.places) {
        readPlaces(found);
    } else if (data.kind == DataKind::Track && !found.speeds) {
        for (DataPoint& mark : found.used.edit()) {
            mark.y *= found.metresPerUnit / earlier;
        }
    }
}

void fitAsTextbook(TrialFit& found, const Measurement& data) {
    if (found.drop.guess.flightCount() == 1) {
        found.problem = DataProblem(DataProblem::Kind::NoBounce);
        // A fall whose drag was fitted is no textbook's parabola.
        found.textbook =
            found.real && found.real->drag ? *found.real : textbookResultOf(found.drop);
        return;
    }
    found.textbook = textbookResultOf(found.drop);
    if (constexpr double liveliest = 1.02;
        !found.drop.places && found.textbook.e.estimate.value > liveliest) {
        throw DataProblem(found.drop.observations.size() == 2 ? DataProblem::Kind::Gains
                                                              : DataProblem::Kind::NoBounce);
    }
    if (found.speeds && !data.metresPerUnit) {
        found.textbook.speed.reset();
    }
    if (found.drop.places) {
        const Motion& motion = found.textbook.motion;
        found.flights = {};
        for (std::size_t n = 0; n < motion.flightCount(); ++n) {
            const Flight flight = motion.flight(n);
            found.flights.heights.push_back(
                {static_cast<double>(n), motion.camera.scale * flight.apex});
            found.flights.times.push_back({static_cast<double>(n), flight.duration()});
        }
    }
    if (data.fitsDrag && found.drop.places) {
        found.real = trueResultOf(found.drop, found.textbook, nullptr, true);
    }
}

/// Gives a film the clock on which a ball of its true size falls as it should.
void speedUp(TrialFit& fit, double slowing) {
    const auto retimed = [slowing](std::vector<DataPoint> points) {
        std::ranges::for_each(points, [slowing](DataPoint& it) { it.t /= slowing; });
        return points;
    };
    fit.slowing = slowing;
    fit.data.points = retimed(fit.data.points);
    fit.data.leftOut = retimed(std::move(fit.data.leftOut));
    Drop& drop = fit.drop;
    drop.places = std::make_shared<const std::vector<DataPoint>>(retimed(*drop.places));
    std::ranges::for_each(drop.observations, [slowing](Observation& it) { it.value /= slowing; });
    drop.noise.time /= slowing;
    drop.guess.touches = fit.textbook.motion.touches;
    std::ranges::for_each(drop.guess.touches, [slowing](FloorTouch& it) { it.time /= slowing; });
    drop.guess.soundDelay /= slowing;
    Pinhole& camera = drop.guess.camera = fit.textbook.motion.camera;
    camera.scale *= slowing * slowing;
    camera.lean *= slowing * slowing;
    camera.drift *= slowing;
    camera.since /= slowing;
}

/// Runs `fit` on it, and notes the problem if that throws one.
template <class Fit>
TrialFit attempted(TrialFit found, Fit fit) {
    try {
        fit(found);
    } catch (const DataProblem& problem) {
        found.problem = problem;
        found.flights = {};
        found.textbook = {};
        found.drop = {};
        found.real.reset();
    }
    return found;
}

} // namespace

TrialFit fitTrial(const Measurement& measurement, Trial trial) {
    TrialFit blank;
    blank.data = std::move(trial);
    return attempted(std::move(blank), [&](TrialFit& found) {
        measurement.kind == DataKind::Track ? readTrack(found, measurement)
                                            : readList(found, measurement, 0);
        fitAsTextbook(found, measurement);
        readResult(found, measurement);
    });
}

TrialFit withBall(TrialFit fit, const Measurement& measurement, const RealBall& ball) {
    if (fit.problem && (!fit.isLoneFlight() || measurement.fitsDrag)) {
        return fit;
    }
    return attempted(std::move(fit), [&](TrialFit& found) {
        const double diameter = 2 * ball.body.radius;
        const double markHeight = ball.markHeight();
        // A scale that agrees with the fall leaves the clock in no doubt.
        const bool clockHolds = found.textbook.motion.law.gravity != measurement.gravity;
        const double seen = found.textbook.diameter.value_or(Estimate{diameter}).value / diameter;
        if (markHeight > 0 &&
            (measurement.kind == DataKind::Heights || measurement.kind == DataKind::Stop)) {
            readList(found, measurement, markHeight);
            fitAsTextbook(found, measurement);
        } else if (constexpr double leastSlowing = 1.7;
                   seen > leastSlowing * leastSlowing && !clockHolds) {
            speedUp(found, std::sqrt(seen));
            fitAsTextbook(found, measurement);
        }
        if (found.data.dropHeight) {
            found.data.dropHeight = std::max(1e-6, *found.data.dropHeight - markHeight);
        }
        found.real = trueResultOf(found.drop, found.textbook, &ball,
                                  measurement.fitsDrag && found.drop.places);
        found.real->speed = found.textbook.speed ? found.real->speed : std::nullopt;
        readResult(found, measurement);
        if (const auto& size = found.real->diameter; size && !found.gravity) {
            found.gravity =
                size->times(measurement.gravity * diameter / (size->value * size->value));
        }
        // The clock was set by taking g as known.
        found.gravity = found.slowing == 1 ? found.gravity : std::nullopt;
    });
}

TrialFit withSound(TrialFit film, const Measurement& measurement, const TrialFit& sound) {
    std::optional<HeardDrop> both = heardDropOf(film, sound);
    if (!both) {
        return film;
    }
    film.heard = std::move(both->bounces);
    if (!both->agree) {
        return film;
    }
    TrialFit joined = film;
    joined.drop = std::move(both->drop);
    joined.usesSound = true;
    joined = attempted(std::move(joined), [&](TrialFit& found) {
        fitAsTextbook(found, measurement);
        readResult(found, measurement);
    });
    return joined.problem ? film : joined;
}

} // namespace bouncelab
