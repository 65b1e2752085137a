#include "core/recording/segment.h"

#include "core/math/roots.h"

#include <algorithm>
#include <utility>

namespace bouncelab {

namespace {

/// The least and the greatest value from 0 to `horizon`.
std::pair<double, double> extremesOfParabola(const Curve& curve, double horizon) {
    const auto& c = curve.c;
    const auto at = [&c](double time) { return (c[2] * time + c[1]) * time + c[0]; };
    const double atTurn = at(clampedTime(-c[1] / (2 * c[2]), horizon));
    const double atEnd = at(horizon);
    return {std::min({c[0], atTurn, atEnd}), std::max({c[0], atTurn, atEnd})};
}

std::pair<double, double> extremesOf(const Curve& curve, double horizon) {
    const auto& c = curve.c;
    std::pair<double, double> extremes = std::minmax({c[0], curve(horizon)});
    for (const double turn : turningPoints(c, horizon)) {
        extremes = std::minmax({extremes.first, extremes.second, curve(turn)});
    }
    return extremes;
}

} // namespace

Box Path::bounds(double horizon) const {
    const bool parabola = x.terms() <= 3 && y.terms() <= 3;
    const auto [left, right] = parabola ? extremesOfParabola(x, horizon) : extremesOf(x, horizon);
    const auto [bottom, top] = parabola ? extremesOfParabola(y, horizon) : extremesOf(y, horizon);
    return {{left, bottom}, {right, top}};
}

BodyState Segment::stateAfter(double elapsed) const {
    return {path.at(elapsed), path.derivative().at(elapsed), angle(elapsed),
            angle.derivative()(elapsed)};
}

Losses Segment::lossesAfter(double elapsed) const {
    Losses losses;
    for (const LossCause cause : lossCauses) {
        losses[cause] = lost[cause](elapsed);
    }
    return losses;
}

Segment uniformSegment(const Moment& start, Vec2 acceleration, double angularAcceleration) {
    Segment segment;
    startUniformly(segment, start, acceleration, angularAcceleration);
    return segment;
}

} // namespace bouncelab
