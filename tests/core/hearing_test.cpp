#include "core/files/scene_file.h"
#include "core/media/listener.h"
#include "core/media/media_import.h"
#include "tests/app/program.h"
#include "tests/support/books.h"
#include "tests/support/films.h"
#include "tests/support/pulse.h"
#include "tests/support/suite.h"

#include <future>

namespace bouncelab::test {

/// Drops in recordings and in what the microphone hears.
class HearingTest : public QObject {
    Q_OBJECT

    Program program_;

    struct Heard {
        double e;
        /// When it was handed over.
        double time;
    };

    static std::vector<Heard> heardIn(const TrueSound& sound, std::size_t piece = 640) {
        Listener listener;
        std::vector<Heard> heard;
        const auto take = [&](const std::vector<ReadTable>& drops) {
            for (const ReadTable& drop : drops) {
                heard.push_back({analyse(drop.laid().data, false).best.mean, listener.time()});
            }
        };
        for (std::span left(sound.samples); !left.empty();
             left = left.subspan(std::min(piece, left.size()))) {
            take(listener.add(left.first(std::min(piece, left.size())), 1, TrueSound::rate));
        }
        take(listener.finish());
        return heard;
    }

    QString write(const TrueSound& sound, const char* name) const {
        runFfmpeg("-f f32le -ar 32000 -i -", program_.pathOf(name), [&](QProcess& ffmpeg) {
            ffmpeg.write(std::bit_cast<const char*>(sound.samples.data()),
                         std::ssize(sound.samples) * 4);
        });
        return program_.pathOf(name);
    }

private slots:
    void aDropIsHeardInAnyRoom_data() {
        QTest::addColumn<double>("amplitude");
        QTest::addColumn<double>("reverberation");
        QTest::addColumn<double>("talk");
        QTest::addColumn<bool>("processed");
        QTest::addColumn<int>("impacts");
        QTest::addColumn<int>("leastHeard");
        QTest::newRow("close by") << 0.3 << 0.4 << 0.0 << false << 100 << 20;
        QTest::newRow("very quiet") << 0.003 << 0.4 << 0.0 << false << 100 << 20;
        QTest::newRow("clipped") << 8.0 << 0.4 << 0.0 << false << 100 << 20;
        QTest::newRow("a hall") << 0.3 << 1.5 << 0.0 << false << 100 << 18;
        QTest::newRow("a phone's gain and noise suppression")
            << 0.3 << 0.6 << 0.0 << true << 100 << 18;
        QTest::newRow("talk") << 0.3 << 0.4 << 0.1 << false << 100 << 16;
        QTest::newRow("five quiet impacts, in the echo of an earlier one")
            << 0.01 << 0.9 << 0.0 << false << 5 << 16;
    }

    /// Of 20 drops, some may be missed, but none may be wrong or count twice.
    void aDropIsHeardInAnyRoom() {
        QFETCH(const double, amplitude);
        QFETCH(const double, reverberation);
        QFETCH(const double, talk);
        QFETCH(const bool, processed);
        QFETCH(const int, impacts);
        QFETCH(const int, leastHeard);
        int count = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            TrueSound sound(10, {reverberation, 0.15, std::min(3e-4, amplitude / 100)}, seed);
            const double e = sound.dice.between(0.7, 0.92);
            sound.addClick(-0.02, amplitude, 2000);
            sound.addDrop(impacts == 5 ? 0.7 : 2, e, sound.dice.between(0.35, 0.6), amplitude,
                          impacts);
            sound.addTalk({0, talk > 0 ? 10.0 : 0}, talk);
            if (processed) {
                sound.suppressNoise(0.01);
                sound.levelOut();
            }
            std::ranges::for_each(sound.samples, [](float& it) {
                it = std::clamp(std::round(32'768 * it) / 32'768, -1.0F, 1.0F);
            });
            const std::vector<Heard> heard = heardIn(sound);
            QVERIFY2(heard.size() <= 1, qPrintable(QString::number(seed)));
            for (const Heard& drop : heard) {
                COMPARE_NEAR(drop.e, e, 0.01);
                ++count;
            }
        }
        qInfo("%d of 20 heard", count);
        QVERIFY(count >= leastHeard);
    }

    void talkClapsAndPensMakeNextToNoTrials() {
        std::array<std::size_t, 3> trials{};
        for (unsigned seed = 0; seed < 200; ++seed) {
            TrueSound claps(7, {}, seed);
            claps.addClaps(0.3, 0.3);
            trials[0] += heardIn(claps).size();
            TrueSound pen(2, {}, seed);
            pen.addPen(0.3, 0.3);
            trials[1] += heardIn(pen).size();
        }
        TrueSound talk(600, {}, 1);
        talk.addTalk({0, 600}, 0.2);
        trials[2] = heardIn(talk).size();
        qInfo("%zu from claps, %zu from pens", trials[0], trials[1]);
        QVERIFY(trials[0] <= 2 && trials[1] <= 2 && trials[2] == 0);
    }

