#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/graphs/column_edits.h"
#include "core/graphs/exhibits.h"
#include "core/graphs/graphs.h"
#include "core/words/errors.h"
#include "tests/support/books.h"
#include "tests/support/real_drops.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"

namespace bouncelab::test {

class GraphTest : public QObject {
    Q_OBJECT

    using enum GraphTable;

    static Graph graphOf(GraphTable table, const char* x, const char* y,
                         std::optional<CurveKind> curve = {}) {
        return {"graph-1", table, x, y, curve};
    }

    static GraphResult usual(const BookResults& results, const char* key) {
        return resultOf(Graphs::frontAt(results, {.chart = key}).value(), results);
    }

    static Estimate slopeIn(const GraphSeries& series) {
        return series.curve.value().parameters()[1].value();
    }

    /// From 1.2 m and upward at 3 m/s, with a hand on it for the first 0.3 s.
    static QByteArray throwWith(double noise) {
        Dice dice(2);
        QByteArray text = "t (s),y (m)\n";
        for (int frame = 0; frame < 72; ++frame) {
            const double flown = std::max(0.0, frame / 60.0 - 0.3);
            text += QByteArray::number(frame / 60.0, 'f', 5) + ',' +
                    QByteArray::number(
                        1.2 + 3 * flown - g * flown * flown / 2 + noise * dice.normal(), 'f', 5) +
                    '\n';
        }
        return text;
    }

private slots:
    void noDifferenceCrossesAnImpact() {
        LabBook book = bookOf({TrueDrop().filmed(60, 2.6, 1e-5)});
        book.sets[0].mass = 0.05;
        const auto results = resultsIn(book);
        const GraphResult accelerations = usual(*results, "acceleration");
        QVERIFY(accelerations.series.at(0).points.size() > 140);
        for (const GraphPoint& point : accelerations.series[0].points) {
            COMPARE_NEAR(point.place.y, -g, 0.4);
        }
        const GraphResult energies = usual(*results, "energy");
        QCOMPARE(energies.y.heading, "Energy (J)");
        for (const GraphPoint& point : energies.series.at(2).points) {
            COMPARE_NEAR(point.place.y, 0.05 * g * std::pow(0.64, point.origin.flight), 1e-3);
        }
    }

    /// A velocity from the fitted curve would not show the nudge.
    void velocityIsMeasuredAndNotFitted() {
        QByteArray text = TrueDrop().filmed(50, 2.5, 1e-3);
        const auto velocityIn = [](const QByteArray& track) {
            const auto results = resultsIn(bookOf({track}));
            const GraphResult graph = usual(*results, "velocity");
            return std::ranges::find(graph.series.at(0).points, 0.8,
                                     [](auto& it) { return it.place.x; })
                ->place.y;
        };
        const double before = velocityIn(text);
        const qsizetype place = text.indexOf("\n0.820000,") + 10;
        text.replace(place, 7, QByteArray::number(text.mid(place, 7).toDouble() + 0.001, 'f', 5));
        COMPARE_NEAR(velocityIn(text) - before, 0.001 / 0.04, 0.002);
    }

    void oneFlightOfARealDropGivesG() {
        Dice dice(5);
        int held = 0;
        for (int drop = 0; drop < 30; ++drop) {
            const auto results = resultsIn(
                bookOf({RealDrop(RealDrop::Ball::like("golf", dice), 1, 4, dice).track(dice)}));
            const Estimate gravity = usual(*results, "velocity").series.at(0).gravity.value();
            QVERIFY(gravity.uncertainty < 0.5);
            held += std::abs(gravity.value - g) < gravity.halfInterval() ? 1 : 0;
        }
        QVERIFY2(held >= 26, qPrintable(QString::number(held)));
    }

    void metresThatComeFromGGiveNoG() {
        QByteArray pixels = "t (s),y (px)\n";
        for (int frame = 0; frame < 150; ++frame) {
            pixels += QByteArray::number(frame / 60.0) + ',' +
                      QByteArray::number(700 * TrueDrop().heightAt(frame / 60.0), 'f', 1) + '\n';
        }
        const auto results = resultsIn(bookOf({pixels}));
        const GraphSeries series = usual(*results, "velocity").series.at(0);
        QVERIFY(series.restsOnGravity && !series.gravity);
    }

