#include "core/files/scene_file.h"
#include "core/physics/stress.h"
#include "core/recording/timeline.h"
#include "core/scene/hull.h"
#include "core/scene/shapes.h"
#include "tests/support/seeded_scenes.h"
#include "tests/support/soft_runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// Each test runs at two resolutions.
class ElasticBodyTest : public QObject {
    Q_OBJECT

    static double fineness() {
        QFETCH_GLOBAL(double, factor);
        return factor;
    }

    static Body chainOf(Shape shape, double mass, double length, double k, Vec2 position) {
        Body body{.name = {},
                  .mass = mass,
                  .position = position,
                  .softness = {k},
                  .shape = shape,
                  .length = length};
        body.masses = 100 * fineness() + 1;
        return body;
    }

    /// With each body's masses scaled.
    static Scene lessonWith(const char* name, double scale) {
        Scene scene = builtInScene(name).withoutNotes();
        for (Body& body : scene.bodies) {
            body.masses = std::round(static_cast<double>(massCountOf(body)) * scale * fineness());
        }
        return scene;
    }

    static Impact firstOf(const Recording& run, BodyId body) {
        return ImpactList(run, body).seen(0);
    }

    static bool accountCloses(const Recording& run) {
        constexpr double share = 1e-3;
        const AccountFaults faults = faultsOf(run);
        return faults.drift < share && faults.rise < share;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<double>("factor");
        QTest::newRow("coarse") << 1.0;
        QTest::newRow("fine") << 2.0;
    }

    void springFeelsAFlatForceForTwoTripsOfItsWave() {
        Body spring = chainOf(Shape::Spring, 0.1, 0.5, 40, {0, 0.25});
        spring.velocity = {0, -1};
        const Recording run = recordingOf(softScene({spring}, 0.15));
        const double slack = 0.02 / fineness();
        QCOMPARE(run.impacts().size(), 1U);
        COMPARE_NEAR(run.impacts()[0].soft->duration, 2 * std::sqrt(0.1 / 40), 0.1 * slack);
        for (const double time : {0.025, 0.05, 0.075}) {
            COMPARE_NEAR(run.state(ballA, time).velocity.y, -1 + time * std::sqrt(40 * 0.1) / 0.1,
                         slack);
        }
        COMPARE_NEAR(run.state(ballA, 0.125).velocity.y, 1, slack);
        // Halfway up its first trip, the lower half is compressed and the upper knows nothing.
        const Film& film = *run.filmOf(ballA);
        const std::vector<double> tensions = tensionsOf(film.mesh(), film.shiftsAt(0.025));
        COMPARE_NEAR(tensions[tensions.size() / 8], -2, 0.3);
        COMPARE_NEAR(tensions[3 * tensions.size() / 4], 0, 0.01);
        QVERIFY(accountCloses(run));
    }

    void rodsPartWithTheRatioOfTheirLengths() {
        for (const double ratio : {2.0, 3.0}) {
            Body first = chainOf(Shape::Rod, 0.1, 0.2, 2e4, {-0.1, 0});
            Body second =
                chainOf(Shape::Rod, 0.1 * ratio, 0.2 * ratio, 2e4 / ratio, {0.1 * ratio, 0});
            first.velocity = {1, 0};
            second.masses = ratio * (first.masses - 1) + 1;
            Scene scene = softScene({first, second}, 0.02);
            scene.surfaces.clear();
            const Recording run = recordingOf(scene);
            COMPARE_NEAR(*restitutionOf(scene, run.impacts().at(0)), 1 / ratio, 0.015 / fineness());
            COMPARE_NEAR(run.energy(ballB, 0.02).elastic, 0.05 * (1 - 1 / ratio), 0.002);
            QVERIFY(accountCloses(run));
        }
    }

    void steelSpheresKeepNextToNothingAsVibration() {
        Scene scene = lessonWith("colliding-rods", 1);
        scene.bodies.erase(scene.bodies.begin(), scene.bodies.begin() + 2);
        const Recording run = recordingOf(scene);
        const double waveTrip = 2 * scene[ballB].radius / 5050;
        QVERIFY(run.impacts().at(0).soft->duration > 8 * waveTrip);
        COMPARE_NEAR(*restitutionOf(scene, run.impacts()[0]), 1, 1e-3);
    }

    void sphereLandsOnItsSideAsABallDoes() {
        const Body ball = softBall({0, -1}, {1e6});
        Body sphere = ball;
        sphere.shape = Shape::Sphere;
        const double expected = onlyImpactOf(ball).soft->duration;
        COMPARE_NEAR(recordingOf(softScene({sphere}, 0.03)).impacts().at(0).soft->duration,
                     expected, 0.03 * expected);
    }

