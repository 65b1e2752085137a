#include "core/book/inference.h"
#include "core/graphs/result_tables.h"
#include "tests/support/books.h"
#include "tests/support/suite.h"
#include "tests/support/table_writer.h"
#include "tests/support/tracks.h"

namespace bouncelab::test {

class BookStatisticsTest : public QObject {
    Q_OBJECT

    static QByteArray rowOf(std::initializer_list<double> numbers) {
        QByteArrayList cells;
        std::ranges::transform(numbers, std::back_inserter(cells),
                               [](double it) { return QByteArray::number(it, 'f', 7); });
        return cells.join(',') + '\n';
    }

    static double eOf(const QByteArray& table) {
        return resultsIn(bookOf({table}))->sets[0].whole.e.mean;
    }

private slots:
    /// Anscombe, Graphs in Statistical Analysis (1973), sets I and II.
    void lineAgreesWithAnscombe() {
        const std::array<double, 11> x{10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5};
        const auto lineOf = [&](std::array<double, 11> y) {
            std::vector<Vec2> points;
            std::ranges::transform(x, y, std::back_inserter(points),
                                   [](double a, double b) { return Vec2{a, b}; });
            return fitLine(points).value();
        };
        const LineFit straight =
            lineOf({8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68});
        COMPARE_NEAR(straight.slope.value, 0.5001, 5e-5);
        COMPARE_NEAR(straight.slope.uncertainty, 0.1179, 5e-5);
        COMPARE_NEAR(straight.intercept.value, 3.0001, 5e-5);
        COMPARE_NEAR(straight.intercept.uncertainty, 1.1247, 5e-5);
        COMPARE_NEAR(straight.explained, 0.6665, 5e-5);
        QVERIFY(!straight.curves);
        QVERIFY(lineOf({9.14, 8.14, 8.74, 8.77, 9.26, 8.10, 6.13, 3.10, 9.13, 7.26, 4.74}).curves);
    }

    /// Their e are 0.6, 0.7, 0.7 and 0.8, and then 0.9.
    void groupHasItsTextbookStatistics() {
        const auto results =
            resultsIn(bookOf({"Ball,Drop height (m),Rebound "
                              "(m)\nA,1,0.360\nA,1,0.490\nA,1,0.640\nA,1,0.490\nB,1,0.810\n"}));
        const GroupResult& group = results->sets[0].groups.at(0);
        QCOMPARE(group.e.count, 4U);
        COMPARE_NEAR(group.e.mean, 0.7, 1e-12);
        COMPARE_NEAR(group.median, 0.7, 1e-12);
        COMPARE_NEAR(group.e.deviation, std::sqrt(0.02 / 3), 1e-12);
        COMPARE_NEAR(group.total.uncertainty, std::sqrt(0.02 / 3) / 2, 1e-12);
        COMPARE_NEAR(group.total.halfInterval() / group.total.uncertainty, 3.182, 5e-4);
        QCOMPARE(agreementsAmong(comparandsOf(*results)).at(0).verdict,
                 Agreement::Verdict::TooFewTrials);
    }

    void timeToStopGivesTheDropsE() {
        const double fall = std::sqrt(2 * 0.9144 / g);
        COMPARE_NEAR(eOf("Drop height (in),Time to stop (s)\n" + rowOf({36, fall * 1.85 / 0.15})),
                     0.85, 1e-7);
        COMPARE_NEAR(eOf("Fallhöhe (ft);Zeit bis zur Ruhe (ms)\n3;" +
                         QByteArray::number(9000 * fall, 'f', 3) + '\n'),
                     0.8, 1e-6);
    }

