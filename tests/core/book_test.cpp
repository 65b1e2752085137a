#include "core/book/cell_edits.h"
#include "core/book/table_edits.h"
#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/graphs/result_tables.h"
#include "core/words/errors.h"
#include "tests/support/books.h"
#include "tests/support/made_up_tables.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"

namespace bouncelab::test {

class BookTest : public QObject {
    Q_OBJECT

    static std::vector<double> meansOf(const BookResults& results) {
        std::vector<double> means;
        for (const SetResult& set : results.sets) {
            std::ranges::transform(set.groups, std::back_inserter(means),
                                   [](auto& it) { return std::round(1e9 * it.e.mean) / 1e9; });
        }
        return means;
    }

    static void editAtRandom(LabBook& book, Dice& dice) {
        const auto anyOf = [&](auto& things) -> auto& {
            return things[static_cast<std::size_t>(
                dice.upTo(0, static_cast<int>(things.size()) - 1))];
        };
        BookTable& table = anyOf(book.tables);
        const Sheet& sheet = table.table.written.sheet;
        const std::array cell{
            CellPlace{static_cast<std::size_t>(dice.upTo(0, static_cast<int>(sheet.width()))),
                      static_cast<std::size_t>(dice.upTo(0, static_cast<int>(sheet.rows())))}};
        std::vector<TrialKey> trials = trialKeysOf(book);
        std::erase_if(trials, [&](const TrialKey& /*key*/) { return dice.chance(0.6); });
        dice.oneOf<std::function<void()>>({
            [&] { putText(table, cell, dice.oneOf({"0.5", "", "7", "a <b> word", "-1"})); },
            [&] { setPart(table, cell[0].column, static_cast<Part>(dice.upTo(0, 6))); },
            [&] { setHeading(table, cell[0].column, dice.oneOf({"x (cm)", "t (ms)", ""})); },
            [&] { setTrials(table, static_cast<TableLayout::Trials>(dice.upTo(0, 2))); },
            [&] {
                setExperiment(table, static_cast<Experiment>(dice.upTo(0, experimentCount - 1)), 4);
            },
            [&] { swapRowsAndColumns(table); },
            [&] { giveDropHeight(table, "2 m"); },
            [&] { toggleLeftOut(table, cell); },
            [&] { addOther(book, table.key, 0); },
            [&] {
                giveSetting(book, trials, "Pressure (kPa)",
                            dice.oneOf({"30", "soft", "40 kPa", ""}));
            },
            [&] {
                moveTrials(book, trials, dice.chance(0.5) ? addSet(book) : anyOf(book.sets).key);
            },
            [&] {
                changeTrials(book, trials, [&](TrialNotes& it) {
                    it.use = static_cast<TrialNotes::Use>(dice.upTo(0, 2));
                });
            },
            [&] { removeSet(book, book.sets.back().key); },
        })();
    }

private slots:
    void longTrackIsFoundInASampleAndKeepsAllItsPoints() {
        QByteArrayList rows = TrueDrop{0.8}.filmed(60'000, 2, 1e-3).split('\n');
        rows[30'002] = rows[30'002].left(rows[30'002].lastIndexOf(',')) + ",7";
        const auto results = resultsIn(bookOf({rows.join('\n')}));
        const TrialFit& fit = results->sets[0].trials.at(0).fit();
        COMPARE_NEAR(fit.best.value, 0.8, 1e-3);
        QVERIFY(fit.used.size() > 110'000 && fit.outliers > 0);
    }

    void aSettingComesFromAnyLayout_data() {
        QTest::addColumn<QByteArrayList>("tables");
        QTest::newRow("long") << QByteArrayList{pressureTable};
        QTest::newRow("wide, with a mean") << QByteArrayList{
            "Pressure (kPa);Drop height (cm);Rebound 1 (cm);Rebound 2 (cm);Mean "
            "(cm)\n50;100;79,21;82,81;81,01\n30;100;47,61;50,41;49,01\n40;100;62,41;65,61;64,01\n"};
        QTest::newRow("written once") << QByteArrayList{
            "Pressure (kPa),Drop height (cm),Rebound "
            "(cm)\n30,100,47.61\n,,50.41\n40,,62.41\n,,65.61\n50,,79.21\n,,82.81\n"};
        QByteArrayList files;
        for (const auto& [heading, pressure, e] : {std::tuple("Pressure (kPa)", 30, 0.7),
                                                   {"pressure (kpa)", 40, 0.8},
                                                   {"PRESSURE (kPa)", 50, 0.9}}) {
            files << heading + QByteArray(",Bounce,Apex (m)\n");
            for (int bounce = 0; bounce < 4; ++bounce) {
                files.back() += QByteArray::number(pressure) + ',' + QByteArray::number(bounce) +
                                ',' + QByteArray::number(std::pow(e, 2 * bounce), 'f', 10) + '\n';
            }
        }
        QTest::newRow("a file for each") << files;
    }

    void aSettingComesFromAnyLayout() {
        QFETCH(QByteArrayList, tables);
        const auto results = resultsIn(bookOf(tables));
        QCOMPARE(results->varied, "Pressure (kPa)");
        QCOMPARE(meansOf(*results), (std::vector{0.7, 0.8, 0.9}));
        COMPARE_NEAR(results->sets[0].line.value().slope.value, 0.01, 1e-9);
        QVERIFY(results->settings.size() <= 2);
    }

    void aTitleOverColumnsGroupsThem() {
        const auto results = resultsIn(
            bookOf({",Tennis,,Super,\nBounce,Trial 1 (m),Trial 2 (m),Trial 1 (m),Trial 2 "
                    "(m)\n0,1,2,1,2\n1,0.49,0.98,0.81,1.62\n2,0.2401,0.4802,0.6561,1.3122\n"},
                   {.trials = TrialsIn::Columns}));
        QCOMPARE(meansOf(*results), (std::vector{0.7, 0.9}));
        QCOMPARE(BookWords::nameOf(*results, results->sets[0], results->sets[0].groups[1]),
                 "Super");
    }

    void trialsAreLeftOutMovedAndRemoved() {
        LabBook book = bookOf({pressureTable});
        const std::vector<TrialKey> keys = trialKeysOf(book);
        changeTrials(book, std::span(keys).first(1),
                     [](TrialNotes& it) { it.use = TrialNotes::Use::LeftOut; });
        QCOMPARE(meansOf(*resultsIn(book)), (std::vector{0.71, 0.8, 0.9}));
        const SetKey other = addSet(book);
        moveTrials(book, std::span(keys).subspan(2, 2), other);
        QCOMPARE(meansOf(*resultsIn(book)), (std::vector{0.71, 0.9, 0.8}));
        removeSet(book, book.sets[0].key);
        QCOMPARE(meansOf(*resultsIn(book)), (std::vector{0.8}));
        changeTrials(book, keys, [](TrialNotes& it) { it.use = TrialNotes::Use::Removed; });
        QVERIFY(book.tables.empty());
    }

    void valuesAreSharedOutInOrder() {
        LabBook book = bookOf({pressureTable});
        giveSetting(book, trialKeysOf(book), "Temperature (°C)", "5; 20,5 °C");
        book.varied = "Temperature (°C)";
        const auto results = resultsIn(book);
        QCOMPARE(results->sets[0].groups.at(1).trials, (Places{3, 4, 5}));
        QVERIFY(results->sets[0].groups[1].value == SettingValue(20.5));
        QVERIFY_THROWS_EXCEPTION(InputError, giveSetting(book, trialKeysOf(book), "T", "1;2;3;4"));
    }

    void aDropHeightCanBeGiven() {
        LabBook book = bookOf({"Trial,Rebound (cm)\n1,63\n2,65\n3,64\n"});
        QVERIFY(!resultsIn(book)->hasE());
        giveDropHeight(book.tables[0], "1 m");
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.median, 0.8, 1e-12);
    }

    void swappingMakesOtherNumbersATrial() {
        LabBook book = bookOf({"163.1,104.4,66.8\n81.6,52.2,33.4\n40.8,26.1,16.7\n"},
                              {.kind = DataKind::Heights, .trials = TrialsIn::Rows});
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.e.mean, 0.8, 1e-3);
        swapRowsAndColumns(book.tables[0]);
        QCOMPARE(book.tables[0].table.written.sheet[0].values[1], 104.4);
        COMPARE_NEAR(resultsIn(book)->sets[0].whole.e.mean, std::sqrt(0.5), 1e-3);
    }

    void aBadTableAmongGoodOnesIsNamed() {
        QByteArrayList tables(9, "Apex (m)\n1\n0.64\n0.41\n0.26\n");
        LabBook book =
            bookOf(tables << "Apex (m)\n1\n0.999\n0.998\n0.996\n", {.kind = DataKind::Heights});
        QVERIFY(BookWords::warningOn(resultsIn(book)->sets[0]).contains("data.csv 10"));
    }

    void aStrayTrialIsNamedAndStillCounts() {
        const QByteArray table = "Trial,Drop height (cm),Rebound (cm)\n1,100,63\n2,100,65\n"
                                 "3,100,64\n4,100,64.5\n5,100,63.5\n6,100,";
        QVERIFY(!notesOn(bookOf({table + "66\n"})).contains("far from the others"));
        const LabBook book = bookOf({table + "46\n"});
        QVERIFY(notesOn(book).contains("e = 0.678, far from the others"));
        QCOMPARE(resultsIn(book)->sets[0].whole.e.count, 6U);
    }

    void aRemarkIsNoSetting() {
        const auto results = resultsIn(bookOf({"Trial,Drop height (cm),Rebound (cm),Notes\n"
                                               "1,100,63,\n2,100,65,hit a crack\n3,100,64,\n"}));
        QCOMPARE(results->sets[0].groups.size(), 1U);
        QCOMPARE(results->sets[0].whole.e.count, 3U);
    }

    /// Whatever is done to whatever tables: the lab is valid, it is saved whole, and results that
    /// were updated are those that are worked out afresh.
    void editsKeepALabSound() {
        int edits = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            LabBook book = bookOf({pressureTable, TableMaker(seed).table().text.toUtf8()});
            std::shared_ptr<const BookResults> earlier;
            for (int step = 0; step < 12 && !book.tables.empty(); ++step) {
                try {
                    LabBook next = book;
                    editAtRandom(next, dice);
                    if (problemIn(next).startsWith("a table holds at most")) {
                        continue;
                    }
                    book = next;
                    ++edits;
                } catch (const InputError&) {
                    continue;
                }
                QCOMPARE(problemIn(book), "");
                const Lab lab{sceneOf({ballAt(1)}), nullptr, std::make_shared<const LabBook>(book)};
                const Lab opened = parseLab(labText(lab), "lab.json");
                QCOMPARE(labText(opened), labText(lab));
                earlier = resultsOf({lab.book, {}, false, earlier});
                QCOMPARE(meansOf(*earlier), meansOf(*resultsOf({opened.book})));
                for (const ResultTable& table : ResultTables(*earlier).all()) {
                    QVERIFY(std::ranges::all_of(
                        table.rows, [&](auto& row) { return row.size() == table.columns.size(); }));
                }
                BookWords::notesOn(*earlier, earlier->sets[0]);
            }
        }
        QVERIFY(edits > 400);
    }

    void theSampleLabSaysThatItIsSynthetic() {
        const Lab lab = loadLab(sampleLab);
        QVERIFY(lab.book->report.title.find("synthetic") != std::string::npos);
        const Estimate slope = resultsOf({lab.book})->sets[0].line.value().slope;
        COMPARE_NEAR(slope.value, 0.002, slope.halfInterval());
    }
};

const Suite<BookTest> bookSuite;

} // namespace bouncelab::test

#include "book_test.moc"
