#pragma once

#include "ui/files/file_actions.h"
#include "ui/lessons/lesson_player.h"
#include "ui/lessons/prediction_keys.h"

namespace bouncelab {

class LessonEditor;

/// Puts the parts of teaching into the window: the gallery, the player, its bar and its editor.
class LessonActions final : public QObject {
    Q_OBJECT

public:
    LessonActions(Workbench& workbench, Workspace& workspace, FileActions& files, QWidget& window);

    void fill(QMenu& menu);
    [[nodiscard]] QAction* galleryAction() const { return gallery_; }

signals:
    void announced(const QString& message);
    void handoutWanted();

private:
    void showGallery();
    void askForProblem();
    void start(const Scene& lesson);

    Workbench& workbench_;
    Workspace& workspace_;
    FileActions& files_;
    QWidget& window_;
    LessonPlayer player_;
    PredictionKeys predictions_;
    QAction* gallery_;
    LessonEditor* editor_ = nullptr;
    QDockWidget* panel_ = nullptr;
};

} // namespace bouncelab
