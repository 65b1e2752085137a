#pragma once

#include "core/scene/geometry.h"
#include "core/scene/hull.h"

// The gap between two convex things is the widest gap that any direction shows between them, and
// that direction is the normal. It points at the first.
namespace bouncelab {

Proximity proximity(const Hull& first, const Hull& second);
Proximity proximity(const Hull& hull, const Surface& surface);

} // namespace bouncelab
