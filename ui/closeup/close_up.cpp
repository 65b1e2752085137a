#include "ui/closeup/close_up.h"

#include "core/recording/timeline.h"
#include "ui/common/actions.h"

#include <algorithm>

namespace bouncelab {

CloseUp::CloseUp(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback),
      action_(makeToggle(this, {"close-up", tr("Close-up of the &Bounce"), {Qt::Key_F10}},
                         [this](bool on) { on ? enter() : show(std::nullopt); })) {
    connect(&playback, &Playback::runReplaced, this, &CloseUp::followEdit);
    connect(&playback, &Playback::recordingGrew, this, &CloseUp::seekWanted);
    connect(&playback, &Playback::timeChanged, this, &CloseUp::followCursor);
    connect(&document, &Document::selectionChanged, this, &CloseUp::followSelection);
    connect(&document, &Document::replacing, this, &CloseUp::leave);
}

void CloseUp::show(std::optional<Episode> episode) {
    wanted_.reset();
    action_->setChecked(episode.has_value());
    if (episode || episode_) {
        episode_ = episode ? std::make_shared<const Episode>(std::move(*episode)) : nullptr;
        // The views must let go of the old bounce before anything makes them draw.
        emit changed();
        playback_.setFocus(episode_ ? std::optional(episode_->span()) : std::nullopt,
                           episode_ ? episode_->contact.low : 0);
    }
}

bool CloseUp::leave() {
    const bool wasOn = action_->isChecked();
    show(std::nullopt);
    return wasOn;
}

void CloseUp::enter() {
    const auto body = document_.selectedBody();
    const auto impact = ImpactList(playback_.recording(), body).latestOrFirst(playback_.time());
    wanted_ = impact ? Wanted{impact->body, impact->number} : Wanted{body.value_or(BodyId{})};
    if (document_.scene().contact != ContactModel::Soft) {
        document_.apply(
            {tr("Change Contact Model"), [](Scene& scene) { scene.contact = ContactModel::Soft; }});
        emit announced(tr("An instant impact has no inside, so the contact is now soft. "
                          "Ctrl+Z changes it back."));
    } else {
        emit announced(tr("Close-up. Space plays, F and B step, I goes to the next bounce, "
                          "Esc leaves."));
    }
    seekWanted();
}

void CloseUp::seekWanted() {
    if (!wanted_) {
        return;
    }
    const Wanted wanted = *wanted_;
    const Recording& run = playback_.recording();
    const bool running = playback_.simulation().status() == RunStatus::Running;
    const ImpactList impacts(run, wanted.body);
    if (impacts.size() < wanted.number && running) {
        return;
    }
    if (impacts.size() == 0) {
        show(std::nullopt);
        emit announced(tr("There is no bounce to look into."));
        return;
    }
    const Episode episode =
        episodeOf(run, impacts.seen(std::min(wanted.number, impacts.size()) - 1)).value();
    const Range span = episode.span();
    if (run.end() < span.high && running) {
        return;
    }
    show(episode);
    playback_.seek(std::lerp(span.low, span.high, wanted.share.value_or(0)));
    if (!wanted.share) {
        playback_.play();
    }
}

void CloseUp::followEdit() {
    const Scene& scene = playback_.recording().scene();
    if (episode_ && !wanted_) {
        wanted_ = {episode_->impact.body, episode_->impact.number, share_};
    }
    if (wanted_ &&
        (scene.contact != ContactModel::Soft || indexOf(wanted_->body) >= scene.bodies.size())) {
        show(std::nullopt);
    }
    seekWanted();
    // The old bounce means nothing in the new run, and may name a ball that is gone.
    if (const auto wanted = wanted_) {
        show(std::nullopt);
        wanted_ = wanted;
        action_->setChecked(true);
    }
}

void CloseUp::followCursor() {
    if (!episode_ || playback_.isCatchingUp()) {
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
        seekWanted();
    }
}

} // namespace bouncelab