    void slinkysBottomWaitsWhileItsCentreFallsFreely() {
        const Recording run =
            recordingOf(softScene({chainOf(Shape::Slinky, 0.2, 0.06, 0.8, {0, 3})}, 0.43, g));
        const double wait = std::sqrt(0.2 / (3 * 0.8));
        const double hanging = 3 - 0.03 - 0.2 * g / (6 * 0.8);
        COMPARE_NEAR(run.height(ballA, 0), hanging, 1e-4);
        COMPARE_NEAR(run.height(ballA, 0.97 * wait), hanging, 1e-3);
        QVERIFY(run.height(ballA, 1.03 * wait) < hanging - 0.01);
        COMPARE_NEAR(run.state(ballA, 0.43).position.y, 3 - g * 0.43 * 0.43 / 2, 1e-9);
        COMPARE_NEAR(run.bounds(ballA, 0.43).size().y, 0.06, 1e-4);
        // All that the hanging coil stored is lost as its turns meet.
        COMPARE_NEAR(run.totalEnergy(0.43).totalLost(), std::pow(0.2 * g, 2) / (6 * 0.8), 0.003);
        QVERIFY(accountCloses(run));
    }

    void normalForceOnASpinningHoopActsAheadAndTakesSpin() {
        Scene scene = lessonWith("hoop", 1);
        const Recording run = recordingOf(scene);
        const Impact rough = firstOf(run, ballA);
        const Impact smooth = firstOf(run, ballB);
        QCOMPARE(rough.outcome.regime, Regime::Gripped);
        QVERIFY(rough.soft->offsetMoment > 0 && rough.soft->peakDepth > 0.01);
        QVERIFY(smooth.after.spin > 0.97 * smooth.before.spin);
        const double gained =
            scene[ballB].momentOfInertia() * (smooth.after.spin - smooth.before.spin);
        COMPARE_NEAR(smooth.soft->offsetMoment, gained, 0.01 * gained);
        QVERIFY(accountCloses(run));
    }

    void stressInADiscIsConcentratedAtTheContact() {
        Scene scene = lessonWith("stress-in-a-disc", 0.2);
        scene.duration = 0.02;
        const Recording run = recordingOf(scene);
        const Film& film = *run.filmOf(ballA);
        const SoftImpact& impact = *run.impacts().at(0).soft;
        const auto stresses =
            stressesOf(run.scene()[ballA], film.mesh(), film.shiftsAt(impact.peakTime));
        const auto most = std::ranges::max_element(stresses, {}, &Stress::principalDifference);
        const Vec2 place = film.mesh().nodes[static_cast<std::size_t>(most - stresses.begin())];
        QVERIFY(length(place - Vec2{0, -0.05}) < 0.02);
        // Half of what two opposite loads give at the centre, 4 P / π R, since inertia is the
        // other. The disc rings on, so the mean is taken with a weight that fades after the bounce.
        const Impact& whole = run.impacts()[0];
        const std::vector<Vec2>& nodes = film.mesh().nodes;
        const auto middle = static_cast<std::size_t>(
            std::ranges::min_element(nodes, {}, [](Vec2 node) { return length(node); }) -
            nodes.begin());
        constexpr int readings = 50;
        double mean = 0;
        for (int i = 0; i < 3 * readings; ++i) {
            const double bounces = (i + 0.5) / readings;
            const double time = std::lerp(whole.time, whole.endTime(), bounces);
            const Stress centre =
                stressesOf(run.scene()[ballA], film.mesh(), film.shiftsAt(time))[middle];
            mean += (centre.xx - centre.yy) * std::min(1.0, (3 - bounces) / 2) / readings;
        }
        const double expected =
            2 * whole.outcome.impulse.normal / impact.duration / (std::numbers::pi * 0.05);
        COMPARE_NEAR(mean, expected, 0.04 * expected);
        QVERIFY(most->principalDifference() > 4 * expected && accountCloses(run));
    }

