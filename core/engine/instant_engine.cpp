#include "core/engine/instant_engine.h"

#include "core/math/roots.h"
#include "core/physics/tolerances.h"

namespace bouncelab {

InstantEngine::InstantEngine(Recording& recording)
    : recording_(recording), scene_(recording.scene()), terrain_(scene_.surfaces),
      queue_(scene_.bodies.size()), movers_(scene_.bodies.size()) {
    for (const BodyId body : scene_.bodyIds()) {
        launch(body, {0, startingState(scene_[body]), {}});
    }
}

std::size_t InstantEngine::processNextEvent() {
    const Event event = queue_.takeNext();
    switch (event.kind) {
    case Event::Kind::Apex:
        recording_.addApex(event.body, {event.time(), momentOf(event.body, event).state.position});
        break;
    case Event::Kind::PieceEnd:
        endPiece(event);
        break;
    }
    return 1;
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

void InstantEngine::launch(BodyId body, Moment moment) {
    mover(body).stance = Dynamics::settle(scene_, terrain_, scene_[body], moment.state);
    mover(body).piece.nextStep = tolerance::firstStep;
    carryOn(body, moment);
}

void InstantEngine::carryOn(BodyId body, const Moment& moment) {
    auto& [stance, piece, hit] = mover(body);
    piece = nextPiece(Dynamics(scene_, scene_[body], stance), moment, piece.nextStep);
    const Path& path = piece.segment.path;
    const double radius = scene_[body].radius;
    if (stance.support) {
        if (const auto departure =
                terrain_.departure(path, radius, piece.length, *stance.support)) {
            piece.length = *departure;
            piece.endsStance = true;
        }
    }
    hit.reset();
    if (const auto first = terrain_.firstHit(path, radius, piece.length, stance.support)) {
        piece.length = first->elapsed;
        hit = first->place;
    }

    recording_.addSegment(body, piece.segment);
    queue_.cancelEventsOf(body);
    queue_.add({moment.time, piece.length, Event::Kind::PieceEnd, body});
    if (!stance.support && moment.state.velocity.y > 0) {
        if (const auto apex = descents(path.y.derivative().c, piece.length).first()) {
            queue_.add({moment.time, *apex, Event::Kind::Apex, body});
        }
    }
}

void InstantEngine::endPiece(const Event& event) {
    const Mover& ball = mover(event.body);
    if (ball.hit) {
        hitSurface(event, *ball.hit);
    } else if (ball.piece.endsStance) {
        launch(event.body, momentOf(event.body, event));
    } else {
        carryOn(event.body, momentOf(event.body, event));
    }
}

void InstantEngine::hitSurface(const Event& event, const Support& place) {
    const Body& body = scene_[event.body];
    Moment moment = momentOf(event.body, event);
    const BodyState before = moment.state;
    const Vec2 normal = place.normalAt(before.position);
    const ContactVector velocity = relativeVelocity(normal, before, body.radius);

    Coefficients coefficients = coefficientsOf(body, scene_.contact);
    const bool pressed = dot(pullOn(event.body, event), normal) < 0;
    if (pressed && -velocity.normal * coefficients.restitution < tolerance::slowestRebound) {
        coefficients.restitution = 0;
    }
    const ImpactOutcome outcome = resolveImpact(velocity, coefficients, mobilityOf(body));
    push(moment.state, mobilityOf(body), normal, outcome.impulse);
    moment.lost[LossCause::Impact] += outcome.energyLost;
    recording_.addImpact(
        {moment.time, event.body, place.surface, normal, before, moment.state, outcome});
    launch(event.body, moment);
}

} // namespace bouncelab
