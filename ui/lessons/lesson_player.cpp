#include "ui/lessons/lesson_player.h"

#include "core/recording/timeline.h"
#include "ui/common/actions.h"
#include "ui/lessons/lesson_steps.h"

namespace bouncelab {

LessonPlayer::LessonPlayer(Document& document, Playback& playback, Workspace& workspace,
                           OverlayActions& overlays)
    : document_(document), playback_(playback), workspace_(workspace), overlays_(overlays),
      next_(makeAction(this, {"next-step", tr("&Next Step"), {Qt::Key_PageDown}},
                       [this] { goTo(current_ ? *current_ + 1 : 0); })),
      back_(makeAction(this, {"previous-step", tr("&Previous Step"), {Qt::Key_PageUp}}, [this] {
          goTo(current_ > 0U ? std::optional(*current_ - 1) : std::nullopt);
      })) {
    next_->setAutoRepeat(false);
    connect(&document, &Document::replacing, this, [this] { goTo(std::nullopt); });
    connect(&document, &Document::sceneChanged, this, [this] {
        current_ >= document_.scene().lesson.size() ? goTo(std::nullopt) : enableActions();
    });
    // A step that rests on a bounce stays on it when an edit moves that bounce.
    connect(&playback, &Playback::timeChanged, this, [this] { atBounce_ = isAtStepsBounce(); });
    connect(&playback, &Playback::runReplaced, this, [this] {
        if (const LessonStep* step = currentStep(); atBounce_ && step != nullptr) {
            playback_.holdAt(momentOf(*step, playback_.recording()).value_or(playback_.time()));
        }
    });
    connect(&playback, &Playback::recordingGrew, this, [this] {
        if (const LessonStep* step = currentStep();
            waitsForBounce_ && step != nullptr && !isStillToCome(*step)) {
            seekToStep(*step);
        }
    });
    enableActions();
}

const LessonStep* LessonPlayer::currentStep() const {
    const std::vector<LessonStep>& steps = document_.scene().lesson;
    return current_ && *current_ < steps.size() ? &steps[*current_] : nullptr;
}

bool LessonPlayer::isAtStepsBounce() const {
    const LessonStep* step = currentStep();
    return step != nullptr && step->bounce > 0 && !playback_.hasFocus() &&
           momentOf(*step, playback_.recording()) == playback_.time();
}

bool LessonPlayer::isStillToCome(const LessonStep& step) const {
    const Recording& run = playback_.recording();
    const auto episode = episodeOf(step, run);
    return playback_.simulation().status() == RunStatus::Running &&
           (!momentOf(step, run) || (episode && run.end() < episode->span().high));
}

void LessonPlayer::enableActions() {
    next_->setEnabled((current_ ? *current_ + 1 : 0) < document_.scene().lesson.size());
    back_->setEnabled(current_.has_value());
}

void LessonPlayer::goTo(std::optional<std::size_t> index) {
    const bool wasInLesson = std::exchange(current_, index).has_value();
    waitsForBounce_ = false;
    if (index || wasInLesson) {
        const LessonStep step = index ? document_.scene().lesson.at(*index) : LessonStep();
        workspace_.closeUp().leave();
        document_.select(ballOf(step));
        playback_.setSpeed(step.speed);
        overlays_.show(step.arrows, step.strobe, step.fringes);
        workspace_.show(step);
        index ? seekToStep(step) : playback_.holdAt(0);
    }
    atBounce_ = isAtStepsBounce();
    enableActions();
    emit stepChanged();
}

void LessonPlayer::seekToStep(const LessonStep& step) {
    // Each seek makes the run grow, which must not lead back here.
    waitsForBounce_ = false;
    if (isStillToCome(step)) {
        playback_.holdAt(0);
        waitsForBounce_ = isStillToCome(step);
    }
    if (waitsForBounce_) {
        return;
    }
    const auto moment = momentOf(step, playback_.recording());
    workspace_.closeUp().show(episodeOf(step, playback_.recording()));
    playback_.setSpeed(step.speed);
    if (step.kind == LessonStep::Kind::Run) {
        playback_.holdAt(playback_.stretch().low);
        playback_.playUntil(moment.value_or(document_.scene().duration));
    } else {
        playback_.holdAt(moment.value_or(0));
    }
}

LessonStep LessonPlayer::capture() const {
    LessonStep step = workspace_.shown();
    const auto body = document_.selectedBody();
    step.ball = body ? indexOf(*body) + 1 : 0;
    step.speed = playback_.speed();
    const Overlays overlays = workspace_.scene().frame().overlays;
    step.arrows = overlays.arrows;
    step.fringes = overlays.fringes;
    step.strobe = overlays.strobe.value_or(0);
    // At an impact the step keeps to that bounce, wherever a later change moves it.
    const ImpactList impacts(playback_.recording(), body);
    const std::size_t past = impacts.countAt(playback_.time());
    if (const auto episode = workspace_.closeUp().episode()) {
        step.ball = indexOf(episode->impact.body) + 1;
        step.bounce = episode->impact.number;
    } else if (past > 0 && impacts[past - 1].time == playback_.time()) {
        step.bounce = past;
    } else {
        step.time = playback_.time();
    }
    return step;
}

} // namespace bouncelab
