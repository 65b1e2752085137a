#include "core/recording/segment.h"

#include "core/math/roots.h"

namespace bouncelab {

Box Path::bounds(double horizon) const {
    Box box = boxAround(at(0));
    box.include(boxAround(at(horizon)));
    for (const Curve* coordinate : {&x, &y}) {
        if (coordinate->terms() < 3) {
            continue;
        }
        for (const double turn : turningPoints(coordinate->c, horizon)) {
            box.include(boxAround(at(turn)));
        }
    }
    return box;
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
