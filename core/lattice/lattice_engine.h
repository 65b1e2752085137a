#pragma once

#include "core/engine/engine.h"
#include "core/recording/recording.h"

#include <memory>

namespace bouncelab {

/// The engine for a scene with an elastic body in it. All its bodies, rigid ones too, take the
/// same velocity Verlet steps, as short as the stiffest spring needs. Samples of each body as a
/// whole become ordinary segments, and the shifts of its masses become its film.
std::unique_ptr<Engine> makeLatticeEngine(Recording& recording);

} // namespace bouncelab
