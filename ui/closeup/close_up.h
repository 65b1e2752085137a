#pragma once

#include "core/analysis/episode.h"
#include "ui/document/playback.h"

#include <QAction>

#include <memory>

namespace bouncelab {

/// Which bounce is being looked into. It keeps the time cursor to that bounce, and stays with it
/// when an edit moves it.
class CloseUp final : public QObject {
    Q_OBJECT

public:
    CloseUp(Document& document, Playback& playback, QObject* parent);

    [[nodiscard]] QAction* action() const { return action_; }
    /// Null while the close-up is off.
    [[nodiscard]] std::shared_ptr<const Episode> episode() const { return episode_; }

    /// Looks into this bounce, or leaves for none. The cursor is left where it is.
    void show(std::optional<Episode> episode);
    /// False if it was off already.
    bool leave();

signals:
    void changed();
    void announced(const QString& message);

private:
    /// A bounce that the run may not have reached yet.
    struct Wanted {
        BodyId body{};
        std::size_t number = 1;
        /// How far through it the cursor goes; none plays it from its start.
        std::optional<double> share{};
    };

    void enter();
    void seekWanted();
    void followEdit();
    void followCursor();
    void followSelection();

    Document& document_;
    Playback& playback_;
    QAction* action_;
    std::shared_ptr<const Episode> episode_;
    std::optional<Wanted> wanted_;
    double share_ = 0;
};

} // namespace bouncelab
