#include "ui/scene/scene_frame.h"

#include "core/scene/geometry.h"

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

} // namespace

DrawnBall drawnBall(const Scene& scene, BodyId id, const BodyState& state, const Lens& lens) {
    // Balls that can meet grow less, or they would seem to overlap.
    const double smallest = scene.bodyCollisions && scene.bodies.size() > 1 ? 2 : 7;
    const double radius = scene[id].radius * lens.scale;
    const double growth = std::max(0.0, smallest - radius / 2);
    const QPointF shift =
        growth > 0
            ? growth * onScreen(awayFromSurfaces(scene, scene[id], state.position, lens.scale))
            : QPointF();
    return {id, state, lens.toPixels(state.position) + shift, radius + growth, shift};
}

SceneFrame::SceneFrame(const Recording& run, double moment, const Lens& view, const Inks& colours,
                       Selection chosen)
    : recording(run), time(moment), lens(view), inks(colours), selection(chosen) {
    balls.reserve(scene().bodies.size());
    for (const BodyId body : scene().bodyIds()) {
        balls.push_back(drawnBall(scene(), body, recording.state(body, time), lens));
    }
}

bool SceneFrame::isAnnotated(BodyId body) const {

    return closeUp != nullptr ? isInCloseUp(body) : balls.size() <= crowd || isSelected(body);
}

double SceneFrame::enlargement() const {
    double largest = 1;
    for (const DrawnBall& ball : balls) {
        largest = std::max(largest, ball.radius / (scene()[ball.id].radius * lens.scale));
    }
    return largest;
}

std::optional<BodyId> SceneFrame::ballAt(QPointF pixel) const {
    constexpr double reach = 4;
    const auto gap = [&](const DrawnBall& ball) {
        return QLineF(ball.centre, pixel).length() - ball.radius;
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
