#include "core/files/output_file.h"
#include "core/files/scene_writer.h"
#include "tests/support/soft_runs.h"
#include "tests/support/tracks.h"
#include "tests/ui/book_bench.h"
#include "ui/book/report_preview.h"
#include <QTextBrowser>

#include <QMimeData>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace bouncelab::test {

/// Whole assignments, from raw data to the report.
class LabBookTest : public QObject {
    Q_OBJECT

    using Step = Bookmark::Step;

    QTemporaryDir folder_;

    static void dropFiles(Bench& bench, const QStringList& paths) {
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
        data.setUrls(urls);
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&bench.window, &enter);
        QApplication::sendEvent(&bench.window, &drop);
    }

private slots:
    void oneClickNamesTheBallAndEveryViewHasItsTrueE() {
        BookBench bench;
        bench.paste("Drop height (cm),Rebound (cm)\n100,63.5\n100,64.4\n100,64.1\n");
        QVERIFY(bench.label("headline").contains("textbook e = 0.80"));
        bench.chooseBall("Table tennis");
        bench.awaitFit();
        QVERIFY(!bench.find<QWidget>("balls").isVisible());
        const QString e = bench.label("headline").section(": ", 1).section(" at ", 0, 0);
        QVERIFY2(e.startsWith("e = 0.90"), qPrintable(e));
        QVERIFY(bench.label("detail").contains("The textbook e is 0.80"));
        QVERIFY(wordsOfReport(bench).simplified().contains(e.simplified()));
        bench.goTo(Step::Predict);
        QVERIFY(bench.label("fitted-ball").contains(e));

        QCOMPARE(bench.shown<QComboBox>("read-at").currentIndex(), -1);
        bench.shown<QWidget>("read-at").setFocus();
        Bench::press(Qt::Key_End);
        bench.awaitFit();
        QCOMPARE(bench.set().set.ball.value().readAt, BallMark::Top);
        QVERIFY(wordsOfReport(bench).simplified().contains("its diameter of 4 cm is taken off"));
        bench.click("change-ball");
        bench.chooseBall("Not known");
        bench.awaitFit();
        QVERIFY(!bench.set().whole.isTrue);
        Bench::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(bench.now().book->sets[0].ball.has_value());
    }

    void threeMethodsAreComparedWithTheirInstruments() {
        BookBench bench;
        bench.paste("Drop height (cm),Rebound (cm)\n100,63.5\n100,64.4\n100,64.1\n");
        bench.paste(
            "Flight 1 (s),Flight 2 (s),Flight 3 (s)\n0.722,0.578,0.462\n0.725,0.577,0.464\n");
        QCOMPARE(bench.set().groups.size(), 2U);
        bench.click("new-set");
        bench.paste("Drop height (cm),Time to stop (s)\n100,5.5\n100,5.7\n100,5.6\n");
        bench.goTo(Step::Results);
        bench.enter("time-uncertainty", "0.17");
        bench.awaitFit();
        const QString notes = bench.shown<QTextBrowser>("notes").toPlainText();
        QVERIFY2(notes.contains("instruments dominate"), qPrintable(notes));

        const QString report = wordsOfReport(bench);
        for (const char* words :
             {"e = √(h₁ / h₀) = √(0.635 m / 1 m) = 0.7969",
              "e = T₂ / T₁ = 0.578 s / 0.722 s = 0.8006",
              "t₀ = √(2h / g) = √(2 × 1 m / 9.81 m/s²) = 0.4515 s",
              "Drop and rebound” and “Pasted data, Time of each flight” agree",
              "Drop and rebound” and “Pasted data 3” differ", "Analysed with"}) {
            QVERIFY2(report.contains(words), words);
        }
        QVERIFY(!report.contains("Simulated with") && !report.contains("Four balls"));
    }

    void labsDroppedTogetherAreAClassResult() {
        QStringList paths;
        for (const char* rebound : {"64", "49"}) {
            const auto book = std::make_shared<const LabBook>(
                bookOf({QByteArray("Drop height (cm),Rebound (cm)\n100,") + rebound}));
            saveLab({builtInScene(openingScene), nullptr, book},
                    paths.emplace_back(folder_.filePath(rebound + QString(".json"))));
        }
        BookBench bench;
        dropFiles(bench, paths);
        QTRY_COMPARE(bench.now().book->tables.size(), 2U);
        bench.awaitFit();
        QVERIFY2(bench.label("headline").contains(QRegularExpression("49: .*0.70.*64: .*0.80")),
                 qPrintable(bench.label("headline")));
    }

    void twoBallsBecomeTwoDataSets() {
        BookBench bench;
        bench.paste(
            "Bounce,Tennis (cm),Super (cm)\n0,100,100\n1,49,81\n2,24.0,65.6\n3,11.8,53.1\n");
        bench.goTo(Step::Trials);
        Bench::clickRow(bench.shown<QTableView>("trials"), 1);
        bench.click("move-trials");
        bench.pick(0);
        bench.awaitFit();
        QCOMPARE(bench.now().results->sets.size(), 2U);
        COMPARE_NEAR(bench.now().results->sets[1].whole.e.mean, 0.9, 1e-3);
        QVERIFY(wordsOfReport(bench).contains("Textbook e against bounce"));
        Bench::press(Qt::Key_Z, Qt::ControlModifier);
        bench.awaitFit();
        QCOMPARE(bench.set().trials.size(), 2U);
    }

    void twentyFiveFilesGiveALine() {
        QStringList paths{folder_.filePath("broken.csv")};
        writeWhole(paths[0], "no numbers here");
        for (unsigned i = 25; i > 0; --i) {
            const unsigned pressure = 30 + (i - 1) / 5 * 10;
            writeWhole(paths.emplace_back(folder_.filePath(QStringLiteral("drop%1.csv").arg(i))),
                       TrueDrop{0.7 + 0.002 * pressure}.filmed(30, 2.5, 0.002, i));
        }
        BookBench bench;
        dropFiles(bench, paths);
        QTRY_VERIFY_WITH_TIMEOUT(
            QApplication::activeModalWidget() != nullptr && bench.now().results, 120'000);
        QVERIFY(bench.find<QMessageBox>().text().contains("broken.csv: holds no table"));
        bench.answer("OK");
        bench.awaitFit();
        QCOMPARE(bench.set().trials.size(), 25U);
        bench.goTo(Step::Results);
        bench.workbench.moveBookmark([](Bookmark& it) { it.chart = "series"; });
        bench.awaitFit();
        QCOMPARE(bench.shown<BookChartView>("graph").plot().x.title, "Bounce");

        bench.goTo(Step::Trials);
        bench.click("give-setting");
        Bench::enterDialog();
        QTest::keyClicks(QApplication::focusWidget(), "Pressure (kPa)");
        Bench::press(Qt::Key_Tab);
        BookBench::typeLine("30; 40; 50; 60; 70");
        bench.awaitFit();
        COMPARE_NEAR(bench.set().line.value().slope.value, 0.002, 2e-5);
        bench.goTo(Step::Results);
        bench.shown<QWidget>("result-table").setFocus();
        Bench::press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith(
            "Group\tTrials\tMean e\tMedian\tSD\tStandard error"));
        QVERIFY(QApplication::clipboard()->text().contains("\n70 kPa\t5\t0.8"));

        bench.goTo(Step::Predict);
        bench.choose("prediction", "The drop height");
        bench.awaitFit();
        COMPARE_NEAR(bench.shown<QTableView>("result-table").model()->index(0, 2).data().toDouble(),
                     28 / 0.76 / 0.76, 0.05);
        QVERIFY(wordsOfReport(bench).contains("for bounce 1 to reach 28 cm"));
    }

    void theReportHasTheStudentsWordsInTheirOrder() {
        BookBench bench;
        bench.paste(pressureTable);
        bench.goTo(Step::Report);
        // D and A would drop the balls and switch the air, if the simulation were on show.
        QTest::keyClicks(QApplication::focusWidget(), "Dad's <b>ball</b> & air");
        bench.type("report-conclusion", "It rises.");
        auto& sections = bench.shown<QTreeWidget>("sections");
        sections.setFocus();
        Bench::press(Qt::Key_End);
        for (int row = sections.topLevelItemCount(); row > 1; --row) {
            bench.click("section-up");
        }
        QTRY_VERIFY_WITH_TIMEOUT(bench.find<ReportPreview>().pageCount() > 1, 60'000);
        QVERIFY(bench.scene() == builtInScene("four-balls"));
        const QStringList lines = wordsOfReport(bench).split(u'\n');
        QCOMPARE(lines.value(0), "Dad's <b>ball</b> & air");
        QCOMPARE(lines.mid(2, 3), (QStringList{"Conclusion", "It rises.", "Raw data"}));
    }

    void aLabReopensWhereItWasLeft() {
        const QString path = folder_.filePath("lab.json");
        BookBench bench;
        bench.paste(pressureTable);
        bench.goTo(Step::Trials);
        Bench::clickRow(bench.shown<QTableView>("trials"), 3);
        BookBench::typeLine("Odd one");
        Bench::press(Qt::Key_S, Qt::ControlModifier);
        bench.chooseFile(path);
        QTRY_VERIFY(!bench.now().modified);

        const Bookmark left = bench.now().bookmark;
        Bench::press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(bench.find<QWidget>("lab-book").isVisible() && bench.now().book->tables.empty());
        Bench::press(Qt::Key_O, Qt::ControlModifier);
        bench.chooseFile(path);
        bench.awaitFit();
        QVERIFY(bench.now().bookmark == left);
        QCOMPARE(bench.shown<QTableView>("trials").model()->index(3, 0).data().toString(),
                 "Odd one");
    }

    void whyARunStoppedIsInItsReport() {
        Scene scene = softScene({softBall({0, -3}, {})}, 1);
        scene.surfaces[0].endless = false;
        scene[ballA].softness.stiffness = 1e-3;
        Bench bench(scene);
        const QString report = wordsOfReport(bench);
        QVERIFY(!bench.now().stopReason.isEmpty() && report.contains(bench.now().stopReason));
        QVERIFY(report.contains("Energy account") && report.contains("Simulated with"));
    }
};

const Suite<LabBookTest> labBookSuite;

} // namespace bouncelab::test

#include "lab_book_test.moc"
