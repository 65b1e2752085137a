// Stages 2 and 3 of a pile's step (pile.h): the joint impulse and the constant forces.

#include "core/engine/pile.h"

#include "core/physics/air.h"
#include "core/physics/tolerances.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// Sweeps over this many contacts cost about as much as one impact.
constexpr std::size_t relaxationsPerImpact = 64;

} // namespace

bool Pile::hasEnergyHump() const {
    double atStart = 0;
    double atEnd = 0;
    for (const SolverContact& contact : contacts_) {
        atStart += dot(contact.impulse, contact.start);
        atEnd += dot(contact.impulse, velocityAt(contact, balls_));
    }
    if (atStart <= 0) {
        return false;
    }
    double scale = 0;
    for (const PileMember& member : members_) {
        const Body& body = scene_[member.id];
        scale += energyOf(body, member.moment.state, 0).total() +
                 body.mass * scene_.gravity * body.radius;
    }
    return atStart * atStart > 2 * std::abs(atStart - atEnd) * tolerance::pileHump * scale;
}

bool Pile::tryStep(double duration, bool smooth) {
    balls_ = incoming_;
    const std::vector<double> jointLosses = applyJointImpulse(duration);
    const std::vector<SolverBall> starts = balls_;
    applyForces(duration);
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Vec2 first = starts[i].state.velocity;
        const Vec2 last = balls_[i].state.velocity;
        const double fastest = tolerance::pileReach * balls_[i].mobility.radius / duration;
        if (std::max(dot(first, first), dot(last, last)) > fastest * fastest) {
            return false;
        }
    }
    if (smooth && hasEnergyHump()) {
        return false;
    }
    writeSegments(duration, starts, jointLosses);
    writeContactWork(duration);
    return true;
}

std::vector<double> Pile::applyJointImpulse(double duration) {
    std::vector<double> losses(members_.size());
    contacts_.resize(links_.size());
    jointImpulses_.assign(links_.size(), {});
    const double carried = members_.size() >= tolerance::heapSize ? tolerance::carriedImpulse : 0;
    const double rate = 1 / duration;
    bool needed = false;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const Link& link = links_[i];
        SolverContact& contact = contacts_[i];
        contact.a = link.a;
        contact.b = link.b;
        contact.normal = link.normal;
        contact.friction = link.coefficients.friction;
        contact.rollingOffset = link.coefficients.rollingOffset;
        contact.impulse =
            link.last != nullptr ? carried * link.last->jointImpulse : ContactVector{};
        contact.start = velocityAt(contact, balls_);
        // From this speed a constant force can just stop the approach as the gap closes.
        contact.leastNormalSpeed = -2 * link.gap * rate;
        needed = needed || contact.start.normal < contact.leastNormalSpeed - tolerance::solverSpeed;
    }
    if (!needed) {
        return losses;
    }
    work_ += solveContacts(balls_, contacts_) * contacts_.size() / relaxationsPerImpact;
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
        const SolverContact& contact = contacts_[i];
        jointImpulses_[i] = contact.impulse;
        const double loss =
            -0.5 * dot(contact.impulse, contact.start + velocityAt(contact, balls_));
        const std::uint32_t partner = contact.b < members_.size() ? contact.b : contact.a;
        losses[contact.a] += 0.5 * loss;
        losses[partner] += 0.5 * loss;
    }
    return losses;
}

Vec2 Pile::airForceOn(std::size_t place, const BodyState& state) const {
    if (!scene_.air) {
        return {};
    }
    const AirLaw air(scene_[members_[place].id], scene_.air);
    return air.drag(state.velocity) + air.lift(state.velocity, state.spin);
}

void Pile::applyForces(double duration) {
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const Link& link = links_[i];
        SolverContact& contact = contacts_[i];
        // The normal at mid-step: motion across it keeps the distance, as on a circle.
        const Vec2 relative = balls_[link.a].state.velocity - balls_[link.b].state.velocity;
        contact.normal = unit(link.normal + 0.5 * duration / link.arm * relative);
        contact.start = velocityAt(contact, balls_);
        contact.leastNormalSpeed = std::min(0.0, -2 * link.gap / duration - contact.start.normal);
        contact.impulse = link.last != nullptr ? duration * link.last->force : ContactVector{};
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Vec2 air = airForceOn(i, balls_[i].state);
        balls_[i].state.velocity +=
            duration * (Vec2{0, -scene_.gravity} + balls_[i].mobility.inverseMass * air);
    }
    work_ += solveContacts(balls_, contacts_) * contacts_.size() / relaxationsPerImpact;
}

void Pile::writeSegments(double duration, std::span<const SolverBall> starts,
                         std::span<const double> jointLosses) {
    for (std::size_t i = 0; i < members_.size(); ++i) {
        PileMember& member = members_[i];
        const BodyState& start = starts[i].state;
        Moment moment{member.moment.time, start, member.moment.lost};
        moment.lost[LossCause::Impact] += jointLosses[i];
        const Vec2 acceleration = (balls_[i].state.velocity - start.velocity) / duration;
        startUniformly(member.segment, moment, acceleration,
                       (balls_[i].state.spin - start.spin) / duration);
        const Vec2 air = airForceOn(i, start);
        member.segment.lost[LossCause::Air].c[1] = -dot(air, start.velocity);
        member.segment.lost[LossCause::Air].c[2] = -0.5 * dot(air, acceleration);
        member.forces.clear();
        member.held = false;
    }
}

void Pile::writeContactWork(double duration) {
    const double rate = 1 / duration;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const SolverContact& contact = contacts_[i];
        if (dot(contact.impulse, contact.impulse) == 0) {
            continue;
        }
        const ContactVector force = rate * contact.impulse;
        const ContactVector end = velocityAt(contact, balls_);
        const bool slips = std::abs(end.tangent) > tolerance::slowestRebound;
        PileMember& a = members_[contact.a];
        PileMember& b = contact.b < members_.size() ? members_[contact.b] : a;
        const bool holds = &a != &b || !a.forces.empty();
        a.forces.push_back({links_[i].partner, force, jointImpulses_[i]});
        // Each of the two books half of the power, and of its rate.
        const auto halfOf = [&](double ContactVector::* way) {
            return std::pair(0.5 * force.*way * contact.start.*way,
                             0.25 * force.*way * (end.*way - contact.start.*way) * rate);
        };
        const std::array works{std::pair(LossCause::Impact, halfOf(&ContactVector::normal)),
                               std::pair(LossCause::Sliding, halfOf(&ContactVector::tangent)),
                               std::pair(LossCause::Rolling, halfOf(&ContactVector::roll))};
        for (PileMember* member : {&a, &b}) {
            for (const auto& [cause, work] : works) {
                member->segment.lost[cause].c[1] -= work.first;
                member->segment.lost[cause].c[2] -= work.second;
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
