#include "core/engine/lattice/lattice_recorder.h"

#include "core/math/roots.h"
#include "core/physics/stress.h"
#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"

#include <algorithm>
#include <utility>

namespace bouncelab {
namespace {

bool isTornApart(const Mesh& mesh, std::span<const Vec2> shifts) {
    return std::ranges::any_of(mesh.triangles, [&](const auto& corners) {
        const auto area = [&](double share) {
            const auto at = [&](std::size_t i) {
                return mesh.nodes[corners[i]] + share * shifts[corners[i]];
            };
            return cross(at(1) - at(0), at(2) - at(0));
        };
        return !(area(0) * area(1) > 0);
    });
}

/// By more than a sliver of what it gains in all.
bool dipsWithin(const Curve& loss, double span) {
    constexpr int looks = 8;
    constexpr double sliver = 0.01;
    const double gain = loss(span) - loss(0);
    for (int i = 0; gain > 0 && i < looks; ++i) {
        if (loss(span * i / looks) - loss(span * (i + 1) / looks) > sliver * gain) {
            return true;
        }
    }
    return false;
}

std::array<BodyId, 2> bodiesAt(const LatticeContacts::Key& key) {
    const auto* other = std::get_if<BodyId>(&key.second);
    return {key.first, other != nullptr ? *other : key.first};
}

} // namespace

double LatticeRecorder::Pinhole::intervalAt(double time) const {
    constexpr double slowest = 2e-3;
    constexpr double shareOfAge = 0.01;
    return std::max(quickest, std::min(slowest, shareOfAge * (time - lastEvent)));
}

LatticeRecorder::LatticeRecorder(Recording& recording, std::span<Particles> bodies,
                                 const LatticeContacts& contacts, ImpactLog& log)
    : recording_(recording), scene_(recording.scene()), bodies_(bodies), contacts_(contacts),
      log_(log), cameras_(bodies.size()) {
    constexpr std::size_t many = 1000;
    const double frames = tolerance::samplesInPeriod / (massCountOf(scene_) > many ? 2 : 1);
    for (const BodyId id : scene_.bodyIds()) {
        if (const auto& springs = modelOf(scene_[id].shape).springs) {
            cameras_[indexOf(id)].quickest = springs->period(scene_[id]) / frames;
        }
    }
}

bool LatticeRecorder::isFilmed(std::size_t body) const {
    return isElastic(scene_.bodies[body].shape) && !bodies_[body].isDormant() &&
           !bodies_[body].isAsleep();
}

double LatticeRecorder::completeUntil() const {
    double time =
        std::ranges::all_of(bodies_, &Particles::isAsleep) ? Box::infinity : recordedUntil_;
    for (std::size_t body = 0; body < bodies_.size(); ++body) {
        time = std::min(time,
                        isFilmed(body)
                            ? std::max(cameras_[body].lastFrame,
                                       recordedUntil_ - cameras_[body].intervalAt(recordedUntil_))
                            : time);
    }
    return time;
}

double LatticeRecorder::longestSegment(double time) {
    for (Particles& body : bodies_) {
        body.dampingCause = LossCause::Impact;
    }
    for (const auto& [key, meeting] : contacts_.meetings()) {
        for (const BodyId id : bodiesAt(key)) {
            cameras_[indexOf(id)].lastEvent =
                meeting.isEventful() ? time : cameras_[indexOf(id)].lastEvent;
            if (meeting.encounter().isLasting()) {
                bodies_[indexOf(id)].dampingCause = LossCause::Rolling;
            }
        }
    }
    double interval = Box::infinity;
    for (std::size_t body = 0; body < bodies_.size(); ++body) {
        if (isFilmed(body)) {
            const Pinhole& camera = cameras_[body];
            // The centre of one that is held swings with its vibration.
            interval =
                std::min({interval, camera.intervalAt(time),
                          bodies_[body].mesh().fixed.empty() ? interval : 2 * camera.quickest});
        }
    }
    return static_cast<double>(AtPoints{}.size() - 1) * interval;
}

void LatticeRecorder::takeSample(double interval) {
    const double elapsed = samples_.empty() ? 0 : samples_.back().elapsed + interval;
    Sample& sample = samples_.emplace_back();
    sample.elapsed = elapsed;
    sample.bodies.reserve(bodies_.size());
    for (Particles& body : bodies_) {
        const auto [state, inner] = body.summarise(interval);
        if (!std::isfinite(inner + state.position.y)) {
            torn_ = static_cast<BodyId>(sample.bodies.size());
        }
        sample.bodies.push_back({state, inner, body.lost});
    }
    for (const auto& [key, meeting] : contacts_.meetings()) {
        const Encounter& encounter = meeting.encounter();
        const ContactReading reading = encounter.reading();
        const Phase lasting = reading.slipping ? Phase::Sliding : Phase::Rolling;
        for (const BodyId id : bodiesAt(key)) {
            BodySample& body = sample.bodies[indexOf(id)];
            body.elastic += meeting.stored() / 2;
            if (!encounter.isIdle()) {
                body.phase = std::max(body.phase, encounter.isImpact() ? Phase::Bouncing : lasting);
            }
        }
        if (reading.normalForce > 0) {
            sample.contacts.emplace(key, reading);
        }
    }
}

void LatticeRecorder::film(BodyId id, double time) {
    const Particles& body = bodies_[indexOf(id)];
    const std::vector<Vec2> shifts = body.shifts();
    if (isTornApart(body.mesh(), shifts)) {
        torn_ = id;
        return;
    }
    const Film::Bending bending = body.bending();
    const auto size = [](double moment) { return std::abs(moment); };
    // Finding the stress costs more than a step, and its peaks come with the blows.
    const Pinhole& camera = cameras_[indexOf(id)];
    const bool fresh = body.mesh().triangles.empty() || camera.intervalAt(time) <= camera.quickest;
    const double load = body.mesh().isHinged() ? size(std::ranges::max(bending.moments, {}, size))
                        : fresh                ? peakLoadOf(body.body(), body.mesh(), shifts)
                                               : 0;
    recording_.addFrame(id, time, shifts, load, bending);
    cameras_[indexOf(id)].lastFrame = time;
}

void LatticeRecorder::restart(double time, std::span<const BodyId> fallenAsleep) {
    const bool first = samples_.empty();
    samples_.clear();
    takeSample(0);
    const auto isStill = [&](BodyId id) { return std::ranges::count(fallenAsleep, id) > 0; };
    for (const BodyId id : scene_.bodyIds()) {
        if (first || isStill(id)) {
            const BodySample& now = samples_[0].bodies[indexOf(id)];
            Segment still = uniformSegment({time, now.state, now.lost}, {}, 0);
            still.elastic = {{now.elastic}};
            still.phase = first ? Phase::Flying : Phase::Resting;
            recording_.addSegment(id, still);
        }
        if (isElastic(scene_[id].shape) && (first || isStill(id) || isFilmed(indexOf(id))) &&
            cameras_[indexOf(id)].lastFrame < time) {
            film(id, time);
        }
    }
    for (const auto& [key, reading] : samples_[0].contacts) {
        if (isStill(key.first)) {
            addContact(reading, samples_[0],
                       {{{{reading.depth}}, {{reading.normalForce}}, {{reading.frictionForce}}}});
        }
    }
}

void LatticeRecorder::filmThoseDue(double time, double interval) {
    for (const BodyId id : scene_.bodyIds()) {
        const Pinhole& camera = cameras_[indexOf(id)];
        if (isFilmed(indexOf(id)) &&
            time + interval / 2 > camera.lastFrame + camera.intervalAt(time)) {
            film(id, time);
        }
    }
}

void LatticeRecorder::sample(double time, double interval) {
    takeSample(interval);
    filmThoseDue(time, interval);
    if (samplesToCome() == 0) {
        endSegment(time);
    }
}

void LatticeRecorder::cut(double time, double interval) {
    takeSample(interval);
    filmThoseDue(time, interval);
    // A curve through two close samples would magnify their noise.
    if (samples_.size() > 2 && interval < samples_[1].elapsed / 2) {
        samples_.erase(samples_.end() - 2);
    }
    endSegment(time);
}

template <class Read>
Polynomial<4> LatticeRecorder::curveThroughSamples(Read read) const {
    AtPoints times{};
    AtPoints values{};
    std::ranges::transform(samples_, times.begin(), &Sample::elapsed);
    std::ranges::transform(samples_, values.begin(), read);
    return values == AtPoints{} ? Polynomial<4>{}
                                : polynomialThrough(times, values, samples_.size());
}

Segment LatticeRecorder::segmentOf(std::size_t body) const {
    const auto curveOf = [&](auto read) {
        return curveThroughSamples([&](const Sample& it) { return read(it.bodies[body]); });
    };
    using Of = const BodySample&;
    const BodyState& start = samples_.front().bodies[body].state;
    Segment segment;
    segment.start = recordedUntil_;
    segment.path = {curveOf([](Of s) { return s.state.velocity.x; }).integral() + start.position.x,
                    curveOf([](Of s) { return s.state.velocity.y; }).integral() + start.position.y};
    segment.angle = curveOf([](Of s) { return s.state.spin; }).integral() + start.angle;
    segment.elastic = asCurve(curveOf([](Of s) { return s.elastic; }));
    for (const LossCause cause : lossCauses) {
        Curve& lost = segment.lost[cause] =
            asCurve(curveOf([cause](Of s) { return s.lost[cause]; }));
        // A loss jumps when turns close or a mass slips off an edge, and a curve through a jump
        // dips.
        if (const double span = samples_.back().elapsed; dipsWithin(lost, span)) {
            const Curve even{{lost(0), (lost(span) - lost(0)) / span}};
            segment.elastic = segment.elastic + std::exchange(lost, even) - even;
        }
    }
    segment.phase = scene_.bodies[body].anchored ? Phase::Resting
                                                 : samples_[samples_.size() / 2].bodies[body].phase;
    return segment;
}

void LatticeRecorder::addContact(const ContactReading& reading, const Sample& sample,
                                 const std::array<Polynomial<4>, 3>& curves) {
    const auto centreOf = [&](BodyId id) { return sample.bodies[indexOf(id)].state.position; };
    const auto* other = std::get_if<BodyId>(&reading.other);
    recording_.addContact(
        {reading,
         other != nullptr ? reading.arm + centreOf(reading.body) - centreOf(*other) : Vec2{},
         curves[0], curves[1], curves[2]});
}

void LatticeRecorder::recordContacts() {
    // That of the middle sample, where there is one, gives what is taken as constant.
    const Sample& middle = samples_[samples_.size() / 2];
    std::map<LatticeContacts::Key, ContactReading> touching = middle.contacts;
    for (const Sample& sample : samples_) {
        touching.insert(sample.contacts.begin(), sample.contacts.end());
    }
    for (const auto& [key, reading] : touching) {
        const auto curveOf = [&, &pair = key](double ContactReading::* member) {
            return curveThroughSamples([&](const Sample& it) {
                const auto found = it.contacts.find(pair);
                return found != it.contacts.end() ? found->second.*member : 0;
            });
        };
        if (std::ranges::none_of(bodiesAt(key),
                                 [&](BodyId id) { return bodies_[indexOf(id)].isAsleep(); })) {
            addContact(reading, middle,
                       {curveOf(&ContactReading::depth), curveOf(&ContactReading::normalForce),
                        curveOf(&ContactReading::frictionForce)});
        }
    }
}

void LatticeRecorder::endSegment(double time) {
    if (torn_) {
        return;
    }
    for (const BodyId body : scene_.bodyIds()) {
        if (bodies_[indexOf(body)].isAsleep()) {
            continue;
        }
        const Segment segment = segmentOf(indexOf(body));
        recording_.addSegment(body, segment);
        const Curve rise = segment.path.y.derivative();
        const auto top = descents(rise.c, samples_.back().elapsed).first();
        if (top && rise(0) > tolerance::stillSpeed && segment.phase == Phase::Flying &&
            scene_.gravity > 0 && bodies_[indexOf(body)].mesh().fixed.empty()) {
            log_.addApex(body, {segment.start + *top, segment.path.at(*top)});
        }
    }
    recordContacts();
    samples_.erase(samples_.begin(), samples_.end() - 1);
    samples_.front().elapsed = 0;
    recordedUntil_ = time;
}

} // namespace bouncelab
