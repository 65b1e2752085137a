#include "core/recording/segment.h"

#include "core/math/roots.h"

#include <algorithm>
#include <utility>

namespace bouncelab {

namespace {

/// The least and the greatest value from 0 to `horizon`.
std::pair<double, double> extremesOf(const Curve& curve, double horizon) {
    const auto& c = curve.c;
    if (curve.terms() <= 3) {
        const Polynomial<2> parabola{{c[0], c[1], c[2]}};
        const double atTurn = parabola(clampedTime(-c[1] / (2 * c[2]), horizon));
        const double atEnd = parabola(horizon);
        return {std::min({c[0], atTurn, atEnd}), std::max({c[0], atTurn, atEnd})};
    }
    std::pair<double, double> extremes = std::minmax({c[0], curve(horizon)});
    for (const double turn : turningPoints(c, horizon)) {
        extremes = std::minmax({extremes.first, extremes.second, curve(turn)});
    }
    return extremes;
}

} // namespace

Box Path::bounds(double horizon) const {
    const auto [left, right] = extremesOf(x, horizon);
    const auto [bottom, top] = extremesOf(y, horizon);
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
    const BodyState& state = start.state;
    Segment segment;
    segment.start = start.time;
    segment.path.x = {{state.position.x, state.velocity.x, 0.5 * acceleration.x}};
    segment.path.y = {{state.position.y, state.velocity.y, 0.5 * acceleration.y}};
    segment.angle = {{state.angle, state.spin, 0.5 * angularAcceleration}};
    for (const LossCause cause : lossCauses) {
        segment.lost[cause].c[0] = start.lost[cause];
    }
    return segment;
}

} // namespace bouncelab
