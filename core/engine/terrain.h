#pragma once

#include "core/math/box.h"
#include "core/physics/state.h"
#include "core/recording/segment.h"

#include <optional>
#include <span>
#include <vector>

namespace bouncelab {

/// What a ball lies on: one side of a surface, or one of its ends.
struct Support {
    SurfaceId surface{};
    /// The end itself, or any point of the face.
    Vec2 origin;
    /// None at an end, round which the normal turns.
    std::optional<Vec2> faceNormal;

    [[nodiscard]] Vec2 normalAt(Vec2 centre) const {
        return faceNormal ? *faceNormal : unit(centre - origin);
    }
};

struct SurfaceHit {
    double elapsed = 0;
    Support place;
};

/// The fixed surfaces of a scene, as the engine asks about them.
class Terrain {
public:
    explicit Terrain(std::span<const Surface> surfaces);

    /// Calls `visit` with each surface that may reach into `box`.
    template <class Visit>
    void forEachNear(const Box& box, Visit visit) const {
        for (const SurfaceId id : idsUpTo<SurfaceId>(boxes_.size())) {
            if (boxes_[indexOf(id)].overlaps(box)) {
                visit(id);
            }
        }
    }

    /// The nearest part of a surface to `centre`.
    [[nodiscard]] Support nearestPart(SurfaceId id, Vec2 centre) const;

    /// When a ball on `path` first hits a surface, other than by lying on `support`. `swept` is the
    /// path's bounds up to `horizon`, if they are known.
    [[nodiscard]] std::optional<SurfaceHit> firstHit(const Path& path, double radius,
                                                     double horizon,
                                                     const std::optional<Support>& support,
                                                     const std::optional<Box>& swept = {}) const;

    /// The same for one surface alone, and a ball that does not lie on it.
    [[nodiscard]] std::optional<double> firstHitOn(SurfaceId id, const Path& path, double radius,
                                                   double horizon) const;

    /// When a ball on `path` runs off the end of its face, or rolls from an end onto a face.
    [[nodiscard]] std::optional<double> departure(const Path& path, double radius, double horizon,
                                                  const Support& support) const;

private:
    struct Face {
        Vec2 from;
        Vec2 to;
        Vec2 along;
        bool endless;

        [[nodiscard]] bool spans(Vec2 point) const {
            return endless || (dot(point - from, along) >= 0 && dot(point - to, along) <= 0);
        }
    };

    void hitEnd(SurfaceId id, Vec2 end, const Path& path, double radius, double horizon,
                std::optional<SurfaceHit>& first) const;
    void hitFace(SurfaceId id, const Path& path, double radius, double horizon,
                 std::optional<SurfaceHit>& first) const;

    std::vector<Face> faces_;
    std::vector<Box> boxes_;
};

} // namespace bouncelab
