#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/bench.h"
#include "ui/tables/compact_table.h"
#include "ui/window/key_list.h"

#include <QAccessible>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QTextBrowser>
#include <QToolBar>

namespace bouncelab::test {

class ClassroomTest : public QObject {
    Q_OBJECT

    static QString flashIn(const Bench& bench) {
        const auto& flash = bench.find<QLabel>("flash");
        return flash.isVisible() ? flash.text() : QString();
    }

    /// Every control that Tab visits, from the one that has the focus.
    static QList<QWidget*> tabStops() {
        QList<QWidget*> stops;
        while (!stops.contains(QApplication::focusWidget())) {
            stops << QApplication::focusWidget();
            Bench::press(Qt::Key_Tab);
        }
        return stops;
    }

private slots:
    void stageHoldsOnlyTheSceneATableAndAChart() {
        Bench bench;

        Bench::press(Qt::Key_F5);
        QVERIFY(bench.window.isFullScreen());
        for (const QWidget* child :
             bench.window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            QTRY_VERIFY2(child == bench.window.centralWidget() || !child->isVisible() ||
                             !bench.window.rect().intersects(child->geometry()),
                         child->metaObject()->className());
        }
        const auto& table = bench.find<CompactTable>();
        QVERIFY(table.isVisible() && bench.find<QWidget>("energy").isVisible());
        QVERIFY(table.fontMetrics().height() > bench.window.fontMetrics().height());
        QCOMPARE(table.palette().base().color(), QColor(Qt::white));
        Bench::press(Qt::Key_F7);
        QTRY_VERIFY(table.palette().base().color().lightnessF() < 0.1F);
        QVERIFY(bench.window.menuBar()->palette().window().color().lightnessF() < 0.2F);
        Bench::press(Qt::Key_F7);
        Bench::press(Qt::Key_Escape);
        QVERIFY(!bench.window.isFullScreen() && !table.isVisible());
        QVERIFY(bench.find<QWidget>("height").isVisible());
    }

    void keysChangeTheExperimentAndSaySo() {
        Scene scene = sceneOf({ballAt(1), ballAt(1, {2, 0})});
        scene.bodyCollisions = false;
        scene[ballA].dragCoefficient = 0.5;
        Bench bench(scene);
        Bench::press(Qt::Key_F5);
        const auto says = [&](Qt::Key key, const char* words, Qt::KeyboardModifiers shift = {}) {
            Bench::press(key, shift);
            QVERIFY2(flashIn(bench).contains(words, Qt::CaseInsensitive),
                     qPrintable(flashIn(bench)));
        };
        says(Qt::Key_N, "A");
        says(Qt::Key_N, "B");
        says(Qt::Key_H, "B · Height: 1.1 m");
        says(Qt::Key_W, "Spin: −10 rad/s", Qt::ShiftModifier);
        says(Qt::Key_G, "5°");
        says(Qt::Key_E, "0.85");
        says(Qt::Key_A, "air");
        says(Qt::Key_M, "grip");
        says(Qt::Key_V, "arrows");
        says(Qt::Key_S, "speed");
        Bench::press(Qt::Key_I);
        QCOMPARE(bench.time(), ImpactList(bench.now().recording(), ballB)[0].time);
        QVERIFY(bench.scene()[ballA] == scene[ballA]);
        COMPARE_NEAR(degreesOf(bench.scene()[ballB].velocity), 5, 1e-9);
        QTRY_VERIFY_WITH_TIMEOUT(flashIn(bench).contains("Esc leaves"), 10'000);
    }

    void questionMarkListsEveryKey() {
        Bench bench;
        Bench::openDialog(Qt::Key_Question);
        const QString listed = bench.find<KeyList>().findChild<QTextBrowser*>()->toPlainText();
        QVERIFY(bench.window.actions().size() > 60);
        for (const QAction* action : bench.window.actions()) {
            QVERIFY2(listed.contains(action->shortcut().toString(QKeySequence::NativeText)),
                     qPrintable(action->text()));
        }
    }

    void everyControlHasANameAndTabGoesRound() {
        Bench bench;
        const auto checkNames = [] {
            for (QWidget* stop : tabStops()) {
                QVERIFY2(!QAccessible::queryAccessibleInterface(stop)
                                 ->text(QAccessible::Name)
                                 .isEmpty() ||
                             !stop->accessibleName().isEmpty(),
                         qPrintable(stop->metaObject()->className() + (' ' + stop->objectName())));
            }
        };
        const QList<QWidget*> stops = tabStops();
        QVERIFY(!stops.contains(&bench.find<QWidget>("gravity")));
        QCOMPARE(stops.front(), &bench.find<SceneView>());
        QVERIFY(stops.contains(
            bench.find<QToolBar>("side-bar").widgetForAction(&bench.action("present"))));
        QVERIFY(stops.indexOf(&bench.find<QWidget>("height")) + 1 ==
                stops.indexOf(&bench.find<QWidget>("spin")));
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_F3, Qt::Key_F4, Qt::Key_F9, Qt::Key_F2,
                                  Qt::Key_N, Qt::Key_U, Qt::Key_F8}) {
            bench.find<SceneView>().setFocus();
            Bench::press(key);
            checkNames();
        }
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_P, Qt::Key_L}) {
            Bench::openDialog(key, Qt::ControlModifier);
            checkNames();
            Bench::press(Qt::Key_Escape);
            bench.activate();
        }
    }
};

const Suite<ClassroomTest> classroomSuite;

} // namespace bouncelab::test

#include "classroom_test.moc"
