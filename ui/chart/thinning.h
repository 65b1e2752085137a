#pragma once

#include <QList>
#include <QPointF>
#include <QSizeF>

namespace bouncelab {

/// Without the points that lie within a fifth of a pixel of the line past them. Qt Charts works
/// out a stroked outline for each point, which was most of the cost of an edit.
QList<QPointF> thinned(const QList<QPointF>& points, QSizeF pixel);

} // namespace bouncelab
