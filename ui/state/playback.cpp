#include "ui/state/playback.h"

#include "core/scene/shapes.h"
#include "core/words/messages.h"
#include "ui/common/ticks.h"

#include <algorithm>
#include <chrono>

namespace bouncelab {
namespace {

using namespace std::chrono_literals;

constexpr auto tickInterval = 16ms;
/// Leaves the rest of a tick for painting and input.
constexpr auto tickBudget = 8ms;
/// While the cursor waits for the run, fewer frames are the lesser evil.
constexpr auto catchUpBudget = 30ms;
constexpr std::size_t workBetweenClockReads = 64;
/// Wall seconds. After a longer stall the run carries on from where it was.
constexpr double longestTick = 0.25;

/// A run is computed to its end ahead of the cursor, which fills the tables and the chart. One
/// that has grown past this size is kept only a little ahead.
constexpr std::size_t eagerBytes = std::size_t{64} << 20U;
constexpr double leadTime = 2;
/// A run with more masses than this is too slow to follow the cursor.
constexpr std::size_t mostMassesInTicks = 700;

} // namespace

Playback::Playback(Journal& journal) : journal_(journal) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(tickInterval);
    timer_.callOnTimeout([this] { journal_.post([this] { tick(); }); });
}

void Playback::describe(Snapshot& snapshot) const {
    snapshot.run = simulation_;
    snapshot.pinnedRun = pinned_;
    if (background_.isRunning()) {
        snapshot.progress = background_.control().share;
    }
    snapshot.stopReason = stopReason_;
    snapshot.time = time_;
    snapshot.catchingUp = isCatchingUp();
    snapshot.playing = playing_;
    snapshot.speed = speed_;
    snapshot.slowing = slowing();
    if (focus_) {
        snapshot.focus = focus_->span;
        snapshot.origin = focus_->origin;
    }
}

bool Playback::follow(const Scene& scene, bool afresh) {
    if (afresh) {
        pause();
        wanted_ = 0;
    } else if (scene == recording().scene()) {
        return false;
    }
    background_ = {};
    if (massCountOf(scene) > mostMassesInTicks) {
        background_ = Job(
            journal_.owner,
            [scene](JobControl& control) {
                auto whole = std::make_shared<Simulation>(scene);
                whole->finish([&control](double share) { return control.goOn(share); });
                return whole;
            },
            journal_.posting([this](const std::shared_ptr<Simulation>& whole) { takeRun(whole); }),
            journal_.posting([this](const QString& cause) {
                simulation_->cancel();
                noteStop(cause);
            }));
    }
    takeRun(std::make_shared<Simulation>(scene));
    return true;
}

void Playback::followGhost(const std::shared_ptr<const Scene>& scene) {
    if (scene && pinned_ ? *scene == pinned_->recording().scene() : !scene && !pinned_) {
        return;
    }
    if (scene && simulation_ && *scene == recording().scene() && !background_.isRunning()) {
        pinned_ = simulation_;
    } else {
        pinned_ = scene ? std::make_shared<Simulation>(*scene) : nullptr;
    }
    journal_.changes |= Change::Pin;
    timer_.start();
}

bool Playback::cancelRun() {
    background_.cancel();
    return background_.isRunning();
}

void Playback::noteStop(const QString& reason) {
    if (stopReason_.isEmpty() && !reason.isEmpty()) {
        stopReason_ = reason;
        journal_.changes |= Change::Progress;
    }
}

void Playback::takeRun(std::shared_ptr<Simulation> simulation) {
    simulation_ = std::move(simulation);
    stopReason_ = Messages::stopOf(*simulation_, QLocale());
    wanted_ = std::min(wanted_, lastTime());
    catchUp();
    journal_.changes |= Change::Run | Change::Time | Change::Progress;
    timer_.start();
}

