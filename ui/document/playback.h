#pragma once

#include "core/engine/simulation.h"
#include "core/scene/parameters.h"
#include "ui/document/background_run.h"
#include "ui/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <array>
#include <memory>

namespace bouncelab {

/// The run of a document's scene, and the one time cursor that every view reads it at. A timer
/// moves the cursor and steps the simulation, a few milliseconds' work at a time.
class Playback final : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{1e-4, 1e-3, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

    explicit Playback(const Document& document, QObject* parent = nullptr);

    [[nodiscard]] const Simulation& simulation() const { return *simulation_; }
    /// Its scene has no notes: changing those is no reason to run again.
    [[nodiscard]] const Recording& recording() const { return simulation_->recording(); }
    /// An earlier run kept for comparison; null if there is none.
    [[nodiscard]] const Recording* pinned() const {
        return pinned_ ? &pinned_->recording() : nullptr;
    }
    /// Keeps both recordings alive when they are replaced.
    [[nodiscard]] std::vector<std::shared_ptr<const Simulation>> sharedRuns() const {
        return {simulation_, pinned_};
    }
    /// Lags behind a seek until the run has been computed that far.
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] bool isCatchingUp() const { return time_ < wanted_; }
    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] double speed() const { return speed_; }
    /// The run's seconds in one on the wall, at a speed of 1: less than one while there is a focus.
    [[nodiscard]] double slowing() const;
    [[nodiscard]] bool hasFocus() const { return focus_.has_value(); }
    /// The time from which the timeline counts.
    [[nodiscard]] double origin() const { return origin_; }
    /// What playing and the timeline cover: the focus, or else the whole run.
    [[nodiscard]] Range stretch() const {
        return focus_.value_or(Range{0, recording().scene().duration});
    }

    /// The share done of a run that is being computed on another thread. Until it is whole, the
    /// recording holds only its start.
    [[nodiscard]] std::optional<double> progress() const {
        return background_ ? std::optional(background_->progress()) : std::nullopt;
    }

    /// Keeps what that run has so far. False if there is none.
    bool cancelRun();
    /// From the start if the cursor is at the end.
    void play();
    /// Plays, and pauses exactly at `time`.
    void playUntil(double time);
    void pause();
    void seek(double time);
    /// Pauses and seeks.
    void holdAt(double time);
    /// The same, within the stretch.
    void scrubTo(double time) { holdAt(std::clamp(time, stretch().low, stretch().high)); }
    /// A short stretch that plays in a few seconds. The speed is 1 within it, and as it was after
    /// it.
    void setFocus(std::optional<Range> focus, double origin = 0);
    void setSpeed(double speed);
    void setPinned(bool on);

signals:
    void runReplaced();
    void pinChanged();
    void recordingGrew();
    void progressed();
    void timeChanged();
    /// Playing or paused, the speed and the focus.
    void paceChanged();
    /// The run has reached a limit and ends early.
    void runStopped(const QString& reason);

private:
    void replaceRun(const Scene& scene);
    void takeRun(std::shared_ptr<Simulation> simulation);
    void reportStop();
    void tick();
    [[nodiscard]] double lastTime() const;
    [[nodiscard]] double horizonOf(const Simulation& simulation) const;
    /// The run that needs stepping most; null if none does.
    [[nodiscard]] Simulation* nextToStep() const;

    /// Steps the simulation for at most one tick's budget. False if there was nothing to do.
    bool compute();
    /// Computes, brings the cursor as near to the wanted time as the recording allows, and tells.
    void catchUp();

    std::shared_ptr<Simulation> simulation_;
    std::shared_ptr<Simulation> pinned_;
    std::unique_ptr<BackgroundRun> background_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double time_ = 0;
    double wanted_ = 0;
    double speed_ = 1;
    std::optional<double> stopAt_;
    std::optional<Range> focus_;
    double origin_ = 0;
    double speedBeforeFocus_ = 1;
    bool playing_ = false;
    /// Of the document. A scene that is opened again runs again, even if its run was cancelled.
    int generation_;
};

} // namespace bouncelab
