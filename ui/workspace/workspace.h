#pragma once

#include "ui/chart/chart_tabs.h"
#include "ui/explainer/explainer_view.h"
#include "ui/inspector/inspector.h"
#include "ui/scene/scene_view.h"
#include "ui/state/workbench.h"
#include "ui/tables/reading_table.h"
#include "ui/workspace/panels.h"

#include <QSplitter>

namespace bouncelab {

/// The views and how they are arranged: the scene over the table of balls and the charts or, on the
/// stage of presentation mode, the scene with the one thing that goes with it.
class Workspace final : public QObject {
    Q_OBJECT

public:
    Workspace(Workbench& workbench, QMainWindow& window);

    [[nodiscard]] SceneView& scene() const { return *scene_; }
    [[nodiscard]] ChartTabs& charts() const { return *charts_; }
    [[nodiscard]] QAction* closeUpAction() const { return closeUp_; }
    /// The panel's, or the stage's.
    [[nodiscard]] ExplainerView& explainer() const {
        return onStage_ ? *stageExplainer_ : *explainer_;
    }
    [[nodiscard]] bool isExplaining() const { return explaining_; }
    [[nodiscard]] const Panels& panels() const { return panels_; }
    /// In the order that Tab visits them.
    [[nodiscard]] QList<QWidget*> parts() const;

    void addAboveScene(QWidget* widget);
    void addAtTheFoot(QWidget* widget);
    /// The stage's table then gives its room to the scene.
    void setShortOfRoom(bool on);
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* content) {
        return panels_.add(name, title, content);
    }
    void fill(QMenu& menu);
    void raise(QDockWidget* panel);
    void raiseInspector() { raise(inspectorPanel_); }
    void setExplaining(bool on);
    /// Its chart and its panel.
    void showSweep();

    /// The chart that is in front, as a lesson's step asks for it.
    [[nodiscard]] LessonStep shown() const;
    /// How much larger everything is on the stage; none leaves it.
    void setStage(std::optional<double> magnification);

    /// Puts the views, the panels and the tool bars away for another page; null brings them back.
    void showInstead(QWidget* page);

    /// Call once the window has its tool bars.
    void restoreLayout();
    void saveLayout() const;

protected:
    bool eventFilter(QObject* side, QEvent* event) override;

private:
    void followPanels();
    void placeTables();
    void setMistakes(bool on);
    void showStep();
    void showCloseUp();
    [[nodiscard]] bool isWide() const;
    void arrangeSide();
    void resetLayout();

    Workbench& workbench_;
    QMainWindow& window_;
    std::array<PlotView*, 3> closeUpPlots_;
    QWidget* closeUpCharts_;
    QAction* closeUp_;
    SceneView* scene_;
    ChartTabs* charts_;
    ReadingTable* balls_;
    QWidget* compactTable_;
    ReadingTable* bounces_;
    ExplainerView* explainer_;
    ExplainerView* stageExplainer_;
    QSplitter* splitter_;
    Inspector* inspector_;
    Panels panels_;
    QDockWidget* bouncePanel_;
    QDockWidget* inspectorPanel_;
    QDockWidget* explainerPanel_;
    QDockWidget* sweepPanel_;
    QAction* mistakes_;
    /// How the room is shared with neither the stage nor a close-up.
    QByteArray usualSplit_;
    QWidget* column_;
    /// The arrangement to go back to; empty unless another page is on show.
    QByteArray stateBeforePage_;
    bool onStage_ = false;
    bool shortOfRoom_ = false;
    double magnification_ = 1;
    bool usualLayout_ = true;
    bool explaining_ = false;
    /// On the stage, a step may want nothing beside the scene.
    bool sceneAlone_ = false;
};

} // namespace bouncelab
