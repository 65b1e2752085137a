#include "core/files/scene_file.h"
#include "tests/app/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    Program bouncelab_;

private slots:
    void initTestCase() {
        bouncelab_.write(
            "wrong.json",
            R"({"format": 1, "bodies": [{"mass": -2, "radius": 1, "position": [0, 1]}]})");
    }

    void scenesListsNamesFirst() {
        const Program::Result result = bouncelab_("scenes");
        QCOMPARE(result.status, 0);
        QStringList names;
        for (const QString& line : result.output.split('\n', Qt::SkipEmptyParts)) {
            names << line.section(' ', 0, 0);
        }
        QCOMPARE(names, builtInSceneNames());
    }

    void simulateWritesTheSameTableInAnyLocale() {
        Scene scene = builtInScene("four-balls");
        scene.duration = 1.5;
        const QString expected =
            QString::fromStdString(csvOf(recordingOf(scene), Table::Energy, 20));
        QCOMPARE(bouncelab_("simulate four-balls --table energy --rate 20 --duration 1.5").output,
                 expected);
        QCOMPARE(
            bouncelab_("simulate --duration=1,5 --rate=20 --table=Energy four-balls", "de_DE.UTF-8")
                .output,
            expected);
    }

    void simulateWritesForSpreadsheets() {
        const QStringList lines = bouncelab_("simulate four-balls --wide --dialect comma --rate 2 "
                                             "--duration 1 --body Rubber --body Steel")
                                      .output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + 3);
        QCOMPARE(lines[0].count(';'), 2 * 7);
        QVERIFY(lines[0].contains("Rubber") && !lines[0].contains("Tennis"));
        QVERIFY(lines[2].startsWith("0,5;2,4;"));
    }

    void simulateWritesAFile() {
        const Program::Result result = bouncelab_("simulate four-balls --table impacts -o out.csv");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output + result.errors, "");
        QCOMPARE(bouncelab_.read("out.csv").toStdString(),
                 csvOf(recordingOf(builtInScene("four-balls")), Table::Impacts));
    }

    void manualHoldsTheValidationAsItComesOut() {
        QFile page(BOUNCELAB_SOURCE "/docs/validation.md");
        QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString text = page.readAll();
        const QStringList tables = bouncelab_("validate").output.split("\n\n");
        QCOMPARE(tables.size(), 8);
        for (const QString& table : tables) {
            QVERIFY2(text.contains(table), qPrintable(table));
        }
    }

    void tableGoesToTheWindowAndASceneOfAnyNameStaysAScene() {
        bouncelab_.write("drop.CSV", "Height (m)\n1\n0.64\n0.41\n");
        QVERIFY(bouncelab_("drop.CSV").errors.contains("no display"));
        bouncelab_.write("scene.txt", R"({"format": 1, "bodies": []})");
        QVERIFY(bouncelab_("scene.txt").errors.contains("bodies"));
    }

    void longRunSaysNothingIntoAPipe() {
        const Program::Result result = bouncelab_("simulate hoop --duration 1 --table energy");
        QCOMPARE(result.errors, "");
        QVERIFY(result.status == 0 && !result.output.contains(u'%'));
    }

    void failureNamesItsCause_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* words, int status, const char* message) {
            QTest::newRow(words) << words << status << message;
        };
        row("simulate wrong.json", 2, "wrong.json: bodies[0].mass: must be positive, got -2");
        row("wrong.json", 2, "bodies[0].mass");
        row("simulate absent.json", 2, "absent.json: no such file");
        row("simulate four-bals", 2, R"(did you mean "four-balls"?)");
        row("simulate .", 2, "is a folder");
        row("simulate", 2, "needs a scene");
        row("simulate four-balls --tabel energy", 2,
            R"(unknown option --tabel; did you mean "--table"?)");
        row("--frobnicate", 2, "unknown option --frobnicate");
        row("simulate four-balls --table energi", 2, R"(did you mean "energy"?)");
        row("simulate four-balls --rate fast", 2, "--rate: must be a number");
        row("simulate four-balls --rate 0", 2, "rate must be above 0");
        row("simulate four-balls --duration 2kg", 2, "--duration: kg is a unit of something else");
        row("simulate four-balls --duration 1000min", 2, "60000");
        row("sweep four-balls --vary bodies.0.height=1ft:2s:3", 2, "--vary: s is a unit of");
        row("simulate four-balls --rate 1,000", 2, "ambiguous");
        row("simulate four-balls --rate 1e8", 2, "rows");
        row("simulate four-balls --duration -1", 2, "--duration: must be positive");
        row("simulate four-balls --rate", 2, "--rate");
        row("scenes extra", 2, R"(unexpected argument "extra")");
        row("simulate four-balls -o absent/out.csv", 1, "absent/out.csv: cannot be written");
        row("four-balls", 1, "no display");
        row("simulate four-balls --body Tenis", 2, R"(did you mean "Tennis"?)");
        row("simulate four-balls --table impacts --wide", 2, "wide");
        row("scenes --language fr", 2, "--language");
        row("render four-balls", 2, "-o FILE");
        row("render four-balls -o a.bmp", 2, ".png, .svg or .pdf");
        row("render four-balls -o a.png --at 31", 2, "--at: must be between");
        row("render four-balls -o a.png --width 100 --height 100 --dpi 2400", 2, "million pixels");
        row("render four-balls -o absent/a.svg", 1, "cannot be written");
        row("report four-balls -o absent/a.pdf", 1, "cannot be written");
    }

    void failureNamesItsCause() {
        QFETCH(QString, words);
        QFETCH(int, status);
        QFETCH(QString, message);
        const Program::Result result = bouncelab_(words);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
        QCOMPARE(result.status, status);
        QCOMPARE(result.output, "");
    }
};

const Suite<CommandLineTest> commandLineSuite;

} // namespace bouncelab::test

#include "command_line_test.moc"
