#include "tests/ui/bench.h"
#include "ui/chart/run_chart.h"
#include "ui/export/csv_export.h"

#include <QClipboard>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace bouncelab::test {

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void tablesAreThoseOfTheCommandLine() {
        Bench bench;
        const Recording run = recordingOf(bench.scene());
        Bench::press(Qt::Key_I);
        const auto check = [&](Qt::Key key, Qt::KeyboardModifiers modifiers, Table table,
                               const QString& name) {
            Bench::press(key, modifiers);
            bench.chooseFile(folder_.filePath(name));
            QTRY_COMPARE(bench.status(), "Saved " + folder_.filePath(name + ".csv"));
            QVERIFY(contentsOf(folder_.filePath(name + ".csv")).toStdString() == csvOf(run, table));
        };
        check(Qt::Key_E, Qt::ControlModifier, Table::Samples, "samples");
        check(Qt::Key_B, Qt::ControlModifier, Table::Impacts, "bounces");
        check(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier, Table::Energy, "energy");
    }

    void pictureGoesToAFileOrTheClipboard() {
        Bench bench;
        Bench::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage copied = QApplication::clipboard()->image();
        const auto& view = bench.find<SceneView>();
        QCOMPARE(copied.size(),
                 2 * QSize(view.width(), view.height() + bench.find<RunChart>("energy").height()));
        const DrawnBall tennis = view.frame().balls[1];
        QCOMPARE(copied.pixelColor((2 * (tennis.centre - QPointF(tennis.radius / 2, 0))).toPoint()),
                 colourOf(ballB));

        Bench::press(Qt::Key_P, Qt::ControlModifier);
        bench.chooseFile(folder_.filePath("both"));
        QTRY_VERIFY(bench.status().startsWith("Saved"));
        QCOMPARE(QImage(folder_.filePath("both.png")), copied);
    }

    void unwritablePathIsReported() {
        Bench bench;
        new CsvExport(bench.scene(), {}, folder_.filePath("absent/run.csv"), &bench.window);
        QTRY_VERIFY(bench.window.findChild<QMessageBox*>() != nullptr);
        QVERIFY(bench.find<QMessageBox>().text().contains("absent/run.csv: cannot be written"));
    }

    void cancelWritesNothing() {
        Bench bench;
        const QString path = folder_.filePath("long.csv");
        QSignalSpy announced(
            new CsvExport(bench.scene(), {Table::Samples, 5e5}, path, &bench.window),
            &CsvExport::announced);
        QTest::mouseClick(bench.find<QProgressDialog>().findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_COMPARE(announced.size(), 1);
        QCOMPARE(announced[0][0], "The export was cancelled.");
        QVERIFY(!QFile::exists(path));
    }
};

const Suite<ExportTest> exportSuite;

} // namespace bouncelab::test

#include "export_test.moc"
