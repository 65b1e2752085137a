#pragma once

#include "core/recording/impact.h"
#include "core/recording/segment.h"

namespace bouncelab {

/// Takes a ball through an impact on a surface and books the loss. `normal` points at the ball.
Impact strike(const Scene& scene, BodyId body, Moment& moment, SurfaceId surface, Vec2 normal,
              const Coefficients& coefficients);

/// The same for two balls, of which `body` is the earlier in the scene. Each books half the loss.
Impact strike(const Scene& scene, BodyId body, Moment& moment, BodyId other, Moment& otherMoment,
              const Coefficients& coefficients);

} // namespace bouncelab
