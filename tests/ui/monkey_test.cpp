#include "core/analysis/staging.h"
#include "core/files/scene_writer.h"
#include "core/scene/validation.h"
#include "tests/ui/bench.h"
#include "ui/book/graph_view.h"
#include "ui/common/number_field.h"

#include <QCheckBox>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTemporaryDir>

#include <random>

namespace bouncelab::test {

/// Sends seeded random input to whatever part of the window is in front.
class Monkey {
public:
    Monkey(Bench& bench, unsigned seed) : bench_(bench), random_(seed) {
        for (const QAction* action : bench.window.actions()) {
            for (const QKeySequence& key :
                 action->objectName() != u"quit" ? action->shortcuts() : QList<QKeySequence>()) {
                commands_ << key[0];
            }
        }
    }

    void act() {
        QWidget* modal = QApplication::activeModalWidget();
        if (auto* files = qobject_cast<QFileDialog*>(modal)) {
            answer(*files);
        } else if (QWidget* front = QApplication::activePopupWidget();
                   front != nullptr || modal != nullptr) {
            workDialog(front != nullptr ? *front : *modal);
        } else {
            workWindow();
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    [[nodiscard]] qsizetype filesSaved() const {
        return QDir(folder_.path()).entryList(QDir::Files).size();
    }

private:
    int below(qsizetype count) {
        return static_cast<int>(random_() % static_cast<unsigned>(count));
    }
    template <class Value>
    Value anyOf(const QList<Value>& values) {
        return values[below(values.size())];
    }
    QPoint anyPointOf(const QWidget& widget) {
        return {below(std::max(1, widget.width())), below(std::max(1, widget.height()))};
    }

    /// A scene, a lesson or data, whichever is expected. It is a copy, since it may be saved over.
    QString copyOfAnyFile() {
        const QFileInfo file(
            BOUNCELAB_SOURCE +
            anyOf<QString>({"/resources/samples/synthetic-drops.csv",
                            "/resources/scenes/bar-on-springs.json",
                            "/resources/scenes/force-on-a-ball.json", "/tests/data/two-balls.ods",
                            "/resources/samples/pressure-lab.json", "/tests/released/track.json",
                            "/tests/released/oval-football.json"}));
        QFile::copy(file.filePath(), copies_.filePath(file.fileName()));
        return copies_.filePath(file.fileName());
    }

    /// Never at random: a file may go nowhere but the test's own folder.
    void answer(QFileDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (below(4) == 0) {
            QTest::keyClick(name, Qt::Key_Escape);
        } else if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
            name->setText(copyOfAnyFile());
            QTest::keyClick(name, Qt::Key_Return);
        } else {
            // Its question would run an event loop of its own, which nothing would end.
            dialog.setOption(QFileDialog::DontConfirmOverwrite);
            name->setText(
                folder_.filePath(QString::number(++saves_) + u'.' + dialog.defaultSuffix()));
            QTest::keyClick(name, Qt::Key_Return);
        }
    }

    void workDialog(QWidget& dialog) {
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        if (!buttons.isEmpty() && below(3) == 0) {
            QTest::mouseClick(anyOf(buttons), Qt::LeftButton);
        } else {
            QTest::keyClick(dialog.focusWidget() != nullptr ? dialog.focusWidget() : &dialog,
                            anyOf<Qt::Key>({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right,
                                            Qt::Key_Tab, Qt::Key_Return, Qt::Key_Escape}));
        }
    }

    template <class Widget>
    Widget* anyShown() {
        QList<Widget*> shown = bench_.window.findChildren<Widget*>();
        shown.removeIf(
            [](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return shown.isEmpty() ? nullptr : anyOf(shown);
    }

    void typeNumber() {
        if (auto* field = anyShown<NumberField>()) {
            field->setFocus();
            QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(field, anyOf<QString>({"0", "1", "-1", "0,5", "2", "30", "0.02",
                                                    "1e-7", "1e30", "1.2.3", ""}));
            QTest::keyClick(field, Qt::Key_Return);
        }
    }

    /// Few of the window's keys work there, so it is mostly clicked and typed in.
    void workBook(QWidget& focus) {
        auto* table = anyShown<QAbstractItemView>();
        auto* button = anyShown<QPushButton>();
        auto* graph = anyShown<GraphView>();
        auto* control = anyShown<QComboBox>();
        auto* box = anyShown<QCheckBox>();
        if (const int pick = below(12); pick == 8 && graph != nullptr) {
            Bench::drag(graph, anyPointOf(*graph), anyPointOf(*graph));
        } else if (pick == 9 && control != nullptr) {
            QTest::keyClick(control,
                            anyOf<Qt::Key>({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_End}));
        } else if (pick == 10 && box != nullptr) {
            QTest::keyClick(box, Qt::Key_Space);
        } else if (auto* tabs = anyShown<QTabBar>(); pick == 11 && tabs != nullptr) {
            QTest::keyClick(tabs, anyOf<Qt::Key>({Qt::Key_Left, Qt::Key_Right}));
        } else if (pick < 2 && button != nullptr) {
            QTest::mouseClick(button, Qt::LeftButton);
        } else if (pick < 4 && table != nullptr) {
            const QPoint place = anyPointOf(*table->viewport());
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                              {place.x() / 2, place.y() / 3});
        } else if (pick < 5) {
            QTest::keyClick(&focus, static_cast<Qt::Key>(Qt::Key_1 + below(5)), Qt::AltModifier);
        } else {
            QTest::keyClick(&focus,
                            anyOf<Qt::Key>({Qt::Key_5, Qt::Key_0, Qt::Key_X, Qt::Key_Return,
                                            Qt::Key_Return, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Down,
                                            Qt::Key_Right, Qt::Key_Delete, Qt::Key_Space}));
        }
    }

    void workWindow() {
        if (QApplication::activeWindow() != &bench_.window) {
            bench_.window.activateWindow();
            QCoreApplication::processEvents();
        }
        QWidget* focus =
            QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &bench_.window;
        QWidget* view = bench_.find<SceneView>().viewport();
        const int pick = below(20);
        if (bench_.now().bookmark.open && below(3) > 0) {
            workBook(*focus);
        } else if (bench_.now().presenting && below(4) > 0) {
            const auto digit = static_cast<Qt::Key>(Qt::Key_0 + below(10));
            QTest::keyClick(focus, anyOf<Qt::Key>({digit, digit, digit, Qt::Key_Up, Qt::Key_Up,
                                                   Qt::Key_Down, Qt::Key_Tab, Qt::Key_PageDown,
                                                   Qt::Key_PageUp, Qt::Key_Backspace, Qt::Key_N}));
        } else if (pick < 10) {
            const QKeyCombination key = anyOf(commands_);
            QTest::keyClick(focus, key.key(), key.keyboardModifiers());
        } else if (pick < 12) {
            QTest::keyClick(focus, anyOf<Qt::Key>({Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}),
                            Qt::ControlModifier);
        } else if (pick < 13) {
            QTest::keyClick(focus,
                            anyOf<Qt::Key>({Qt::Key_Space, Qt::Key_Tab, Qt::Key_Down, Qt::Key_F9}));
        } else if (pick < 15) {
            typeNumber();
        } else if (pick < 17) {
            const QList<QPointF> starts{anyPointOf(*view),
                                        bench_.find<SceneView>().frame().balls[0].centre};
            Bench::drag(view, anyOf(starts), anyPointOf(*view));
        } else if (pick < 18) {
            Bench::scroll(view, anyPointOf(*view), below(7) - 3);
        } else if (auto* widget = anyShown<QWidget>(); qobject_cast<QMenuBar*>(widget) == nullptr) {
            // A button's menu runs an event loop of its own, which nothing else would end.
            QTimer dismiss;
            dismiss.callOnTimeout([] {
                if (QWidget* menu = QApplication::activePopupWidget()) {
                    menu->close();
                }
            });
            dismiss.start(0);
            QTest::mouseClick(widget, Qt::LeftButton, {}, anyPointOf(*widget));
        }
    }

    Bench& bench_;
    std::mt19937 random_;
    QList<QKeyCombination> commands_;
    QTemporaryDir folder_;
    QTemporaryDir copies_;
    int saves_ = 0;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomInputLeavesTheWindowSound_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"four-balls", "superbounce-gap", "pencil-drop", "spring-on-end"}) {
            QTest::newRow(name) << name;
        }
        QTest::newRow("the lab book") << sampleLab;
        QTest::newRow("the graphs of a track") << BOUNCELAB_SOURCE "/tests/released/track.json";
    }

