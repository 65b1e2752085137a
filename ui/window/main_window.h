#pragma once

#include "ui/document/playback.h"
#include "ui/export/export_actions.h"
#include "ui/setup/setup_actions.h"
#include "ui/transport/time_actions.h"
#include "ui/window/help_actions.h"

#include <QMainWindow>

namespace bouncelab {

/// Lays out the views and the menus. It only wires: each command lives with its state.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Scene& scene, QWidget* parent = nullptr);
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Playback& playback() { return playback_; }

protected:
    /// Space always plays, so Enter presses the button that has the focus.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addViews();
    void addTables();
    void addBars();
    void addMenus();
    void announce(const QString& message);

    Document document_;
    Playback playback_;
    TimeActions time_;
    SetupActions setup_;
    HelpActions help_;
    SceneView* scene_;
    PlotView* chart_;
    ExportActions exports_;
};

} // namespace bouncelab
