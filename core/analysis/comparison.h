#pragma once

// Runs the model as published experiments were run, to set the two side by side.

#include "core/recording/recording.h"

namespace bouncelab {

/// As the papers give it: the angle in degrees from the surface, and spin without sign.
struct BounceReading {
    double speed = 0;
    double angle = 0;
    double spin = 0;
};

struct MeasuredBounce {
    std::string surface;
    /// Where it was measured with the bounce.
    std::optional<double> friction;
    BounceReading in;
    /// Zero for what was not reported.
    BounceReading out;
};

/// One bounce on a plain floor, for a ball that comes in without spin.
BounceReading modelledBounce(Body ball, ContactModel model, const BounceReading& in,
                             const Softness& floor = Surface{}.softness);

/// An impact with no gravity. The ball's own velocity must take it towards `other`, or towards a
/// rigid floor if there is none; they are placed to touch.
Impact weightlessImpact(Body ball, ContactModel model, std::optional<Body> other = {});

/// Of a soft ball that meets a rigid floor head on at this speed, and the stiffness that would give
/// another.
double headOnContactTime(Body ball, double speed);
double stiffnessForContactTime(const Body& ball, double speed, double time);

/// The height of the first apex of a ball dropped from `height` through room air.
double reboundHeight(Body ball, double height);

} // namespace bouncelab
