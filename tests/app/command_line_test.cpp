#include "core/files/scene_file.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace bouncelab::test {

/// The real program, with no display.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString output;
        QString errors;
    };

    [[nodiscard]] Result bouncelab(const QString& words, const QString& locale = "C.UTF-8") const {
        QProcessEnvironment environment;
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(BOUNCELAB_PROGRAM, QProcess::splitCommand(words));
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QFile wrong(folder_.filePath("wrong.json"));
        QVERIFY(wrong.open(QIODevice::WriteOnly));
        wrong.write(R"({"format": 1, "bodies": [{"mass": -2, "radius": 1, "position": [0, 1]}]})");
    }

    void scenesListsNamesFirst() {
        const Result result = bouncelab("scenes");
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
        QCOMPARE(bouncelab("simulate four-balls --table energy --rate 20 --duration 1.5").output,
                 expected);
        QCOMPARE(
            bouncelab("simulate --duration=1,5 --rate=20 --table=Energy four-balls", "de_DE.UTF-8")
                .output,
            expected);
    }

    void simulateWritesAFile() {
        const Result result = bouncelab("simulate four-balls --table impacts -o out.csv");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output + result.errors, "");
        QFile file(folder_.filePath("out.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().toStdString(),
                 csvOf(recordingOf(builtInScene("four-balls")), Table::Impacts));
    }

    void manualHoldsTheValidationAsItComesOut() {
        QFile page(BOUNCELAB_SOURCE "/docs/validation.md");
        QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString text = page.readAll();
        const QStringList tables = bouncelab("validate").output.split("\n\n");
        QCOMPARE(tables.size(), 5);
        for (const QString& table : tables) {
            QVERIFY2(text.contains(table), qPrintable(table));
        }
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
        row("simulate four-balls --rate 1,000", 2, "ambiguous");
        row("simulate four-balls --rate 1e8", 2, "rows");
        row("simulate four-balls --duration -1", 2, "--duration: must be positive");
        row("simulate four-balls --rate", 2, "--rate");
        row("scenes extra", 2, R"(unexpected argument "extra")");
        row("simulate four-balls -o absent/out.csv", 1, "absent/out.csv: cannot be written");
        row("four-balls", 1, "no display");
    }

    void failureNamesItsCause() {
        QFETCH(QString, words);
        QFETCH(int, status);
        QFETCH(QString, message);
        const Result result = bouncelab(words);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
        QCOMPARE(result.status, status);
        QCOMPARE(result.output, "");
    }
};

const Suite<CommandLineTest> commandLineSuite;

} // namespace bouncelab::test

#include "command_line_test.moc"
