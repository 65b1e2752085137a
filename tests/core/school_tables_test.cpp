#include "core/book/class_results.h"
#include "core/book/table_edits.h"
#include "core/files/built_in_data.h"
#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/words/errors.h"
#include "tests/support/books.h"
#include "tests/support/contents.h"
#include "tests/support/suite.h"
#include "tests/support/table_writer.h"
#include "tests/support/tracks.h"

namespace bouncelab::test {

/// Tables as pupils type them, and as their sensors write them.
class SchoolTablesTest : public QObject {
    Q_OBJECT

    static constexpr TrueDrop drop{0.8, 1.2, 0.3};

    static double eOf(const QString& text, const DataHints& hints = {}) {
        const auto results = resultsIn(bookOf({text.toUtf8()}, hints));
        return results->hasE() ? results->sets[0].whole.e.mean : std::nan("");
    }

    /// `row` holds %1 for the time in ms and %2 for the height in cm.
    static QStringList linesOf(const QString& row) {
        QStringList lines;
        for (int frame = 0; frame < 150; ++frame) {
            lines << row.arg(20 * frame).arg(100 * drop.heightAt(frame / 50.0), 0, 'f', 1);
        }
        return lines;
    }

    static void shuffle(QStringList& lines, Dice& dice) {
        for (qsizetype i = lines.size() - 1; i > 0; --i) {
            lines.swapItemsAt(i, dice.upTo(0, static_cast<int>(i)));
        }
    }

    /// Adds rows whose e falls from group to group, and returns what stands above them.
    static QString madeUpTrials(Dice& dice, QStringList& rows) {
        const QString setting =
            dice.oneOf({"Temperature (°C)", "Surface", "Layers", "Kuvo (kPa)", "Kuvo"});
        const bool titled = dice.chance(0.3);
        const bool twice = dice.chance(0.5);
        double e = dice.between(0.7, 0.9);
        const double fading = dice.between(0.75, 1);
        for (int group = 0, groups = dice.upTo(3, 5), repeats = dice.upTo(1, 3); group < groups;
             ++group, e *= fading) {
            const double height = titled ? 150 : dice.oneOf({100, 150, 200});
            for (int repeat = 0; repeat < repeats; ++repeat) {
                const auto rebound = [&] {
                    return QString::number(height * e * e + 0.5 * dice.normal(), 'f', 1);
                };
                const QString value = setting.contains(u'(') || setting == u"Layers"
                                          ? QString::number(80 - 15 * group)
                                          : QString(QChar('A' + group)) + "wood";
                rows << value + (titled ? "" : u',' + QString::number(height)) + u',' + rebound() +
                            (twice ? u',' + rebound() : "");
            }
        }
        return (titled ? "Drop height: 150 cm\n" + setting : setting + ",Drop height (cm)") +
               (twice ? ",Rebound 1 (cm),Rebound 2 (cm)\n" : ",Rebound (cm)\n");
    }

private slots:
    void aHeadingKeepsItsDropHeightWhenItIsGivenAUnit() {
        QVERIFY_THROWS_NO_EXCEPTION(
            parseData("Drop height: 150 cm,\nDrop height: 100 cm\n100,12,12\n"
                      "Time between first and second bounce (s)\nDrop height "
                      "(cm)09,0.2689,0.3245\n1.9000,0.3885,0.2112,0.3049",
                      "data.csv", {}));
    }

    void eachLayoutGivesItsEOrAsks_data() {
        QTest::addColumn<QStringList>("wanted");
        QTest::addColumn<QByteArray>("text");
        for (const QString& entry :
             QString(contentsOf(BOUNCELAB_SOURCE "/tests/data/school-tables.txt"))
                 .split("\n== ")
                 .mid(1)) {
            const QStringList line =
                entry.section(u'\n', 0, 0).split(QRegularExpression(" ?\\| ?"));
            QTest::newRow(qPrintable(line[0])) << line << entry.section(u'\n', 1).toUtf8();
        }
    }

