#include "core/book/media_edits.h"
#include "core/media/film_reader.h"
#include "core/media/media_import.h"
#include "core/words/errors.h"
#include "tests/app/program.h"
#include "tests/support/books.h"
#include "tests/support/films.h"
#include "tests/support/real_drops.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// Films with the clocks, tags and formats that phones and cameras give them.
class PhoneFilmsTest : public QObject {
    Q_OBJECT

    static inline const QString h264 =
        QStringLiteral(" -c:v libx264 -preset ultrafast -pix_fmt yuv420p");

    Program program_;

    [[nodiscard]] QString at(const QString& name) const { return program_.pathOf(name); }

    void convert(const char* from, const QString& words, const QString& to) const {
        runFfmpeg("-i \"" + at(from) + "\" " + words, at(to));
    }

    [[nodiscard]] LabBook bookFrom(const QString& name, std::optional<double> typedRate = {},
                                   bool scaled = true) const {
        MediaRequest request{.hints = {.framesPerSecond = typedRate}};
        request.hints.settings.metresPerUnit =
            scaled ? std::optional(1 / TrueFilm().pixelsPerMetre()) : std::nullopt;
        LabBook book;
        addTable(book, {}, MediaImport::load(at(name), request).at(0));
        return book;
    }

    /// The ball has e = 0.8 and is 7 cm across, which shows whether the clock is right.
    static void checkBall(const LabBook& book) {
        const auto results = resultsIn(book);
        QVERIFY2(results->hasE(), qPrintable(book.tables[0].doubt));
        const Analysis& analysis = *results->sets[0].analysis;
        COMPARE_NEAR(analysis.best.mean, 0.8, 0.005);
        COMPARE_NEAR(analysis.diameter.value().mean, 0.07, 0.004);
        COMPARE_NEAR(analysis.gravity ? analysis.gravity->mean : 9.81, 9.81, 0.1);
    }

    /// The rows that are kept, on a clock that only counts them.
    static QByteArray countedFrames(const QByteArrayList& rows,
                                    const std::function<bool(qsizetype)>& keeps) {
        QByteArray counted = rows[0] + '\n';
        for (qsizetype row = 1, frame = 1; row + 1 < rows.size(); ++row) {
            if (keeps(row)) {
                counted += rows[frame++].split(',')[0] + ',' + rows[row].split(',')[1] + '\n';
            }
        }
        return counted;
    }

private slots:
    void initTestCase() {
        TrueFilm().write(at("plain.mp4"));
        TrueFilm{.rate = 120, .seconds = 3.4}.write(at("fast.mp4"));
    }

    void rampedStampsGiveWayToTheFramesNumbers() {
        convert(
            "fast.mp4",
            "-vf \"settb=1/90000,setpts='(T+3*pow(clip(T-0.5,0,0.5),2)+3*clip(T-1,0,1.6))/TB'\" "
            "-fps_mode passthrough -enc_time_base 1/90000" +
                h264,
            "ramped.mp4");
        const LabBook book = bookFrom("ramped.mp4", {}, false);
        checkBall(book);
        COMPARE_NEAR(filmedRateOf(book.tables[0].table), 120, 0.5);
        QVERIFY(resultsIn(book)->sets[0].trials[0].fit().result().bounces.size() > 5);
        QVERIFY(!book.tables[0].table.media.value().picture.isEmpty());
    }

    void aRateHoldsOnlyForThePartThatIsSlowed_data() {
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("to");
        QTest::newRow("the start") << 0.0 << 1.5;
        QTest::newRow("the middle") << 0.9 << 2.7;
        QTest::newRow("the end") << 2.2 << 9.0;
        QTest::newRow("before the drop") << 0.0 << 0.19;
    }
    void aRateHoldsOnlyForThePartThatIsSlowed() {
        QFETCH(const double, from);
        QFETCH(const double, to);
        convert("fast.mp4",
                QStringLiteral("-vf \"setpts='(T+3*clip(T-%1,0,%2))/TB',fps=30\"")
                        .arg(from)
                        .arg(to - from) +
                    h264,
                "ends.mp4");
        checkBall(bookFrom("ends.mp4", 120));
        LabBook book = bookFrom("ends.mp4", {}, false);
        checkBall(book);
        if (book.tables[0].table.media.value().usesNormalSpeed) {
            QVERIFY_THROWS_EXCEPTION(InputError, setFilmedRate(book.tables[0], 120));
        }
    }

