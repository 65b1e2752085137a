#include "core/fitting/result.h"

#include "core/fitting/bounce_mean.h"
#include "core/fitting/cleaning.h"
#include "core/fitting/drop_fit.h"
#include "core/fitting/priors.h"
#include "core/fitting/scales.h"
#include "core/physics/soft_contact.h"

#include <numbers>
#include <numeric>
#include <utility>

namespace bouncelab {
namespace {

using Eigen::Index;

/// More would only cost time: the ball's own scatter is by then far the larger doubt.
constexpr std::size_t mostFittedPlaces = 1500;

/// The numbers that are read from a fit. The apex of each flight comes last, and then the e of
/// each bounce.
enum Derived : std::uint8_t { FittedDrag, GivenScale, Diameter, FirstApex };

bool isInContact(const Motion& motion, double time) {
    const std::size_t n = motion.flightAt(time);
    return n > 0 && motion.law.contactTime > 0 && time < motion.flight(n).start;
}

/// Fits a track until it is known how far its points scatter and which lie too far off. Returns
/// those that are left.
std::vector<DataPoint> settlePlaces(Drop& drop, Result& result, const LawDoubts& doubts) {
    const std::vector<DataPoint> all = thinned(*drop.places, mostFittedPlaces);
    Motion& motion = result.motion;
    std::vector<DataPoint> places = all;
    std::erase_if(places, [&](const DataPoint& it) { return isInContact(motion, it.t); });
    DropFit(drop, places, motion, doubts).problem().solve();
    obeyScale(drop, motion);

    std::vector<double> misses;
    std::vector<double> sideways;
    for (const DataPoint& point : places) {
        const Vec2 seen = motion.seenAt(point.t);
        misses.push_back(point.y - seen.y);
        sideways.push_back(point.x - seen.x);
    }
    // Each flight has a time and a depth of its own to follow its points with.
    const auto count = static_cast<double>(places.size());
    const auto flights = static_cast<double>(motion.flightAt(all.back().t) + 1);
    const double freedom = std::max(1.0, count - 2 * flights - 2);
    const double height = motion.camera.scale * motion.flight(0).apex;
    result.reach = std::max(5 * robustSigma(misses) * std::sqrt(count / freedom), 0.005 * height);
    std::erase_if(misses, [&](double miss) { return !(std::abs(miss) <= result.reach); });
    result.noise =
        std::sqrt(std::inner_product(misses.begin(), misses.end(), misses.begin(), 0.0) / freedom);
    drop.noise.length = std::max(result.noise * correlationFactor(misses), 1e-5 * height);
    if (drop.sidewaysNoise > 0) {
        drop.sidewaysNoise =
            std::max(drop.noise.length, robustSigma(sideways) * std::sqrt(count / freedom) *
                                            correlationFactor(sideways));
    }
    // A noise that few points show may be far too small.
    drop.noise.spread = std::max(drop.noise.spread, 2 / std::sqrt(freedom));
    drop.noise.likely = std::max(drop.noise.likely, 1 / std::sqrt(freedom));
    std::erase_if(places, [&](const DataPoint& it) { return !result.uses(it); });
    return places;
}

std::vector<double> derivedFrom(const Drop& drop, const Motion& motion,
                                std::span<const DataPoint> outlines) {
    std::vector<double> numbers{motion.law.drag, givenOverFitted(drop, motion).value_or(1),
                                diameterOf(outlines, motion, drop.picture)};
    numbers.resize(FirstApex + motion.flightCount());
    Flight last = motion.flight(0);
    numbers[FirstApex] = last.apex;
    for (std::size_t n = 1; n < motion.flightCount(); ++n) {
        const Flight next = motion.flight(n);
        numbers[FirstApex + n] = next.apex;
        numbers.push_back(next.up / std::exchange(last, next).down);
    }
    return numbers;
}

/// The share of its frames that have a place.
double seenOfLastFlight(const Drop& drop, const Motion& motion) {
    if (!drop.places || drop.has(Observation::Kind::HeardImpact)) {
        return 1;
    }
    const std::vector<DataPoint>& places = *drop.places;
    const Flight last = motion.flight(motion.flightCount() - 1);
    const auto within =
        places.end() - std::ranges::lower_bound(places, last.start, {}, &DataPoint::t);
    const double step = (places.back().t - places.front().t) / static_cast<double>(places.size());
    return std::min(1.0, static_cast<double>(within) * step / last.duration());
}

/// Reads a solved fit into its Result.
class ResultReader {
public:
    ResultReader(const Drop& drop, DropFit& fit, Result& result, std::span<const DataPoint> places)
        : drop_(drop), fit_(fit), result_(result), motion_(result.motion),
          outlines_(clearestOutlines(places, motion_)),
          derived_(
              fit.problem().propagate([this] { return derivedFrom(drop_, motion_, outlines_); })),
          covariance_(derived_.covariance()) {
        if (!derived_.values.allFinite() || !covariance_.allFinite()) {
            throw DataProblem(DataProblem::Kind::NoBounce);
        }
    }

