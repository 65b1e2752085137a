#pragma once

#include "ui/whatif/what_if_strip.h"
#include "ui/workspace/workspace.h"

#include <QLabel>
#include <QTimer>

namespace bouncelab {

/// Presentation mode: the full screen, large type and nothing to click. Also the dark theme.
class Presenter final : public QObject {
    Q_OBJECT

public:
    Presenter(Workbench& workbench, Workspace& workspace, QMainWindow& window);

    [[nodiscard]] QList<QAction*> forMenu() const {
        return QList{present_} + strip_->forMenu() + QList{dark_};
    }
    [[nodiscard]] QAction* action() const { return present_; }
    [[nodiscard]] bool isOn() const { return present_->isChecked(); }
    /// False if it was not on.
    bool leave();
    /// Shows a message briefly, in a line of its own under the scene.
    void flash(const QString& message);

private:
    void showHint();
    void setOn(bool on);
    void applyTheme();

    Workbench& workbench_;
    Workspace& workspace_;
    QMainWindow& window_;
    QAction* present_;
    QAction* dark_;
    WhatIfStrip* strip_;
    QLabel* flash_;
    QTimer flashTimer_;
    QList<QWidget*> hidden_;
    QByteArray panelState_;
    Qt::WindowStates windowState_;
};

} // namespace bouncelab