    /// BOUNCELAB_SEED tries others.
    void randomInputLeavesTheWindowSound() {
        QFETCH(QString, name);
        Bench bench(loadScene(name));
        if (name == QLatin1String(sampleLab) || name.endsWith(u".json")) {
            Lab lab = loadLab(name);
            lab.bookmark = {.open = true, .step = Bookmark::Step::Results};
            bench.workbench.open(lab, {});
        }
        Monkey monkey(bench, static_cast<unsigned>(qEnvironmentVariableIntValue("BOUNCELAB_SEED") +
                                                   QByteArray(QTest::currentDataTag()).size()));
        for (int action = 0; action < 750; ++action) {
            monkey.act();
            QVERIFY(!findProblem(bench.scene()));
            Scene staged = bench.scene().withoutNotes();
            applySettings(staged, bench.now().stepOrNone());
            QVERIFY(bench.now().recording().scene() == staged);
            QVERIFY(bench.time() >= 0 && bench.time() <= bench.now().recording().end());
        }
        const Lab saved = parseLab(labText(bench.now().lab()), "monkey.json");
        QVERIFY(saved.scene == bench.scene() && labText(saved) == labText(bench.now().lab()));
        const Scene last = bench.scene();
        const int steps = bench.workbench.history().index();
        bench.workbench.undo(steps);
        bench.workbench.undo(-steps);
        QVERIFY(bench.scene() == last);
        QTRY_VERIFY_WITH_TIMEOUT(monkey.filesSaved() > 0, 60'000);
    }

    void randomQuestionsLeaveAClassSound() {
        const int seed = qEnvironmentVariableIntValue("BOUNCELAB_SEED");
        for (const char* name : {"superbounce", "clay-and-grass", "chalk-footprint"}) {
            Bench bench(builtInScene(name));
            Monkey monkey(bench, static_cast<unsigned>(seed + name[1]));
            for (int action = 0; action < 250; ++action) {
                if (action % 50 == 0 && !bench.now().presenting) {
                    bench.action("present").trigger();
                }
                monkey.act();
                QVERIFY(!findProblem(bench.scene()));
                QVERIFY(bench.time() >= 0 &&
                        (bench.now().hasFocus() || bench.time() <= bench.now().recording().end()));
            }
        }
    }
};

const Suite<MonkeyTest> monkeySuite;

} // namespace bouncelab::test

#include "monkey_test.moc"
