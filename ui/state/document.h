#pragma once

#include "core/files/lab.h"
#include "ui/state/journal.h"

#include <QUndoStack>

namespace bouncelab {

struct Edit {
    /// For the Undo menu.
    QString label;
    std::function<void(Scene&)> change;
    /// Whether it joins an edit just before it that has the same label and selection.
    bool merges = false;
    /// What is selected afterwards, if that changes.
    std::optional<Selection> selects{};
};

struct BookEdit {
    QString label;
    /// It may move the bookmark, and may throw InputError to refuse.
    std::function<void(LabBook&, Bookmark&)> change;
    bool merges = false;
};

/// The lab being worked on, which is always valid, with its history and what is selected in it.
class Document {
    Q_DECLARE_TR_FUNCTIONS(Document)

public:
    Document(Journal& journal, Lab lab, QString path);
    Q_DISABLE_COPY_MOVE(Document)
    ~Document();

    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const std::shared_ptr<const Scene>& pinned() const { return stored_.pinned; }
    [[nodiscard]] const std::shared_ptr<const Scene>& before() const { return stored_.before; }
    [[nodiscard]] const std::shared_ptr<const LabBook>& book() const { return stored_.book; }
    [[nodiscard]] const Bookmark& bookmark() const { return bookmark_; }
    [[nodiscard]] std::optional<BodyId> selectedBody() const {
        return Snapshot::itemOf<BodyId>(selection_);
    }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] const QUndoStack& history() const { return history_; }
    void describe(Snapshot& snapshot) const;

    /// Returns the reason, and changes nothing, if the result would not be a valid scene.
    std::optional<QString> apply(const Edit& edit);
    std::optional<QString> apply(const BookEdit& edit);
    void setBookmark(const Bookmark& bookmark);
    void pin(std::shared_ptr<const Scene> pinned);
    /// Takes back all that has been tried in front of a class.
    void putBack();
    /// Does nothing if there is no such item.
    void select(Selection selection);
    void endGesture() { ++gesture_; }
    void open(Lab lab, const QString& path);
    void markSaved(const QString& path, const Digest& digest);
    void addDataFiles(const QStringList& paths);
    void setDraft(const QString& box, const std::optional<Draft>& draft);
    void setPresenting(bool on);
    [[nodiscard]] bool isPresenting() const { return presenting_; }
    /// A lab that had nothing unsaved when a presentation began has nothing unsaved during it.
    void excuseChanges();

private:
    /// A lab as the history keeps it. Its bodies are in batches, which it shares with the step
    /// before wherever they are the same.
    struct Stored {
        std::shared_ptr<const Scene> withoutBodies;
        std::vector<std::shared_ptr<const std::vector<Body>>> batches;
        std::shared_ptr<const Scene> pinned;
        std::shared_ptr<const LabBook> book;
        /// The scene before what has been tried in front of a class; null if nothing has.
        std::shared_ptr<const Scene> before{};

        [[nodiscard]] Scene scene() const;
    };
    class Swap;

    [[nodiscard]] Stored stored(Scene scene) const;
    /// Keeps the lesson in step with an edit, and gives what `Stored::before` is after it.
    [[nodiscard]] std::shared_ptr<const Scene> adaptLesson(Scene& next) const;
    void load(Lab lab);
    void restore(const Stored& lab, Selection selection);

    Journal& journal_;
    Stored stored_;
    std::shared_ptr<const Scene> scene_;
    Selection selection_;
    Bookmark bookmark_;
    QUndoStack history_;
    QString path_;
    Digest digest_;
    QStringList dataFiles_;
    std::map<QString, Draft> drafts_;
    int gesture_ = 0;
    int generation_ = 0;
    bool presenting_ = false;
    bool excusing_ = false;
};

} // namespace bouncelab
