#include "core/files/scene_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/books.h"
#include "tests/support/crowds.h"
#include "tests/support/tracks.h"
#include "ui/book/graph_view.h"
#include "ui/editor/scene_edits.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <benchmark/benchmark.h>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#include <ctime>
#include <iostream>

namespace bouncelab::test {
namespace {

void showFullHd(MainWindow& window, double until) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    window.workbench().holdAt(until);
    std::ignore = QTest::qWaitFor([&] { return !window.workbench().now().catchingUp; }, 600'000);
    // For the camera to arrive and the charts to be drawn.
    QTest::qWait(1500);
}

/// `attempt` returns whether it made a frame. Each is timed with all the painting that it causes.
template <class Attempt>
void timeFrames(benchmark::State& state, Attempt attempt) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        do {
            QCoreApplication::sendPostedEvents();
            clock.start();
        } while (!attempt());
        QCoreApplication::sendPostedEvents();
        times.push_back(1e-6 * static_cast<double>(clock.nsecsElapsed()));
        state.SetIterationTime(1e-3 * times.back());
    }
    std::ranges::sort(times);
    state.counters["median ms"] = times[times.size() / 2];
    state.counters["99 % ms"] = times[times.size() * 99 / 100];
}

/// The window plays by its own timer, through a run that it has already computed.
void playFrames(benchmark::State& state, const Scene& scene, double from, double speed) {
    Workbench workbench({scene});
    MainWindow window(workbench);
    showFullHd(window, scene.duration);
    showFullHd(window, from);
    workbench.setSpeed(speed);
    timeFrames(state, [&] {
        if (!workbench.now().playing) {
            workbench.seek(from);
            workbench.play();
            return false;
        }
        const double before = workbench.now().time;
        QCoreApplication::processEvents();
        return workbench.now().time != before;
    });
}

/// Raises a ball by `rise` and lowers it again, by turns.
void editHeight(benchmark::State& state, double rise) {
    Workbench workbench({builtInScene("four-balls")});
    MainWindow window(workbench);
    showFullHd(window, 2);
    timeFrames(state, [&] {
        window.workbench().apply(
            {"Height", [rise](Scene& scene) { scene[ballA].position.y += rise; }});
        rise = -rise;
        return true;
    });
}

/// Opens a crowd, turns on the air and undoes that. Finds how long the window ever stands still
/// in the seconds after each, by the processor's time, which other programs do not change.
void editCrowd(benchmark::State& state, const Scene& crowd) {
    Workbench workbench({builtInScene("four-balls")});
    MainWindow window(workbench);
    showFullHd(window, 0);
    const std::vector<std::pair<const char*, std::function<void()>>> commands{
        {"open ms", [&] { workbench.open({crowd}, {}); }},
        {"air ms",
         [&] { workbench.apply({"Air", [](Scene& it) { SceneEdits::setAir(it, roomAir); }}); }},
        {"undo ms", [&] { workbench.undo(); }}};
    while (state.KeepRunning()) {
        for (const auto& [name, command] : commands) {
            std::clock_t longest = 0;
            std::clock_t last = std::clock();
            command();
            for (const QDeadlineTimer end(4000); !end.hasExpired(); QThread::msleep(1)) {
                QCoreApplication::processEvents();
                const std::clock_t before = std::exchange(last, std::clock());
                longest = std::max(longest, last - before);
            }
            state.counters[name] = 1e3 * static_cast<double>(longest) / CLOCKS_PER_SEC;
        }
    }
}

/// The Results step, with the heights of a track of that many points.
Lab labOfTrack(int points) {
    const auto book =
        std::make_shared<const LabBook>(bookOf({TrueDrop{0.9}.filmed(points / 6.0, 6, 1e-3)}));
    return {
        builtInScene("four-balls"), nullptr, book, {.open = true, .step = Bookmark::Step::Results}};
}

