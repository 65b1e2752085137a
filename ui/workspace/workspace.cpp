#include "ui/workspace/workspace.h"

#include "ui/closeup/close_up_chart.h"
#include "ui/common/actions.h"
#include "ui/scene/framing.h"
#include "ui/state/lesson_steps.h"
#include "ui/sweep/sweep_chart.h"
#include "ui/sweep/sweep_panel.h"
#include "ui/tables/ball_table.h"
#include "ui/tables/bounce_table.h"
#include "ui/tables/compact_table.h"

#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace bouncelab {
namespace {

const QList<int> sceneAndChartShares{6600, 3400};

/// With its own size: first in the side, or last in another column.
void moveTable(QWidget* table, QWidget* column, bool first) {
    if (table->parentWidget() != column) {
        static_cast<QBoxLayout*>(column->layout())->insertWidget(first ? 0 : -1, table);
    }
}

} // namespace

Workspace::Workspace(Workbench& workbench, QMainWindow& window)
    : workbench_(workbench), window_(window),
      closeUpPlots_{new CloseUpChart(CloseUpPlotter::Kind::Force, workbench),
                    new CloseUpChart(CloseUpPlotter::Kind::Spin, workbench),
                    new CloseUpChart(CloseUpPlotter::Kind::Loop, workbench)},
      closeUpCharts_(columnOf({closeUpPlots_[0], closeUpPlots_[1], closeUpPlots_[2]})),
      closeUp_(makeToggle(this, {"close-up", tr("Close-up of the &Bounce"), {Qt::Key_F10}},
                          [this](bool on) {
                              if (on) {
                                  workbench_.enterCloseUp();
                              } else {
                                  workbench_.leaveCloseUp();
                              }
                          })),
      scene_(new SceneView(workbench)),
      charts_(new ChartTabs(workbench, new SweepChart(workbench))),
      balls_(new BallTable(workbench)), compactTable_(new CompactTable(workbench, *balls_)),
      bounces_(new BounceTable(workbench)), explainer_(new ExplainerView(workbench)),
      stageExplainer_(new ExplainerView(workbench)), splitter_(new QSplitter(Qt::Vertical)),
      inspector_(new Inspector(workbench)), panels_(window),
      bouncePanel_(addPanel("bounce-panel", tr("Bounces"), bounces_)),
      inspectorPanel_(addPanel("inspector-panel", tr("Inspector"), inspector_)),
      explainerPanel_(addPanel("explainer-panel", tr("Explainer"), explainer_)),
      sweepPanel_(addPanel("sweep-panel", tr("Sweep"), new SweepPanel(workbench))),
      mistakes_(makeToggle(this, {"mistakes", tr("The Usual &Mistakes"), {Qt::SHIFT | Qt::Key_F4}},
                           [this](bool on) {
                               setMistakes(on);
                               setExplaining(true);
                           })),
      column_(columnOf({})) {
    closeUp_->setIconText(tr("Close-up"));
    stageExplainer_->setBrief(true);
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(columnOf({scene_}));
    splitter_->addWidget(
        columnOf({compactTable_, balls_, charts_, stageExplainer_, closeUpCharts_}));
    for (int row = 0; const int share : {11, 6, 7}) {
        static_cast<QBoxLayout*>(closeUpCharts_->layout())->setStretch(row++, share);
    }
    workbench.onChange(Change::CloseUp, this, &Workspace::showCloseUp);
    workbench.onChange(Change::Step, this, &Workspace::showStep);
    splitter_->setSizes(sceneAndChartShares);
    charts_->setMinimumWidth(charts_->graph().minimumSizeHint().width());
    arrangeSide();
    static_cast<QBoxLayout*>(column_->layout())->addWidget(splitter_, 1);
    window.setCentralWidget(column_);
    balls_->setAccessibleName(tr("Balls"));
    charts_->parentWidget()->installEventFilter(this);
    connect(scene_, &SceneView::detailsWanted, this, &Workspace::raiseInspector);
    connect(balls_, &ReadingTable::columnsChosen, this, &Workspace::placeTables);
    connect(&panels_, &Panels::changed, this, &Workspace::followPanels);
}

