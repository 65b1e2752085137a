#include "core/engine/piece.h"

#include "core/math/quintic.h"
#include "core/math/roots.h"
#include "core/physics/tolerances.h"

#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include <algorithm>

namespace bouncelab {
namespace {

Piece uniformPiece(const Dynamics& dynamics, const Moment& start) {
    Rates rates = dynamics.ratesAt(start.state);
    if (dynamics.feelsAir()) {
        rates.acceleration = {}; // Only rounding: in air, uniform means at rest or at top speed.
    }
    Piece piece{.segment = uniformSegment(start, rates.acceleration, rates.angularAcceleration),
                .nextStep = tolerance::firstStep};
    const Stance& stance = dynamics.stance();
    if (!stance.support && rates.power[LossCause::Air] == 0) {
        return piece;
    }

    // Under constant forces each power is linear in time, and so are the slip and the spin.
    const BodyState later = piece.segment.stateAfter(1);
    const Losses laterPower = dynamics.ratesAt(later).power;
    for (const LossCause cause : lossCauses) {
        piece.segment.lost[cause].c[1] = rates.power[cause];
        piece.segment.lost[cause].c[2] = 0.5 * (laterPower[cause] - rates.power[cause]);
    }
    if (stance.support) {
        const Vec2 normal = stance.support->normalAt(start.state.position);
        const ContactVector now = relativeVelocity(normal, start.state, dynamics.radius());
        const ContactVector change = relativeVelocity(
            normal,
            {.position = {}, .velocity = rates.acceleration, .spin = rates.angularAcceleration},
            dynamics.radius());
        const auto endWhenZero = [&](Sense sense, double value, double rate) {
            if (signOf(sense) * rate < 0 && signOf(sense) * value > 0) {
                piece.length = std::min(piece.length, -value / rate);
            }
        };
        endWhenZero(stance.mode.slip, now.tangent, change.tangent);
        endWhenZero(stance.mode.spin, now.roll, change.roll);
    }
    return piece;
}

/// The changes in x, y and angle since the step began, which keep their digits in a short step
/// far from the origin; then the three rates.
using Coordinates = std::array<double, 6>;

struct Step {
    double length = 0;
    double nextLength = 0;
    Coordinates startRates{};
    Coordinates end{};
    Coordinates endRates{};
};

Step rungeKuttaStep(const Dynamics& dynamics, const BodyState& start, double longest) {
    namespace odeint = boost::numeric::odeint;
    using Stepper = odeint::controlled_runge_kutta<odeint::runge_kutta_dopri5<Coordinates>>;
    Stepper stepper(Stepper::error_checker_type(tolerance::stepAbsolute, tolerance::stepRelative));
    const auto system = [&](const Coordinates& q, Coordinates& rate, double) {
        const Rates rates = dynamics.ratesAt(
            {start.position + Vec2{q[0], q[1]}, {q[3], q[4]}, start.angle + q[2], q[5]});
        rate = {q[3],
                q[4],
                q[5],
                rates.acceleration.x,
                rates.acceleration.y,
                rates.angularAcceleration};
    };
    const Coordinates begin{0, 0, 0, start.velocity.x, start.velocity.y, start.spin};
    Step step{.nextLength = longest};
    system(begin, step.startRates, 0);
    // Drag has a kink at the top of a steep flight, and a step across it would be refused.
    const double toTop = -start.velocity.y / step.startRates[4];
    constexpr double leastShare = 0.002;
    const bool endsAtTop = start.velocity.y > std::abs(start.velocity.x) &&
                           toTop > leastShare * longest && toTop < longest;
    step.nextLength = endsAtTop ? toTop : longest;
    for (;;) {
        const double tried = step.nextLength;
        const auto result = stepper.try_step(system, begin, step.startRates, step.length, step.end,
                                             step.endRates, step.nextLength);
        if (std::ranges::all_of(step.endRates, [](double rate) { return std::isfinite(rate); })) {
            if (result == odeint::success) {
                step.nextLength = endsAtTop && tried == toTop ? longest : step.nextLength;
                return step;
            }
        } else {
            // An overflow hides the error estimate.
            step.length = 0;
            step.nextLength = tried / 10;
        }
    }
}

void bendCoordinate(Curve& curve, const Step& step, std::size_t coordinate) {
    bendToEnd(curve, step.length,
              {step.end[coordinate], step.end[coordinate + 3], step.endRates[coordinate + 3]});
}

void integrateLosses(Segment& segment, const Dynamics& dynamics, const AtPoints& times) {
    const LobattoFit fit(times.back());
    PerCause<AtPoints> powers;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const Losses power = dynamics.ratesAt(segment.stateAfter(times[i])).power;
        for (const LossCause cause : lossCauses) {
            powers[cause][i] = power[cause];
        }
    }
    for (const LossCause cause : lossCauses) {
        if (powers[cause] != AtPoints{}) {
            segment.lost[cause] = segment.lost[cause] +
                                  fit([&](std::size_t i) { return powers[cause][i]; }).integral();
        }
    }
}

Piece integratedPiece(const Dynamics& dynamics, const Moment& start, double longest) {
    const Step step =
        rungeKuttaStep(dynamics, start.state, std::min(longest, dynamics.stableStep(start.state)));
    Piece piece{.segment = uniformSegment(start, {step.startRates[3], step.startRates[4]},
                                          step.startRates[5]),
                .length = step.length,
                .endsStance = false,
                .nextStep = step.nextLength};
    Segment& segment = piece.segment;
    bendCoordinate(segment.path.x, step, 0);
    bendCoordinate(segment.path.y, step, 1);
    if (dynamics.stance().support) {
        bendCoordinate(segment.angle, step, 2);
    }

    const AtPoints times = lobattoPoints(step.length);
    integrateLosses(segment, dynamics, times);

    const auto holds = [&](double elapsed) {
        return dynamics.holdsAt(segment.stateAfter(elapsed));
    };
    for (std::size_t i = 1; dynamics.stance().support && i < times.size(); ++i) {
        if (!holds(times[i])) {
            piece.length = firstFailure(holds, times[i - 1], times[i]);
            piece.endsStance = true;
            break;
        }
    }
    return piece;
}

} // namespace

Piece nextPiece(const Dynamics& dynamics, const Moment& start, double step) {
    Piece piece = dynamics.isUniformFrom(start.state) ? uniformPiece(dynamics, start)
                                                      : integratedPiece(dynamics, start, step);
    piece.segment.phase = dynamics.phase();
    return piece;
}

} // namespace bouncelab
