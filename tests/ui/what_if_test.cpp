#include "core/files/scene_writer.h"
#include "core/recording/timeline.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/bench.h"
#include "ui/report/handout.h"
#include "ui/state/lesson_steps.h"

#include <QLabel>
#include <QTemporaryDir>

namespace bouncelab::test {

class WhatIfTest : public QObject {
    Q_OBJECT

    /// A lesson at its question, on the stage.
    struct Class : Bench {
        explicit Class(const char* lesson) : Bench(builtInScene(lesson)) {
            press(Qt::Key_F5);
            activate();
            press(Qt::Key_PageDown);
        }
        void keys(std::initializer_list<Qt::Key> all) {
            for (const Qt::Key key : all) {
                press(key);
                finishRun();
            }
        }
        [[nodiscard]] QString html(const char* label) const {
            return find<QLabel>(label).isVisible() ? find<QLabel>(label).text() : QString();
        }
    };

    static QString textOf(const Report& report) {
        QString text;
        for (const Report::Part& part : report.parts) {
            if (const auto* words = std::get_if<Report::Text>(&part)) {
                text += words->text + u'\n';
            }
        }
        return text;
    }

    static Scene savedAndOpened(const Lab& lab) {
        const QTemporaryDir folder;
        saveLab(lab, folder.filePath("lab.json"));
        return loadLab(folder.filePath("lab.json")).scene;
    }

private slots:
    void moonIsTwoKeysAwayAndHasNoAir() {
        Class room("four-balls");
        const Scene earth = room.scene();
        room.keys({Qt::Key_Tab, Qt::Key_Up});
        QCOMPARE(room.scene().gravity, 1.62);
        QVERIFY(!room.scene().air && room.window.isFullScreen());
        QVERIFY(room.html("what-changed").contains("Planet: Moon · Air: none"));
        QVERIFY(room.now().pinned()->scene() == earth.withoutNotes());
        COMPARE_NEAR(room.scene().lesson[1].time / earth.lesson[1].time, std::sqrt(g / 1.62), 1e-9);
        room.keys({Qt::Key_2, Qt::Key_Up});
        QVERIFY(!room.scene().air && room.html("flash").contains("no air"));
        room.keys({Qt::Key_1, Qt::Key_Up, Qt::Key_Escape});
        QCOMPARE(room.scene().air.value().density, 0.02);
        QVERIFY(room.window.isFullScreen() && room.html("what-changed").contains("Mars"));
        room.keys({Qt::Key_Backspace});
        QVERIFY(room.scene() == earth && room.now().pinned() == nullptr);
        QVERIFY(room.html("what-changed").isEmpty() && !room.now().modified);
    }

    void puttingBackKeepsASweepThatWasSetSince() {
        Class room("four-balls");
        room.keys({Qt::Key_Tab, Qt::Key_Up, Qt::Key_Tab});
        room.workbench.apply(
            {"Sweep", [](Scene& scene) { scene.sweep = SweepPlan{{{"gravity", 1, 2, 2}}}; }});
        room.keys({Qt::Key_Backspace});
        QVERIFY(room.scene().sweep.has_value());
    }

    void eachOfTheNineIsThreeKeysAwayAndComesBack() {
        for (const char* lesson : {"four-balls", "geometric-series", "superbounce-gap"}) {
            Class room(lesson);
            const Scene start = room.scene();
            for (int digit = Qt::Key_1; digit <= Qt::Key_9; ++digit) {
                room.keys({Qt::Key_Tab, static_cast<Qt::Key>(digit), Qt::Key_Up});
                QVERIFY2(room.scene() != start, qPrintable(lesson + QString(QChar(digit))));
                QVERIFY(!room.html("what-changed").contains("The scene"));
                room.keys({Qt::Key_Down, Qt::Key_Tab});
                QVERIFY(room.scene() == start && !room.now().before);
            }
        }
    }

