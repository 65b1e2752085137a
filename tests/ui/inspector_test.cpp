#include "core/words/messages.h"
#include "tests/ui/bench.h"
#include "ui/editor/scene_edits.h"

#include <QLabel>

namespace bouncelab::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static void inspectFirstBall() {
        Bench::press(Qt::Key_N);
        Bench::press(Qt::Key_F2);
    }

    static QString helpOf(const Bench& bench, const QString& field) {
        return bench.find<QLabel>(field + "-help").text();
    }

private slots:
    void everyParameterHasAFieldWithItsUnitAndHelp() {
        Scene allInForce = SceneEdits::newScene();
        allInForce.air = roomAir;
        Bench bench(allInForce);
        const auto check = [&](const auto& table) {
            for (const auto& parameter : table) {
                const QString key =
                    parameter.key == "spin" ? "start-spin" : toQString(parameter.key);
                QVERIFY(bench.find<NumberField>(key).text().endsWith(toQString(parameter.unit)));
                QVERIFY(helpOf(bench, key).size() > 10);
            }
        };
        Bench::press(Qt::Key_F2);
        check(sceneNumbers);
        check(airNumbers);
        inspectFirstBall();
        check(bodyNumbers);
        check(pairNumbers);
    }

    void massComesFirstAndWhatIsNotInForceIsHidden() {
        Bench bench(SceneEdits::newScene());
        inspectFirstBall();
        const auto shown = [&](const char* field) {
            return bench.find<QWidget>(field).isVisible();
        };
        QTRY_VERIFY(bench.find<QWidget>("mass").y() < bench.find<QWidget>("start-height").y());
        QVERIFY(shown("mass") && !shown("drag_coefficient") && !shown("shear_damping"));
        bench.action("air").trigger();
        bench.action("next-model").trigger();
        QVERIFY(shown("drag_coefficient") && shown("shear_damping"));
    }

    void launchIsSpeedAndAngleOrComponents() {
        Bench bench(SceneEdits::newScene());
        inspectFirstBall();
        bench.enter("launch-angle", "-30");
        bench.enter("launch-speed", "10");
        QCOMPARE(bench.find<NumberField>("vy").text(), "−5 m/s");
        bench.enter("vx", "5");
        QCOMPARE(bench.find<NumberField>("launch-angle").text(), "−45°");
        bench.enter("launch-angle", "90");
        QVERIFY(bench.scene()[ballA].velocity.x == 0);
        bench.enter("rpm", "600");
        COMPARE_NEAR(bench.scene()[ballA].spin, 20 * std::numbers::pi, 1e-12);
    }

    void impossibleEditIsRefusedInItsRow() {
        Bench bench(SceneEdits::newScene());
        inspectFirstBall();
        bench.enter("restitution", "1,2");
        QCOMPARE(helpOf(bench, "restitution"), "Refused: must be between 0 and 1, got 1.2");
        QCOMPARE(bench.find<NumberField>("restitution").text(), "0.77");
        bench.enter("name", " ");
        QCOMPARE(helpOf(bench, "name"), "Refused: must not be empty");
        QCOMPARE(bench.scene(), SceneEdits::newScene());
    }

    void showsAndEditsTheNumbersInForce() {
        Bench bench(SceneEdits::newScene());
        Bench::press(Qt::Key_U);
        Bench::press(Qt::Key_F2);
        bench.choose("material", "Clay");
        QVERIFY(helpOf(bench, "material").startsWith("Tennis: e 0.9, ex 0.15, μ 0.8"));
        inspectFirstBall();
        QVERIFY(helpOf(bench, "restitution").endsWith("Measured for this pair."));
        QVERIFY(helpOf(bench, "rolling_resistance").endsWith("By the rule."));
        bench.enter("restitution", "0.5");
        QVERIFY(helpOf(bench, "restitution").endsWith("Set by this scene."));
        COMPARE_NEAR(bench.now().recording().impacts().at(0).nextApex.value(), 0.25, 1e-12);
        bench.choose("model", "Smooth");
        QVERIFY(!bench.find<NumberField>("friction").isVisible());
        QVERIFY(helpOf(bench, "against").contains("Smooth contact does not use: Tangential ex"));
        bench.workbench.select(SurfaceId{0});
        QVERIFY(helpOf(bench, "material").startsWith("Tennis: e 0.5\n"));
    }

    void typedValueStaysWithItsBall() {
        Bench bench;
        inspectFirstBall();
        bench.type("name", "Ms <b>Steel");
        bench.workbench.select(ballB);
        QCOMPARE(bench.scene()[ballA].name, "Ms <b>Steel");
        QCOMPARE(bench.scene()[ballB].name, "Tennis");
    }
};

const Suite<InspectorTest> inspectorSuite;

} // namespace bouncelab::test

#include "inspector_test.moc"
