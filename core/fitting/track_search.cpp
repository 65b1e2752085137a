#include "core/fitting/track_search.h"

#include "core/fitting/cleaning.h"
#include "core/fitting/drop_fit.h"
#include "core/fitting/dropped_frames.h"
#include "core/fitting/priors.h"
#include "core/fitting/swing.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace bouncelab {
namespace {

/// The points that are lost, but for those that the user keeps or that lie on a flight after all.
std::vector<DataPoint> lostAmong(const std::vector<DataPoint>& points,
                                 const std::vector<DataPoint>& clean, const RoughFlights& rough,
                                 double noise) {
    std::vector<DataPoint> lost;
    std::ranges::set_difference(points, clean, std::back_inserter(lost), {}, &DataPoint::t,
                                &DataPoint::t);
    std::erase_if(lost, [&](const DataPoint& point) {
        const auto heightOf = [&](const Parabola& flight) { return flight.at(point.t); };
        const double fitted = heightOf(std::ranges::max(rough.flights, {}, heightOf));
        return point.kept || std::abs(point.y - fitted) < 5 * noise;
    });
    return lost;
}

/// `points` have y upward.
std::optional<FoundFlights> flightsIn(const std::vector<DataPoint>& points, double noise,
                                      std::optional<double> floor) {
    const std::vector<DataPoint> clean = withoutSpikes(points, noise);
    // The jumps themselves count as noise until they are gone.
    noise = clean.size() < points.size() ? noiseOf(clean) : noise;
    const RoughFlights rough = findFlights(clean, noise);
    if (rough.flights.empty()) {
        return std::nullopt;
    }
    const std::vector<DataPoint> lost = lostAmong(points, clean, rough, noise);
    FoundFlights found{.points = {}, .noise = noise, .otherDrops = rough.otherDrops};
    found.points.reserve(points.size());
    std::ranges::set_difference(points, lost, std::back_inserter(found.points), {}, &DataPoint::t,
                                &DataPoint::t);
    std::optional<FlightFit> fit = fitFlights(found.points, rough, noise, floor);
    if (!fit || !looksLikeBouncing(found.points, *fit, noise)) {
        return std::nullopt;
    }
    found.fit = std::move(*fit);
    found.fit.outliers += static_cast<std::size_t>(std::ranges::count_if(
        lost, [&](const DataPoint& point) { return rough.span.contains(point.t); }));
    return found;
}

/// A few flights that miss the points by far more than their noise are some other curve.
bool isMisshapen(const FoundFlights& found) {
    const FlightFit& fit = found.fit;
    const double rebound = fit.flights[1].top - fit.floor;
    return fit.flights.size() < 4 && fit.sigma > std::max(0.035 * rebound, 2 * found.noise);
}

/// The places of the first dips that follow each other at times which shrink by one ratio.
std::vector<std::size_t> regularDips(const std::vector<DataPoint>& points, double noise) {
    constexpr std::size_t leastFrames = 5;
    const std::vector<Turn> turns =
        turnsOf(points, std::max(leastTurnOf(points, noise), 0.01 * heightSpanOf(points)));
    std::vector<std::size_t> dips;
    const auto flight = [&](std::size_t k) { return points[dips[k + 1]].t - points[dips[k]].t; };
    for (std::size_t i = 1; i + 1 < turns.size(); ++i) {
        if (turns[i].top) {
            continue;
        }
        dips.push_back(turns[i].index);
        const std::size_t count = dips.size();
        const double ratio = count > 2 ? flight(count - 2) / flight(count - 3) : 0;
        if ((count > 1 && dips[count - 1] < dips[count - 2] + leastFrames) || ratio > 1 ||
            (count > 3 && std::abs(ratio - flight(1) / flight(0)) > 0.15)) {
            dips.pop_back();
            break;
        }
    }
    return dips;
}

/// Finds the flights of one reading of a track, whose `points` have y upward. Parabolas find the
/// first few. The camera that those show straightens the rest, among which more can then be found.
class FlightSearch {
public:
    FlightSearch(const Measurement& data, const std::vector<DataPoint>& points, double noise,
                 bool largerIsUp)
        : points_(points), noise_(noise), floor_(uprightFloor(data, largerIsUp)),
          gravity_(data.gravity),
          // Drag bends the flights as a slant does, and a floor that is given does not drift.
          view_(floor_          ? Drop::View::FloorGiven
                : data.fitsDrag ? Drop::View::Square
                                : Drop::View::Slanted) {}

