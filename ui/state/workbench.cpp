#include "ui/state/workbench.h"

#include "core/analysis/staging.h"
#include "core/words/messages.h"

#include <QScopedValueRollback>

namespace bouncelab {

Workbench::Workbench(Lab lab, const QString& path)
    : journal_{this, [this](const std::function<void()>& command) { post(command); }},
      document_(journal_, std::move(lab), path), playback_(journal_),
      closeUp_(journal_, document_, playback_), lesson_(journal_, document_, playback_, closeUp_),
      analysis_(journal_), sweep_(journal_, document_) {
    retirement_.setSingleShot(true);
    retirement_.callOnTimeout([this] { retired_.clear(); });
    post([this] { journal_.changes |= Change::Opened; });
}

void Workbench::post(const std::function<void()>& command) {
    // A part of a command, such as a signal of the undo stack, is settled with the whole.
    if (commanding_) {
        command();
        return;
    }
    {
        const QScopedValueRollback commanding(commanding_, true);
        command();
        document_.excuseChanges();
        settle();
    }
    publish();
}

/// Each part follows those before it. A later one may move the cursor or end a close-up, so this
/// goes round until nothing more has changed.
void Workbench::settle() {
    while (Changes changes = std::exchange(journal_.changes, {})) {
        settleRun(changes);
        changes |= std::exchange(journal_.changes, {});
        closeUp_.follow(changes);
        lesson_.follow(changes);
        if (changes.testAnyFlags(Change::Book | Change::Bookmark)) {
            analysis_.follow(document_.book(), document_.bookmark(),
                             changes.testFlag(Change::Opened));
        }
        if (changes.testFlag(Change::Bookmark) && document_.bookmark().open) {
            playback_.pause();
        }
        if (changes.testAnyFlags(Change::Scene | Change::Selected | Change::Step)) {
            sweep_.follow(lesson_.step());
        }
        unpublished_ |= changes;
    }
}

void Workbench::settleRun(Changes changes) {
    if (!changes.testAnyFlags(Change::Scene | Change::Step)) {
        return;
    }
    Scene scene = document_.scene().withoutNotes();
    if (const LessonStep* step = lesson_.step(); step != nullptr && !applySettings(scene, *step)) {
        journal_.messages << tr("The values that this step sets do not fit the scene, and are left "
                                "out.");
    }
    if (const QString warning = Messages::warningOn(scene);
        !warning.isEmpty() && (changes.testFlag(Change::Opened) ||
                               Messages::warningOn(playback_.recording().scene()).isEmpty())) {
        journal_.messages << warning;
    }
    // First, so that the run that was on show can stay as the ghost.
    playback_.followGhost(document_.pinned() ? document_.pinned() : stagedBefore());
    if (playback_.follow(scene, changes.testFlag(Change::Opened)) && document_.isPresenting() &&
        !changes.testAnyFlags(Change::Opened | Change::Step)) {
        lesson_.replay();
    }
}

std::shared_ptr<const Scene> Workbench::stagedBefore() const {
    if (!document_.before()) {
        return nullptr;
    }
    Scene scene = document_.before()->withoutNotes();
    if (const LessonStep* step = lesson_.step()) {
        applySettings(scene, *step);
    }
    return std::make_shared<const Scene>(std::move(scene));
}

void Workbench::publish() {
    if (publishing_) {
        return;
    }
    const QScopedValueRollback publishing(publishing_, true);
    do {
        Snapshot next;
        document_.describe(next);
        playback_.describe(next);
        closeUp_.describe(next);
        lesson_.describe(next);
        analysis_.describe(next);
        sweep_.describe(next);
        const Changes changes = std::exchange(unpublished_, {});
        if (changes.testAnyFlags(Change::Scene | Change::Run | Change::Pin | Change::Book)) {
            constexpr std::size_t mostRetired = 3;
            retired_.push_front(now_);
            retired_.resize(std::min(retired_.size(), mostRetired));
            retirement_.start();
        }
        const Snapshot before = std::exchange(now_, std::move(next));
        const QStringList messages = std::exchange(journal_.messages, {});
        if (changes) {
            emit changed(changes);
        }
        for (const QString& message : messages) {
            emit announced(message);
        }
    } while (unpublished_ || !journal_.messages.isEmpty());
}

std::optional<QString> Workbench::apply(const Edit& edit) {
    if (edit.selects) {
        finishTyping();
    }
    std::optional<QString> refusal;
    post([&] {
        refusal = document_.apply(edit);
        if (refusal) {
            ++refusals_;
            journal_.messages << tr("%1 is not possible: %2").arg(edit.label, *refusal);
        }
    });
    return refusal;
}

std::optional<QString> Workbench::editBook(const BookEdit& edit) {
    std::optional<QString> refusal;
    post([&] {
        refusal = document_.apply(edit);
        if (refusal) {
            ++refusals_;
            journal_.messages << tr("%1 is not possible: %2").arg(edit.label, *refusal);
        }
    });
    return refusal;
}

void Workbench::moveBookmark(const std::function<void(Bookmark&)>& move) {
    post([&] {
        Bookmark bookmark = document_.bookmark();
        move(bookmark);
        document_.setBookmark(bookmark);
    });
}

void Workbench::select(Selection selection) {
    if (selection != now_.selection) {
        finishTyping();
    }
    post([&] { document_.select(selection); });
}

void Workbench::open(Lab lab, const QString& path) {
    finishTyping();
    post([&] {
        lesson_.goTo(std::nullopt);
        closeUp_.leave();
        document_.open(std::move(lab), path);
    });
}

void Workbench::setPinned(bool on) {
    post([&] {
        const bool pins = on && !playback_.isOnAnotherThread();
        document_.pin(pins ? std::make_shared<const Scene>(playback_.recording().scene())
                           : nullptr);
        journal_.changes |= Change::Pin;
    });
}

void Workbench::putBack() {
    post([&] { document_.putBack(); });
}

void Workbench::scrubTo(double time) {
    post([&] {
        const Range stretch = playback_.stretch();
        playback_.holdAt(std::clamp(time, stretch.low, stretch.high));
    });
}

bool Workbench::cancelRun() {
    return playback_.cancelRun();
}

bool Workbench::leaveCloseUp() {
    const bool wasOn = closeUp_.isOn();
    post([&] {
        // It began to play by itself, and at full speed the run would race away.
        if (closeUp_.leave()) {
            playback_.pause();
        }
    });
    return wasOn;
}

void Workbench::goToStep(std::optional<std::size_t> step) {
    finishTyping();
    post([&] { lesson_.goTo(step); });
}

void Workbench::chooseAnswer(std::size_t answer) {
    post([&] { lesson_.answer(answer); });
}

void Workbench::placeMarker(double place) {
    post([&] { lesson_.placeMarker(place); });
}

void Workbench::setPresenting(bool on) {
    post([&] { document_.setPresenting(on); });
}

bool Workbench::finishTyping() {
    const std::size_t before = refusals_;
    emit typingMustFinish();
    return refusals_ == before;
}

void Workbench::setDraft(const QString& box, const std::optional<Draft>& draft) {
    post([&] { document_.setDraft(box, draft); });
}

void Workbench::markSaved(const QString& path, const Digest& digest) {
    post([&] { document_.markSaved(path, digest); });
}

void Workbench::addDataFiles(const QStringList& paths) {
    post([&] { document_.addDataFiles(paths); });
}

void Workbench::announceAll() {
    post([&] {
        analysis_.reword();
        unpublished_ |= ~Changes();
    });
}

void Workbench::markUnsaved() {
    post([&] { document_.history().resetClean(); });
}

void Workbench::undo(int steps) {
    post([&] { document_.history().setIndex(history().index() - steps); });
}

void Workbench::play() {
    post([&] { playback_.play(); });
}

void Workbench::pause() {
    post([&] { playback_.pause(); });
}

void Workbench::seek(double time) {
    post([&] { playback_.seek(time); });
}

void Workbench::holdAt(double time) {
    post([&] { playback_.holdAt(time); });
}

void Workbench::setSpeed(double speed) {
    post([&] { playback_.setSpeed(speed); });
}

void Workbench::enterCloseUp() {
    post([&] { closeUp_.enter(); });
}

bool Workbench::goToImpact(Direction direction) {
    bool found = false;
    post([&] {
        if (closeUp_.showsBounceAlone()) {
            found = closeUp_.goToNeighbour(direction);
        } else if (const auto time = nearestImpact(playback_.recording(), document_.selectedBody(),
                                                   playback_.time(), direction)) {
            found = true;
            playback_.holdAt(*time);
        }
    });
    return found;
}

void Workbench::cancelFit() {
    post([&] { analysis_.cancel(); });
}

void Workbench::moveToFrame(FramePlace frame) {
    post([&] { analysis_.moveTo(frame); });
}

void Workbench::watchSweep(bool watched) {
    post([&] { sweep_.setWatched(watched); });
}

void Workbench::startSweep() {
    post([&] { sweep_.start(); });
}

void Workbench::cancelSweep() {
    post([&] { sweep_.cancel(); });
}

void Workbench::loadSweepRun(std::size_t run) {
    post([&] { sweep_.load(run); });
}

void Workbench::solveSweep(double target) {
    post([&] { sweep_.solve(target); });
}

} // namespace bouncelab
