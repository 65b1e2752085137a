#include "tests/ui/bench.h"

#include <QScopeGuard>

namespace bouncelab::test {

class DropBarTest : public QObject {
    Q_OBJECT

private slots:
    void whatAStepSetsIsShownAndCannotBeTypedOver() {
        Scene scene = sceneOf({ballAt(1)});
        scene.lesson.resize(1);
        scene.lesson[0].text = "Higher.";
        scene.lesson[0].settings = {{"bodies.0.height", 3}};
        Bench bench(scene);
        Bench::press(Qt::Key_PageDown);
        QCOMPARE(bench.find<NumberField>("height").text(), "3 m");
        bench.enter("height", "2");
        QVERIFY2(bench.status().contains("this step of the lesson sets it"),
                 qPrintable(bench.status()));
        QCOMPARE(bench.scene(), scene);
    }

    void fieldsTakePointAndComma_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::newRow("English point") << "en_GB" << "0.5" << "0.5 m";
        QTest::newRow("English comma") << "en_GB" << "0,5" << "0.5 m";
        QTest::newRow("German point") << "de_DE" << "0.5" << "0,5 m";
        QTest::newRow("German comma") << "de_DE" << "0,5" << "0,5 m";
        QTest::newRow("exponent") << "fr_FR" << "5e-1" << "0,5 m";
    }

