#pragma once

#include "core/fitting/trial_fit.h"

namespace bouncelab {

/// The ball at one measured moment, in SI units. What the data do not give is NaN.
struct MotionSample {
    struct Value {
        double value = std::nan("");
        double uncertainty = 0;
        /// Below 1 at the end of a flight, where a difference is one-sided and so far noisier.
        double weight = 1;
    };

    double t = 0;
    /// From 0, for the one before the first bounce.
    std::size_t flight = 0;
    Value x{};
    Value height{};
    Value vx{};
    Value vy{};
    Value ay{};
};

/// A track's velocities and accelerations. Each is a difference of three measured places of one
/// flight, so none crosses an impact. Where neighbours would give mostly noise, the three lie
/// further apart.
class MeasuredMotion {
public:
    /// Whether it is a track whose places are known in metres.
    static bool isIn(const TrialFit& trial);

    /// That must hold, and `trial` must outlive this. It has a sample for each of its `used`.
    explicit MeasuredMotion(const TrialFit& trial);

    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] MotionSample at(std::size_t sample) const;

private:
    struct Stretch {
        std::size_t first = 0;
        std::size_t end = 0;
        /// In samples, from one of the three places to the next.
        std::size_t velocityStride = 1;
        std::size_t accelerationStride = 1;
    };

    /// The first or the second derivative of the parabola through the three places.
    [[nodiscard]] MotionSample::Value derivative(const Stretch& flight, std::size_t sample,
                                                 double DataPoint::* place, int order) const;

    std::span<const DataPoint> places_;
    double floor_ = 0;
    double metres_ = 1;
    double noise_;
    std::vector<Stretch> flights_;
};

} // namespace bouncelab
