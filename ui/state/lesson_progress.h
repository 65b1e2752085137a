#pragma once

#include "ui/state/close_up.h"

namespace bouncelab {

/// The step of the lesson that is on, and the selection, speed, close-up and cursor that it sets.
class LessonProgress {
public:
    LessonProgress(Journal& journal, Document& document, Playback& playback, CloseUp& closeUp)
        : journal_(journal), document_(document), playback_(playback), closeUp_(closeUp) {}

    void describe(Snapshot& snapshot) const {
        snapshot.step = current_;
        const auto next = votes_.upper_bound(current_.value_or(0));
        if (current_ && next != votes_.begin()) {
            snapshot.prediction = std::prev(next)->second;
        }
    }
    /// Null outside a lesson.
    [[nodiscard]] const LessonStep* step() const;
    /// None, or a step that there is not, leaves the lesson.
    void goTo(std::optional<std::size_t> index);
    /// Shows the step, or outside a lesson the run, again from its start.
    void replay();
    void follow(Changes changes);
    /// Each does nothing unless the step asks for it.
    void answer(std::size_t answer);
    void placeMarker(double place);

private:
    void arriveAt(const LessonStep& step);
    /// Whether the run has yet to be computed as far as the step's bounce.
    [[nodiscard]] bool isStillToCome(const LessonStep& step) const;

    Journal& journal_;
    Document& document_;
    Playback& playback_;
    CloseUp& closeUp_;
    std::optional<std::size_t> current_;
    /// By the step that asked. They are kept until another lab is opened.
    std::map<std::size_t, Guess> votes_;
    bool arrived_ = true;
    bool atBounce_ = false;
};

} // namespace bouncelab
