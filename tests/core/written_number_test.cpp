#include "core/book/book_edits.h"
#include "core/book/cell_edits.h"
#include "core/book/table_edits.h"
#include "core/scene/knobs.h"
#include "core/scene/shapes.h"
#include "core/tables/unit_table.h"
#include "core/tables/written_number.h"
#include "core/words/errors.h"
#include "tests/support/books.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <numbers>

namespace bouncelab::test {

class WrittenNumberTest : public QObject {
    Q_OBJECT

private slots:
    void unitsOfOneKindAreConverted() {
        constexpr double pi = std::numbers::pi;
        for (const auto& [text, unit, value] : {std::tuple("2 m", "cm", 200.0),
                                                {"40 mm", "cm", 4},
                                                {"0,5", "m", 0.5},
                                                {"−5E-1 CM", "mm", -5},
                                                {"12\"", "ft", 1},
                                                {"5'3\"", "in", 63},
                                                {"-1 m 20 cm", "m", -1.2},
                                                {"1 234,5 mm", "m", 1.2345},
                                                {"1:02.5", "ms", 62'500},
                                                {"250 µs", "ms", 0.25},
                                                {"2 oz", "g", 56.69904625},
                                                {"36km/h", "m/s", 10},
                                                {"981 cm/s^2", "m/s²", 9.81},
                                                {"180º", "rad", pi},
                                                {"30 rpm", "rad/s", pi},
                                                {"240 fps", "1/s", 240},
                                                {"30 1/s", "Hz", 30},
                                                {"200 GPa", "MPa", 2e5},
                                                {"68 °F", "°C", 20},
                                                {"80 %", "", 0.8},
                                                {"1 g/cm³", "kg/m³", 1000},
                                                {"3 layers", "layers", 3}}) {
            COMPARE_NEAR(WrittenNumber::valueOf(text, unit, QLocale::c()), value, 1e-12);
        }
    }

    void allElseIsRefused() {
        for (const char* text : {"", "m", "2 kg", "2 mmm", "1.2.3", "10²", "2 m 3", "3 in 5 ft",
                                 "1 m 2 s", "1,000", "nan", "1e999", "2 + 2"}) {
            QVERIFY_THROWS_EXCEPTION(InputError,
                                     std::ignore = WrittenNumber::valueOf(text, "m", QLocale::c()));
        }
        QCOMPARE(WrittenNumber::valueOf("1,000", "m", QLocale(QLocale::German)), 1.0);
    }

    void everyUnitOfTheSceneIsKnown() {
        std::vector<Knob> knobs = knobsOfWorld();
        for (const Shape shape : idsUpTo<Shape>(shapeKeys.size())) {
            std::ranges::move(knobsOf(ballA, shape), std::back_inserter(knobs));
        }
        for (const Knob& knob : knobs) {
            QVERIFY2(Unit::named(QString::fromUtf8(QByteArrayView(knob.unit))), knob.path.c_str());
        }
    }

    void cellsAndSettingsTakeTheUnitOfTheirColumn() {
        LabBook book = bookOf({"Drop height (cm),Rebound (cm)\n100,63.5\n100,64.4\n100,64.1\n"});
        const std::array cell{CellPlace{1, 0}};
        putText(book.tables[0], cell, "0.62 m");
        QVERIFY_THROWS_EXCEPTION(InputError, putText(book.tables[0], cell, "3 s"));
        QCOMPARE(book.tables[0].table.written.sheet[1].values[0], 62.0);

        const std::array trial{TrialKey{book.tables[0].key, cell[0]}};
        const auto given = [&](const QString& text) {
            giveSetting(book, trial, "Pressure (kPa)", text);
            return book.tables[0].trials.at(cell[0]).settings.at("Pressure (kPa)");
        };
        QVERIFY(given("0.6 bar") == SettingValue(60.0));
        QVERIFY(given("2 pumps") == SettingValue("2 pumps"));
        QVERIFY_THROWS_EXCEPTION(InputError, given("5 cm"));
    }

    void dropHeightMayBeInFeetAndInches() {
        LabBook book = bookOf({"Rebound (cm)\n96.1\n96.9\n96.5\n96.3\n"});
        giveDropHeight(book.tables[0], "4 ft 11 in");
        const DataColumn& drop = book.tables[0].table.written.sheet[1];
        QCOMPARE(drop.heading, "Drop height (in)");
        QCOMPARE(drop.values[0], 59.0);
    }
};

const Suite<WrittenNumberTest> writtenNumberSuite;

} // namespace bouncelab::test

#include "written_number_test.moc"
