#include "ui/window/main_window.h"

#include "ui/common/actions.h"
#include "ui/setup/drop_bar.h"
#include "ui/transport/transport_bar.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>

namespace bouncelab {
namespace {

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.constFirst().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const Scene& scene, const QString& path, QWidget* parent)
    : QMainWindow(parent), document_(scene), playback_(document_),
      workspace_(document_, playback_, *this), time_(document_, playback_), setup_(document_),
      edits_(document_, playback_, workspace_.scene()),
      overlays_(document_, playback_, workspace_.scene()), files_(document_, *this),
      exports_(document_, workspace_.scene(), workspace_.charts(), *this), help_(*this),
      recovery_(document_, *this) {
    setWindowIcon(iconNamed(QStringLiteral("bouncelab")));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    addBars();
    addMenus();
    listenTo(&time_);
    listenTo(&setup_);
    listenTo(&edits_);
    listenTo(&overlays_);
    listenTo(&files_);
    listenTo(&exports_);
    listenTo(&recovery_);
    connect(&playback_, &Playback::runStopped, this,
            [this](const QString& reason) { statusBar()->showMessage(reason); });
    connect(&edits_, &EditActions::added, &workspace_, &Workspace::raiseInspector);
    connect(&document_, &Document::sceneChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::fileChanged, this, &MainWindow::showTitle);
    document_.markSaved(path);
    announce(tr("Press D to drop the balls, Space to play or pause, F1 for the manual."));
    workspace_.restoreLayout();
    workspace_.scene().setFocus();
}

/// The views refer to the members, so they must go first; left to Qt, they would go last.
MainWindow::~MainWindow() {
    hide();
    document_.blockSignals(true);
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::addBars() {
    auto* drop = new DropBar(document_, setup_, time_.drop());
    listenTo(drop);
    for (const auto& group :
         {edits_.forBar(), overlays_.forBar(), workspace_.scene().cameraActions()}) {
        drop->addSeparator();
        drop->addActions(group);
    }
    addToolBar(Qt::TopToolBarArea, drop);
    auto* transport = new TransportBar(document_, playback_, time_);
    listenTo(transport);
    addToolBar(Qt::BottomToolBarArea, transport);
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_.fill(*file);
    file->addSeparator();
    file->addAction(
        makeAction(this, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo, makeSeparator(this)});
    edits_.fill(*edit);

    menuBar()->addMenu(tr("Set-&up"))->addActions(setup_.forMenu());
    menuBar()->addMenu(tr("&Time"))->addActions(time_.forMenu());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    overlays_.fill(*view);
    view->addSeparator();
    view->addActions(workspace_.scene().cameraActions());
    view->addMenu(tr("&Pan"))->addActions(workspace_.scene().panActions());
    view->addSeparator();
    workspace_.fill(*view);

    exports_.fill(*menuBar()->addMenu(tr("E&xport")));
    menuBar()->addMenu(tr("He&lp"))->addActions(help_.forMenu());
}

void MainWindow::announce(const QString& message) {
    constexpr int shownMs = 10'000;
    statusBar()->showMessage(message, shownMs);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Bounce Lab").arg(document_.name().replace("[*]", "[*][*]")));
    setWindowModified(document_.isModified());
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
    document_.finishTyping();
    if (document_.isModified() && !mayClose_) {
        event->ignore();
        files_.whenSafe([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    workspace_.saveLayout();
    recovery_.forget();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.open(droppedFile(*event));
}

} // namespace bouncelab
