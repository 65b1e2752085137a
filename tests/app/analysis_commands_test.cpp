#include "tests/app/program.h"
#include "tests/support/books.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"

namespace bouncelab::test {

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

    Program program_;

private slots:
    void fitWritesResultsAndAScene() {
        const auto result = program_("fit sample --scene fitted.json");
        QCOMPARE(result.status, 0);
        COMPARE_NEAR(result.output.section("\nrestitution,", 1).section(u',', 0, 0).toDouble(),
                     0.78, 0.002);
        QCOMPARE(program_("fit fitted.json").output, result.output);
        for (const QString figure : {"data", "series", "speed", "fit", "residuals"}) {
            QCOMPARE(program_("render fitted.json -o f.svg --figure " + figure).status, 0);
            QVERIFY(program_.read("f.svg").contains(figure == u"series"  ? "Apex against bounce"
                                                    : figure == u"speed" ? "against speed in"
                                                    : figure == u"data"
                                                        ? "synthetic-drops.csv; textbook e = 0.7"
                                                        : "synthetic-drops: textbook e = 0.7"));
        }
        QCOMPARE(program_("report fitted.json -o r.pdf").status, 0);
        QVERIFY(program_.read("r.pdf").startsWith("%PDF"));
    }

    void motionAndCurvesAreWrittenForScripts() {
        program_.write("track.csv", TrueDrop().filmed(100, 2.5, 1e-5));
        const QStringList motion =
            program_("fit track.csv --table motion --mass 0.1").output.split(u'\n');
        QCOMPARE(motion[0],
                 "trial,t (s),height (m),vy (m/s),ay (m/s²),kinetic (J),potential (J),total (J)");
        COMPARE_NEAR(motion[20].section(u',', -1).toDouble(), 0.1 * g, 1e-3);
        QVERIFY(program_("fit track.csv --table motion").output.contains("total (J/kg)"));

        const QString axes =
            " --of frames --x-axis t --y-axis height --curve quadratic --from 0.5 --to 1.1";
        const QString curve =
            program_("fit track.csv --scene lab.json --table curve" + axes).output;
        COMPARE_NEAR(curve.section("\nc,", 1).section(u',', 0, 0).toDouble(), -g / 2, 1e-3);
        QVERIFY(curve.contains("\nR squared,0.9999"));
        QCOMPARE(program_("render lab.json -o f.svg --figure plot" + axes).status, 0);
        QVERIFY(program_.read("f.svg").contains("gives g = 9.81"));
        for (const auto& [words, cause] :
             {std::pair("fit track.csv --of frames", "--table curve"),
              {"fit track.csv --table curve --curve line --of frames", "--x-axis"},
              {"fit track.csv --table curve --curve line --of bounces --x-axis n --y-axis ln(apx)",
               "ln(▶apx)"},
              {"fit pressure-lab --table motion", "a film or a track"},
              {"render lab.json -o f.svg --from 1", "--figure plot"}}) {
            const auto result = program_(words);
            QVERIFY2(result.status == 2 && result.errors.contains(cause),
                     qPrintable(result.errors));
        }
    }

    void aNamedBallGivesItsTrueEBesideTheTextbooks() {
        program_.write("r.csv", "Drop height (cm),Rebound (cm)\n100,64\n");
        const auto rowOf = [this](const QString& options, const QString& row) {
            return program_("fit r.csv " + options)
                .output.section(u'\n' + row + u',', 1)
                .section(u',', 0, 0)
                .toDouble();
        };
        // Under quadratic drag, v² is (g / k) (1 − exp(−2 k h)) after a fall, and
        // (g / k) (exp(2 k h) − 1) before a rise.
        const auto trueEFor = [](double dragCoefficient) {
            const double k = 0.602 * dragCoefficient * std::numbers::pi * 0.02 * 0.02 / 0.0027;
            return std::sqrt(std::expm1(2 * k * 0.64) / -std::expm1(-2 * k));
        };
        COMPARE_NEAR(rowOf("--preset \"Table Tennis\"", "restitution"), trueEFor(0.55), 1e-4);
        COMPARE_NEAR(rowOf("--mass 2.7g --radius 2cm", "restitution"), trueEFor(0.5), 1e-4);
        COMPARE_NEAR(rowOf("--preset \"table tennis\"", "textbook restitution"), 0.8, 1e-9);
        COMPARE_NEAR(rowOf("", "restitution"), 0.8, 1e-9);
        COMPARE_NEAR(rowOf("", "impact speed"), std::sqrt(2 * 9.81), 1e-6);
        const QString named =
            program_("fit r.csv --preset golf --read-at top --scene lab.json").output;
        QCOMPARE(program_("fit lab.json").output, named);
    }

