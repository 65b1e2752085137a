#include "ui/document/playback.h"

#include "core/files/messages.h"
#include "core/scene/shapes.h"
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

Playback::Playback(const Document& document, QObject* parent)
    : QObject(parent), generation_(document.generation()) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(tickInterval);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&document, &Document::sceneChanged, this, [this, &document] {
        const Scene scene = document.scene().withoutNotes();
        if (std::exchange(generation_, document.generation()) != document.generation() ||
            scene != recording().scene()) {
            replaceRun(scene);
        }
    });
    connect(&document, &Document::replacing, this, [this] {
        setPinned(false);
        holdAt(0);
    });
    replaceRun(document.scene().withoutNotes());
}

void Playback::replaceRun(const Scene& scene) {
    background_.reset();
    if (massCountOf(scene) > mostMassesInTicks) {
        background_ = std::make_unique<BackgroundRun>(scene);

        const auto end = [this](auto signal, auto handle) {
            connect(background_.get(), signal, background_.get(),
                    [this, handle](const auto& result) {
                        background_.release()->deleteLater();
                        handle(result);
                    });
        };
        end(&BackgroundRun::finished, [this](const std::shared_ptr<Simulation>& whole) {
            takeRun(whole);
            emit recordingGrew();
            reportStop();
        });
        end(&BackgroundRun::failed, [this](const QString& cause) {
            simulation_->cancel();
            emit progressed();
            emit runStopped(cause);
        });
    }
    takeRun(std::make_shared<Simulation>(scene));
}

bool Playback::cancelRun() {
    if (background_) {
        background_->cancel();
    }
    return background_ != nullptr;
}

void Playback::reportStop() {
    if (const QString reason = Messages::stopOf(*simulation_, QLocale()); !reason.isEmpty()) {
        emit runStopped(reason);
    }
}

void Playback::takeRun(std::shared_ptr<Simulation> simulation) {
    simulation_ = std::move(simulation);
    wanted_ = std::min(wanted_, lastTime());
    compute();
    time_ = std::min(wanted_, recording().end());
    emit runReplaced();
    emit timeChanged();
    emit progressed();
    timer_.start();
}

void Playback::play() {
    if (time_ >= std::min(lastTime(), stretch().high)) {
        seek(stretch().low);
    }
    playing_ = true;
    sinceTick_.start();
    timer_.start();
    emit paceChanged();
}

void Playback::playUntil(double time) {
    play();
    stopAt_ = time;
}

void Playback::pause() {
    stopAt_.reset();
    if (std::exchange(playing_, false)) {
        wanted_ = time_;
        emit paceChanged();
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
    return focus_ ? 1 / std::max(1.0, roundStep(leastWallSeconds / (focus_->high - focus_->low)))
                  : 1;
}

void Playback::setFocus(std::optional<Range> focus, double origin) {
    origin_ = origin;
    if (focus && !focus_) {
        speedBeforeFocus_ = std::exchange(speed_, 1);
    } else if (!focus && focus_) {
        speed_ = speedBeforeFocus_;
    }
    focus_ = focus;
    emit paceChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = std::clamp(speed, speeds.front(), speeds.back());
    emit paceChanged();
}

double Playback::lastTime() const {
    return simulation_->status() == RunStatus::Running ? recording().scene().duration
                                                       : recording().end();
}

void Playback::setPinned(bool on) {
    pinned_ = on && !background_ ? simulation_ : nullptr;
    emit pinChanged();
}

double Playback::horizonOf(const Simulation& simulation) const {
    return simulation.recording().bytes() < eagerBytes ? limits::duration : wanted_ + leadTime;
}

Simulation* Playback::nextToStep() const {
    Simulation* behind = nullptr;
    for (Simulation* each : {simulation_.get(), pinned_.get()}) {
        if (each != nullptr && (!background_ || each != simulation_.get()) &&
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
    if (background_) {
        emit progressed();
    } else if (!playing_ && nextToStep() == nullptr) {
        timer_.stop();
    }
}

bool Playback::compute() {
    if (nextToStep() == nullptr) {
        return false;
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
    reportStop();
    return true;
}

void Playback::catchUp() {
    const bool grew = compute();
    wanted_ = std::min(wanted_, lastTime());
    const double before = std::exchange(time_, std::min(wanted_, recording().end()));
    if (grew) {
        emit recordingGrew();
    }
    if (time_ != before) {
        emit timeChanged();
    }
}

} // namespace bouncelab
