#include "core/engine/instant_engine.h"

#include "core/engine/strike.h"
#include "core/math/prefetch.h"
#include "core/math/roots.h"
#include "core/physics/tolerances.h"

#include <algorithm>
#include <utility>

namespace bouncelab {
namespace {

std::size_t burstLimit(const Coefficients& coefficients) {
    return coefficients.restitution == 1 ? tolerance::longestElasticBurst : tolerance::longestBurst;
}

} // namespace

InstantEngine::InstantEngine(Recording& recording)
    : recording_(recording), scene_(recording.scene()), terrain_(scene_.surfaces),
      queue_(scene_.bodies.size()), movers_(scene_.bodies.size()), ways_(scene_.bodies.size()),
      grid_(gridFor(scene_)), surroundings_(scene_.bodies.size()), suspects_(scene_.bodies.size()),
      findings_(scene_.bodies.size()) {
    for (const BodyId body : scene_.bodyIds()) {
        way(body).radius = scene_[body].radius;
        mover(body).stride = 2 * scene_[body].radius;
        launch(body, {0, startingState(scene_[body]), {}});
    }
}

std::size_t InstantEngine::processNextEvent() {
    const Event event = queue_.takeNext();
    work_ = 1;
    if (grid_) {
        const auto [body, other] = queue_.nextBodies();
        prefetchFor(body, other);
    }
    switch (event.kind) {
    case Event::Kind::Apex:
        recording_.addApex(event.body, {event.time(), momentOf(event.body, event).state.position});
        break;
    case Event::Kind::SurfaceHit:
        hitSurface(event);
        break;
    case Event::Kind::PairHit:
        hitPair(event);
        break;
    case Event::Kind::PileStep:
        stepPile(event);
        break;
    case Event::Kind::PieceEnd:
        endPiece(event);
        break;
    case Event::Kind::WindowEnd:
        openWindow(event.body, event.elapsed);
        break;
    }
    return work_;
}

void InstantEngine::prefetchFor(BodyId first, BodyId second) {
    if (first == second) {
        prefetch(way(first));
        prefetch(mover(first).piece.segment.path);
        prefetch(mover(first).piece.length);
        prefetch(mover(first).stride);
        return;
    }
    for (const BodyId body : {first, second}) {
        prefetch(mover(body));
        prefetch(way(body));
        prefetch(scene_[body]);
        recording_.prefetchHistory(body);
    }
}

double InstantEngine::elapsedAt(BodyId body, const Event& event) const {
    return (event.base - mover(body).piece.segment.start) + event.elapsed;
}

Moment InstantEngine::momentOf(BodyId body, const Event& event) const {
    const Segment& segment = mover(body).piece.segment;
    const double elapsed = elapsedAt(body, event);
    return {event.time(), segment.stateAfter(elapsed), segment.lossesAfter(elapsed)};
}

Vec2 InstantEngine::pullOn(BodyId body, const Event& event) const {
    const Segment& segment = mover(body).piece.segment;
    if (segment.phase == Phase::Flying) {
        return {0, -scene_.gravity}; // Drag fades with the speed, so it holds nothing down.
    }
    return segment.path.derivative().derivative().at(elapsedAt(body, event));
}

std::size_t InstantEngine::countBurst(BodyId body, double time) {
    Mover& ball = mover(body);
    const bool soon = time - std::exchange(ball.lastEvent, time) <= tolerance::burstGap;
    return ball.burst = soon ? ball.burst + 1 : 0;
}

void InstantEngine::launch(BodyId body, Moment moment) {
    Mover& ball = mover(body);
    ball.stance = Dynamics::settle(scene_, terrain_, scene_[body], moment.state);
    ball.piece.nextStep = tolerance::firstStep;
    way(body).pileStep = 0;
    ball.held = false;
    ball.forces.clear();
    ball.calmSince = Box::infinity;
    carryOn(body, moment);
}

void InstantEngine::carryOn(BodyId body, const Moment& moment) {
    Piece& piece = mover(body).piece;
    const Stance& stance = mover(body).stance;
    if (!stance.support && !scene_.air) {
        // Most pieces of a crowd are these, and need no forces worked out.
        startUniformly(piece.segment, moment, {0, -scene_.gravity}, 0);
        piece.length = endlessPiece;
        piece.endsStance = true;
    } else {
        piece = nextPiece(Dynamics(scene_, scene_[body], stance), moment, piece.nextStep);
    }
    if (stance.support) {
        if (const auto departure = terrain_.departure(piece.segment.path, scene_[body].radius,
                                                      piece.length, *stance.support)) {
            piece.length = *departure;
            piece.endsStance = true;
        }
    }
    beginPiece(body);
    openWindow(body, 0);
}

void InstantEngine::beginPiece(BodyId body) {
    const Piece& piece = mover(body).piece;
    const auto& [x, y] = piece.segment.path;
    Way& own = way(body);
    own.start = piece.segment.start;
    own.place = {x.c[0], y.c[0]};
    own.velocity = {x.c[1], y.c[1]};
    own.fallsFreely = x.terms() <= 2 && y.terms() <= 3 && y.c[2] == -0.5 * scene_.gravity;
    recording_.addSegment(body, piece.segment);
    queue_.cancelEventsOf(body);
    watchForApex(queue_, body, piece.segment, piece.length);
}

void InstantEngine::endPiece(const Event& event) {
    if (!mover(event.body).piece.endsStance) {
        carryOn(event.body, momentOf(event.body, event));
    } else if (way(event.body).pileStep == 0 &&
               countBurst(event.body, event.time()) > tolerance::longestBurst) {
        stepPile(event);
    } else {
        launch(event.body, momentOf(event.body, event));
    }
}

void InstantEngine::hitSurface(const Event& event) {
    const BodyId body = event.body;
    const Support place = mover(body).hit;
    Moment moment = momentOf(body, event);
    const Vec2 normal = place.normalAt(moment.state.position);
    const double approach = -dot(moment.state.velocity, normal);
    Coefficients coefficients = coefficientsOf(scene_[body], scene_[place.surface], scene_.contact);
    const bool pressed = dot(pullOn(body, event), normal) < 0;
    const bool last =
        pressed && approach * coefficients.restitutionAt(approach) < tolerance::slowestRebound;
    const std::size_t burst = countBurst(body, moment.time);

    // Pressed slowly against a second surface, or no longer bouncing off this one: it is wedged.
    const bool slow = approach < tolerance::slowestRebound;
    if ((slow && last && mover(body).stance.support) || (approach <= 0 && burst > 0) ||
        burst > burstLimit(coefficients)) {
        stepPile(event);
        return;
    }
    if (last) {
        coefficients.restitution = 0;
    }
    const Impact impact = strike(scene_, body, moment, place.surface, normal, coefficients);
    if (approach > (last ? tolerance::slowestListed : 0)) {
        recording_.addImpact(impact);
    }
    launch(body, moment);
}

void InstantEngine::hitPair(const Event& event) {
    const BodyId a = event.body;
    const BodyId b = event.other;
    recording_.prefetchEnds(a);
    recording_.prefetchEnds(b);
    Moment first = momentOf(a, event);
    Moment second = momentOf(b, event);
    const Vec2 normal = unit(first.state.position - second.state.position);
    const double approach = dot(second.state.velocity - first.state.velocity, normal);
    Coefficients coefficients = coefficientsOf(scene_[a], scene_[b], scene_.contact);
    const std::size_t burstOfA = countBurst(a, first.time);
    const std::size_t burstOfB = countBurst(b, first.time);
    const bool pressed = dot(pullOn(a, event) - pullOn(b, event), normal) < 0;
    const bool collapsing = std::min(burstOfA, burstOfB) > 0 && coefficients.restitution < 1;
    const bool last = (pressed || collapsing) &&
                      approach * coefficients.restitutionAt(approach) < tolerance::slowestRebound;

    if (way(a).pileStep != 0 || way(b).pileStep != 0 || approach <= 0 ||
        (last && approach < tolerance::slowestRebound) ||
        std::max(burstOfA, burstOfB) > burstLimit(coefficients)) {
        stepPile(event);
        return;
    }
    if (last) {
        coefficients.restitution = 0;
    }
    recording_.addImpact(strike(scene_, a, first, b, second, coefficients));
    // The second's way is about to change, so the first need not look at it.
    way(b).windowEnd = -Box::infinity;
    launch(a, first);
    launch(b, second);
}

} // namespace bouncelab
