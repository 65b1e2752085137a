#pragma once

#include "ui/state/lesson_progress.h"
#include "ui/state/live_analysis.h"
#include "ui/state/sweep_runner.h"

#include <deque>

namespace bouncelab {

/// The one owner of the window's state. It has no widgets, and outlives them all.
///
/// Every change is one of the commands below. After each, `settle` works out all that follows, and
/// then a new snapshot is published with one signal. Views read `now()` and nothing else. What a
/// command does while views are being told is published once they all have been.
class Workbench final : public QObject {
    Q_OBJECT

public:
    /// `path` is the file that the lab came from, if it came from one.
    explicit Workbench(Lab lab, const QString& path = {});

    [[nodiscard]] const Snapshot& now() const { return now_; }

    /// Calls `slot` once for each snapshot that has any of these changes, while `view` lives.
    template <class View, class Slot>
    void onChange(Changes wanted, View* view, Slot slot) const {
        connect(this, &Workbench::changed, view, [=](Changes changes) {
            if (!changes.testAnyFlags(wanted)) {
                return;
            }
            if constexpr (std::is_member_function_pointer_v<Slot>) {
                (view->*slot)();
            } else {
                slot();
            }
        });
    }

    /// If the result would not be a valid scene, nothing changes and the reason is announced. It
    /// is also returned, for a caller that can put it better.
    std::optional<QString> apply(const Edit& edit);
    /// The same for the lab book.
    std::optional<QString> editBook(const BookEdit& edit);
    void select(Selection selection);
    /// Opening the book pauses the run.
    void moveBookmark(const std::function<void(Bookmark&)>& move);
    /// Keeps the next edit from joining the last.
    void endGesture() { document_.endGesture(); }
    /// Has the fields hand in what has been typed into them. False if some of it was refused.
    bool finishTyping();
    /// None once the box holds what the lab does.
    void setDraft(const QString& box, const std::optional<Draft>& draft);
    [[nodiscard]] const QUndoStack& history() const { return document_.history(); }
    /// Undoes that many steps, or redoes them if it is negative.
    void undo(int steps = 1);
    void markUnsaved();
    /// For views that have been made late: publishes as if all had changed, in their language.
    void announceAll();
    /// Starts afresh with a valid lab, and no history.
    void open(Lab lab, const QString& path);
    void markSaved(const QString& path, const Digest& digest = {});
    void addDataFiles(const QStringList& paths);
    /// A run on another thread cannot be pinned until it is whole.
    void setPinned(bool on);

    void play();
    void pause();
    void seek(double time);
    /// Pauses and seeks; `scrubTo` also keeps within the stretch.
    void holdAt(double time);
    void scrubTo(double time);
    /// Of the selected ball, or of any. False if there is none that way.
    bool goToImpact(Direction direction);
    void setSpeed(double speed);
    /// Each is false if there was nothing to end.
    bool cancelRun();
    bool leaveCloseUp();
    void enterCloseUp();
    /// None leaves the lesson.
    void goToStep(std::optional<std::size_t> step);
    /// The two ways to predict.
    void chooseAnswer(std::size_t answer);
    void placeMarker(double place);
    /// What is changed in front of a class does not make the lab count as unsaved.
    void setPresenting(bool on);
    /// Takes all those changes back.
    void putBack();

    void cancelFit();
    void moveToFrame(FramePlace frame);
    /// A sweep runs only while somebody looks at it.
    void watchSweep(bool watched);
    void startSweep();
    void cancelSweep();
    /// Gives the scene the values of one run, or the first at which the outcome is `target`.
    void loadSweepRun(std::size_t run);
    void solveSweep(double target);

signals:
    void changed(bouncelab::Changes changes);
    /// Something that the user must be told, after the snapshot that it is about.
    void announced(const QString& message);
    void typingMustFinish();

private:
    void post(const std::function<void()>& command);
    void settle();
    void settleRun(Changes changes);
    /// The scene before the class's changes, as the lesson's step would run it.
    [[nodiscard]] std::shared_ptr<const Scene> stagedBefore() const;
    void publish();

    Journal journal_;
    Document document_;
    Playback playback_;
    CloseUp closeUp_;
    LessonProgress lesson_;
    LiveAnalysis analysis_;
    SweepRunner sweep_;

    Snapshot now_;
    /// What a caller took from `now()` stays good through its commands, until the next event.
    std::deque<Snapshot> retired_;
    QTimer retirement_;
    Changes unpublished_;
    std::size_t refusals_ = 0;
    bool commanding_ = false;
    bool publishing_ = false;
};

} // namespace bouncelab
