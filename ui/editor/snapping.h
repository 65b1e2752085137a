#pragma once

#include "core/scene/scene.h"
#include "ui/scene/lens.h"

namespace bouncelab {

/// A round step a few pixels long (m): what a key moves by, and what the pointer snaps to.
double snapStep(const Lens& lens);

/// The nearest multiple, as the decimal that a user would type for it.
double roundedTo(double value, double step);

/// For a ball's centre: x and height on the grid or in line with another ball, and then touching
/// whatever is near.
Vec2 snappedBall(const Scene& scene, BodyId body, Vec2 wanted, const Lens& lens);

/// For an end of a surface: onto a near end of another, or else the grid.
Vec2 snappedEnd(const Scene& scene, SurfaceId surface, Vec2 wanted, const Lens& lens);

} // namespace bouncelab