void Playback::play() {
    if (time_ >= std::min(lastTime(), stretch().high)) {
        seek(stretch().low);
    }
    playing_ = true;
    sinceTick_.start();
    timer_.start();
    journal_.changes |= Change::Pace;
}

void Playback::playUntil(double time) {
    play();
    stopAt_ = time;
}

void Playback::pause() {
    stopAt_.reset();
    if (std::exchange(playing_, false)) {
        wanted_ = time_;
        journal_.changes |= Change::Pace;
    }
}

void Playback::seek(double time) {
    stopAt_.reset();
    wanted_ = std::clamp(time, 0.0, lastTime());
    catchUp();
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void Playback::holdAt(double time) {
    pause();
    seek(time);
}

double Playback::slowing() const {
    constexpr double leastWallSeconds = 4;
    return focus_
               ? 1 / std::max(1.0, roundStep(leastWallSeconds / (stretch().high - stretch().low)))
               : 1;
}

void Playback::setFocus(std::optional<Focus> focus) {
    if (focus && !focus_) {
        speedBeforeFocus_ = std::exchange(speed_, 1);
    } else if (!focus && focus_) {
        speed_ = speedBeforeFocus_;
    }
    focus_ = focus;
    if (time_ > lastTime()) {
        catchUp();
    }
    journal_.changes |= Change::Pace;
}

void Playback::setSpeed(double speed) {
    speed_ = std::clamp(speed, playbackSpeeds.front(), playbackSpeeds.back());
    journal_.changes |= Change::Pace;
}

double Playback::lastTime() const {
    const double end = isRunning() ? recording().scene().duration : recording().end();
    return focus_ && focus_->standsAlone ? std::max(end, focus_->span.high) : end;
}

double Playback::horizonOf(const Simulation& simulation) const {
    return simulation.recording().bytes() < eagerBytes ? limits::duration : wanted_ + leadTime;
}

Simulation* Playback::nextToStep() const {
    Simulation* behind = nullptr;
    for (Simulation* each : {simulation_.get(), pinned_.get()}) {
        if (each != nullptr && (!background_.isRunning() || each != simulation_.get()) &&
            each->status() == RunStatus::Running && each->recording().end() < horizonOf(*each) &&
            (behind == nullptr || each->recording().end() < behind->recording().end())) {
            behind = each;
        }
    }
    return behind;
}

void Playback::tick() {
    if (playing_) {
        const double wall = std::chrono::duration<double>(1ns * sinceTick_.nsecsElapsed()).count();
        sinceTick_.start();
        // A run too heavy for this speed plays slower; the cursor does not run away from it.
        wanted_ = std::max(wanted_, time_ + std::min(wall, longestTick) * speed_ * slowing());
        wanted_ = std::min(wanted_, stopAt_.value_or(stretch().high));
    }
    catchUp();
    if (time_ >= std::min(lastTime(), stopAt_.value_or(stretch().high))) {
        pause();
    }
    if (background_.isRunning()) {
        journal_.changes |= Change::Progress;
    } else if (!playing_ && nextToStep() == nullptr) {
        timer_.stop();
    }
}

void Playback::compute() {
    if (nextToStep() == nullptr) {
        return;
    }
    QElapsedTimer spent;
    spent.start();
    while (Simulation* next = nextToStep()) {
        next->advanceTo(horizonOf(*next), workBetweenClockReads);
        if (1ns * spent.nsecsElapsed() >
            (recording().end() < wanted_ ? catchUpBudget : tickBudget)) {
            break;
        }
    }
    noteStop(Messages::stopOf(*simulation_, QLocale()));
    journal_.changes |= Change::Growth;
}

void Playback::catchUp() {
    compute();
    wanted_ = std::min(wanted_, lastTime());
    const double before =
        std::exchange(time_, isRunning() ? std::min(wanted_, recording().end()) : wanted_);
    if (time_ != before) {
        journal_.changes |= Change::Time;
    }
}

} // namespace bouncelab