    void readBounces(std::span<const double> weights) {
        const Index first = firstE() + (drop_.firstIsUnseen ? 1 : 0);
        const Index count = derived_.values.size() - first;
        const auto numberOf = [this](Index i) {
            return static_cast<std::size_t>(i) + (drop_.firstIsUnseen ? 2 : 1);
        };
        Eigen::VectorXd speeds(count);
        for (Index i = 0; i < count; ++i) {
            speeds[i] = motion_.flight(numberOf(i) - 1).down;
        }
        const BounceMean mean = meanOfBounces(
            derived_.values.tail(count), speeds, covariance_.bottomRightCorner(count, count),
            drop_.noise, seenOfLastFlight(drop_, motion_), weights);
        noise_ = mean.noise;
        const auto sigmaOf = [&](const Eigen::MatrixXd& covariance) {
            return std::sqrt(std::max(
                0.0, mean.weights.dot(covariance.bottomRightCorner(count, count) * mean.weights)));
        };
        result_.e = {mean.e,
                     shiftsOf(mean.weights.transpose() * derived_.shifts.bottomRows(count))};
        result_.e.estimate.rounding =
            drop_.noise.isRounding ? drop_.noise.certain * sigmaOf(covariance_) : 0;
        result_.speed = mean.weights.dot(speeds);
        result_.weights.assign(mean.weights.begin(), mean.weights.end());
        result_.scatter = mean.scatter;
        if (mean.slope) {
            result_.slope = {*mean.slope, shiftsOf(mean.slopeWeights.transpose() *
                                                   derived_.shifts.bottomRows(count))};
        }
        result_.perLength =
            sigmaOf(derived_.from(Source::Length)) * motion_.camera.scale / drop_.noise.length;
        // An error in the time of a place moves it by its speed, whose root mean square this is.
        result_.perTime = drop_.places ? result_.perLength * speeds[0] / 2
                                       : sigmaOf(derived_.from(Source::Time)) / drop_.noise.time;
        for (Index i = 0; i < count; ++i) {
            if (fit_.shows(numberOf(i) - 1) && fit_.shows(numberOf(i))) {
                result_.bounces.push_back(bounceOf(numberOf(i)));
                result_.bounces.back().weight = mean.weights[i];
            }
        }
        if (result_.bounces.size() > 1) {
            Estimate& last = result_.bounces.back().e;
            last = last.widenedBy(prior::unseenFlight * (1 - seenOfLastFlight(drop_, motion_)));
        }
    }

    void readTheRest(const LawDoubts& doubts) {
        for (Index place = FirstApex; place < firstE(); ++place) {
            result_.apexes.push_back(estimateOf(place));
        }
        if (!doubts.drag) {
            result_.drag = estimateOf(FittedDrag);
        }
        if (givenOverFitted(drop_, motion_) && (motion_.flightCount() > 1 || doubts.drag)) {
            const Estimate ratio = estimateOf(GivenScale);
            const bool byRuler = drop_.picture && drop_.picture->scaleLine;
            result_.gravity = ratio.times(motion_.law.gravity)
                                  .widenedBy((byRuler ? prior::rulerDepth : prior::givenScale) *
                                             ratio.value * motion_.law.gravity);
        }
        if (!outlines_.empty()) {
            const Estimate diameter = estimateOf(Diameter);
            result_.diameter = diameter.widenedBy(prior::outline * diameter.value);
        }
        const std::vector<double> strains = fit_.problem().residualsOf(Source::Prior);
        result_.strain =
            drop_.places ? std::inner_product(strains.begin(), strains.end(), strains.begin(), 0.0)
                         : 0;
    }

private:
    [[nodiscard]] Index firstE() const { return FirstApex + std::ssize(motion_.touches) - 1; }

