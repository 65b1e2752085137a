#pragma once

#include "core/scene/scene.h"

namespace bouncelab {

/// A lesson's times were chosen for the fall in `written`. This stretches them, and the duration,
/// to the fall in `changed`, so that a ball on the Moon still lands before its step ends.
void keepPace(Scene& changed, const Scene& written);

} // namespace bouncelab
