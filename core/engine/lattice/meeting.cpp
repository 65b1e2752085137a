#include "core/engine/lattice/meeting.h"

#include "core/scene/hull.h"

#include <algorithm>
#include <utility>

namespace bouncelab {
namespace {

/// A hinged row does not dent, so a dashpot against it is set as it would be against a wall. So is
/// one against a light body that lies on a surface, whose own contact then stops the heavy one.
Mobility mobilityForDashpot(const Particles* it, const Particles* partner) {
    if (it == nullptr || it->mesh().isHinged()) {
        return {};
    }
    const double mass = it->body().mass;
    if (it->backing.onSurface && it->backing.burden > mass) {
        if (partner == nullptr) {
            return {1 / it->backing.burden,
                    it->body().mass / it->backing.burden / it->body().momentOfInertia()};
        }
        if (partner->body().mass > mass && !partner->mesh().isHinged()) {
            return {};
        }
    }
    return isElastic(it->body().shape) ? Mobility{1 / mass} : mobilityOf(it->body());
}

/// Of that mass at the scene's typical speed, unless the whole scene has less to give.
double typicalEnergyOf(const Scene& scene, double mass) {
    double whole = mass * tolerance::leastTypicalSpeed * tolerance::leastTypicalSpeed / 2;
    for (const BodyId id : scene.bodyIds()) {
        const Body& body = scene[id];
        whole += body.mass * (dot(body.velocity, body.velocity) / 2 +
                              scene.gravity * std::abs(startingHeightOf(scene, id))) +
                 body.momentOfInertia() * body.spin * body.spin / 2;
    }
    return std::min(whole, mass * std::pow(typicalSpeedOf(scene), 2) / 2);
}

/// Of a force at the place where it last acted, on the bodies as they move now.
double powerOf(const PointTouch& touch, const ContactVector& force) {
    if (force.normal == 0) {
        return 0;
    }
    return dot(force.normal * touch.normal + force.tangent * turnedRight(touch.normal),
               touch.first.velocity() - touch.second.velocity()) +
           (force.roll != 0 ? force.roll * (touch.first.spin() - touch.second.spin()) : 0);
}

} // namespace

Meeting::Meeting(const LatticePair& pair)
    : pair_(pair), encounter_(pair.scene, pair.body, pair.other, pair.first, pair.second),
      lighterMass_(std::min(pair.first.body().mass,
                            pair.second != nullptr ? pair.second->body().mass : Box::infinity)),
      typicalEnergy_(typicalEnergyOf(pair.scene, lighterMass_)), law_(encounter_.pair().law) {}

bool Meeting::isEventful() const {
    return encounter_.isImpact() ||
           (encounter_.isIdle() && now_.wait < encounter_.pair().quicker / 10);
}

double Meeting::stored() const {
    double sum = 0;
    for (const Point& point : points_) {
        sum += dot(point.stored, {1, 1, 1});
    }
    return sum;
}

void Meeting::renew(std::vector<Probe> probes) {
    const auto keyOf = [](const Point& point) {
        return std::pair(point.probe.kind, point.probe.feature);
    };
    std::vector<Point> known = std::exchange(points_, {});
    points_.reserve(probes.size());
    for (Probe& probe : probes) {
        Point& point = points_.emplace_back(Point{std::move(probe)});
        const auto old = std::ranges::lower_bound(known, keyOf(point), {}, keyOf);
        if (old != known.end() && keyOf(*old) == keyOf(point)) {
            point.probe.side = old->probe.side;
            point = {std::move(point.probe),         old->depth,     old->held, old->force,
                     std::exchange(old->stored, {}), old->footprint, old->touch};
        }
    }
    std::ranges::copy_if(known, std::back_inserter(points_),
                         [](const Point& old) { return old.stored.normal > 0; });
    std::ranges::sort(points_, {}, keyOf);
}

/// Points that are pressed together share the mass that they stop.
SoftLaw Meeting::lawAt(const PointTouch& touch) const {
    SoftLaw law = encounter_.pair().law;
    law.room = touch.room;
    if (encounter_.pair().ownSpring) {
        const double count = std::max(1.0, last_.pressed);
        const Touch mean = last_.pressed > 1
                               ? Touch{0, touch.normal, last_.arms / count, last_.otherArms / count}
                               : Touch{0, touch.normal, touch.first.arm, touch.second.arm};
        const ContactVector shared =
            count * complianceAt(mean, mobilityForDashpot(&pair_.first, pair_.second),
                                 mobilityForDashpot(pair_.second, &pair_.first));
        law.compliance = {shared.normal, shared.tangent, law.compliance.roll};
    }
    return law;
}

SoftLaw Meeting::feltLaw(SoftLaw law) const {
    const PairLaw& pair = encounter_.pair();
    const double felt = pair.massCompliance + std::max(1.0, now_.pressed) * pair.rigidCompliance;
    law.dampingRatio = std::max(law.dampingRatio, law.settles ? tolerance::settlingDamping : 0) *
                       std::sqrt(felt / law.compliance.normal);
    law.settles = false;
    law.compliance = {felt, felt};
    return law;
}

SoftResponse Meeting::respond(Point& point, const SoftLaw& law, double depth,
                              const ContactVector& velocity, double step) const {
    // A linear spring winds up the same at any depth, which spares most points a second look.
    const double shear = law.spring.shearRatio * law.spring.stiffness;
    const ContactVector winding =
        law.spring.exponent == 1 ? ContactVector{0, -shear * velocity.tangent,
                                                 -shear * law.lever * law.lever * velocity.roll}
                                 : law.at(depth, velocity, point.held).winding;
    SoftResponse response = law.at(depth, velocity, point.held + step * winding);
    const bool inPart = pair_.first.body().partialSlip ||
                        (pair_.second != nullptr && pair_.second->body().partialSlip);
    if (!inPart || !encounter_.pair().ownSpring || encounter_.isLasting() || depth <= 0) {
        if (std::exchange(point.footprint, nullptr)) {
            response.held.tangent = point.force.tangent;
        }
        return response;
    }
    if (!point.footprint) {
        point.footprint = std::make_shared<Footprint>(law, -velocity.normal,
                                                      pair_.scene.gravity / law.compliance.normal);
    }
    point.footprint->respond(depth, -step * velocity.tangent, velocity.tangent, response);
    point.footprint->advance(depth, -step * velocity.tangent, response.force.normal);
    return response;
}

/// Two bodies book half each.
void Meeting::book(const ContactVector& lost, double owed) const {
    const bool lasting = encounter_.isLasting();
    const std::array both{&pair_.first, pair_.second != nullptr ? pair_.second : &pair_.first};
    for (Particles* body : both) {
        body->lost[lasting ? LossCause::Rolling : LossCause::Impact] +=
            (lost.normal + lost.roll) / 2;
        body->lost[lasting ? LossCause::Sliding : LossCause::Impact] += lost.tangent / 2;
    }
    (isElastic(pair_.first.body().shape) ? both[0] : both[1])->owe(owed);
}

void Meeting::press(Point& point, double step, double topSpeed) {
    const PointTouch touch = pair_.touchOf(point.probe);
    const double depth = -touch.gap;
    const std::optional<double> before = std::exchange(point.depth, depth);
    const bool known = before && step > 0 && std::isfinite(depth);
    if (touch.gap >= 0 && point.stored.normal == 0) {
        const double seen = known ? std::max(0.0, (depth - *before) / step) : 2 * topSpeed;
        // A mass of a rim may turn round at any moment.
        const double closing = encounter_.pair().ownSpring ? seen : 2 * topSpeed;
        now_.closing = std::max(now_.closing, known || step == 0 ? seen : 0);
        now_.wait = std::min(
            now_.wait,
            touch.gap > 0 ? touch.gap / (closing + std::sqrt(pair_.scene.gravity * touch.gap)) : 0);
        return;
    }
    law_ = lawAt(touch);
    const Vec2 relative = touch.first.velocity() - touch.second.velocity();
    const ContactVector velocity{dot(relative, touch.normal),
                                 dot(relative, turnedRight(touch.normal)),
                                 law_.offset > 0 ? touch.first.spin() - touch.second.spin() : 0};
    const SoftResponse now = respond(point, law_, depth, velocity, step);
    const Vec2 force =
        now.force.normal * touch.normal + now.force.tangent * turnedRight(touch.normal);
    touch.first.push(force, now.force.roll);
    touch.second.push(-force, -now.force.roll);

    ContactVector lost;
    for (const auto way : {&ContactVector::tangent, &ContactVector::roll}) {
        lost.*way = -step * (point.force.*way + now.force.*way) / 2 * velocity.*way -
                    (now.stored.*way - point.stored.*way);
    }
    // A mass that leaves over an end or round a corner lets go of its spring all at once.
    const bool dropped =
        known && *before - depth > 4 * step * length(relative) + tolerance::grazeDepth;
    lost.normal = step * now.power.normal + (dropped ? point.stored.normal - now.stored.normal : 0);
    const double work = -step / 2 * (powerOf(point.touch, point.force) + dot(now.force, velocity));
    double owed = step > 0 ? work - dot(now.stored - point.stored + lost, {1, 1, 1}) : 0;
    // With a dashpot, what is left over is mostly the error of its sum.
    if (law_.dampingRatio > 0 || law_.settles) {
        lost.normal += std::exchange(owed, 0);
    }
    book(lost, owed);
    point.touch = touch;
    point.held = now.held;
    point.force = now.force;
    point.stored = now.stored;

    Pressing& sum = encounter_.now;
    sum.force = sum.force + now.force;
    sum.lost = sum.lost + lost;
    sum.places += now.force.normal * touch.place;
    sum.normals += now.force.normal * touch.normal;
    sum.slipping += now.excess.tangent > 0 ? now.force.normal : 0;
    sum.deepest = std::max(sum.deepest, depth);
    sum.gripShare = now.gripShare;
    now_ = {now_.pressed + 1,
            now_.arms + touch.first.arm,
            now_.otherArms + touch.second.arm,
            std::max(now_.stored, now.stored.normal),
            std::max(now_.closing, std::abs(velocity.normal)),
            std::max(now_.trembling, std::abs(velocity.normal)),
            0,
            std::min(now_.longestStep, stepTowardsBottom(depth, touch.room, velocity.normal))};
    if (law_.bottomsOutAt(depth)) {
        sum.bottomedOut = true;
        now_.longestStep =
            std::min(now_.longestStep, tolerance::bottomedPhase / feltLaw(law_).quickness(depth));
        crushed_ = crushed_ || depth > touch.room;
    }
}

Pace Meeting::paceNow() const {
    const PairLaw& pair = encounter_.pair();
    SoftLaw felt = feltLaw(law_);
    const double energy = now_.stored + now_.closing * now_.closing / (2 * felt.compliance.normal);
    const auto [k, n, ratio, damping] = felt.spring;
    const double depth = n == 1 ? 0
                                : std::min(std::pow((n + 1) * energy / k, 1 / (n + 1)),
                                           Bottoming::onsetIn(felt.room));
    const double quickness = felt.quickness(depth);
    constexpr double samplesInSegment = 4;
    Pace pace{tolerance::touchPhase / quickness,
              pair.hasElastic ? (encounter_.isLasting() ? 4 : 1) * samplesInSegment * pair.quicker /
                                    tolerance::samplesInPeriod
                              : Box::infinity};
    // A body that lands flat is stopped by all its masses at once, far sooner than it swings.
    constexpr double noticeable = 1e-3;
    if (pair.hasElastic && lighterMass_ * now_.closing * now_.closing / 2 + now_.stored >
                               noticeable * typicalEnergy_) {
        constexpr double phase = 0.2;
        const double whole =
            n * k * std::pow(depth, n - 1) * static_cast<double>(points_.size()) / lighterMass_;
        pace.segment = std::min(pace.segment, samplesInSegment * phase / std::sqrt(whole));
    }
    // The light end of a bat can rebound by itself, and sooner still.
    if (constexpr double large = 5e-3; pair.hasElastic && energy > large * typicalEnergy_) {
        pace.segment = std::min(pace.segment, samplesInSegment * pace.step);
    }
    if (pair.rigidCompliance > 0) {
        // All of a rigid body's energy passes through its contacts, so they are followed closely.
        felt.compliance.normal = felt.compliance.tangent =
            std::max(1.0, now_.pressed) * pair.rigidCompliance;
        felt.dampingRatio = pair.hasElastic ? 0 : felt.dampingRatio;
        const double share = encounter_.isLasting() ? std::min(1.0, energy / typicalEnergy_) : 1;
        const double phase = tolerance::rigidPhase / std::sqrt(share) * (pair.hasElastic ? 2 : 1);
        if (phase < tolerance::touchPhase) {
            const double step = phase / felt.quickness(depth);
            pace.tighten({step, 2 * samplesInSegment * step});
        }
    }
    // A contact that only carries a load has nothing quick to record.
    constexpr double unseen = 1e-8;
    const bool steady =
        law_.settles && lighterMass_ * trembling_ * trembling_ / 2 < unseen * typicalEnergy_;
    return {std::min(std::max(pace.step, now_.wait / 2), now_.longestStep),
            std::min(steady ? Box::infinity : std::max(pace.segment, now_.wait / 2),
                     samplesInSegment * now_.longestStep)};
}

void Meeting::press(double step, double topSpeed) {
    last_ = std::exchange(now_, {});
    encounter_.now = {};
    for (Point& point : points_) {
        press(point, step, topSpeed);
    }
    if (now_.pressed == 0) {
        law_ = encounter_.pair().law;
    }
    trembling_ = std::max(now_.trembling, trembling_ / (1 + step / encounter_.pair().quicker));
    pace_ = points_.empty() ? Pace() : paceNow();
    if (encounter_.isImpact()) {
        // Its end is to be noticed in time.
        pace_.step = std::min(pace_.step, tolerance::partingPeriods * encounter_.pair().quicker);
    }
}

} // namespace bouncelab