    [[nodiscard]] std::optional<FoundFlights> best() const {
        std::optional<FoundFlights> found = flightsIn(points_, noise_, floor_);
        const auto swing = found ? misfitOfBetterSwing(found->points, found->fit) : std::nullopt;
        if (view_ == Drop::View::Slanted) {
            takeIfClearer(found, dropOfDips(found ? found->fit.flights.size() : 0));
            constexpr int rounds = 3;
            for (int round = 0; found && round < rounds && takeIfClearer(found, dropOf(*found));
                 ++round) {
            }
        }
        // A slant may have been what the swing was following.
        if (found && (swing.value_or(INFINITY) < 2 * found->fit.sigma || isMisshapen(*found) ||
                      keepsItsPeriod(found->points, found->fit, found->noise))) {
            return std::nullopt;
        }
        return found;
    }

    [[nodiscard]] Drop dropOf(const FoundFlights& found) const {
        const FlightFit& fit = found.fit;
        Drop drop{.noise = {.length = std::max(fit.sigma, 1e-5 * (fit.flights[0].top - fit.floor))},
                  .view = view_};
        std::vector<DataPoint> places;
        std::ranges::set_intersection(points_, fit.used, std::back_inserter(places), {},
                                      &DataPoint::t, &DataPoint::t);
        drop.places = std::make_shared<const std::vector<DataPoint>>(std::move(places));
        std::vector<double> times{2 * fit.flights[0].topTime - fit.impactTimes[0]};
        times.insert(times.end(), fit.impactTimes.begin(), fit.impactTimes.end());
        times.push_back(2 * fit.flights.back().topTime - times.back());
        drop.guess = found.straightenedBy.value_or(
            squareMotion(fit.floor, fit.flights[0].g, times[1], fit.flights[0].top - fit.floor));
        drop.guess.touches.clear();
        for (const double time : times) {
            drop.guess.touches.push_back(found.straightenedBy ? found.straightenedBy->beneath(time)
                                                              : FloorTouch{time});
        }
        return drop;
    }

private:
    [[nodiscard]] Motion squareMotion(double floor, double curvature, double firstImpact,
                                      double height) const {
        return {{gravity_},
                {},
                {.floor = floor,
                 .scale = curvature / gravity_,
                 .horizon = height,
                 .since = firstImpact}};
    }

    /// For a track whose floor drifts too far for parabolas to find its flights. None unless its
    /// dips come as a ball's do, and are more than the known flights explain.
    [[nodiscard]] std::optional<Drop> dropOfDips(std::size_t knownFlights) const {
        const std::vector<DataPoint> sample = withoutSpikes(thinned(points_, 5000), noise_);
        const std::vector<std::size_t> dips = regularDips(sample, noise_);
        if (dips.size() < 3 || dips.size() < knownFlights) {
            return std::nullopt;
        }
        const DataPoint& first = sample[dips.front()];
        const DataPoint& second = sample[dips[1]];
        const DataPoint& last = sample[dips.back()];
        const double drift = (last.y - first.y) / (last.t - first.t);
        const double height =
            sample[std::midpoint(dips[0], dips[1])].y - first.y - drift * (second.t - first.t) / 2;
        if (!(height > 0)) {
            return std::nullopt;
        }
        Drop drop{.places = std::make_shared<const std::vector<DataPoint>>(&first, &last + 1),
                  .noise = {.length = std::max(noise_, 0.003 * height)},
                  .view = view_};
        drop.guess = squareMotion(first.y + drift * (second.t - first.t),
                                  8 * height / std::pow(second.t - first.t, 2), second.t, height);
        drop.guess.camera.drift = drift;
        for (const std::size_t dip : dips) {
            drop.guess.touches.push_back({sample[dip].t});
        }
        return drop;
    }

