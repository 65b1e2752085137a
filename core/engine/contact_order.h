#pragma once

#include "core/engine/contact_solver.h"

#include <vector>

// Which of a heap's contacts the solver sweeps, and in what order. Each list has their places.
namespace bouncelab {

/// How many of a heap's contacts are relaxed at once.
inline constexpr int heapBatch = 4;
/// A place in a batch that is left empty.
inline constexpr std::uint32_t noContact = UINT32_MAX;

inline bool isSurface(const SolverBall& ball) {
    return ball.mobility.inverseMass == 0;
}

/// A third of them are so far from closing that no sweep would touch them. These are the others:
/// those that bear a load, or have no more room than a few times what the worst one lacks.
/// `untouched` has their velocities before any impulse.
std::vector<std::uint32_t> likelyAmong(std::span<const SolverContact> contacts,
                                       std::span<const ContactVector> untouched);

/// Colours the `chosen` so that no two of one colour move the same ball, and lists them colour by
/// colour in whole batches. Those with surfaces take the later colours.
std::vector<std::uint32_t> orderInBatches(std::span<const SolverBall> balls,
                                          std::span<const SolverContact> contacts,
                                          std::span<const std::uint32_t> chosen);

} // namespace bouncelab
