#include "ui/state/document.h"

#include "core/lessons/claims.h"
#include "core/lessons/pace.h"
#include "core/scene/validation.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/common/colours.h"

namespace bouncelab {
namespace {

bool holds(const Scene& scene, const Selection& selection) {
    return indexOf(Snapshot::itemOf<BodyId>(selection).value_or(BodyId{})) < scene.bodies.size() &&
           (!Snapshot::itemOf<SurfaceId>(selection) ||
            indexOf(std::get<SurfaceId>(*selection)) < scene.surfaces.size());
}

} // namespace

/// The one kind of undo step: it swaps a whole lab.
class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, Stored after, Selection selected, const QString& label, bool merges)
        : QUndoCommand(label), document_(document), before_(document.stored_),
          after_(std::move(after)), selectedBefore_(document.selection_), selectedAfter_(selected),
          id_(merges ? document.gesture_ : -1) {}

    void undo() override { document_.restore(before_, selectedBefore_); }
    void redo() override { document_.restore(after_, selectedAfter_); }
    [[nodiscard]] int id() const override { return id_; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Swap*>(command);
        if (next.text() != text() || next.selectedBefore_ != selectedAfter_) {
            return false;
        }
        after_ = next.after_;
        selectedAfter_ = next.selectedAfter_;
        setObsolete(*after_.book == *before_.book && document_.scene() == before_.scene());
        return true;
    }

private:
    Document& document_;
    Stored before_;
    Stored after_;
    Selection selectedBefore_;
    Selection selectedAfter_;
    int id_;
};

Scene Document::Stored::scene() const {
    Scene whole = *withoutBodies;
    for (const auto& batch : batches) {
        whole.bodies.insert(whole.bodies.end(), batch->begin(), batch->end());
    }
    return whole;
}

Document::Stored Document::stored(Scene scene) const {
    constexpr std::size_t batchSize = 64;
    const std::vector<Body> bodies = std::exchange(scene.bodies, {});
    Stored next{std::make_shared<const Scene>(std::move(scene)), {}, stored_.pinned, stored_.book};
    for (std::size_t place = 0; place * batchSize < bodies.size(); ++place) {
        const auto batch =
            std::span(bodies).subspan(place * batchSize) | std::views::take(batchSize);
        const bool same =
            place < stored_.batches.size() && std::ranges::equal(*stored_.batches[place], batch);
        next.batches.push_back(
            same ? stored_.batches[place]
                 : std::make_shared<const std::vector<Body>>(batch.begin(), batch.end()));
    }
    return next;
}

Document::Document(Journal& journal, Lab lab, QString path)
    : journal_(journal), path_(std::move(path)), digest_(lab.digest) {
    constexpr int mostUndoSteps = 500;
    history_.setUndoLimit(mostUndoSteps);
    QObject::connect(&history_, &QUndoStack::cleanChanged, &history_,
                     journal.posting([this](bool /*clean*/) { journal_.changes |= Change::File; }));
    load(std::move(lab));
}

/// The stack announces its own clearing.
Document::~Document() {
    history_.blockSignals(true);
}

void Document::describe(Snapshot& snapshot) const {
    snapshot.sharedScene = scene_;
    snapshot.pinnedScene = stored_.pinned;
    snapshot.selection = selection_;
    snapshot.book = stored_.book;
    snapshot.bookmark = bookmark_;
    snapshot.path = path_;
    snapshot.digest = digest_;
    snapshot.dataFiles = dataFiles_;
    snapshot.drafts = drafts_;
    snapshot.modified = !history_.isClean() || !drafts_.empty();
    snapshot.edited = history_.index() > 0;
    snapshot.before = stored_.before;
    snapshot.presenting = presenting_;
    snapshot.generation = generation_;
}

void Document::load(Lab lab) {
    Stored loaded = stored(std::move(lab.scene));
    loaded.pinned = std::move(lab.pinned);
    loaded.book = std::move(lab.book);
    restore(loaded, {});
    setBookmark(lab.bookmark);
}

void Document::open(Lab lab, const QString& path) {
    ++generation_;
    history_.clear();
    dataFiles_.clear();
    drafts_.clear();
    markSaved(path, lab.digest);
    load(std::move(lab));
    journal_.changes |= Change::Opened;
}

void Document::markSaved(const QString& path, const Digest& digest) {
    path_ = path;
    digest_ = digest;
    history_.setClean();
    excusing_ = presenting_;
    journal_.changes |= Change::File;
}

