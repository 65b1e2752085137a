#pragma once

#include "ui/lessons/lesson_player.h"

#include <QLabel>

namespace bouncelab {

/// The words of the current step, above the scene. It is there only during a lesson.
class LessonBar final : public QFrame {
    Q_OBJECT

public:
    LessonBar(Workbench& workbench, const LessonPlayer& player, QWidget* parent = nullptr);

private:
    void showStep();
    /// The answers to choose from, and afterwards the one that was chosen.
    [[nodiscard]] QString predictionHtml() const;
    [[nodiscard]] QString verdictOn(const LessonStep& question, std::size_t chosen) const;

    const Workbench& workbench_;
    QLabel* heading_;
    QLabel* words_;
    QLabel* prediction_;
};

} // namespace bouncelab
