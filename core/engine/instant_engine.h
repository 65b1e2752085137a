#pragma once

#include "core/engine/engine.h"
#include "core/engine/event_queue.h"
#include "core/engine/piece.h"
#include "core/engine/terrain.h"
#include "core/recording/recording.h"

#include <vector>

namespace bouncelab {

/// The event-driven engine for balls whose impacts take no time.
class InstantEngine final : public Engine {
public:
    explicit InstantEngine(Recording& recording);

    [[nodiscard]] double nextEventTime() const override { return queue_.nextTime(); }
    std::size_t processNextEvent() override;

private:
    /// What one ball is doing now.
    struct Mover {
        Stance stance;
        Piece piece;
        /// The surface that the piece ends on.
        std::optional<Support> hit;
    };

    [[nodiscard]] Mover& mover(BodyId body) { return movers_[indexOf(body)]; }
    [[nodiscard]] const Mover& mover(BodyId body) const { return movers_[indexOf(body)]; }
    [[nodiscard]] double elapsedAt(BodyId body, const Event& event) const;
    [[nodiscard]] Moment momentOf(BodyId body, const Event& event) const;
    /// The acceleration that would press the body onto something it touches.
    [[nodiscard]] Vec2 pullOn(BodyId body, const Event& event) const;

    /// Sets a ball going afresh, in whatever stance fits.
    void launch(BodyId body, Moment moment);
    /// Takes a ball through its next piece in the stance it has.
    void carryOn(BodyId body, const Moment& moment);
    void endPiece(const Event& event);
    void hitSurface(const Event& event, const Support& place);

    Recording& recording_;
    const Scene& scene_;
    Terrain terrain_;
    EventQueue queue_;
    std::vector<Mover> movers_;
};

} // namespace bouncelab