    void aThrowHasItsGraphsAndGButNoE() {
        const auto results = resultsIn(bookOf({throwWith(0.002)}));
        QVERIFY(!results->hasE());
        COMPARE_NEAR(results->sets[0].trials.at(0).fit().gravity.value().value, g, 0.05);
        const GraphSeries series = usual(*results, "velocity").series.at(0);
        COMPARE_NEAR(series.gravity.value().value, g, 0.1);
        COMPARE_NEAR(series.points.front().place.x, 0.3, 0.02);
    }

    void theAreaUnderTheVelocityIsTheRise() {
        const auto results = resultsIn(bookOf({TrueDrop().filmed(100, 2.5, 1e-4)}));
        Graph graph = Graphs::frontAt(*results, {.chart = "velocity"}).value();
        graph.from = 0.5;
        graph.to = 0.8;
        const GraphSeries series = resultOf(graph, *results).series.at(0);
        const double rise = TrueDrop().heightAt(0.8) - TrueDrop().heightAt(0.5);
        COMPARE_NEAR(series.area.value().value, rise, 1e-3);
        COMPARE_NEAR(series.mean.value().value, rise / 0.3, 0.01);
    }

    void eachBounceHasItsSpeedsImpulseAndLoss() {
        LabBook book = bookOf({TrueDrop().filmed(100, 2.6, 1e-5)});
        book.sets[0].mass = 0.05;
        const auto results = resultsIn(book);
        const VariableTable table = Variables::of(*results, Bounces, {});
        const double speed = 0.8 * std::sqrt(2 * g);
        for (const auto& [formula, truth] : {std::pair("speed_in", speed),
                                             {"speed_out", 0.8 * speed},
                                             {"impulse", 0.05 * 1.8 * speed},
                                             {"energy_lost", 0.05 * g * 0.64 * 0.36},
                                             {"flight_height", 0.4096},
                                             {"apex / apex_before", 0.64}}) {
            COMPARE_NEAR(Formula(formula, table).valueAt(2), truth, 1e-3 * truth);
        }
        QVERIFY(std::isnan(Formula("force", table).valueAt(2)));
        const GraphSeries decay = usual(*results, "decay").series.at(0);
        COMPARE_NEAR(slopeIn(decay).value, std::log(0.64), 1e-3);
        COMPARE_NEAR(decay.restitution.value().value, 0.8, 1e-3);
    }

    void typedLengthsKeepTheirUnit() {
        const auto results = resultsIn(
            bookOf({"Ball,Drop height (cm),Rebound (cm)\nTennis,50,21.95\nTennis,100,43.9\n"
                    "Tennis,150,65.85\nGolf,50,35\nGolf,100,70\nGolf,150,105\n"}));
        Graph graph = Graphs::frontAt(*results, {}).value();
        graph.readAt = 40;
        const GraphResult result = resultOf(graph, *results);
        QCOMPARE(result.x.heading + result.y.heading, "Drop height (cm)Rebound (cm)");
        QCOMPARE(result.series.size(), 2U);
        COMPARE_NEAR(slopeIn(result.series[0]).value, 0.439, 1e-9);
        COMPARE_NEAR(result.series[1].readOff.value().value, 28, 1e-9);
        QCOMPARE(result.unitOfParameter(1).value().text(), "");
    }

    void uncertaintyGoesThroughAFormula() {
        LabBook book = bookOf({"Drop height (cm),Rebound (cm)\n100,64\n80,51\n"});
        book.sets[0].instruments.height = 0.01;
        const auto results = resultsIn(book);
        const VariableTable table = Variables::of(*results, Trials, {});
        const Datum e = Formula("sqrt(rebound / drop)", table).at(0);
        COMPARE_NEAR(e.estimate.value, 0.8, 1e-12);
        COMPARE_NEAR(e.systematic, 0.4 * std::hypot(1 / 64.0, 1 / 100.0), 1e-6);
        COMPARE_NEAR(Formula("rebound - rebound", table).at(0).total(), 0, 1e-9);
        COMPARE_NEAR(Formula("-2^2 + 0,5 * [rebound (CM)] + LN(1)", table).valueAt(0), 28, 1e-12);
        QCOMPARE(Formula("drop^2 / speed_in", table).unit().value().text(), "cm²·s/m");
    }

