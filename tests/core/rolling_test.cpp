#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// Lasting contact with the floor, against closed forms.
class RollingTest : public QObject {
    Q_OBJECT

private slots:
    void slidesAndThenRollsAtFiveSevenths() {
        Body ball = ballAt(0, {3, 0});
        ball.friction = 0.2;
        const Recording run = recordingOf(sceneOf({ball}, 5));
        const double rolling = 3 * 5.0 / 7;
        const double slideTime = (3 - rolling) / (0.2 * g);
        QVERIFY(run.impacts().empty());
        QCOMPARE(run.phase(ballA, slideTime - 1e-9), Phase::Sliding);
        QCOMPARE(run.phase(ballA, slideTime + 1e-9), Phase::Rolling);
        const BodyState end = run.state(ballA, 5);
        COMPARE_NEAR(end.velocity.x, rolling, 1e-12);
        COMPARE_NEAR(end.spin, -rolling / 0.033, 1e-10);
        COMPARE_NEAR(end.position.x, (3 + rolling) / 2 * slideTime + rolling * (5 - slideTime),
                     1e-11);
        COMPARE_NEAR(end.position.y, 0.033, 1e-15);
        COMPARE_NEAR(run.energy(ballA, 5).lost[LossCause::Sliding], 0.5 * 0.057 * 9 * 2 / 7, 1e-13);
    }

    void deadBallLandsOnceAndRolls() {
        Body ball = ballAt(0.5, {4, 0});
        ball.restitution = 0;
        ball.friction = 0.1;
        const Recording run = recordingOf(sceneOf({ball}));
        QCOMPARE(run.impacts().size(), 1U);
        QVERIFY(!run.impacts().front().nextApex);
        COMPARE_NEAR(run.state(ballA, 10).velocity.x, 4 / 1.4, 1e-12);
        COMPARE_NEAR(run.state(ballA, 10).position.y, 0.033, 1e-12);
    }

    void backspinBringsABallBack() {
        const Recording run = recordingOf(sceneOf({ballAt(0, {1, 0}, 200)}));
        COMPARE_NEAR(run.state(ballA, 10).velocity.x, (1 - 0.4 * 200 * 0.033) / 1.4, 1e-12);
    }

    void rollingResistanceBringsItToRest() {
        Body ball = ballAt(0, {1, 0}, -1 / 0.033);
        ball.rollingResistance = 0.02;
        const Recording run = recordingOf(sceneOf({ball}));
        const double slowing = 0.02 * g / 1.4;
        QCOMPARE(run.phase(ballA, 1 / slowing - 1e-6), Phase::Rolling);
        QCOMPARE(run.phase(ballA, 1 / slowing + 1e-6), Phase::Resting);
        COMPARE_NEAR(run.state(ballA, 10).position.x, 0.5 / slowing, 1e-11);
        COMPARE_NEAR(run.energy(ballA, 10).lost[LossCause::Rolling], 0.7 * 0.057, 1e-13);
    }

    void smoothFloorNeverSlowsABall() {
        Scene scene = sceneOf({ballAt(0.2, {2, 0}, 30)});
        scene.contact = ContactModel::Smooth;
        const Recording run = recordingOf(scene);
        QCOMPARE(run.phase(ballA, 10), Phase::Sliding);
        COMPARE_NEAR(run.state(ballA, 10).position.x, 20, 1e-11);
        QCOMPARE(run.state(ballA, 10).spin, 30.0);
    }
};

const Suite<RollingTest> rollingSuite;

} // namespace bouncelab::test

#include "rolling_test.moc"
