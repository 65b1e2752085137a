#pragma once

#include "ui/chart/chart_tabs.h"
#include "ui/inspector/inspector.h"
#include "ui/scene/scene_view.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>

namespace bouncelab {

/// The views and how they are arranged: the scene over the charts, with the panels beside them.
class Workspace final : public QObject {
    Q_OBJECT

public:
    Workspace(Document& document, Playback& playback, QMainWindow& window);

    [[nodiscard]] SceneView& scene() const { return *scene_; }
    [[nodiscard]] ChartTabs& charts() const { return *charts_; }

    void fill(QMenu& menu);
    void raiseInspector();
    /// Call once the window has its tool bars. The arrangement until then is what Reset goes to.
    void restoreLayout();
    void saveLayout() const;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* content);
    void resetLayout();

    QMainWindow& window_;
    SceneView* scene_;
    ChartTabs* charts_;
    QSplitter* splitter_;
    Inspector* inspector_;
    QList<QDockWidget*> panels_;
    QDockWidget* ballPanel_;
    QDockWidget* bouncePanel_;
    QDockWidget* inspectorPanel_;
    QByteArray firstState_;
};

} // namespace bouncelab
