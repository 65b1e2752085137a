#include "core/book/inference.h"
#include "core/book/table_edits.h"
#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/graphs/result_tables.h"
#include "tests/support/books.h"
#include "tests/support/real_drops.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

/// From a student's file to the result, for balls that meet air and cameras that look down.
class RealBallTest : public QObject {
    Q_OBJECT

    static constexpr RealDrop::Ball pingPong{0.154, 0.0009, 0.9, 0, 0};

    static LabBook bookFor(const std::string& preset, const QByteArrayList& tables,
                           const DataHints& hints = {}) {
        LabBook book = bookOf(tables, hints);
        if (!preset.empty()) {
            book.sets[0].ball = RealBall{builtInPresets().ball(preset)->body};
        }
        return book;
    }

    static QByteArray reboundsOf(const RealDrop::Ball& ball, std::initializer_list<double> drops,
                                 Dice& dice, double misreading) {
        QByteArray text = "Drop height (cm),Rebound height (cm)\n";
        for (const double drop : drops) {
            const double rebound =
                100 * RealDrop(ball, drop, 1, dice).apexes[1] + misreading * dice.normal();
            text += QByteArray::number(100 * drop) + ',' +
                    QByteArray::number(rebound, 'f', misreading > 0 ? 0 : 1) + '\n';
        }
        return text;
    }