    void eachLayoutGivesItsEOrAsks() {
        const QFETCH(QStringList, wanted);
        const QFETCH(QByteArray, text);
        LabBook book;
        try {
            book = bookOf({text},
                          {.drop = wanted[1].isEmpty() ? std::nullopt : std::optional(wanted[1])});
        } catch (const InputError& error) {
            QVERIFY2(wanted[2] == u"refused", qPrintable(error.message()));
            return;
        }
        const BookTable& table = book.tables[0];
        const QString said = table.doubt + u' ' + notesOn(book);
        if (wanted.size() == 3) {
            QVERIFY2(!table.doubt.isEmpty(), qPrintable(said));
            QCOMPARE(table.others != nullptr, wanted[2] == u"asks");
            return;
        }
        const auto results = resultsIn(book);
        const SetResult& set = results->sets[0];
        QVERIFY2(set.hasE() && BookWords::warningOn(set).isEmpty() &&
                     std::abs(set.whole.e.mean - wanted[2].toDouble()) < 0.003 &&
                     set.whole.e.count == wanted[3].toUInt() &&
                     set.groups.size() == wanted[4].toUInt(),
                 qPrintable(QString("e %1, %2 trials, %3 groups. ")
                                .arg(set.whole.e.mean)
                                .arg(set.whole.e.count)
                                .arg(set.groups.size()) +
                            said));
        const Lab lab{builtInScene(openingScene), nullptr, std::make_shared<const LabBook>(book)};
        const auto reopened = resultsIn(*parseLab(labText(lab), "lab.json").book);
        QCOMPARE(reopened->sets[0].whole.e.mean, set.whole.e.mean);
        QCOMPARE(reopened->sets[0].groups.size(), set.groups.size());
    }

