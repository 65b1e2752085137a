#pragma once

#include "core/analysis/episode.h"

#include <QPainter>

namespace bouncelab {

/// Frames of one bounce side by side, evenly spread over its contact, each under its time.
void paintFrameStrip(QPainter& painter, QSizeF size, const Recording& run, const Episode& episode,
                     bool fringes);

} // namespace bouncelab