    /// A ruler that is off by 1 cm moves a line by that much on each axis, however many points it
    /// has.
    void aCurveAllowsForTheInstruments() {
        LabBook book =
            bookOf({"Drop height (cm),Rebound (cm)\n50,25.00\n100,50.01\n150,75.00\n200,99.99\n"});
        book.sets[0].instruments.height = 0.01;
        const auto results = resultsIn(book);
        Graph graph = graphOf(Trials, "drop", "rebound", CurveKind::Line);
        graph.readAt = 120;
        const GraphSeries series = resultOf(graph, *results).series.at(0);
        book.sets[0].instruments.height = 0;
        const auto exact = resultsIn(book);
        const double byChance = resultOf(graph, *exact).series.at(0).readOff.value().uncertainty;
        COMPARE_NEAR(series.readOff.value().uncertainty, std::hypot(1, 0.5, byChance), 1e-3);
    }

    void flightTimesBesideHeightsCanBePlotted() {
        const auto results = resultsIn(
            bookOf({"Bounce,Height (cm),Flight time (s)\n0,150,\n1,85.3,0.834\n2,48.5,0.629\n"
                    "3,27.6,0.474\n4,15.7,0.358\n"}));
        const GraphResult graph =
            resultOf(graphOf(Bounces, "T^2", "apex", CurveKind::Proportional), *results);
        QCOMPARE(graph.x.heading, "T² (s²)");
        COMPARE_NEAR(slopeIn(graph.series.at(0)).value, 100 * g / 8, 0.3);
    }

    void aBadFormulaPointsAtItsFault_data() {
        QTest::addColumn<QString>("message");
        for (const char* message :
             {"sqrt(▶rebund): there is no “rebund”", "sqrt(rebound▶: a closing bracket",
              "2 ▶drop: a sign such as *", "drop ▶2: a sign such as *", "drop /▶: it ends too soon",
              "drop * ▶/ 2: this sign", "drop▶): this sign",
              "▶sqrt drop: a function needs brackets", "drop ▶= 2: a formula cannot hold",
              "▶[Drop: this bracket"}) {
            QTest::newRow(message) << message;
        }
    }
    void aBadFormulaPointsAtItsFault() {
        QFETCH(QString, message);
        const auto results = resultsIn(bookOf({pressureTable}));
        const std::string typed = message.section(u':', 0, 0).remove(u'▶').toStdString();
        const QString fault = resultOf(graphOf(Trials, "drop", typed.c_str()), *results).fault;
        QVERIFY2(fault.startsWith(message), qPrintable(fault));
    }

    void anyTextIsAGraphOrAFault() {
        const auto results = resultsIn(bookOf({pressureTable}));
        const QStringList pieces =
            QString("e drop rebound Pressure ( ) [ ] + - * / ^ ; , . 0 1e308 ln sqrt _1 pi ² \" 9")
                .split(u' ');
        Dice dice(3);
        int drawn = 0;
        for (int i = 0; i < 3000; ++i) {
            QString text;
            for (int count = dice.upTo(0, 5); count > 0; --count) {
                text += pieces[dice.upTo(0, static_cast<int>(pieces.size()) - 1)];
            }
            const GraphResult result = resultOf(
                graphOf(Trials, "setting", qPrintable(text), static_cast<CurveKind>(i % 6)),
                *results);
            QVERIFY2(result.fault.isEmpty() != result.series.empty(), qPrintable(text));
            drawn += result.series.empty() ? 0 : 1;
        }
        QVERIFY(drawn > 200);
    }

    /// At 40 kPa the two trials have e = 0.79 and 0.81.
    void theBarsShowWhatWasChosen() {
        LabBook book = bookOf({pressureTable});
        book.settingUncertainties["Pressure (kPa)"] = 2;
        const auto results = resultsIn(book);
        for (const auto& [bars, length] :
             {std::pair(ErrorBars::Deviation, 0.01 * std::numbers::sqrt2),
              {ErrorBars::StandardError, 0.01},
              {ErrorBars::HalfRange, 0.01}}) {
            Graph graph = graphOf(Trials, "ln(Pressure)", "e");
            graph.bars = bars;
            const GraphMean mean = resultOf(graph, *results).series.at(0).means.at(1);
            COMPARE_NEAR(mean.bars.y, length, 1e-6);
            COMPARE_NEAR(mean.bars.x, 2.0 / 40, 1e-5);
        }
    }

