#include "core/files/errors.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <zip.h>

namespace bouncelab::test {

class DataFileTest : public QObject {
    Q_OBJECT

    static constexpr TrueDrop drop{0.8, 1.2, 0.3};

    /// `row` holds %1 for the time and %2 for the height.
    static QString rowsOf(const QString& row, double perSecond = 1, double perMetre = 1,
                          double floor = 0, char format = 'f') {
        QString text;
        for (int frame = 0; frame < 110; ++frame) {
            const double time = frame / 30.0;
            text += row.arg(perSecond == 30 ? QString::number(frame)
                                            : QString::number(perSecond * time, format, 5),
                            QString::number(floor + perMetre * drop.heightAt(time), format, 4)) +
                    u'\n';
        }
        return text;
    }

    static QString refusalOf(const QByteArray& text) {
        try {
            return parseData(text, "data.csv").doubt;
        } catch (const InputError& error) {
            return error.message();
        }
    }

private slots:
    void readsWhatTheToolsWrite_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<unsigned>("trials");
        const auto add = [](const char* name, const QString& text, unsigned trials = 1) {
            QTest::newRow(name) << text.toUtf8() << trials;
        };
        const QString plain = "t,y\n" + rowsOf("%1,%2");
        add("plain", plain);
        add("units twice", "t (s),y (m)\ns,m\n" + rowsOf("%1,%2"));
        add("title, capitals, empty rows",
            "Drop 3, 12 May\n\n" + plain.toUpper().replace("\n", "\r\n\r\n"));
        add("decimal commas", QString(plain).replace(u',', u';').replace(u'.', u','));
        add("spaces", QString(plain).replace(",", "   "));
        add("units in a row", "Time,Height\nms,cm\n" + rowsOf("%1,%2", 1000, 100));
        QTest::newRow("Excel's Unicode text")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                   QString(plain).replace(u',', u'\t')))
            << 1U;
        add("Tracker",
            "\tMasse A\nt\tx\ty\t\n" +
                rowsOf("%1\t1.0E-2\t%2", 1, 1, -0.4, 'E').replace(u'-', u'−').replace("E+0", "E"));
        add("Tracker, two tracks",
            "#multi:\n;A;;B;\nt;x;y;x;y;\n" + rowsOf("%1;0;%2;0;%2").replace(u'.', u','), 2);
        add("Logger Pro, from above",
            "\"Latest: Time (s)\",\"Latest: Position (m)\",\"Latest: Velocity (m/s)\"\n" +
                rowsOf("%1,%2,0.5", 1, -1, 1.6));
        add("Capstone",
            "Time (s) Run #1,Position (m) Run #1,Time (s) Run #2,Position (m) Run #2\n" +
                rowsOf("%1,%2,%1,%2") + ",,3.7,0.0\n",
            2);
        add("phyphox stopwatch",
            "\"Event time (s)\";\"Interval "
            "(s)\"\n0,0E0;8,0E-1\n8,0E-1;6,4E-1\n1,44E0;5,12E-1\n1,952E0;NaN\n");
        add("phyphox collision",
            "\"Bounce 0 (s)\",\"Height 0 (m)\",\"Bounce 1 (s)\",\"Height 1 (m)\",\"Bounce 2 "
            "(s)\",\"Height 2 (m)\",\"Bounce 3 (s)\",\"Height 3 "
            "(m)\"\n0,1.226,0.8,0.785,1.44,0.502,1.952,0.321\n");
        add("one row a drop", "Drop height (cm),Rebound (cm)\n100,64\n50,32\n200,128\n", 3);
        add("stacked trials", "trial,apex (m)\nA,1\nA,0.64\nA,0.4096\nB,2\nB,1.28\nB,0.8192\n", 2);
    }

    void readsWhatTheToolsWrite() {
        const QFETCH(QByteArray, text);
        const QFETCH(unsigned, trials);
        const Analysis analysis = analyse(measurementIn(text), false);
        QVERIFY(!analysis.problem);
        QCOMPARE(analysis.best.count, trials);
        COMPARE_NEAR(analysis.best.mean, drop.e, 5e-4);
    }

    void framesAndPixelsNeedOnlyTheRate() {
        const QByteArray text =
            ("Frame\tX1\tY1\nTracks 1 to 1\n" + rowsOf("%1\t320\t%2", 30, -400, 700) +
             "\nTrack\tLength\tNr of Frames\n1:\t2100\t110\n")
                .toUtf8();
        QCOMPARE(analyse(measurementIn(text)).problem.value().kind, DataProblem::Kind::NoTimeScale);
        const Analysis analysis = analyse(measurementIn(text, {.framesPerSecond = 30}));
        COMPARE_NEAR(analysis.best.mean, drop.e, 5e-4);
        QVERIFY(!analysis.trials[0].largerIsUp && !analysis.gravity);
        COMPARE_NEAR(analysis.trials[0].metresPerUnit, 1.0 / 400, 1e-5);
    }

    void bareColumnsAreAskedFor() {
        const QByteArray text = rowsOf("7,%2,%1").toUtf8();
        QVERIFY(refusalOf(text).contains("name the time and height columns"));
        COMPARE_NEAR(analyse(measurementIn(text, {.time = "3", .height = "2"})).best.mean, drop.e,
                     5e-4);
    }

    void readsAnArchive() {
        const QTemporaryDir folder;
        const QByteArray table = "\"Interval (s)\"\n0.8\n0.64\n0.512\n";
        zip_t* archive = zip_open(qPrintable(folder.filePath("a.zip")), ZIP_CREATE, nullptr);
        zip_file_add(archive, "About.csv", zip_source_buffer(archive, "a,b", 3, 0), 0);
        zip_file_add(archive, "meta/device.csv", zip_source_buffer(archive, "a,b", 3, 0), 0);
        zip_file_add(
            archive, "All.csv",
            zip_source_buffer(archive, table.data(), static_cast<zip_uint64_t>(table.size()), 0),
            0);
        QCOMPARE(zip_close(archive), 0);
        COMPARE_NEAR(analyse(loadData(folder.filePath("a.zip")).measurement).best.mean, 0.8, 1e-9);
    }

    void listsAsPeopleTypeThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("durations") << QByteArray("Flight duration (s)\n1\n0.8\n0.64\n0.512\n");
        QTest::newRow("before the clock's zero")
            << QByteArray("Impact time\n-0:01.5\n-0:00.5\n0:00.3\n0:00.94\n");
        QTest::newRow("a name that begins like a summary") << QByteArray(
            "Ball,Bounce height (m)\nMini,1\nMini,0.64\nMini,0.4096\nMini,0.262144\nMean,0.58\n");
    }

    void listsAsPeopleTypeThem() {
        const QFETCH(QByteArray, text);
        COMPARE_NEAR(analyse(measurementIn(text)).best.mean, 0.8, 1e-6);
    }

    void trackMayRunUpTheSheet() {
        QStringList rows = rowsOf("%1,%2").trimmed().split(u'\n');
        std::ranges::reverse(rows);
        const Analysis analysis = analyse(measurementIn(("t,y\n" + rows.join(u'\n')).toUtf8()));
        const TrialFit& trial = analysis.trials.at(0);
        QVERIFY(trial.used.size() > 50);
        for (const DataPoint& point : trial.used) {
            QCOMPARE(trial.usedAt(point.row), &point);
        }
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("binary") << QByteArray("\x89PNG\0\0", 6) << "is not text";
        QTest::newRow("a slip at once")
            << QByteArray("t,y\nca. 0,1\n0.1,0.9\n0.2,0.8\n") << "line 2";
        QTest::newRow("a slip") << QByteArray("t,y\n0,1\n0.1,O.9\n0.2,0.8\n")
                                << "line 3: \"O.9\" is not a number";
        QTest::newRow("a formula's error")
            << QByteArray("t,y\n#DIV/0!,1\n0.1,0.9\n0.2,0.8\n") << "line 2: \"#DIV/0!\"";
        QTest::newRow("commas twice") << QByteArray("t,y\n0,0,1,0\n0,1,0,9\n") << "decimal commas";
        QTest::newRow("acceleration")
            << ("\"Time (s)\"\t\"Acceleration y (m/s^2)\"\n" + rowsOf("%1\t%2")).toUtf8()
            << "no position";
        QTest::newRow("too long") << "t,y\n" + QByteArray("1.5,2\n").repeated(1'000'001)
                                  << "limit of 1000000 rows";
    }

    void refusalsNameTheCause() {
        const QFETCH(QByteArray, text);
        const QFETCH(QString, cause);
        const QString refusal = refusalOf(text);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void theSampleGivesTheEItWasMadeWith() {
        const Analysis analysis = analyse(loadData("sample").measurement);
        QCOMPARE(analysis.best.count, 3U);
        COMPARE_NEAR(analysis.best.mean, 0.78, 0.002);
    }
};

const Suite<DataFileTest> dataFileTest;

} // namespace bouncelab::test

#include "data_file_test.moc"
