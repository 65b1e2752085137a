#include "core/analysis/sweep.h"

#include "core/math/roots.h"
#include "core/recording/timeline.h"
#include "core/scene/validation.h"

#include <algorithm>
#include <future>
#include <thread>
#include <tuple>
#include <utility>

namespace bouncelab {
namespace {

std::optional<SweepProblem> checkAxis(const Scene& scene, const SweepPlan& plan,
                                      const SweepAxis& axis) {
    using enum SweepProblem::Kind;
    const auto knob = knobAt(scene, axis.path);
    if (!knob) {
        return SweepProblem{UnknownPath, axis.path};
    }
    const auto timesVaried = [&](const std::string& path) {
        return std::ranges::count_if(plan.axes, [&](const SweepAxis& each) {
            return knobAt(scene, each.path).value_or(Knob{}).path == path;
        });
    };
    if (timesVaried(knob->path) > 1) {
        return SweepProblem{Repeated, axis.path};
    }
    for (const double end : {axis.from, axis.to}) {
        if (!knob->range.contains(end)) {
            return SweepProblem{OutOfRange, axis.path, end};
        }
    }
    const std::string speed = knob->path.substr(0, knob->path.rfind('.')) + ".speed";
    if (knob->key == "incidence" && knobAt(scene, speed)->read(scene) == 0 &&
        timesVaried(speed) == 0) {
        return SweepProblem{NoSpeed, axis.path};
    }
    return std::nullopt;
}

} // namespace

std::optional<SweepProblem> findProblem(const Scene& scene, const SweepPlan& plan) {
    using enum SweepProblem::Kind;
    if (plan.axes.empty() || plan.axes.size() > limits::sweepAxes) {
        return SweepProblem{NoAxis};
    }
    if (!Range{1, limits::sweepRuns}.contains(plan.runs())) {
        return SweepProblem{TooManyRuns, {}, plan.runs()};
    }
    for (const SweepAxis& axis : plan.axes) {
        if (auto problem = checkAxis(scene, plan, axis)) {
            return problem;
        }
    }
    if (plan.ball < 1 || plan.ball > scene.bodies.size()) {
        return SweepProblem{NoSuchBall, {}, static_cast<double>(plan.ball)};
    }
    return std::nullopt;
}

Sweep::Sweep(Scene scene, SweepPlan plan, std::vector<const Outcome*> wanted)
    : scene_(std::move(scene)), plan_(std::move(plan)), outcomes_(std::move(wanted)) {
    for (const SweepAxis& axis : plan_.axes) {
        knobs_.push_back(knobAt(scene_, axis.path).value());
    }
    if (outcomes_.empty()) {
        outcomes_ = {outcomeNamed(plan_.outcome)};
    }
    for (const Outcome* outcome : outcomes_) {
        reach_ = std::max(reach_, outcome->reach);
    }
    scene_ = scene_.withoutNotes();
}

Scene Sweep::sceneAt(std::span<const double> values) const {
    Scene scene = scene_;
    // A ball at rest has no direction to set, and a height is that of the final radius.
    for (const bool late : {false, true}) {
        for (std::size_t i = 0; i < knobs_.size(); ++i) {
            if (late == (knobs_[i].key == "incidence" || knobs_[i].key == "height" ||
                         knobs_[i].key == "gap")) {
                knobs_[i].write(scene, values[i]);
            }
        }
    }
    return scene;
}

SweepResult::Run Sweep::read(std::span<const double> values, std::span<double> found,
                             std::span<double> smooth, Watch& watch) const {
    Scene scene = sceneAt(values);
    auto body = static_cast<BodyId>(plan_.ball - 1);
    if (!scene.bodyCollisions) {
        scene.bodies = {scene[std::exchange(body, BodyId{0})]};
    }
    if (findProblem(scene)) {
        return {SweepResult::Status::Impossible, {}};
    }
    Simulation simulation(std::move(scene), {.bytes = limits::sweepRunBytes});
    const Recording& run = simulation.recording();
    const ImpactList impacts(run, body);
    const bool whole = reach_ == Outcome::Reach::End;
    const std::size_t enough = plan_.bounce + (reach_ == Outcome::Reach::NextBounce ? 1 : 0);
    constexpr std::size_t workBetweenChecks = 500;
    while (simulation.status() == RunStatus::Running && !watch.stop &&
           (whole || impacts.size() < enough || impacts[enough - 1].time > run.end())) {
        simulation.advanceTo(run.scene().duration, whole ? workBetweenChecks : 1);
    }
    if (simulation.status() == RunStatus::Crushed) {
        return {SweepResult::Status::Crushed, {}};
    }
    if (simulation.status() > RunStatus::Complete || watch.stop) {
        return {SweepResult::Status::ReachedLimit, {}};
    }
    watch.beyondTheModel += std::ranges::any_of(run.impacts(), isBeyondTheModel) ? 1 : 0;
    RunReading reading{run, body, {}};
    if (plan_.bounce <= impacts.size()) {
        reading.bounce = impacts.seen(plan_.bounce - 1);
    }
    for (std::size_t i = 0; i < outcomes_.size(); ++i) {
        found[i] = outcomes_[i]->read(reading).value_or(std::nan(""));
        if (outcomes_[i]->smooth) {
            smooth[i] = outcomes_[i]->smooth(reading).value_or(std::nan(""));
        }
    }
    return {.regime =
                reading.bounce ? std::optional(reading.bounce->outcome.regime) : std::nullopt};
}

SweepResult Sweep::run(Watch& watch, unsigned threads) const {
    return runPart(watch, 0, static_cast<std::size_t>(plan_.runs()), threads);
}

SweepResult Sweep::runPart(Watch& watch, std::size_t first, std::size_t count,
                           unsigned threads) const {
    count = std::min(count, static_cast<std::size_t>(plan_.runs()) - first);
    const std::size_t width = outcomes_.size();
    SweepResult result{plan_,
                       knobs_,
                       outcomes_,
                       std::vector<SweepResult::Run>(count),
                       std::vector(count * width, std::nan("")),
                       std::vector(count * width, std::nan("")),
                       0,
                       first};
    threads = threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency());

