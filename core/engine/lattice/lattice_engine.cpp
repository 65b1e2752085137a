#include "core/engine/lattice/lattice_engine.h"

#include "core/engine/lattice/lattice_recorder.h"
#include "core/engine/lattice/rest_watch.h"
#include "core/scene/shapes.h"

#include <algorithm>
#include <utility>

namespace bouncelab {
namespace {

std::vector<Particles> particlesOf(const Recording& recording) {
    static const Mesh none;
    std::vector<Particles> bodies;
    bodies.reserve(recording.scene().bodies.size());
    for (const BodyId id : recording.scene().bodyIds()) {
        const Film* film = recording.filmOf(id);
        bodies.emplace_back(recording.scene(), recording.scene()[id],
                            film != nullptr ? film->mesh() : none);
    }
    return bodies;
}

double powerOfTwoWithin(double value) {
    return std::ldexp(1.0, std::ilogb(value));
}

/// It counts time in ticks, the usual step of its stiffest body. Every step and every interval
/// between samples is a power of two of them, so they always end together.
class LatticeEngine final : public Engine {
public:
    explicit LatticeEngine(Recording& recording)
        : recording_(recording), bodies_(particlesOf(recording)),
          contacts_(recording.scene(), bodies_), recorder_(recording, bodies_, contacts_, log_),
          watch_(bodies_.size()),
          tick_(std::ranges::min_element(bodies_, {}, &Particles::usualStep)->usualStep()),
          costOfStep_(massCountOf(recording.scene()) + 20 * bodies_.size()) {
        advance(0);
        recorder_.restart(0, {});
    }

    [[nodiscard]] double nextEventTime() const override {
        return std::min(recorder_.completeUntil(), log_.nextTime());
    }

    std::size_t processNextEvent() override {
        if (log_.publishNext(recording_)) {
            return 1;
        }
        // About as many masses as can be moved in the time of one instant impact.
        constexpr std::size_t massesInUnit = 200;
        const std::size_t steps = std::max<std::size_t>(1, 100 * massesInUnit / costOfStep_);
        for (std::size_t i = 0; i < steps && !crushedBody(); ++i) {
            if (sinceSample_ == 0 && recorder_.isBetweenSegments() && !planSegment()) {
                break;
            }
            takeStep();
        }
        return steps * costOfStep_ / massesInUnit;
    }

private:
    [[nodiscard]] double time() const { return (sampledAt_ + sinceSample_) * tick_; }

    /// False if every body is asleep.
    bool planSegment() {
        const std::vector<bool> sleepers = watch_.sleepersAt(time(), bodies_, contacts_);
        std::vector<BodyId> fallenAsleep;
        bool changed = false;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            if (sleepers[i] != bodies_[i].isAsleep()) {
                bodies_[i].setAsleep(sleepers[i]);
                fallenAsleep.insert(fallenAsleep.end(), sleepers[i] ? 1 : 0,
                                    static_cast<BodyId>(i));
                changed = true;
            }
        }
        if (changed) {
            recorder_.restart(time(), fallenAsleep);
        }
        // Within this a flight through air is still followed closely.
        constexpr double longestSegment = 2e-3;
        constexpr double samplesInSegment = AtPoints{}.size() - 1;
        const double segment =
            std::min({longestSegment, contacts_.pace().segment, recorder_.longestSegment(time())});
        interval_ = powerOfTwoWithin(
            std::max(shortestStep, std::numbers::sqrt2 * segment / (samplesInSegment * tick_)));
        return !std::ranges::all_of(bodies_, &Particles::isAsleep);
    }

    /// A step is halved at once, and doubled only after a while, since each change has an error.
    void chooseStep() {
        double longest = contacts_.pace().step;
        for (const Particles& body : bodies_) {
            longest = std::min(longest, body.longestStep());
        }
        const double allowed =
            std::min(interval_, powerOfTwoWithin(std::max(shortestStep, longest / tick_)));
        constexpr std::size_t patience = 16;
        if (allowed <= step_) {
            step_ = allowed;
            calmSteps_ = 0;
        } else if (++calmSteps_ >= patience && std::fmod(sinceSample_, 2 * step_) == 0) {
            step_ *= 2;
            calmSteps_ = 0;
        }
    }

    void takeStep() {
        chooseStep();
        sinceSample_ += step_;
        advance(step_ * tick_);
        const double left =
            static_cast<double>(recorder_.samplesToCome()) * interval_ - sinceSample_;
        const bool outpaced =
            2 * contacts_.pace().segment < left * tick_ && interval_ > shortestStep;
        if ((sinceSample_ < interval_ && !outpaced) || crushedBody()) {
            return;
        }
        const double interval = sinceSample_ * tick_;
        sampledAt_ += std::exchange(sinceSample_, 0);
        outpaced ? recorder_.cut(time(), interval) : recorder_.sample(time(), interval);
        noteCrushed(recorder_.tornBody());
    }

    void advance(double step) {
        for (Particles& body : bodies_) {
            body.moveAndLoad(step);
        }
        contacts_.press(step);
        for (Particles& body : bodies_) {
            body.finishStep(step);
        }
        contacts_.follow(time(), step, log_);
        noteCrushed(contacts_.crushedBody());
    }

    static constexpr double shortestStep = 0x1p-22;

    Recording& recording_;
    std::vector<Particles> bodies_;
    LatticeContacts contacts_;
    ImpactLog log_;
    LatticeRecorder recorder_;
    RestWatch watch_;
    double tick_;
    std::size_t costOfStep_;
    double step_ = 1;
    double interval_ = 1;
    double sampledAt_ = 0;
    double sinceSample_ = 0;
    std::size_t calmSteps_ = 0;
};

} // namespace

std::unique_ptr<Engine> makeLatticeEngine(Recording& recording) {
    return std::make_unique<LatticeEngine>(recording);
}

} // namespace bouncelab
