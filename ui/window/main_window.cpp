#include "ui/window/main_window.h"

#include "ui/common/actions.h"
#include "ui/common/notices.h"
#include "ui/setup/drop_bar.h"
#include "ui/transport/run_progress.h"
#include "ui/transport/transport_bar.h"
#include "ui/window/key_list.h"
#include "ui/window/languages.h"
#include "ui/window/tab_order.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>

namespace bouncelab {
namespace {

QStringList droppedFiles(const QDropEvent& event) {
    QStringList paths;
    std::ranges::transform(event.mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    paths.removeAll(QString());
    return paths;
}

} // namespace

MainWindow::MainWindow(Workbench& workbench)
    : workbench_(workbench), workspace_(workbench_, *this), time_(workbench_), setup_(workbench_),
      edits_(workbench_, workspace_.scene()), overlays_(workbench_, workspace_.scene()),
      files_(workbench_, *this), adjustments_(workbench_),
      lessons_(workbench_, workspace_, files_, *this), presenter_(workbench_, workspace_, *this),
      exports_(workbench_, workspace_, *this),
      book_(workbench_, workspace_, files_, exports_, *this),
      pages_(workbench_, workspace_, presenter_, book_.commands(), *this), help_(*this),
      recovery_(workbench_, *this) {
    setWindowIcon(iconNamed(QStringLiteral("bouncelab")));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    addBars();
    addMenus();
    workspace_.addAboveScene(new RunProgress(workbench_));
    workspace_.addAboveScene(new StopNotice(workbench_, centralWidget()));

    listenTo(&adjustments_);
    listenTo(&lessons_);
    listenTo(&time_);
    listenTo(&setup_);
    listenTo(&edits_);
    listenTo(&overlays_);
    listenTo(&files_);
    listenTo(&exports_);
    listenTo(&book_);
    listenTo(&workbench_);
    listenTo(&recovery_);
    workbench_.onChange(Change::Scene | Change::Book, statusBar(), &QStatusBar::clearMessage);
    workbench_.onChange(Change::CloseUp, this, [this] {
        if (!workbench_.now().closeUpIsOn && workbench_.now().stopReason.isEmpty()) {
            statusBar()->clearMessage();
        }
    });
    workbench_.onChange(Change::Progress, this, [this] {
        if (!workbench_.now().stopReason.isEmpty()) {
            statusBar()->showMessage(workbench_.now().stopReason);
        }
    });
    connect(&setup_, &SetupActions::escaped, this, [this] {
        if (QWidget* list = QApplication::activePopupWidget()) {
            list->close();
        } else if (!workbench_.cancelRun() && !workbench_.leaveCloseUp() && !presenter_.leave()) {
            workbench_.select({});
        }
    });
    connect(&lessons_, &LessonActions::handoutWanted, &exports_, &ExportActions::saveHandout);
    connect(&edits_, &EditActions::added, &workspace_, &Workspace::raiseInspector);
    workbench_.onChange(Change::Scene | Change::Book | Change::File, this, &MainWindow::showTitle);
    showTitle();
    if (!workbench_.now().bookmark.open) {
        announce(tr("Press D to drop the balls, Space to play or pause, Ctrl+L for lessons, ? for "
                    "all keys."));
    }
    workspace_.restoreLayout();
    workspace_.scene().setFocus();
    pages_.follow();
}

/// Widgets may still give commands as they go, of which what is left of the window must not hear.
MainWindow::~MainWindow() {
    hide();
    workbench_.disconnect();
}

void MainWindow::addBars() {
    auto* drop = new DropBar(workbench_, setup_, time_.drop());
    listenTo(drop);
    for (const auto& group : {edits_.forBar(), overlays_.forBar()}) {
        drop->addSeparator();
        drop->addActions(group);
    }
    addToolBar(Qt::TopToolBarArea, drop);
    auto* transport = new TransportBar(workbench_, time_);
    listenTo(transport);
    addToolBar(Qt::BottomToolBarArea, transport);
    auto* side = new QToolBar(tr("Panels"));
    side->setObjectName("side-bar");
    side->setMovable(false);
    side->setIconSize(QSize(22, 22));
    side->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    side->addActions({lessons_.galleryAction(), presenter_.action(), workspace_.closeUpAction(),
                      makeSeparator(this)});
    // The lesson's editor, which is the last, is for few.
    side->addActions(
        workspace_.panels().switches().mid(0, workspace_.panels().switches().size() - 1));
    for (int item = 0; item < side->layout()->count(); ++item) {
        side->layout()->itemAt(item)->setAlignment(Qt::AlignJustify);
    }
    for (QAction* action : side->actions()) {
        side->widgetForAction(action)->setFocusPolicy(action->isSeparator() ? Qt::NoFocus
                                                                            : Qt::TabFocus);
    }
    addToolBar(Qt::RightToolBarArea, side);
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_.fill(*file);
    file->addSeparator();
    file->addAction(
        makeAction(this, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = workbench_.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = workbench_.history().createRedoAction(this, tr("&Redo"));
    // They follow the history, but only a command may move it.
    for (QAction* action : {undo, redo}) {
        disconnect(action, &QAction::triggered, &workbench_.history(), nullptr);
        connect(action, &QAction::triggered, this,
                [this, steps = action == undo ? 1 : -1] { workbench_.undo(steps); });
    }
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo, makeSeparator(this)});
    edits_.fill(*edit);
    pages_.keepForSimulation(edit->actions().mid(2));

    QMenu* setup = menuBar()->addMenu(tr("Set-&up"));
    setup->addActions(setup_.forMenu());
    setup->addSeparator();
    adjustments_.fill(*setup);
    QMenu* time = menuBar()->addMenu(tr("&Time"));
    time->addActions(time_.forMenu());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    overlays_.fill(*view);
    view->addSeparator();
    view->addActions(workspace_.scene().cameraActions());
    view->addMenu(tr("&Pan"))->addActions(workspace_.scene().panActions());
    view->addSeparator();
    workspace_.fill(*view);

    QMenu* teach = menuBar()->addMenu(tr("Te&ach"));
    lessons_.fill(*teach);
    teach->addSeparator();
    teach->addActions(presenter_.forMenu());

    QMenu* analyse = menuBar()->addMenu(tr("A&nalyse"));
    analyse->addActions({pages_.action(), makeSeparator(this)});
    book_.fill(*analyse);
    analyse->addSeparator();
    analyse->addAction(makeAction(this, {"show-sweep", tr("&Sweep"), {Qt::Key_F9}},
                                  [this] { workspace_.showSweep(); }));

    QMenu* exports = menuBar()->addMenu(tr("E&xport"));
    exports_.fill(*exports);
    pages_.keepForSimulation(exports_.ofSimulation() +
                             QList{setup->menuAction(), time->menuAction(), view->menuAction(),
                                   teach->menuAction(), analyse->actions().constLast()});
    pages_.keepOnBothPages(lessons_.galleryAction());

    QMenu* help = menuBar()->addMenu(tr("He&lp"));
    help->addAction(makeAction(this, {"keys", tr("&Keys"), {Qt::Key_Question}},
                               [this] { (new KeyList(*menuBar(), this))->open(); }));
    Languages::fill(*help->addMenu(tr("&Language")), [this] {
        // A new window would end the export.
        if (const auto* running = findChild<LongExport*>({}, Qt::FindDirectChildrenOnly)) {
            connect(running, &QObject::destroyed, this, &MainWindow::languageChosen,
                    Qt::QueuedConnection);
        } else {
            emit languageChosen();
        }
    });
    help->addActions(help_.forMenu());

    // The keys must work while the menu bar is hidden.
    for (const QAction* menu : menuBar()->actions()) {
        for (const auto& [action, words] : keyedActionsOf(*menu->menu())) {
            addAction(action);
        }
    }
}

/// As one reads: the top bar, the scene, the charts, the panels, the side bar, the time controls.
bool MainWindow::focusNextPrevChild(bool next) {
    if (pages_.book() != nullptr) {
        moveFocusAmong({pages_.book()}, next);
        return true;
    }
    const QList<QToolBar*> bars = findChildren<QToolBar*>(Qt::FindDirectChildrenOnly);
    moveFocusAmong(QList<QWidget*>{bars.constFirst()} + workspace_.parts() +
                       QList<QWidget*>{bars.at(2), bars.at(1)},
                   next);
    return true;
}

void MainWindow::announce(const QString& message) {
    constexpr int shownMs = 10'000;
    statusBar()->showMessage(message, shownMs);
    presenter_.flash(message);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Bounce Lab").arg(workbench_.now().name().replace("[*]", "[*][*]")));
    setWindowModified(workbench_.now().modified);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        button->click();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (const auto* running = findChild<LongExport*>({}, Qt::FindDirectChildrenOnly)) {
        event->ignore();
        announce(tr("The window will close once the export has ended."));
        // A failed export announces nothing, so the window stays to say why.
        connect(running, &LongExport::announced, this, [this, running] {
            connect(running, &QObject::destroyed, this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    if (!workbench_.finishTyping()) {
        event->ignore();
        return;
    }
    if (workbench_.now().modified && !mayClose_) {
        event->ignore();
        files_.whenSafe([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    retire();
}

void MainWindow::retire() {
    presenter_.leave();
    workspace_.saveLayout();
    recovery_.forget();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() ? !droppedFiles(*event).isEmpty()
                                     : event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = droppedFiles(*event);
    if (paths.isEmpty()) {
        book_.take(event->mimeData()->text());
    } else if (paths.size() == 1 && paths[0].endsWith(u".json", Qt::CaseInsensitive)) {
        files_.open(paths[0]);
    } else {
        book_.import(paths);
    }
}

} // namespace bouncelab