    void theOrderOfIndependentTrialsChangesNothing() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            QStringList rows;
            const QString head = madeUpTrials(dice, rows);
            const auto groupsIn = [&] {
                const auto results = resultsIn(bookOf({(head + rows.join(u'\n')).toUtf8()}));
                std::map<std::optional<SettingValue>, std::pair<long, long>> groups;
                for (const GroupResult& group : results->sets[0].groups) {
                    groups[group.value] = {std::lround(1e7 * group.total.value),
                                           std::lround(1e7 * group.total.uncertainty)};
                }
                return groups;
            };
            const auto inOrder = groupsIn();
            QVERIFY2(inOrder.size() > 2, qPrintable(head + rows.join(u'\n')));
            std::ranges::reverse(rows);
            QVERIFY2(groupsIn() == inOrder, qPrintable(head + rows.join(u'\n')));
            shuffle(rows, dice);
            QVERIFY2(groupsIn() == inOrder, qPrintable(head + rows.join(u'\n')));
        }
    }

    void labelledLinesAreATrack() {
        for (const char* row : {"t:%1,d:%2", "t=%1 d=%2", "Time: %1 ms\tDistance: %2 cm",
                                "10:15:02.113 -> ms: %1 | cm: %2", "Time = %1\nHeight = %2"}) {
            QVERIFY2(std::abs(eOf("Sensor ready\n" + linesOf(row).join(u'\n')) - drop.e) < 2e-3,
                     row);
        }
    }

    void rowsMayStandInAnyOrder() {
        QStringList lines = linesOf("%2,%1");
        Dice dice(1);
        shuffle(lines, dice);
        COMPARE_NEAR(eOf("y (cm),t (ms)\n" + lines.join(u'\n')), drop.e, 2e-3);
        lines.sort();
        COMPARE_NEAR(eOf("Height,Frame\n" + lines.join(u'\n'), {.framesPerSecond = 1000}), drop.e,
                     2e-3);
    }

    void aDigitiserCallsTimeX() {
        COMPARE_NEAR(eOf("x,Curve1\n" + QString(drop.filmed(60, 3, 0.001)).section(u'\n', 1)),
                     drop.e, 2e-3);
    }

    void aLogHasASpikeAtEachImpact_data() {
        QTest::addColumn<QString>("heading");
        QTest::addColumn<double>("step");
        QTest::addColumn<double>("level");
        QTest::newRow("amplitude") << "Amplitude" << 0.002 << 0.0;
        QTest::newRow("an accelerometer on the table") << "Acceleration z (m/s^2)" << 0.005 << 9.81;
        QTest::newRow("a sound level") << "Sound pressure level (dB)" << 0.01 << 0.0;
    }

    void aLogHasASpikeAtEachImpact() {
        const QFETCH(QString, heading);
        const QFETCH(double, step);
        const QFETCH(double, level);
        Dice dice(2);
        QString text = "Time (s)," + heading + u'\n';
        QString silence = text;
        double impact = 0.5;
        for (double time = 0, flight = 0.8, strength = 0; time < 5; time += step) {
            strength *= std::exp(-step / 0.01);
            if (time >= impact && flight > 0.05) {
                strength = flight;
                impact += std::exchange(flight, drop.e * flight);
            }
            const double noise = 0.003 * (2 + std::abs(dice.normal()));
            const auto rowOf = [&](double value) {
                return QString("%1,%2\n")
                    .arg(time, 0, 'f', 3)
                    .arg(heading.contains("dB") ? 90 + 20 * std::log10(value) : level + value, 0,
                         'f', 3);
            };
            text += rowOf(strength + noise);
            silence += rowOf(noise + (dice.chance(step) ? 0.5 : 0));
        }
        COMPARE_NEAR(eOf(text), drop.e, 0.01);
        QVERIFY(std::isnan(eOf(silence)));
    }

    void aShortTrackNeedsOnlyOneBounce() {
        int answered = 0;
        constexpr int tracks = 200;
        for (unsigned seed = 0; seed < tracks; ++seed) {
            Dice dice(seed);
            const TrueDrop own{dice.between(0.5, 0.9), dice.between(0.4, 1.5), 0};
            const double fall = std::sqrt(2 * own.height / g);
            const bool stray = seed % 2 == 0;
            const double rate = stray ? 30 : 120;
            // To the first apex, or a little past the second bounce.
            const double start = fall * dice.between(0, 0.6);
            const double end = fall * (stray ? 1 + own.e : 1 + own.e * dice.between(2.1, 2.7));
            QString text = stray ? "t,y\n" : "";
            for (int frame = 0; start + frame / rate <= end; ++frame) {
                const double y = stray && frame == 0
                                     ? dice.between(0, 2)
                                     : own.heightAt(start + frame / rate) + 0.002 * dice.normal();
                text += stray ? QString("%1,%2\n").arg(frame / rate, 0, 'f', 3).arg(y, 0, 'f', 3)
                              : QString("%1,%2\n").arg(310 + frame / 9).arg(qRound(900 - 500 * y));
            }
            const GroupResult whole =
                resultsIn(bookOf({text.toUtf8()},
                                 {.framesPerSecond = stray ? std::nullopt : std::optional(rate)}))
                    ->sets[0]
                    .whole;
            const double e = whole.e.count > 0 ? whole.e.mean : std::nan("");
            QVERIFY2(!(std::abs(e - own.e) > std::max(0.02, whole.total.halfInterval())),
                     qPrintable(QString("seed %1: %2 for %3").arg(seed).arg(e).arg(own.e)));
            answered += std::isnan(e) ? 0 : 1;
        }
        QVERIFY2(answered >= 0.95 * tracks, qPrintable(QString::number(answered)));
    }

    void lettersThatAreLostChangeNoNumber() {
        const LabBook book = bookOf(
            {QString(
                 "Temperatur (°C);Fallhöhe (cm);Sprunghöhe (cm)\n20;100 ± 1;64\n40;100 ± 1;64\n")
                 .toLatin1()});
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.e.mean, 0.8, 1e-9);
        QVERIFY(notesOn(book).contains("CSV UTF-8"));
    }

    void everyColumnIsAccountedFor() {
        const QString notes = notesOn(bookOf({"Pressure (kPa),Drop height (cm),Try 1,Try 2,Try "
                                              "3,Mean,e\n30,100,64,64,52,64,0.8\n40,100,70,71,70,"
                                              "70.3,0.84\nAverage,,67,67.5,61\n"}));
        for (const char* words :
             {"rebounds in 'Try 1' to 'Try 3', with the drop height in 'Drop height (cm)",
              "6 trials", "Settings: 'Pressure (kPa)'", "Not needed for e: 'Mean', 'e'",
              "not read: 'Average'"}) {
            QVERIFY2(QString(notes)
                         .replace("trial(s)", "trials")
                         .replace(QChar(0x22), "'")
                         .contains(words),
                     qPrintable(notes));
        }
    }

    void groupsAreToldApartOnlyIfTheyDiffer() {
        int told = 0;
        constexpr int labs = 200;
        for (unsigned seed = 0; seed < labs; ++seed) {
            const auto notesWith = [seed](double slope) {
                Dice dice(seed);
                QString text = "Drop height (cm),Trial 1,Trial 2,Trial 3\n";
                for (const int height : {75, 100, 125, 150, 175}) {
                    text += QString::number(height);
                    for (int trial = 0; trial < 3; ++trial) {
                        text +=
                            u',' +
                            QString::number(
                                height * std::pow(0.8 - slope * height + 0.005 * dice.normal(), 2),
                                'f', 1);
                    }
                    text += u'\n';
                }
                return notesOn(bookOf({text.toUtf8()}));
            };
            told += notesWith(0).contains("each group's own e") ? 1 : 0;
            QVERIFY(notesWith(3e-4).contains("each group's own e"));
        }
        QVERIFY2(told <= 0.08 * labs, qPrintable(QString::number(told)));
    }

    void ballsAndMethodsAreNeverAveraged() {
        LabBook book = bookOf({"Ball,Drop height (cm),Rebound "
                               "(cm)\nGolf,100,64\nGolf,50,32\nCricket,100,36\nCricket,50,18\n"});
        book.varied = "Drop height (cm)";
        QCOMPARE(resultsIn(book)->sets[0].groups.size(), 4U);
        QVERIFY(!resultsIn(book)->sets[0].line);
        book =
            bookOf({"Drop height (cm),Rebound (cm)\n100,64\n", "Flight time (s)\n1\n0.9\n0.81\n"});
        for (const auto& varied : {std::optional<std::string>(), {""}}) {
            book.varied = varied;
            QCOMPARE(resultsIn(book)->sets[0].groups.size(), 2U);
        }
    }

    void aNamedBallHoldsOnlyForItsKind_data() {
        QTest::addColumn<QByteArray>("heading");
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<bool>("holdsForSecond");
        const auto add = [](const QByteArray& heading, const QByteArray& first,
                            const QByteArray& second, bool holds) {
            QTest::newRow(second) << heading << first << second << holds;
        };
        add("Ball", "Tennis", "Cricket", false);
        add("Ball", "Tennis ball", "Table tennis ball", false);
        add("Ball", "Tennis", "Sponge", false);
        add("Ball", "Tennisball", "Flummi", false);
        add("Ball", "Old tennis", "New tennis", true);
        add("Ball", "Old", "New", true);
        add("Surface", "Wood", "Marble", true);
        add("Surface", "Tennis court", "Basketball court", true);
    }

    void aNamedBallHoldsOnlyForItsKind() {
        QFETCH(QByteArray, heading);
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(bool, holdsForSecond);
        LabBook book = bookOf({heading + ",Drop height (cm),Rebound (cm)\n" + first + ",100,55\n" +
                               first + ",50,28\n" + second + ",100,36\n" + second + ",50,18\n"});
        book.sets[0].ball = RealBall{builtInPresets().ball("tennis")->body};
        const auto results = resultsIn(book);
        const std::vector<GroupResult>& groups = results->sets[0].groups;
        QVERIFY(groups.at(0).isTrue);
        QCOMPARE(groups.at(1).isTrue, holdsForSecond);
        QCOMPARE(std::abs(groups[1].e.mean - 0.6) < 1e-9, !holdsForSecond);
        QCOMPARE(notesOn(book).contains("another kind of ball"), !holdsForSecond);
    }

    void aClassKeepsEachLabsBall() {
        LabBook light = bookOf({"Drop height (cm),Rebound (cm)\n100,64\n100,65\n"});
        light.sets[0].ball = RealBall::plain(0.0027, 0.02);
        const LabBook plain = bookOf({pressureTable});
        LabBook book;
        addClassResults(book, {},
                        {{"a/lab.json", std::make_shared<const LabBook>(light)},
                         {"b/lab.json", std::make_shared<const LabBook>(plain)}});
        const Lab lab{builtInScene(openingScene), nullptr, std::make_shared<const LabBook>(book)};
        const auto results = resultsIn(*parseLab(labText(lab), "class.json").book);
        const SetResult& set = results->sets[0];
        QCOMPARE(set.groups.size(), 2U);
        QCOMPARE(BookWords::nameOf(*results, set, set.groups[1]), "lab 2");
        QCOMPARE(set.groups[0].total.value, resultsIn(light)->sets[0].whole.total.value);
        QCOMPARE(set.groups[1].e.count, 6U);
        // Unless every ball is named, the mean of all is the textbook's.
        QVERIFY(!set.whole.isTrue);
        COMPARE_NEAR(set.whole.e.mean, (6 * 0.8 + 0.8 + std::sqrt(0.65)) / 8, 1e-6);
    }
};

const Suite<SchoolTablesTest> schoolTablesTest;

} // namespace bouncelab::test

#include "school_tables_test.moc"
