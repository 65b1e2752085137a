#include "tests/support/films.h"
#include "tests/support/tracks.h"
#include "tests/ui/book_bench.h"
#include "ui/book/graph_view.h"
#include "ui/film/film_view.h"

#include <QTabBar>
#include <QTreeWidget>

namespace bouncelab::test {

/// The Results step, worked as a student would.
class GraphsTest : public QObject {
    Q_OBJECT

    using Step = Bookmark::Step;

    static void clickTab(BookBench& bench, const char* bar, const QString& text) {
        auto& tabs = bench.shown<QTabBar>(bar);
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.tabText(tab) == text) {
                QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
                return bench.awaitFit();
            }
        }
        QFAIL(qPrintable("no tab " + text));
    }

    static void enter(BookBench& bench, const char* field, const QString& text) {
        bench.enter(field, text);
        bench.awaitFit();
    }

    static void tick(BookBench& bench, const char* box) {
        bench.shown<QWidget>(box).setFocus();
        Bench::press(Qt::Key_Space);
        bench.awaitFit();
    }

    static const PlotSeries& seriesNamed(const BookBench& bench, const QString& name) {
        const std::vector<PlotSeries>& all = bench.shown<GraphView>().plot().series;
        return all.at(static_cast<std::size_t>(std::ranges::find(all, name, &PlotSeries::name) -
                                               all.begin()));
    }

