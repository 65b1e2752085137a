#include "core/soft/sites.h"

#include "core/scene/geometry.h"
#include "core/scene/limits.h"

namespace bouncelab {
namespace {

/// Which end of a surface is nearest to the point; none over its face.
std::optional<std::size_t> endNearest(const Surface& surface, Vec2 point) {
    const Vec2 along = surface.to - surface.from;
    if (!surface.endless && dot(point - surface.from, along) < 0) {
        return 0;
    }
    if (!surface.endless && dot(point - surface.to, along) > 0) {
        return 1;
    }
    return std::nullopt;
}

std::array<Vec2, 2> endsOf(const Surface& surface) {
    return {surface.from, surface.to};
}

/// Whether `way` lies in the angle of less than a half turn between two arms.
bool isInHollow(Vec2 way, Vec2 first, Vec2 second) {
    constexpr double straight = 1e-9;
    const double turn = cross(unit(first), unit(second));
    return std::abs(turn) > straight && cross(first, way) * turn > 0 &&
           cross(way, second) * turn > 0;
}

} // namespace

ContactVector velocityAt(const Touch& touch, const BodyState& body, const BodyState& other) {
    const Vec2 relative =
        (body.velocity - other.velocity) +
        (body.spin * turnedLeft(touch.arm) - other.spin * turnedLeft(touch.otherArm));
    return {dot(relative, touch.normal), dot(relative, turnedRight(touch.normal)),
            body.spin - other.spin};
}

ContactVector complianceAt(const Touch& touch, const Mobility& body, const Mobility& other) {
    const auto along = [&](Vec2 way) {
        return body.inverseMass + other.inverseMass +
               std::pow(cross(touch.arm, way), 2) * body.inverseMoment +
               std::pow(cross(touch.otherArm, way), 2) * other.inverseMoment;
    };
    return {along(touch.normal), along(turnedRight(touch.normal)),
            body.inverseMoment + other.inverseMoment};
}

Sites::Sites(const Scene& scene) : scene_(scene), joints_(scene.surfaces.size()) {
    const auto join = [&](SurfaceId own, SurfaceId other) {
        for (std::size_t pairing = 0; pairing < 4; ++pairing) {
            const auto ends = endsOf(scene[other]);
            if (length(endsOf(scene[own])[pairing / 2] - ends[pairing % 2]) <=
                limits::touchingGap) {
                joints_[indexOf(own)][pairing / 2].push_back({other, ends[1 - pairing % 2]});
            }
        }
    };
    for (const SurfaceId own : scene.surfaceIds()) {
        for (const SurfaceId other : scene.surfaceIds()) {
            if (own != other && !scene[other].endless &&
                scene[own].softness == scene[other].softness) {
                join(own, other);
            }
        }
    }
}

SurfaceId Sites::nearestAlong(SurfaceId start, Vec2 point) const {
    const auto end = endNearest(scene_[start], point);
    if (!end) {
        return start;
    }
    const auto ends = endsOf(scene_[start]);
    const Vec2 corner = ends[*end];
    std::pair best(length(point - corner), start);
    for (const Joint& joint : joints_[indexOf(start)][*end]) {
        if (!isInHollow(point - corner, ends[1 - *end] - corner, joint.farEnd - corner)) {
            best =
                std::min(best, {proximity(point, 0, scene_[joint.neighbour]).gap, joint.neighbour});
        }
    }
    return best.second == start ? start : nearestAlong(best.second, point);
}

bool Sites::isSunk(const Site& site, Vec2 point) const {
    return site.side != Vec2{} &&
           dot(point - scene_[std::get<SurfaceId>(site.other)].from, site.side) <= 0;
}

Touch Sites::touchAt(const Site& site, const BodyState& body, const BodyState& other) const {
    const double radius = scene_[site.body].radius;
    if (const auto* second = std::get_if<BodyId>(&site.other)) {
        const double otherRadius = scene_[*second].radius;
        const auto [gap, normal] = proximity(body.position, radius, other.position, otherRadius);
        return {gap, normal, -radius * normal, otherRadius * normal};
    }
    const auto surface = std::get<SurfaceId>(site.other);
    const auto [gap, normal] =
        isSunk(site, body.position)
            ? Proximity{dot(body.position - scene_[surface].from, site.side) - radius, site.side}
            : proximity(body.position, radius, scene_[nearestAlong(surface, body.position)]);
    return {gap, normal, -radius * normal};
}

Site Sites::followed(Site site, const BodyState& body) const {
    if (auto* surface = std::get_if<SurfaceId>(&site.other);
        surface != nullptr && !isSunk(site, body.position)) {
        *surface = nearestAlong(*surface, body.position);
        site.side = endNearest(scene_[*surface], body.position)
                        ? Vec2{}
                        : proximity(body.position, 0, scene_[*surface]).normal;
    }
    return site;
}

} // namespace bouncelab
