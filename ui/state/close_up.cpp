#include "ui/state/close_up.h"

#include "core/recording/timeline.h"

#include <algorithm>

namespace bouncelab {

void CloseUp::describe(Snapshot& snapshot) const {
    snapshot.closeUpIsOn = isOn();
    snapshot.closeUp = episode_;
}

void CloseUp::show(std::optional<Episode> episode) {
    if (episode || episode_) {
        episode_ = episode ? std::make_shared<const Episode>(std::move(*episode)) : nullptr;
        playback_.setFocus(episode_ ? std::optional(episode_->span()) : std::nullopt,
                           episode_ ? episode_->contact.low : 0);
        journal_.changes |= Change::CloseUp;
    }
}

bool CloseUp::leave() {
    if (!isOn()) {
        return false;
    }
    wanted_.reset();
    show(std::nullopt);
    journal_.changes |= Change::CloseUp;
    return true;
}

void CloseUp::enter() {
    const auto body = document_.selectedBody();
    const auto impact = ImpactList(playback_.recording(), body).latestOrFirst(playback_.time());
    wanted_ = impact ? Wanted{impact->body, impact->number} : Wanted{body.value_or(BodyId{})};
    enteredFrom_ = document_.scene().contact;
    journal_.changes |= Change::CloseUp;
    journal_.messages << (needsSoftContact()
                              ? tr("An instant impact has no inside, so the contact is soft until "
                                   "Esc leaves the close-up. The bounce may end differently.")
                              : tr("Close-up. Space plays, F and B step, I goes to the next "
                                   "bounce, Esc leaves."));
}

void CloseUp::enter(Episode episode) {
    wanted_.reset();
    enteredFrom_ = document_.scene().contact;
    show(std::move(episode));
}

void CloseUp::follow(Changes changes) {
    const ContactModel contact = document_.scene().contact;
    if (std::exchange(enteredFrom_, contact) != contact && contact != ContactModel::Soft) {
        leave();
    }
    if (changes.testFlag(Change::Run)) {
        followRun();
    }
    if (changes.testFlag(Change::Selected)) {
        followSelection();
    }
    seekWanted();
    if (changes.testFlag(Change::Time)) {
        followCursor();
    }
}

void CloseUp::seekWanted() {
    if (!wanted_) {
        return;
    }
    const Wanted wanted = *wanted_;
    const Recording& run = playback_.recording();
    const bool running = playback_.isRunning();
    const ImpactList impacts(run, wanted.body);
    if (impacts.size() < wanted.number && running) {
        return;
    }
    if (impacts.size() == 0) {
        leave();
        journal_.messages << tr("There is no bounce to look into.");
        return;
    }
    const Episode episode =
        episodeOf(run, impacts.seen(std::min(wanted.number, impacts.size()) - 1)).value();
    const Range span = episode.span();
    if (run.end() < span.high && running) {
        return;
    }
    wanted_.reset();
    show(episode);
    playback_.seek(std::lerp(span.low, span.high, wanted.share.value_or(0)));
    if (!wanted.share) {
        playback_.play();
    }
}

void CloseUp::followRun() {
    if (episode_ && !wanted_) {
        wanted_ = {episode_->impact.body, episode_->impact.number, share_};
    }
    if (wanted_ && indexOf(wanted_->body) >= document_.scene().bodies.size()) {
        leave();
    }
    seekWanted();
    // The old bounce means nothing in the new run.
    if (wanted_) {
        show(std::nullopt);
    }
}

void CloseUp::followCursor() {
    if (!episode_ || wanted_ || playback_.isCatchingUp()) {
        return;
    }
    const double time = playback_.time();
    if (!episode_->span().contains(time)) {
        const auto next = episodeAt(playback_.recording(), document_.selectedBody(), time);
        show(next && next->span().contains(time) ? next : std::nullopt);
    }
    if (episode_) {
        share_ = (time - episode_->span().low) / (episode_->span().high - episode_->span().low);
    }
}

void CloseUp::followSelection() {
    const auto body = document_.selectedBody();
    if (episode_ && body && body != episode_->impact.body) {
        const auto impact =
            ImpactList(playback_.recording(), body).latestOrFirst(episode_->contact.high);
        const bool shared = std::ranges::count(episode_->bodies, *body) > 0;
        wanted_ = {*body, shared && impact ? impact->number : episode_->impact.number, share_};
    }
}

} // namespace bouncelab