    /// A drag that was fitted has no column.
    [[nodiscard]] static Shifts shiftsOf(const Eigen::RowVectorXd& row) {
        return {row.size() > 1 ? row[0] : 0, row[row.size() - 1]};
    }

    [[nodiscard]] Estimate estimateOf(Index place) const {
        const Estimate own{derived_.values[place],
                           noise_ * std::sqrt(std::max(0.0, covariance_(place, place)))};
        return result_.isTrue ? withShifts({own, shiftsOf(derived_.shifts.row(place))}) : own;
    }

    [[nodiscard]] Bounce bounceOf(std::size_t number) const {
        const auto touches = std::span(motion_.touches).subspan(number - 1, 3);
        const Flight before = motion_.flight(number - 1);
        const bool clocked = drop_.places || drop_.has(Observation::Kind::ImpactTime) ||
                             drop_.has(Observation::Kind::FlightTime);
        return {number,
                clocked ? std::optional(touches[1].time) : std::nullopt,
                before.down,
                {before.apex, motion_.flight(number).apex},
                {touches[1].time - touches[0].time, touches[2].time - touches[1].time},
                estimateOf(firstE() + static_cast<Index>(number) - 1)};
    }

    const Drop& drop_;
    DropFit& fit_;
    Result& result_;
    const Motion& motion_;
    std::vector<DataPoint> outlines_;
    Propagated derived_;
    Eigen::MatrixXd covariance_;
    /// How much noisier the readings are than the fit took them to be.
    double noise_ = 1;
};

/// Where the scale and the fall disagree, the speed at which e holds is uncertain by as much.
void doubtTheSpeed(const Drop& drop, Result& result) {
    const double mismatch = result.motion.law.gravity / drop.guess.law.gravity - 1;
    const Estimate slope = result.slope ? result.slope->estimate : Estimate{0, prior::slope};
    const double steepest = std::min(prior::slope, std::hypot(slope.value, slope.uncertainty));
    result.e.estimate =
        result.e.estimate.widenedBy(std::abs(mismatch) * result.speed.value_or(0) * steepest);
}

/// Few bounces cannot check each other's dropped frames, and each moves their mean further.
void doubtTheClock(const Drop& drop, Result& result) {
    constexpr double enough = 6;
    const double lack =
        enough / std::clamp(static_cast<double>(result.bounces.size()), 1.0, enough);
    result.e.estimate = result.e.estimate.widenedBy(prior::droppedFrame * lack * lack *
                                                    static_cast<double>(drop.droppedFrames));
}

/// The mean speed of the bounces that make up a timed span, as a share of the first. Each counts by
/// how much of the span comes after it.
double shareOfFirstSpeed(TimedSpan span, double e) {
    double later = 0;
    double weights = 0;
    double speeds = 0;
    constexpr std::size_t asGoodAsAll = 1000;
    for (std::size_t n = span.endsAtRest() ? asGoodAsAll : span.to - 1; n > 0; --n) {
        const double speed = std::pow(e, n - 1);
        later += n >= span.from ? speed : 0;
        weights += later;
        speeds += later * speed;
    }
    return weights > 0 ? speeds / weights : 1;
}

/// The hops that are too small to see follow from the mean e.
void addTimeToStop(const Drop& drop, Result& result) {
    const Motion& motion = result.motion;
    const Estimate& e = result.e.estimate;
    const auto stop =
        std::ranges::find(drop.observations, Observation::Kind::Stopwatch, &Observation::kind);
    if (stop != drop.observations.end()) {
        if (stop->span == TimedSpan()) {
            result.timeToStop = {stop->value, drop.noise.time};
        }
        result.speed = *result.speed * shareOfFirstSpeed(stop->span, std::min(1.0, e.value));
        result.bounces.clear();
    } else if (!result.bounces.empty() && result.bounces[0].time &&
               e.value + 2 * e.uncertainty < 1) {
        const Flight last = motion.flight(motion.flightCount() - 1);
        const double rest = timeOfRest(last, motion.law, {e.value});
        const double start = drop.firstIsUnseen ? motion.touches[1].time : motion.flight(0).top;
        result.timeToStop = {
            rest - start, (rest - last.end) / (e.value * (1 - e.value)) * e.uncertainty, e.freedom};
    }
}

Result resultOf(Drop drop, Result result, const LawDoubts& doubts,
                std::span<const double> weights) {
    const std::vector<DataPoint> places =
        drop.places ? settlePlaces(drop, result, doubts) : std::vector<DataPoint>();
    {
        DropFit fit(drop, places, result.motion, doubts);
        fit.problem().solve();
        if (!std::ranges::is_sorted(result.motion.touches, {}, &FloorTouch::time)) {
            throw DataProblem(DataProblem::Kind::NoBounce);
        }
        ResultReader reader(drop, fit, result, places);
        if (result.motion.flightCount() > 1) {
            reader.readBounces(weights);
        }
        reader.readTheRest(doubts);
    }
    if (!drop.places && std::ranges::none_of(drop.observations, &Observation::isTime)) {
        // With no clock of their own, the data are timed from the release.
        const double release = result.motion.flight(0).top;
        std::ranges::for_each(result.motion.touches,
                              [release](FloorTouch& it) { it.time -= release; });
    }
    doubtTheSpeed(drop, result);
    doubtTheClock(drop, result);
    addTimeToStop(drop, result);
    if (drop.has(Observation::Kind::SpeedOfLanding)) {
        result.bounces.clear();
    }
    return result;
}

} // namespace

RealBall RealBall::plain(double mass, double radius) {
    Body body{.name = {},
              .mass = mass,
              .radius = radius,
              .dragCoefficient = prior::plainDragCoefficient,
              .position = {}};
    body.softness.stiffness *=
        std::pow(contactTimeOf(body.softness, mass, 1) / (prior::plainContactPerRadius * radius),
                 body.softness.exponent + 1);
    body.softness.stiffness =
        std::clamp(body.softness.stiffness, softNumbers[0].range.low, softNumbers[0].range.high);
    return {body};
}

RealBall RealBall::resized(double mass, double radius) const {
    RealBall ball{body.preset.empty() ? plain(mass, radius).body : body, readAt};
    ball.body.mass = mass;
    ball.body.radius = radius;
    return ball;
}

BallLaw RealBall::lawUnder(double gravity) const {
    const double n = body.softness.exponent;
    return {gravity,
            0.5 * roomAir.density * body.dragCoefficient * std::numbers::pi * body.radius *
                body.radius / body.mass,
            contactTimeOf(body.softness, body.mass, 1), (n - 1) / (n + 1)};
}

Shifts RealBall::doubts() const {
    const BallLaw law = lawUnder(1);
    return body.preset.empty()
               ? Shifts{law.drag * prior::plainDrag, law.contactTime * prior::plainContact}
               : Shifts{law.drag * prior::presetDrag, law.contactTime * prior::presetContact};
}

Estimate withShifts(const Measured& number) {
    return number.estimate.widenedBy(std::hypot(number.shifts[0], number.shifts[1]));
}

Estimate Result::total() const {
    return isTrue ? withShifts(e) : e.estimate;
}

bool Result::uses(const DataPoint& place) const {
    return place.kept ||
           (std::abs(place.y - motion.seenAt(place.t).y) <= reach && !isInContact(motion, place.t));
}

Result textbookResultOf(const Drop& drop) {
    return resultOf(drop, {drop.guess}, {prior::mostDrag, prior::longestContact}, {});
}

Result trueResultOf(const Drop& drop, const Result& textbook, const RealBall* ball, bool fitsDrag) {
    Result start{textbook.motion, true};
    BallLaw& law = start.motion.law;
    LawDoubts doubts{std::nullopt, prior::longestContact / 4};
    if (ball != nullptr) {
        law = ball->lawUnder(law.gravity);
        doubts = {ball->doubts()[0], ball->doubts()[1]};
    }
    if (fitsDrag) {
        doubts.drag.reset();
    }
    Drop same = drop;
    same.noise.length =
        drop.places ? std::max(textbook.noise, drop.noise.length) : drop.noise.length;
    return resultOf(std::move(same), std::move(start), doubts, textbook.weights);
}

} // namespace bouncelab
