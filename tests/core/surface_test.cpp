#include "tests/support/crowds.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// Slopes, walls, ends and wedges, against closed forms.
class SurfaceTest : public QObject {
    Q_OBJECT

    static Scene onSlope(double height, double degrees, double duration) {
        const Vec2 down{std::cos(degrees * degree), -std::sin(degrees * degree)};
        Scene scene = sceneOf({ballAt(0)}, duration);
        scene[ballA].position.y = height + 0.033 / down.x;
        scene.surfaces = {wall(-50 * down, 200 * down)};
        return scene;
    }

    static Scene onTable(Body ball, double duration) {
        Scene scene = sceneOf({std::move(ball)}, duration);
        scene.surfaces = {wall({-20, 0}, {20, 0}), wall({-1, 0.8}, {0, 0.8})};
        return scene;
    }

private slots:
    void hopsDownASlopeGrowAsOneTwoThree() {
        Scene scene = onSlope(0.5, 20, 2.55);
        scene.contact = ContactModel::Smooth;
        scene[ballA].restitution = 1;
        const Recording run = recordingOf(scene);
        const double firstHop = 8 * 0.5 * std::sin(20 * degree) * std::cos(20 * degree);
        for (const double n : {0, 1, 2, 3}) {
            const Impact& impact = run.impacts().at(static_cast<std::size_t>(n));
            COMPARE_NEAR(impact.time, (2 * n + 1) * std::sqrt(1 / g), 1e-11);
            COMPARE_NEAR(impact.before.position.x, firstHop * n * (n + 1) / 2, 1e-10);
        }
    }

    void rollsDownASlopeOrSlips() {
        Scene scene = onSlope(0, 20, 2);
        const double sine = std::sin(20 * degree);
        const double cosine = std::cos(20 * degree);
        const BodyState rolled = recordingOf(scene).state(ballA, 2);
        COMPARE_NEAR(rolled.velocity.x, 2 * g * sine / 1.4 * cosine, 1e-11);
        COMPARE_NEAR(rolled.spin, -2 * g * sine / 1.4 / 0.033, 1e-9);
        scene[ballA].friction = 0.05;
        COMPARE_NEAR(length(recordingOf(scene).state(ballA, 2).velocity),
                     2 * g * (sine - 0.05 * cosine), 1e-11);
    }

