#include "ui/state/lesson_progress.h"

#include "ui/state/lesson_steps.h"

namespace bouncelab {

void LessonProgress::goTo(std::optional<std::size_t> index) {
    const std::vector<LessonStep>& steps = document_.scene().lesson;
    index = index < steps.size() ? index : std::nullopt;
    if (!std::exchange(current_, index) && !index) {
        return;
    }
    const LessonStep step = index ? steps[*index] : LessonStep();
    if (index && step.kind == LessonStep::Kind::Question) {
        votes_.try_emplace(*index, Guess{.question = *index, .marker = step.marker});
    }
    closeUp_.leave();
    document_.select(ballOf(step));
    playback_.setSpeed(step.speed);
    playback_.holdAt(0);
    arrived_ = false;
    atBounce_ = false;
    journal_.changes |= Change::Step;
}

const LessonStep* LessonProgress::step() const {
    const std::vector<LessonStep>& steps = document_.scene().lesson;
    return current_ && *current_ < steps.size() ? &steps[*current_] : nullptr;
}

void LessonProgress::replay() {
    if (current_) {
        closeUp_.leave();
        playback_.holdAt(0);
        arrived_ = false;
        atBounce_ = false;
    } else if (playback_.time() > 0 && !closeUp_.isOn()) {
        playback_.holdAt(0);
        playback_.play();
    }
}

void LessonProgress::answer(std::size_t answer) {
    if (current_ && votes_.contains(*current_) && answer < step()->answers.size()) {
        votes_.at(*current_).answer = answer;
        journal_.changes |= Change::Guess;
    }
}

void LessonProgress::placeMarker(double place) {
    if (current_ && votes_.contains(*current_) && step()->marker != LessonStep::Marker::None) {
        votes_[*current_].marker = step()->marker;
        votes_[*current_].place = place;
        journal_.changes |= Change::Guess;
    }
}

void LessonProgress::follow(Changes changes) {
    const std::vector<LessonStep>& steps = document_.scene().lesson;
    std::erase_if(votes_, [&](const auto& vote) {
        return vote.first >= steps.size() || steps[vote.first].kind != LessonStep::Kind::Question ||
               (changes.testFlag(Change::Opened) && vote.first != current_);
    });
    if (current_ >= steps.size()) {
        goTo(std::nullopt);
    }
    if (!current_) {
        return;
    }
    const LessonStep& step = steps[*current_];
    // A step that rests on a bounce stays on it when an edit moves that bounce.
    if (changes.testFlag(Change::Run) && atBounce_ && !closeUp_.isOn()) {
        playback_.holdAt(momentOf(step, playback_.recording()).value_or(playback_.time()));
    }
    if (!arrived_ && !isStillToCome(step)) {
        arriveAt(step);
    }
    atBounce_ = step.bounce > 0 && !playback_.hasFocus() &&
                momentOf(step, playback_.recording()) == playback_.time();
}

bool LessonProgress::isStillToCome(const LessonStep& step) const {
    const Recording& run = playback_.recording();
    const auto episode = episodeOf(step, run);
    return playback_.isRunning() &&
           (!momentOf(step, run) || (episode && run.end() < episode->span().high));
}

void LessonProgress::arriveAt(const LessonStep& step) {
    arrived_ = true;
    const auto moment = momentOf(step, playback_.recording());
    if (const auto episode = episodeOf(step, playback_.recording())) {
        closeUp_.enter(*episode);
    }
    playback_.setSpeed(step.speed);
    if (step.kind == LessonStep::Kind::Run) {
        playback_.holdAt(playback_.stretch().low);
        playback_.playUntil(moment.value_or(document_.scene().duration));
    } else {
        playback_.holdAt(moment.value_or(0));
    }
}

} // namespace bouncelab
