#include "tests/ui/bench.h"
#include "ui/tables/reading_table.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QScrollBar>
#include <QTextBrowser>
#include <QToolBar>
#include <QTranslator>
#include <QXmlStreamReader>

namespace bouncelab::test {

class WindowTest : public QObject {
    Q_OBJECT

    class MarkingTranslator final : public QTranslator {
    public:
        [[nodiscard]] bool isEmpty() const override { return false; }
        [[nodiscard]] QString translate(const char* context, const char* text,
                                        const char* /*comment*/, int /*count*/) const override {
            if (*context == 'Q') {
                return {};
            }
            asked.insert(QString::fromUtf8(context) + '|' + text);
            return "§" + QString::fromUtf8(text);
        }

        mutable QSet<QString> asked;
    };

    /// Each entry of the catalogue that translators get, as "context|text".
    static QSet<QString> catalogue() {
        QXmlStreamReader xml(contentsOf(BOUNCELAB_SOURCE "/translations/bouncelab_en.ts"));
        QSet<QString> entries;
        QString context;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"source") {
                entries << context + '|' + xml.readElementText();
            }
        }
        return entries;
    }

private slots:
    void noKeyIsUsedTwice() {
        Bench bench;
        QSet<QAction*> actions;
        for (const QWidget* widget : bench.window.findChildren<QWidget*>()) {
            for (QAction* action : widget->actions()) {
                actions << action;
            }
        }
        QList<QKeySequence> keys;
        for (const QAction* action : actions) {
            keys << action->shortcuts();
        }
        for (const QAction* menu : bench.window.menuBar()->actions()) {
            keys << QKeySequence::mnemonic(menu->text());
        }
        for (const QLabel* label : bench.window.findChildren<QLabel*>()) {
            keys << QKeySequence::mnemonic(label->text());
        }
        keys.removeAll(QKeySequence());
        QVERIFY(keys.size() > 30);
        for (const QKeySequence& key : keys) {
            QVERIFY2(keys.count(key) == 1, qPrintable(key.toString()));
        }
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
        texts.removeAll(QString());
        QCOMPARE((translator.asked - catalogue()).values(), QStringList());
        QVERIFY(texts.size() > 80);
        for (const QString& text : texts) {
            QVERIFY2(text.contains(u'§'), qPrintable(text));
        }
    }

    void nothingIsCutOffOnASmallScreen() {
        Bench bench;
        QCOMPARE(bench.window.size(), QSize(1280, 700));
        for (const QToolBar* bar : bench.window.findChildren<QToolBar*>()) {
            QVERIFY(bar->sizeHint().width() <= bar->width());
        }
        for (const QTableView* table : bench.window.findChildren<ReadingTable*>()) {
            QVERIFY(!table->horizontalScrollBar()->isVisible());
        }
    }

    void manualOpensOnF1() {
        Bench bench;
        Bench::press(Qt::Key_F1);
        QVERIFY(bench.find<QTextBrowser>().toPlainText().contains("Space"));
    }
};

const Suite<WindowTest> windowSuite;

} // namespace bouncelab::test

#include "window_test.moc"
