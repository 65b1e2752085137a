#include "ui/document/document.h"

#include "core/files/messages.h"
#include "core/scene/validation.h"

#include <QFileInfo>

namespace bouncelab {

/// The one kind of command: every edit swaps a whole scene.
class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, State after, const Edit& edit)
        : QUndoCommand(edit.label), document_(document), before_(document.state_),
          after_(std::move(after)), id_(edit.merges ? document.gesture_ : -1) {}

    void undo() override { document_.restore(before_); }
    void redo() override { document_.restore(after_); }
    [[nodiscard]] int id() const override { return id_; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Swap*>(command);
        if (next.text() != text() || next.before_.selection != after_.selection) {
            return false;
        }
        after_ = next.after_;
        setObsolete(after_.scene == before_.scene);
        return true;
    }

private:
    Document& document_;
    State before_;
    State after_;
    int id_;
};

Document::Document(Scene scene, QObject* parent) : QObject(parent), state_{std::move(scene), {}} {
    // Each step holds two whole scenes.
    constexpr int mostUndoSteps = 500;
    history_.setUndoLimit(mostUndoSteps);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    analysis_.follow(state_.scene.measurement);
}

QString Document::name() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return scene().title.empty() ? tr("Untitled") : toQString(scene().title).simplified();
}

void Document::replace(Scene scene, const QString& path) {
    finishTyping();
    emit replacing();
    ++generation_;
    history_.clear();
    restore({std::move(scene), {}});
    markSaved(path);
}

void Document::markSaved(const QString& path) {
    path_ = path;
    history_.setClean();
    emit fileChanged();
}

std::optional<SurfaceId> Document::selectedSurface() const {
    const auto* surface = state_.selection ? std::get_if<SurfaceId>(&*state_.selection) : nullptr;
    return surface != nullptr ? std::optional(*surface) : std::nullopt;
}

std::optional<BodyId> Document::selectedBody() const {
    const auto* body = state_.selection ? std::get_if<BodyId>(&*state_.selection) : nullptr;
    return body != nullptr ? std::optional(*body) : std::nullopt;
}

std::vector<BodyId> Document::bodiesInFocus() const {
    if (const auto body = selectedBody()) {
        return {*body};
    }
    std::vector<BodyId> all;
    std::ranges::copy(scene().bodyIds(), std::back_inserter(all));
    return all;
}

std::optional<QString> Document::apply(const Edit& edit) {
    if (edit.selects) {
        finishTyping();
    }
    State next = state_;
    edit.change(next.scene);
    next.selection = edit.selects.value_or(next.selection);
    if (const auto problem = findProblem(next.scene)) {
        return Messages::causeOf(*problem, QLocale());
    }
    if (next.scene != scene()) {
        history_.push(new Swap(*this, std::move(next), edit));
    }
    return std::nullopt;
}

void Document::select(Selection selection) {
    if (state_.selection != selection) {
        finishTyping();
        state_.selection = selection;
        emit selectionChanged();
    }
}

void Document::restore(const State& state) {
    const bool selectionMoves = state.selection != state_.selection;
    state_ = state;
    analysis_.follow(state_.scene.measurement);
    emit sceneChanged();
    if (selectionMoves) {
        emit selectionChanged();
    }
}

} // namespace bouncelab
