#include "tests/support/crowds.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// Tangential restitution, the normal force's offset, falling restitution and lift.
class GripTest : public QObject {
    Q_OBJECT

    static Scene gripping(Body ball, double e, double ex, double mu, double duration) {
        ball.setOwnNumbers({.restitution = e, .tangentialRestitution = ex, .friction = mu});
        Scene scene = sceneOf({std::move(ball)}, duration);
        scene.contact = ContactModel::Grip;
        return scene;
    }

private slots:
    /// The border is at tan θ = μ (1 + e) (1 + 1/α) / (1 + ex).
    void glancingBallSlidesAndSteeperOneGrips() {
        const double border = 0.2 * 1.8 * 3.5 / 1.2;
        const auto bounce = [](double vx) {
            return recordingOf(gripping(ballAt(0, {vx, -1}), 0.8, 0.2, 0.2, 0.1)).impacts().at(0);
        };
        QCOMPARE(bounce(1.001 * border).outcome.regime, Regime::Slid);
        const Impact steeper = bounce(0.999 * border);
        QCOMPARE(steeper.outcome.regime, Regime::Gripped);
        COMPARE_NEAR(steeper.after.velocity.x + 0.033 * steeper.after.spin, -0.2 * 0.999 * border,
                     1e-12);
    }

    void superballRetracesItsPath() {
        const double spin = 1 / (0.4 * 0.033);
        const Recording run = recordingOf(gripping(ballAt(1, {1, 0}, spin), 1, 1, 5, 5));
        double sign = 1;
        QCOMPARE(run.impacts().size(), 6U);
        for (const Impact& impact : run.impacts()) {
            sign = -sign;
            COMPARE_NEAR(impact.after.velocity.x, sign, 1e-12);
            COMPARE_NEAR(impact.after.spin, sign * spin, 1e-10);
        }
    }

    void idealSuperballComesBackFromUnderATable() {
        Scene scene = gripping(ballAt(0.4, {1, -2}), 1, 1, 5, 1.2);
        scene.gravity = 0;
        scene.surfaces.push_back(wall({-3, 0.75}, {3, 0.75}));
        const Recording run = recordingOf(scene);
        COMPARE_NEAR(run.impacts().at(0).after.velocity.x, 3.0 / 7, 1e-12);
        COMPARE_NEAR(run.impacts().at(1).after.velocity.x, -31.0 / 49, 1e-12);
        COMPARE_NEAR(run.impacts().at(2).after.velocity.x, -333.0 / 343, 1e-12);
    }

    /// These numbers, and those of the next test, come from an independent integrator.
    void realSuperballComesBackToo() {
        Scene scene = gripping(ballAt(0, {4, -5}), 0.9, 0.6, 1, 0.43);
        scene[ballA].radius = 0.023;
        scene[ballA].position = {0, 0.5};
        scene.surfaces.push_back(wall({0.3, 0.75}, {3, 0.75}));
        const Recording run = recordingOf(scene);
        COMPARE_NEAR(run.impacts().at(0).after.spin, -198.7577639751553, 1e-7);
        COMPARE_NEAR(run.impacts().at(1).after.velocity.x, -0.911020408163266, 1e-9);
        COMPARE_NEAR(run.impacts().at(2).time, 0.41182932945215955, 1e-9);
        COMPARE_NEAR(run.impacts().at(2).before.position.x, 0.5373473497669476, 1e-9);
        COMPARE_NEAR(run.impacts().at(2).after.velocity.x, -1.927556851311954, 1e-9);
    }

    void topspinPullsABallDown() {
        Scene scene = gripping(ballAt(0.967, {25, 2}, -250), 0.75, 0.15, 0.6, 1.93);
        scene[ballA].inertiaFactor = 0.55;
        scene[ballA].dragCoefficient = 0.55;
        scene.air = Air{1.204, true};
        const Recording run = recordingOf(scene);
        COMPARE_NEAR(run.impacts().at(0).time, 0.5521735392943626, 1e-9);
        COMPARE_NEAR(run.impacts().at(0).before.position.x, 12.179795160489466, 1e-7);
        COMPARE_NEAR(run.impacts().at(0).after.spin, -501.4349108528432, 1e-6);
        COMPARE_NEAR(run.impacts().at(1).after.velocity.x, 14.204155397210963, 1e-7);
        COMPARE_NEAR(run.impacts().at(2).time, 1.5873285370807673, 1e-8);
        COMPARE_NEAR(run.impacts().at(2).after.velocity.y, 1.9015592325785144, 1e-8);
    }

    void spinReversesOnlyIfExExceedsTheInertiaFactor() {
        const auto spinOut = [](double ex) {
            return recordingOf(gripping(ballAt(1, {}, 20), 0.9, ex, 1, 1))
                .impacts()
                .at(0)
                .after.spin;
        };
        QVERIFY(spinOut(0.39) > 0);
        COMPARE_NEAR(spinOut(0.4), 0, 1e-12);
        QVERIFY(spinOut(0.41) < 0);
    }

    void offsetTakesSpinAwayButNeverReversesIt() {
        const auto spinOut = [](double spin) {
            Scene scene = gripping(ballAt(0, {0, -2}, spin), 0.5, 0, 0, 0.1);
            scene[ballA].normalOffset = 0.002;
            return recordingOf(scene).impacts().at(0).after.spin;
        };
        COMPARE_NEAR(spinOut(-100), -100 + 0.002 * 1.5 * 2 / (0.4 * 0.033 * 0.033), 1e-10);
        COMPARE_NEAR(spinOut(5), 0, 1e-12);
    }

    void restitutionFallsWithSpeed() {
        Scene scene = sceneOf({ballAt(0, {0, -10})}, 0.1);
        scene[ballA].restitutionFalloff = 0.02;
        COMPARE_NEAR(recordingOf(scene).impacts().at(0).after.velocity.y, 6, 1e-12);
        scene[ballA].velocity.y = -100;
        COMPARE_NEAR(recordingOf(scene).impacts().at(0).after.velocity.y, 0, 1e-12);
    }
};

const Suite<GripTest> gripSuite;

} // namespace bouncelab::test

#include "grip_test.moc"
