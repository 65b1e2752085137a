#pragma once

#include "ui/scene/overlay_actions.h"
#include "ui/window/workspace.h"

namespace bouncelab {

/// Walks through the scene's lesson, setting the cursor and the views as each step says.
class LessonPlayer final : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Document& document, Playback& playback, Workspace& workspace,
                 OverlayActions& overlays);

    [[nodiscard]] QAction* nextAction() const { return next_; }
    [[nodiscard]] QAction* backAction() const { return back_; }
    /// None before the first step.
    [[nodiscard]] std::optional<std::size_t> current() const { return current_; }

    void goTo(std::optional<std::size_t> index);
    /// The views as they are now, as a step with no words.
    [[nodiscard]] LessonStep capture() const;

signals:
    void stepChanged();

private:
    void seekToStep(const LessonStep& step);
    /// Null if there is none, or an edit has just removed it.
    [[nodiscard]] const LessonStep* currentStep() const;
    /// Whether the run has yet to be computed as far as the step's bounce.
    [[nodiscard]] bool isStillToCome(const LessonStep& step) const;
    [[nodiscard]] bool isAtStepsBounce() const;
    void enableActions();

    Document& document_;
    Playback& playback_;
    Workspace& workspace_;
    OverlayActions& overlays_;
    QAction* next_;
    QAction* back_;
    std::optional<std::size_t> current_;
    bool waitsForBounce_ = false;
    bool atBounce_ = false;
};

} // namespace bouncelab