QList<QWidget*> Workspace::parts() const {
    QList<QWidget*> parts{scene_, balls_, charts_};
    if (panels_.current() != nullptr) {
        parts.removeIf([this](QWidget* it) { return panels_.current()->isAncestorOf(it); });
        parts << panels_.current();
    }
    return parts;
}

void Workspace::followPanels() {
    const bool sweeping = panels_.current() == sweepPanel_;
    sweepPanel_->findChild<SweepPanel*>()->setInFront(sweeping);
    charts_->setSweepShown(sweeping);
    explaining_ = panels_.current() == explainerPanel_;
    placeTables();
}

bool Workspace::eventFilter(QObject* /*side*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        placeTables();
    }
    return false;
}

/// A table goes with the chart. Where there is no chart, or no room beside it, the table goes to
/// the foot of the open panel or else under the scene.
void Workspace::placeTables() {
    QWidget* side = charts_->parentWidget();
    QWidget* underScene = scene_->parentWidget();
    const bool charted = !charts_->isHidden() && !side->isHidden();
    moveTable(compactTable_, charted ? side : underScene, charted);
    compactTable_->setVisible(onStage_ && !shortOfRoom_);

    const bool roomy = side->width() >= balls_->sizeHint().width() + side->minimumWidth();
    const QDockWidget* panel = panels_.current();
    const bool beside = charted && (roomy || panel == nullptr);
    QWidget* elsewhere = panel != nullptr ? panel->widget() : underScene;
    moveTable(balls_, beside ? side : elsewhere, beside);
    balls_->setSizePolicy(beside ? QSizePolicy(QSizePolicy::Maximum, QSizePolicy::Ignored)
                                 : QSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed));
    balls_->setVisible(!onStage_);
}

void Workspace::addAboveScene(QWidget* widget) {
    static_cast<QVBoxLayout*>(column_->layout())->insertWidget(0, widget);
}

void Workspace::addAtTheFoot(QWidget* widget) {
    column_->layout()->addWidget(widget);
}

void Workspace::setShortOfRoom(bool on) {
    if (std::exchange(shortOfRoom_, on) != on) {
        placeTables();
    }
}

void Workspace::fill(QMenu& menu) {
    menu.addAction(makeAction(this, {"inspect", tr("Go to Insp&ector"), {Qt::Key_F2}}, [this] {
        raiseInspector();
        inspector_->focusFirstField();
    }));
    menu.addAction(makeAction(this, {"list-bounces", tr("Go to &Bounces"), {Qt::Key_F3}}, [this] {
        raise(bouncePanel_);
        bounces_->setFocus();
    }));
    menu.addAction(makeAction(this, {"focus-scene", tr("&Go to Scene"), {Qt::Key_F6}},
                              [this] { scene_->setFocus(); }));
    menu.addAction(makeAction(this, {"explain", tr("E&xplain the Bounce"), {Qt::Key_F4}},
                              [this] { setExplaining(!explaining_); }));
    menu.addActions({mistakes_, closeUp_});
    menu.addAction(makeAction(this, {"other-chart", tr("Other &Chart"), {Qt::Key_C}}, [this] {
        if (onStage_ && (explaining_ || sceneAlone_)) {
            sceneAlone_ = false;
            setExplaining(false);
        } else if (!workbench_.leaveCloseUp()) {
            charts_->setCurrentIndex(charts_->currentIndex() == 0 ? 1 : 0);
        }
    }));
    QMenu* panels = menu.addMenu(tr("P&anels"));
    panels->addActions(panels_.switches());
    balls_->columnMenu()->setTitle(tr("Columns of the Balls"));
    bounces_->columnMenu()->setTitle(tr("Columns of the Bounces"));
    menu.addActions({balls_->columnMenu()->menuAction(), bounces_->columnMenu()->menuAction()});
    menu.addAction(
        makeAction(this, {"reset-layout", tr("Reset &Layout")}, [this] { resetLayout(); }));
}

void Workspace::raise(QDockWidget* panel) {
    if (!onStage_ && stateBeforePage_.isEmpty()) {
        panels_.open(panel);
    }
}

void Workspace::setExplaining(bool on) {
    if (on || panels_.current() == explainerPanel_) {
        raise(on ? explainerPanel_ : nullptr);
    }
    explaining_ = on;
    arrangeSide();
}

void Workspace::showSweep() {
    workbench_.leaveCloseUp();
    sceneAlone_ = false;
    setExplaining(false);
    raise(sweepPanel_);
    charts_->setSweepShown(true);
}

void Workspace::setMistakes(bool on) {
    mistakes_->setChecked(on);
    explainer_->setShowsMistakes(on);
    stageExplainer_->setShowsMistakes(on);
}

void Workspace::showCloseUp() {
    closeUp_->setChecked(workbench_.now().closeUpIsOn);
    const bool wasWide = splitter_->orientation() == Qt::Vertical;
    if (closeUpCharts_->isHidden() == static_cast<bool>(workbench_.now().closeUp) ||
        (workbench_.now().closeUp && wasWide != isWide())) {
        arrangeSide();
    }
}

/// A long, low experiment gets the whole width.
bool Workspace::isWide() const {
    const Snapshot& now = workbench_.now();
    const Recording& run = now.recording();
    auto box = now.step ? frameOfStep(run, now.scene().lesson, *now.step) : std::nullopt;
    if (now.closeUp && now.stepOrNone().panel != LessonStep::Panel::CloseUp) {
        box = frameOfEpisode(run, *now.closeUp);
    }
    return !leavesRoomBeside(box ? *box : frameAt(run, 0, 1),
                             onStage_ ? window_.screen()->size() : column_->size());
}

void Workspace::arrangeSide() {
    const bool close = static_cast<bool>(workbench_.now().closeUp);
    const bool wasUsual = std::exchange(usualLayout_, !onStage_ && !close);
    if (wasUsual) {
        usualSplit_ = splitter_->saveState();
    }
    const bool explained = onStage_ && explaining_;
    charts_->parentWidget()->setVisible(!onStage_ || !sceneAlone_ || explained || close);
    charts_->setVisible(!explained && !close);
    // The table's width does not count, since it can move out. A close-up's charts stand beside the
    // scene, and must leave room for a panel.
    charts_->parentWidget()->setMinimumWidth(charts_->minimumWidth() * (close ? 2 : 3) / 3);
    placeTables();
    stageExplainer_->setVisible(explained);
    closeUpCharts_->setVisible(close && !explained);
    // Three charts share the height that one has.
    const double share = CloseUpPlotter::kindFor(workbench_.now().stepOrNone()) ? 1 : 0.8;
    for (PlotView* chart : closeUpPlots_) {
        chart->setMagnification(std::max(1.0, share * magnification_));
    }
    const bool beside = !usualLayout_ && (explained || !isWide());
    static_cast<QBoxLayout*>(closeUpCharts_->layout())
        ->setDirection(beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    splitter_->setOrientation(beside ? Qt::Horizontal : Qt::Vertical);
    auto* side = static_cast<QBoxLayout*>(charts_->parentWidget()->layout());
    side->setDirection(beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    side->setAlignment(compactTable_, Qt::AlignTop);
    side->setStretchFactor(compactTable_, beside ? 0 : 2);
    side->setStretchFactor(balls_, 0);
    side->setStretchFactor(charts_, 3);
    if (!usualLayout_) {
        // The splitter must know what the side now needs before it shares out the room.
        side->activate();
        const int chartedShare = beside && close ? 5000 : 5800;
        const int sceneShare = explained ? 4000 : chartedShare;
        splitter_->setSizes({sceneShare, 10'000 - sceneShare});
    } else if (!wasUsual) {
        splitter_->restoreState(usualSplit_);
    }
}

void Workspace::showStep() {
    using enum LessonStep::Panel;
    const LessonStep step = workbench_.now().stepOrNone();
    sceneAlone_ = showsSceneAlone(step);
    charts_->setSweepShown(step.panel == Sweep || panels_.current() == sweepPanel_);
    if (step.panel != Sweep) {
        charts_->showGraph(step.panel == Graph, step.x, step.y);
    }
    setMistakes(step.panel == Mistakes);
    const bool explains = explainsABounce(step);
    // Someone who is writing the lesson keeps their editor in front.
    const bool writing = panels_.current() != nullptr && panels_.current() != explainerPanel_ &&
                         panels_.current()->isAncestorOf(window_.focusWidget());
    if (onStage_ || !writing) {
        setExplaining(explains);
    }
    stageExplainer_->setStagesShown(explains ? std::optional(1) : std::nullopt);
}

LessonStep Workspace::shown() const {
    using enum LessonStep::Panel;
    LessonStep step;
    if (workbench_.now().closeUp) {
        step.panel = LessonStep::Panel::CloseUp;
    } else if (charts_->showsSweep()) {
        step.panel = Sweep;
    } else if (&charts_->current() == &charts_->graph()) {
        step.panel = Graph;
        std::tie(step.x, step.y) = charts_->graphKeys();
    }
    return step;
}

void Workspace::setStage(std::optional<double> magnification) {
    onStage_ = magnification.has_value();
    magnification_ = magnification.value_or(1);
    QFont font;
    if (onStage_) {
        font.setPointSizeF(font.pointSizeF() * *magnification);
    }
    // The scene and the charts are magnified whole, lines and all, so they keep the small font.
    for (QWidget* view : std::initializer_list<QWidget*>{scene_, charts_, closeUpCharts_}) {
        QFont small;
        small.setPointSizeF(small.pointSizeF());
        view->setFont(small);
    }
    column_->setFont(font);
    scene_->setMagnification(magnification.value_or(1));
    charts_->setStage(magnification);
    arrangeSide();
}

void Workspace::showInstead(QWidget* page) {
    if (page != nullptr) {
        stateBeforePage_ = window_.saveState();
        for (QWidget* child : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->inherits("QToolBar") || child->inherits("QDockWidget")) {
                child->hide();
            }
        }
    }
    // The window would delete the page that leaves.
    QWidget* leaving = window_.takeCentralWidget();
    leaving->setParent(&window_);
    leaving->hide();
    window_.setCentralWidget(page != nullptr ? page : column_);
    window_.centralWidget()->show();
    if (page == nullptr) {
        window_.restoreState(std::exchange(stateBeforePage_, {}));
    }
}

void Workspace::restoreLayout() {
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value("layout/geometry").toByteArray())) {
        const QSize roomy(1600, 900);
        window_.resize(roomy.boundedTo(window_.screen()->availableSize() * 0.9));
        if (window_.size() != roomy) {
            window_.setWindowState(Qt::WindowMaximized);
        }
    }
    window_.setWindowState(window_.windowState() & ~Qt::WindowFullScreen);
    if (usualLayout_) {
        splitter_->restoreState(settings.value("layout/splitter").toByteArray());
    }
}

void Workspace::saveLayout() const {
    QSettings settings;
    settings.setValue("layout/geometry", window_.saveGeometry());
    settings.setValue("layout/splitter", usualLayout_ ? splitter_->saveState() : usualSplit_);
}

void Workspace::resetLayout() {
    raise(nullptr);
    splitter_->setSizes(sceneAndChartShares);
}

} // namespace bouncelab
