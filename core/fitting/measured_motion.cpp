#include "core/fitting/measured_motion.h"

#include "core/fitting/cleaning.h"

#include <numbers>

namespace bouncelab {

bool MeasuredMotion::isIn(const TrialFit& trial) {
    return (!trial.problem || trial.isLoneFlight()) &&
           (trial.drop.places || (trial.speeds && trial.scaleIsKnown && !trial.curve.empty()));
}

MeasuredMotion::MeasuredMotion(const TrialFit& trial) : places_(trial.used), noise_(trial.noise) {
    const Motion& motion = trial.result().motion;
    std::vector<double> impacts = motion.impactTimes();
    if (trial.speeds) {
        // Two slopes keep the units of their sheet.
        impacts = {trial.curve[trial.curve.size() / 2].t};
        floor_ = trial.largerIsUp ? trial.floor : -trial.floor;
        metres_ = trial.metresPerUnit;
        noise_ = metres_ * noiseOf(places_);
    }
    impacts.push_back(INFINITY);
    // The noise that is put up with, as a share of the first impact speed and of g.
    constexpr double ofSpeed = 0.02;
    constexpr double ofGravity = 0.1;
    const double forVelocity = noise_ / (std::numbers::sqrt2 * ofSpeed * motion.flight(0).down);
    const double forAcceleration =
        std::sqrt(std::sqrt(6.0) * noise_ / (ofGravity * motion.law.gravity));
    std::size_t first = 0;
    for (const double impact : impacts) {
        const auto end = static_cast<std::size_t>(
            std::ranges::lower_bound(places_, impact, {}, &DataPoint::t) - places_.begin());
        const auto count = static_cast<double>(end - first);
        const double step = count > 1 ? (places_[end - 1].t - places_[first].t) / (count - 1) : 1;
        const auto strideFor = [&](double time, double mostShare) {
            return static_cast<std::size_t>(
                std::max(1.0, std::min(std::ceil(time / step), mostShare * count)));
        };
        flights_.push_back(
            {first, end, strideFor(forVelocity, 1.0 / 8), strideFor(forAcceleration, 1.0 / 4)});
        first = end;
    }
}

MotionSample::Value MeasuredMotion::derivative(const Stretch& flight, std::size_t sample,
                                               double DataPoint::* place, int order) const {
    const std::size_t stride = order == 1 ? flight.velocityStride : flight.accelerationStride;
    if (flight.end - flight.first < 3 * stride) {
        return {};
    }
    const std::size_t before = sample < flight.first + stride ? 0
                               : sample + stride < flight.end ? 1
                                                              : 2;
    const auto stencil = [&](std::size_t i) -> const DataPoint& {
        return places_[sample - before * stride + i % 3 * stride];
    };
    const double time = places_[sample].t;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto [own, a, b] = std::tuple(stencil(i).t, stencil(i + 1).t, stencil(i + 2).t);
        const double factor = (order == 1 ? (time - a) + (time - b) : 2) / ((own - a) * (own - b));
        sum += factor * stencil(i).*place;
        squares += factor * factor;
    }
    // The squares of (−3, 4, −1) / 2 against those of (−1, 0, 1) / 2.
    constexpr double oneSided = 1.0 / 13;
    return {metres_ * sum, noise_ * std::sqrt(squares), order == 1 && before != 1 ? oneSided : 1};
}

MotionSample MeasuredMotion::at(std::size_t sample) const {
    const auto flight = std::ranges::upper_bound(flights_, sample, {}, &Stretch::end);
    const DataPoint& place = places_[sample];
    return {place.t,
            static_cast<std::size_t>(flight - flights_.begin()),
            {metres_ * place.x, noise_},
            {metres_ * (place.y - floor_), noise_},
            derivative(*flight, sample, &DataPoint::x, 1),
            derivative(*flight, sample, &DataPoint::y, 1),
            derivative(*flight, sample, &DataPoint::y, 2)};
}

} // namespace bouncelab