void Document::addDataFiles(const QStringList& paths) {
    dataFiles_ += paths;
}

void Document::setDraft(const QString& box, const std::optional<Draft>& draft) {
    if (draft) {
        drafts_[box] = *draft;
    } else if (drafts_.erase(box) == 0) {
        return;
    }
    journal_.changes |= Change::File;
}

void Document::setPresenting(bool on) {
    presenting_ = on;
    excusing_ = on && history_.isClean();
    journal_.changes |= Change::Stage;
}

void Document::excuseChanges() {
    if (excusing_ && !history_.isClean()) {
        history_.setClean();
    }
}

std::optional<QString> Document::apply(const Edit& edit) {
    Scene next = scene();
    edit.change(next);
    if (const auto problem = findProblem(next)) {
        return Messages::causeOf(*problem, QLocale());
    }
    colourNewBodies(next, scene().bodies.size());
    if (next != scene()) {
        const Selection selection = edit.selects.value_or(selection_);
        const Selection left = holds(next, selection) ? selection : Selection();
        // Nor must a problem that is set in front of a class be lost.
        excusing_ = excusing_ && next.worksheet == scene().worksheet;
        std::shared_ptr<const Scene> before = adaptLesson(next);
        Stored after = stored(std::move(next));
        after.before = std::move(before);
        history_.push(new Swap(*this, std::move(after), left, edit.label, edit.merges));
    }
    return std::nullopt;
}

std::shared_ptr<const Scene> Document::adaptLesson(Scene& next) const {
    if (next.withoutNotes() == scene().withoutNotes()) {
        next.lessonOutdated = next.lessonOutdated && next.lesson == scene().lesson;
        // Putting back must not take away what has been written since.
        return next.lesson == scene().lesson && next.sweep == scene().sweep ? stored_.before
                                                                            : nullptr;
    }
    next.lessonOutdated = Claims::lacksConditions(next.lesson);
    if (!presenting_) {
        return nullptr;
    }
    std::shared_ptr<const Scene> before = stored_.before ? stored_.before : scene_;
    keepPace(next, *before);
    if (next.withoutNotes() != before->withoutNotes()) {
        return before;
    }
    next.lessonOutdated = before->lessonOutdated;
    return nullptr;
}

void Document::putBack() {
    if (stored_.before) {
        Scene next = *stored_.before;
        next.title = scene().title;
        next.worksheet = scene().worksheet;
        const Selection left = holds(next, selection_) ? selection_ : Selection();
        history_.push(new Swap(*this, stored(std::move(next)), left, tr("Put All Back"), false));
    }
}

std::optional<QString> Document::apply(const BookEdit& edit) {
    LabBook book = *stored_.book;
    Bookmark bookmark = bookmark_;
    try {
        edit.change(book, bookmark);
    } catch (const InputError& error) {
        return error.message();
    }
    if (QString problem = problemIn(book); !problem.isEmpty()) {
        return problem;
    }
    if (book != *stored_.book) {
        // What is measured in front of a class must not be lost.
        excusing_ = false;
        Stored next = stored_;
        next.book = std::make_shared<const LabBook>(std::move(book));
        history_.push(new Swap(*this, next, selection_, edit.label, edit.merges));
    }
    setBookmark(bookmark);
    return std::nullopt;
}

void Document::setBookmark(const Bookmark& bookmark) {
    if (std::exchange(bookmark_, bookmark) != bookmark) {
        journal_.changes |= Change::Bookmark;
        endGesture();
    }
}

void Document::pin(std::shared_ptr<const Scene> pinned) {
    if (pinned || stored_.pinned) {
        Stored next = stored_;
        next.pinned = std::move(pinned);
        history_.push(new Swap(*this, next, selection_,
                               next.pinned ? tr("Pin Run") : tr("Unpin Run"), false));
    }
}

void Document::select(Selection selection) {
    if (selection_ != selection && holds(scene(), selection)) {
        selection_ = selection;
        journal_.changes |= Change::Selected;
    }
}

void Document::restore(const Stored& lab, Selection selection) {
    const Stored before = std::exchange(stored_, lab);
    journal_.changes |= before.book != lab.book ? Change::Book : Changes();
    if (before.withoutBodies != lab.withoutBodies || before.pinned != lab.pinned) {
        scene_ = std::make_shared<const Scene>(lab.scene());
        journal_.changes |= Change::Scene;
    }
    if (std::exchange(selection_, selection) != selection) {
        journal_.changes |= Change::Selected;
    }
}

} // namespace bouncelab