void awaitGraph(const Workbench& workbench) {
    while (workbench.now().fitting) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void moveCursor(benchmark::State& state, int points) {
    Workbench workbench(labOfTrack(points));
    MainWindow window(workbench);
    showFullHd(window, 0);
    awaitGraph(workbench);
    FramePlace frame{workbench.now().book->tables[0].key};
    timeFrames(state, [&] {
        frame.row = (frame.row + 397) % static_cast<std::size_t>(points);
        workbench.moveToFrame(frame);
        return true;
    });
}

void changeFormula(benchmark::State& state, int points) {
    Workbench workbench(labOfTrack(points));
    MainWindow window(workbench);
    showFullHd(window, 0);
    awaitGraph(workbench);
    int count = 0;
    timeFrames(state, [&] {
        const std::array formulas{"ln(height + 1)", "vy^2 / 2 + g * height", "sqrt(total)"};
        editGraph(workbench, "Formula",
                  [&](Graph& it) { it.y = formulas.at(static_cast<std::size_t>(count++ % 3)); });
        awaitGraph(workbench);
        return true;
    });
}

void startUp(benchmark::State& state) {
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {firstFrameArgument});
        child.waitForReadyRead();
        state.SetIterationTime(1e-9 * static_cast<double>(clock.nsecsElapsed()));
        child.waitForFinished();
        state.counters["peak MB"] =
            child.readAll().simplified().split(' ').constLast().toDouble() / 1024;
    }
}

} // namespace

int showFirstFrame() {
    Workbench workbench({builtInScene("four-balls")});
    MainWindow window(workbench);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    std::ignore = QTest::qWaitForWindowExposed(&window);
    window.repaint();
    std::cout << "shown\n" << std::flush;
    window.workbench().setSpeed(4);
    window.workbench().play();
    QTest::qWait(2000);
#ifdef Q_OS_UNIX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << usage.ru_maxrss << '\n';
#endif
    return 0;
}

void addWindowBenchmarks() {
    const auto add = [](const std::string& name, benchmark::IterationCount frames, auto run,
                        const auto&... arguments) {
        benchmark::RegisterBenchmark(name.c_str(), run, arguments...)
            ->Unit(benchmark::kMillisecond)
            ->UseManualTime()
            ->Iterations(frames);
    };
    add("start to first frame", 3, startUp);
    Scene endless = builtInScene("four-balls");
    add("frame/four balls", 500, playFrames, endless, 0, 1);
    endless.duration = limits::duration;
    endless.air.reset();
    for (Body& ball : endless.bodies) {
        ball.restitution = 1;
        ball.spin = 0;
    }
    add("frame/four elastic balls at the start", 500, playFrames, endless, 0, 1);
    add("frame/four elastic balls after an hour", 500, playFrames, endless, limits::duration - 11,
        1);
    add("frame/1,000 balls", 240, playFrames, crowdOf(1000, 1, 0, 5), 0, 1);
    add("frame/a disc of 3,000 masses", 240, playFrames, builtInScene("stress-in-a-disc"), 0.002,
        1e-3);
    add("edit/by 2 mm", 200, editHeight, 0.002);
    add("edit/by 2 m, which changes the ticks", 200, editHeight, 2);
    Scene lanes = crowdOf(1000, 0.8, 9.81, 30);
    lanes.bodyCollisions = false;
    add("longest wait/1,000 balls in lanes", 1, editCrowd, lanes);
    add("longest wait/1,000 colliding balls", 1, editCrowd, crowdOf(1000, 1, 9.81, 5));
    Scene soft = crowdOf(1000, 0.5, 9.81, 10);
    soft.contact = ContactModel::Soft;
    add("longest wait/1,000 soft balls", 1, editCrowd, soft);
    Scene stacks = crowdOf(1000, 0.5, 9.81, 10);
    for (const BodyId id : stacks.bodyIds()) {
        const double size = 2 * stacks[id].radius;
        const auto [row, column] = std::div(static_cast<int>(id), 40);
        stacks[id].position = size * Vec2{column + 0.5, row + 0.5};
        stacks[id].velocity = {};
    }
    stacks.surfaces = {endlessFloor()};
    add("longest wait/1,000 balls that touch", 1, editCrowd, stacks);
    add("longest wait/a heap of 1,000", 1, editCrowd, crowdOf(1000, 0.5, 9.81, 10));
    add("graph/the cursor on 100,000 points", 300, moveCursor, 100'000);
    add("graph/a formula on 300 points", 60, changeFormula, 300);
    add("graph/a formula on 100,000 points", 30, changeFormula, 100'000);
}

} // namespace bouncelab::test
