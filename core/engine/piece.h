#pragma once

#include "core/engine/dynamics.h"
#include "core/recording/segment.h"
#include "core/scene/limits.h"

namespace bouncelab {

/// The length of a piece that nothing ends. It does not depend on the scene's duration, so that
/// making a run longer leaves its earlier numbers as they were.
inline constexpr double endlessPiece = 2 * limits::duration;

/// As much of a ball's motion as one formula gives, if the ball hits nothing.
struct Piece {
    Segment segment;
    double length = endlessPiece;
    /// Whether the stance ends with the piece, or only an integration step.
    bool endsStance = true;
    double nextStep = 0;
};

/// The closed form where the accelerations are constant; otherwise one adaptive Runge-Kutta step,
/// of at most `step` seconds.
Piece nextPiece(const Dynamics& dynamics, const Moment& start, double step);

} // namespace bouncelab
