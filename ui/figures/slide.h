#pragma once

#include "ui/figures/figure.h"

namespace bouncelab {

/// Runs the scene with the step's settings, and gives the step as it is presented once it has
/// played. The figure keeps its run. A step that shows a sweep needs that put into the figure.
Figure slideOf(const Scene& scene, std::size_t step, const std::function<bool(double)>& goOn = {});

void paintSlide(QPainter& painter, const Figure& figure);

/// The chart or the worked bounce that goes with a step's scene; none for the scene alone.
std::optional<Figure> sideOf(Figure part, const LessonStep& step);

} // namespace bouncelab