    void anOptionThatCannotActIsRefused() {
        program_.write("t.csv", "Impact time (s)\n1\n1.8\n2.44\n2.952\n");
        for (const QString words :
             {"t.csv --drag", "t.csv --from 1", "t.csv --scale 2", "t.csv --ball 1",
              "t.csv --read-at top", "t.csv --preset golf --read-at top", "t.csv --random-time",
              "t.csv --preset egg", "sample --drop 1m"}) {
            const auto result = program_("fit " + words);
            QVERIFY2(result.status == 2 &&
                         result.errors.contains(words.section(" --", -1).section(u' ', 0, 0)),
                     qPrintable(words + result.errors));
        }
        QVERIFY(program_("fit t.csv --drop 1.226m").output.contains("\ngravity,9.8"));
    }

    void groupsAndATrendComeFromAColumn() {
        program_.write("p.csv", pressureTable);
        const QStringList groups =
            program_("fit p.csv --by pressure --table groups").output.split(u'\n');
        QCOMPARE(groups[0], "setting,trials,restitution,sd,standard error");
        const QStringList middle = groups[2].split(u',');
        QCOMPARE(middle.first(2), (QStringList{"40", "2"}));
        COMPARE_NEAR(middle[2].toDouble(), 0.8, 1e-12);
        COMPARE_NEAR(middle[4].toDouble(), 0.01, 1e-12);
        const QString trend = program_("fit p.csv --by 1 --table trend --scene lab.json").output;
        COMPARE_NEAR(trend.section("slope,", 1).section(u',', 0, 0).toDouble(), 0.01, 1e-12);
        QCOMPARE(program_("fit lab.json --table trend").output, trend);
        for (const QString figure : {"trend", "trend-residuals", "groups", "ball"}) {
            QCOMPARE(program_("render lab.json -o f.svg --figure " + figure).status, 0);
        }
        QVERIFY(program_("fit p.csv --by presure").errors.contains("has no column"));
        QVERIFY(program_("fit p.csv --by rebound").errors.contains("what was measured"));
        QVERIFY(program_("fit sample --table groups").errors.contains("--by"));
    }

    void severalFilesArePooledAndABadOneIsNamed() {
        program_.write("a.csv", "Drop height (cm),Rebound (cm)\n100,49\n");
        program_.write("b.csv", "Apex (m)\n1\n0.81\n0.6561\n");
        program_.write("bad.csv", "only words");
        const auto result = program_("fit a.csv bad.csv b.csv");
        QCOMPARE(result.status, 0);
        COMPARE_NEAR(result.output.section("\nrestitution,", 1).section(u',', 0, 0).toDouble(), 0.8,
                     1e-9);
        QVERIFY(result.errors.contains("Not used: bad.csv: holds no table"));
        QCOMPARE(program_("fit bad.csv absent.csv").status, 2);
    }