private slots:
    void aStretchGivesGAndIsUndoneLikeAnyEdit() {
        BookBench bench;
        bench.paste(TrueDrop().filmed(60, 2.5, 5e-4));
        bench.goTo(Step::Results);
        clickTab(bench, "graph-tabs", "Velocity");
        auto& graph = bench.shown<GraphView>();
        const auto pixelAt = [&graph](double time) { return graph.drawing().pixelOf({time, 0}); };
        Bench::drag(&graph, pixelAt(1.7), pixelAt(1.22));
        bench.awaitFit();
        COMPARE_NEAR(bench.now().book->graphs.at(0).from.value(), 1.22, 0.02);
        QVERIFY2(bench.label("graph-words")
                     .contains(QRegularExpression("gives g = 9.[78].*The mean is.*area")),
                 qPrintable(bench.label("graph-words")));
        // Across an impact, a slope is no g.
        Bench::drag(&graph, pixelAt(0.8), pixelAt(1.5));
        bench.awaitFit();
        QVERIFY(!bench.label("graph-words").contains("gives g"));
        QTest::mouseDClick(&graph, Qt::LeftButton, {}, pixelAt(0.2).toPoint());
        bench.awaitFit();
        COMPARE_NEAR(bench.now().book->graphs.at(0).to.value(), std::sqrt(2 / g), 0.02);

        Bench::openDialog(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(bench.find<QComboBox>("subject").currentText(), "Vertical velocity against time");
        Bench::press(Qt::Key_Escape);
        bench.activate();
        for (int i = 0; i < 3; ++i) {
            Bench::press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(bench.now().book->graphs.empty() && !bench.now().book->tables.empty());
    }

    void theFilmTheTableAndTheGraphShareOneCursor() {
        const QTemporaryDir folder;
        TrueFilm().write(folder.filePath("drop.mp4"));
        BookBench bench;
        Bench::press(Qt::Key_I, Qt::ControlModifier);
        bench.chooseFile(folder.filePath("drop.mp4"));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.now().book->tables.empty(), 60'000);
        bench.awaitFit();
        bench.goTo(Step::Results);
        clickTab(bench, "table-tabs", "Frames");
        auto& graph = bench.shown<GraphView>();
        auto& film = bench.shown<FilmView>();
        auto& table = bench.shown<QTableView>("result-table");
        QTest::mouseClick(&graph, Qt::LeftButton, {},
                          graph.drawing().pixelOf({0.8, 0.3}).toPoint());
        QCOMPARE(film.row(), 24U);
        QCOMPARE(table.currentIndex().siblingAtColumn(0).data().toDouble(), 0.8);
        QTest::keyClick(&table, Qt::Key_Down);
        QTest::keyClick(&film, Qt::Key_Right);
        QTest::keyClick(&graph, Qt::Key_Right);
        COMPARE_NEAR(graph.marks().at(0).x(), 0.9, 1e-6);
        QCOMPARE(film.row(), 27U);

        const FilmOverlay overlay(bench.set(), *bench.now().results->tables[0]);
        const double rising = (TrueBall().centreAt(0.901).y - TrueBall().centreAt(0.899).y) / 0.002;
        COMPARE_NEAR(overlay.velocities.at(27).speed, std::hypot(rising, 0.25), 0.05);
        const auto pixelsAcross = [&film] {
            return film.pixelOf({100, 0}).x() - film.pixelOf({}).x();
        };
        const double before = pixelsAcross();
        Bench::scroll(&film, film.rect().center(), 2);
        COMPARE_NEAR(pixelsAcross() / before, 1.25 * 1.25, 1e-9);
        bench.goTo(Step::Data);
        QCOMPARE(bench.shown<QTableView>("sheet").currentIndex().row(), 27);
    }

    void aBadFormulaStaysToBeMended() {
        BookBench bench;
        bench.paste(pressureTable);
        bench.goTo(Step::Results);
        bench.click("new-graph");
        bench.pick(0);
        enter(bench, "y-axis", "sqrt(rebund / drop)");
        QVERIFY(bench.label("graph-words").contains("sqrt(▶rebund / drop): there is no"));
        QCOMPARE(bench.shown<QComboBox>("y-axis").currentText(), "sqrt(rebund / drop)");
        enter(bench, "y-axis", "sqrt(rebound / drop)");
        bench.choose("curve", "Straight line");
        enter(bench, "read-at", "0.35 bar");
        QVERIFY2(bench.label("graph-words")
                     .contains(QRegularExpression("35.kPa the curve gives .* = 0.750")),
                 qPrintable(bench.label("graph-words")));
        enter(bench, "read-at", "soon");
        QVERIFY(bench.label("read-at-help").contains("not a number"));
        tick(bench, "log-x");
        COMPARE_NEAR(seriesNamed(bench, "Means").points.at(0).x(), std::log10(30), 1e-12);
        bench.click("remove-graph");
        QVERIFY(bench.now().book->graphs.empty());
    }

    void aColumnOfOnesOwnCanBePlotted() {
        BookBench bench;
        bench.paste(pressureTable);
        bench.goTo(Step::Results);
        clickTab(bench, "table-tabs", "Trials");
        bench.click("add-column");
        Bench::enterDialog();
        QTest::keyClicks(QApplication::focusWidget(), "Lost height");
        Bench::press(Qt::Key_Tab);
        BookBench::typeLine("drop - rebond");
        QVERIFY(bench.label("refusal").contains("▶rebond"));
        Bench::press(Qt::Key_A, Qt::ControlModifier);
        BookBench::typeLine("drop - rebound");
        bench.awaitFit();
        enter(bench, "y-axis", "[Lost height]");
        QCOMPARE(bench.shown<GraphView>().plot().y.title, "Lost height (cm)");
        COMPARE_NEAR(seriesNamed(bench, "Means").points.at(0).y(), 100 - 49.01, 1e-9);
    }

    void theReportHasTheReasonTheCaptionAndNoAdvice() {
        BookBench bench;
        bench.paste(pressureTable + QByteArray("40,3,100,30\n"));
        bench.goTo(Step::Trials);
        Bench::clickRow(bench.shown<QTableView>("trials"), 6);
        bench.click("leave-out-trials");
        Bench::enterDialog();
        BookBench::typeLine("It hit the ruler");
        bench.awaitFit();
        bench.goTo(Step::Results);
        enter(bench, "height-uncertainty", "1");
        enter(bench, "setting-uncertainty", "2");
        tick(bench, "extreme-lines");
        QCOMPARE(seriesNamed(bench, "Left out").look.kind, Look::Kind::Rings);
        QCOMPARE(seriesNamed(bench, "Means").bars.at(0).dx(), 4);
        QVERIFY(bench.shown<QWidget>("graph-residuals").height() > 50);

        bench.goTo(Step::Report);
        auto& list = bench.shown<QTreeWidget>("sections");
        QTreeWidgetItem* graph =
            list.findItems("Textbook e against", Qt::MatchStartsWith | Qt::MatchRecursive).at(0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(graph).center());
        bench.click("caption");
        Bench::enterDialog();
        BookBench::typeLine("More <air> & more bounce");
        bench.awaitFit();
        for (int i = 0; i < 6; ++i) {
            bench.click("section-up");
        }
        const QString report = wordsOfReport(bench);
        for (const char* words :
             {"Graphs and tables\nFigure 1. More <air> & more bounce\ne = a + b",
              "have slopes from", "(40 kPa). The reason: It hit the ruler",
              "A hollow point was left out.", "Mean rebound (cm)", "Table 1. Drop and rebound",
              "Lab report\nen-GB\n"}) {
            QVERIFY2(report.contains(words), qPrintable(words + report.section("Graphs and", 1)));
        }
        QVERIFY(!report.contains(QRegularExpression("would help|Pasted|Column|Name the|Repeat")));
    }
};

const Suite<GraphsTest> graphsSuite;

} // namespace bouncelab::test

#include "graphs_test.moc"
