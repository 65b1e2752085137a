#include "core/files/scene_file.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

class AirTest : public QObject {
    Q_OBJECT

    /// k in dv/dt = −k v².
    static double dragRate(const Body& body) {
        return 0.5 * 1.204 * body.dragCoefficient * std::numbers::pi * body.radius * body.radius /
               body.mass;
    }

    static Scene inAir(const Body& body, double duration) {
        Scene scene = sceneOf({body}, duration);
        scene.air = roomAir;
        return scene;
    }

private slots:
    void verticalFallAndRise() {
        const Body ball{.name = "A",
                        .mass = 0.0027,
                        .radius = 0.02,
                        .dragCoefficient = 0.5,
                        .position = {0, 10.02},
                        .velocity = {}};
        const Recording run = recordingOf(inAir(ball, 10));
        const double k = dragRate(ball);
        const double terminal = std::sqrt(g / k);
        const double landing = terminal * std::sqrt(1 - std::exp(-2 * k * 10));
        const Impact& first = run.impacts().front();
        COMPARE_NEAR(first.time, terminal / g * std::acosh(std::exp(k * 10)), 1e-10);
        COMPARE_NEAR(first.before.velocity.y, -landing, 1e-9);
        COMPARE_NEAR(first.nextApex.value(),
                     std::log1p(std::pow(0.8 * landing / terminal, 2)) / (2 * k), 1e-9);
        COMPARE_NEAR(run.state(ballA, 1.234).velocity.y,
                     -terminal * std::tanh(g * 1.234 / terminal), 1e-8);
        COMPARE_NEAR(faultsOf(run).drift, 0, 1e-9);
    }

    /// A throw has no closed form; these numbers come from an independent integrator.
    void throwWithBackspin() {
        Body ball = ballAt(0.967, {12, 3}, 80);
        ball.inertiaFactor = 0.55;
        ball.restitution = 0.75;
        ball.friction = 0.6;
        ball.dragCoefficient = 0.55;
        const Recording run = recordingOf(inAir(ball, 2.59));
        const Impact& first = run.impacts().at(0);
        COMPARE_NEAR(first.time, 0.8409421932487653, 1e-9);
        COMPARE_NEAR(first.before.position.x, 9.185450490457585, 1e-8);
        COMPARE_NEAR(first.after.velocity.x, 5.480009045596428, 1e-8);
        COMPARE_NEAR(first.after.velocity.y, 3.78530590910262, 1e-8);
        COMPARE_NEAR(first.after.spin, -166.06088016958867, 1e-6);
        const Impact& second = run.impacts().at(1);
        COMPARE_NEAR(second.time, 1.60080953733644, 1e-8);
        COMPARE_NEAR(second.before.position.x, 13.174353754188138, 1e-7);
        COMPARE_NEAR(second.after.velocity.x, 5.1902731660588275, 1e-8);
        COMPARE_NEAR(second.after.velocity.y, 2.754721281968597, 1e-8);
    }

    void dragActsWhileRolling() {
        Body ball = ballAt(0, {5, 0}, -5 / 0.033);
        ball.dragCoefficient = 0.5;
        const Recording run = recordingOf(inAir(ball, 10));
        COMPARE_NEAR(run.state(ballA, 10).velocity.x, 5 / (1 + dragRate(ball) / 1.4 * 5 * 10),
                     1e-9);
        QCOMPARE(run.phase(ballA, 10), Phase::Rolling);
    }

    void liftActsOnBallsThatPushEachOther() {
        // Only the first feels drag, so the second keeps pressing on it.
        const Body behind{.name = "A",
                          .mass = 0.0027,
                          .radius = 0.02,
                          .dragCoefficient = 0,
                          .position = {0, 1},
                          .velocity = {5, 0},
                          .spin = 250};
        Body ahead = behind;
        ahead.name = "B";
        ahead.dragCoefficient = 0.05;
        ahead.position.x = 0.04;
        Scene scene = inAir(behind, 0.02);
        scene.bodies.push_back(ahead);
        scene.gravity = 0;
        scene.bodyCollisions = true;
        scene.contact = ContactModel::Smooth;
        scene.air->magnus = true;
        const Recording run = recordingOf(scene);
        QVERIFY(run.phase(ballA, 0.01) != Phase::Flying);
        // The spin ratio is 1, so CL = 1/3.
        const double lifted = dragRate(ahead) / 0.05 / 3 * 5 * 5 * 0.02;
        COMPARE_NEAR(run.state(ballA, 0.02).velocity.y, lifted, 0.01 * lifted);
    }

    void vanishingSpinGivesNoLift() {
        Scene scene = inAir(ballAt(1, {}, std::numeric_limits<double>::denorm_min()), 1);
        scene.air->magnus = true;
        COMPARE_NEAR(recordingOf(scene).impacts().at(0).time, std::sqrt(2 / g), 1e-10);
    }

    void fourBallsKickRollAndRest() {
        const Scene scene = builtInScene("four-balls");
        const Recording run = recordingOf(scene);
        const auto firstImpact = [&](BodyId body) { return run.impacts()[run.impactsOf(body)[0]]; };
        QCOMPARE(scene.bodies.size(), 4U);
        for (const BodyId body : scene.bodyIds()) {
            QVERIFY(firstImpact(body).after.velocity.x > 0.05);
            QVERIFY(body == ballA || firstImpact(body).time > firstImpact(ballA).time);
            QCOMPARE(run.phase(body, run.impacts()[run.impactsOf(body).back()].time + 1e-3),
                     Phase::Rolling);
            QCOMPARE(run.phase(body, scene.duration), Phase::Resting);
        }
        COMPARE_NEAR(faultsOf(run).drift, 0, 1e-9);
    }
};

const Suite<AirTest> airSuite;

} // namespace bouncelab::test

#include "air_test.moc"