    // In batches, so that two cores seldom write to one cache line.
    const std::size_t batch = std::clamp<std::size_t>(count / (std::size_t{50} * threads), 1, 64);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t begin = 0; (begin = next.fetch_add(batch)) < count && !watch.stop;) {
            const std::size_t end = std::min(count, begin + batch);
            for (std::size_t i = begin; i < end; ++i) {
                result.runs[i] = read(
                    plan_.valuesAt(first + i), std::span(result.values).subspan(i * width, width),
                    std::span(result.smoothValues).subspan(i * width, width), watch);
            }
            watch.done += end - begin;
        }
    };
    std::vector<std::future<void>> helpers(threads - 1);
    std::ranges::generate(helpers, [&] { return std::async(std::launch::async, work); });
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    result.beyondTheModel = watch.beyondTheModel.exchange(0);
    return result;
}

std::vector<double> Sweep::solve(double target, Watch& watch) const {
    SweepPlan line = plan_;
    line.axes.resize(1);
    SweepAxis& axis = line.axes[0];
    axis = {axis.path, std::min(axis.from, axis.to), std::max(axis.from, axis.to),
            std::clamp<std::size_t>(axis.count, 21, 1001)};
    const Sweep along(scene_, line, {outcomes_[0]});
    const auto missAt = [&](double value) {
        std::array found{std::nan(""), std::nan("")};
        std::ignore =
            along.read({&value, 1}, std::span(found).first(1), std::span(found).last(1), watch);
        return found[0] - target;
    };

    constexpr std::size_t mostSolutions = 10;
    const std::vector<double> values = along.run(watch).values;
    std::vector<double> solutions;
    for (std::size_t i = 0; i < axis.count && solutions.size() < mostSolutions; ++i) {
        const double before = values[i] - target;
        const double after = values[std::min(i + 1, axis.count - 1)] - target;
        if (before == 0) {
            solutions.push_back(axis.valueAt(i));
        } else if (before * after < 0) {
            const double value = firstFailure([&](double at) { return missAt(at) * before > 0; },
                                              axis.valueAt(i), axis.valueAt(i + 1));
            if (std::abs(missAt(value)) <= 1e-5 * std::abs(after - before)) {
                solutions.push_back(value);
            }
        }
    }
    return solutions;
}

} // namespace bouncelab