    void discIsCutIntoPlumpTrianglesThatFillIt() {
        Body disc = exampleOf(Shape::Disc);
        for (int masses = 8; masses < 5000; masses += 1 + masses / 12) {
            disc.masses = masses;
            const Mesh mesh = meshOf(disc);
            double area = 0;
            for (const auto& corners : mesh.triangles) {
                area += mesh.areaOf(corners);
                double squares = 0;
                for (std::size_t i = 0; i < corners.size(); ++i) {
                    const Vec2 side = mesh.nodes[corners[i]] - mesh.nodes[corners[(i + 1) % 3]];
                    squares += dot(side, side);
                }
                // 1 if it is equilateral, and 0.87 if it is half a square.
                QVERIFY(4 * std::numbers::sqrt3 * mesh.areaOf(corners) / squares > 0.7);
            }
            const auto sides = static_cast<double>(mesh.rim.size());
            COMPARE_NEAR(
                area, sides / 2 * std::pow(disc.radius, 2) * std::sin(2 * std::numbers::pi / sides),
                1e-12);
            COMPARE_NEAR(static_cast<double>(mesh.nodes.size()), masses, 12 + 0.05 * masses);
        }
    }

    void restitutionPassesOneOnlyOnASlabThatStiffens() {
        const auto restitutionAt = [](double angle, double stiffening) {
            Scene scene = lessonWith("restitution-above-one", 0.5);
            scene[ballA].velocity = 6.5 * directionAt(angle - 90);
            scene[ballB].stiffening = stiffening;
            const Recording run = recordingOf(scene);
            const Impact& impact = run.impacts().at(0);
            const bool honest = length(impact.after.velocity) < 6.5 && accountCloses(run) &&
                                impact.after.position.x < 0.2;
            return honest ? restitutionOf(scene, impact).value() : std::nan("");
        };
        QVERIFY(restitutionAt(30, 10) < 1 && restitutionAt(60, 10) > 1);
        QVERIFY(restitutionAt(70, 10) > restitutionAt(60, 10));
        QVERIFY(restitutionAt(70, 0) < 1);
    }

    void ballBesideALatticeBouncesAsItWouldAlone() {
        Body ball = softBall({2, -3}, {}, 0.75);
        const Impact alone = onlyImpactOf(ball);
        const Recording run =
            recordingOf(softScene({ball, chainOf(Shape::Spring, 0.1, 0.5, 400, {1, 1})}, 0.02));
        COMPARE_NEAR(length(run.state(ballA, 0.02).velocity - alone.after.velocity), 0, 0.01);
        COMPARE_NEAR(run.state(ballA, 0.02).spin, alone.after.spin, 0.5);
    }

    void springThatSlipsOffAShelfBooksWhatItHeld() {
        Body spring = chainOf(Shape::Spring, 0.1, 0.1, 2000, {-0.01, 0.051});
        spring.velocity = {2, -1};
        Scene scene = softScene({spring}, 0.03);
        scene.surfaces = {{"shelf", {-1, 0}, {0, 0}}};
        const Recording run = recordingOf(scene);
        const double share = run.totalEnergy(0.03).totalLost() / run.totalEnergy(0).total();
        QVERIFY(share > 1e-4 && faultsWithinImpacts(run).drift < share / 2);
    }

    void closingSlinkyNeverGainsEnergy() {
        const Recording run =
            recordingOf(SeededScenes(26198).scene(ContactModel::Soft, Shape::Slab));
        QVERIFY(faultsWithinImpacts(run).rise < 1e-3);
    }

    void sidesOfAFlattenedHoopStayApart() {
        Body hoop = exampleOf(Shape::Ring);
        hoop.thickness = 0.004;
        hoop.masses = 48 * fineness();
        hoop.position = {0, hoop.radius};
        hoop.velocity = {0, -14};
        const Recording run = recordingOf(softScene({hoop}, 0.03));
        double least = 1;
        for (int i = 0; i <= 600; ++i) {
            const double time = run.end() * i / 600;
            const std::vector<Vec2> nodes =
                run.filmOf(ballA)->nodesAt(time, run.state(ballA, time));
            least = std::min(least, nodes[nodes.size() / 2].y - nodes[0].y);
        }
        QVERIFY2(least > hoop.thickness, qPrintable(QString::number(least)));
        QVERIFY(isBeyondTheModel(run.impacts().at(0)));
        QVERIFY(accountCloses(run));
    }

    void ticksChangeNothing() {
        const Scene scene = lessonWith("spring-on-end", 0.5);
        Simulation ticked(scene);
        for (int tick = 1; ticked.status() == RunStatus::Running; ++tick) {
            ticked.advanceTo(0.0016 * tick, 97);
        }
        QCOMPARE(allTablesOf(ticked.recording()), allTablesOf(recordingOf(scene)));
    }
};

const Suite<ElasticBodyTest> elasticBodySuite;

} // namespace bouncelab::test

#include "elastic_body_test.moc"