    void theOptionsThatAQuestionNamesAnswerIt() {
        program_.write("both.csv", "a 1 (cm),a 2 (cm),a 3 (cm)\n"
                                   "163.1,104.4,66.8\n81.6,52.2,33.4\n40.8,26.1,16.7\n");
        const auto question = program_("fit both.csv");
        QCOMPARE(question.status, 2);
        int offered = 0;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(e = ([\d.]+)\n +(--.*))").globalMatch(question.errors)) {
            const auto answer = program_("fit both.csv " + match.captured(2));
            COMPARE_NEAR(answer.output.section("\nrestitution,", 1).section(u',', 0, 0).toDouble(),
                         match.captured(1).toDouble(), 0.005);
            QVERIFY(answer.errors.startsWith("Read as heights of successive bounces"));
            ++offered;
        }
        QCOMPARE(offered, 2);
    }

    void aClockIsRefusedOrWarnedOf() {
        program_.write("clock.csv", "Tempo (s)\n0.1\n0.2\n0.3\n0.4\n0.5\n");
        QCOMPARE(program_("fit clock.csv").status, 2);
        const auto forced = program_("fit clock.csv --kind times");
        QVERIFY(forced.errors.startsWith("Do not trust this e"));
        QVERIFY(
            forced.output.split(u'\n').value(2).startsWith("restitution is not to be trusted,1"));
    }

    void fitSaysWhatIsMissing() {
        program_.write("few.csv", TrueDrop().filmed(30, 0.2, 0));
        program_.write("fall.csv", TrueDrop().filmed(60, 0.4, 0));
        program_.write("none.csv", "t (s),a (m/s^2)\n" + TrueDrop().filmed(30, 3, 0).mid(12));
        for (const auto& [file, cause] : {std::pair("few.csv", "too few points to fit"),
                                          {"fall.csv", "with no bounce"},
                                          {"none.csv", "no position"}}) {
            const auto result = program_(QString("fit ") + file);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
            QVERIFY(result.output.isEmpty());
        }
    }

    void optionsThatCannotApplyAreRefused() {
        QCOMPARE(program_("fit sample --scene fitted.json").status, 0);
        QVERIFY(program_("fit fitted.json --fps 30").errors.contains("--fps is for a data file"));
        QVERIFY(program_("render four-balls -o f.svg --figure energy --y vy")
                    .errors.contains("--x and --y"));
    }

    void oneBounceIsOneRowOfImpacts() {
        program_.write("soft.json",
                       R"({"format": 1, "contact": "soft",
    "surfaces": [{"name": "Shelf", "from": [-1, 0], "to": [1, 0]}],
    "bodies": [{"name": "A", "mass": 0.1, "radius": 0.03, "position": [0, 1]}]})");
        const QStringList all = program_("simulate soft.json --table impacts").output.split(u'\n');
        QCOMPARE(program_("simulate soft.json --table impacts --bounce 2").output.split(u'\n'),
                 QStringList({all.value(0), all.value(2), ""}));
        QVERIFY(program_("sweep soft.json --vary bodies.0.stiffness=10:20:3")
                    .errors.contains("beyond the model: 3"));
        QVERIFY(program_("sweep soft.json --vary bodies.0.stiffness=0.001:0.002:3")
                    .errors.contains("too soft: 3"));
    }

    void sweptSizeKeepsTheDropHeight() {
        program_.write("oval.json",
                       R"({"format": 1, "contact": "soft", "duration": 0.5, "bodies": [
    {"name": "A", "shape": "ellipse", "mass": 0.4, "semi_axes": [0.5, 0.1], "position": [0, 0.3]}]})");
        const QStringList rows =
            program_("sweep oval.json --vary bodies.0.semi_axes.y=0.1:0.4:2 --outcome impact-time")
                .output.split(u'\n');
        for (const int row : {1, 2}) {
            COMPARE_NEAR(rows.value(row).section(u',', 2, 2).toDouble(), std::sqrt(2 * 0.2 / g),
                         1e-6);
        }
    }

    void sweepWritesARowForEachRun() {
        const auto result =
            program_("sweep four-balls --vary bodies.1.spin=-100:100:201 --outcome vx-out");
        QCOMPARE(result.status, 0);
        const QStringList rows = result.output.trimmed().split(u'\n');
        QCOMPARE(rows.size(), 202);
        QVERIFY(rows[0].startsWith("bodies.1.spin"));
        QVERIFY(rows[101].startsWith("0,"));
    }

    void sweepSolves() {
        program_.write(
            "one.json",
            R"({"format": 1, "bodies": [{"name": "A", "mass": 1, "radius": 0.1, "restitution": 0.5, "position": [0, 1]}]})");
        const auto result = program_(
            "sweep one.json --vary bodies.0.height=1:9:9 --outcome apex --bounce 2 --target 0.28");
        COMPARE_NEAR(result.output.section(u'\n', 1, 1).toDouble(), 0.28 * 16, 1e-8);
    }

    void sweepRefusesWhatItCannotRun() {
        for (const char* vary :
             {"bodies.0.spn=0:1:2", "bodies.0.spin=0:1", "gravity=0:1:2000000"}) {
            const auto result = program_(QString("sweep four-balls --vary ") + vary);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.startsWith("--vary: "), qPrintable(result.errors));
        }
    }
};

const Suite<AnalysisCommandsTest> analysisCommandsTest;

} // namespace bouncelab::test

#include "analysis_commands_test.moc"
