#pragma once

#include "core/math/box.h"
#include "core/scene/scene.h"

#include <array>
#include <span>

namespace bouncelab {

/// A convex outline in place: an ellipse, or one, two or four corners with a rounding.
struct Hull {
    /// Anticlockwise. An ellipse has only its centre.
    std::array<Vec2, 4> points{};
    std::size_t count = 1;
    double rounding = 0;
    Vec2 semiAxes{};
    /// Of the first semi-axis.
    Vec2 axis{1, 0};

    [[nodiscard]] std::span<const Vec2> corners() const { return std::span(points).first(count); }
    [[nodiscard]] bool isEllipse() const { return semiAxes != Vec2{}; }
    /// The circle at one corner. A hull with only one is that part itself.
    [[nodiscard]] Hull partAt(std::size_t corner) const {
        return count == 1 ? *this : Hull{{points.at(corner)}, 1, rounding};
    }
    /// `direction` is a unit vector.
    [[nodiscard]] Vec2 furthestAlong(Vec2 direction) const;
    [[nodiscard]] Box bounds() const;
};

/// Undeformed; a slinky is closed.
Hull hullOf(const Body& body, Vec2 centre, double angle);
/// As it starts in this scene, a slinky hanging.
Hull startingHullOf(const Scene& scene, const Body& body, Vec2 centre);

/// From the centre down to the lowest point, at the start.
double undersideOf(const Scene& scene, const Body& body);

inline double startingHeightOf(const Scene& scene, BodyId body) {
    return scene[body].position.y - undersideOf(scene, scene[body]);
}

inline void setStartingHeight(Scene& scene, BodyId body, double height) {
    scene[body].position.y = height + undersideOf(scene, scene[body]);
}

/// Makes a change to a body's size or tilt, and leaves its lowest point where it was.
template <class Change>
void changeKeepingHeight(Scene& scene, BodyId body, Change change) {
    const double before = undersideOf(scene, scene[body]);
    change(scene[body]);
    const double rise = undersideOf(scene, scene[body]) - before;
    scene[body].position.y += std::isfinite(rise) ? rise : 0;
}

} // namespace bouncelab
