#pragma once

#include "ui/common/background.h"
#include "ui/state/journal.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>

namespace bouncelab {

/// The run, and the one time cursor that every view reads it at. A timer moves the cursor and steps
/// the simulation, a few milliseconds' work at a time.
class Playback {
public:
    /// A short stretch that plays in a few seconds.
    struct Focus {
        Range span;
        /// The time from which the timeline counts.
        double origin = 0;
        /// Whether it has a recording of its own, which may go on past the end of the run.
        bool standsAlone = false;
    };

    explicit Playback(Journal& journal);

    [[nodiscard]] const Recording& recording() const { return simulation_->recording(); }
    /// Whether more of it is to come.
    [[nodiscard]] bool isRunning() const { return simulation_->status() == RunStatus::Running; }
    [[nodiscard]] bool isOnAnotherThread() const { return background_.isRunning(); }
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] bool isCatchingUp() const { return time_ < wanted_; }
    [[nodiscard]] bool hasFocus() const { return focus_.has_value(); }
    [[nodiscard]] Range stretch() const {
        return focus_ ? focus_->span : Range{0, recording().scene().duration};
    }
    void describe(Snapshot& snapshot) const;

    /// Runs this scene, unless it is the one that is being run. `afresh` runs it in any case, from
    /// the start, as a scene that is opened again must even if its run was cancelled. False
    /// if the run is the same as before.
    bool follow(const Scene& scene, bool afresh);
    /// Null for none.
    void followGhost(const std::shared_ptr<const Scene>& scene);

    /// Keeps what a run on another thread has so far. False if there is none.
    bool cancelRun();
    /// From the start if the cursor is at the end.
    void play();
    /// Plays, and pauses exactly at `time`.
    void playUntil(double time);
    void pause();
    void seek(double time);
    /// Pauses and seeks.
    void holdAt(double time);
    /// The speed is 1 within a focus, and as it was after it.
    void setFocus(std::optional<Focus> focus);
    void setSpeed(double speed);

private:
    void takeRun(std::shared_ptr<Simulation> simulation);
    void noteStop(const QString& reason);
    void tick();
    [[nodiscard]] double slowing() const;
    [[nodiscard]] double lastTime() const;
    [[nodiscard]] double horizonOf(const Simulation& simulation) const;
    /// The run that needs stepping most; null if none does.
    [[nodiscard]] Simulation* nextToStep() const;

    /// Steps the simulation for at most one tick's budget.
    void compute();
    /// Computes, and brings the cursor as near to the wanted time as the recording allows.
    void catchUp();

    Journal& journal_;
    std::shared_ptr<Simulation> simulation_;
    std::shared_ptr<Simulation> pinned_;
    Job background_;
    QString stopReason_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double time_ = 0;
    double wanted_ = 0;
    double speed_ = 1;
    std::optional<double> stopAt_;
    std::optional<Focus> focus_;
    double speedBeforeFocus_ = 1;
    bool playing_ = false;
};

} // namespace bouncelab
