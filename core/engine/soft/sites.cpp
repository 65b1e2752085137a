#include "core/engine/soft/sites.h"

#include "core/scene/geometry.h"
#include "core/scene/limits.h"
#include "core/scene/separation.h"

#include <algorithm>
#include <numeric>

namespace bouncelab {
namespace {

std::array<Vec2, 2> endsOf(const Surface& surface) {
    return {surface.from, surface.to};
}

bool areInLine(Vec2 first, Vec2 second) {
    constexpr double straight = 1e-9;
    return std::abs(cross(unit(first), unit(second))) <= straight;
}

/// Whether `way` lies in the angle of less than a half turn between two arms.
bool isInHollow(Vec2 way, Vec2 first, Vec2 second) {
    const double turn = cross(first, second);
    return !areInLine(first, second) && cross(first, way) * turn > 0 &&
           cross(way, second) * turn > 0;
}

/// How far one of its corners, or else its side, can be pressed in.
double giveOf(const Body& body, std::optional<std::size_t> corner) {
    if (body.legs == 0) {
        return body.girth();
    }
    // Its stiffness is that of its legs, and the bar itself hardly gives.
    return !corner       ? std::min(body.length, body.thickness + body.legs) / 2
           : *corner < 2 ? body.legs
                         : std::min(body.length, body.thickness) / 10;
}

} // namespace

double leverOf(const Body& body) {
    // By its girth alone, a pencil would let an oval rock on it with no resistance.
    return std::max(body.girth(), std::sqrt(body.momentOfInertia() / body.mass)) / 2;
}

SeriesSpring springOf(const Scene& scene, const Site& site) {
    return inSeries(scene[site.body].softness,
                    std::visit([&](auto id) { return scene[id].softness; }, site.other));
}

double roomAt(const Scene& scene, const Site& site) {
    const Body& body = scene[site.body];
    const bool ownCorner = site.feature < Site::firstOfOther;
    const auto cornerIf = [&](bool holds) {
        return holds ? std::optional<std::size_t>(site.feature % Site::firstOfOther) : std::nullopt;
    };
    const double own = giveOf(body, cornerIf(ownCorner));
    if (const auto* other = std::get_if<BodyId>(&site.other)) {
        return own + giveOf(scene[*other], cornerIf(!ownCorner));
    }
    // A soft surface gives too, as far as the side that the body is on can be told.
    const Surface& surface = scene[std::get<SurfaceId>(site.other)];
    return surface.endless || body.shape == Shape::Ball ? own / springOf(scene, site).firstShare
                                                        : own;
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

SurfaceId Sites::nearestAround(SurfaceId start, const Hull& ellipse) const {
    std::pair best(proximity(ellipse, scene_[start]).gap, start);
    const auto ends = endsOf(scene_[start]);
    for (std::size_t end = 0; end < ends.size(); ++end) {
        for (const Joint& joint : joints_[indexOf(start)][end]) {
            if (!isInHollow(ellipse.points[0] - ends[end], ends[1 - end] - ends[end],
                            joint.farEnd - ends[end])) {
                best = std::min(best,
                                {proximity(ellipse, scene_[joint.neighbour]).gap, joint.neighbour});
            }
        }
    }
    return best.second;
}

bool Sites::juts(SurfaceId id, std::size_t end) const {
    const auto ends = endsOf(scene_[id]);
    return !scene_[id].endless &&
           std::ranges::none_of(joints_[indexOf(id)][end], [&](const Joint& joint) {
               return joint.neighbour < id ||
                      areInLine(ends[1 - end] - ends[end], joint.farEnd - ends[end]);
           });
}

std::vector<std::uint8_t> Sites::featuresOf(BodyId body, Partner other) const {
    const std::size_t own = hullOf(scene_[body], {}, 0).count;
    const auto* second = std::get_if<BodyId>(&other);
    const std::size_t others = second != nullptr ? hullOf(scene_[*second], {}, 0).count : 2;
    if (own == 1 || others == 1) {
        return {own == 1 ? std::uint8_t{0} : Site::firstOfOther};
    }
    std::vector<std::uint8_t> features(own);
    std::iota(features.begin(), features.end(), std::uint8_t{0});
    for (std::size_t corner = 0; corner < others; ++corner) {
        if (second != nullptr || juts(std::get<SurfaceId>(other), corner)) {
            features.push_back(static_cast<std::uint8_t>(Site::firstOfOther + corner));
        }
    }
    return features;
}

Touch Sites::touchAt(const Site& site, const BodyState& body, const BodyState& other) const {
    const Body& own = scene_[site.body];
    const auto* id = std::get_if<BodyId>(&site.other);
    if (own.shape != Shape::Ball || (id != nullptr && scene_[*id].shape != Shape::Ball)) {
        return touchOfHulls(site, body, other);
    }
    return id != nullptr
               ? touchOfBalls(body.position, own.radius, other.position, scene_[*id].radius)
               : touchOfBall(site, body.position);
}

bool Sites::coincide(const Site& first, const Site& second, const BodyState& body,
                     const BodyState& other) const {
    constexpr double samePlace = 0.01;
    return first.other == second.other &&
           (first.feature < Site::firstOfOther) != (second.feature < Site::firstOfOther) &&
           length(touchAt(first, body, other).arm - touchAt(second, body, other).arm) <
               samePlace * scene_[first.body].girth();
}

Touch Sites::touchOfBall(const Site& site, Vec2 centre) const {
    const double radius = scene_[site.body].radius;
    const SurfaceId surface = std::get<SurfaceId>(site.other);
    const Proximity near =
        isSunk(site, centre)
            ? Proximity{dot(centre - scene_[surface].from, site.side) - radius, site.side}
            : proximity(centre, radius, scene_[nearestAlong(surface, centre)]);
    return {near.gap, near.normal, -radius * near.normal};
}

Touch Sites::touchOfHulls(const Site& site, const BodyState& body, const BodyState& other) const {
    const Hull own = hullOf(scene_[site.body], body.position, body.angle);
    const auto* second = std::get_if<BodyId>(&site.other);
    const Surface* surface = second == nullptr ? &scene_[std::get<SurfaceId>(site.other)] : nullptr;
    const auto others = [&] {
        return second != nullptr ? hullOf(scene_[*second], other.position, other.angle)
                                 : Hull{{surface->from, surface->to}, 2};
    };
    if (site.feature >= Site::firstOfOther) {
        const Hull part = others().partAt(site.feature - Site::firstOfOther);
        const auto [gap, normal] = proximity(own, part);
        const Vec2 place = part.furthestAlong(normal);
        return {gap, normal, place + gap * normal - body.position, place - other.position};
    }
    const Hull part = own.partAt(site.feature);
    const Vec2 centre = part.points[0];
    Proximity near;
    if (second != nullptr) {
        near = proximity(part, others());
    } else if (isSunk(site, centre)) {
        near = {dot(centre - surface->from, site.side) - part.rounding, site.side};
    } else {
        near = proximity(part, scene_[nearestTo(std::get<SurfaceId>(site.other), part)]);
    }
    // From the centre first, so that a ball's arm has none of its place's rounding.
    Hull local = part;
    local.points[0] = centre - body.position;
    const Vec2 arm = local.furthestAlong(-near.normal);
    return {near.gap, near.normal, arm,
            second != nullptr ? arm + (body.position - other.position) - near.gap * near.normal
                              : Vec2{}};
}

/// It passes over a straight joint, and is let go at any other end.
Site Sites::followedWhileSunk(Site site, Vec2 point) const {
    auto& id = std::get<SurfaceId>(site.other);
    const Vec2 lifted = point - 2 * dot(point - scene_[id].from, site.side) * site.side;
    const SurfaceId next = nearestAlong(id, lifted);
    if (!endNearest(scene_[next], point) &&
        areInLine(scene_[next].to - scene_[next].from, turnedLeft(site.side))) {
        id = next;
    } else {
        site.side = {};
    }
    return site;
}

Site Sites::followed(Site site, const BodyState& body) const {
    auto* surface = std::get_if<SurfaceId>(&site.other);
    if (surface == nullptr || site.feature >= Site::firstOfOther) {
        return site;
    }
    const Hull part = hullOf(scene_[site.body], body.position, body.angle).partAt(site.feature);
    const Vec2 centre = part.points[0];
    if (isSunk(site, centre)) {
        return followedWhileSunk(site, centre);
    }
    *surface = nearestTo(*surface, part);
    site.side = part.isEllipse() || endNearest(scene_[*surface], centre)
                    ? Vec2{}
                    : proximity(centre, 0, scene_[*surface]).normal;
    return site;
}

} // namespace bouncelab
