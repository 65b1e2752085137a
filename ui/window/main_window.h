#pragma once

#include "ui/document/playback.h"
#include "ui/editor/edit_actions.h"
#include "ui/export/export_actions.h"
#include "ui/files/file_actions.h"
#include "ui/files/recovery.h"
#include "ui/lessons/lesson_actions.h"
#include "ui/measure/measure_actions.h"
#include "ui/scene/overlay_actions.h"
#include "ui/setup/adjust_actions.h"
#include "ui/setup/setup_actions.h"
#include "ui/transport/time_actions.h"
#include "ui/window/help_actions.h"
#include "ui/window/presenter.h"
#include "ui/window/workspace.h"

#include <QMainWindow>

namespace bouncelab {

/// Holds the document and wires the parts together. Each command lives with its own state.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// `path` is the file that the scene came from, if it came from one.
    explicit MainWindow(const Scene& scene, const QString& path = {}, QWidget* parent = nullptr);
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] LessonPlayer& lesson() { return lessons_.player(); }
    /// Goes to the first step, if the scene has a lesson.
    void startLesson() { lesson().nextAction()->trigger(); }
    /// Asks about work that a crash left unsaved, if there is any.
    void offerRecovery() { recovery_.offer(); }

protected:
    /// Space always plays, so Enter presses the button that has the focus.
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addBars();
    void addMenus();

    template <class Speaker>
    void listenTo(const Speaker* speaker) {
        connect(speaker, &Speaker::announced, this, &MainWindow::announce);
    }
    void announce(const QString& message);
    void showTitle();

    Document document_;
    Playback playback_;
    Workspace workspace_;
    TimeActions time_;
    SetupActions setup_;
    EditActions edits_;
    OverlayActions overlays_;
    FileActions files_;
    AdjustActions adjustments_;
    LessonActions lessons_;
    Presenter presenter_;
    ExportActions exports_;
    MeasureActions measurements_;
    HelpActions help_;
    Recovery recovery_;
    bool mayClose_ = false;
};

} // namespace bouncelab
