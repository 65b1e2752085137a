#include "ui/scene/scene_frame.h"

#include "core/scene/geometry.h"
#include "core/scene/hull.h"
#include "core/scene/shape_model.h"

#include <QLineF>

#include <algorithm>

namespace bouncelab {
namespace {

/// The way out from the surfaces, each weighted by the inverse square of its gap.
Vec2 awayFromSurfaces(const Scene& scene, const Body& body, Vec2 centre, double scale) {
    constexpr double closestPixels = 0.01;
    Vec2 sum;
    double weights = 0;
    for (const Surface& surface : scene.surfaces) {
        const Proximity near = proximity(centre, body.radius, surface);
        const double pixels = std::max(near.gap * scale, closestPixels);
        sum += near.normal / (pixels * pixels);
        weights += 1 / (pixels * pixels);
    }
    return weights > 0 ? sum / weights : Vec2{};
}

/// A few balls all grow by one factor, so that they keep their proportions, and a speck still grows
/// with its size. Those of a crowd grow less, or they would seem to overlap.
double visibleRadiusOf(const Scene& scene, double radius, double scale) {
    if (scene.bodies.size() > SceneFrame::crowd) {
        return std::max(radius, (scene.bodyCollisions ? 2 : 4) + radius / 2);
    }
    double largest = 0;
    for (const Body& body : scene.bodies) {
        largest = std::max(largest, body.reach() * scale);
    }
    constexpr double plainToSee = 13;
    constexpr double justSeen = 9;
    // Any more, and it would hide its own path.
    constexpr double mostGrowth = 6;
    return std::max(radius * std::clamp(plainToSee / largest, 1.0, mostGrowth),
                    justSeen * std::pow(radius / largest, 0.2));
}

/// Balls that are drawn larger than life give way to each other, the higher to the lower.
void keepApart(std::vector<DrawnBall>& balls, const Scene& scene, double scale) {
    std::vector<DrawnBall*> upwards;
    for (DrawnBall& ball : balls) {
        upwards.insert(upwards.end(), ball.outline.isEmpty() ? 1 : 0, &ball);
    }
    std::ranges::sort(upwards, {},
                      [](const DrawnBall* it) { return std::pair(it->state.position.y, it->id); });
    for (auto upper = upwards.begin(); upper != upwards.end(); ++upper) {
        DrawnBall& ball = **upper;
        for (const DrawnBall* lower : std::span(upwards.begin(), upper)) {
            const Vec2 apart = ball.state.position - lower->state.position;
            // What they are really pressed into each other stays.
            const double pressed =
                std::max(0.0, scene[ball.id].radius + scene[lower->id].radius - length(apart));
            const QPointF way = onScreen(unit(apart));
            const double lack = ball.radius + lower->radius - pressed * scale -
                                QPointF::dotProduct(ball.centre - lower->centre, way);
            if (lack > 0) {
                ball.centre += lack * way;
                ball.shift += lack * way;
            }
        }
    }
}

QPolygonF outlineOf(const Hull& hull, const Lens& lens) {
    constexpr int sides = 96;
    QPolygonF outline;
    for (int i = 0; i < sides; ++i) {
        // Just to either side of each direction, which finds both ends of a flat side.
        for (const double nudge : {-1e-6, 1e-6}) {
            const Vec2 way =
                turnedTo(directionAt(360.0 * i / sides + nudge),
                         hull.count > 1 ? unit(hull.points[1] - hull.points[0]) : hull.axis);
            const QPointF point = lens.toPixels(hull.furthestAlong(way));
            if (outline.isEmpty() || (point - outline.constLast()).manhattanLength() > 0.01) {
                outline << point;
            }
        }
    }
    return outline;
}

} // namespace

QRectF DrawnBall::bounds() const {
    return outline.isEmpty()
               ? QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius))
               : outline.boundingRect();
}

