#pragma once

// Finds when a gap closes. Nothing is ever pushed out of an overlap: a gap that rounding has left
// below zero counts as zero, so the ball turns round where it is and no energy is made.

#include "core/math/roots.h"
#include "core/recording/segment.h"

#include <optional>

namespace bouncelab {

/// The times at which a ball on `path` comes down onto the line through `origin`.
/// `startsOver` says that the line is solid where the ball starts; beside a shelf it is not.
Times lineContacts(const Path& path, double radius, Vec2 origin, Vec2 normal, double horizon,
                   bool startsOver);

/// The first time at which the two paths close to within `distance`.
std::optional<double> firstContact(const Path& a, const Path& b, double distance, double horizon);

} // namespace bouncelab
