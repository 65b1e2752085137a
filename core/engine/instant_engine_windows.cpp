// How the instant engine finds what a ball will hit next.

#include "core/engine/instant_engine.h"

#include "core/engine/gap.h"
#include "core/physics/tolerances.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// Up to this many surfaces, testing them all once costs less than windows would.
constexpr std::size_t fewSurfaces = 12;
/// A window's length doubles when it holds fewer things than the one, and halves above the other.
constexpr std::size_t sparseWindow = 3;
constexpr std::size_t crowdedWindow = 9;

/// About how long the path takes to go `distance`.
double timeToTravel(const Path& path, double distance) {
    const double speed = length({path.x.c[1], path.y.c[1]});
    const double halfAcceleration = length({path.x.c[2], path.y.c[2]});
    return 2 * distance / (speed + std::sqrt(speed * speed + 4 * halfAcceleration * distance));
}

} // namespace

void InstantEngine::openWindow(BodyId body, double elapsed) {
    Mover& ball = mover(body);
    const Segment& segment = ball.piece.segment;
    const Path path = segment.path.from(elapsed);
    const double radius = scene_[body].radius;
    const bool manySurfaces = scene_.surfaces.size() > fewSurfaces;

    double horizon = ball.piece.length - elapsed;
    Event::Kind end = Event::Kind::PieceEnd;
    if (const double window = timeToTravel(path, ball.stride);
        (grid_ || manySurfaces) && window < horizon) {
        horizon = window;
        end = Event::Kind::WindowEnd;
    }

    if (const auto hit = terrain_.firstHit(path, radius, horizon, ball.stance.support)) {
        horizon = hit->elapsed;
        ball.hit = hit->place;
        end = Event::Kind::SurfaceHit;
    }
    ball.windowEnd = end == Event::Kind::PieceEnd ? ball.piece.length : elapsed + horizon;
    queue_.add({segment.start, ball.windowEnd, end, body});

    std::size_t company = 0;
    if (grid_) {
        placeBox(body, path, horizon);
        predictPairs(body, elapsed, path, horizon);
        company = neighbours_.size();
    }
    if (manySurfaces) {
        terrain_.forEachNear(path.bounds(horizon).grown(radius), [&](SurfaceId) { ++company; });
    }
    if (company > crowdedWindow) {
        ball.stride = std::max(radius, ball.stride / 2);
    } else if (company < sparseWindow && end == Event::Kind::WindowEnd) {
        ball.stride *= 2;
    }
}

/// With a pile's reach round it, so that the same grid finds the members of a pile.
void InstantEngine::placeBox(BodyId body, const Path& path, double horizon) {
    mover(body).box = path.bounds(horizon).grown((1 + tolerance::pileReach) * scene_[body].radius);
    grid_->place(body, mover(body).box);
}

void InstantEngine::predictPairs(BodyId body, double elapsed, const Path& path, double horizon) {
    const Mover& ball = mover(body);
    const double start = ball.piece.segment.start;
    grid_->findOverlaps(ball.box, neighbours_);
    for (const BodyId other : neighbours_) {
        const Mover& neighbour = mover(other);
        if (other == body || (ball.pileStep != 0 && ball.pileStep == neighbour.pileStep)) {
            continue;
        }
        const double otherElapsed = (start - neighbour.piece.segment.start) + elapsed;
        const double shared = std::min(horizon, neighbour.windowEnd - otherElapsed);
        if (shared <= 0) {
            continue; // It will look again itself at this instant.
        }
        const double distance = scene_[body].radius + scene_[other].radius;
        if (const auto wait = firstContact(path, neighbour.piece.segment.path.from(otherElapsed),
                                           distance, shared)) {
            queue_.add({start, elapsed + *wait, Event::Kind::PairHit, std::min(body, other),
                        std::max(body, other)});
        }
    }
}

} // namespace bouncelab
