#include "core/files/built_in_data.h"
#include "core/recording/timeline.h"
#include "core/scene/hull.h"
#include "core/scene/shapes.h"
#include "core/words/messages.h"
#include "tests/support/editor_scenes.h"
#include "tests/support/soft_runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// Ordinary scenes that ask much of soft contact.
class HardUseTest : public QObject {
    Q_OBJECT

    static Scene dropOf(const Body& body, double height, double duration) {
        Scene scene = softScene({body}, duration, g);
        setStartingHeight(scene, ballA, height);
        return scene;
    }

    static double lowestOf(const Recording& run, BodyId body) {
        double lowest = Box::infinity;
        for (int i = 0; i <= 4000; ++i) {
            lowest = std::min(lowest, run.height(body, run.end() * i / 4000));
        }
        return lowest;
    }

private slots:
    void barThatLandsFlatHasItsOwnRestitution() {
        for (const double e : {0.2, 0.5, 0.8}) {
            Body bar = exampleOf(Shape::Bar);
            bar.restitution = e;
            bar.position = {0, 0.02};
            bar.velocity = {0, -3};
            COMPARE_NEAR(recordingOf(softScene({bar}, 0.02)).state(ballA, 0.02).velocity.y, 3 * e,
                         1e-4);
        }
    }

    void heavyBallOnALightOneHasTheirRestitutionEachTime() {
        Body light = softBall({}, {1e7}, 0.5);
        light.mass = 0.003;
        light.position.y = light.radius;
        Body heavy = light;
        heavy.mass = 5;
        heavy.position.y = 3 * light.radius + 1;
        const Recording run = recordingOf(softScene({light, heavy}, 1.2, g));
        const auto riseOf = [&](std::size_t bounce) {
            return run.apexesOf(ballB)[bounce].height - 2 * light.radius;
        };
        COMPARE_NEAR(std::sqrt(riseOf(0)), 0.5, 0.02);
        COMPARE_NEAR(std::sqrt(riseOf(1) / riseOf(0)), 0.5, 0.04);
    }

    void rattleUnderAHeavyBallIsDampedAsEachImpactIs() {
        Body small = softBall({0, -2}, {2.1e10}, 0.97, 0.1);
        Body big = small;
        small.mass = 0.0041;
        small.radius = 0.005;
        small.position.y = 0.006;
        big.mass = 0.111;
        big.radius = 0.015;
        big.softness.stiffness = 3.6e10;
        const auto reboundWith = [&](double gap, ContactModel model) {
            big.position.y = 0.026 + gap;
            Scene scene = softScene({small, big}, 0.01);
            scene.contact = model;
            return recordingOf(scene).state(ballB, 0.01).velocity.y;
        };
        // The blows overlap at the narrowest, so the instant ones are a guide and no limit.
        for (int tenths = 3; tenths <= 12; ++tenths) {
            COMPARE_NEAR(reboundWith(1e-4 * tenths, ContactModel::Soft) /
                             reboundWith(1e-4 * tenths, ContactModel::Coulomb),
                         1, 0.04);
        }
    }

    void serveBottomsOutAndComesBackWithItsRestitution() {
        for (const double speed : {10, 30, 70}) {
            Scene scene = softScene({softBall({0, -speed}, {2.2e5}, 0.77)}, 0.05);
            scene.surfaces[0].endless = false;
            const Recording run = recordingOf(scene);
            const Impact& impact = run.impacts().at(0);
            COMPARE_NEAR(impact.after.velocity.y, 0.77 * speed, 1e-4);
            QVERIFY(impact.soft->peakDepth < 0.033 && faultsWithinImpacts(run).drift < 1e-5);
            QCOMPARE(isBeyondTheModel(impact), speed > 10);
            QCOMPARE(Messages::cautionsOn(run).isEmpty(), speed == 10);
        }
    }

    void weakSpringBindsAndStaysAboveTheFloor() {
        Body spring = exampleOf(Shape::Spring);
        spring.length = 0.1;
        spring.softness.stiffness = 20;
        const Recording run = recordingOf(dropOf(spring, 1, 0.7));
        QVERIFY(isBeyondTheModel(run.impacts().at(0)) && lowestOf(run, ballA) > -0.002);
        QVERIFY(run.state(ballA, 0.7).position.y > 0.1 && faultsWithinImpacts(run).drift < 2e-3);
    }

