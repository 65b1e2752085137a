#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/scene/separation.h"
#include "tests/support/random_scenes.h"
#include "tests/support/seeded_scenes.h"
#include "tests/support/soft_runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

class RigidShapeTest : public QObject {
    Q_OBJECT

    static Scene landing(Body body, double degrees, Vec2 velocity, double duration,
                         double gravity = 0) {
        body.angle = degrees * degree;
        body.velocity = velocity;
        Scene scene = softScene({body}, duration, gravity);
        setStartingHeight(scene, ballA, 0);
        return scene;
    }

    /// How far a thin rod has toppled when its foot first slips, and which way that is.
    static std::pair<double, double> firstSlip(double friction) {
        Body rod = exampleOf(Shape::Capsule);
        rod.radius = 1e-4;
        rod.length = 1;
        rod.friction = friction;
        rod.softness = {3e4, 1, 1};
        const Recording run = recordingOf(landing(rod, 89.5, {}, 1.5, g));
        for (int step = 200;; ++step) {
            const double time = 5e-4 * step;
            const ContactReading foot = run.contactsOf(ballA, time).at(0);
            if (foot.slipping || time > run.end()) {
                return {90 - run.state(ballA, time).angle / degree, -foot.frictionForce};
            }
        }
    }

private slots:
    void smoothOvalFollowsTheImpulseLaw() {
        Body oval = exampleOf(Shape::Ellipse);
        oval.mass = 0.4;
        oval.semiAxes = {0.14, 0.085};
        oval.setOwnNumbers({.restitution = 1});
        oval.softness = {1e11, 1};
        const double tilt = 40 * degree;
        const double lever = (0.14 * 0.14 - 0.085 * 0.085) * std::sin(tilt) * std::cos(tilt) /
                             std::hypot(0.14 * std::sin(tilt), 0.085 * std::cos(tilt));
        const double inertia = 0.002146;
        const double impulse = 2 * 3 / (1 / 0.4 + lever * lever / inertia);
        const Impact impact = recordingOf(landing(oval, 40, {0, -3}, 0.002)).impacts().at(0);
        COMPARE_NEAR(impact.after.velocity.y, impulse / 0.4 - 3, 1e-3);
        COMPARE_NEAR(impact.after.spin, -impulse * lever / inertia, 1e-2);
        COMPARE_NEAR(impact.soft->offsetMoment / impulse, -lever, 1e-5);
        COMPARE_NEAR(impact.after.velocity.x, 0, 1e-12);
    }

    void ovalBouncesTheWayItPointsUnlessSpinOrSpeedOverrules() {
        const auto vxOut = [](double degrees, double vx, double spin) {
            Body oval = exampleOf(Shape::Ellipse);
            oval.spin = spin;
            return recordingOf(landing(oval, degrees, {vx, -3}, 0.001))
                .impacts()
                .at(0)
                .after.velocity.x;
        };
        QVERIFY(vxOut(55, 0, 0) > 0.5);
        COMPARE_NEAR(vxOut(125, 0, 0), -vxOut(55, 0, 0), 1e-6);
        QVERIFY(vxOut(55, 0, 40) < 0 && vxOut(55, -4, 0) < 0);
    }

    void onlyAGrippingTipSendsThePencilBack() {
        const Recording run = recordingOf(builtInScene("pencil-drop"));
        const Impact rubber = run.impacts()[run.impactsOf(ballA)[0]];
        const Impact slippery = run.impacts()[run.impactsOf(ballB)[0]];
        QVERIFY(rubber.outcome.regime == Regime::Gripped && rubber.after.velocity.x < 0);
        QVERIFY(slippery.outcome.regime == Regime::Slid && slippery.after.velocity.x > 0);
    }

    void topplingRodSlipsBackwardBelowTheCriticalFriction() {
        COMPARE_NEAR(firstSlip(0.2).first, 15.5, 0.1);
        QVERIFY(firstSlip(0.365).second < 0);
        QVERIFY(firstSlip(0.376).second > 0);
    }

    void barBouncesAndRocksOnItsTwoSprings() {
        Body bar = builtInScene("bar-on-springs")[ballA];
        bar.restitution = 1;
        const double k = bar.softness.stiffness;
        const Recording straight = recordingOf(landing(bar, 0, {0, -0.5}, 0.2));
        QCOMPARE(straight.impacts().size(), 2U);
        for (const Impact& spring : straight.impacts()) {
            COMPARE_NEAR(spring.soft->duration, std::numbers::pi * std::sqrt(bar.mass / (2 * k)),
                         1e-7);
            COMPARE_NEAR(spring.soft->peakForce, 0.5 * std::sqrt(2 * k * bar.mass) / 2, 1e-6);
        }
        const Recording oblique = recordingOf(builtInScene("bar-on-springs"));
        const auto [back, front] = std::minmax(
            oblique.impacts()[0], oblique.impacts()[1],
            [](const Impact& a, const Impact& b) { return a.soft->feature < b.soft->feature; });
        QVERIFY(front.soft->peakForce > 1.5 * back.soft->peakForce);
        QVERIFY(oblique.state(ballA, back.time + 0.02).spin < 0);
    }

