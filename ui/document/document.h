#pragma once

#include "core/recording/recording.h"
#include "ui/document/live_analysis.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

namespace bouncelab {

/// A ball or a surface.
using Item = Partner;
using Selection = std::optional<Item>;

/// The scene being worked on, which is always valid, with its history and what is selected in it.
class Document final : public QObject {
    Q_OBJECT

public:
    struct Edit {
        /// For the Undo menu.
        QString label;
        std::function<void(Scene&)> change;
        /// Whether it joins an edit just before it that has the same label and selection.
        bool merges = false;
        /// What is selected afterwards, if that changes.
        std::optional<Selection> selects{};
    };

    explicit Document(Scene scene, QObject* parent = nullptr);

    [[nodiscard]] const Scene& scene() const { return state_.scene; }
    [[nodiscard]] Selection selection() const { return state_.selection; }
    [[nodiscard]] std::optional<BodyId> selectedBody() const;
    [[nodiscard]] std::optional<SurfaceId> selectedSurface() const;
    /// The selected ball, or all of them if none is.
    [[nodiscard]] std::vector<BodyId> bodiesInFocus() const;
    [[nodiscard]] QUndoStack& history() { return history_; }
    /// Of the scene's measurement.
    [[nodiscard]] const LiveAnalysis& analysis() const { return analysis_; }

    /// Returns the reason, and changes nothing, if the result would not be a valid scene.
    std::optional<QString> apply(const Edit& edit);
    void select(Selection selection);
    /// Keeps the next edit from joining the last.
    void endGesture() { ++gesture_; }
    /// Has the fields hand in what has been typed into them.
    void finishTyping() { emit typingMustFinish(); }

    /// Empty until the scene has a file.
    [[nodiscard]] QString path() const { return path_; }
    /// The file's name, or else the scene's title.
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    /// Goes up each time that another scene takes the place of this one.
    [[nodiscard]] int generation() const { return generation_; }
    /// Starts afresh with a valid scene, and no history.
    void replace(Scene scene, const QString& path);
    void markSaved(const QString& path);

signals:
    void sceneChanged();
    void selectionChanged();
    void typingMustFinish();
    /// Another scene is about to take this one's place; `sceneChanged` follows.
    void replacing();
    /// The path, or whether there are unsaved changes.
    void fileChanged();

private:
    struct State {
        Scene scene;
        Selection selection;
    };
    class Swap;

    void restore(const State& state);

    State state_;
    QUndoStack history_;
    LiveAnalysis analysis_;
    QString path_;
    int gesture_ = 0;
    int generation_ = 0;
};

} // namespace bouncelab
