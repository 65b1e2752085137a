#include "core/files/output_file.h"
#include "core/tables/archive.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/bench.h"
#include "ui/export/long_export.h"
#include "ui/figures/figure_file.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace bouncelab::test {

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Accepts the open dialog and waits for the file.
    QByteArray save(Bench& bench, const QString& name) {
        Bench::press(Qt::Key_S, Qt::AltModifier);
        return saveAs(bench, name);
    }

    QByteArray saveAs(Bench& bench, const QString& name) {
        const QString path = folder_.filePath(name);
        bench.chooseFile(path);
        return QTest::qWaitFor([&] { return bench.status() == "Saved " + path; }, 20'000)
                   ? contentsOf(path)
                   : QByteArray();
    }

    static void startLongExport(Bench& bench, const QString& rate, const QTemporaryDir& folder) {
        Bench::openDialog(Qt::Key_E, Qt::ControlModifier);
        bench.type("rate", rate);
        Bench::press(Qt::Key_Tab);
        Bench::press(Qt::Key_S, Qt::AltModifier);
        bench.chooseFile(folder.filePath("long.csv"));
    }

private slots:
    void tablesAreThoseOfTheCommandLine() {
        Bench bench;
        const Recording run = recordingOf(bench.scene());
        Bench::press(Qt::Key_I);
        Bench::openDialog(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(save(bench, "samples.csv").toStdString() == csvOf(run, Table::Samples));
        Bench::openDialog(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(save(bench, "bounces.csv").toStdString() == csvOf(run, Table::Impacts));
        Bench::openDialog(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(save(bench, "energy.csv").toStdString() == csvOf(run, Table::Energy));
    }

    void clipAndHandoutAreSaved() {
        Bench bench(builtInScene("under-table"));
        bench.action("export-clip").trigger();
        Bench::enterDialog();
        bench.choose("format", "GIF");
        bench.type("clip-speed", "0.001");
        Bench::press(Qt::Key_Tab);
        QVERIFY(bench.find<QLabel>("clip-length").text().isEmpty());
        bench.type("clip-speed", "2");
        Bench::press(Qt::Key_Tab);
        QCOMPARE(bench.find<QLabel>("clip-length").text(), "0.3 s");
        QVERIFY(save(bench, "clip.gif").startsWith("GIF89a"));
        bench.action("export-handout").trigger();
        QVERIFY(saveAs(bench, "handout.pdf").startsWith("%PDF"));
    }

    void handoutHasItsTitleAndItsCharts() {
        Bench bench(builtInScene("loss-and-angle"));
        bench.action("export-handout").trigger();
        const QString text =
            QString::fromUtf8(Archive(saveAs(bench, "charts.odt")).read("content.xml"));
        QVERIFY(text.contains("Answers: Energy lost against angle") && !text.contains("Press"));
        QCOMPARE(text.count("<draw:image"), 4);
    }

    void handoutTicksWhatHappensAfterAChange() {
        Bench bench(builtInScene("under-table"));
        const auto handoutText = [&](const QString& name) {
            bench.action("export-handout").trigger();
            return QString::fromUtf8(Archive(saveAs(bench, name)).read("content.xml"));
        };
        Bench::press(Qt::Key_M);
        Bench::press(Qt::Key_M);
        QCOMPARE(bench.scene().contact, ContactModel::Smooth);
        const QString changed = handoutText("changed.odt");
        QVERIFY(changed.contains("✓ The far side") && !changed.contains("✓ The side it went in"));
        bench.workbench.undo(2);
        QVERIFY(handoutText("undone.odt").contains("✓ The side it went in"));
    }

    void previewIsHowTheFileBegins() {
        Bench bench(sceneOf({ballAt(1), ballAt(2), ballAt(3)}, 1));
        Bench::openDialog(Qt::Key_E, Qt::ControlModifier);
        bench.choose("layout", "Wide: balls side by side");
        bench.choose("dialect", "Semicolon and comma: 1,5;2");
        bench.type("rate", "4");
        auto& balls = bench.find<QListWidget>("bodies");
        balls.setFocus();
        Bench::press(Qt::Key_Down);
        Bench::press(Qt::Key_Space);
        const QString preview = bench.find<QPlainTextEdit>("preview").toPlainText();
        const QStringList lines = QString(save(bench, "wide.csv")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + 5);
        QVERIFY(lines[0].contains("A ") && !lines[0].contains("B ") && lines[0].contains("C "));
        QVERIFY(lines[2].startsWith("0,25;"));
        QVERIFY(preview.contains(lines[2].trimmed()));
    }

    void impossibleChoiceIsRefusedInPlace() {
        Bench bench;
        Bench::openDialog(Qt::Key_P, Qt::ControlModifier);
        bench.type("width", "500");
        Bench::press(Qt::Key_Tab);
        QVERIFY(bench.find<QLabel>("problem").text().contains("between 5 and 100 cm"));
        Bench::press(Qt::Key_Return);
        QVERIFY(bench.window.findChild<QFileDialog*>() == nullptr);
    }

    void figureHasItsOwnSizeAndTheme() {
        Bench bench;
        const auto figure = [&](const QString& name) {
            Bench::openDialog(Qt::Key_P, Qt::ControlModifier);
            bench.type("width", "10.16");
            bench.type("figure-height", "7.62");
            bench.type("dpi", "200");
            Bench::press(Qt::Key_Tab);
            return QImage::fromData(save(bench, name));
        };
        const QImage first = figure("first.png");
        QCOMPARE(first.size(), QSize(800, 600));
        QCOMPARE(first.dotsPerMeterX(), qRound(200 / 0.0254));
        QCOMPARE(first.pixelColor(0, 0), QColor(Qt::white));
        Bench::press(Qt::Key_F5);
        Bench::press(Qt::Key_F7);
        QCOMPARE(figure("second.png"), first);
        Bench::press(Qt::Key_F7);
    }

    void pictureGoesToTheClipboard() {
        Bench bench;
        Bench::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage copied = QApplication::clipboard()->image();
        QSet<QRgb> colours;
        for (int i = 0; i < copied.width() * copied.height(); ++i) {
            colours << copied.pixel(i % copied.width(), i / copied.width());
        }
        for (const BodyId body : bench.scene().bodyIds()) {
            QVERIFY(colours.contains(colourAt(indexOf(body)).rgb()));
        }
    }

    void oneKeySavesAScreenshot() {
        Bench bench;
        Bench::press(Qt::Key_F12);
        QTRY_VERIFY(bench.status().startsWith("Saved "));
        QCOMPARE(QImage(bench.status().mid(6)).size(), bench.window.size());
    }

    void oneKeyWritesTheReport() {
        Bench bench;
        Bench::press(Qt::Key_R, Qt::ControlModifier);
        const QByteArray pdf = saveAs(bench, "report.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.count("/Type /Page\n") >= 2);
    }

    void tablesCopyAsCells() {
        Scene scene = sceneOf({ballAt(1)});
        scene[ballA].name = "=1+1";
        Bench bench(scene);
        Bench::press(Qt::Key_F3);
        Bench::press(Qt::Key_C, Qt::ControlModifier);
        const QStringList lines = QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + std::ssize(bench.now().recording().impacts()));
        const QStringList cells = lines[1].split('\t');
        QCOMPARE(cells.size(), lines[0].split('\t').size());
        COMPARE_NEAR(cells[0].toDouble(), std::sqrt(2 / g), 1e-12);
        QCOMPARE(cells[1], "'=1+1");
    }

    void failureSaysWhy() {
        Bench bench;
        const QString path = folder_.filePath("absent/run.csv");
        new LongExport(
            bench.scene(), path, [path](const Simulation&, const auto&) { writeWhole(path, "x"); },
            &bench.window);
        QTRY_VERIFY(bench.window.findChild<QMessageBox*>() != nullptr);
        QVERIFY(bench.find<QMessageBox>().text().contains("absent/run.csv: cannot be written"));
    }

    void figureOutlastsItsRun() {
        Bench bench;
        Bench::openDialog(Qt::Key_P, Qt::ControlModifier);
        const QByteArray plain = save(bench, "plain.png");
        Bench::openDialog(Qt::Key_P, Qt::ControlModifier);
        bench.workbench.apply({"edit", [](Scene& scene) { scene.gravity = 3; }});
        QCOMPARE(save(bench, "outlasted.png"), plain);
    }

    void tableDialogFollowsASceneThatArrivesLate() {
        Bench bench;
        Bench::openDialog(Qt::Key_E, Qt::ControlModifier);
        bench.workbench.open({sceneOf({ballAt(1)})}, {});
        QCOMPARE(bench.find<QListWidget>("bodies").count(), 1);
    }

    void closingWaitsForAnExport() {
        const QTemporaryDir folder;
        Bench bench;
        startLongExport(bench, "5000", folder);
        bench.window.close();
        QTRY_VERIFY_WITH_TIMEOUT(bench.window.isHidden(), 120'000);
        QVERIFY(QFile::exists(folder.filePath("long.csv")));
    }

    void cancelLeavesNoFile() {
        const QTemporaryDir empty;
        Bench bench;
        startLongExport(bench, "5e5", empty);
        QTRY_VERIFY(bench.find<QProgressDialog>().isVisible());
        QTest::mouseClick(bench.find<QProgressDialog>().findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_COMPARE(bench.status(), "The export was cancelled.");
        QVERIFY(QDir(empty.path()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

const Suite<ExportTest> exportSuite;

} // namespace bouncelab::test

#include "export_test.moc"
