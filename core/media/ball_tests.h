#pragma once

#include "core/fitting/trial_fit.h"
#include "core/media/linking.h"

// Much that moves in a film can be fitted with a bounce or two, so the fewer a thing shows, the
// more it must be like a ball in other ways.
namespace bouncelab {

/// Whether it keeps its size, shape and brightness through these sightings.
bool keepsItsLook(std::span<const Sighting> sightings, std::size_t impacts);

/// Whether each of its flights bends down by itself, alike, and it loses some of its speed.
bool fallsAndLoses(const TrialFit& fit);

} // namespace bouncelab
