#pragma once

#include "core/lattice/particles.h"
#include "core/physics/soft_contact.h"
#include "core/recording/contact_piece.h"

#include <span>

// The stiffnesses of a lattice run's contacts, and the times that follow from them.
namespace bouncelab {

/// About how long the body's slowest swing, or a rigid one's bounce, takes.
double periodOf(const Scene& scene, const Body& body);

/// At each point where the two touch.
SoftLaw latticeLawOf(const Scene& scene, const Body& body, Partner other, double approach);

struct Pacing {
    double step = 0;
    /// Between two samples of the bodies, and between two frames of their films.
    std::size_t stepsInSample = 1;
    std::size_t samplesInFrame = 1;
};

Pacing pacingOf(const Scene& scene, std::span<const Particles> bodies);

} // namespace bouncelab
