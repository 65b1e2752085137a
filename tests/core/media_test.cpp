#include "core/book/book_words.h"
#include "core/book/media_edits.h"
#include "core/files/output_file.h"
#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/media/film_table.h"
#include "core/media/media_import.h"
#include "core/words/errors.h"
#include "tests/app/program.h"
#include "tests/support/books.h"
#include "tests/support/films.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>

namespace bouncelab::test {

/// Films and sounds that are rendered from closed forms.
class MediaTest : public QObject {
    Q_OBJECT

    static constexpr double tolerance = 0.005;

    Program program_;

    static LabBook bookFrom(const QString& path, const MediaRequest& request = {}) {
        LabBook book;
        for (const ImportedData& table : MediaImport::load(path, request)) {
            if (!table.doubt.isEmpty()) {
                throw InputError(table.doubt);
            }
            addTable(book, {}, table);
        }
        return book;
    }

    static double eIn(const LabBook& book, std::size_t set = 0) {
        return resultsIn(book)->sets.at(set).whole.e.mean;
    }

    static QString notesOn(const LabBook& book) {
        const auto results = resultsIn(book);
        return BookWords::notesOn(*results, results->sets[0]).join(u' ');
    }

    [[nodiscard]] QString at(const char* name) const { return program_.pathOf(name); }

private slots:
    void initTestCase() { TrueFilm().write(at("plain.mp4")); }

    void everyKindOfFilmGivesE_data() {
        QTest::addColumn<QString>("encoding");
        const QString h264 = " -c:v libx264 -preset ultrafast";
        QTest::newRow("h264.avi") << h264;
        QTest::newRow("hevc-10-bits.mov")
            << "-c:v libx265 -preset ultrafast -pix_fmt yuv420p10le -x265-params log-level=none";
        QTest::newRow("vp9.webm") << "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -b:v 600k";
        QTest::newRow("uneven.mkv") << "-vf \"select='lt(mod(n*n,7),4)'\" -fps_mode vfr" + h264;
        QTest::newRow("sideways.mp4") << "-vf transpose=1" + h264;
        QTest::newRow("upside-down.mp4") << "-vf vflip" + h264;
        QTest::newRow("tagged.MOV") << "-c copy -metadata:s:v rotate=90";
        QTest::newRow("dim-and-grainy.mp4") << "-vf lutyuv=y=val/4+16,noise=alls=6:allf=t" + h264;
        QTest::newRow("frames-doubled.mp4") << "-r 60" + h264;
    }

    void everyKindOfFilmGivesE() {
        QFETCH(const QString, encoding);
        runFfmpeg("-i \"" + at("plain.mp4") + "\" " + encoding, at(QTest::currentDataTag()));
        COMPARE_NEAR(eIn(bookFrom(at(QTest::currentDataTag()))), 0.8, tolerance);
    }

    void anyBallGivesItsEFromAShakyCamera() {
        std::mt19937 random(5);
        const auto between = [&random](double low, double high) {
            return std::lerp(low, high, static_cast<double>(random()) / std::mt19937::max());
        };
        for (int i = 0; i < 6; ++i) {
            const TrueBall ball{
                between(0.55, 0.92), between(0.6, 1.1), between(0.3, 0.6), between(0, 0.35), 0,
                between(0.02, 0.06), between(0.1, 0.3)};
            TrueFilm{.balls = {ball}, .rate = i % 2 == 0 ? 30.0 : 60.0, .shake = between(0, 5)}
                .write(at("shaky.mp4"));
            COMPARE_NEAR(eIn(bookFrom(at("shaky.mp4"))), ball.e, tolerance);
        }
    }

    void aScaleGivesGravity() {
        LabBook book = bookFrom(at("plain.mp4"));
        QVERIFY(!resultsIn(book)->sets[0].trials[0].fit().gravity);
        setScale(book.tables[0], 1 / TrueFilm().pixelsPerMetre());
        COMPARE_NEAR(resultsIn(book)->sets[0].trials[0].fit().gravity.value().value, 9.81, 0.02);
        COMPARE_NEAR(resultsIn(book)->sets[0].analysis->diameter.value().mean, 0.07, 0.003);
    }

    void theNamedBallsSizeGivesGravity() {
        LabBook book = bookFrom(at("plain.mp4"));
        book.sets[0].ball = RealBall::plain(5, 0.035);
        const Estimate gravity = resultsIn(book)->sets[0].analysis->gravity.value().estimate;
        COMPARE_NEAR(gravity.value, 9.81, gravity.uncertainty);
        QVERIFY(gravity.uncertainty < 0.7);
    }

