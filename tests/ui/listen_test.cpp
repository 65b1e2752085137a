#include "tests/support/pulse.h"
#include "tests/ui/book_bench.h"
#include "ui/listen/loudness_strip.h"
#include "ui/listen/twin_view.h"

#include <QListWidget>

namespace bouncelab::test {

class ListenTest : public QObject {
    Q_OBJECT

    std::optional<PrivatePulse> pulse_;

    static bool isRecording() {
        QProcess pactl;
        pactl.start("pactl", {"list", "source-outputs"});
        pactl.waitForFinished();
        return pactl.readAllStandardOutput().contains("protocol-native");
    }

private slots:
    void initTestCase() {
        if (!PrivatePulse::isInstalled()) {
            QSKIP("This needs PulseAudio.");
        }
        pulse_.emplace();
    }
    void cleanupTestCase() { pulse_.reset(); }

    void aTeacherDropsBallsWhilePresenting() {
        BookBench bench;
        Bench::press(Qt::Key_F5);
        Bench::openDialog(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(bench.label("listening").contains("No microphone"));
        PrivatePulse::plugIn();
        QTest::qWait(300);
        QVERIFY(!isRecording());
        bench.click("listen-again");
        QVERIFY2(bench.label("listening").contains("microphone is on"),
                 qPrintable(bench.label("listening")));
        QVERIFY(isRecording());
        bench.enter("listen-value", "Desk");

        TrueSound sound(14, {}, 1);
        sound.addDrop(1, 0.88, 0.6, 0.3);
        sound.addTalk({6.5, 8}, 0.2);
        sound.addDrop(9, 0.7, 0.6, 0.3);
        pulse_->play(sound);
        QTRY_VERIFY_WITH_TIMEOUT(bench.label("heard-trial").startsWith("Still bouncing"), 20'000);
        QVERIFY(bench.now().book->tables.empty() &&
                bench.shown<LoudnessStrip>().marks().size() >= 4);
        QVERIFY(bench.label("heard-e").startsWith("e = 0.8") &&
                bench.shown<TwinView>().run() != nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(bench.label("heard-trial").startsWith("Trial 2"), 30'000);
        COMPARE_NEAR(bench.label("heard-e").mid(4, 5).toDouble(), 0.7, 0.005);
        Bench::press(Qt::Key_Delete);
        QTRY_VERIFY(bench.label("heard-trial").startsWith("Trial 1"));

        PrivatePulse::unplug();
        QTRY_VERIFY_WITH_TIMEOUT(bench.label("listening")
                                     .contains(QRegularExpression(PrivatePulse::wordsOfLoss() +
                                                                  ". The trials so far are kept")),
                                 20'000);
        Bench::press(Qt::Key_Escape);
        bench.awaitFit();
        COMPARE_NEAR(bench.set().whole.e.mean, 0.88, 0.003);
        QVERIFY(bench.set().trials.at(0).settings.at("Group") == SettingValue("Desk"));
        QVERIFY(bench.now().modified && !bench.now().bookmark.open);
    }

    void theBallIsNamedBeforeTheFirstDrop() {
        BookBench bench;
        Bench::openDialog(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        const auto& balls = bench.shown<QListWidget>("balls");
        QTest::mouseClick(
            balls.viewport(), Qt::LeftButton, {},
            balls.visualItemRect(balls.findItems("Golf", Qt::MatchExactly).at(0)).center());
        QCOMPARE(bench.now().book->sets[0].ball.value().body.preset, "golf");
        Bench::press(Qt::Key_Escape);
    }

    void stoppingClosesTheMicrophone() {
        PrivatePulse::plugIn();
        BookBench bench;
        Bench::press(Qt::Key_M, Qt::ControlModifier);
        QTest::qWait(300);
        bench.click("listen");
        Bench::enterDialog();
        QVERIFY(isRecording());
        Bench::press(Qt::Key_Escape);
        QTRY_VERIFY(!isRecording());
    }
};

const Suite<ListenTest> listenSuite;

} // namespace bouncelab::test

#include "listen_test.moc"
