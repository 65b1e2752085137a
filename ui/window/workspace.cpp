#include "ui/window/workspace.h"

#include "ui/common/actions.h"
#include "ui/tables/ball_table.h"
#include "ui/tables/bounce_table.h"

#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace bouncelab {
namespace {

const QList<int> sceneAndChartShares{6300, 3700};

} // namespace

Workspace::Workspace(Document& document, Playback& playback, QMainWindow& window)
    : window_(window), scene_(new SceneView(document, playback)),
      charts_(new ChartTabs(document, playback)), splitter_(new QSplitter(Qt::Vertical)),
      inspector_(new Inspector(document)),
      ballPanel_(addPanel("ball-panel", tr("Balls"), new BallTable(document, playback))),
      bouncePanel_(addPanel("bounce-panel", tr("Bounces"), new BounceTable(document, playback))),
      inspectorPanel_(addPanel("inspector-panel", tr("Inspector"), inspector_)) {
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(scene_);
    splitter_->addWidget(charts_);
    splitter_->setSizes(sceneAndChartShares);
    window.setCentralWidget(splitter_);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.tabifyDockWidget(bouncePanel_, inspectorPanel_);
    bouncePanel_->raise();
    connect(scene_, &SceneView::detailsWanted, this, &Workspace::raiseInspector);
}

QDockWidget* Workspace::addPanel(const char* name, const QString& title, QWidget* content) {
    auto* panel = new QDockWidget(title);
    panel->setObjectName(name);
    panel->setFeatures(QDockWidget::DockWidgetClosable);
    // The tabs and the headings name the panels, and a small screen has no room to say it twice.
    panel->setTitleBarWidget(new QWidget);
    panel->setWidget(content);
    content->setAccessibleName(title);
    window_.addDockWidget(Qt::RightDockWidgetArea, panel);
    panels_ << panel;
    return panel;
}

void Workspace::fill(QMenu& menu) {
    menu.addAction(makeAction(this, {"inspect", tr("Go to Insp&ector"), {Qt::Key_F2}}, [this] {
        raiseInspector();
        inspector_->focusFirstField();
    }));
    menu.addAction(makeAction(this, {"list-bounces", tr("Go to &Bounces"), {Qt::Key_F3}}, [this] {
        bouncePanel_->show();
        bouncePanel_->raise();
        bouncePanel_->widget()->setFocus();
    }));
    menu.addAction(makeAction(this, {"focus-scene", tr("&Go to Scene"), {Qt::Key_F6}},
                              [this] { scene_->setFocus(); }));
    menu.addAction(charts_->switchAction());
    QMenu* panels = menu.addMenu(tr("P&anels"));
    for (const QDockWidget* panel : std::as_const(panels_)) {
        panels->addAction(panel->toggleViewAction());
    }
    menu.addAction(
        makeAction(this, {"reset-layout", tr("Reset &Layout")}, [this] { resetLayout(); }));
}

void Workspace::raiseInspector() {
    inspectorPanel_->show();
    inspectorPanel_->raise();
}

void Workspace::restoreLayout() {
    firstState_ = window_.saveState();
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value("layout/geometry").toByteArray())) {
        const QSize roomy(1600, 900);
        window_.resize(roomy.boundedTo(window_.screen()->availableSize() * 0.9));
        if (window_.size() != roomy) {
            window_.setWindowState(Qt::WindowMaximized);
        }
    }
    window_.restoreState(settings.value("layout/panels").toByteArray());
    splitter_->restoreState(settings.value("layout/splitter").toByteArray());
}

void Workspace::saveLayout() const {
    QSettings settings;
    settings.setValue("layout/geometry", window_.saveGeometry());
    settings.setValue("layout/panels", window_.saveState());
    settings.setValue("layout/splitter", splitter_->saveState());
}

void Workspace::resetLayout() {
    window_.restoreState(firstState_);
    window_.resizeDocks({bouncePanel_}, {bouncePanel_->sizeHint().width()}, Qt::Horizontal);
    window_.resizeDocks({ballPanel_}, {ballPanel_->sizeHint().height()}, Qt::Vertical);
    bouncePanel_->raise();
    splitter_->setSizes(sceneAndChartShares);
}

} // namespace bouncelab
