#include "tests/support/tracks.h"
#include "tests/ui/book_bench.h"

namespace bouncelab::test {

/// Getting one table in, and correcting how it is read.
class MeasureTest : public QObject {
    Q_OBJECT

    static const TrialFit& fitOf(const BookBench& bench) { return bench.set().trials.at(0).fit(); }

private slots:
    void pastedTrackBecomesABall() {
        BookBench bench;
        bench.paste(TrueDrop{0.7, 1.5, 0.3}.filmed(60, 3, 0.001));
        QVERIFY2(bench.label("headline").contains(QRegularExpression(R"(e = 0\.(699|700)\d*\W±)")),
                 qPrintable(bench.label("headline")));

        Bench::press(Qt::Key_F, Qt::ControlModifier);
        bench.activate();
        QCOMPARE(bench.scene().bodies.size(), 1U);
        const Body& ball = bench.scene().bodies.back();
        QCOMPARE(ball.name, "Fitted ball");
        COMPARE_NEAR(ball.restitution, 0.7, 0.002);
        COMPARE_NEAR(ball.heightAt(ball.position), 1.5, 0.01);
        QTRY_VERIFY(std::ranges::count(bench.find<PlotView>("graph").legend(), "Measured",
                                       &LegendRow::name) == 1);

        Bench::press(Qt::Key_Z, Qt::ControlModifier);
        Bench::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(bench.now().book->tables.empty() && !bench.now().results);
    }

    void typingAsksWhichExperimentAndGivesItsGrid() {
        BookBench bench;
        bench.startTyping("Drop and rebound", "Surface");
        QVERIFY(!bench.find<QLabel>("detail").isVisible());
        QVERIFY(bench.label("hint").contains("type a drop height"));
        // Enter goes back under the cell where the row began, and Tab at its end does the same.
        for (const char* row :
             {"Tile\t100\t64\t0,64 m", "Mat\t\t36\t36\t36\t36\t36\tWood\t50\t24.5"}) {
            BookBench::typeLine(row);
        }
        bench.awaitFit();
        QCOMPARE(bench.now().book->tables[0].table.written.sheet.width(), 7U);
        QCOMPARE(bench.set().whole.e.count, 8U);
        QVERIFY2(bench.label("headline")
                     .contains(QRegularExpression("Tile: .*0.80.*Mat: .*0.60.*Wood: .*0.70")),
                 qPrintable(bench.label("headline")));
        BookBench::typeLine("Wood\t50\t245");
        bench.awaitFit();
        QVERIFY2(bench.label("detail").contains("Row 4, Rebound 1: the ball would gain energy"),
                 qPrintable(bench.label("detail")));
        for (int tab = 0; tab < 7; ++tab) {
            Bench::press(Qt::Key_Tab);
        }
        QVERIFY(!bench.find<QWidget>("sheet").hasFocus());
    }

    void eachGridGivesItsE_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("Height of each bounce") << QStringList{"100\t64\t41"};
        QTest::newRow("Time of each impact") << QStringList{"1\t2\t2.8\t3.44"};
        QTest::newRow("Time of each flight") << QStringList{"1\t0.8\t0.64"};
        QTest::newRow("Time to stop") << QStringList{"100\t4.064", "200\t5.747"};
        QTest::newRow("Time of the first flight") << QStringList{"100\t0.722"};
        QTest::newRow("Time for several bounces") << QStringList{"100\t2.584"};
        QTest::newRow("Speeds before and after") << QStringList{"4\t3.2", "-3\t2.4"};
        QStringList track =
            QString(TrueDrop().filmed(15, 2, 0)).trimmed().replace(u',', u'\t').split(u'\n');
        QTest::newRow("Height at many times") << track.mid(1);
    }

    void eachGridGivesItsE() {
        const QFETCH(QStringList, rows);
        BookBench bench;
        bench.startTyping(QTest::currentDataTag());
        for (const QString& row : rows) {
            BookBench::typeLine(row.toStdString());
        }
        bench.awaitFit();
        COMPARE_NEAR(bench.set().whole.e.mean, 0.8, 1e-3);
        for (const int step : {1, 2, 3, 4}) {
            bench.goTo(static_cast<Bookmark::Step>(step));
        }
    }

    void anUnclearTableIsAskedAboutWithTheSameCards() {
        BookBench bench;
        bench.paste("Kuvo,Wojeg\n1,63\n2,65\n3,64\n");
        bench.chooseCard("Drop and rebound");
        QTRY_VERIFY(QApplication::activeModalWidget() != nullptr);
        auto* height = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(height, "1 m");
        QTest::keyClick(height, Qt::Key_Return);
        bench.awaitFit();
        COMPARE_NEAR(bench.set().whole.e.mean, 0.8, 1e-3);
        QVERIFY(!bench.find<QWidget>("experiments").isVisible());
    }

    void aTableGoesWhereTheUserPutIt() {
        BookBench bench;
        for (const unsigned ball : {0U, 1U}) {
            bench.paste("Drop height (cm),Rebound (cm)\n100,63.5\n100,64.4\n");
            bench.paste("Flight time (s)\n0.8\n0.64\n0.512\n");
            QCOMPARE(bench.now().book->sets.size(), ball + 1U);
            QCOMPARE(bench.set().trials.size(), 3U);
            bench.goTo(Bookmark::Step::Results);
            QVERIFY(bench.label("headline").contains("Time of each flight: textbook e"));
            bench.click("new-set");
        }
    }