    void androidsTagCountsOnlyForSlowMotion_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("tag");
        QTest::newRow("dim light") << "fps=24" << "30.000000";
        QTest::newRow("converted") << "fps=30" << "60.000000";
        QTest::newRow("converted from 240") << "fps=30" << "240.000000";
        QTest::newRow("slow") << "setpts=4*PTS,fps=30" << "120.000000";
        QTest::newRow("as FFmpeg writes it in German") << "setpts=4*PTS,fps=30" << "120,000000";
    }
    void androidsTagCountsOnlyForSlowMotion() {
        QFETCH(const QString, filter);
        QFETCH(const QString, tag);
        convert("fast.mp4",
                "-vf " + filter + h264 +
                    " -movflags use_metadata_tags -metadata com.android.capture.fps=" + tag,
                "tagged.mp4");
        checkBall(bookFrom("tagged.mp4"));
        checkBall(bookFrom("tagged.mp4", {}, false));
    }

    void framesThatWereDroppedGetTheirTimeBack_data() {
        QTest::addColumn<double>("share");
        QTest::newRow("2 in 100") << 0.02;
        QTest::newRow("5 in 100") << 0.05;
    }
    void framesThatWereDroppedGetTheirTimeBack() {
        QFETCH(double, share);
        Dice dice(3);
        double bias = 0;
        int near = 0;
        constexpr int drops = 60;
        for (int drop = 0; drop < drops; ++drop) {
            const RealDrop::Ball ball =
                RealDrop::Ball::like(dice.oneOf({"tennis", "table tennis", "basketball"}), dice);
            const QByteArrayList rows = RealDrop(ball, 1.2, 6, dice).track(dice).split('\n');
            const QByteArray counted =
                countedFrames(rows, [&](qsizetype /*row*/) { return !dice.chance(share); });
            const auto whole = resultsIn(bookOf({rows.join('\n')}));
            QCOMPARE(whole->sets[0].trials[0].fit().drop.droppedFrames, 0U);
            const auto results = resultsIn(bookOf({counted}));
            const double miss = results->sets[0].whole.e.mean - whole->sets[0].whole.e.mean;
            bias += miss / drops;
            near += std::abs(miss) < 2 * results->sets[0].whole.total.uncertainty ? 1 : 0;
        }
        COMPARE_NEAR(bias, 0, 0.002);
        QVERIFY2(near >= 0.9 * drops, qPrintable(QString::number(near)));
    }

    void droppedFramesAreFoundInATrackThatGoesOnToRest() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            const RealDrop::Ball ball{.drag = 0.02, .contactTime = 0.005, .slowE = 0.8};
            const QByteArrayList rows = RealDrop(ball, 1.2, 16, dice).track(dice).split('\n');
            const std::array lost{rows.size() / 5, rows.size() * 2 / 5};
            const QByteArray counted = countedFrames(
                rows, [&](qsizetype row) { return std::ranges::count(lost, row) == 0; });
            QCOMPARE(resultsIn(bookOf({counted}))->sets[0].trials[0].fit().drop.droppedFrames, 2U);
        }
    }

    void anyFormatIsReadWholeAndCanBeStepped_data() {
        QTest::addColumn<QString>("encoding");
        QTest::newRow("camcorder.MTS") << h264 + " -g 30 -f mpegts";
        QTest::newRow("old.wmv") << "-q:v 2";
        QTest::newRow("disc.mpg") << "-q:v 2";
        QTest::newRow("no suffix") << "-c copy -f mp4";
        QTest::newRow("with a longer sound.mkv") << "-f lavfi -i anoisesrc=d=5:a=0.01 -c:v copy";
    }
    void anyFormatIsReadWholeAndCanBeStepped() {
        QFETCH(const QString, encoding);
        convert("plain.mp4", encoding, QTest::currentDataTag());
        const LabBook book = bookFrom(QTest::currentDataTag());
        checkBall(book);
        QVERIFY(!notesOn(book).contains("cut off"));
        FilmReader film(at(QTest::currentDataTag()));
        film.stream().seek(1.5);
        QVERIFY(film.next() && film.stream().time() <= 1.5);
    }

    void anySoundIsReadWhole() {
        writeClicks(at("clicks.wav"), impactTimesOf({.e = 0.86}, 14), 40);
        for (const auto& [name, words] :
             {std::pair("a.aiff", ""),
              {"a.caf", ""},
              {"a.aac", "-q:a 1"},
              {"a.mka", ""},
              {"a.mp3", "-q:a 4 -write_xing 0 -write_id3v1 1 -metadata title=Ball"}}) {
            convert("clicks.wav", QStringLiteral("-af volume=0:enable='lt(t,0.5)' ") + words, name);
            const LabBook book = bookFrom(name, {}, false);
            COMPARE_NEAR(resultsIn(book)->sets[0].whole.e.mean, 0.86, 0.001);
            QVERIFY2(!notesOn(book).contains("cut off"), name);
        }
    }

    /// By ITU-R BT.2408, a grey of 18 % is at 38 % of the signal, and white at 75 % of HLG's and 58
    /// % of PQ's.
    void highDynamicRangeLooksAsBrightAsItWas() {
        for (const auto& [curve, signal, shown] : {std::tuple("smpte2084", 0.38, 101),
                                                   {"arib-std-b67", 0.38, 101},
                                                   {"smpte2084", 0.58, 247},
                                                   {"arib-std-b67", 0.75, 247}}) {
            // FFmpeg 5 tags a film by its options, and FFmpeg 8 by its frames.
            runFfmpeg(QStringLiteral("-f lavfi -i "
                                     "color=s=64x64:d=0.1,format=yuv420p,lutyuv=y=%1,"
                                     "setparams=color_trc=%2:color_primaries=bt2020 -color_trc %2 "
                                     "-color_primaries bt2020")
                              .arg(qRound(16 + 219 * signal))
                              .arg(curve) +
                          h264,
                      at("hdr.mp4"));
            FilmReader film(at("hdr.mp4"));
            QVERIFY(film.next());
            COMPARE_NEAR(film.image({64, 64}).pixelColor(32, 32).green(), shown, 4);
        }
    }

    void whatIsNoBallGetsNoNumber_data() {
        QTest::addColumn<int>("kind");
        for (int kind = 0;
             const char* name : {"a zigzag that loses speed", "a waved ball",
                                 "a ball that is moved to and fro", "a thing that swells"}) {
            QTest::newRow(name) << kind++;
        }
    }
    void whatIsNoBallGetsNoNumber() {
        QFETCH(const int, kind);
        const auto paint = [kind](QPainter& painter, double time) {
            const double phase = std::fmod(time, 1.0);
            const double height =
                std::array{phase < 0.4 ? 1 - phase / 0.4 : (phase - 0.4) / 0.6,
                           0.5 + 0.45 * std::cos(7 * time) * std::exp(-time / 4),
                           std::abs(std::sin(3 * time)),
                           TrueBall{.e = 0.6, .release = 0.3}.centreAt(std::min(time, 1.4)).y}
                    .at(static_cast<std::size_t>(kind));
            const double radius = kind == 3 ? 5 + 14 * std::min(time, 1.4) : 10;
            painter.setPen(Qt::NoPen);
            painter.setBrush(TrueBall().colour);
            painter.drawEllipse(TrueFilm().pixelOf({0.3 + 0.3 * time, 0.05 + height}), radius,
                                radius);
        };
        TrueFilm{.balls = {}, .extra = paint}.write(at("thing.mp4"));
        const auto result = program_("fit thing.mp4");
        QVERIFY2(result.status == 2 && !result.errors.contains("column") &&
                     !result.errors.contains("--ball"),
                 qPrintable(result.output + result.errors));
    }

    void severalFilmsKeepTheirOrder() {
        TrueFilm{.balls = {{.e = 0.7}}, .seconds = 2}.write(at("short.mp4"));
        const QString table =
            program_("fit fast.mp4 short.mp4 missing.mp4 plain.mp4 --table bounces").output;
        QVERIFY(table.contains(QRegularExpression("^trial.*\nfast,.*\nshort,.*\nplain,",
                                                  QRegularExpression::DotMatchesEverythingOption)));
    }
};

const Suite<PhoneFilmsTest> phoneFilmsSuite;

} // namespace bouncelab::test

#include "phone_films_test.moc"
