#include "ui/chart/thinning.h"

// Boost 1.74's geometry includes headers that it has itself deprecated.
#define BOOST_ALLOW_DEPRECATED_HEADERS
// Boost 1.74 casts -1 to an enum, which Clang refuses unless told.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wenum-constexpr-conversion"
#endif
#include <boost/geometry/algorithms/simplify.hpp>
#include <boost/geometry/geometries/linestring.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <algorithm>

namespace bouncelab {

QList<QPointF> thinned(const QList<QPointF>& points, QSizeF pixel) {
    constexpr double unseen = 0.2;
    using Point = boost::geometry::model::d2::point_xy<double>;
    boost::geometry::model::linestring<Point> line;
    boost::geometry::model::linestring<Point> kept;
    line.resize(static_cast<std::size_t>(points.size()));
    std::ranges::transform(points, line.begin(), [pixel](QPointF point) {
        return Point(point.x() / pixel.width(), point.y() / pixel.height());
    });
    boost::geometry::simplify(line, kept, unseen);
    QList<QPointF> result(std::ssize(kept));
    std::ranges::transform(kept, result.begin(), [pixel](const Point& point) {
        return QPointF(point.x() * pixel.width(), point.y() * pixel.height());
    });
    return result;
}

} // namespace bouncelab