    static QByteArray tableOf(const QString& kind, const RealDrop::Ball& ball, Dice& dice) {
        const double height = dice.upTo(10, 16) / 10.0;
        if (kind == u"rebounds") {
            return reboundsOf(ball, {height, height, height, height, height}, dice, 1);
        }
        const RealDrop drop(ball, height, kind == u"times" ? 8 : 5, dice);
        return kind == u"track"   ? drop.track(dice)
               : kind == u"times" ? drop.impactTimes(dice)
                                  : drop.heights(dice);
    }

private slots:
    void theIntervalHoldsTheTrueE_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("preset");
        QTest::addColumn<double>("widest");
        for (const auto& [kind, widest] : {std::pair("track", 0.004),
                                           {"times", 0.003},
                                           {"heights", 0.005},
                                           {"rebounds", 0.005}}) {
            for (const QString preset : {"table tennis", "tennis", "basketball"}) {
                QTest::addRow("%s, %s", kind, qPrintable(preset))
                    << QString(kind) << preset << widest + (preset == u"table tennis" ? 0.007 : 0);
            }
        }
    }

    /// A wide interval is no answer, so the error and the stated ± must both be small.
    void theIntervalHoldsTheTrueE() {
        QFETCH(const QString, kind);
        QFETCH(const QString, preset);
        QFETCH(const double, widest);
        constexpr int drops = 40;
        Dice dice(static_cast<unsigned>(qEnvironmentVariableIntValue("BOUNCELAB_SEED") +
                                        kind.size() + 10 * preset.size()));
        int held = 0;
        int heldUnnamed = 0;
        double error = 0;
        std::vector<double> stated;
        for (int i = 0; i < drops; ++i) {
            const auto ball = RealDrop::Ball::like(preset.toStdString(), dice);
            LabBook book = bookFor(preset.toStdString(), {tableOf(kind, ball, dice)});
            const GroupResult named = resultsIn(book)->sets[0].whole;
            QVERIFY(named.isTrue);
            held += named.interval.contains(ball.eAt(named.speed.value())) ? 1 : 0;
            error =
                std::hypot(error, (named.total.value - ball.eAt(*named.speed)) / std::sqrt(drops));
            stated.push_back(named.total.uncertainty);
            book.sets[0].ball.reset();
            const GroupResult unnamed = resultsIn(book)->sets[0].whole;
            QVERIFY(!unnamed.isTrue);
            COMPARE_NEAR(unnamed.total.value, named.textbook.mean, 1e-12);
            heldUnnamed += unnamed.interval.contains(ball.eAt(unnamed.speed.value())) ? 1 : 0;
        }
        qInfo("held %d and %d of %d; rms error %.4f, median ± %.4f", held, heldUnnamed, drops,
              error, medianOf(stated));
        // Three standard deviations of the count.
        QVERIFY(std::min(held, heldUnnamed) >= 0.95 * drops - 3 * std::sqrt(0.95 * 0.05 * drops));
        QVERIFY(error < widest && medianOf(stated) < widest);
    }

    void theProgramsOwnBallComesBack() {
        Body ball = builtInPresets().ball("table tennis")->body;
        ball.position = {0, 1 + ball.radius};
        ball.restitution = 0.9;
        ball.restitutionFalloff = 0;
        Scene scene = sceneOf({ball}, 3);
        scene.air = roomAir;
        scene.contact = ContactModel::Soft;
        const Recording run = recordingOf(scene);
        QByteArray text = "t (s),y (m)\n";
        for (int frame = 0; frame < 180; ++frame) {
            text += QByteArray::number(frame / 60.0) + ',' +
                    QByteArray::number(run.height(ballA, frame / 60.0), 'f', 5) + '\n';
        }
        const auto results = resultsIn(bookFor("table tennis", {text}));
        COMPARE_NEAR(results->sets[0].whole.total.value, 0.9, 0.001);
        QVERIFY(results->sets[0].whole.textbook.mean < 0.87 && !results->sets[0].whole.slopeShows);
        COMPARE_NEAR(results->sets[0].analysis->gravity.value().mean, g, 0.02);
    }

    void aTimeBetweenTwoImpactsGivesTheTrueE() {
        Dice dice(1);
        for (const TimedSpan span : {TimedSpan{1, 2}, {0, 5}, {2, 6}}) {
            QString text = "Drop height (m),Time (s)\n";
            for (const double height : {0.6, 1.0, 1.4}) {
                const std::vector<double> impacts = RealDrop(pingPong, height, 6, dice).impacts;
                text += QString("%1,%2\n").arg(height).arg(
                    impacts[span.to - 1] - (span.from > 0 ? impacts[span.from - 1] : 0), 0, 'f', 3);
            }
            DataHints hints{.kind = DataKind::Stop};
            hints.settings.timed = span;
            const GroupResult whole =
                resultsIn(bookFor("table tennis", {text.toUtf8()}, hints))->sets[0].whole;
            COMPARE_NEAR(whole.total.value, 0.9, 0.003);
            QVERIFY(whole.textbook.mean < 0.87);
        }
    }

    void heightsMayBeReadAtTheTop() {
        Dice dice(1);
        const RealDrop drop({0.023, 0.016, 0.8, 0, 0}, 1.5, 3, dice);
        LabBook book = bookFor("basketball", {drop.heights(dice, 0.242)});
        QVERIFY(resultsIn(book)->sets[0].whole.total.value > 0.82);
        book.sets[0].ball->readAt = BallMark::Top;
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.total.value, 0.8, 0.006);
        const Lab lab{sceneOf({ballAt(1)}), nullptr, std::make_shared<const LabBook>(book)};
        const RealBall saved = parseLab(labText(lab), "lab.json").book->sets[0].ball.value();
        QCOMPARE(saved.readAt, BallMark::Top);
        QCOMPARE(saved.lawUnder(g).contactTime, book.sets[0].ball->lawUnder(g).contactTime);
    }

    void theTwinDoesWhatIsPredicted() {
        Dice dice(2);
        RealDrop::Ball ball = pingPong;
        ball.slowE = 0.96;
        ball.falloff = 0.015;
        const LabBook book =
            bookFor("table tennis", {RealDrop(ball, 1, 8, dice).impactTimes(dice)});
        const auto results = resultsIn(book);
        const SetResult& set = results->sets[0];
        const Estimate predicted =
            forecastOf({Prediction::Kind::BounceFromDrop, 2, 1}, set.whole, &*set.set.ball)
                .value()
                .expected;
        COMPARE_NEAR(predicted.value, RealDrop(ball, 2, 1, dice).apexes[1],
                     predicted.halfInterval());

        Scene scene = set.analysis->simulation.value().scene;
        QCOMPARE(scene[ballA].mass, 0.0027);
        QVERIFY(scene[ballA].assumed.contains("stiffness") &&
                !scene[ballA].assumed.contains("mass"));
        scene[ballA].position.y = 2 + scene[ballA].radius;
        COMPARE_NEAR(recordingOf(scene).impacts().at(0).nextApex.value(), predicted.value, 1e-6);
    }

    void theTwinChangesNothingElseInAScene() {
        const Scene before = builtInScene("four-balls");
        Scene scene = before;
        Dice dice(3);
        adoptFit(scene,
                 *resultsIn(bookFor("table tennis", {RealDrop(pingPong, 1, 5, dice).heights(dice)}))
                      ->sets[0]
                      .analysis->simulation,
                 "Mine");
        QVERIFY(!findProblem(scene));
        scene.bodies.pop_back();
        QVERIFY(scene == before);
    }

    void aTrendThatTheAirMakesIsNotTheBalls() {
        Dice dice(4);
        LabBook book = bookFor(
            "", {reboundsOf(pingPong, {0.4, 0.4, 0.8, 0.8, 1.2, 1.2, 1.6, 1.6, 2, 2}, dice, 0)});
        QVERIFY(airCouldExplain(resultsIn(book)->sets[0]));
        QVERIFY2(notesOn(book).contains("need not be the ball's doing"), qPrintable(notesOn(book)));
        book.sets[0].ball = RealBall{builtInPresets().ball("table tennis")->body};
        QVERIFY(!resultsIn(book)->sets[0].whole.slopeShows);
    }

    void aScaleThatIsTenTimesWrongIsCaught() {
        Dice dice(5);
        const QByteArray track = RealDrop(pingPong, 1, 5, dice).track(dice);
        const GroupResult right = resultsIn(bookFor("table tennis", {track}))->sets[0].whole;
        LabBook book = bookFor("table tennis", {track});
        book.tables[0].table.reading.metresPerUnit = 10;
        QVERIFY2(notesOn(book).contains("the scale or the frame rate is wrong"),
                 qPrintable(notesOn(book)));
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.total.value, right.total.value,
                     right.total.uncertainty);
    }

    void aDropHeightWithImpactsGivesGravity() {
        Dice dice(6);
        LabBook book =
            bookFor("table tennis", {RealDrop(pingPong, 0.8, 8, dice).impactTimes(dice)});
        QVERIFY(!resultsIn(book)->sets[0].analysis->gravity);
        giveDropHeight(book.tables[0], "80 cm");
        const Estimate gravity = resultsIn(book)->sets[0].analysis->gravity.value().estimate;
        COMPARE_NEAR(gravity.value, g, gravity.halfInterval());
        QVERIFY(gravity.uncertainty < 0.4);
    }

    /// Whole centimetres leave each e, near 0.8, open by 0.29 cm / (2 × 0.8 × 100 cm).
    void aLineIsNoSurerThanItsPoints() {
        for (const QByteArray rows :
             {"10,100,62\n20,100,63\n30,100,64\n", "10,100,63\n20,100,63\n30,100,63\n"}) {
            LabBook book = bookOf({"Temperature (°C),Drop height (cm),Rebound (cm)\n" + rows});
            QVERIFY(resultsIn(book)->sets[0].line.value().slope.uncertainty >
                    0.0018 / std::sqrt(200));
        }
    }

    void aRandomStopwatchErrorAveragesOut() {
        QByteArray table = "Drop height (m),Time to stop (s)\n";
        for (int trial = 0; trial < 16; ++trial) {
            table += trial % 2 == 0 ? "1.000,4.06\n" : "1.000,4.07\n";
        }
        LabBook book = bookOf({table});
        book.sets[0].instruments.time = 0.4;
        const double steady = resultsIn(book)->sets[0].whole.total.uncertainty;
        book.sets[0].instruments.timeIsRandom = true;
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.total.uncertainty / steady, 0.25, 0.03);
    }

    void eachBounceOfAListHasThePrecisionOfItsTimes() {
        const auto results =
            resultsIn(bookOf({"Flight time (s)\n0.800\n0.648\n0.511\n0.415\n0.328\n"}));
        for (const Bounce& bounce : results->sets[0].trials[0].fit().result().bounces) {
            QVERIFY(bounce.e.uncertainty > 0.0003 && bounce.e.uncertainty < 0.01);
        }
    }
};

const Suite<RealBallTest> realBallSuite;

} // namespace bouncelab::test

#include "core/scene/validation.h"
#include "real_ball_test.moc"
