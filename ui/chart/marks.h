#pragma once

#include "core/scene/parameters.h"
#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <QPainter>

// How a Look is painted, on a chart and in its legend alike.
namespace bouncelab {

/// Pixels between a texture's stripes or dots.
inline constexpr double texturePitch = 5;

QPen penOf(const Look& look);
void paintMarker(QPainter& painter, QPointF place, const Look& look, const Inks& inks);
/// One column of a band's texture. Drawn line by line, since SVG and PDF would get a brush's
/// pattern as a bitmap.
void paintTexture(QPainter& painter, const Look& look, double x, Range rows, const Inks& inks);
void paintSwatch(QPainter& painter, const Look& look, const QRectF& place, const Inks& inks);

} // namespace bouncelab
