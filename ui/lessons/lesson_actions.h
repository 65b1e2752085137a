#pragma once

#include "ui/files/file_actions.h"
#include "ui/lessons/lesson_player.h"

namespace bouncelab {

/// Puts the parts of teaching into the window: the gallery, the player, its bar and its editor.
class LessonActions final : public QObject {
    Q_OBJECT

public:
    LessonActions(Document& document, Playback& playback, Workspace& workspace,
                  OverlayActions& overlays, FileActions& files, QWidget& window);

    void fill(QMenu& menu);
    [[nodiscard]] LessonPlayer& player() { return player_; }

signals:
    void announced(const QString& message);

private:
    void showGallery();

    Document& document_;
    Workspace& workspace_;
    FileActions& files_;
    QWidget& window_;
    LessonPlayer player_;
    QDockWidget* editor_ = nullptr;
};

} // namespace bouncelab