    /// It might be the time of five bounces.
    void anUnnamedTimeIsAskedAbout() {
        const QByteArray table = "Drop height (cm),Time (s)\n100,4.1\n100,3.9\n100,4.2\n100,4.0\n";
        const ImportedData asked = parseData(table, "data.csv");
        QVERIFY(!asked.doubt.isEmpty() && std::ranges::any_of(asked.others, [](auto& it) {
            return it.options.contains("--kind stop");
        }));
        QVERIFY(resultsIn(bookOf({table}, {.kind = DataKind::Stop}))->hasE());
        const auto unscaled = resultsIn(bookOf({"Drop height,Time to stop (s)\n36,5.9\n36,6.1\n"}));
        QVERIFY(
            BookWords::failureOf(*unscaled, unscaled->sets[0]).contains("unit of the drop height"));
    }

    void instrumentsAreCarriedThroughAsDerivativesAre_data() {
        QTest::addColumn<QByteArray>("headings");
        QTest::addColumn<QList<double>>("readings");
        QTest::addColumn<QList<double>>("errors");
        QTest::newRow("a rebound") << QByteArray("Drop height (m),Rebound (m)\n")
                                   << QList{1.5, 0.84} << QList{0.005, 0.005};
        QTest::newRow("a time to stop") << QByteArray("Drop height (m),Time to stop (s)\n")
                                        << QList{0.9, 6.1} << QList{0.005, 0.17};
        QTest::newRow("apexes") << QByteArray("h0 (m),Apex 1 (m),Apex 2 (m),Apex 3 (m)\n")
                                << QList{1.0, 0.64, 0.4096, 0.262144} << QList<double>(4, 0.005);
        QTest::newRow("impacts") << QByteArray(
                                        "Impact 1 (s),Impact 2 (s),Impact 3 (s),Impact 4 (s)\n")
                                 << QList{1.0, 2.0, 2.8, 3.44} << QList<double>(4, 0.17);
    }

    void instrumentsAreCarriedThroughAsDerivativesAre() {
        QFETCH(QByteArray, headings);
        QFETCH(QList<double>, readings);
        QFETCH(QList<double>, errors);
        const auto tableWith = [&](qsizetype moved, double by) {
            QByteArrayList cells;
            for (qsizetype i = 0; i < readings.size(); ++i) {
                cells << QByteArray::number(readings[i] + (i == moved ? by : 0), 'f', 7);
            }
            return headings + cells.join(',') + '\n';
        };
        double expected = 0;
        for (qsizetype i = 0; i < readings.size(); ++i) {
            expected = std::hypot(
                expected, errors[i] * (eOf(tableWith(i, 1e-4)) - eOf(tableWith(i, -1e-4))) / 2e-4);
        }
        LabBook book = bookOf({tableWith(0, 0), tableWith(0, 0)});
        book.sets[0].instruments = {0.005, 0.17};
        const GroupResult whole = resultsIn(book)->sets[0].whole;
        COMPARE_NEAR(whole.fromInstruments / expected, 1, 1e-4);
        COMPARE_NEAR(whole.total.uncertainty / std::hypot(expected, whole.e.estimate.uncertainty),
                     1, 1e-4);
    }

    /// Filming again with the noise that is typed scatters e by as much as is said.
    void instrumentsOfATrackAreItsNoise() {
        LabBook book = bookOf({TrueDrop().filmed(30, 3, 0.001)});
        book.sets[0].instruments.height = 0.003;
        std::vector<Estimate> repeats;
        for (unsigned seed = 1; seed <= 60; ++seed) {
            repeats.push_back(
                analyse(measurementIn(TrueDrop().filmed(30, 3, 0.003, seed)), false).best.estimate);
        }
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.fromInstruments / pool(repeats).deviation, 1,
                     0.3);
    }