    void aDropIsGivenWithinASecondOfItsEndHoweverTheSoundComes() {
        TrueSound sound(16, {}, 4);
        const std::array ends{sound.addDrop(1, 0.85, 0.6, 0.3).back(),
                              sound.addDrop(8, 0.75, 0.7, 0.3, 6).back()};
        const std::vector<Heard> heard = heardIn(sound);
        QCOMPARE(heard.size(), 2U);
        QVERIFY(heard[0].time < ends[0] + 1 && heard[1].time < ends[1] + 1);
        QCOMPARE(heardIn(sound, 4099).at(1).e, heard[1].e);
    }

    void everyDropOfALongRecordingIsFoundOrCounted() {
        TrueSound sound(320, {}, 5);
        for (int drop = 0; drop < 60; ++drop) {
            // Every third is caught, and the next is then dropped from lower down.
            sound.addDrop(1 + 5 * drop, 0.8, drop % 3 == 1 ? 0.3 : 0.7, 0.3,
                          drop % 3 == 0 ? 6 : 100);
        }
        sound.addDrop(310, 0.8, 0.7, 0.3, 4);
        const QString path = write(sound, "sixty.flac");
        LabBook book;
        addTable(book, {}, MediaImport::load(path).at(0));
        const auto results = resultsIn(book);
        QCOMPARE(results->sets[0].whole.e.count, 60U);
        COMPARE_NEAR(results->sets[0].whole.e.mean, 0.8, 0.002);
        QCOMPARE(results->sets[0].trials[59].name, "Drop 60, at 296 s");
        QVERIFY2(notesOn(book).contains("too few clear impacts to be used, at 310 s"),
                 qPrintable(notesOn(book)));
        const auto part = program_("fit sixty.flac --from 20 --to 35 --table bounces");
        QVERIFY2(part.output.contains("Drop 3, at 31 s") && !part.output.contains("Drop 4"),
                 qPrintable(part.errors));
    }

    void aDropThatIsTooBriefIsNotPassedOverInSilence() {
        TrueSound sound(4, {}, 1);
        sound.addDrop(1, 0.8, 0.6, 0.3, 4);
        Listener listener;
        QVERIFY(listener.add(sound.samples, 1, TrueSound::rate).empty() &&
                listener.finish().empty());
        QVERIFY(listener.advice().contains("too few of its bounces"));
    }

    void theLevelGetsAdvice() {
        Listener listener;
        std::vector<float> second(8000);
        const auto adviceAfter = [&](float level, int seconds) {
            std::ranges::fill(second, level);
            for (int i = 0; i < seconds; ++i) {
                listener.add(second, 1, 8000);
            }
            return listener.advice();
        };
        QVERIFY(adviceAfter(1e-4F, 5).contains("next to nothing"));
        QVERIFY(adviceAfter(1, 1).contains("too loud"));
        QCOMPARE(adviceAfter(0.01F, 6), "");
    }

    void theCommandListensUntilItsMicrophoneGoes() {
        const auto deaf = program_("listen --seconds 1");
        QVERIFY2(deaf.status == 1 && deaf.output.isEmpty() && deaf.errors.contains("No microphone"),
                 qPrintable(deaf.errors));
        if (!PrivatePulse::isInstalled()) {
            QSKIP("This needs PulseAudio.");
        }
        PrivatePulse pulse;
        PrivatePulse::plugIn();
        TrueSound sound(11, {}, 6);
        sound.addDrop(3, 0.8, 0.5, 0.3);
        sound.addPen(6.3, 0.3);
        sound.addDrop(7.5, 0.7, 0.6, 0.3);
        auto listening =
            std::async([this] { return program_("listen --preset golf --scene lab.json"); });
        pulse.play(sound);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(program_.pathOf("lab.json")) &&
                                     loadLab(program_.pathOf("lab.json")).book->tables.size() == 2,
                                 40'000);
        PrivatePulse::unplug();
        const auto live = listening.get();
        QVERIFY2(live.status == 1 &&
                     live.errors.contains(QRegularExpression(PrivatePulse::wordsOfLoss())),
                 qPrintable(live.errors));
        const QStringList rows = live.output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0], "trial,restitution,uncertainty");

        LabBook book;
        addTable(book, {}, MediaImport::load(write(sound, "two.wav")).at(0));
        book.sets[0].ball = loadLab(program_.pathOf("lab.json")).book->sets[0].ball;
        const auto recorded = resultsIn(book);
        for (const int trial : {1, 2}) {
            COMPARE_NEAR(rows[trial].section(u',', 1, 1).toDouble(),
                         recorded->sets[0].trials.at(static_cast<std::size_t>(trial - 1)).e.value,
                         5e-4);
        }
        QVERIFY(program_.read("lab.json").size() < 20'000);
        PrivatePulse::plugIn();
        QCOMPARE(program_("listen --seconds 0.5").status, 0);
    }
};

const Suite<HearingTest> hearingSuite;

} // namespace bouncelab::test

#include "hearing_test.moc"
