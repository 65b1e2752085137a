#include "core/lessons/claims.h"
#include "tests/support/suite.h"
#include "tests/ui/bench.h"
#include "tests/ui/catalogue.h"
#include "ui/tables/reading_table.h"
#include "ui/window/languages.h"
#include "ui/words/localised_scenes.h"

#include <QLabel>
#include <QMenuBar>
#include <QScopeGuard>
#include <QScrollBar>
#include <QToolBar>

namespace bouncelab::test {

/// Each test runs in each language.
class TranslationTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text) {
        QStringList found;
        for (const auto& match :
             QRegularExpression(R"(%\d|\{[\w./-]+\}|\[\*\])").globalMatch(text)) {
            found << match.captured();
        }
        // A plural has each of them once for each of its forms.
        found.removeDuplicates();
        found.sort();
        return found;
    }

    std::unique_ptr<QObject> translators_;
    QLocale english_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("code");
        for (const QString& code : Languages::codes()) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }

    void init() {
        QFETCH_GLOBAL(QString, code);
        translators_ = std::make_unique<QObject>();
        Languages::install(translators_.get(), code);
        QLocale::setDefault(QLocale(code));
    }

    void cleanup() {
        translators_.reset();
        QLocale::setDefault(english_);
    }

    void everyStringInTheSourceIsTranslated() {
        QFETCH_GLOBAL(QString, code);
        const QStringList wanted = catalogueAt(BOUNCELAB_STRINGS).keys();
        QVERIFY(wanted.size() > 700);
        if (code == "en") {
            return;
        }
        const auto catalogue =
            catalogueAt(BOUNCELAB_SOURCE "/translations/bouncelab_" + code + ".ts");
        for (const QString& key : wanted) {
            QVERIFY2(!catalogue.value(key).isEmpty(), qPrintable(key));
            QVERIFY2(placeholdersIn(catalogue.value(key)) == placeholdersIn(key), qPrintable(key));
        }
        QCOMPARE(catalogue.size(), wanted.size());
    }

    void lessonsAndNumbersFollowTheLanguage() {
        QFETCH_GLOBAL(QString, code);
        const Scene original = builtInScene("oblique-bounce");
        Bench bench(localised(original));
        QCOMPARE(bench.scene().lesson == original.lesson, code == "en");
        for (int step = 0; step < 3; ++step) {
            Bench::press(Qt::Key_PageDown);
        }
        QVERIFY(
            bench.find<QLabel>("lesson-words").text().contains(code == "en" ? "63.4°" : "63,4°"));
    }

    /// Or the conditions would no longer go with their sentences.
    void eachStepKeepsItsSentences() {
        const auto countIn = [](const LessonStep& step) {
            return Claims::splitIntoSentences(QString::fromStdString(step.text)).size();
        };
        for (const QString& name : builtInSceneNames()) {
            const Scene original = builtInScene(name);
            const Scene translated = localised(original);
            for (std::size_t step = 0; step < original.lesson.size(); ++step) {
                QVERIFY2(countIn(original.lesson[step]) == countIn(translated.lesson[step]),
                         translated.lesson[step].text.c_str());
            }
        }
    }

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
            // Each table has the same keys to copy, which work only while it has the focus.
            if (action->shortcutContext() != Qt::WidgetShortcut ||
                !keys.contains(action->shortcut())) {
                keys << action->shortcuts();
            }
        }
        for (const QAction* menu : bench.window.menuBar()->actions()) {
            keys << QKeySequence::mnemonic(menu->text());
        }
        for (const QLabel* label : bench.window.findChildren<QLabel*>()) {
            keys << QKeySequence::mnemonic(label->text());
        }
        keys.removeAll(QKeySequence());
        QVERIFY(keys.size() > 60);
        for (const QKeySequence& key : keys) {
            QVERIFY2(keys.count(key) == 1, qPrintable(key.toString()));
        }
    }

    void nothingIsCutOffOnASmallScreen() {
        Bench bench(localised(builtInScene("four-balls")));
        bench.window.resize(1024, 700);
        QCoreApplication::processEvents();
        QCOMPARE(bench.window.size(), QSize(1024, 700));
        Bench::press(Qt::Key_F3);
        QCoreApplication::processEvents();
        QCOMPARE(bench.window.size(), QSize(1024, 700));
        for (const QToolBar* bar : bench.window.findChildren<QToolBar*>()) {
            QVERIFY(bar->sizeHint().width() <= bar->width());
        }
        for (const QTableView* table : bench.window.findChildren<ReadingTable*>()) {
            QVERIFY(!table->horizontalScrollBar()->isVisible());
        }
    }
};

const Suite<TranslationTest> translationSuite;

} // namespace bouncelab::test

#include "translation_test.moc"
