#pragma once

#include "core/media/film_scan.h"

namespace bouncelab {

/// Does `work` for each of that many files, several at once. `take` is called for each in their
/// order as soon as it is done, and `goOn` with the share of them all; both only on this thread.
/// What `work` throws is thrown on.
void forEachFile(std::size_t count,
                 const std::function<void(std::size_t, const MediaProgress&)>& work,
                 const std::function<void(std::size_t)>& take, const MediaProgress& goOn);

} // namespace bouncelab
