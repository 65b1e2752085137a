#pragma once

#include "core/recording/recording.h"
#include "core/scene/limits.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>

namespace bouncelab {

class Engine;

struct RunLimits {
    std::size_t events = limits::events;
    std::size_t bytes = limits::recordingBytes;
};

enum class RunStatus : std::uint8_t {
    Running,
    Complete,
    TooManyEvents,
    TooMuchMemory,
    Crushed,
    Cancelled
};

/// Runs a scene on demand. However the calls to `advanceTo` are cut, the numbers are the same.
class Simulation {
public:
    static constexpr std::size_t anyWork = std::numeric_limits<std::size_t>::max();

    /// Throws std::invalid_argument if `findProblem` has something to say about the scene.
    explicit Simulation(Scene scene, RunLimits limits = {});
    Simulation(const Simulation&) = delete;
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation&) = delete;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Records up to `time`, or to the end of the scene if that comes first. Stops short after
    /// `work` units, each about one impact, or at a limit; what it has recorded stays valid.
    void advanceTo(double time, std::size_t work = anyWork);
    void finish() { advanceTo(recording_->scene().duration); }
    /// Tells `goOn` the share done, many times a second, and is cancelled if that returns false.
    void finish(const std::function<bool(double)>& goOn);

    /// Ends the run where it has got to.
    void cancel() { status_ = status_ == RunStatus::Running ? RunStatus::Cancelled : status_; }

    [[nodiscard]] RunStatus status() const { return status_; }
    /// The one that was pressed in deeper than its own size, if that is what stopped the run.
    [[nodiscard]] std::optional<BodyId> crushedBody() const;
    [[nodiscard]] const Recording& recording() const { return *recording_; }

private:
    std::unique_ptr<Recording> recording_;
    std::unique_ptr<Engine> engine_;
    RunLimits limits_;
    std::size_t events_ = 0;
    RunStatus status_ = RunStatus::Running;
};

} // namespace bouncelab
