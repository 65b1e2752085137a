#pragma once

// The scene's picture, layer by layer from the back. Each only reads its frame.

#include "ui/scene/scene_frame.h"

#include <QMarginsF>
#include <QPainter>

namespace bouncelab {

void paintGrid(QPainter& painter, const SceneFrame& frame);
void paintSurfaces(QPainter& painter, const SceneFrame& frame);
void paintTrails(QPainter& painter, const SceneFrame& frame);
void paintApexMarks(QPainter& painter, const SceneFrame& frame);
void paintBalls(QPainter& painter, const SceneFrame& frame);
/// The names of the balls and the heights of the apexes, kept off each other.
void paintLabels(QPainter& painter, const SceneFrame& frame);
/// The scales along two edges, the time, and a note if balls are drawn larger than life.
void paintRulers(QPainter& painter, const SceneFrame& frame);

/// The room that the rulers and the names need round the action.
QMarginsF sceneMargins(const QFontMetricsF& metrics);

/// The distance between grid lines (m).
double gridStep(const Lens& lens, const QFontMetricsF& metrics);

} // namespace bouncelab
