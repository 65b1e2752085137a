#include "ui/editor/snapping.h"

#include "core/scene/hull.h"
#include "core/scene/placement.h"
#include "ui/common/ticks.h"

#include <QString>

namespace bouncelab {
namespace {

constexpr double snapPixels = 7;

} // namespace

double snapStep(const Lens& lens) {
    return roundStep(snapPixels / lens.scale);
}

double roundedTo(double value, double step) {
    return QString::number(std::round(value / step) * step, 'f', decimalsOf(step)).toDouble() + 0.0;
}

Vec2 snappedBall(const Scene& scene, BodyId body, Vec2 wanted, const Lens& lens) {
    const double reach = snapPixels / lens.scale;
    const double step = snapStep(lens);
    const double underside = undersideOf(scene, scene[body]);
    Vec2 centre{roundedTo(wanted.x, step), roundedTo(wanted.y - underside, step) + underside};
    double nearest = reach / 2;
    for (const BodyId other : scene.bodyIds()) {
        const Vec2 apart = wanted - scene[other].position;
        if (other != body && std::abs(apart.x) < nearest &&
            std::abs(apart.y) > scene[other].girth()) {
            nearest = std::abs(apart.x);
            centre.x = scene[other].position.x;
        }
    }
    return snappedToTouch(scene, body, centre, 0.9 * reach);
}

Vec2 snappedEnd(const Scene& scene, SurfaceId surface, Vec2 wanted, const Lens& lens) {
    for (const SurfaceId other : scene.surfaceIds()) {
        for (const Vec2 end : {scene[other].from, scene[other].to}) {
            if (other != surface && !scene[other].endless &&
                length(end - wanted) * lens.scale < 1.5 * snapPixels) {
                return end;
            }
        }
    }
    return {roundedTo(wanted.x, snapStep(lens)), roundedTo(wanted.y, snapStep(lens))};
}

} // namespace bouncelab
