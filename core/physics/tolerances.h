#pragma once

/// Every threshold of the instant engine, each with what breaks if it changes.
namespace bouncelab::tolerance {

/// m/s. A pressed contact that would rebound slower than this ends its bouncing. Larger cuts off
/// hops that can be measured (this one is 0.5 nm high on Earth); zero gives endless impacts.
inline constexpr double slowestRebound = 1e-4;

/// m/s, and a share of the speed. A slip, spin or normal speed below their sum is rounding and is
/// taken out; that changes the energy by its square. Smaller makes a rolling ball chatter.
inline constexpr double stillSpeed = 1e-9;
inline constexpr double stillShare = 1e-7;

/// A share of the load. Friction holds this far past its cap, so that a ball on the very edge of
/// slipping does not change its mind at every rounding.
inline constexpr double holdingSlack = 1e-10;

/// A share of the terms it came from. A sum this small is rounding and counts as zero; without
/// that, two things that move together would hit each other.
inline constexpr double roundingShare = 1e-12;

/// m. A path that dips no deeper than this into an obstacle only grazes it.
inline constexpr double grazeDepth = 1e-12;

/// A share of the radius. A ball passes from a face to its end, or back, this far beyond the
/// border, so that it cannot be handed to and fro there. It must stay well under `stillShare`.
inline constexpr double borderShare = 1e-9;

/// The error allowed in one Runge-Kutta step: absolute (m, m/s) and relative. Larger ones
/// loosen the energy account in air, which is to close to 1e-8.
inline constexpr double stepAbsolute = 1e-12;
inline constexpr double stepRelative = 1e-11;

/// s. The first step tried, and the longest taken. Only speed depends on them.
inline constexpr double firstStep = 0.01;
inline constexpr double longestStep = 10;

} // namespace bouncelab::tolerance