    void barOnLegsLiesOnItsBackAndNotInTheFloor() {
        Body bar = exampleOf(Shape::Bar);
        bar.legs = 0.05;
        bar.softness = {240, 1, 1};
        bar.angle = 3;
        QVERIFY(lowestOf(recordingOf(dropOf(bar, 0.3, 0.4)), ballA) > -0.1 * bar.thickness);
    }

    void latticeThatIsCrushedAtACornerGoesOn() {
        Body slab = exampleOf(Shape::Slab);
        slab.angle = 0.5;
        slab.masses = 200;
        slab.velocity = {0, -10};
        const Recording run = recordingOf(dropOf(slab, 0.01, 0.05));
        QVERIFY(isBeyondTheModel(run.impacts().at(0)) && faultsWithinImpacts(run).drift < 2e-3);
    }

    void ballOnADiscMakesNoEnergy() {
        Body disc = exampleOf(Shape::Disc);
        disc.restitution = 1;
        disc.friction = 0;
        disc.position = {0, disc.radius};
        Body ball = builtInPresets().ball("basketball")->body;
        ball.setOwnNumbers({.restitution = 1});
        ball.position = {0.01, 0.23};
        ball.velocity = {0, -3.4};
        const Recording run = recordingOf(softScene({disc, ball}, 0.06, g));
        QVERIFY(faultsWithinImpacts(run).drift < 5e-4 && faultsWithinImpacts(run).rise < 5e-4);
    }

    void theAccountHoldsThroughBlowsThatComeUnforeseen() {
        // A spring bottoms out on a wall, a hoop swings back on a marble, a bat's end lands, a bat
        // rattles under a light ball, and a slab slips off a shelf.
        for (const std::uint64_t seed : {588U, 586U, 989U, 500U, 806U}) {
            Scene scene = EditorScenes(seed).scene();
            scene.duration = 0.9;
            const AccountFaults faults = faultsWithinImpacts(recordingOf(scene));
            QVERIFY2(std::max(faults.drift, faults.rise) < 1e-3, qPrintable(QString::number(seed)));
        }
    }

    void ovalStopsRockingAndBooksThatToRolling() {
        Body oval = exampleOf(Shape::Ellipse);
        oval.rollingResistance = 0;
        oval.angle = 0.5;
        const Recording run = recordingOf(dropOf(oval, 0, 100));
        const Energy end = run.totalEnergy(100);
        QCOMPARE(run.phase(ballA, 100), Phase::Resting);
        QVERIFY(end.lost[LossCause::Rolling] > 10 * end.lost[LossCause::Impact]);
    }

    void dampedHoopsRowsAddUpToWhatItLoses() {
        Body hoop = exampleOf(Shape::Ring);
        hoop.damping = 0.2;
        const Recording run = recordingOf(dropOf(hoop, 0.8, 3));
        double rows = 0;
        for (const Impact& impact : run.impacts()) {
            rows += impact.outcome.energyLost;
        }
        COMPARE_NEAR(rows, hoop.mass * g * 0.8, 0.02 * rows);
    }

    void dampedBodiesComeToRestAndWakeWhenTheyAreHit() {
        Body hoop = exampleOf(Shape::Ring);
        hoop.damping = 0.5;
        hoop.position = {0, hoop.radius};
        Body ball = builtInPresets().ball("tennis")->body;
        ball.position = {0, 5.2};
        const Recording run = recordingOf(softScene({hoop, ball}, 1.2, g));
        QCOMPARE(run.phase(ballA, 0.9), Phase::Resting);
        COMPARE_NEAR(run.contactsOf(ballA, 0.9).at(0).normalForce, hoop.mass * g,
                     0.03 * hoop.mass * g);
        QVERIFY(run.state(ballB, 1.1).velocity.y > 1 && faultsWithinImpacts(run).drift < 1e-3);
    }
};

const Suite<HardUseTest> hardUseSuite;

} // namespace bouncelab::test

#include "hard_use_test.moc"
