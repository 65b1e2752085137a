// Stages 2 and 3 of a pile's step (pile.h): the joint impulse and the constant forces.

#include "core/engine/pile.h"

#include "core/physics/air.h"
#include "core/physics/tolerances.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// Sweeps over this many contacts cost about as much as one impact.
constexpr std::size_t relaxationsPerImpact = 64;

ContactVector forceFrom(const std::vector<ContactForce>& forces, Partner partner) {
    const auto found = std::ranges::find(forces, partner, &ContactForce::partner);
    return found != forces.end() ? found->force : ContactVector{};
}

} // namespace

bool Pile::hasEnergyHump() const {
    double atStart = 0;
    double atEnd = 0;
    for (const SolverContact& contact : contacts_) {
        atStart += dot(contact.impulse, contact.start);
        atEnd += dot(contact.impulse, velocityAt(contact, balls_));
    }
    double scale = 0;
    for (const PileMember& member : members_) {
        const Body& body = scene_[member.id];
        scale += energyOf(body, member.moment.state, 0).total() +
                 body.mass * scene_.gravity * body.radius;
    }
    return atStart > 0 &&
           atStart * atStart > 2 * std::abs(atStart - atEnd) * tolerance::pileHump * scale;
}

bool Pile::tryStep(double duration, bool smooth) {
    std::vector<Moment> moments;
    moments.reserve(members_.size());
    balls_.clear();
    for (const PileMember& member : members_) {
        moments.push_back(member.moment);
        balls_.push_back({member.moment.state, mobilityOf(scene_[member.id])});
    }
    balls_.emplace_back();
    applyJointImpulse(duration, moments);
    applyForces(duration, moments);
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const double speed =
            std::max(length(moments[i].state.velocity), length(balls_[i].state.velocity));
        if (speed * duration > tolerance::pileReach * balls_[i].mobility.radius) {
            return false;
        }
    }
    if (smooth && hasEnergyHump()) {
        return false;
    }
    writeSegments(duration, moments);
    writeContactWork(duration);
    return true;
}

void Pile::applyJointImpulse(double duration, std::vector<Moment>& moments) {
    contacts_.clear();
    bool needed = false;
    for (const Link& link : links_) {
        SolverContact contact{link.a, link.b, link.normal, link.coefficients.friction,
                              link.coefficients.rollingOffset};
        contact.start = velocityAt(contact, balls_);
        // From this speed a constant force can just stop the approach as the gap closes.
        contact.leastNormalSpeed = -2 * link.gap / duration;
        needed = needed || contact.start.normal < contact.leastNormalSpeed - tolerance::solverSpeed;
        contacts_.push_back(contact);
    }
    if (!needed) {
        return;
    }
    work_ += solveContacts(balls_, contacts_) * contacts_.size() / relaxationsPerImpact;
    for (const SolverContact& contact : contacts_) {
        const double loss =
            -0.5 * dot(contact.impulse, contact.start + velocityAt(contact, balls_));
        const std::uint32_t partner = contact.b < members_.size() ? contact.b : contact.a;
        moments[contact.a].lost[LossCause::Impact] += 0.5 * loss;
        moments[partner].lost[LossCause::Impact] += 0.5 * loss;
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
        moments[i].state = balls_[i].state;
    }
}

Vec2 Pile::dragOn(std::size_t place, Vec2 velocity) const {
    return scene_.air ? AirLaw(scene_[members_[place].id], scene_.air).drag(velocity) : Vec2{};
}

void Pile::applyForces(double duration, const std::vector<Moment>& moments) {
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const Link& link = links_[i];
        SolverContact& contact = contacts_[i];
        // The normal at mid-step: motion across it keeps the distance, as on a circle.
        const Vec2 relative = balls_[link.a].state.velocity - balls_[link.b].state.velocity;
        contact.normal = unit(link.normal + 0.5 * duration / link.arm * relative);
        contact.start = velocityAt(contact, balls_);
        contact.leastNormalSpeed = std::min(0.0, -2 * link.gap / duration - contact.start.normal);
        contact.impulse = duration * forceFrom(members_[link.a].forces, link.partner);
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Vec2 drag = dragOn(i, moments[i].state.velocity);
        balls_[i].state.velocity +=
            duration * (Vec2{0, -scene_.gravity} + balls_[i].mobility.inverseMass * drag);
    }
    work_ += solveContacts(balls_, contacts_) * contacts_.size() / relaxationsPerImpact;
}

void Pile::writeSegments(double duration, const std::vector<Moment>& moments) {
    for (std::size_t i = 0; i < members_.size(); ++i) {
        PileMember& member = members_[i];
        const BodyState& start = moments[i].state;
        const Vec2 acceleration = (balls_[i].state.velocity - start.velocity) / duration;
        member.segment = uniformSegment(moments[i], acceleration,
                                        (balls_[i].state.spin - start.spin) / duration);
        const Vec2 drag = dragOn(i, start.velocity);
        member.segment.lost[LossCause::Air].c[1] = -dot(drag, start.velocity);
        member.segment.lost[LossCause::Air].c[2] = -0.5 * dot(drag, acceleration);
        member.forces.clear();
        member.held = false;
    }
}

void Pile::writeContactWork(double duration) {
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const SolverContact& contact = contacts_[i];
        if (dot(contact.impulse, contact.impulse) == 0) {
            continue;
        }
        const ContactVector force = (1 / duration) * contact.impulse;
        const ContactVector end = velocityAt(contact, balls_);
        const bool slips = std::abs(end.tangent) > tolerance::slowestRebound;
        PileMember& a = members_[contact.a];
        PileMember& b = contact.b < members_.size() ? members_[contact.b] : a;
        const bool holds = &a != &b || !a.forces.empty();
        a.forces.push_back({links_[i].partner, force});
        for (PileMember* member : {&a, &b}) {
            for (const auto& [cause, part] : {std::pair(LossCause::Impact, &ContactVector::normal),
                                              {LossCause::Sliding, &ContactVector::tangent},
                                              {LossCause::Rolling, &ContactVector::roll}}) {
                Curve& lost = member->segment.lost[cause];
                lost.c[1] -= 0.5 * force.*part * contact.start.*part;
                lost.c[2] -= 0.25 * force.*part * (end.*part - contact.start.*part) / duration;
            }
            member->held = member->held || holds;
            Phase& phase = member->segment.phase;
            phase = slips || phase == Phase::Sliding ? Phase::Sliding : Phase::Rolling;
        }
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
        Phase& phase = members_[i].segment.phase;
        if (phase == Phase::Rolling &&
            length(balls_[i].state.velocity) < tolerance::slowestRebound) {
            phase = Phase::Resting;
        }
    }
}

} // namespace bouncelab