    /// Fits a camera to the drop, and looks again through it. True if that shows more points.
    bool takeIfClearer(std::optional<FoundFlights>& found, const std::optional<Drop>& drop) const {
        constexpr std::size_t mostPlaces = 300;
        if (!drop || drop->places->size() < 6 + drop->guess.touches.size()) {
            return false;
        }
        Motion motion = drop->guess;
        const std::vector<DataPoint> places = thinned(*drop->places, mostPlaces);
        DropFit(*drop, places, motion, {}, true).problem().solve();
        if (!isSlanted(motion)) {
            return false;
        }
        std::vector<DataPoint> straight;
        for (DataPoint point : points_) {
            point.y = motion.camera.floor +
                      motion.camera.scale * motion.placeOf(motion.beneath(point.t), {0, point.y}).y;
            straight.insert(straight.end(), std::isnan(point.y) ? 0 : 1, point);
        }
        std::optional<FoundFlights> clearer =
            flightsIn(straight, found ? found->noise : noise_, {});
        if (!clearer || (found && clearer->evidence() < found->evidence())) {
            return false;
        }
        const bool grew = !found || clearer->fit.used.size() > found->fit.used.size();
        found = std::move(clearer);
        found->straightenedBy = std::move(motion);
        return grew;
    }

    const std::vector<DataPoint>& points_;
    double noise_;
    std::optional<double> floor_;
    double gravity_;
    Drop::View view_;
};

/// Whether a swing explains the points as they were seen, where the flights need a slant or a
/// mended clock.
bool isSwingInDisguise(const std::vector<DataPoint>& seen, const FoundFlights& found) {
    FlightFit fit = found.fit;
    std::set<std::size_t> rows;
    std::ranges::transform(fit.used, std::inserter(rows, rows.end()), &DataPoint::row);
    fit.used = seen;
    std::erase_if(fit.used, [&rows](const DataPoint& it) { return !rows.contains(it.row); });
    return misfitOfBetterSwing(seen, fit).has_value();
}

/// By the track's own clock, or by one with time for the frames that were dropped.
std::optional<FoundFlights> flightsOnBestClock(const Measurement& data,
                                               const std::vector<DataPoint>& points, double noise,
                                               bool largerIsUp) {
    const auto flightsOf = [&](const std::vector<DataPoint>& timed, double ownNoise) {
        const FlightSearch search(data, timed, ownNoise, largerIsUp);
        std::optional<FoundFlights> found = search.best();
        if (found && (found->straightenedBy || &timed != &points) &&
            isSwingInDisguise(points, *found)) {
            found.reset();
        }
        if (found) {
            found->drop = search.dropOf(*found);
        }
        return found;
    };
    const std::optional<MendedTrack> mended = withDroppedFrames(points, noise);
    std::optional<FoundFlights> plain = flightsOf(points, noise);
    std::optional<FoundFlights> other =
        mended ? flightsOf(mended->points, noiseOf(mended->points)) : std::nullopt;
    // Each gap had any place to choose from, and with enough of them any wave is a bounce.
    constexpr double costOfGap = 2;
    constexpr std::size_t fewestFlights = 4;
    if (!other ||
        (plain ? other->evidence() - costOfGap * static_cast<double>(mended->droppedFrames) <
                     plain->evidence()
               : other->fit.flights.size() < fewestFlights)) {
        return plain;
    }
    other->drop.droppedFrames = mended->droppedFrames;
    return other;
}

/// Gives flights that were found in a sample all the points of their time.
void fillIn(FoundFlights& found, const std::vector<DataPoint>& points) {
    const Range span{found.drop.places->front().t, found.drop.places->back().t};
    const auto isWithin = [&span](const DataPoint& point) { return span.contains(point.t); };
    std::vector<DataPoint> places =
        upright(withoutSpikes(points, noiseOf(points)), found.largerIsUp);
    std::erase_if(places, std::not_fn(isWithin));
    found.fit.outliers =
        static_cast<std::size_t>(std::ranges::count_if(points, isWithin)) - places.size();
    found.drop.places = std::make_shared<const std::vector<DataPoint>>(std::move(places));
}

} // namespace

