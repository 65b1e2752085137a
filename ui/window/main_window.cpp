#include "ui/window/main_window.h"

#include "core/files/messages.h"
#include "ui/chart/energy_chart.h"
#include "ui/common/actions.h"
#include "ui/setup/drop_bar.h"
#include "ui/tables/ball_table.h"
#include "ui/tables/bounce_table.h"
#include "ui/transport/transport_bar.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>

namespace bouncelab {

MainWindow::MainWindow(const Scene& scene, QWidget* parent)
    : QMainWindow(parent), document_(scene), playback_(document_), time_(document_, playback_),
      setup_(document_), help_(*this), scene_(new SceneView(document_, playback_)),
      chart_(new EnergyChart(document_, playback_)), exports_(document_, *scene_, *chart_, *this) {
    setWindowIcon(iconNamed(QStringLiteral("bouncelab")));
    setWindowTitle(scene.title.empty() ? tr("Bounce Lab")
                                       : tr("%1 – Bounce Lab").arg(toQString(scene.title)));
    setContextMenuPolicy(Qt::NoContextMenu);
    addViews();
    addTables();
    addBars();
    addMenus();
    connect(&time_, &TimeActions::announced, this, &MainWindow::announce);
    connect(&setup_, &SetupActions::announced, this, &MainWindow::announce);
    connect(&exports_, &ExportActions::announced, this, &MainWindow::announce);
    connect(&playback_, &Playback::runStopped, this,
            [this](const QString& reason) { statusBar()->showMessage(reason); });
    announce(tr("Press D to drop the balls, Space to play or pause, F1 for the manual."));
    const QSize roomy(1600, 900);
    resize(roomy.boundedTo(screen()->availableSize() * 0.9));
    if (size() != roomy) {
        setWindowState(Qt::WindowMaximized);
    }
    scene_->setFocus();
}

/// The views refer to the members, so they must go first; left to Qt, they would go last.
MainWindow::~MainWindow() {
    hide();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::addViews() {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(scene_);
    splitter->addWidget(chart_);
    splitter->setSizes({6500, 3500});
    setCentralWidget(splitter);
}

void MainWindow::addTables() {
    const auto dock = [this](const char* name, const QString& title, QWidget* table) {
        auto* panel = new QDockWidget(title);
        panel->setObjectName(name);
        panel->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        panel->setWidget(table);
        table->setAccessibleName(title);
        addDockWidget(Qt::RightDockWidgetArea, panel);
        return panel;
    };
    auto* balls = new BallTable(document_, playback_);
    auto* bounces = new BounceTable(document_, playback_);

    dock("ball-dock", tr("Balls"), balls);
    dock("bounce-dock", tr("Bounces"), bounces);
}

void MainWindow::addBars() {
    auto* drop = new DropBar(document_, setup_, time_.drop());
    connect(drop, &DropBar::announced, this, &MainWindow::announce);
    drop->addSeparator();
    drop->addActions(scene_->cameraActions());
    addToolBar(Qt::TopToolBarArea, drop);
    auto* transport = new TransportBar(document_, playback_, time_);
    connect(transport, &TransportBar::announced, this, &MainWindow::announce);
    addToolBar(Qt::BottomToolBarArea, transport);
}

void MainWindow::addMenus() {
    menuBar()
        ->addMenu(tr("&File"))
        ->addAction(
            makeAction(this, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo, makeSeparator(this)});
    edit->addActions(setup_.forMenu());

    menuBar()->addMenu(tr("&Time"))->addActions(time_.forMenu());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(scene_->cameraActions());
    view->addMenu(tr("&Pan"))->addActions(scene_->panActions());
    view->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        view->addAction(dock->toggleViewAction());
    }

    exports_.fill(*menuBar()->addMenu(tr("E&xport")));
    menuBar()->addMenu(tr("He&lp"))->addActions(help_.forMenu());
}

void MainWindow::announce(const QString& message) {
    constexpr int shownMs = 10'000;
    statusBar()->showMessage(message, shownMs);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        button->click();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace bouncelab
