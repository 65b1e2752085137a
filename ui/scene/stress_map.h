#pragma once

#include "ui/scene/scene_frame.h"

#include <QColor>
#include <QPainter>

namespace bouncelab {

/// The load at the end of the colour scale, shared by all chains or by all lattices of a run and
/// the same throughout it. Zero if it has none.
double fullLoadOf(const Recording& run, bool chains);

/// From −1 for compression to 1 for tension.
QColor tensionColour(double share);

/// Fills a ring, disc or slab with σ₁ − σ₂: in colour, or as the fringes that it would show between
/// crossed circular polarisers.
void paintStressMap(QPainter& painter, const SceneFrame& frame, const DrawnBall& body);

} // namespace bouncelab
