#pragma once

#include "core/scene/scene.h"

#include <cstdint>
#include <queue>
#include <vector>

namespace bouncelab {

struct Event {
    /// Events at one instant happen in this order, and then by body.
    enum class Kind : std::uint8_t { Apex, SurfaceHit, PairHit, PileStep, PieceEnd, WindowEnd };

    /// The time is kept in two parts, because late in a run their sum is too coarse to place a
    /// fast ball exactly.
    double base = 0;
    double elapsed = 0;
    Kind kind = Kind::PieceEnd;
    BodyId body{};
    /// The other body of a pair; otherwise the same one.
    BodyId other = body;
    /// Where they touch, under soft contact.
    std::uint8_t feature = 0;

    [[nodiscard]] double time() const { return base + elapsed; }
};

/// Predicted events in time order. Those of a body are void once it changes its motion.
class EventQueue {
public:
    explicit EventQueue(std::size_t bodyCount) : versions_(bodyCount) {}

    void add(const Event& event);
    void cancelEventsOf(BodyId body);
    /// Infinity if there is none.
    [[nodiscard]] double nextTime() const;
    /// Null if there is none.
    [[nodiscard]] const Event* peek() const {
        return tickets_.empty() ? nullptr : &slots_[tickets_.top().slot].event;
    }
    Event takeNext();

private:
    /// Only what the order needs, so that a crowd's heap fits the cache.
    struct Ticket {
        double time;
        std::uint32_t rank;
        std::uint32_t slot;

        friend bool operator>(const Ticket& a, const Ticket& b) {
            return a.time != b.time ? a.time > b.time : a.rank > b.rank;
        }
    };

    struct Slot {
        Event event;
        std::uint32_t bodyVersion = 0;
        std::uint32_t otherVersion = 0;
    };

    [[nodiscard]] std::uint32_t versionOf(BodyId body) const { return versions_[indexOf(body)]; }
    void dropFirst();
    void dropVoidEvents();

    std::priority_queue<Ticket, std::vector<Ticket>, std::greater<>> tickets_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> freeSlots_;
    std::vector<std::uint32_t> versions_;
};

} // namespace bouncelab
