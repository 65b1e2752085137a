#include "core/physics/soft_contact.h"
#include "tests/support/soft_runs.h"
#include "tests/ui/bench.h"
#include "ui/chart/chart_drawing.h"
#include "ui/closeup/close_up_chart.h"
#include "ui/common/words.h"
#include "ui/tables/ball_table.h"
#include "ui/tables/bounce_table.h"

#include <QTemporaryDir>

namespace bouncelab::test {

class CloseUpTest : public QObject {
    Q_OBJECT

    static const Episode* episodeIn(const Bench& bench) {
        return bench.find<SceneView>().frame().closeUp;
    }

private slots:
    void oneKeyPlaysTheBounceSlowlyAndEscapeLeaves() {
        Bench bench(sceneOf({ballAt(1, {2, 0})}));
        Bench::press(Qt::Key_I);
        Bench::press(Qt::Key_I);
        Bench::press(Qt::Key_F10);
        QTRY_VERIFY(episodeIn(bench) != nullptr);
        const Episode episode = *episodeIn(bench);
        QCOMPARE(episode.impact.number, 2U);
        QVERIFY(bench.now().playing && bench.now().slowing <= 0.005);
        QVERIFY(bench.find<CloseUpChart>("close-up-loop").isVisible());
        QTRY_VERIFY(bench.find<SceneView>().frame().balls[0].radius > 80);

        Bench::press(Qt::Key_R);
        QCOMPARE(bench.time(), episode.span().low);
        Bench::press(Qt::Key_F);
        QVERIFY(bench.time() > episode.span().low && bench.time() < episode.contact.low);
        Bench::press(Qt::Key_I);
        Bench::press(Qt::Key_I);
        QCOMPARE(episodeIn(bench)->impact.number, 3U);

        Bench::press(Qt::Key_Escape);
        QVERIFY(episodeIn(bench) == nullptr && bench.find<RunChart>("energy").isVisible());
        QCOMPARE(bench.now().slowing, 1.0);
    }

    void closeUpLeavesTheRunAloneAndEndsAsItsBounceDoes() {
        for (const char* name : {"oblique-bounce", "superball-retrace", "four-balls"}) {
            Bench bench(builtInScene(name));
            const auto run = bench.now().run;
            const Impact impact = run->recording().impacts().front();
            Bench::press(Qt::Key_F10);
            QVERIFY(episodeIn(bench) != nullptr);
            QCOMPARE(bench.now().run, run);
            const auto& chart = bench.find<CloseUpChart>("close-up-force");
            double impulse = 0;
            const QList<QPointF> normal = chart.plot().series.front().points;
            for (qsizetype i = 1; i < normal.size(); ++i) {
                impulse +=
                    (normal[i].x() - normal[i - 1].x()) * (normal[i].y() + normal[i - 1].y()) / 2;
            }
            COMPARE_NEAR(impulse * smallTimeUnit(episodeIn(bench)->contact).size /
                             impact.outcome.impulse.normal,
                         1, 1e-3);
            bench.workbench.scrubTo(episodeIn(bench)->impact.soft->peakTime);
            const QAbstractItemModel& table = *bench.find<BallTable>().model();
            const auto row = static_cast<int>(indexOf(impact.body));
            QCOMPARE(
                table.index(row, BallTableModel::VelocityY).data().toString(),
                narrowText(
                    bench.find<SceneView>().frame().balls[indexOf(impact.body)].state.velocity.y,
                    3));
            bench.workbench.scrubTo(episodeIn(bench)->span().high);
            const BodyState drawn =
                bench.find<SceneView>().frame().balls[indexOf(impact.body)].state;
            COMPARE_NEAR(length(drawn.velocity - impact.after.velocity), 0, 1e-6);
            COMPARE_NEAR(drawn.spin, impact.after.spin, 1e-4);
            Bench::press(Qt::Key_Escape);
            QCOMPARE(bench.time(), impact.time);
        }
    }

    void leavingWhileItPlaysHoldsTheRunAtThatBounce() {
        Bench bench;
        Bench::press(Qt::Key_F10);
        QVERIFY(bench.now().playing);
        Bench::press(Qt::Key_Escape);
        QVERIFY(!bench.now().playing);
        QCOMPARE(bench.time(), bench.now().recording().impacts().front().time);
    }