    /// Each should hold the truth in 95 % of 1,000 labs, and chance gives ± 2.1 % at three sigma.
    void intervalsCoverTheTruth() {
        constexpr int labs = 1000;
        std::array<int, 5> covered{};
        const auto holds = [](const Estimate& it, double truth) {
            return std::abs(it.value - truth) <= it.halfInterval() ? 1 : 0;
        };
        LabBook book = bookOf({pressureTable});
        book.prediction = {Prediction::Kind::DropForBounce, 0.28, 2};
        for (unsigned seed = 0; seed < labs; ++seed) {
            Dice dice(seed);
            const double scatter = 0.006 * std::exp(0.7 * dice.normal());
            std::vector<DataColumn> columns = book.tables[0].table.written.sheet.columns();
            std::ranges::for_each(columns, [](DataColumn& it) { it.values.clear(); });
            for (int trial = 0; trial < 25; ++trial) {
                const double pressure = 30 + 10 * (trial % 5);
                for (std::size_t column = 0;
                     const double value :
                     {pressure, 1.0, 150.0,
                      150 * std::pow(0.7 + 0.002 * pressure + scatter * dice.normal(), 2)}) {
                    columns[column++].values.push_back(value);
                }
            }
            book.tables[0].table.written.sheet = Sheet(columns);
            const auto results = resultsIn(book);
            const SetResult& set = results->sets[0];
            covered[0] += holds(set.line->slope, 0.002);
            covered[1] += holds(set.line->intercept, 0.7);
            covered[2] += holds(set.groups[0].total, 0.76);
            covered[3] += holds(agreementsAmong(comparandsOf(*results))[0].difference, -0.02);
            covered[4] += holds(forecastOf(book.prediction, set.groups[0], nullptr)->expected,
                                0.28 / std::pow(0.76, 4));
        }
        qInfo() << "coverage of slope, intercept, mean, difference and prediction:"
                << QList(covered.begin(), covered.end());
        for (const int count : std::span(covered).first(4)) {
            COMPARE_NEAR(count, 950, 21);
        }
        // It allows for a change of e with speed, which these balls do not have.
        QVERIFY(covered[4] >= 950 - 21);
    }

    void aTrendWithSpeedIsFoundBetweenTrials() {
        Dice dice(1);
        QByteArray falling = "Drop height (m),Rebound (m)\n";
        QByteArray oneHeight = falling;
        for (int trial = 0; trial < 20; ++trial) {
            const double drop = 0.5 + 0.25 * (trial % 5);
            falling += rowOf({drop, drop * std::pow(0.85 - 0.02 * std::sqrt(2 * g * drop), 2)});
            oneHeight += rowOf({1 + 0.01 * dice.normal(), 0.64});
        }
        const auto analysis = resultsIn(bookOf({falling}))->sets[0].analysis;
        QVERIFY(analysis->trendShows);
        COMPARE_NEAR(analysis->trend->value, -0.02, 1e-6);
        QVERIFY(
            !resultsIn(bookOf({oneHeight}, {.kind = DataKind::Heights}))->sets[0].analysis->trend);
    }

    void theFittedBallHasTheResultsE() {
        LabBook book = bookOf({pressureTable});
        const Bookmark last{.trial = trialKeysOf(book).back()};
        COMPARE_NEAR(
            resultsIn(book, last)->sets[0].analysis->simulation->scene.bodies[0].restitution, 0.9,
            1e-12);
        book.varied = "";
        COMPARE_NEAR(
            resultsIn(book, last)->sets[0].analysis->simulation->scene.bodies[0].restitution, 0.8,
            1e-12);
    }

    void eachBounceHasItsTimeSpeedAndLoss() {
        const auto results = resultsIn(bookOf({TrueDrop().filmed(100, 3, 1e-5)}));
        const Bounce second = results->sets[0].trials[0].fit().result().bounces.at(1);
        const double fall = std::sqrt(2 / g);
        QCOMPARE(second.number, 2U);
        COMPARE_NEAR(second.time.value(), fall * (1 + 2 * 0.8), 1e-4);
        COMPARE_NEAR(second.speed, 0.8 * g * fall, 1e-3);
        COMPARE_NEAR(second.apexes[1], std::pow(0.8, 4), 1e-4);
        const ResultTable table = ResultTables(*results).bounces();
        QCOMPARE(table.columns.at(5).heading, "Energy lost (%)");
        COMPARE_NEAR(std::get<double>(table.rows.at(2).at(5)), 36, 0.02);
    }
};

const Suite<BookStatisticsTest> bookStatisticsSuite;

} // namespace bouncelab::test

#include "book_statistics_test.moc"
