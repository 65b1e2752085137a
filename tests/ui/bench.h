#pragma once

#include "core/files/scene_file.h"
#include "tests/support/contents.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/common/number_field.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QStatusBar>
#include <QTableView>
#include <QToolButton>

namespace bouncelab::test {

/// A shown, active window, worked as a user would: with keys and the mouse.
class Bench {
public:
    explicit Bench(const Scene& scene = builtInScene("four-balls"))
        : workbench({scene}), window(workbench) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1280, 700);
        window.show();
        activate();
        finishRun();
    }

    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) const {
        auto* found = window.findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("the window has no " + name.toStdString());
        }
        return *found;
    }

    /// An entry of the menus.
    [[nodiscard]] QAction& action(const QString& name) const {
        for (const QMenu* menu : window.findChildren<QMenu*>()) {
            for (QAction* each : menu->actions()) {
                if (each->objectName() == name) {
                    return *each;
                }
            }
        }
        throw std::runtime_error("the menus have no " + name.toStdString());
    }

    [[nodiscard]] const Scene& scene() { return window.workbench().now().scene(); }
    [[nodiscard]] const Snapshot& now() const { return workbench.now(); }
    [[nodiscard]] double time() { return window.workbench().now().time; }
    [[nodiscard]] QString status() const { return window.statusBar()->currentMessage(); }

    void activate() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QCoreApplication::processEvents();
    }

    void finishRun() {
        QTRY_VERIFY_WITH_TIMEOUT(
            window.workbench().now().simulation().status() != RunStatus::Running, 60'000);
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static void openDialog(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        press(key, modifiers);
        enterDialog();
    }

    static void enterDialog() {
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        QApplication::activeModalWidget()->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), QApplication::activeModalWidget());
    }

    /// Opens the panel that holds it, if that is closed.
    static void reveal(const QWidget& widget) {
        for (const QWidget* holder = &widget; holder != nullptr; holder = holder->parentWidget()) {
            if (holder->inherits("QDockWidget") && holder->isHidden()) {
                for (QToolButton* button : holder->window()->findChildren<QToolButton*>()) {
                    if (button->defaultAction() != nullptr &&
                        button->defaultAction()->objectName() == holder->objectName()) {
                        QTest::mouseClick(button, Qt::LeftButton);
                    }
                }
            }
        }
    }

    /// Types over a field's text, and leaves it uncommitted.
    void type(const QString& field, const QString& text) const {
        reveal(find<QWidget>(field));
        find<QWidget>(field).setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    void enter(const QString& field, const QString& text) {
        type(field, text);
        press(Qt::Key_Return);
        finishRun();
    }

    static void clickRow(QTableView& table, int row) {
        reveal(table);
        const QModelIndex index = table.model()->index(row, 0);
        table.scrollTo(index);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
    }

    static void drag(QWidget* widget, QPointF from, QPointF to,
                     Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(widget, Qt::LeftButton, modifiers, from.toPoint());
        for (const QPointF at : {(from + to) / 2, to}) {
            QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton,
                             Qt::LeftButton, modifiers);
            QApplication::sendEvent(widget, &move);
        }
        QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to.toPoint());
    }

    static void scroll(QWidget* widget, QPointF at, int notches) {
        QWheelEvent wheel(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &wheel);
    }

    /// Picks an entry of a drop-down list with the keys.
    void choose(const QString& list, const QString& entry) {
        auto& box = find<QComboBox>(list);
        reveal(box);
        const int row = box.findText(entry);
        QVERIFY2(row >= 0, qPrintable(entry));
        box.setFocus();
        for (int tries = 0; tries < box.count() && box.currentIndex() != row; ++tries) {
            press(box.currentIndex() < row ? Qt::Key_Down : Qt::Key_Up);
        }
        finishRun();
    }

    /// With the keys, since some versions of Qt ignore a click that no movement led up to.
    static void pick(QMenu& menu, QAction* entry) {
        menu.popup({});
        menu.setActiveAction(entry);
        QTest::keyClick(&menu, Qt::Key_Return);
    }

    /// Picks an entry of the menu that a command has just opened.
    void pick(int row) {
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu != nullptr);
        for (int i = 0; i < row; ++i) {
            QTest::keyClick(menu, Qt::Key_Down);
        }
        QTest::keyClick(menu, Qt::Key_Return);
        activate();
    }

    /// Presses a button of the question that is open, or about to be.
    void answer(const QString& button) {
        QTRY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr);
        for (QAbstractButton* each :
             qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->buttons()) {
            if (each->text().remove('&').contains(button)) {
                QTest::mouseClick(each, Qt::LeftButton);
                window.activateWindow();
                QTest::qWait(10);
                return;
            }
        }
        QFAIL(qPrintable("no button " + button));
    }

    /// Answers the file dialog that a command has just opened.
    void chooseFile(const QString& path) {
        QTRY_VERIFY(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr);
        const QWidget* dialog = QApplication::activeModalWidget();
        enterDialog();
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        activate();
    }

    Workbench workbench;
    MainWindow window;
};

} // namespace bouncelab::test