void DrawnBall::drawOutline(QPainter& painter) const {
    outline.isEmpty() ? painter.drawEllipse(centre, radius, radius) : painter.drawPolygon(outline);
}

DrawnBall drawnBall(const Recording& run, BodyId id, double time, const Lens& lens) {
    DrawnBall drawn = drawnBall(run.scene(), id, run.state(id, time), lens);
    if (const Film* film = run.filmOf(id);
        film != nullptr && !modelOf(run.scene()[id].shape).keepsHull) {
        drawn.outline.clear();
        for (const Vec2 point : film->rimAt(std::clamp(time, 0.0, run.end()), drawn.state)) {
            drawn.outline << lens.toPixels(point);
        }
    }
    return drawn;
}

DrawnBall drawnBall(const Scene& scene, BodyId id, const BodyState& state, const Lens& lens) {
    if (scene[id].shape != Shape::Ball) {
        Body solid = scene[id];
        solid.legs = 0;
        return {id,
                state,
                lens.toPixels(state.position),
                scene[id].reach() * lens.scale,
                {},
                outlineOf(hullOf(solid, state.position, state.angle), lens)};
    }
    const double radius = scene[id].radius * lens.scale;
    const double growth = visibleRadiusOf(scene, radius, lens.scale) - radius;
    const QPointF shift =
        growth > 0
            ? growth * onScreen(awayFromSurfaces(scene, scene[id], state.position, lens.scale))
            : QPointF();
    return {id, state, lens.toPixels(state.position) + shift, radius + growth, shift};
}

SceneFrame::SceneFrame(const Recording& run, double moment, const Lens& view, const Inks& colours,
                       Selection chosen, const Episode* lookedInto)
    : wholeRun(run), recording(lookedInto != nullptr ? lookedInto->within(run) : run),
      closeUp(lookedInto), time(moment), lens(view), inks(colours), selection(chosen) {
    balls.reserve(scene().bodies.size());
    for (const BodyId body : scene().bodyIds()) {
        balls.push_back(drawnBall(recording, body, time, lens));
    }
    if (scene().bodyCollisions && balls.size() <= crowd) {
        keepApart(balls, scene(), lens.scale);
    }
}

bool SceneFrame::isAnnotated(BodyId body) const {
    return closeUp != nullptr ? isInCloseUp(body) : balls.size() <= crowd || isSelected(body);
}

double SceneFrame::enlargement() const {
    double largest = 1;
    for (const DrawnBall& ball : balls) {
        largest = std::max(largest, ball.radius / (scene()[ball.id].reach() * lens.scale));
    }
    return largest;
}

std::optional<BodyId> SceneFrame::ballAt(QPointF pixel) const {
    constexpr double reach = 4;
    const auto gap = [&](const DrawnBall& ball) {
        double nearest = ball.outline.isEmpty() ? QLineF(ball.centre, pixel).length() - ball.radius
                                                : Box::infinity;
        for (qsizetype i = 0; i < ball.outline.size(); ++i) {
            const Surface side{{},
                               lens.toMetres(ball.outline[i]),
                               lens.toMetres(ball.outline[(i + 1) % ball.outline.size()])};
            nearest = std::min(nearest, proximity(lens.toMetres(pixel), 0, side).gap * lens.scale);
        }
        return ball.outline.containsPoint(pixel, Qt::OddEvenFill) ? 0 : nearest;
    };
    const auto nearest = std::ranges::min_element(balls, {}, gap);
    return gap(*nearest) <= reach ? std::optional(nearest->id) : std::nullopt;
}

std::optional<SurfaceId> SceneFrame::surfaceAt(QPointF pixel) const {
    double nearest = 6 / lens.scale;
    std::optional<SurfaceId> found;
    for (const SurfaceId id : scene().surfaceIds()) {
        if (const double gap = std::abs(proximity(lens.toMetres(pixel), 0, scene()[id]).gap);
            gap <= nearest) {
            nearest = gap;
            found = id;
        }
    }
    return found;
}

} // namespace bouncelab
