#include "core/engine/terrain.h"

#include "core/engine/gap.h"
#include "core/physics/tolerances.h"
#include "core/scene/geometry.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace bouncelab {
namespace {

bool coincide(Vec2 a, Vec2 b) {
    return length(a - b) <= limits::touchingGap;
}

/// Whether the support hides `point`: it is the end itself, or not above the face.
bool hides(const std::optional<Support>& support, Vec2 point) {
    if (!support) {
        return false;
    }
    return support->faceNormal
               ? dot(point - support->origin, *support->faceNormal) <= limits::touchingGap
               : coincide(point, support->origin);
}

void keepEarlier(std::optional<SurfaceHit>& first, const SurfaceHit& hit) {
    if (!first || hit.elapsed < first->elapsed) {
        first = hit;
    }
}

} // namespace

Terrain::Terrain(std::span<const Surface> surfaces) {
    for (const Surface& surface : surfaces) {
        faces_.push_back(
            {surface.from, surface.to, unit(surface.to - surface.from), surface.endless});
        boxes_.push_back(boundsOf(surface));
    }
}

Support Terrain::nearestPart(SurfaceId id, Vec2 centre) const {
    const Face& face = faces_[indexOf(id)];
    if (!face.spans(centre)) {
        return {id, dot(centre - face.from, face.along) < 0 ? face.from : face.to, std::nullopt};
    }
    const Vec2 left = turnedLeft(face.along);
    return {id, face.from, face.endless || dot(centre - face.from, left) >= 0 ? left : -left};
}

void Terrain::hitFace(SurfaceId id, const Path& path, double radius, double horizon,
                      std::optional<SurfaceHit>& first) const {
    const Face& face = faces_[indexOf(id)];
    for (const Vec2 normal : {turnedLeft(face.along), turnedRight(face.along)}) {
        for (const double elapsed :
             lineContacts(path, radius, face.from, normal, horizon, face.spans(path.at(0)))) {
            const Vec2 centre = path.at(elapsed);
            if (face.spans(centre) && dot(centre - face.from, normal) > 0) {
                keepEarlier(first, {elapsed, {id, face.from, normal}});
                break;
            }
        }
        if (face.endless) {
            break;
        }
    }
}

void Terrain::hitEnd(SurfaceId id, Vec2 end, const Path& path, double radius, double horizon,
                     std::optional<SurfaceHit>& first) const {
    if (faces_[indexOf(id)].endless) {
        return;
    }
    if (const auto elapsed = firstContact(path, {{{end.x}}, {{end.y}}}, radius, horizon)) {
        keepEarlier(first, {*elapsed, {id, end, std::nullopt}});
    }
}

std::optional<double> Terrain::firstHitOn(SurfaceId id, const Path& path, double radius,
                                          double horizon) const {
    std::optional<SurfaceHit> first;
    hitFace(id, path, radius, horizon, first);
    for (const Vec2 end : {faces_[indexOf(id)].from, faces_[indexOf(id)].to}) {
        hitEnd(id, end, path, radius, horizon, first);
    }
    return first ? std::optional(first->elapsed) : std::nullopt;
}

std::optional<SurfaceHit> Terrain::firstHit(const Path& path, double radius, double horizon,
                                            const std::optional<Support>& support,
                                            const std::optional<Box>& swept) const {
    std::optional<SurfaceHit> first;
    const auto timeLeft = [&] { return first ? first->elapsed : horizon; };
    // Endless ground is near everything.
    const bool allEndless = faces_.size() == 1 && faces_.front().endless;
    forEachNear(
        allEndless ? boxes_.front()
                   : (swept ? *swept : path.bounds(horizon)).grown(radius + limits::touchingGap),
        [&](SurfaceId id) {
            const Face& face = faces_[indexOf(id)];
            const bool fromHidden = hides(support, face.from);
            const bool toHidden = hides(support, face.to);
            // From an end, the faces that meet there are reached by departure(), with no impact.
            const bool pivoting = support && !support->faceNormal;
            const bool faceHidden = pivoting ? fromHidden || toHidden : fromHidden && toHidden;
            if (face.endless ? !support || support->surface != id : !faceHidden) {
                hitFace(id, path, radius, timeLeft(), first);
            }
            for (const auto& [end, hidden] :
                 {std::pair(face.from, fromHidden), {face.to, toHidden}}) {
                if (!hidden) {
                    hitEnd(id, end, path, radius, timeLeft(), first);
                }
            }
        });
    return first;
}

std::optional<double> Terrain::departure(const Path& path, double radius, double horizon,
                                         const Support& support) const {
    std::optional<double> first;
    const auto watch = [&](Vec2 border, Vec2 inward) {
        const double overshoot = tolerance::borderShare * radius + 1e-15 * length(border);
        const Curve room = path.along(inward, border) + overshoot;
        if (const auto elapsed = descents(room.c, first.value_or(horizon)).first()) {
            first = elapsed;
        }
    };
    if (support.faceNormal) {
        const Face& face = faces_[indexOf(support.surface)];
        if (!face.endless) {
            watch(face.from, face.along);
            watch(face.to, -face.along);
        }
        return first;
    }
    forEachNear(boxAround(support.origin, limits::touchingGap), [&](SurfaceId id) {
        const Face& face = faces_[indexOf(id)];
        if (!face.endless && coincide(face.from, support.origin)) {
            watch(face.from, -face.along);
        }
        if (!face.endless && coincide(face.to, support.origin)) {
            watch(face.to, face.along);
        }
    });
    return first;
}

} // namespace bouncelab
