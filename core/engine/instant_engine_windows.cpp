// How the instant engine finds what a ball will hit next.

#include "core/engine/instant_engine.h"

#include "core/engine/gap.h"
#include "core/math/prefetch.h"
#include "core/physics/tolerances.h"

#include <algorithm>

namespace bouncelab {
namespace {

bool missesInStraightLine(Vec2 place, Vec2 velocity, double distance, double horizon) {
    const double nearest = clampedTime(-dot(place, velocity) / dot(velocity, velocity), horizon);
    const Vec2 then = place + nearest * velocity;
    constexpr double clearly = 1.001;
    // Without a branch. Two that are parting are nearest now, and cannot hit.
    return std::max(dot(then, then) - clearly * distance * distance, dot(place, velocity)) > 0;
}

} // namespace

void InstantEngine::openWindow(BodyId body, double elapsed) {
    Mover& ball = mover(body);
    Way& own = way(body);
    const Path path = ball.piece.segment.path.from(elapsed);
    const double radius = own.radius;
    const bool manySurfaces = scene_.surfaces.size() > fewSurfaces;

    double horizon = ball.piece.length - elapsed;
    Event::Kind end = Event::Kind::PieceEnd;
    if (const double window = grid_ || manySurfaces ? timeToTravel(path, ball.stride) : horizon;
        window < horizon) {
        horizon = window;
        end = Event::Kind::WindowEnd;
    }

    // The grid needs these bounds too, so a crowd finds them only once.
    std::optional<Box> swept = grid_ ? std::optional(path.bounds(horizon)) : std::nullopt;
    if (const auto hit = terrain_.firstHit(path, radius, horizon, ball.stance.support, swept)) {
        horizon = hit->elapsed;
        swept.reset();
        ball.hit = hit->place;
        end = Event::Kind::SurfaceHit;
    }
    own.windowEnd = end == Event::Kind::PieceEnd ? ball.piece.length : elapsed + horizon;
    std::span<const BodyId> neighbours;
    if (grid_) {
        neighbours = placeBox(body, swept ? *swept : path.bounds(horizon));
        queue_.prefetchNext();
    }
    queue_.add({own.start, own.windowEnd, end, body});
    predictPairs(body, elapsed, path, neighbours);

    std::size_t company = neighbours.size();
    if (manySurfaces) {
        terrain_.forEachNear(path.bounds(horizon).grown(radius), [&](SurfaceId) { ++company; });
    }
    ball.stride = nextStride(ball.stride, radius, company, end == Event::Kind::WindowEnd);
}

/// With a pile's reach round it, so that the same grid finds the members of a pile.
std::span<const BodyId> InstantEngine::placeBox(BodyId body, const Box& ofCentre) {
    const Box box = surroundings_[indexOf(body)].box =
        ofCentre.grown((1 + tolerance::pileReach) * way(body).radius);
    grid_->place(body, box);
    const std::span<const BodyId> neighbours = grid_->findOverlaps(box);
    for (const BodyId other : neighbours) {
        way(other).knowsNeighbours = false;
    }
    return neighbours;
}

Path InstantEngine::pathOf(BodyId body) const {
    const Way& its = ways_[indexOf(body)];
    if (!its.fallsFreely) {
        return mover(body).piece.segment.path;
    }
    return {{{its.place.x, its.velocity.x}},
            {{its.place.y, its.velocity.y, -0.5 * scene_.gravity}}};
}

void InstantEngine::predictPairs(BodyId body, double elapsed, const Path& path,
                                 std::span<const BodyId> neighbours) {
    const Way& own = way(body);
    const auto elapsedOf = [&](const Way& near) { return (own.start - near.start) + elapsed; };
    const auto timeSharedWith = [&](const Way& near) {
        return std::min(own.windowEnd - elapsed, near.windowEnd - elapsedOf(near));
    };

    // Two balls that fall freely move in a straight line as seen from each other, and mostly miss.
    // They are sifted out in a loop of their own, which has no branch to mispredict.
    std::size_t count = 0;
    for (const BodyId other : neighbours) {
        const Way& near = way(other);
        const double since = elapsedOf(near);
        const Vec2 gain{0, -scene_.gravity * since};
        const bool misses = missesInStraightLine(
            Vec2{path.x.c[0], path.y.c[0]} - (near.place + since * (near.velocity + 0.5 * gain)),
            Vec2{path.x.c[1], path.y.c[1]} - (near.velocity + gain), own.radius + near.radius,
            timeSharedWith(near));
        suspects_[count] = other;
        count +=
            1 - std::size_t{own.fallsFreely} * std::size_t{near.fallsFreely} * std::size_t{misses};
    }

    for (const BodyId other : std::span(suspects_).first(count)) {
        const Way& near = way(other);
        const double shared = timeSharedWith(near);
        // One whose window has ended will look again itself at this instant.
        if (other == body || shared <= 0 || (own.pileStep != 0 && own.pileStep == near.pileStep)) {
            continue;
        }
        if (const auto wait = firstContact(path, pathOf(other).from(elapsedOf(near)),
                                           own.radius + near.radius, shared)) {
            queue_.add({own.start, elapsed + *wait, Event::Kind::PairHit, std::min(body, other),
                        std::max(body, other)});
        }
    }
}

} // namespace bouncelab
