#include "tests/support/crowds.h"
#include "tests/ui/bench.h"
#include "tests/ui/catalogue.h"
#include "ui/common/background.h"
#include "ui/setup/drop_bar.h"
#include "ui/tables/reading_table.h"
#include "ui/window/window_keeper.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QPointer>
#include <QScrollBar>
#include <QSemaphore>
#include <QSettings>
#include <QTextBrowser>
#include <QToolBar>
#include <QTranslator>

#include <QSignalSpy>

namespace bouncelab::test {

class WindowTest : public QObject {
    Q_OBJECT

    class MarkingTranslator final : public QTranslator {
    public:
        [[nodiscard]] bool isEmpty() const override { return false; }
        [[nodiscard]] QString translate(const char* context, const char* text,
                                        const char* /*comment*/, int /*count*/) const override {
            if (context[0] == 'Q' && QChar(context[1]).isUpper()) {
                return {};
            }
            asked.insert(QString::fromUtf8(context) + '|' + text);
            return "§" + QString::fromUtf8(text);
        }

        mutable QSet<QString> asked;
    };

private slots:
    void crowdIsWarnedOfBeforeItGoesSoft() {
        Workbench workbench({crowdOf(300, 0.5, 0, 0.01)});
        const QSignalSpy said(&workbench, &Workbench::announced);
        workbench.apply({"Soft", [](Scene& scene) { scene.contact = ContactModel::Soft; }});
        QVERIFY(said.value(0).value(0).toString().contains("memory"));
    }

    void windowPaintsWhileEveryWorkerIsBusy() {
        Bench bench;
        const int jobs = 2 * workerPool()->maxThreadCount();
        QSemaphore painted;
        int released = 0;
        int ended = 0;
        for (int job = 0; job < jobs; ++job) {
            Job(
                &bench.window, [&painted](JobControl&) { return painted.tryAcquire(1, 20'000); },
                [&](bool inTime) {
                    released += inTime ? 1 : 0;
                    ++ended;
                },
                [](const QString&) {})
                .detach();
        }
        bench.window.repaint();
        painted.release(jobs);
        QTRY_COMPARE(ended, jobs);
        QCOMPARE(released, jobs);
    }

    void everyStringIsTranslated() {
        MarkingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        Bench bench;
        QStringList texts{bench.window.windowTitle(), bench.status()};
        for (const QWidget* widget : bench.window.findChildren<QWidget*>()) {
            if (!widget->objectName().startsWith("qt_") &&
                !widget->objectName().startsWith("Scroll")) {
                texts << widget->toolTip() << widget->accessibleName();
            }
            for (const QAction* action : widget->actions()) {
                texts << action->text();
            }
        }
        for (const QLabel* label : bench.window.findChildren<QLabel*>()) {
            texts << label->text();
        }
        for (const QTableView* table : bench.window.findChildren<ReadingTable*>()) {
            for (int column = 0; column < table->model()->columnCount(); ++column) {
                texts << table->model()->headerData(column, Qt::Horizontal).toString();
            }
        }
        // Symbols such as "vx (m/s)" and the names of languages are the same in every language.
        texts.removeIf([](const QString& text) {
            return text.isEmpty() || text.contains(QRegularExpression(
                                         R"(^[vp]?[xy] \(|^(ex?|English|Deutsch|Español)$)"));
        });
        const QStringList listed = catalogueAt(BOUNCELAB_STRINGS).keys();
        QCOMPARE((translator.asked - QSet(listed.begin(), listed.end())).values().join(u'\n'), "");
        QVERIFY(texts.size() > 80);
        for (const QString& text : texts) {
            QVERIFY2(text.contains(u'§'), qPrintable(text));
        }
    }

    void windowCanGoWhileItsToolBarUnfolds() {
        auto bench = std::make_unique<Bench>();
        bench->window.resize(bench->window.minimumSizeHint());
        const QPointer bar = &bench->find<DropBar>();
        auto* more = bar->findChild<QAbstractButton*>("qt_toolbar_ext_button");
        QTRY_VERIFY(more->isVisible());
        QTest::mouseClick(more, Qt::LeftButton);
        bench.reset();
        QVERIFY(bar.isNull());
    }

    void panelsOpenOneAtATimeWhenAskedFor() {
        Bench bench;
        const auto openPanels = [&] {
            QStringList names;
            for (const QDockWidget* panel : bench.window.findChildren<QDockWidget*>()) {
                names << (panel->isVisible() ? panel->objectName() : QString());
            }
            return names.join(QString());
        };
        QCOMPARE(openPanels(), "");
        for (const auto& [key, panel] : {std::pair(Qt::Key_F3, "bounce-panel"),
                                         {Qt::Key_F9, "sweep-panel"},
                                         {Qt::Key_F4, "explainer-panel"},
                                         {Qt::Key_F4, ""}}) {
            Bench::press(key);
            QCOMPARE(openPanels(), panel);
        }
    }

    void languageChangesAtOnceAndNothingIsLost() {
        QObject translators;
        const QLocale english;
        Workbench workbench({builtInScene("four-balls")});
        const WindowKeeper keeper(workbench, translators);
        workbench.apply({"Moon", [](Scene& scene) { scene.gravity = 1.62; }});
        for (const auto& [language, firstMenu] :
             {std::pair("Deutsch", "&Datei"), {"English", "&File"}}) {
            for (QMenu* menu : keeper.window().findChildren<QMenu*>()) {
                for (QAction* action : menu->actions()) {
                    if (action->text() == language) {
                        Bench::pick(*menu, action);
                    }
                }
            }
            QTRY_COMPARE(keeper.window().menuBar()->actions().at(0)->text(), firstMenu);
            QCOMPARE(workbench.now().scene().gravity, 1.62);
        }
        workbench.undo();
        QCOMPARE(workbench.now().scene().gravity, 9.81);
        QSettings().remove("language");
        QLocale::setDefault(english);
    }

    void manualOpensOnF1() {
        Bench bench;
        Bench::press(Qt::Key_F1);
        QVERIFY(bench.find<QTextBrowser>().toPlainText().contains("Explore a bounce"));
    }
};

const Suite<WindowTest> windowSuite;

} // namespace bouncelab::test

#include "window_test.moc"
