#include "core/analysis/sweep.h"
#include "core/files/scene_file.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

class SweepTest : public QObject {
    Q_OBJECT

    static SweepResult resultOf(const Scene& scene, const SweepPlan& plan, unsigned threads = 0) {
        Watch watch;
        return Sweep(scene, plan).run(watch, threads);
    }

private slots:
    void partsOfASweepAreItsRuns() {
        const Sweep sweep(sceneOf({ballAt(1)}),
                          {.axes = {{"bodies.0.height", 1, 3, 5}}, .outcome = "speed-in"});
        Watch watch;
        const SweepResult part = sweep.runPart(watch, 3, 100);
        QCOMPARE(part.runs.size(), 2U);
        COMPARE_NEAR(part.values[0], std::sqrt(2 * g * 2.5), 1e-12);
        COMPARE_NEAR(part.values[1], std::sqrt(2 * g * 3), 1e-12);
    }

    void lossAgainstAngleFollowsTheClosedForm() {
        const Scene scene = builtInScene("loss-and-angle");
        const SweepResult result = resultOf(scene, *scene.sweep);
        const Body& ball = scene[ballA];
        const double e = ball.restitution;
        const double mobility = 1 + 1 / ball.inertiaFactor;
        double widestGap = 0;
        std::size_t widest = 0;
        for (std::size_t i = 0; i < result.runs.size(); ++i) {
            const double along = std::sin(result.plan.valuesAt(i)[0] * degree);
            const double across = std::sqrt(1 - along * along);
            const double most = ball.friction * (1 + e) * across;
            const double impulse = std::min(most, along / mobility);
            const double smooth = 100 * (1 - e * e) * across * across;
            COMPARE_NEAR(result.smoothValues[i], smooth, 1e-9);
            COMPARE_NEAR(result.values[i],
                         smooth + 100 * impulse * (2 * along - mobility * impulse), 1e-9);
            QVERIFY(result.runs[i].regime == (impulse == most ? Regime::Slid : Regime::Gripped));
            if (result.values[i] - smooth > widestGap) {
                widestGap = result.values[i] - smooth;
                widest = i;
            }
        }
        // The lesson says that the gap is widest about where sliding starts.
        COMPARE_NEAR(static_cast<double>(widest),
                     std::atan(ball.friction * (1 + e) * mobility) / degree, 5);
    }

    void airBendsTheReboundAwayFromTheLine() {
        Scene scene = builtInScene("rebound-and-height");
        const SweepResult inAir = resultOf(scene, *scene.sweep);
        for (std::size_t i = 1; i < inAir.runs.size(); ++i) {
            QVERIFY(inAir.values[i] / inAir.smoothValues[i] <
                    inAir.values[i - 1] / inAir.smoothValues[i - 1]);
        }
        scene.air.reset();
        const SweepResult vacuum = resultOf(scene, *scene.sweep);
        for (std::size_t i = 0; i < vacuum.runs.size(); ++i) {
            COMPARE_NEAR(vacuum.values[i], 0.81 * vacuum.plan.valuesAt(i)[0], 1e-12);
            COMPARE_NEAR(vacuum.smoothValues[i], vacuum.values[i], 1e-12);
        }
    }

    void aMapDoesNotDependOnTheThreads() {
        const SweepPlan plan{
            {{"bodies.0.height", 0.5, 2, 7}, {"bodies.0.restitution", 0.5, 0.9, 9}}, "apex", 1, 3};
        const SweepResult result = resultOf(sceneOf({ballAt(1)}), plan, 1);
        QCOMPARE(resultOf(sceneOf({ballAt(1)}), plan, 3).values, result.values);
        for (std::size_t i = 0; i < result.runs.size(); ++i) {
            COMPARE_NEAR(result.values[i], plan.valuesAt(i)[0] * std::pow(plan.valuesAt(i)[1], 6),
                         1e-12);
        }
    }

    void solvesForATarget() {
        const Sweep sweep(sceneOf({ballAt(1)}), {{{"bodies.0.height", 0.1, 3, 30}}, "apex", 1, 2});
        Watch watch;
        const std::vector<double> heights = sweep.solve(0.28, watch);
        QCOMPARE(heights.size(), 1U);
        COMPARE_NEAR(heights[0], 0.28 / std::pow(0.8, 4), 1e-9);
        QVERIFY(sweep.solve(5, watch).empty());
    }

    void impossibleRunsAreMarked() {
        const SweepResult result =
            resultOf(sceneOf({ballAt(1)}), {{{"bodies.0.position.y", -1, 1, 2}}});
        QCOMPARE(result.runs[0].status, SweepResult::Status::Impossible);
        QVERIFY(std::isnan(result.values[0]) && result.values[1] > 0);
    }

    void badPlansAreRefused() {
        const auto kindOf = [](const SweepPlan& plan) {
            return findProblem(sceneOf({ballAt(1)}), plan).value().kind;
        };
        using enum SweepProblem::Kind;
        QCOMPARE(kindOf({{{"bodies.1.spin"}}}), UnknownPath);
        QCOMPARE(kindOf({{{"bodies.0.restitution", 0, 2}}}), OutOfRange);
        QCOMPARE(kindOf({{{"bodies.0.spin"}, {"bodies.0.spin"}}}), Repeated);
        QCOMPARE(kindOf({{{"bodies.0.spin", 0, 1, 2000}, {"gravity", 0, 1, 2000}}}), TooManyRuns);
    }

    void stopsWhenTold() {
        Watch watch;
        watch.stop = true;
        std::ignore = Sweep(sceneOf({ballAt(1)}), {{{"bodies.0.spin", 0, 1, 100'000}}}).run(watch);
        QVERIFY(watch.done < 1000);
    }
};

const Suite<SweepTest> sweepTest;

} // namespace bouncelab::test

#include "sweep_test.moc"
