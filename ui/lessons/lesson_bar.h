#pragma once

#include "ui/lessons/lesson_player.h"

#include <QLabel>

namespace bouncelab {

/// The words of the current step, above the scene. It is there only during a lesson.
class LessonBar final : public QFrame {
    Q_OBJECT

public:
    LessonBar(const Document& document, const Playback& playback, const LessonPlayer& player,
              QWidget* parent = nullptr);

private:
    void showStep();

    const Document& document_;
    const Playback& playback_;
    const LessonPlayer& player_;
    QLabel* heading_;
    QLabel* words_;
};

} // namespace bouncelab
