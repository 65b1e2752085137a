#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// Bounces on the floor in vacuum, against closed forms.
class BounceTest : public QObject {
    Q_OBJECT

private slots:
    void dropIsAGeometricSeries() {
        constexpr double height = 2;
        constexpr double e = 0.8;
        const Recording run = recordingOf(sceneOf({ballAt(height)}));
        const double fall = std::sqrt(2 * height / g);
        for (const int n : {0, 1, 4, 9, 30}) {
            const Impact& impact = run.impacts().at(static_cast<std::size_t>(n));
            const double rebound = std::pow(e, n + 1) * g * fall;
            COMPARE_NEAR(impact.time, fall * (1 + 2 * e * (1 - std::pow(e, n)) / (1 - e)), 1e-12);
            COMPARE_NEAR(impact.after.velocity.y, rebound, 1e-11);
            COMPARE_NEAR(impact.nextApex.value(), height * std::pow(e, 2 * n + 2), 1e-13);
            COMPARE_NEAR(impact.flightTime.value(), 2 * rebound / g, 1e-11);
        }
        COMPARE_NEAR(run.impacts()[9].time, 5.061318949614574, 1e-12);
    }

    void bouncingEndsWhenTheSeriesDoes() {
        const Recording run = recordingOf(sceneOf({ballAt(2)}));
        const double end = std::sqrt(2 * 2 / g) * (1 + 0.8) / (1 - 0.8);
        COMPARE_NEAR(run.impacts().back().time, end, 2e-4);
        QCOMPARE(run.phase(ballA, end), Phase::Resting);
        COMPARE_NEAR(run.state(ballA, end).position.y, 0.033, 1e-12);
        QCOMPARE(run.state(ballA, end).velocity, Vec2{});
        COMPARE_NEAR(run.energy(ballA, end).lost[LossCause::Impact], 0.057 * g * 2, 1e-12);
    }

    void elasticBallBouncesForEver() {
        Body ball = ballAt(1);
        ball.restitution = 1;
        const Recording run = recordingOf(sceneOf({ball}, 1000));
        QCOMPARE(run.impacts().size(), 1107U);
        COMPARE_NEAR(run.impacts().back().time, (2 * 1106 + 1) * std::sqrt(2 / g), 1e-9);
        COMPARE_NEAR(run.impacts().back().after.velocity.y, std::sqrt(2 * g), 1e-11);
    }

    void restitutionHasNoSpeedThreshold_data() {
        QTest::addColumn<double>("speed");
        QTest::newRow("1 cm/s") << 0.01;
        QTest::newRow("1 µm/s") << 1e-6;
    }

    void restitutionHasNoSpeedThreshold() {
        QFETCH(double, speed);
        Scene scene = sceneOf({ballAt(speed, {0, -speed})}, 2);
        scene.gravity = 0;
        scene[ballA].restitution = 0.7;
        const Impact impact = recordingOf(scene).impacts().at(0);
        COMPARE_NEAR(impact.time, 1, 1e-10);
        COMPARE_NEAR(impact.after.velocity.y / speed, 0.7, 1e-14);
    }

    void smoothFloor_data() {
        QTest::addColumn<double>("angleIn");
        QTest::addColumn<double>("angleOut");
        QTest::addColumn<double>("speedOut");
        QTest::newRow("45°") << 45.0 << 63.43494882292201 << 7.905694150420947;
        QTest::newRow("grazing") << 80.0 << 84.96163122670251 << 9.886277018143462;
    }

    /// tan(out) = tan(in) / e, and the share of the energy lost is (1 − e²) cos²(in).
    void smoothFloor() {
        QFETCH(double, angleIn);
        QFETCH(double, angleOut);
        QFETCH(double, speedOut);
        const double cosine = std::cos(angleIn * degree);
        Scene scene = sceneOf({ballAt(1, 10 * Vec2{std::sin(angleIn * degree), -cosine}, 50)}, 2);
        scene.gravity = 0;
        scene.contact = ContactModel::Smooth;
        scene[ballA].mass = 0.2;
        scene[ballA].restitution = 0.5;
        const Recording run = recordingOf(scene);
        QCOMPARE(run.impacts().size(), 1U);
        const Impact& impact = run.impacts().front();
        const auto cell = [&](std::string_view name) {
            return std::get<double>(columnNamed(impactColumns(), name).read(scene, impact));
        };
        COMPARE_NEAR(cell("angle in"), angleIn, 1e-11);
        COMPARE_NEAR(cell("angle out"), angleOut, 1e-11);
        COMPARE_NEAR(cell("speed out"), speedOut, 1e-12);
        COMPARE_NEAR(cell("energy lost"), 10 * 0.75 * cosine * cosine, 1e-12);
        COMPARE_NEAR(cell("normal impulse"), 0.2 * 1.5 * 10 * cosine, 1e-12);
        QCOMPARE(cell("tangential impulse"), 0.0);
        QCOMPARE(cell("spin out"), 50.0);
        QCOMPARE(impact.outcome.regime, Regime::Smooth);
    }

    void fastSpinSlidesThroughout() {
        Body ball = ballAt(1, {}, -300);
        ball.friction = 0.1;
        const Impact impact = recordingOf(sceneOf({ball}, 1)).impacts().at(0);
        const double kick = 0.1 * (1 + 0.8) * std::sqrt(2 * g);
        QCOMPARE(impact.outcome.regime, Regime::Slid);
        COMPARE_NEAR(impact.after.velocity.x, kick, 1e-12);
        COMPARE_NEAR(impact.after.spin, -300 + kick / (0.4 * 0.033), 1e-10);
        COMPARE_NEAR(impact.outcome.impulse.tangent, 0.057 * kick, 1e-13);
    }

    void slowSpinGripsAndLeavesRolling() {
        Body ball = ballAt(1, {}, 40);
        ball.friction = 0.6;
        ball.tangentialRestitution = 0.5; // Not in force under Coulomb contact.
        const Impact impact = recordingOf(sceneOf({ball}, 1)).impacts().at(0);
        QCOMPARE(impact.outcome.regime, Regime::Gripped);
        COMPARE_NEAR(impact.after.spin, 40 * 2.0 / 7, 1e-11);
        COMPARE_NEAR(impact.after.velocity.x, -40 * 0.033 * 2 / 7, 1e-12);
    }

    void anImpactHasTwoSides() {
        const Recording run = recordingOf(sceneOf({ballAt(1)}));
        const double time = run.impacts().front().time;
        COMPARE_NEAR(run.state(ballA, time, Side::Before).velocity.y, -std::sqrt(2 * g), 1e-12);
        COMPARE_NEAR(run.state(ballA, time).velocity.y, 0.8 * std::sqrt(2 * g), 1e-12);
        COMPARE_NEAR(run.energy(ballA, time).total() /
                         run.energy(ballA, time, Side::Before).total(),
                     0.64, 1e-12);
    }
};

const Suite<BounceTest> bounceSuite;

} // namespace bouncelab::test

#include "bounce_test.moc"