    void impactsOfOneInstantAreVisitedInTurn() {
        Scene scene = sceneOf({ballAt(0, {1, 0}), ballAt(0), ballAt(0)}, 0.1);
        scene.gravity = 0;
        scene.surfaces.clear();
        scene[ballA].position.x = -0.066 - 0.0999;
        scene.bodies[2].position.x = 0.066;
        Bench bench(scene);
        Bench::press(Qt::Key_F10);
        Bench::press(Qt::Key_R);
        Bench::press(Qt::Key_I);
        QCOMPARE(episodeIn(bench)->impact.other, Partner(ballB));
        Bench::press(Qt::Key_I);
        QCOMPARE(episodeIn(bench)->impact.body, ballB);
        // This bounce would take longer than the run has left.
        Bench::press(Qt::Key_Space);
        QTRY_VERIFY(bench.time() > scene.duration);
        Bench::press(Qt::Key_I, Qt::ShiftModifier);
        Bench::press(Qt::Key_I, Qt::ShiftModifier);
        QCOMPARE(episodeIn(bench)->impact.body, ballA);
    }

    void chartsShareTheCursorAndShowTheForces() {
        Bench bench(softScene({softBall({4, -3}, {2e4, 1}, 1, 0.4)}, 0.1));
        Bench::press(Qt::Key_F10);
        auto& chart = bench.find<CloseUpChart>("close-up-force");
        QTRY_VERIFY(chart.isVisible());
        QVERIFY(chart.plot().patches.size() >= 2);
        const double middle = 500 * std::numbers::pi * std::sqrt(0.057 / 2e4);
        QTest::mouseClick(&chart, Qt::LeftButton, {},
                          chart.drawing().pixelOf({middle, 0}).toPoint());
        COMPARE_NEAR(bench.time(), episodeIn(bench)->impact.soft->peakTime, 5e-5);
        COMPARE_NEAR(chart.legend().front().value.toDouble(), 3 * std::sqrt(0.057 * 2e4), 0.2);
    }

    void closeUpStaysWithItsBounceThroughEdits() {
        Bench bench(softScene({ballAt(1), ballAt(2)}, 0.7, g));
        Bench::press(Qt::Key_N);
        Bench::press(Qt::Key_N);
        Bench::press(Qt::Key_F10);
        Bench::press(Qt::Key_F2);
        bench.enter("start-height", "0.5");
        QTRY_VERIFY(episodeIn(bench) != nullptr);
        QCOMPARE(episodeIn(bench)->impact.body, ballB);
        QVERIFY(episodeIn(bench)->span().contains(bench.time()));
        Bench::press(Qt::Key_F6);
        Bench::press(Qt::Key_Delete);
        QVERIFY(episodeIn(bench) == nullptr);
    }

    void inspectorTakesStiffnessInThreeWays() {
        Bench bench(softScene({softBall({0, -3}, {}, 0.8)}, 0.1));
        Bench::press(Qt::Key_N);
        Bench::press(Qt::Key_F2);
        bench.enter("stiffness", "2e6");
        QCOMPARE(bench.scene()[ballA].softness.stiffness, 2e6);
        bench.enter("contact-time", "4");
        COMPARE_NEAR(bench.now().recording().impacts()[0].soft->duration, 4e-3, 1e-8);
        bench.enter("youngs-modulus", "200000");
        bench.enter("poissons-ratio", "0.3");
        COMPARE_NEAR(bench.scene()[ballA].softness.stiffness,
                     4 * 2e11 * std::sqrt(0.033) / (3 * 0.91), 1e3);
        COMPARE_NEAR(bench.scene()[ballA].softness.shearRatio, 1.4 / 1.7, 1e-12);
        const auto& table = bench.find<BounceTableModel>();
        QVERIFY(table.index(0, BounceTableModel::Duration).data().toString().endsWith("µs"));
    }

    void forcesOfTheBounceAreExported_data() {
        QTest::addColumn<ContactModel>("model");
        QTest::newRow("soft") << ContactModel::Soft;
        QTest::newRow("instant") << ContactModel::Coulomb;
    }

    void forcesOfTheBounceAreExported() {
        QFETCH(ContactModel, model);
        const QTemporaryDir folder;
        Scene scene = softScene({softBall({0, -3}, {2e4, 1})}, 0.1);
        scene.contact = model;
        Bench bench(scene);
        bench.action("export-forces").trigger();
        Bench::enterDialog();
        Bench::press(Qt::Key_S, Qt::AltModifier);
        bench.chooseFile(folder.filePath("forces.csv"));
        QTRY_VERIFY(QFile::exists(folder.filePath("forces.csv")));
        const QList<QByteArray> rows =
            contentsOf(folder.filePath("forces.csv")).trimmed().split('\n');
        QVERIFY(
            rows[0].startsWith("t (s),body,other,normal force (N),friction force (N),depth (m)"));
        double impulse = 0;
        for (const QByteArray& row : rows.mid(1)) {
            impulse += row.split(',')[3].toDouble() / 1e5;
        }
        COMPARE_NEAR(impulse, 2 * 0.057 * 3, 1e-4);
    }
};

const Suite<CloseUpTest> closeUpSuite;

} // namespace bouncelab::test

#include "close_up_test.moc"