void addSideways(Drop& drop, std::optional<PictureLayout> picture, bool largerIsUp) {
    std::vector<DataPoint> across;
    for (const DataPoint& place : *drop.places) {
        across.insert(across.end(), std::isnan(place.x) ? 0 : 1, {0, place.t, place.x});
    }
    Motion& guess = drop.guess;
    if (across.size() >= limits::trackPoints) {
        const auto xNear = [&across](double time) {
            return std::ranges::lower_bound(across.begin(), across.end() - 1, time, {},
                                            &DataPoint::t)
                ->y;
        };
        Pinhole& camera = guess.camera;
        camera.side = xNear(guess.touches[1].time);
        for (FloorTouch& touch : guess.touches) {
            touch.aside = (xNear(touch.time) - camera.side) * touch.depth;
            // What was taken for a roll is now the depth's to explain, until x shows more.
            touch.depth += camera.drift * (touch.time - camera.since) /
                           std::max(camera.horizon, camera.scale * guess.flight(0).apex / 2);
        }
        camera.drift = 0;
        drop.sidewaysNoise = std::max(3 * drop.noise.length, noiseOf(across));
    }
    if (picture) {
        const double up = largerIsUp ? 1 : -1;
        picture->middle.y *= up;
        for (Vec2& end :
             picture->scaleLine ? std::span<Vec2>(*picture->scaleLine) : std::span<Vec2>()) {
            end.y *= up;
        }
        guess.camera.pitch = prior::pitch;
        guess.camera.logFocalLength = std::log(prior::focalLength * picture->longerSide);
    }
    drop.picture = picture;
}

double FoundFlights::evidence() const {
    const double height = fit.flights[0].top - fit.floor;
    return fit.freedom * std::log(std::clamp(height / fit.sigma / 10, 1.0, 1e5));
}

std::size_t FoundFlights::unlistedImpacts() const {
    const double height = fit.flights[0].top - fit.floor;
    const std::vector<Turn> turns =
        turnsOf(points, std::max(1.5 * leastTurnOf(points, noise), 0.005 * height));
    const Range listed{fit.flights.front().topTime, fit.flights.back().topTime};
    std::size_t count = 0;
    for (std::size_t i = 1; i + 1 < turns.size(); ++i) {
        const DataPoint& point = points[turns[i].index];
        const bool low = point.y < fit.floor + 0.5 * height;
        count += !turns[i].top && low && !listed.contains(point.t) ? 1U : 0U;
    }
    return count;
}

std::vector<bool> directionsToTry(Upward upward) {
    return upward == Upward::Inferred ? std::vector{true, false}
                                      : std::vector{upward == Upward::Larger};
}

std::vector<DataPoint> upright(std::vector<DataPoint> points, bool largerIsUp) {
    for (DataPoint& point : points) {
        point.y = largerIsUp ? point.y : -point.y;
    }
    return points;
}

std::optional<double> uprightFloor(const Measurement& data, bool largerIsUp) {
    return data.floor && !largerIsUp ? std::optional(-*data.floor) : data.floor;
}

std::optional<FoundFlights> searchTrack(const Measurement& data,
                                        const std::vector<DataPoint>& points,
                                        const std::optional<PictureLayout>& picture) {
    // The flights of a long track show in a sample as well, unless its clock needs mending.
    constexpr std::size_t sample = 20'000;
    auto glimpse = points.size() > 5 * sample ? searchTrack(data, thinned(points, sample), picture)
                                              : std::nullopt;
    if (glimpse && glimpse->repeatedFrames + glimpse->drop.droppedFrames == 0) {
        fillIn(*glimpse, points);
        return glimpse;
    }
    const std::vector<bool> directions =
        glimpse ? std::vector{glimpse->largerIsUp} : directionsToTry(data.upward);
    std::optional<FoundFlights> best;
    bool respaced = false;
    for (const std::vector<DataPoint>& frames : withoutRepeats(points)) {
        const double noise = noiseOf(frames);
        for (const bool up : directions) {
            std::optional<FoundFlights> found =
                flightsOnBestClock(data, upright(frames, up), noise, up);
            if (found && (!best || found->evidence() > best->evidence())) {
                best = std::move(found);
                best->largerIsUp = up;
                best->respaced = respaced;
                best->repeatedFrames = points.size() - frames.size();
            }
        }
        respaced = true;
    }
    if (best) {
        addSideways(best->drop, picture, best->largerIsUp);
    }
    return best;
}

} // namespace bouncelab