    void aTrialThatIsLeftOutIsDrawnButNotFitted() {
        LabBook book = bookOf({pressureTable + QByteArray("40,3,100,30\n")});
        book.sets[0].instruments.height = 0.02;
        changeTrials(book, std::array{trialKeysOf(book).back()},
                     [](TrialNotes& it) { it.use = TrialNotes::Use::LeftOut; });
        const auto results = resultsIn(book);
        const GraphSeries series = usual(*results, "trend").series.at(0);
        QCOMPARE(series.leftOut.size(), 1U);
        COMPARE_NEAR(slopeIn(series).value, 0.01, 1e-6);
        COMPARE_NEAR(slopeIn(series).uncertainty, results->sets[0].line.value().slope.uncertainty,
                     1e-12);
        COMPARE_NEAR(series.curve.value().parameters()[0].value().uncertainty,
                     results->sets[0].line.value().intercept.uncertainty, 1e-12);
    }

    void aColumnCanUseAnotherWhichMustThenStay() {
        LabBook book = bookOf({pressureTable});
        const auto change = [&book](const char* heading, const char* formula) {
            ColumnEdits(resultsIn(book), Trials, {}).change(book, {}, heading, formula);
        };
        change("Ratio", "rebound / drop");
        change("Lost (%)", "100 * (1 - Ratio)");
        const ResultTable table = ResultTables(*resultsIn(book)).trials();
        QCOMPARE((table.columns.end() - 2)->heading, "Lost (%)");
        COMPARE_NEAR(std::get<double>(*(table.rows[0].end() - 2)), 52.39, 1e-9);
        QVERIFY_THROWS_EXCEPTION(InputError, change("Ratio", ""));
    }

    void allOfAGraphIsSaved() {
        LabBook book = bookOf({TrueDrop().filmed(30, 2, 1e-3)});
        book.graphs = {{"graph-1", Frames, "t", "vy; ay", CurveKind::Power, ErrorBars::HalfRange,
                        0.1, 0.9, 0.5, true, true, true, true, true, trialKeysOf(book)[0], 0.05,
                        1.5, true}};
        book.columns = {{Bounces, "ln h", "ln(apex)"}};
        book.settingUncertainties["Pressure (kPa)"] = 2;
        book.sets[0].mass = 0.05;
        book.report.exhibits = {{"graph-1", false, "My <own>"}};
        changeTrials(book, trialKeysOf(book), [](TrialNotes& it) { it.reason = "It rolled"; });
        const LabBook opened = *parseLab(labText({sceneOf({ballAt(1)}), nullptr,
                                                  std::make_shared<const LabBook>(book)}),
                                         "lab.json")
                                    .book;
        QVERIFY(opened.graphs == book.graphs && opened.columns == book.columns &&
                opened.report == book.report);
        QVERIFY(opened.settingUncertainties == book.settingUncertainties &&
                opened.sets == book.sets);
        QVERIFY(opened.tables[0].trials == book.tables[0].trials);
    }

    void aReleasedLabKeepsWhatItPlottedAndReported() {
        QFile file(BOUNCELAB_SOURCE "/tests/released/books/pressure-lab.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray released = file.readAll();
        const auto shownIn = [](const QByteArray& text) {
            const Lab lab = parseLab(labText(parseLab(text, "old.json")), "new.json");
            const auto results = resultsOf({lab.book});
            QStringList shown;
            for (const Exhibits::Entry& entry : Exhibits::of(results)) {
                shown << (entry.exhibit.shown && std::ranges::count(lab.book->report.sections,
                                                                    Section::Charts) == 1
                              ? QStringList{entry.table ? entry.table->title : entry.title}
                              : QStringList());
            }
            return shown.join("; ");
        };
        QCOMPARE(shownIn(released), "Groups; Textbook e against pressure; Trials");
        QCOMPARE(shownIn(QByteArray(released).replace("\"section\": \"charts\"",
                                                      "\"section\": \"aim\"")),
                 "Groups; Trials");
        for (const auto& [plotted, title] : {std::pair("rebound", "Rebound"),
                                             {"energy-lost", "Energy lost"},
                                             {"drop", "Drop height"},
                                             {"height-ratio", "Height ratio e²"},
                                             {"impact-speed", "Impact speed"},
                                             {"time-to-stop", "Time to stop"}}) {
            QCOMPARE(shownIn(QByteArray(released).replace("\"plotted\": \"restitution\"",
                                                          "\"plotted\": \"" + QByteArray(plotted) +
                                                              "\"")),
                     QStringLiteral("Groups; %1 against pressure; Trials").arg(title));
        }
    }
};

const Suite<GraphTest> graphSuite;

} // namespace bouncelab::test

#include "graph_test.moc"
