#pragma once

#include "core/soft/leg.h"

namespace bouncelab {

/// One adaptive Dormand-Prince step of a group in contact. It is cut short where a contact parts
/// or a slider takes hold again, and the error control finds every other kink.
Leg stepThroughContacts(const SoftWorld& world, Group& group);

} // namespace bouncelab