    void sentenceThatTheChangeMadeFalseIsStruckOut() {
        Class room("four-balls");
        room.keys({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(room.html("lesson-words").startsWith("Friction turns"));
        room.keys({Qt::Key_Tab, Qt::Key_4, Qt::Key_0});
        QVERIFY(room.html("lesson-words").startsWith("<s "));
        QVERIFY(
            !textOf(Handout::compose(savedAndOpened(room.now().lab()))).contains("Friction turns"));
    }

    void verdictAndHandoutFollowTheChange() {
        Class room("drag-and-size");
        room.keys({Qt::Key_3, Qt::Key_Tab, Qt::Key_2, Qt::Key_0, Qt::Key_Tab, Qt::Key_PageDown,
                   Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(room.html("lesson-prediction").contains("What happened: Together"));
        const QString handout = textOf(Handout::compose(savedAndOpened(room.now().lab())));
        QVERIFY(handout.contains("✓ Together") && handout.count(u'✓') == 1);
    }

    void answerWithNoConditionIsNotTickedAfterAChange() {
        Scene scene = sceneOf({ballAt(1)});
        scene.lesson = {
            {.kind = LessonStep::Kind::Question, .text = "Will it?", .answers = {{"Yes", true}}}};
        Bench bench(scene);
        QVERIFY(textOf(Handout::compose(bench.scene())).contains("✓ Yes"));
        Bench::press(Qt::Key_E);
        QVERIFY(!textOf(Handout::compose(savedAndOpened(bench.now().lab()))).contains(u'✓'));
    }

    void verdictWaitsForTheLastCaseAndVoteSurvivesPageUp() {
        Class room("steel-and-tennis");
        room.keys({Qt::Key_1, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_PageDown});
        room.workbench.holdAt(momentOf(room.now().stepOrNone(), room.now().recording()).value());
        QCOMPARE(room.html("lesson-prediction"), "<b>You said: Steel</b>");
        room.keys({Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(room.html("lesson-prediction").contains(u'✓'));
    }

    void noVerdictComesBeforeTheBouncesThatItRestsOn() {
        const QRegularExpression bounce("[{](most|[0-9])[.]([0-9])[.]");
        for (const QString& name : builtInSceneNames()) {
            const Scene scene = builtInScene(name);
            const auto flagged = std::ranges::find(scene.lesson, true, &LessonStep::verdict);
            const LessonStep& step = flagged != scene.lesson.end() ? *flagged : scene.lesson[1];
            const auto right =
                std::ranges::find(scene.lesson[0].answers, true, &LessonStep::Answer::right);
            if (step.panel == LessonStep::Panel::CloseUp ||
                right == scene.lesson[0].answers.end()) {
                continue;
            }
            const Recording run = recordingOf(scene);
            for (const auto& match : bounce.globalMatch(QString::fromStdString(right->condition))) {
                for (const BodyId body : scene.bodyIds()) {
                    const ImpactList impacts(run, body);
                    const std::size_t number = match.captured(2).toUInt();
                    QVERIFY2(impacts.size() < number ||
                                 impacts[number - 1].time <= momentOf(step, run).value(),
                             qPrintable(name));
                }
            }
        }
    }

    void cameraKeepsTheBall() {
        for (const auto& keys :
             {QList{Qt::Key_4, Qt::Key_0}, {Qt::Key_1, Qt::Key_0}, {Qt::Key_7, Qt::Key_Up}}) {
            Class room("under-table");
            room.keys(
                {Qt::Key_Tab, keys[0], keys[1], Qt::Key_Tab, Qt::Key_PageDown, Qt::Key_PageDown});
            const auto isSeen = [&] {
                const SceneFrame frame = room.find<SceneView>().frame();
                return frame.lens.rect().contains(frame.balls[0].centre);
            };
            QTRY_VERIFY(isSeen());
        }
    }

    void moreSpinIsLargerAndLeavesTheBallWithNone() {
        Class room("backspin-topspin");
        room.keys({Qt::Key_W, Qt::Key_Tab, Qt::Key_8, Qt::Key_Up});
        QCOMPARE(room.scene().bodies[0].spin, 320);
        QCOMPARE(room.scene().bodies[1].spin, 0);
        QCOMPARE(room.scene().bodies[2].spin, -320);
    }

    void anotherBallJoinsOnTheSameTerms() {
        Class room("four-balls");
        Bench::press(Qt::Key_O);
        room.pick(0);
        const Body& added = room.scene().bodies.at(4);
        COMPARE_NEAR(added.position.y - added.radius, 1.5, 1e-12);
        COMPARE_NEAR(added.position.x, 4.8, 1e-12);
        QVERIFY(added.spin == -30 && !room.now().selection);
    }

    void examProblemIsSolvedByMomentumAndNewton() {
        Bench bench;
        Bench::openDialog(Qt::Key_F8, Qt::ShiftModifier);
        bench.choose("problem-partner", "Second ball");
        for (const auto& [field, text] : {std::pair("mass", "2"),
                                          {"speed", "5"},
                                          {"angle", "0"},
                                          {"other_mass", "3000 g"},
                                          {"other_speed", "1"},
                                          {"other_angle", "180"},
                                          {"restitution", "1/4"}}) {
            bench.enter(QStringLiteral("problem-") + field, text);
        }
        bench.enter("problem-pupils", "3");
        Bench::press(Qt::Key_O, Qt::AltModifier);
        QTRY_VERIFY(bench.window.findChild<QMessageBox*>() != nullptr);
        bench.answer("Discard");
        QTRY_COMPARE(bench.scene().bodies.size(), 2U);
        const QString handout = textOf(Handout::compose(savedAndOpened(bench.now().lab())));
        // 2 v₁ + 3 v₂ = 7 and v₂ − v₁ = 1.5.
        QVERIFY2(handout.contains("v₁ = 0.5 m/s and v₂ = 2 m/s"), qPrintable(handout));
        QCOMPARE(handout.count("Worked solutions"), 3);
        QCOMPARE(handout.count("ball A of mass 2 kg, moving at 5 m/s"), 2);
        QVERIFY(handout.indexOf("Worked solutions") > handout.lastIndexOf("Name:"));
    }
};

const Suite<WhatIfTest> whatIfSuite;

} // namespace bouncelab::test

#include "what_if_test.moc"
