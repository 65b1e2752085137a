#pragma once

#include "core/analysis/episode.h"
#include "core/analysis/sweep.h"
#include "core/files/lab.h"
#include "core/graphs/exhibits.h"

#include <QCoreApplication>

#include <array>

namespace bouncelab {

/// A ball or a surface.
using Item = Partner;
using Selection = std::optional<Item>;

inline constexpr std::array playbackSpeeds{1e-4, 1e-3, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

/// What a class has said to a question of the lesson.
struct Guess {
    std::size_t question = 0;
    std::optional<std::size_t> answer{};
    LessonStep::Marker marker = LessonStep::Marker::None;
    /// Of that marker (m).
    std::optional<double> place{};
};

/// Words that the lab refused. They stay in their box until they are mended.
struct Draft {
    QString text;
    QString refusal;
};

/// What the step at the bookmark shows of the lab book's results.
struct Showing {
    /// The rest refers to them.
    std::shared_ptr<const BookResults> results;
    /// Under Results.
    std::optional<GraphResult> graph{};
    std::vector<ResultTable> tables{};
    /// Under Report.
    std::vector<Exhibits::Entry> exhibits{};
};

/// What differs from the snapshot before.
enum class Change : std::uint32_t {
    /// Another lab has taken the place of the last.
    Opened = 1U << 0U,
    Scene = 1U << 1U,
    Selected = 1U << 2U,
    /// The path, or whether there are unsaved changes.
    File = 1U << 3U,
    /// It is another run; and the run is longer than it was.
    Run = 1U << 4U,
    Growth = 1U << 5U,
    /// How far a run on another thread has got, or why the run stopped.
    Progress = 1U << 6U,
    Pin = 1U << 7U,
    Time = 1U << 8U,
    /// Playing or paused, the speed and the focus.
    Pace = 1U << 9U,
    CloseUp = 1U << 10U,
    Step = 1U << 11U,
    Fit = 1U << 12U,
    Sweep = 1U << 13U,
    SweepProgress = 1U << 14U,
    Book = 1U << 15U,
    Bookmark = 1U << 16U,
    /// What the class has predicted.
    Guess = 1U << 17U,
    Frame = 1U << 18U,
    /// Whether the lab is being presented.
    Stage = 1U << 19U,
};
Q_DECLARE_FLAGS(Changes, Change)

/// The window's whole state at one moment, in which everything agrees with everything else. A copy
/// is cheap and keeps what it refers to alive. Its recordings may grow, and never change otherwise.
struct Snapshot {
    Q_DECLARE_TR_FUNCTIONS(Snapshot)

public:
    std::shared_ptr<const Scene> sharedScene;
    std::shared_ptr<const Scene> pinnedScene;
    /// The scene before what has been tried in front of a class; null if nothing has.
    std::shared_ptr<const Scene> before;
    Selection selection;
    std::shared_ptr<const LabBook> book;
    Bookmark bookmark;
    /// Empty until the lab has a file.
    QString path;
    /// Of that file, as it was opened or last saved.
    Digest digest;
    /// Those that data have been added from since the lab was opened.
    QStringList dataFiles;
    /// By the name of the box. While there are any, the lab is `modified`.
    std::map<QString, Draft> drafts;
    bool modified = false;
    bool presenting = false;
    /// Goes up each time that another lab is opened.
    int generation = 0;

    std::shared_ptr<const Simulation> run;
    /// The ghost: of the pinned scene, or else of the one `before`.
    std::shared_ptr<const Simulation> pinnedRun;
    /// The share done of a run that is being computed on another thread. Until it is whole, the
    /// recording holds only its start.
    std::optional<double> progress;
    /// Why the run ends early; empty unless it does.
    QString stopReason;

    /// Lags behind a seek, and is then `catchingUp`, until the run has been computed that far.
    double time = 0;
    bool catchingUp = false;
    bool playing = false;
    double speed = 1;
    /// The run's seconds in one on the wall, at a speed of 1: less than one while there is a focus.
    double slowing = 1;
    /// A short stretch that plays in a few seconds, and the time from which the timeline counts.
    std::optional<Range> focus;
    double origin = 0;

    /// A close-up is on from when it is asked for, and has its bounce once the run has reached it.
    bool closeUpIsOn = false;
    std::shared_ptr<const Episode> closeUp;
    /// Of the lesson; none before the first.
    std::optional<std::size_t> step;
    /// From its question until the next one.
    std::optional<Guess> prediction;
    /// Whether anything has been edited since the lab was opened.
    bool edited = false;

    /// Null while the book has no tables. While `fitting` they may be those of an earlier book.
    std::shared_ptr<const BookResults> results;
    /// Null if they are. While `fitting` it may be of earlier ones.
    std::shared_ptr<const Showing> showing;
    /// The one cursor of the film, the tables and the graphs.
    std::optional<FramePlace> frame;
    bool fitting = false;
    QString fitFailure;

    /// Null until there is one for the scene as it is.
    std::shared_ptr<const SweepResult> sweep;
    std::optional<double> sweepProgress;
    /// Why there is no sweep, or what it lacks.
    QString sweepRemark;

    [[nodiscard]] const Scene& scene() const { return *sharedScene; }
    [[nodiscard]] Lab lab() const { return {scene(), pinnedScene, book, bookmark}; }
    /// That of the bookmark's data set; null if there is none.
    [[nodiscard]] std::shared_ptr<const Analysis> analysis() const {
        return results ? results->setAt(bookmark).analysis : nullptr;
    }
    /// The file's name, or else the title of the report or of the scene.
    [[nodiscard]] QString name() const;
    [[nodiscard]] std::optional<BodyId> selectedBody() const { return itemOf<BodyId>(selection); }
    [[nodiscard]] std::optional<SurfaceId> selectedSurface() const {
        return itemOf<SurfaceId>(selection);
    }
    /// The selected ball, or all of them if none is.
    [[nodiscard]] std::vector<BodyId> bodiesInFocus() const;

    [[nodiscard]] const Simulation& simulation() const { return *run; }
    /// Its scene has no notes. It has the settings of a step.
    [[nodiscard]] const Recording& recording() const { return run->recording(); }
    /// The same, but in the close-up of an instant impact it has that bounce from within.
    [[nodiscard]] const Recording& shownMotion() const {
        return closeUp ? closeUp->within(recording()) : recording();
    }
    [[nodiscard]] const Recording* pinned() const {
        return pinnedRun ? &pinnedRun->recording() : nullptr;
    }
    [[nodiscard]] std::vector<std::shared_ptr<const Simulation>> sharedRuns() const {
        return {run, pinnedRun};
    }
    [[nodiscard]] bool isComputing() const { return run->status() == RunStatus::Running; }
    [[nodiscard]] bool hasFocus() const { return focus.has_value(); }
    /// What playing and the timeline cover.
    [[nodiscard]] Range stretch() const {
        return focus.value_or(Range{0, recording().scene().duration});
    }
    /// Outside a lesson, a step that shows nothing special.
    [[nodiscard]] LessonStep stepOrNone() const {
        return step ? scene().lesson[*step] : LessonStep();
    }
    /// While a class predicts, what is still to come is not shown.
    [[nodiscard]] bool hidesFuture() const {
        return step && scene().lesson[*step].kind != LessonStep::Kind::Explanation;
    }

    template <class Id>
    static std::optional<Id> itemOf(const Selection& selection) {
        const auto* id = selection ? std::get_if<Id>(&*selection) : nullptr;
        return id != nullptr ? std::optional(*id) : std::nullopt;
    }
};

} // namespace bouncelab

// Within the namespace these would hide Qt's own operators, as for Qt::CTRL | Qt::Key_S.
Q_DECLARE_OPERATORS_FOR_FLAGS(bouncelab::Changes)