    void barLiesOnAShelfNarrowerThanItself() {
        Body bar = exampleOf(Shape::Bar);
        bar.restitution = 0.3;
        bar.position = {0, 0.05};
        Scene scene = softScene({bar}, 2, g);
        scene.surfaces = {{"shelf", {-0.03, 0}, {0.05, 0}}};
        const Recording run = recordingOf(scene);
        QCOMPARE(run.phase(ballA, 2), Phase::Resting);
        // The lever rule.
        const double share = (0.05 - run.state(ballA, 2).position.x) / 0.08;
        const auto ends = run.contactsOf(ballA, 2);
        COMPARE_NEAR(std::max(ends.at(0).normalForce, ends.at(1).normalForce), share * 0.1 * g,
                     1e-3);
    }

    void shapesThatCollideKeepTheirMomentum() {
        QVERIFY(rc::check([] {
            const auto anyShape = [](Vec2 position, Vec2 velocity) {
                Body body = exampleOf(static_cast<Shape>(anyBelow(4)));
                body.softness.stiffness = 1e9;
                body.position = position;
                body.velocity = velocity;
                body.angle = anyBetween(0, 7);
                body.spin = anyBetween(-10, 10);
                return body;
            };
            Scene scene =
                softScene({anyShape({-0.2, 0}, {3, 0}), anyShape({0.2, 0}, {-1, 0})}, 0.2);
            scene.surfaces.clear();
            const Recording run = recordingOf(scene);
            const auto momentum = [&](double time) {
                return scene[ballA].mass * run.state(ballA, time).velocity +
                       scene[ballB].mass * run.state(ballB, time).velocity;
            };
            RC_ASSERT(!run.impacts().empty());
            RC_ASSERT(length(momentum(0.2) - momentum(0)) < 1e-9);
            RC_ASSERT(faultsWithinImpacts(run).drift < 1e-5);
        }));
    }

    void pencilsThatMeetTipToTipTouchOnce() {
        Body pencil = exampleOf(Shape::Capsule);
        pencil.setOwnNumbers({.restitution = 1});
        pencil.softness = {1e5, 1};
        pencil.position = {0, 1};
        Body other = pencil;
        pencil.velocity = {1, 0};
        other.position.x = pencil.length + 0.01;
        const Recording run = recordingOf(softScene({pencil, other}, 0.05));
        QCOMPARE(run.impacts().size(), 1U);
        // Half the mass on half the stiffness.
        COMPARE_NEAR(run.impacts()[0].soft->duration,
                     std::numbers::pi * std::sqrt(pencil.mass / 1e5), 1e-8);
    }

    void ovalOnAPencilLosesWhatItsRollingResistanceTakes() {
        Body pencil = exampleOf(Shape::Capsule);
        pencil.position = {0, pencil.radius};
        Body oval = exampleOf(Shape::Ellipse);
        oval.semiAxes = {0.05, 0.05};
        oval.position = {-0.05, 2 * pencil.radius + 0.05};
        oval.velocity = {0.1, 0};
        oval.spin = -2;
        const Recording run = recordingOf(softScene({oval, pencil}, 0.6, g));
        // The pair's offset is the mean of the oval's and none.
        const double slowing = oval.rollingResistance / 2 * g / 1.4;
        COMPARE_NEAR(run.state(ballA, 0.3).velocity.x - run.state(ballA, 0.6).velocity.x,
                     0.3 * slowing, 0.02 * 0.3 * slowing);
    }

    void seededBoxesKeepTheirShapes() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Simulation simulation(SeededScenes(seed).scene(ContactModel::Soft, Shape::Bar),
                                  {.events = 5'000});
            simulation.finish();
            const Recording& run = simulation.recording();
            QVERIFY2(faultsWithinImpacts(run).drift < 1e-5, qPrintable(QString::number(seed)));
            for (const BodyId body : run.scene().bodyIds()) {
                QVERIFY2(SeededScenes::isInBox(run.state(body, run.end()).position),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void everyShapeIsSavedAndChecked() {
        for (const Shape shape : idsUpTo<Shape>(shapeKeys.size())) {
            Scene scene = softScene({exampleOf(shape)}, 1, g);
            setStartingHeight(scene, ballA, 0);
            QVERIFY(parseScene(sceneText(scene), "shape.json") == scene);
            setStartingHeight(scene, ballA, -1e-6);
            QCOMPARE(findProblem(scene)->kind, SceneProblem::Kind::Overlap);
            scene.contact = ContactModel::Grip;
            QCOMPARE(findProblem(scene)->kind == SceneProblem::Kind::NeedsSoftContact,
                     shape != Shape::Ball);
        }
    }
};

const Suite<RigidShapeTest> rigidShapeSuite;

} // namespace bouncelab::test

#include "rigid_shape_test.moc"