    void slowMotionIsSuspectedOrRead() {
        const TrueFilm film{.rate = 120, .seconds = 2.2};
        film.write(at("slow.mp4"), "-c:v libx264 -preset ultrafast -pix_fmt yuv420p", 30);
        LabBook book = bookFrom(at("slow.mp4"));
        COMPARE_NEAR(eIn(book), 0.8, tolerance);
        QVERIFY(notesOn(book).contains("seems to be slow motion"));
        book.sets[0].ball = RealBall::plain(5, 0.035);
        COMPARE_NEAR(resultsIn(book)->sets[0].trials[0].fit().slowing, 4, 0.2);
        book.sets[0].ball.reset();
        setFilmedRate(book.tables[0], 120);
        QVERIFY2(notesOn(book).contains("about 7 cm across"), qPrintable(notesOn(book)));
        COMPARE_NEAR(resultsIn(book)->sets[0].analysis->diameter.value().mean, 0.07, 0.0015);

        runFfmpeg(
            "-i \"" + at("slow.mp4") +
                "\" -c copy -movflags use_metadata_tags -metadata com.android.capture.fps=120",
            at("noted.mp4"));
        COMPARE_NEAR(filmedRateOf(bookFrom(at("noted.mp4")).tables[0].table), 120, 0.01);
    }

    void aChangeOfSpeedGivesNoWrongE_data() {
        QTest::addColumn<double>("from");
        for (const double from : {0.9, 1.4, 1.7, 2.2}) {
            QTest::addRow("slow from %.1f s", from) << from;
        }
    }

    void aChangeOfSpeedGivesNoWrongE() {
        QFETCH(const double, from);
        TrueFilm{.rate = 120, .seconds = 3.4}.write(
            at("ramp.mp4"), QStringLiteral("-vf \"setpts='if(lt(T,%1),T,4*T-3*%1)/TB',fps=30\" "
                                           "-c:v libx264 -preset ultrafast -pix_fmt yuv420p")
                                .arg(from));
        const LabBook book = bookFrom(at("ramp.mp4"));
        COMPARE_NEAR(eIn(book), 0.8, tolerance);
        QVERIFY2(notesOn(book).contains("changes its speed"), qPrintable(notesOn(book)));
    }

    void severalDropsAreSeveralTrials() {
        TrueFilm{.balls = {{.e = 0.7}}, .seconds = 9, .period = 3}.write(at("three.mp4"));
        const auto results = resultsIn(bookFrom(at("three.mp4")));
        QCOMPARE(results->sets[0].whole.e.count, 3U);
        for (const TrialResult& trial : results->sets[0].trials) {
            COMPARE_NEAR(trial.e.value, 0.7, tolerance);
        }
    }

    void twoBallsAreOffered() {
        TrueFilm{.balls = {{.e = 0.85, .x = 0.3, .vx = 0.1}, {.e = 0.75, .x = 1.2, .vx = 0.1}}}
            .write(at("two.mp4"));
        const auto asked = program_("fit two.mp4");
        QCOMPARE(asked.status, 2);
        QVERIFY2(asked.errors.contains("e = 0.85") && asked.errors.contains("e = 0.75") &&
                     asked.errors.contains("--ball 2"),
                 qPrintable(asked.errors));
        COMPARE_NEAR(eIn(bookFrom(at("two.mp4"), {.ball = 0})) +
                         eIn(bookFrom(at("two.mp4"), {.ball = 1})),
                     1.6, tolerance);
    }

    void aMarkedBallGivesItsSpin() {
        const TrueBall ball{.height = 0.5,
                            .x = 0.1,
                            .vx = 0.9,
                            .spin = 15,
                            .radius = 0.05,
                            .release = 0,
                            .marked = true};
        TrueFilm{.balls = {ball}, .size = {640, 360}, .rate = 120, .seconds = 1.4, .height = 0.75}
            .write(at("spin.mp4"));
        const LabBook book = bookFrom(at("spin.mp4"));
        QVERIFY(notesOn(book).contains("only on rendered films"));
        const Recording run =
            recordingOf(resultsIn(book)->sets[0].analysis->simulation.value().scene);
        COMPARE_NEAR(run.state(ballA, 0.1).spin / ball.spin, 1, 0.03);
        COMPARE_NEAR(run.state(ballA, 0.6).spin / ball.spinAfter(), 1, 0.03);
    }

    void oneFastBounceGivesTwoSlopes() {
        const TrueBall ball{.e = 0.75, .x = 0.05, .vx = 0, .radius = 0.008};
        TrueFilm{.balls = {ball},
                 .rate = 10'000,
                 .start = ball.impactTime(0) - 0.008,
                 .seconds = 0.018,
                 .height = 0.075}
            .write(at("fast.mp4"), "-c:v libx264 -preset ultrafast -pix_fmt yuv420p", 30);
        COMPARE_NEAR(eIn(bookFrom(at("fast.mp4"))), 0.75, tolerance);
    }

    void everyKindOfSoundGivesE() {
        std::vector<double> times = impactTimesOf({.e = 0.86}, 14);
        times.erase(times.begin() + 6);
        times.push_back(2.03);
        for (const char* name : {"clicks.wav", "clicks.m4a", "clicks.mp3", "clicks.ogg"}) {
            writeClicks(at(name), times, 6);
            COMPARE_NEAR(eIn(bookFrom(at(name))), 0.86, 0.001);
        }
    }

