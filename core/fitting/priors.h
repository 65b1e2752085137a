#pragma once

/// What the fit expects of balls, cameras and people before it has seen the data. Each spread is a
/// standard deviation. Good data overrule them all; they settle only what the data leave open.
namespace bouncelab::prior {

// Balls.

/// Shares. How well a ready-made ball's drag and contact time hold for one of its kind, and for a
/// ball of which only the mass and size are known.
inline constexpr double presetDrag = 0.07;
inline constexpr double presetContact = 0.15;
inline constexpr double plainDrag = 0.2;
inline constexpr double plainContact = 1;
/// Of that plain ball: its drag coefficient, and its contact time at 1 m/s for each metre of
/// radius. Steel has 0.005 s/m, and a tennis ball 0.23.
inline constexpr double plainDragCoefficient = 0.5;
inline constexpr double plainContactPerRadius = 0.1;
/// The most that an ordinary ball has: the drag of a light table-tennis ball (1/m), and the
/// contact time of a soft basketball at 1 m/s (s).
inline constexpr double mostDrag = 0.18;
inline constexpr double longestContact = 0.02;
/// How far e scatters from bounce to bounce, and the spread of its logarithm. A good ball on a good
/// floor has 0.001, and a worn one on a rough floor 0.02.
inline constexpr double bounceScatter = 0.004;
inline constexpr double bounceScatterSpread = 1;
/// Bounces that scatter by more lie on no line. That widens the ±, but must not give a bounce that
/// was hardly seen the weight of a clear one.
inline constexpr double widestScatter = 0.01;
/// How far the last bounce of a track can be off if next to nothing is seen of its flight.
inline constexpr double unseenFlight = 0.05;
/// s/m. How fast e changes with the impact speed.
inline constexpr double slope = 0.02;
/// How far e changes from one bounce to the next, where a flight was missed.
inline constexpr double stepOfE = 0.02;

// Readings, as shares of the first apex or flight, each with the spread of its logarithm.

inline constexpr double apexByEye = 0.004;
inline constexpr double apexSpread = 1;
/// A microphone's is usual, or the last digit if that is more. With more, the ball's
/// own scatter would pass for errors of timing, which average out faster.
inline constexpr double timing = 0.0003;
inline constexpr double timingSpread = 1.2;
/// A share of the time itself: the moment of rest is a matter of judgement.
inline constexpr double timeToStop = 0.02;
/// The same between two impacts, which are clearer; and of a speed from a light gate or a sensor.
inline constexpr double timedSpan = 0.01;
inline constexpr double speedBySensor = 0.004;
/// A place or a time that was clicked in a film.
inline constexpr double mark = 0.01;
inline constexpr double markSpread = 2;
/// In e, for each dropped frame that was found. The more there are, the likelier that one was
/// missed.
inline constexpr double droppedFrame = 0.0006;
/// s. Of an impact in a film's sound, once the delay that they all share is taken out.
inline constexpr double heardImpact = 0.0002;

// Cameras. Lengths are shares of the first apex, and times of the first flight.

/// By how much nearer the top of the drop is than the floor. A camera 2 m away that looks down by
/// 20° on a drop of 1 m has 0.17.
inline constexpr double lean = 0.15;
/// The horizon is level with the camera, which is held about as high as the ball.
inline constexpr double horizon = 1;
inline constexpr double horizonSpread = 1;
/// rad. A camera that is held by hand, and the lean of a vertical towards the picture's edge.
inline constexpr double roll = 0.06;
inline constexpr double skew = 0.15;
/// What that roll makes of a ball that drifts sideways unseen.
inline constexpr double drift = 0.03;
/// How fast the ball comes nearer, and how much of that a bounce changes.
inline constexpr double approach = 0.1;
inline constexpr double approachKick = 0.03;
/// The same to the side, where it is seen and needs no more than to be kept finite.
inline constexpr double sideways = 10;
/// rad. Films of a floor look down.
inline constexpr double pitch = 0.15;
inline constexpr double pitchSpread = 0.35;
/// As shares of the picture's longer side: a phone's focal length with the spread of its logarithm,
/// and how far cropping moves the middle.
inline constexpr double focalLength = 0.9;
inline constexpr double focalSpread = 0.35;
inline constexpr double cropping = 0.08;

// Scales, as shares.

/// A scale that is given holds for a plane in which the ball never quite falls.
inline constexpr double givenScale = 0.01;
/// A ruler in a film stands a few centimetres behind the ball, or in front of it.
inline constexpr double rulerDepth = 0.04;
/// Blur and shadow move a ball's outline.
inline constexpr double outline = 0.05;
/// A scale that makes g wrong by more than this factor is a slip, or the film is in slow motion.
inline constexpr double widestScale = 1.5;

} // namespace bouncelab::prior
