#pragma once

#include "core/engine/simulation.h"
#include "ui/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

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
    [[nodiscard]] const Recording& recording() const { return simulation_->recording(); }
    /// Lags behind a seek until the run has been computed that far.
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] bool isCatchingUp() const { return time_ < wanted_; }
    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] double speed() const { return speed_; }

    /// From the start if the cursor is at the end.
    void play();
    void pause();
    void seek(double time);
    /// Pauses and seeks.
    void holdAt(double time);
    void setSpeed(double speed);

signals:
    void runReplaced();
    void recordingGrew();
    void timeChanged();
    /// Playing or paused, and the speed.
    void paceChanged();
    /// The run has reached a limit and ends early.
    void runStopped(const QString& reason);

private:
    void replaceRun(const Scene& scene);
    void tick();
    [[nodiscard]] double lastTime() const;
    [[nodiscard]] double horizon() const;
    [[nodiscard]] bool hasWork() const;
    /// Steps the simulation for at most one tick's budget.
    void compute();
    /// Computes, brings the cursor as near to the wanted time as the recording allows, and tells.
    void catchUp();

    std::shared_ptr<Simulation> simulation_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double time_ = 0;
    double wanted_ = 0;
    double speed_ = 1;
    bool playing_ = false;
};

} // namespace bouncelab