    void centimetreFieldTakesOtherLengths() {
        BookBench bench;
        bench.paste("Drop height (cm),Rebound (cm)\n100,63.5\n100,64.4\n100,64.1\n");
        bench.goTo(Bookmark::Step::Results);
        for (const auto& [typed, metres] :
             {std::pair("2 m", 2.0), {"40 mm", 0.04}, {"7 kg", 0.04}}) {
            bench.enter("height-uncertainty", typed);
            COMPARE_NEAR(bench.now().book->sets[0].instruments.height, metres, 1e-15);
        }
        QVERIFY(bench.label("height-uncertainty-help").startsWith("Refused: kg"));
    }

    void lettersInTheBookNeverReachTheScene() {
        BookBench bench;
        bench.paste("Drop height (cm),Rebound (cm)\n100,63.5\n100,64.4\n100,64.1\n");
        for (const int step : {0, 1, 2, 3, 4}) {
            bench.goTo(static_cast<Bookmark::Step>(step));
            for (char letter = 'a'; letter <= 'z'; ++letter) {
                QTest::keyClick(&bench.window, letter);
            }
            QCOMPARE(bench.scene(), builtInScene("four-balls"));
            QVERIFY(!bench.now().playing);
        }
    }

    void refusedColumnsAreNamedFromTheKeyboard() {
        BookBench bench;
        bench.paste(TrueDrop().filmed(30, 3, 0.001).replace("y (m)", "Reading (V)"));
        QVERIFY(bench.label("table-notes").contains("click a column's heading"));
        for (const int role : {0, 1}) {
            auto& sheet = bench.find<QTableView>("sheet");
            QTest::keyClick(&sheet, Qt::Key_Down, Qt::AltModifier);
            QWidget* menu = QApplication::activePopupWidget();
            if (role == 1) {
                QTest::keyClick(menu, Qt::Key_Down);
            }
            QTest::keyClick(menu, Qt::Key_Return);
            QTest::keyClick(&sheet, Qt::Key_Right);
        }
        bench.awaitFit();
        COMPARE_NEAR(bench.set().whole.e.mean, 0.8, 0.003);
    }

    void aReadingIsChosenFromTheKeyboard() {
        BookBench bench;
        bench.paste(
            "a 1 (cm),a 2 (cm),a 3 (cm)\n163.1,104.4,66.8\n81.6,52.2,33.4\n40.8,26.1,16.7\n");
        QVERIFY(!bench.set().hasE());
        QCOMPARE(bench.find<QWidget>("readings").findChildren<QLabel*>("experiment").size(), 2);
        const bool rowsFirst = bench.label("reading").contains("e = 0.80");
        bench.shown<QPushButton>("use-reading").setFocus();
        Bench::press(Qt::Key_Return);
        bench.awaitFit();
        COMPARE_NEAR(bench.set().whole.e.mean, rowsFirst ? 0.8 : std::sqrt(0.5), 1e-3);
    }

    void theTableIsShownAsItWasWritten() {
        BookBench bench;
        bench.paste("Bounce,0,1,2,3\nHeight (in),100.0,64.0,41.0,26.2\n");
        const QAbstractItemModel& cells = *bench.find<QTableView>("sheet").model();
        QCOMPARE(cells.index(0, 1).data().toString(), "64.0");
        QVERIFY(cells.headerData(0, Qt::Vertical).toString().startsWith("Height (in): Apex"));
        QCOMPARE(bench.find<QComboBox>("length-unit").currentText(), "Inches");
    }

    void aClickBringsBackAStray() {
        BookBench bench;
        QByteArrayList rows = TrueDrop().filmed(30, 3, 0.001).split('\n');
        rows[25] = "0.8,0.68";
        bench.paste(rows.join('\n'));
        QVERIFY(fitOf(bench).usedAt(24) == nullptr);
        for (const bool used : {true, false}) {
            bench.clickPoint({0.8, 0.68});
            QCOMPARE(fitOf(bench).usedAt(24) != nullptr, used);
        }
    }

    void anImplausibleEIsNotInBoldAndHasAWarning() {
        BookBench bench;
        bench.paste("Flight time (s)\n0.8\n0.64\n0.512\n");
        QVERIFY(bench.find<QLabel>("headline").font().bold());
        BookBench::typeLine("0.52");
        QTRY_VERIFY(bench.now().book->tables[0].table.written.sheet[0].values[0] == 0.52);
        bench.awaitFit();
        QVERIFY2(bench.label("detail").contains("Do not trust this e"),
                 qPrintable(bench.label("detail")));
        QVERIFY(!bench.find<QLabel>("headline").font().bold());
    }

    void correctionsChangeTheFit() {
        BookBench bench;
        bench.paste(TrueDrop().filmed(30, 3, 0.001));
        bench.find<QWidget>("data-more").setFocus();
        Bench::press(Qt::Key_Space);
        bench.enter("pixel-scale", "50 cm");
        bench.awaitFit();
        COMPARE_NEAR(fitOf(bench).gravity.value().value, g / 2, 0.03);
        QVERIFY(bench.label("table-notes").contains("the scale or the frame rate is wrong"));

        bench.clickPoint({0.3, TrueDrop().heightAt(0.3)});
        QVERIFY(bench.now().book->tables[0].table.reading.leftOut.contains({1, 9}));
        QVERIFY(fitOf(bench).usedAt(9) == nullptr);
    }

    void badDataLeaveTheSceneAlone() {
        Bench bench;
        QGuiApplication::clipboard()->setText("some words");
        Bench::press(Qt::Key_V, Qt::ControlModifier);
        bench.answer("OK");
        QVERIFY(!bench.now().modified);
    }
};

const Suite<MeasureTest> measureTest;

} // namespace bouncelab::test

#include "measure_test.moc"