    void aFilmAndItsSoundAreOneDrop() {
        writeClicks(at("late.wav"), impactTimesOf({}, 10, 0.1), 4);
        runFfmpeg(
            QStringLiteral("-i \"%1\" -i \"%2\" -c:v copy").arg(at("plain.mp4"), at("late.wav")),
            at("both.mp4"));
        const LabBook book = bookFrom(at("both.mp4"));
        const auto results = resultsIn(book);
        QCOMPARE(book.sets.size(), 1U);
        QCOMPARE(results->sets[0].whole.e.count, 1U);
        COMPARE_NEAR(eIn(book), 0.8, 0.001);
        const TrialFit& fit = results->sets[0].trials[0].fit();
        QVERIFY(fit.usesSound && fit.heard.size() >= 2);
        for (const HeardBounce& bounce : fit.heard) {
            COMPARE_NEAR(bounce.seen.value, bounce.heard.value, tolerance);
        }
        QVERIFY(program_("fit both.mp4").output.contains("restitution from the sound,0."));
    }

    void whatDoesNotBounceGetsNoNumber() {
        TrueFilm{.balls = {{.e = 0.001, .vx = 0.4}}}.write(at("dead.mp4"));
        TrueFilm{.balls = {}, .shake = 3}.write(at("empty.mp4"));
        std::mt19937 random(3);
        std::vector<double> clatter(25);
        std::ranges::generate(clatter, [&] { return static_cast<double>(random() % 6000) / 1000; });
        writeClicks(at("clatter.wav"), clatter, 6);
        program_.write("words.mp4", "no film");
        program_.write("list.mp4", "ffconcat version 1.0\nfile plain.mp4\n");
        runFfmpeg("-f lavfi -i color=s=16x16:r=0.1:d=2000", at("long.mp4"));
        for (const auto& [name, cause] : {std::pair("dead.mp4", "with no bounce"),
                                          {"empty.mp4", "Film from the side"},
                                          {"clatter.wav", "no series of impacts"},
                                          {"words.mp4", "is no film or sound"},
                                          {"list.mp4", "is no film or sound"},
                                          {"long.mp4", "limit of 30 minutes"},
                                          {"missing.mp4", "cannot be read"}}) {
            const auto result = program_(QStringLiteral("fit ") + name);
            QVERIFY2(result.status == 2 && result.output.isEmpty() && result.errors.contains(cause),
                     qPrintable(name + result.errors));
        }
    }

    void aCutOffFileGivesWhatItHas() {
        runFfmpeg("-i \"" + at("plain.mp4") + "\" -c copy -movflags faststart", at("whole.mp4"));
        const QByteArray whole = program_.read("whole.mp4");
        program_.write("cut.mp4", whole.left(whole.size() * 85 / 100));
        const LabBook book = bookFrom(at("cut.mp4"));
        COMPARE_NEAR(eIn(book), 0.8, tolerance);
        QVERIFY(notesOn(book).contains("cut off"));
    }

    void aLabOutlivesItsFilmAndKeepsNoTag() {
        runFfmpeg("-i \"" + at("plain.mp4") +
                      "\" -c copy -metadata location=+48.8577+002.2950/ -metadata title=Private",
                  at("mine.mp4"));
        QCOMPARE(program_("fit mine.mp4 --scene lab.json").status, 0);
        const QByteArray saved = program_.read("lab.json");
        QVERIFY(saved.contains("\"mine.mp4\"") && !saved.contains(at("").toUtf8()) &&
                !saved.contains("48.8577") && !saved.contains("Private"));
        QCOMPARE(loadLab(at("lab.json")).book->tables[0].table.media.value().path, at("mine.mp4"));
        QVERIFY(QFile::remove(at("mine.mp4")));
        COMPARE_NEAR(eIn(*loadLab(at("lab.json")).book), 0.8, tolerance);
        QCOMPARE(program_("render lab.json --figure strobe -o strobe.png").status, 0);
        QCOMPARE(program_("report lab.json -o report.pdf").status, 0);
    }

    void theTrackIsWrittenInPixels() {
        const QStringList lines = program_("track plain.mp4").output.split(u'\n');
        QVERIFY(lines[0].startsWith("frame,t (s),x (px),y (px)"));
        const QStringList cells = lines[20].split(u',');
        const QPointF truth = TrueFilm().pixelOf(TrueBall().centreAt(cells[1].toDouble()));
        COMPARE_NEAR(cells[2].toDouble(), truth.x(), 0.5);
        COMPARE_NEAR(cells[3].toDouble(), 360 - truth.y(), 0.5);
    }
};

const Suite<MediaTest> mediaSuite;

} // namespace bouncelab::test

#include "media_test.moc"
