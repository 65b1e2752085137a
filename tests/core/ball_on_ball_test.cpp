#include "core/scene/geometry.h"
#include "tests/support/crowds.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

class BallOnBallTest : public QObject {
    Q_OBJECT

    static Body ballOf(double mass, double radius, double e, Vec2 position, Vec2 velocity = {}) {
        return {.name = {},
                .mass = mass,
                .radius = radius,
                .restitution = e,
                .position = position,
                .velocity = velocity};
    }

    static Scene weightless(std::vector<Body> bodies, double duration) {
        Scene scene = sceneOf(std::move(bodies), duration);
        scene.gravity = 0;
        scene.contact = ContactModel::Smooth;
        return scene;
    }

    static Scene trapped(double ratio, double e, double duration) {
        return weightless(
            {ballOf(1e-3, 0.01, e, {0, 0.05}), ballOf(1e-3 * ratio, 0.05, e, {0, 0.2}, {0, -1})},
            duration);
    }

private slots:
    void superbounce() {
        const Recording run = recordingOf(weightless({ballOf(0.06, 0.033, 0.9, {0, 0.374}, {0, -4}),
                                                      ballOf(0.6, 0.12, 0.9, {0, 0.22}, {0, -4})},
                                                     0.2));
        COMPARE_NEAR(run.state(ballA, 0.2).velocity.y, 4 * (10 * 0.9 * 2.9 - 1) / 11, 1e-12);
    }

    void trappedBallCountsPi() {
        for (const double ratio : {1.0, 1e2, 1e4, 1e6}) {
            const double count =
                std::ceil(std::numbers::pi / std::atan(std::sqrt(1 / ratio)) - 1e-9) - 1;
            QCOMPARE(static_cast<double>(recordingOf(trapped(ratio, 1, 100)).impacts().size()),
                     count);
        }
    }

    void collapseStopsTheHeavyBall_data() {
        QTest::addColumn<double>("ratio");
        QTest::addColumn<double>("restitution");
        QTest::newRow("100, e 0.8") << 100.0 << 0.8;
        QTest::newRow("30, e 0") << 30.0 << 0.0;
        QTest::newRow("1e4, e 0.95") << 1e4 << 0.95;
        QTest::newRow("1e6, e 0.5") << 1e6 << 0.5;
    }

    void collapseStopsTheHeavyBall() {
        QFETCH(double, ratio);
        QFETCH(double, restitution);
        const Recording run = recordingOf(trapped(ratio, restitution, 1));
        COMPARE_NEAR(run.state(ballB, 1).velocity.y, 0, 1e-4);
        COMPARE_NEAR(run.state(ballB, 1).position.y, 0.07, 1e-4);
        COMPARE_NEAR(faultsOf(run).drift, 0, 1e-9);
    }

    void rowPassesTheBlowToItsLastBall() {
        std::vector<Body> row{ballOf(0.057, 0.02, 1, {-0.5, 1}, {1, 0})};
        for (int i = 0; i < 40; ++i) {
            row.push_back(ballOf(0.057, 0.02, 1, {0.04 * i, 1}));
        }
        const Recording run = recordingOf(weightless(row, 1));
        for (const BodyId body : run.scene().bodyIds()) {
            COMPARE_NEAR(run.state(body, 1).velocity.x, indexOf(body) == 40 ? 1 : 0, 1e-12);
        }
    }

    /// They meet 30° off the line of flight and slide throughout.
    void glancingHitThrowsTheStruckBall() {
        Scene scene = weightless(
            {ballOf(0.17, 0.03, 0.95, {0, 1}, {1, 0}), ballOf(0.17, 0.03, 0.95, {0.5, 1.03})}, 1);
        scene.contact = ContactModel::Coulomb;
        scene[ballA].friction = 0.02;
        scene[ballB].friction = 0.1;
        const Recording run = recordingOf(scene);
        const Vec2 line{std::cos(30 * degree), 0.5};
        const double blow = 1.95 / 2 * line.x;
        const BodyState struck = run.state(ballB, 1);
        COMPARE_NEAR(length(struck.velocity - blow * (line + 0.06 * turnedRight(line))), 0, 1e-12);
        COMPARE_NEAR(struck.spin, 0.06 * blow / (0.4 * 0.03), 1e-11);
        COMPARE_NEAR(run.state(ballA, 1).spin, struck.spin, 1e-11);
        QCOMPARE(run.impacts().size(), 1U);
        const Impact seen = seenFrom(scene, run.impacts()[0], ballB);
        COMPARE_NEAR(length(seen.after.velocity - struck.velocity) +
                         std::abs(seen.after.spin - struck.spin),
                     0, 1e-12);
    }

