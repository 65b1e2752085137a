#pragma once

#include "core/engine/box_grid.h"
#include "core/engine/engine.h"
#include "core/engine/event_queue.h"
#include "core/engine/lookahead.h"
#include "core/engine/piece.h"
#include "core/engine/pile.h"
#include "core/engine/terrain.h"
#include "core/recording/recording.h"

#include <vector>

namespace bouncelab {

/// The event-driven engine for balls whose impacts take no time. Each ball follows one piece of
/// motion at a time and looks for what it will hit through a window of time, short in a crowd and
/// long in the open. Where events would never end, it hands the balls to `Pile`, step by step.
class InstantEngine final : public Engine {
public:
    explicit InstantEngine(Recording& recording);

    [[nodiscard]] double nextEventTime() const override { return queue_.nextTime(); }
    std::size_t processNextEvent() override;

private:
    /// What one ball is doing now.
    struct Mover {
        Piece piece;
        Stance stance;

        /// How far a window takes it.
        double stride = 0;

        /// The surface that it will hit in this window.
        Support hit;
        /// Its events in quick succession, and the time of the last one.
        std::size_t burst = 0;
        double lastEvent = -Box::infinity;

        /// Whether the pile still needs it after this step.
        bool held = false;
        std::vector<ContactForce> forces;
        /// Since when it has been nearly still and not speeding up, and its speed then.
        double calmSince = Box::infinity;
        double calmSpeed = 0;
    };

    /// What its neighbours need of a ball, in one line of the cache.
    struct alignas(64) Way {
        double start = 0;
        Vec2 place;
        Vec2 velocity;
        /// The time since `start` up to which its hits are known.
        double windowEnd = 0;
        double radius = 0;
        /// The gathering whose step it is in, or went to sleep in; zero when it is free.
        std::uint32_t pileStep = 0;
        /// Under gravity alone, so that the place and velocity at `start` tell its whole path.
        bool fallsFreely = false;
        /// Whether no box has come to overlap its own since its `Surroundings` were listed.
        bool knowsNeighbours = false;
    };

    /// A ball's box in the grid and, for a pile, the balls whose boxes have overlapped that.
    struct Surroundings {
        Box box;
        std::vector<BodyId> neighbours;
    };

    /// The last gathering that found a ball, its place there, and where it then was.
    struct Finding {
        std::uint32_t gathering = 0;
        std::uint32_t place = 0;
        Vec2 centre;
    };

    struct Cluster {
        std::vector<PileMember> members;
        std::vector<NearPair> pairs;
        /// The places of those that something outside the cluster might hit within a step, and
        /// what.
        using Exposure = std::pair<std::uint32_t, BodyId>;
        std::vector<Exposure> exposed;
    };

    [[nodiscard]] Mover& mover(BodyId body) { return movers_[indexOf(body)]; }
    [[nodiscard]] const Mover& mover(BodyId body) const { return movers_[indexOf(body)]; }
    [[nodiscard]] Way& way(BodyId body) { return ways_[indexOf(body)]; }
    void prefetchFor(BodyId first, BodyId second);
    [[nodiscard]] double elapsedAt(BodyId body, const Event& event) const;
    [[nodiscard]] Moment momentOf(BodyId body, const Event& event) const;
    /// The acceleration that would press the body onto something it touches.
    [[nodiscard]] Vec2 pullOn(BodyId body, const Event& event) const;
    /// Counts an event, and returns how many came just before it in quick succession.
    std::size_t countBurst(BodyId body, double time);

    /// Sets a ball going afresh, in whatever stance fits.
    void launch(BodyId body, Moment moment);
    /// Takes a ball through its next piece in the stance it has.
    void carryOn(BodyId body, const Moment& moment);
    /// Records the piece that a ball has just been given, and voids what was predicted before.
    void beginPiece(BodyId body);
    void endPiece(const Event& event);
    void hitSurface(const Event& event);
    void hitPair(const Event& event);

    // In instant_engine_windows.cpp: finding what comes next.
    [[nodiscard]] Path pathOf(BodyId body) const;
    void openWindow(BodyId body, double elapsed);
    /// Returns the balls whose boxes overlap it.
    std::span<const BodyId> placeBox(BodyId body, const Box& ofCentre);
    void predictPairs(BodyId body, double elapsed, const Path& path,
                      std::span<const BodyId> neighbours);

    // In instant_engine_piles.cpp: to and from `Pile`.
    /// Steps, or puts to sleep, all the balls that are linked by nearness to the event's.
    void stepPile(const Event& event);
    void gather(const Event& event);
    /// Brings each ball's spell of calm up to date; true if all that are held may sleep.
    bool isCalm(const Cluster& cluster);
    void putToSleep(Cluster& cluster);
    /// Begins the piece that a pile has given a ball.
    void enterPile(BodyId body);
    std::span<const BodyId> neighboursOf(BodyId body);
    void watchForOutsiders(BodyId body);

    Recording& recording_;
    const Scene& scene_;
    Terrain terrain_;
    EventQueue queue_;
    std::vector<Mover> movers_;
    std::vector<Way> ways_;
    /// None where balls cannot meet.
    std::optional<BoxGrid> grid_;

    std::vector<Surroundings> surroundings_;
    std::vector<BodyId> suspects_;
    std::vector<Finding> findings_;
    /// The last one gathered, whose memory serves the next.
    Cluster cluster_;
    std::uint32_t gatherings_ = 0;
    std::size_t work_ = 0;
};

} // namespace bouncelab