    void fieldsTakePointAndComma() {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(locale));
        Bench bench;
        bench.enter("height", typed);
        for (const Body& body : bench.scene().bodies) {
            COMPARE_NEAR(body.heightAt(body.position), 0.5, 1e-15);
        }
        QCOMPARE(bench.find<NumberField>("height").text(), shown);
    }

    void typingTheUnitRunsNoCommand() {
        Bench bench;
        bench.enter("height", "#hard");
        QCOMPARE(bench.status(), R"(Drop height: "#hard" is not a number)");
        bench.enter("height", "3 m");
        bench.enter("height", "200 cm");
        bench.enter("spin", "15 rad/s");
        QCOMPARE(bench.scene()[ballA].spin, 15.0);
        COMPARE_NEAR(bench.scene()[ballA].heightAt(bench.scene()[ballA].position), 2, 1e-15);
        QCOMPARE(bench.workbench.history().count(), 2);
        QVERIFY(!bench.now().playing);
    }

    void everyFieldTakesAnyUnitOfItsKind() {
        Bench bench(sceneOf({ballAt(1)}));
        Bench::press(Qt::Key_N);
        for (const auto& [field, typed, shown] : {std::tuple("height", "2m", "2 m"),
                                                  {"height", "3 ft", "0.9144 m"},
                                                  {"height", "5 ft 3 in", "1.6002 m"},
                                                  {"height", "40 mm", "0.04 m"},
                                                  {"spin", "60rpm", "6.28319 rad/s"},
                                                  {"rpm", "2 rev/s", "120 rpm"},
                                                  {"mass", "57 g", "0.057 kg"},
                                                  {"launch-speed", "36 km/h", "10 m/s"},
                                                  {"launch-angle", "30deg", "30°"},
                                                  {"clock", "250 ms", "0.250000 s"}}) {
            const int before = bench.workbench.history().index();
            const Scene untouched = bench.scene();
            bench.type(field, typed);
            QCOMPARE(bench.scene(), untouched);
            QCOMPARE(bench.workbench.history().index(), before);
            Bench::press(Qt::Key_Return);
            QCOMPARE(bench.find<NumberField>(field).text(), shown);
            QVERIFY(!bench.now().playing);
        }
    }

    void refusedTextChangesNothing() {
        Bench bench;
        for (const char* typed : {"2 heads", "2ham", "3 m 4", "1,000 mm", "57g", "57 g"}) {
            bench.enter("height", typed);
            QVERIFY2(bench.status().startsWith("Drop height: "), typed);
            QCOMPARE(bench.scene(), builtInScene("four-balls"));
            QVERIFY(!bench.now().playing);
        }
        QVERIFY(bench.status().contains("g is a unit of something else; use m, cm, mm"));
    }

    void unitCanBeEditedInPlace() {
        Bench bench;
        bench.enter("height", "50");
        Bench::press(Qt::Key_End);
        Bench::press(Qt::Key_Left);
        Bench::press(Qt::Key_C);
        Bench::press(Qt::Key_Return);
        QCOMPARE(bench.find<NumberField>("height").text(), "0.5 m");
    }

    void sweepTakesTheUnitOfWhatItVaries() {
        Bench bench(sceneOf({ballAt(1)}));
        Bench::press(Qt::Key_F9);
        bench.choose("sweep-1-parameter", "Drop height (m)");
        bench.enter("sweep-1-to", "250 cm");
        QCOMPARE(bench.scene().sweep.value().axes[0].to, 2.5);
    }

    void dialogStaysOpenAfterARefusal() {
        Bench bench;
        Bench::openDialog(Qt::Key_P, Qt::ControlModifier);
        const QWidget* dialog = QApplication::activeModalWidget();
        bench.type("width", "4 in");
        Bench::press(Qt::Key_Tab);
        bench.type("width", "40 kg");
        Bench::press(Qt::Key_Return);
        QCOMPARE(QApplication::activeModalWidget(), dialog);
        QCOMPARE(bench.find<NumberField>("width").text(), "10.16 cm");
    }

    void editShowsTheSameMomentOfTheNewRun() {
        Bench bench(sceneOf({ballAt(1)}));
        bench.enter("clock", "0.3");
        bench.enter("height", "2");
        QCOMPARE(bench.time(), 0.3);
        COMPARE_NEAR(bench.now().recording().state(ballA, bench.time()).position.y,
                     2.033 - g * 0.09 / 2, 1e-12);
    }

    void dropTakesWhatHasJustBeenTyped() {
        Bench bench;
        bench.type("spin", "45");
        Bench::press(Qt::Key_D);
        QVERIFY(bench.now().playing);
        QCOMPARE(bench.scene()[ballA].spin, 45.0);
    }

    void fieldsActOnTheSelectedBallAlone() {
        Bench bench;
        Bench::press(Qt::Key_N);
        Bench::press(Qt::Key_N);
        bench.enter("spin", "20");
        Bench::press(Qt::Key_Up);
        QCOMPARE(bench.scene()[ballB].spin, 30.0);
        QCOMPARE(bench.scene()[ballA].spin, -30.0);
        Bench::press(Qt::Key_Escape);
        QCOMPARE(bench.find<NumberField>("spin").text(), "");
        Bench::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.scene(), builtInScene("four-balls"));
    }

    void impossibleValueIsRefusedWithItsReason() {
        Bench bench;
        bench.enter("height", "-1");
        QCOMPARE(bench.status(), R"(Drop height: a ball would overlap "floor" by 1 m)");
        bench.enter("spin", "1.2.3");
        QCOMPARE(bench.status(), R"(Spin: "1.2.3" is not a number)");
        QCOMPARE(bench.scene(), builtInScene("four-balls"));
        QCOMPARE(bench.find<NumberField>("height").text(), "1.5 m");
    }

    void airAndContactModelAreOneKeyEach() {
        Scene scene = builtInScene("four-balls");
        scene.air = Air{0.9, true};
        Bench bench(scene);
        Bench::press(Qt::Key_A);
        QVERIFY(!bench.scene().air);
        Bench::press(Qt::Key_A);
        QCOMPARE(bench.scene(), scene);
        Bench::press(Qt::Key_M);
        QCOMPARE(bench.scene().contact, ContactModel::Grip);
    }
};

const Suite<DropBarTest> dropBarSuite;

} // namespace bouncelab::test

#include "drop_bar_test.moc"
