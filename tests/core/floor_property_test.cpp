#include "tests/support/random_scenes.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// What must hold on any floor scene. RC_PARAMS="seed=N max_success=N" tries other ones.
class FloorPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void energyNeverRisesAndTheAccountCloses() {
        QVERIFY(rc::check([] {
            const Scene scene = anyFloorScene();
            const Recording run = recordingOf(scene);
            const AccountFaults faults = faultsOf(run);
            const double allowed = scene.air ? 1e-8 : 1e-9;
            RC_ASSERT(faults.drift <= allowed);
            RC_ASSERT(faults.rise <= allowed);
            for (const Impact& impact : run.impacts()) {
                RC_ASSERT(impact.outcome.energyLost >= -1e-14 * run.totalEnergy(0).total());
            }
        }));
    }

    void noBallSinks() {
        QVERIFY(rc::check([] {
            const Scene scene = anyFloorScene();
            const Recording run = recordingOf(scene);
            for (const BodyId body : scene.bodyIds()) {
                const Track& track = run.track(body);
                for (std::size_t i = 0; i < track.size(); ++i) {
                    const double end = i + 1 < track.size() ? track.startOf(i + 1) : run.end();
                    const Box way = track[i].path.bounds(end - track.startOf(i));
                    RC_ASSERT(scene[body].heightAt(way.low) >= -1e-11);
                }
            }
        }));
    }

    void mirroredSceneGivesTheMirroredRun() {
        QVERIFY(rc::check([] {
            const Scene scene = anyFloorScene();
            Scene mirrored = scene;
            for (Body& body : mirrored.bodies) {
                body.position.x = -body.position.x;
                body.velocity.x = -body.velocity.x;
                body.spin = -body.spin;
            }
            const Recording run = recordingOf(scene);
            const Recording image = recordingOf(mirrored);
            RC_ASSERT(run.impacts().size() == image.impacts().size());
            for (const BodyId body : scene.bodyIds()) {
                for (const double time : {0.3, 1.7, 8.0}) {
                    const auto [at, velocity, angle, spin] = image.state(body, time);
                    RC_ASSERT(run.state(body, time) ==
                              (BodyState{{-at.x, at.y}, {-velocity.x, velocity.y}, -angle, -spin}));
                }
            }
        }));
    }

    void howARunIsCutChangesNoBit() {
        QVERIFY(rc::check([] {
            const Scene scene = anyFloorScene();
            Simulation cut(scene);
            for (int tick = 0; tick < 30; ++tick) {
                cut.advanceTo(anyBetween(0, scene.duration),
                              static_cast<std::size_t>(anyBelow(20)));
            }
            cut.finish();
            RC_ASSERT(allTablesOf(cut.recording()) == allTablesOf(recordingOf(scene)));
        }));
    }

    void runAtALimitKeepsWhatItHas() {
        const Scene scene = sceneOf({ballAt(2)});
        Simulation limited(scene, {.events = 9});
        limited.finish();
        QCOMPARE(limited.status(), RunStatus::TooManyEvents);
        const double end = limited.recording().end();
        QVERIFY(end > 1 && end < 10);
        QCOMPARE(limited.recording().state(ballA, end), recordingOf(scene).state(ballA, end));

        Simulation cramped(scene, {.bytes = 2000});
        cramped.finish();
        QCOMPARE(cramped.status(), RunStatus::TooMuchMemory);
    }
};

const Suite<FloorPropertyTest> floorPropertySuite;

} // namespace bouncelab::test

#include "floor_property_test.moc"
