#pragma once

#include "core/files/sheet_reader.h"

namespace bouncelab {

/// Gives each trial columns of its own, if they were stacked under each other with a column that
/// names them, or if each was a row with its bounces side by side. Throws InputError.
void putTrialsSideBySide(RawSheet& sheet);

} // namespace bouncelab
