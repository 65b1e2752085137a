#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/scene/geometry.h"
#include "core/scene/validation.h"
#include "tests/support/crowds.h"
#include "tests/support/random_scenes.h"
#include "tests/support/suite.h"

namespace bouncelab::test {
namespace {

Vec2 anyPlace() {
    return {anyBetween(0, 1), anyBetween(0, 1)};
}

/// Balls and shelves in a closed box one metre square. The scene is logged for a failure.
Scene anyBoxScene() {
    Scene scene = sceneOf({}, 3);
    pickAnyWorld(scene);
    scene.surfaces = closedBox(1, 1);
    for (int shelves = anyBelow(4); shelves > 0; --shelves) {
        const Vec2 from = anyBelow(2) == 0 ? scene.surfaces.back().to : anyPlace();
        scene.surfaces.push_back(wall(from, anyPlace()));
    }
    for (int tries = 4 + anyBelow(12); tries > 0; --tries) {
        Body body = anyBall(anyOrderBetween(0.02, 0.2));
        body.name = std::to_string(tries);
        body.position = anyPlace();
        scene.bodies.push_back(body);
        if (findProblem(scene)) {
            scene.bodies.pop_back();
        }
    }
    RC_PRE(!findProblem(scene));
    RC_LOG() << sceneText(scene).simplified().toStdString();
    return scene;
}

Vec2 turned(Vec2 v, double angle) {
    return std::cos(angle) * v + std::sin(angle) * turnedLeft(v);
}

/// The deepest overlap, as a share of the smaller radius.
double deepestOverlap(const Recording& run, double time) {
    const Scene& scene = run.scene();
    double deepest = 0;
    for (const BodyId body : scene.bodyIds()) {
        const Vec2 centre = run.state(body, time).position;
        const double radius = scene[body].radius;
        for (const Surface& surface : scene.surfaces) {
            deepest = std::max(deepest, -proximity(centre, radius, surface).gap / radius);
        }
        for (const BodyId other : idsUpTo<BodyId>(indexOf(body))) {
            const double gap =
                proximity(centre, radius, run.state(other, time).position, scene[other].radius).gap;
            deepest = std::max(deepest, -gap / std::min(radius, scene[other].radius));
        }
    }
    return deepest;
}

} // namespace

/// What must hold with any surfaces and colliding balls.
class BenchPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingHangsEscapesOverlapsOrGainsEnergy() {
        QVERIFY(rc::check([] {
            const Scene scene = anyBoxScene();
            const Recording run = recordingOf(scene);
            const AccountFaults faults = faultsOf(run);
            RC_ASSERT(faults.drift <= 1e-8);
            RC_ASSERT(faults.rise <= 1e-4);
            for (int i = 1; i <= 60; ++i) {
                RC_ASSERT(deepestOverlap(run, scene.duration * i / 60) < 0.02);
            }
            for (const BodyId body : scene.bodyIds()) {
                RC_ASSERT(
                    boxAround(run.state(body, scene.duration).position).overlaps({{0, 0}, {1, 1}}));
            }
        }));
    }

    void ballsConserveMomentumAndAngularMomentum() {
        QVERIFY(rc::check([] {
            Scene scene = anyBoxScene();
            scene.bodies.resize(
                std::min<std::size_t>(scene.bodies.size(), anyBelow(2) == 0 ? 2 : 20));
            scene.surfaces.clear();
            scene.gravity = 0;
            scene.air.reset();
            for (Body& body : scene.bodies) {
                body.velocity = 0.1 * body.velocity + 5 * (Vec2{0.5, 0.5} - body.position);
            }
            const Recording run = recordingOf(scene);
            Vec2 momentum;
            double angular = 0;
            double mass = 0;
            for (const BodyId id : scene.bodyIds()) {
                const Body& body = scene[id];
                const BodyState end = run.state(id, scene.duration);
                momentum += body.mass * (end.velocity - body.velocity);
                angular += body.mass * (cross(end.position, end.velocity) -
                                        cross(body.position, body.velocity)) +
                           body.momentOfInertia() * (end.spin - body.spin);
                mass += body.mass;
            }
            RC_ASSERT(length(momentum) <= 1e-11 * mass);
            // In a pile, an impact may be taken while a small gap is still open.
            RC_ASSERT(std::abs(angular) <= (scene.bodies.size() > 2 ? 1e-3 : 1e-10) * mass);
        }));
    }

    /// Compares the first impacts only: later ones magnify rounding, as they would in life.
    void rotatedSceneGivesTheRotatedRun() {
        QVERIFY(rc::check([] {
            Scene scene = anyBoxScene();
            scene.gravity = 0;
            scene.duration = 0.5;
            const double angle = anyBetween(-3, 3);
            Scene rotated = scene;
            for (Body& body : rotated.bodies) {
                body.position = turned(body.position, angle);
                body.velocity = turned(body.velocity, angle);
            }
            for (Surface& surface : rotated.surfaces) {
                surface = wall(turned(surface.from, angle), turned(surface.to, angle));
            }
            const Recording run = recordingOf(scene);
            const Recording image = recordingOf(rotated);
            const double time =
                run.impacts().size() > 4 ? 0.999 * run.impacts()[4].time : run.end();
            for (const BodyId body : scene.bodyIds()) {
                const BodyState state = run.state(body, time);
                RC_ASSERT(length(turned(state.position, angle) - image.state(body, time).position) <
                          1e-7);
                RC_ASSERT(length(turned(state.velocity, angle) - image.state(body, time).velocity) <
                          1e-6);
                RC_ASSERT(std::abs(state.spin - image.state(body, time).spin) < 1e-4);
            }
        }));
    }

    void howARunIsCutChangesNoBit() {
        const Scene scene = crowdOf(30, 0.4, g, 1.5);
        Simulation cut(scene);
        for (int tick = 0; cut.status() == RunStatus::Running; ++tick) {
            cut.advanceTo(tick * 1e-3, 7);
        }
        QVERIFY(allTablesOf(cut.recording()) == allTablesOf(recordingOf(scene)));
    }

    void saveAndOpenChangeNothing() {
        for (const QString& name : builtInSceneNames()) {
            QCOMPARE(parseScene(sceneText(builtInScene(name)), name), builtInScene(name));
        }
        QVERIFY(rc::check([] {
            Scene scene = anyBoxScene();
            scene.title = "\"Ünï\\code\"\n<b>\uFFFD";
            scene.bodyCollisions = anyBelow(2) == 0;
            scene.surfaces.front().endless = true;
            scene.surfaces.front().material = "clay";
            scene[ballA].preset = "golf";
            scene[ballA].angle = anyBetween(-9, 9);
            scene[ballA].restitutionFalloff = anyBetween(0, 1);
            scene[ballA].on["clay"] = anyBall(1).ownNumbers();
            if (anyBelow(4) == 0) {
                scene.surfaces.clear();
            }
            RC_ASSERT(parseScene(sceneText(scene), "saved.json") == scene);
        }));
    }
};

const Suite<BenchPropertyTest> benchPropertySuite;

} // namespace bouncelab::test

#include "bench_property_test.moc"
