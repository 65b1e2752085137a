#pragma once

#include "core/physics/soft_contact.h"
#include "core/recording/contact_piece.h"
#include "core/scene/geometry.h"
#include "core/scene/hull.h"

#include <array>
#include <vector>

namespace bouncelab {

/// A place at which two things can touch.
struct Site {
    /// Of two bodies, the earlier in the scene.
    BodyId body{};
    Partner other;
    /// The side of a surface that the body is on, so that it cannot be pressed through. Zero at
    /// an end.
    Vec2 side{};
    /// Which corner of the body touches the other or, from `firstOfOther` on, the reverse. A ball
    /// or an ellipse is its own only corner.
    std::uint8_t feature = 0;

    static constexpr std::uint8_t firstOfOther = 4;
};

/// The arm at which its contacts resist rolling (m).
double leverOf(const Body& body);
SeriesSpring springOf(const Scene& scene, const Site& site);
/// The depth at which one would pass through the other.
double roomAt(const Scene& scene, const Site& site);

struct Touch {
    /// Negative when they overlap.
    double gap = 0;
    /// Points into the site's body.
    Vec2 normal;
    /// From each centre to its own side of the contact.
    Vec2 arm;
    Vec2 otherArm{};
};

/// The velocity of the body's side of a contact, relative to the other's.
inline ContactVector velocityAt(const Touch& touch, const BodyState& body, const BodyState& other) {
    const Vec2 relative =
        (body.velocity - other.velocity) +
        (body.spin * turnedLeft(touch.arm) - other.spin * turnedLeft(touch.otherArm));
    return {dot(relative, touch.normal), dot(relative, turnedRight(touch.normal)),
            body.spin - other.spin};
}

/// Two balls need no hulls.
inline Touch touchOfBalls(Vec2 centre, double radius, Vec2 otherCentre, double otherRadius) {
    const auto [gap, normal] = proximity(centre, radius, otherCentre, otherRadius);
    return {gap, normal, -radius * normal, otherRadius * normal};
}

ContactVector complianceAt(const Touch& touch, const Mobility& body, const Mobility& other);

/// The geometry of a scene's soft contacts. Surfaces that meet in a straight or bulging joint are
/// one floor to a body, and its contact passes from one to the next. In a hollow it has two.
class Sites {
public:
    explicit Sites(const Scene& scene);

    [[nodiscard]] Touch touchAt(const Site& site, const BodyState& body,
                                const BodyState& other) const;
    [[nodiscard]] std::vector<std::uint8_t> featuresOf(BodyId body, Partner other) const;
    /// Whether a corner of each has met, so that these two sites are one contact.
    [[nodiscard]] bool coincide(const Site& first, const Site& second, const BodyState& body,
                                const BodyState& other) const;
    /// The site moved on to the surface, and the side of it, that is now nearest.
    [[nodiscard]] Site followed(Site site, const BodyState& body) const;

private:
    struct Joint {
        SurfaceId neighbour;
        Vec2 farEnd;
    };

    [[nodiscard]] Touch touchOfBall(const Site& site, Vec2 centre) const;
    [[nodiscard]] Touch touchOfHulls(const Site& site, const BodyState& body,
                                     const BodyState& other) const;
    [[nodiscard]] SurfaceId nearestAlong(SurfaceId start, Vec2 point) const;
    [[nodiscard]] SurfaceId nearestTo(SurfaceId start, const Hull& part) const {
        return part.isEllipse() ? nearestAround(start, part) : nearestAlong(start, part.points[0]);
    }
    [[nodiscard]] SurfaceId nearestAround(SurfaceId start, const Hull& ellipse) const;
    /// Whether a flat side can come down on this end, and no other surface's end stands for it.
    [[nodiscard]] bool juts(SurfaceId id, std::size_t end) const;
    [[nodiscard]] Site followedWhileSunk(Site site, Vec2 point) const;
    [[nodiscard]] bool isSunk(const Site& site, Vec2 point) const;

    const Scene& scene_;
    /// For each surface, at `from` and at `to`.
    std::vector<std::array<std::vector<Joint>, 2>> joints_;
};

} // namespace bouncelab