    void ballEndsAtRestOnAnother_data() {
        QTest::addColumn<double>("upperMass");
        QTest::addColumn<double>("restitution");
        for (const double mass : {0.06, 0.6, 60.0, 6000.0}) {
            for (const double e : {0.0, 0.7, 0.9}) {
                QTest::addRow("%g kg, e %g", mass, e) << mass << e;
            }
        }
    }

    void ballEndsAtRestOnAnother() {
        QFETCH(double, upperMass);
        QFETCH(double, restitution);
        const Recording run = recordingOf(sceneOf({ballOf(upperMass, 0.033, restitution, {0, 1}),
                                                   ballOf(0.6, 0.12, restitution, {0, 0.12})},
                                                  20));
        COMPARE_NEAR(run.state(ballA, 20).position.y, 0.273, 1e-6);
        QCOMPARE(run.state(ballA, 20).velocity, Vec2{});
        QCOMPARE(run.phase(ballB, 20), Phase::Resting);
        COMPARE_NEAR(faultsOf(run).drift + faultsOf(run).rise, 0, 1e-8);
    }

    /// From the top of a fixed sphere it leaves where cos θ = 2/3, with the speed √(g R cos θ).
    void ballSlidesOffAHeavyOne() {
        const double tilt = 1e-5;
        Scene scene = sceneOf(
            {ballOf(1e-3, 0.05, 0.5, Vec2{0, 0.2} + 0.25 * Vec2{std::sin(tilt), std::cos(tilt)}),
             ballOf(1e4, 0.2, 0.5, {0, 0.2})},
            3);
        scene.contact = ContactModel::Smooth;
        const Recording run = recordingOf(scene);
        QCOMPARE(run.impacts().at(0).other, Partner(SurfaceId{0}));
        COMPARE_NEAR(run.impacts()[0].before.velocity.x, std::sqrt(g * 0.25 * 2 / 3) * 2 / 3, 1e-4);
        COMPARE_NEAR(faultsOf(run, 4000).rise, 0, 1e-4);
    }

    void sleepingStackWakesWhenItsFootIsHit() {
        const Recording run = recordingOf(
            sceneOf({ballOf(0.1, 0.05, 0.5, {0, 0.15}), ballOf(0.1, 0.05, 0.5, {0, 0.05}),
                     ballOf(0.1, 0.05, 0.5, {-3, 0.05}, {4, 0})},
                    6));
        QCOMPARE(run.state(ballA, 0.5).velocity, Vec2{});
        COMPARE_NEAR(run.state(ballA, 0.5).position.y, 0.15, 1e-9);
        COMPARE_NEAR(run.state(ballA, 6).position.y, 0.05, 1e-6);
    }

    void heapSettlesAndSleeps() {
        const Scene scene = crowdOf(100, 0.5, g, 30);
        const Recording run = recordingOf(scene);
        for (const BodyId body : scene.bodyIds()) {
            QCOMPARE(run.phase(body, 30), Phase::Resting);
            QVERIFY(run.track(body).startOf(run.track(body).size() - 1) < 20);
            for (const BodyId other : idsUpTo<BodyId>(indexOf(body))) {
                QVERIFY(proximity(run.state(body, 30).position, 0.01, run.state(other, 30).position,
                                  0.01)
                            .gap > -2e-4);
            }
        }
        COMPARE_NEAR(faultsOf(run).drift, 0, 1e-9);
        COMPARE_NEAR(faultsOf(run, 3000).rise, 0, 1e-4);
    }

    void elasticGasKeepsItsEnergy() {
        const Recording run = recordingOf(crowdOf(400, 1, 0, 2));
        QVERIFY(run.impacts().size() > 4000);
        COMPARE_NEAR(run.totalEnergy(2).total() / run.totalEnergy(0).total(), 1, 1e-12);
    }
};

const Suite<BallOnBallTest> ballOnBallSuite;

} // namespace bouncelab::test

#include "ball_on_ball_test.moc"
