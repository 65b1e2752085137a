#pragma once

#include "core/analysis/outcomes.h"
#include "core/scene/knobs.h"

#include <atomic>

namespace bouncelab {

/// Why a plan cannot be run on a scene; files/messages.h puts it into words.
struct SweepProblem {
    enum class Kind : std::uint8_t {
        NoAxis,
        UnknownPath,
        Repeated,
        OutOfRange,
        NoSpeed,
        TooManyRuns,
        NoSuchBall,
    };

    Kind kind;
    std::string path{};
    double value = 0;
};

std::optional<SweepProblem> findProblem(const Scene& scene, const SweepPlan& plan);

/// Shared with another thread, to watch a piece of work and to stop it.
struct Watch {
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> stop = false;
    std::atomic<std::size_t> beyondTheModel = 0;
};

struct SweepResult {
    enum class Status : std::uint8_t { Done, Impossible, ReachedLimit, Crushed };

    struct Run {
        Status status = Status::Done;
        std::optional<Regime> regime;
    };

    SweepPlan plan;
    std::vector<Knob> knobs;
    std::vector<const Outcome*> outcomes;
    std::vector<Run> runs;
    /// Run by run, then outcome by outcome. NaN where a run has no such value.
    std::vector<double> values;
    std::vector<double> smoothValues;
    /// The runs in which something bottomed out.
    std::size_t beyondTheModel = 0;
    /// The place in the plan of the first of `runs`.
    std::size_t first = 0;
};

/// A plan made ready for a scene, for which `findProblem` must have nothing to say.
class Sweep {
public:
    /// With no `wanted` outcomes, it reads the plan's own.
    Sweep(Scene scene, SweepPlan plan, std::vector<const Outcome*> wanted = {});

    /// The scene with a value for each axis. It may be an impossible one.
    [[nodiscard]] Scene sceneAt(std::span<const double> values) const;
    /// On that many threads, or on all cores. The result does not depend on their number, and
    /// is incomplete if `watch` stopped it.
    [[nodiscard]] SweepResult run(Watch& watch, unsigned threads = 0) const;
    /// The same for up to `count` runs from `first` on, so that a large plan need not be held
    /// whole.
    [[nodiscard]] SweepResult runPart(Watch& watch, std::size_t first, std::size_t count,
                                      unsigned threads = 0) const;

    /// The values of the first axis, within its range, at which the first outcome is `target`.
    /// Other axes keep the scene's values. A jump across the target is no solution.
    [[nodiscard]] std::vector<double> solve(double target, Watch& watch) const;

private:
    [[nodiscard]] SweepResult::Run read(std::span<const double> values, std::span<double> found,
                                        std::span<double> smooth, Watch& watch) const;

    Scene scene_;
    SweepPlan plan_;
    std::vector<Knob> knobs_;
    std::vector<const Outcome*> outcomes_;
    Outcome::Reach reach_ = Outcome::Reach::Bounce;
};

} // namespace bouncelab