    void noSpeedPassesAThinWall_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<bool>("air");
        QTest::newRow("300 m/s") << 300.0 << false;
        QTest::newRow("1000 m/s") << 1000.0 << false;
        QTest::newRow("1000 m/s in air") << 1000.0 << true;
    }

    void noSpeedPassesAThinWall() {
        QFETCH(double, speed);
        QFETCH(bool, air);
        Scene scene = sceneOf({{.name = {},
                                .mass = 1e-4,
                                .radius = 0.002,
                                .restitution = 0.9,
                                .dragCoefficient = 0.5,
                                .position = {0, 1},
                                .velocity = {speed, 0}}},
                              0.1);
        scene.gravity = 0;
        scene.air = air ? std::optional(roomAir) : std::nullopt;
        scene.surfaces = {wall({1, 0}, {1, 2})};
        const Recording run = recordingOf(scene);
        const double k = air ? 0.5 * 1.204 * 0.5 * std::numbers::pi * 4e-6 / 1e-4 : 1e-300;
        QCOMPARE(run.impacts().size(), 1U);
        COMPARE_NEAR(run.impacts()[0].time, std::expm1(k * 0.998) / (k * speed), 1e-12);
        COMPARE_NEAR(run.impacts()[0].after.velocity.x, -0.9 * speed * std::exp(-k * 0.998), 1e-7);
    }

    /// It leaves the edge where cos θ = (2 + v² / g r) / 3, with the speed √(g r cos θ).
    void slowBallPivotsRoundAnEdge() {
        Scene scene = onTable(ballAt(0.8, {0.1, 0}), 2);
        scene[ballA].position.x = -0.05;
        scene.contact = ContactModel::Smooth;
        const Recording run = recordingOf(scene);
        const double cosine = (2 + 0.01 / (g * 0.033)) / 3;
        QCOMPARE(run.impacts().at(0).other, Partner(SurfaceId{0}));
        COMPARE_NEAR(run.impacts()[0].before.velocity.x, std::sqrt(g * 0.033 * cosine) * cosine,
                     1e-8);
        scene[ballA].velocity.x = 2;
        COMPARE_NEAR(recordingOf(scene).impacts().at(0).time, 0.025 + std::sqrt(1.6 / g), 1e-9);
    }

    void ballClipsTheEndOfAShelf() {
        Scene scene = onTable(ballAt(1.467), 0.89);
        scene[ballA].position.x = 0.02;
        const Recording run = recordingOf(scene);
        const Impact& clip = run.impacts().at(0);
        COMPARE_NEAR(clip.time, std::sqrt(2 * (0.7 - std::sqrt(0.033 * 0.033 - 0.0004)) / g),
                     1e-12);
        COMPARE_NEAR(clip.after.velocity.x, 2.6541094385110577, 1e-8);
        COMPARE_NEAR(clip.after.velocity.y, 0.8863649033639296, 1e-8);
        COMPARE_NEAR(clip.after.spin, -47.69505506693528, 1e-7);
        COMPARE_NEAR(run.impacts().at(1).time, 0.8731469336240993, 1e-8);
        COMPARE_NEAR(run.impacts().at(1).after.spin, -71.07541483538103, 1e-7);
    }

    void ballThrownFromBelowLandsOnTheTable() {
        Scene scene = onTable(ballAt(0, {-1, 5}), 1);
        scene[ballA].position.x = 0.4;
        const Impact landing = recordingOf(scene).impacts().at(0);
        QCOMPARE(landing.other, Partner(SurfaceId{1}));
        COMPARE_NEAR(landing.time, (5 + std::sqrt(25 - 2 * g * 0.8)) / g, 1e-12);
    }

    void jointInAFloorIsNoImpact() {
        Scene scene = sceneOf({ballAt(0, {1, 0}, -1 / 0.033)}, 3);
        scene.surfaces = {wall({-1, 0}, {1, 0}), wall({5, 0}, {1, 0})};
        const Recording run = recordingOf(scene);
        QVERIFY(run.impacts().empty());
        COMPARE_NEAR(run.state(ballA, 3).position.x, 3, 1e-12);
    }

    void ballComesToRestInAV_data() {
        QTest::addColumn<double>("slope");
        QTest::addColumn<double>("restitution");
        QTest::addColumn<double>("friction");
        for (const double slope : {15, 40, 60, 80}) {
            for (const double e : {0.0, 0.6, 0.85}) {
                for (const double mu : {0.1, 0.5, 1.5}) {
                    QTest::addRow("%g°, e %g, μ %g", slope, e, mu) << slope << e << mu;
                }
            }
        }
    }

    void ballComesToRestInAV() {
        QFETCH(double, slope);
        QFETCH(double, restitution);
        QFETCH(double, friction);
        const Vec2 side = 9 * Vec2{std::cos(slope * degree), std::sin(slope * degree)};
        Scene scene = sceneOf({ballAt(1)}, 60);
        scene[ballA].position.x = 0.1;
        scene[ballA].restitution = restitution;
        scene[ballA].friction = friction;
        scene.surfaces = {wall({-side.x, side.y}, {}), wall({}, side)};
        const Recording run = recordingOf(scene);
        const BodyState end = run.state(ballA, 60);
        COMPARE_NEAR(length(end.position - Vec2{0, 0.033 / std::cos(slope * degree)}), 0, 1e-7);
        QCOMPARE(end.velocity, Vec2{});
        QCOMPARE(end.spin, 0.0);
        COMPARE_NEAR(faultsOf(run).drift + faultsOf(run).rise, 0, 1e-9);
    }
};

const Suite<SurfaceTest> surfaceSuite;

} // namespace bouncelab::test

#include "surface_test.moc"
