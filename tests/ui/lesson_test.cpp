#include "core/files/scene_writer.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/bench.h"
#include "ui/state/lesson_steps.h"
#include "ui/tables/bounce_table.h"
#include "ui/transport/timeline_slider.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextDocument>

namespace bouncelab::test {

class LessonTest : public QObject {
    Q_OBJECT

    static QString plainOf(const QString& html) {
        QTextDocument document;
        document.setHtml(html);
        return document.toRawText();
    }
    static QString wordsIn(const Bench& bench) {
        return plainOf(bench.find<QLabel>("lesson-words").text());
    }

private slots:
    void everyLessonIsWalkedByKeysAlone_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : builtInSceneNames()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void everyLessonIsWalkedByKeysAlone() {
        QFETCH(QString, name);
        Bench bench;
        Bench::press(Qt::Key_F5);
        Bench::openDialog(Qt::Key_L, Qt::ControlModifier);
        const auto* list = QApplication::activeModalWidget()->findChild<QListWidget*>();
        for (qsizetype presses = builtInSceneNames().indexOf(name); presses > 0; --presses) {
            Bench::press(Qt::Key_Down);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!list->currentItem()->icon().isNull(), 60'000);
        Bench::press(Qt::Key_Return);
        bench.activate();
        bench.finishRun();
        const Scene scene = builtInScene(name);
        QVERIFY(bench.scene() == scene);
        QVERIFY(scene.lesson.size() >= 3);
        for (std::size_t index = 0; index < scene.lesson.size(); ++index) {
            const LessonStep& step = scene.lesson[index];
            QCOMPARE(bench.now().step, index);
            bench.finishRun();
            QCOMPARE(bench.now().playing, step.kind == LessonStep::Kind::Run);
            if (step.kind == LessonStep::Kind::Run) {
                for (std::size_t i = 0; i < playbackSpeeds.size(); ++i) {
                    Bench::press(Qt::Key_Q);
                }
                QTRY_VERIFY_WITH_TIMEOUT(!bench.now().playing, 30'000);
            }
            QCOMPARE(bench.time(), momentOf(step, bench.now().recording()).value());
            QVERIFY(bench.find<QLabel>("lesson-words").isVisible());
            QVERIFY2(!wordsIn(bench).contains(QRegularExpression(R"([{}]|\s\?)")),
                     qPrintable(wordsIn(bench)));
            QVERIFY(!bench.status().contains("do not fit"));
            // The explainer takes a press for each of its lines.
            for (int presses = 0; presses < 8 && bench.now().step == index; ++presses) {
                Bench::press(Qt::Key_PageDown);
            }
        }
        Bench::press(Qt::Key_PageUp);
        QCOMPARE(bench.now().step, scene.lesson.size() - 2);
    }

    void questionDoesNotGiveItsAnswerAway() {
        Scene scene = sceneOf({ballAt(1)});
        scene.lesson = {{.kind = LessonStep::Kind::Question, .text = "How high?"},
                        {.text = "So high."}};
        Bench bench(scene);
        const QModelIndex apex =
            bench.find<BounceTableModel>().index(0, BounceTableModel::NextApex);
        Bench::press(Qt::Key_PageDown);
        QCOMPARE(apex.data().toString(), "?");
        const QImage unmarked = bench.find<TimelineSlider>().grab().toImage();
        Bench::press(Qt::Key_PageDown);
        QVERIFY(bench.find<TimelineSlider>().grab().toImage() != unmarked);
        QVERIFY(apex.data().toString().startsWith("0.640"));
    }

    void stepWaitsForALateBounceWithoutHoldingUpTheWindow() {
        Scene scene = sceneOf({ballAt(1)});
        constexpr std::size_t late = 40'000;
        scene.lesson = {{.text = "Late", .bounce = late}};
        Bench bench(scene);
        bench.workbench.apply({"Rattle", [](Scene& edited) {
                                   edited.bodies = {ballAt(1e-7)};
                                   edited[ballA].restitution = 1;
                                   edited.air = Air{};
                                   edited.duration = 60;
                               }});
        const QSignalSpy growths(&bench.workbench, &Workbench::changed);
        Bench::press(Qt::Key_PageDown);
        QVERIFY(growths.size() <= 2);
        QTRY_VERIFY_WITH_TIMEOUT(bench.time() > 0, 20'000);
        COMPARE_NEAR(bench.time(), (2 * late - 1) * std::sqrt(2e-7 / g), 1e-2);
    }

    void numbersFollowTheRun() {
        Scene scene = sceneOf({ballAt(1)});
        scene.lesson = {{.text = "{1.2.next-apex} <b>{2.1.t} {1.2.next-apex/1.1.next-apex}"}};
        Bench bench(scene);
        Bench::press(Qt::Key_PageDown);
        QCOMPARE(wordsIn(bench), "0.41\u00a0m <b>? 0.64 What is struck out no longer applies.");
        bench.enter("height", "2");
        QTRY_COMPARE(wordsIn(bench),
                     "0.819\u00a0m <b>? 0.64 What is struck out no longer applies.");
    }

    void endOfTheSeriesFollowsTheRestitution() {
        Bench bench(builtInScene("geometric-series"));
        for (int step = 0; step < 4; ++step) {
            Bench::press(Qt::Key_PageDown);
        }
        Bench::press(Qt::Key_E);
        const double end = std::sqrt(2 * 2 / g) * (1 + 0.85) / (1 - 0.85);
        QTRY_VERIFY(wordsIn(bench).endsWith(QString::number(end, 'f', 2) + "\u00a0s."));
        for (int presses = 0; presses < 3; ++presses) {
            Bench::press(Qt::Key_E);
        }
        QTRY_VERIFY(wordsIn(bench).endsWith("?. What is struck out no longer applies."));
    }

    void teacherWritesALessonAndItIsSaved() {
        Bench bench(sceneOf({ballAt(1)}));
        Bench::press(Qt::Key_F8);
        Bench::press(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "How high?");
        Bench::press(Qt::Key_F6);
        for (const Qt::Key key :
             {Qt::Key_N, Qt::Key_I, Qt::Key_I, Qt::Key_V, Qt::Key_F8, Qt::Key_Return}) {
            Bench::press(key);
        }
        QTest::keyClicks(QApplication::focusWidget(), "Watch");
        const std::vector<LessonStep> expected{
            {.kind = LessonStep::Kind::Question, .text = "How high?"},
            {.kind = LessonStep::Kind::Run,
             .text = "Watch",
             .bounce = 2,
             .ball = 1,
             .arrows = true}};
        QVERIFY(bench.scene().lesson == expected);
        QVERIFY(parseScene(sceneText(bench.scene()), "lesson.json") == bench.scene());
        for (int undone = 0; undone < 4; ++undone) {
            bench.workbench.undo();
        }
        QVERIFY(bench.scene().lesson.empty());
        QVERIFY(!bench.now().step);
    }

    void typingInTheEditorNeverReachesTheScene() {
        Bench bench(sceneOf({ballAt(1)}));
        const Scene untouched = bench.scene();
        const auto type = [](std::string_view text) {
            for (const char letter : text) {
                QTest::keyClick(QApplication::focusWidget(), letter);
            }
        };
        Bench::press(Qt::Key_N);
        Bench::press(Qt::Key_F8);
        type("How high?");
        QVERIFY(bench.status().startsWith("Add or choose a step"));
        Bench::press(Qt::Key_Return);
        bench.choose("step-kind", "Watch");
        type("Watch the height");
        QString expected = "Watch the height";
        for (QWidget* part : bench.find<QWidget>("lesson-panel").findChildren<QWidget*>()) {
            if (part->isVisible() && (part->focusPolicy() & Qt::ClickFocus) != 0 &&
                part != &bench.find<QTableView>("ball-table") &&
                !bench.find<QTableView>("ball-table").isAncestorOf(part)) {
                part->setFocus();
                Bench::press(Qt::Key_Delete);
                type(" we");
                expected += " we";
            }
        }
        QVERIFY(expected.count("we") > 8);
        QCOMPARE(bench.scene().lesson.at(0).text, expected.toStdString());
        QCOMPARE(bench.scene().lesson.at(0).kind, LessonStep::Kind::Run);
        QTest::mouseClick(&bench.find<QPushButton>("remove-step"), Qt::LeftButton);
        type("the end");
        QCOMPARE(bench.scene(), untouched);
    }

    void lettersSearchAListThatTabHasReached() {
        Bench bench(sceneOf({ballAt(1)}));
        const Scene untouched = bench.scene();
        Bench::press(Qt::Key_F9);
        bench.find<QWidget>("sweep-1-owner").setFocus();
        Bench::press(Qt::Key_Tab);
        for (const char letter : std::string_view("mass")) {
            QTest::keyClick(QApplication::focusWidget(), letter);
        }
        QCOMPARE(bench.scene(), untouched);
        Bench::press(Qt::Key_Return);
        QCOMPARE(bench.scene().sweep.value().axes[0].path, "bodies.0.mass");
    }

    void stepsValueTakesAUnitAndRefusesWhatIsNoNumber() {
        Bench bench(sceneOf({ballAt(1)}));
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_F8, Qt::Key_Return}) {
            Bench::press(key);
        }
        const auto setHeight = [&bench](const QString& text) {
            QMenu* more = bench.find<QPushButton>("step-more").menu();
            more->popup({});
            const auto actions = more->findChildren<QAction*>();
            const auto height =
                std::ranges::find(actions, QStringLiteral("Drop height (m)"), &QAction::text);
            QVERIFY(height != actions.end());
            more->close();
            (*height)->trigger();
            Bench::enterDialog();
            QTest::keyClicks(QApplication::focusWidget(), text);
            Bench::press(Qt::Key_Return);
        };
        setHeight("250 cm");
        QCOMPARE(bench.now().recording().height(ballA, 0), 2.5);
        setHeight("tall");
        bench.answer("OK");
        QCOMPARE(bench.now().recording().height(ballA, 0), 2.5);
    }
};

const Suite<LessonTest> lessonSuite;

} // namespace bouncelab::test

#include "lesson_test.moc"
