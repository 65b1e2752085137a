#include "ui/scene/camera.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

/// Mixes metres a pixel, not pixels a metre: each edge of the view then moves straight to its goal.
void approach(Lens& lens, const Lens& goal, double share) {
    lens.centre += share * (goal.centre - lens.centre);
    lens.scale = 1 / std::lerp(1 / lens.scale, 1 / goal.scale, share);
}

} // namespace

bool Camera::isGliding() const {
    constexpr double unseenPixels = 0.2;
    const Box goal = target_.visible();
    const Box shown = now_.visible();
    return now_.scale * (length(goal.low - shown.low) + length(goal.high - shown.high)) >
           unseenPixels;
}

void Camera::glide(double wallSeconds) {
    constexpr double lag = 0.11;
    const double share = 1 - std::exp(-wallSeconds / lag);
    approach(midway_, target_, share);
    approach(now_, midway_, share);
}

void Camera::zoom(double factor, QPointF fixedPixel) {
    Lens lens = now_;
    lens.scale = std::clamp(lens.scale * factor, Lens::leastScale, Lens::mostScale);
    lens.pin(now_.toMetres(fixedPixel), fixedPixel);
    jumpTo(lens);
}

void Camera::pan(QPointF pixels) {
    Lens lens = now_;
    lens.pin(now_.toMetres({}), pixels);
    jumpTo(lens);
}

} // namespace bouncelab
