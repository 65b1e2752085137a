#include "core/fitting/drop_fit.h"

#include "core/fitting/priors.h"

#include <algorithm>

namespace bouncelab {
namespace {

using Observed = Observation::Kind;

double predictionOf(const Motion& motion, const Observation& observation) {
    const std::size_t n = observation.flight;
    const double end = motion.touches[n + 1].time;
    switch (observation.kind) {
    case Observed::Apex:
        return motion.camera.scale * motion.flight(n).apex;
    case Observed::FlightTime:
        return end - motion.touches[n].time;
    case Observed::ImpactTime:
        return end;
    case Observed::HeardImpact:
        return end + motion.soundDelay;
    case Observed::SpeedOfLanding:
        return motion.camera.scale * motion.flight(n).down;
    case Observed::SpeedOfLeaving:
        return motion.camera.scale * motion.flight(n).up;
    case Observed::Stopwatch:
        break;
    }
    const Flight fall = motion.flight(n);
    const double liveliest = observation.span.endsAtRest() ? 0.99999 : 2;
    const auto [start, stop] = endsOf(observation.span, fall, motion.law,
                                      {std::min(liveliest, motion.flight(n + 1).up / fall.down)});
    return stop - start;
}

} // namespace

double scaleAcrossSight(const Pinhole& camera, const std::optional<PictureLayout>& picture) {
    if (!picture) {
        return camera.scale;
    }
    const double below = (picture->middle.y - camera.floor) / std::exp(camera.logFocalLength);
    constexpr double steepest = 0.1;
    return camera.scale /
           std::max(steepest, std::cos(camera.pitch) - below * std::sin(camera.pitch));
}

DropFit::DropFit(const Drop& drop, std::span<const DataPoint> places, Motion& motion,
                 const LawDoubts& doubts, bool steady)
    : drop_(drop), motion_(motion), seen_(motion.flightCount()),
      duration_(motion.touches[1].time - motion.touches[0].time), apex_(motion.flight(0).apex),
      height_(motion.camera.scale * apex_) {
    for (std::size_t n = 0; n < motion.flightCount(); ++n) {
        const auto end = std::ranges::partition_point(
            places, [&](const DataPoint& point) { return motion.flightAt(point.t) <= n; });
        const auto count = static_cast<std::size_t>(end - places.begin());
        if (count > 0) {
            addPlaces(n, places.first(count));
            filmed_ = n + 1;
        }
        places = places.subspan(count);
    }
    for (const Observation& observation : drop.observations) {
        addObservation(observation);
    }
    varyTimes();
    tieUnseenFlights();
    if (filmed_ > 0) {
        varyCamera(!doubts.drag);
    } else if (drop.has(Observed::Apex) && drop.has(Observed::ImpactTime)) {
        problem_.vary(motion.camera.scale, motion.camera.scale);
    }
    if (filmed_ > 0 && drop.view == Drop::View::Slanted) {
        varyGround(&FloorTouch::depth, 1, prior::approach, prior::approachKick / (steady ? 30 : 1));
    }
    if (filmed_ > 0 && drop.sidewaysNoise > 0) {
        varyGround(&FloorTouch::aside, height_, prior::sideways, prior::sideways);
    }
    if (doubts.drag) {
        problem_.consider(motion.law.drag, 1 / apex_, *doubts.drag);
    } else {
        problem_.vary(motion.law.drag, 0.1 / apex_, {0, 20 / apex_});
    }
    problem_.consider(motion.law.contactTime, duration_, doubts.contactTime);
}

std::vector<const double*> DropFit::variablesOf(std::size_t flight) const {
    const std::vector<FloorTouch>& touches = motion_.touches;
    return {&motion_.law.drag,     &motion_.law.contactTime,
            &motion_.camera.scale, &touches[flight > 0 ? flight - 1 : 0].time,
            &touches[flight].time, &touches[flight + 1].time};
}

void DropFit::varyTimes() {
    // Heights and flight times have no clock, so their first impact stays where it is.
    const bool clocked = filmed_ > 0 || drop_.has(Observed::ImpactTime);
    for (std::size_t n = 0; n < motion_.touches.size(); ++n) {
        const std::size_t flight = std::min(n, motion_.flightCount() - 1);
        if (clocked || n != 1) {
            problem_.vary(motion_.touches[n].time,
                          motion_.touches[flight + 1].time - motion_.touches[flight].time);
        }
    }
    if (drop_.has(Observed::HeardImpact)) {
        problem_.vary(motion_.soundDelay, duration_);
    }
}

void DropFit::addObservation(const Observation& observation) {
    const std::size_t n = observation.flight;
    std::vector<const double*> variables = variablesOf(n);
    if (observation.kind == Observed::ImpactTime || observation.kind == Observed::HeardImpact) {
        variables = {&motion_.touches[n + 1].time, &motion_.soundDelay};
        seen_[n] = seen_[n] || std::ranges::any_of(drop_.observations, [&](const Observation& it) {
                       return it.kind == observation.kind && it.flight + 1 == n;
                   });
    } else if (observation.kind == Observed::Stopwatch) {
        variables.push_back(&motion_.touches[n + 2].time);
        seen_[n + 1] = true;
    } else {
        seen_[n] = true;
    }
    const double sigma = observation.isTime() ? drop_.noise.time : drop_.noise.length;
    problem_.add(observation.isTime() ? Source::Time : Source::Length, std::move(variables),
                 [this, observation, sigma] {
                     return softened((observation.value - predictionOf(motion_, observation)) /
                                     sigma);
                 });
}

void DropFit::addPlaces(std::size_t flight, std::span<const DataPoint> places) {
    seen_[flight] = true;
    const Pinhole& camera = motion_.camera;
    std::vector<const double*> variables = variablesOf(flight);
    variables.insert(variables.end(), {&camera.floor, &camera.lean, &camera.horizon, &camera.roll,
                                       &camera.skew, &camera.drift});
    for (const FloorTouch& touch : std::span(motion_.touches).subspan(flight, 2)) {
        variables.insert(variables.end(), {&touch.depth, &touch.aside});
    }
    // All the heights come before all the x.
    const bool withX = drop_.sidewaysNoise > 0;
    problem_.add(Source::Length, (withX ? 2 : 1) * places.size(), std::move(variables),
                 [this, flight, places, withX](std::span<double> residuals) {
                     const Flight own = motion_.flight(flight);
                     for (std::size_t i = 0; const DataPoint& point : places) {
                         const Vec2 seen =
                             motion_.seen(motion_.beneath(flight, point.t), own.heightAt(point.t));
                         residuals[i] = softened((point.y - seen.y) / drop_.noise.length);
                         if (withX) {
                             residuals[places.size() + i] =
                                 std::isnan(point.x)
                                     ? 0
                                     : softened((point.x - seen.x) / drop_.sidewaysNoise);
                         }
                         ++i;
                     }
                 });
}

/// A flight that was missed is taken to lie in the series of its neighbours.
void DropFit::tieUnseenFlights() {
    const std::size_t count = motion_.flightCount();
    for (std::size_t n = 0; n < count; ++n) {
        if (seen_[n] || count < 3) {
            continue;
        }
        const auto touches =
            std::span(motion_.touches).subspan(std::clamp<std::size_t>(n, 1, count - 2) - 1, 4);
        problem_.add(Source::Prior,
                     {&touches[0].time, &touches[1].time, &touches[2].time, &touches[3].time},
                     [touches] {
                         const auto gap = [touches](std::size_t i) {
                             return touches[i + 1].time - touches[i].time;
                         };
                         return (gap(2) / gap(1) - gap(1) / gap(0)) / prior::stepOfE;
                     });
    }
}

void DropFit::expect(double& unknown, double usual, double spread) {
    problem_.vary(unknown, spread);
    problem_.add(Source::Prior, {&unknown},
                 [&unknown, usual, spread] { return (unknown - usual) / spread; });
}

void DropFit::varyCamera(bool fitsDrag) {
    Pinhole& camera = motion_.camera;
    // A lone flight has no floor to show, and cannot give both its scale and its drag.
    if (motion_.flightCount() > 1 || !fitsDrag) {
        problem_.vary(camera.scale, 0.3 * camera.scale, {0.1 * camera.scale, 10 * camera.scale});
    }
    if (drop_.view != Drop::View::FloorGiven && motion_.flightCount() > 1) {
        problem_.vary(camera.floor, 0.3 * height_);
    }
    if (drop_.sidewaysNoise > 0) {
        expect(camera.skew, 0, prior::skew);
    }
    if (drop_.view != Drop::View::Slanted) {
        return;
    }
    if (drop_.sidewaysNoise > 0) {
        expect(camera.roll, 0, prior::roll);
    } else {
        expect(camera.drift, 0, prior::drift * height_ / duration_);
    }
    if (drop_.picture) {
        expectLens(*drop_.picture);
    } else {
        expect(camera.lean, 0, prior::lean / apex_);
        expect(camera.horizon, prior::horizon * height_, prior::horizonSpread * height_);
    }
}

/// In a whole picture, one pitch and one focal length give both the lean and the horizon.
void DropFit::expectLens(const PictureLayout& picture) {
    Pinhole& camera = motion_.camera;
    problem_.vary(camera.lean, prior::lean / apex_);
    problem_.vary(camera.horizon, height_);
    expect(camera.pitch, prior::pitch, prior::pitchSpread);
    expect(camera.logFocalLength, std::log(prior::focalLength * picture.longerSide),
           prior::focalSpread);
    problem_.add(Source::Prior, 2,
                 {&camera.lean, &camera.horizon, &camera.pitch, &camera.logFocalLength,
                  &camera.scale, &camera.floor},
                 [this, &camera, &picture](std::span<double> residuals) {
                     const double focalLength = std::exp(camera.logFocalLength);
                     residuals[0] = (camera.floor + camera.horizon - picture.middle.y -
                                     focalLength * std::tan(camera.pitch)) /
                                    (prior::cropping * picture.longerSide);
                     residuals[1] = (camera.lean + scaleAcrossSight(camera, picture) *
                                                       std::sin(camera.pitch) / focalLength) /
                                    (0.1 * prior::lean / apex_);
                 });
}

/// The ball crosses the floor at a steady speed in each flight, and each bounce gives it a kick
/// that goes with the impact speed.
void DropFit::varyGround(double FloorTouch::* part, double scale, double usualSpeed,
                         double usualKick) {
    const std::span touches = std::span(motion_.touches).first(filmed_ + 1);
    const auto speedIn = [touches, part, unit = scale / duration_](std::size_t n) {
        return (touches[n + 1].*part - touches[n].*part) / (touches[n + 1].time - touches[n].time) /
               unit;
    };
    for (std::size_t n = 0; n < touches.size(); ++n) {
        // The first bounce is what depths are measured by.
        if (n != 1 || part != &FloorTouch::depth) {
            problem_.vary(touches[n].*part, 0.1 * scale);
        }
    }
    problem_.add(Source::Prior, {&(touches[0].*part), &(touches[1].*part)},
                 [speedIn, usualSpeed] { return speedIn(0) / usualSpeed; });
    for (std::size_t n = 1; n < filmed_; ++n) {
        constexpr double gentlest = 0.3;
        const double kick =
            usualKick * std::max(gentlest, (touches[n].time - touches[n - 1].time) / duration_);
        problem_.add(Source::Prior,
                     {&(touches[n - 1].*part), &(touches[n].*part), &(touches[n + 1].*part)},
                     [speedIn, n, kick] { return softened((speedIn(n) - speedIn(n - 1)) / kick); });
    }
}

} // namespace bouncelab
