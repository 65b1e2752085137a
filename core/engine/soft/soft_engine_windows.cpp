#include "core/engine/gap.h"
#include "core/engine/soft/first_touch.h"
#include "core/engine/soft/soft_engine.h"
#include "core/physics/tolerances.h"
#include "core/scene/limits.h"

#include <algorithm>

// How the soft engine finds what a body will touch next.
namespace bouncelab {

bool SoftEngine::isBonded(const Site& site, const Passage& passage, const Passage& others) {
    const std::vector<Site>& bonded = traveller(site.body).bonded;
    const auto holds = [&](Partner other) {
        return std::ranges::any_of(bonded, [&](const Site& it) {
            return it.feature == site.feature && it.other == other;
        });
    };
    return !bonded.empty() &&
           (holds(site.other) ||
            (std::holds_alternative<SurfaceId>(site.other) &&
             holds(world_.sites.followed(site, passage.after(0)).other)) ||
            (passage.body->shape != Shape::Ball && std::ranges::any_of(bonded, [&](const Site& it) {
                 return world_.sites.coincide(site, it, passage.after(0), others.after(0));
             })));
}

std::optional<std::pair<double, std::uint8_t>> SoftEngine::nextTouch(BodyId body, double elapsed,
                                                                     Partner other,
                                                                     double otherElapsed,
                                                                     double horizon) {
    const Passage first{&scene_[body], &traveller(body).segment(), elapsed};
    const auto* id = std::get_if<BodyId>(&other);
    const Passage second =
        id != nullptr ? Passage{&scene_[*id], &traveller(*id).segment(), otherElapsed} : Passage{};
    const bool round =
        first.body->shape == Shape::Ball && (id == nullptr || second.body->shape == Shape::Ball);
    const auto waitAt = [&](const Site& site) {
        if (!round) {
            return firstTouch(world_.sites, site, first, second, horizon);
        }
        const Path path = first.segment->path.from(elapsed);
        return id != nullptr ? firstContact(path, second.segment->path.from(otherElapsed),
                                            first.body->radius + second.body->radius, horizon)
                             : world_.terrain.firstHitOn(std::get<SurfaceId>(other), path,
                                                         first.body->radius, horizon);
    };
    std::optional<std::pair<double, std::uint8_t>> next;
    const auto consider = [&](std::uint8_t feature) {
        const Site site{body, other, {}, feature};
        if (const auto wait = isBonded(site, first, second) ? std::nullopt : waitAt(site)) {
            horizon = *wait;
            next = {horizon, feature};
        }
    };
    if (round) {
        consider(0);
    } else {
        std::ranges::for_each(world_.sites.featuresOf(body, other), consider);
    }
    return next;
}

void SoftEngine::openWindow(BodyId body, double elapsed) {
    Traveller& own = traveller(body);
    const Segment& segment = own.segment();
    const Path path = segment.path.from(elapsed);
    const double reach = scene_[body].reach();
    const bool ball = scene_[body].shape == Shape::Ball;
    double window = grid_ || !ball || scene_.surfaces.size() > fewSurfaces
                        ? timeToTravel(path, own.stride)
                        : Box::infinity;
    if (!ball) {
        window =
            std::min(window, tolerance::windowTurn / std::abs(segment.stateAfter(elapsed).spin));
    }
    double horizon = own.journey->leg.length - elapsed;
    std::optional<Event> end;
    if (window < horizon) {
        horizon = window;
        end = Event{segment.start, elapsed + horizon, Event::Kind::WindowEnd, body};
    }
    std::size_t surfaces = 0;
    const Box box = path.bounds(horizon).grown(reach + limits::touchingGap);
    world_.terrain.forEachNear(box, [&](SurfaceId surface) {
        ++surfaces;
        if (const auto touch = nextTouch(body, elapsed, surface, 0, horizon)) {
            horizon = touch->first;
            own.hit = surface;
            end = Event{segment.start, elapsed + horizon, Event::Kind::SurfaceHit, body,
                        body,          touch->second};
        }
    });
    own.windowEnd = end ? end->elapsed : own.journey->leg.length;
    if (end) {
        queue_.add(*end);
    }
    std::span<const BodyId> neighbours;
    if (grid_) {
        grid_->place(body, box);
        neighbours = grid_->findOverlaps(box);
        predictPairs(body, elapsed, neighbours);
    }
    // A shape's gaps are scanned, at a cost that grows with the window.
    constexpr double longestScan = 50;
    own.stride = std::min(ball ? Box::infinity : longestScan * reach,
                          nextStride(own.stride, reach, std::max(surfaces / 4, neighbours.size()),
                                     end && end->kind == Event::Kind::WindowEnd));
}

void SoftEngine::predictPairs(BodyId body, double elapsed, std::span<const BodyId> neighbours) {
    const Traveller& own = traveller(body);
    for (const BodyId other : neighbours) {
        const Traveller& near = traveller(other);
        // One whose window has ended will look again itself at this instant.
        if (other == body || near.windowEnd < 0) {
            continue;
        }
        const double otherElapsed = (own.segment().start - near.segment().start) + elapsed;
        const double shared = std::min(own.windowEnd - elapsed, near.windowEnd - otherElapsed);
        if (shared <= 0) {
            continue;
        }
        if (const auto touch = body < other
                                   ? nextTouch(body, elapsed, other, otherElapsed, shared)
                                   : nextTouch(other, otherElapsed, body, elapsed, shared)) {
            queue_.add({own.segment().start, elapsed + touch->first, Event::Kind::PairHit,
                        std::min(body, other), std::max(body, other), touch->second});
        }
    }
}

} // namespace bouncelab
