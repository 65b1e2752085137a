#include "tests/ui/bench.h"
#include "ui/explainer/explainer_view.h"
#include "ui/figures/slide.h"
#include "ui/scene/framing.h"
#include "ui/state/lesson_steps.h"

#include <QLabel>
#include <QListWidget>

namespace bouncelab::test {

/// A lesson as a class sees it.
class StageTest : public QObject {
    Q_OBJECT

    static void goOn(Bench& bench, int presses) {
        for (int press = 0; press < presses; ++press) {
            Bench::press(Qt::Key_PageDown);
            bench.finishRun();
        }
    }

    static QString guessIn(const Bench& bench) {
        return bench.find<QLabel>("lesson-prediction").text();
    }

private slots:
    void galleryIsSearchedByTyping() {
        Bench bench;
        Bench::openDialog(Qt::Key_L, Qt::ControlModifier);
        const auto* list = QApplication::activeModalWidget()->findChild<QListWidget*>();
        QTest::keyClicks(QApplication::focusWidget(), "CLAY");
        QVERIFY(list->isRowHidden(0) && list->isRowHidden(1));
        Bench::press(Qt::Key_Return);
        QTRY_COMPARE(bench.scene().title, builtInScene("clay-and-grass").title);
    }

    void galleryOpensFromTheLabBook() {
        Bench bench;
        Bench::press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(bench.now().bookmark.open);
        Bench::openDialog(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "clay");
        Bench::press(Qt::Key_Return);
        QTRY_COMPARE(bench.scene().title, builtInScene("clay-and-grass").title);
        QVERIFY(!bench.now().bookmark.open && bench.find<SceneView>().isVisible());
    }

    void answerIsChosenByKeysAndJudgedAfterTheRun() {
        Bench bench(builtInScene("under-table"));
        Bench::press(Qt::Key_F5);
        goOn(bench, 1);
        Bench::press(Qt::Key_1);
        goOn(bench, 2);
        QVERIFY(guessIn(bench).contains("You said: The far side ✗"));
        QVERIFY(guessIn(bench).contains("What happened: The side it went in"));
        Bench::press(Qt::Key_PageUp);
        Bench::press(Qt::Key_PageUp);
        Bench::press(Qt::Key_Down);
        goOn(bench, 1);
        QVERIFY(!guessIn(bench).contains(u'✓'));
        goOn(bench, 1);
        QVERIFY(guessIn(bench).contains("You said: The side it went in ✓"));
    }

    void markerIsPlacedByKeysAndStays() {
        Bench bench(builtInScene("superbounce"));
        Bench::press(Qt::Key_F5);
        goOn(bench, 1);
        Bench::press(Qt::Key_Up);
        const double first = bench.now().prediction.value().place.value();
        Bench::press(Qt::Key_Up);
        goOn(bench, 1);
        QVERIFY(bench.find<SceneView>().frame().prediction.value().place > first);
    }

    void stepSetsAValueForItselfAlone() {
        const Scene scene = builtInScene("rebound-and-height");
        Bench bench(scene);
        Bench::press(Qt::Key_F5);
        goOn(bench, 4);
        const double e = scene[ballA].restitution;
        COMPARE_NEAR(*bench.now().recording().impacts()[0].nextApex, e * e, 1e-9);
        QVERIFY(guessIn(bench).contains("Air density"));
        QVERIFY(bench.scene() == scene && !bench.now().modified);
        Bench::press(Qt::Key_PageUp);
        bench.finishRun();
        QVERIFY(*bench.now().recording().impacts()[0].nextApex < 0.9 * e * e);
    }

    void closeUpHoldsAsFrictionReverses() {
        Bench bench(builtInScene("friction-reversal"));
        goOn(bench, 3);
        const auto frictionAt = [&](double time) {
            return bench.now().recording().contactsOf(ballA, time).at(0).frictionForce;
        };
        QVERIFY(frictionAt(bench.time() - 1e-4) < 0 && frictionAt(bench.time() + 1e-4) > 0);
    }

    void explainerComesALineAtATime() {
        Bench bench(builtInScene("oblique-bounce"));
        Bench::press(Qt::Key_F5);
        goOn(bench, 3);
        const auto views = bench.window.findChildren<ExplainerView*>();
        ExplainerView* view = *std::ranges::find_if(views, &QWidget::isVisible);
        for (int line = 1; line < 5; ++line) {
            const QImage before = view->grab().toImage();
            goOn(bench, 1);
            QCOMPARE(bench.now().step, 2U);
            QVERIFY(view->grab().toImage() != before);
        }
        goOn(bench, 1);
        QCOMPARE(bench.now().step, 3U);
    }

    void changesOnStageAskNothingAboutSaving() {
        Bench bench;
        Bench::press(Qt::Key_F5);
        Bench::press(Qt::Key_H);
        Bench::press(Qt::Key_Escape);
        QVERIFY(bench.scene() != builtInScene("four-balls") && !bench.now().modified);
        Bench::press(Qt::Key_H);
        QVERIFY(bench.now().modified);
        Bench::press(Qt::Key_F5);
        Bench::press(Qt::Key_H);
        QVERIFY(bench.now().modified);
    }

    void actionSpansHalfOfASceneThatIsShownAlone() {
        const QFontMetricsF metrics(Figure::font());
        for (const QString& name : builtInSceneNames()) {
            const Scene scene = builtInScene(name);
            for (std::size_t step = 0; step < scene.lesson.size(); ++step) {
                if (!showsSceneAlone(scene.lesson[step])) {
                    continue;
                }
                const Figure slide = slideOf(scene, step);
                const Box action = frameOfWhole(*slide.run, lastMomentOf(scene.lesson, *slide.run));
                // A slide is 31 lines high, of which its words may take five.
                for (const double shape : {4.0 / 3, 16.0 / 9}) {
                    const QSizeF size = QSizeF(31 * shape, 26) * metrics.height();
                    const Lens lens = lensFor(*slide.action, size, metrics, *slide.run,
                                              slide.overlays, {0, slide.time});
                    const Vec2 pixels =
                        lens.scale *
                        (lastMomentOf(scene.lesson, *slide.run) > 0 ? action : *slide.action)
                            .size();
                    QVERIFY2(pixels.x >= size.width() / 2 || pixels.y >= size.height() / 2,
                             qPrintable(name + u' ' + QString::number(step + 1)));
                }
            }
        }
    }
};

const Suite<StageTest> stageSuite;

} // namespace bouncelab::test

#include "stage_test.moc"
