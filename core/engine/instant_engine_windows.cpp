// How the instant engine finds what a ball will hit next.

#include "core/engine/instant_engine.h"

#include "core/engine/gap.h"
#include "core/physics/tolerances.h"

#include <algorithm>

namespace bouncelab {

void InstantEngine::openWindow(BodyId body, double elapsed) {
    Mover& ball = mover(body);
    Way& own = way(body);
    const Path path = own.path.from(elapsed);
    const double radius = own.radius;
    const bool manySurfaces = scene_.surfaces.size() > fewSurfaces;

    double horizon = ball.piece.length - elapsed;
    Event::Kind end = Event::Kind::PieceEnd;
    if (const double window = grid_ || manySurfaces ? timeToTravel(path, ball.stride) : horizon;
        window < horizon) {
        horizon = window;
        end = Event::Kind::WindowEnd;
    }

    if (const auto hit = terrain_.firstHit(path, radius, horizon, ball.stance.support)) {
        horizon = hit->elapsed;
        ball.hit = hit->place;
        end = Event::Kind::SurfaceHit;
    }
    own.windowEnd = end == Event::Kind::PieceEnd ? ball.piece.length : elapsed + horizon;
    queue_.add({own.start, own.windowEnd, end, body});

    std::size_t company = 0;
    if (grid_) {
        predictPairs(body, elapsed, path, placeBox(body, path, horizon));
        company = neighbours_.size();
    }
    if (manySurfaces) {
        terrain_.forEachNear(path.bounds(horizon).grown(radius), [&](SurfaceId) { ++company; });
    }
    ball.stride = nextStride(ball.stride, radius, company, end == Event::Kind::WindowEnd);
}

/// With a pile's reach round it, so that the same grid finds the members of a pile.
Box InstantEngine::placeBox(BodyId body, const Path& path, double horizon) {
    const Box box = path.bounds(horizon).grown((1 + tolerance::pileReach) * way(body).radius);
    grid_->place(body, box);
    return box;
}

void InstantEngine::predictPairs(BodyId body, double elapsed, const Path& path, const Box& box) {
    const Way& own = way(body);
    grid_->findOverlaps(box, neighbours_);
    // Copied in a loop of their own, so that their cache misses overlap.
    nearWays_.resize(neighbours_.size());
    std::ranges::transform(neighbours_, nearWays_.begin(),
                           [this](BodyId other) { return way(other); });
    for (std::size_t i = 0; i < neighbours_.size(); ++i) {
        const BodyId other = neighbours_[i];
        const Way& near = nearWays_[i];
        const double otherElapsed = (own.start - near.start) + elapsed;
        const double shared = std::min(own.windowEnd - elapsed, near.windowEnd - otherElapsed);
        // One whose window has ended will look again itself at this instant.
        if (other == body || shared <= 0 || (own.pileStep != 0 && own.pileStep == near.pileStep)) {
            continue;
        }
        if (const auto wait = firstContact(path, near.path.from(otherElapsed),
                                           own.radius + near.radius, shared)) {
            queue_.add({own.start, elapsed + *wait, Event::Kind::PairHit, std::min(body, other),
                        std::max(body, other)});
        }
    }
}

} // namespace bouncelab
