#include "core/lattice/lattice_contacts.h"

#include "core/scene/geometry.h"
#include "core/scene/hull.h"

#include <algorithm>
#include <utility>

namespace bouncelab {
namespace {

Box boundsNow(const Particles& body) {
    if (!isElastic(body.body().shape)) {
        return hullOf(body.body(), body.placeOf(0), body.angle()).bounds();
    }
    Box box;
    for (std::size_t i = 0; i < body.mesh().rim.size(); ++i) {
        box.include(boxAround(body.rimPoint(i)));
    }
    return box;
}

/// Two bodies book half each.
void bookLoss(const LatticeContacts::Meeting& meeting, const ContactVector& lost) {
    const bool lasting = meeting.encounter.isLasting();
    for (Particles* body :
         {&meeting.pair.first,
          meeting.pair.second != nullptr ? meeting.pair.second : &meeting.pair.first}) {
        body->lost[LossCause::Impact] += lost.normal / 2;
        body->lost[lasting ? LossCause::Sliding : LossCause::Impact] += lost.tangent / 2;
        body->lost[lasting ? LossCause::Rolling : LossCause::Impact] += lost.roll / 2;
    }
}

} // namespace

LatticeContacts::LatticeContacts(const Scene& scene, std::span<Particles> bodies)
    : scene_(scene), sites_(scene), bodies_(bodies) {
    constexpr double skinShare = 0.3;
    for (const Body& body : scene.bodies) {
        skin_ = std::min(skin_, skinShare * body.girth());
    }
}

void LatticeContacts::renew(BodyId body, Partner other) {
    const auto* id = std::get_if<BodyId>(&other);
    const LatticePair pair{scene_,
                           sites_,
                           body,
                           other,
                           bodies_[indexOf(body)],
                           id != nullptr ? &bodies_[indexOf(*id)] : nullptr};
    std::vector<Probe> probes = pair.probesWithin(skin_);
    auto found = meetings_.find({body, other});
    if (found == meetings_.end()) {
        if (probes.empty()) {
            return;
        }
        found = meetings_
                    .emplace(Key(body, other),
                             Meeting{pair, {scene_, body, other, pair.first, pair.second}})
                    .first;
    }
    std::vector<Point>& points = found->second.points;
    const auto keyOf = [](const Point& point) {
        return std::pair(point.probe.kind, point.probe.feature);
    };
    // A point that is pressed in stays, however deep it is.
    std::vector<Point> known = std::exchange(points, {});
    for (Probe& probe : probes) {
        Point& point = points.emplace_back(Point{std::move(probe)});
        const auto old = std::ranges::lower_bound(known, keyOf(point), {}, keyOf);
        if (old != known.end() && keyOf(*old) == keyOf(point)) {
            point.probe.side = old->probe.side;
            point.depth = old->depth;
            point.held = old->held;
            point.force = old->force;
            point.stored = std::exchange(old->stored, {});
        }
    }
    std::ranges::copy_if(known, std::back_inserter(points),
                         [](const Point& old) { return old.stored.normal > 0; });
    std::ranges::sort(points, {}, keyOf);
    if (points.empty() && found->second.encounter.isIdle()) {
        meetings_.erase(found);
    }
}

void LatticeContacts::renew() {
    std::vector<Box> boxes(bodies_.size());
    std::ranges::transform(bodies_, boxes.begin(), boundsNow);
    const auto consider = [&](BodyId body, Partner other, const Box& box) {
        if (boxes[indexOf(body)].grown(skin_).overlaps(box) || meetings_.contains({body, other})) {
            renew(body, other);
        }
    };
    for (const BodyId body : scene_.bodyIds()) {
        for (const SurfaceId id : scene_.surfaceIds()) {
            if (!scene_[body].anchored) {
                consider(body, id, boundsOf(scene_[id]));
            }
        }
        for (std::size_t other = indexOf(body) + 1; scene_.bodyCollisions && other < boxes.size();
             ++other) {
            consider(body, static_cast<BodyId>(other), boxes[other]);
        }
    }
    drift_ = 0;
}

void LatticeContacts::press(Meeting& meeting, Point& point, double step) {
    const PointTouch touch = meeting.pair.touchOf(point.probe);
    if (touch.gap >= 0 && point.stored.normal == 0) {
        return;
    }
    const SoftLaw& law = meeting.encounter.law();
    const Vec2 relative = touch.first.velocity() - touch.second.velocity();
    const ContactVector velocity{dot(relative, touch.normal),
                                 dot(relative, turnedRight(touch.normal)),
                                 touch.first.spin() - touch.second.spin()};
    const double depth = -touch.gap;
    const SoftResponse now =
        law.at(depth, velocity, point.held + step * law.at(depth, velocity, point.held).winding);
    const Vec2 force =
        now.force.normal * touch.normal + now.force.tangent * turnedRight(touch.normal);
    touch.first.push(force, now.force.roll);
    touch.second.push(-force, -now.force.roll);

    // A mass that leaves over an end or round a corner lets go of its spring all at once.
    const bool dropped = std::exchange(point.depth, depth) - depth > 2 * step * length(relative);
    ContactVector lost{step * now.power.normal +
                       (dropped ? point.stored.normal - now.stored.normal : 0)};
    for (const auto way : {&ContactVector::tangent, &ContactVector::roll}) {
        lost.*way = -step * (point.force.*way + now.force.*way) / 2 * velocity.*way -
                    (now.stored.*way - point.stored.*way);
    }
    bookLoss(meeting, lost);
    point.held = now.held;
    point.force = now.force;
    point.stored = now.stored;

    Pressing& sum = meeting.encounter.now;
    sum.force = sum.force + now.force;
    sum.lost = sum.lost + lost;
    sum.places += now.force.normal * touch.place;
    sum.normals += now.force.normal * touch.normal;
    sum.slipping += now.excess.tangent > 0 ? now.force.normal : 0;
    sum.deepest = std::max(sum.deepest, depth);
    if (depth > meeting.pair.first.body().girth() && meeting.pair.second != nullptr) {
        crushed_ = meeting.pair.body;
    }
}

void LatticeContacts::press(double step) {
    // Finding the speed costs a fifth of a step, and it changes little in a few.
    constexpr std::size_t stepsBetweenLooks = 8;
    if (steps_++ % stepsBetweenLooks == 0) {
        topSpeed_ = 0;
        for (const Particles& body : bodies_) {
            topSpeed_ = std::max(topSpeed_, body.topSpeed());
        }
    }
    drift_ += 2 * topSpeed_ * step;
    if (!(drift_ < skin_ / 2)) {
        renew();
    }
    for (auto& [key, meeting] : meetings_) {
        meeting.encounter.now = {};
        for (Point& point : meeting.points) {
            press(meeting, point, step);
        }
    }
}

void LatticeContacts::follow(double time, double step, ImpactLog& log) {
    for (auto& [key, meeting] : meetings_) {
        meeting.encounter.follow(time, step, log);
    }
}

} // namespace bouncelab
