#pragma once

#include "core/analysis/episode.h"

#include <QPainter>

namespace bouncelab {

/// Frames of one bounce side by side, from the first touch to the parting, each under its time.
void paintFrameStrip(QPainter& painter, QSizeF size, const Recording& run, const Episode& episode);

} // namespace bouncelab
