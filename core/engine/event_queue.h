#pragma once

#include "core/scene/scene.h"

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <memory_resource>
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
///
/// Each body has an agenda of its own, and their first events play a knockout tournament. Most
/// predictions never come true, and here those cost next to nothing.
class EventQueue {
public:
    explicit EventQueue(std::size_t bodyCount);

    void add(const Event& event);
    void cancelEventsOf(BodyId body);
    /// Infinity if there is none.
    [[nodiscard]] double nextTime() const { return std::bit_cast<double>(winners_[1].time); }
    /// The bodies of the next event, or the first body if there is none.
    [[nodiscard]] std::array<BodyId, 2> nextBodies() const;
    /// Hints that the next event will soon be taken; best given a little after the last was.
    void prefetchNext() const;
    Event takeNext();

private:
    /// An event's place in the order.
    struct Ticket {
        /// The bits of a time that is not negative sort as it does.
        std::int64_t time = std::bit_cast<std::int64_t>(std::numeric_limits<double>::infinity());
        /// The kind, the two bodies, and the version of the second that it was predicted for.
        std::int64_t rank = 0;

        [[nodiscard]] BodyId body() const;
        [[nodiscard]] BodyId other() const;
        [[nodiscard]] bool precedes(const Ticket& rival) const {
            return time < rival.time + static_cast<std::int64_t>(rank < rival.rank);
        }
    };

    struct Prediction {
        Event event;
        std::uint32_t otherVersion = 0;

        [[nodiscard]] Ticket ticket() const;
    };

    /// With the first event last.
    using Agenda = std::pmr::vector<Prediction>;

    [[nodiscard]] std::size_t placeOf(BodyId body) const {
        return winners_.size() / 2 + indexOf(body);
    }
    [[nodiscard]] bool isVoid(const Ticket& ticket) const;
    void replay(BodyId body);
    void dropFirst();
    void dropVoidEvents();

    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::vector<Agenda> agendas_;
    std::vector<std::uint32_t> versions_;
    /// Place k holds the earlier of 2k and 2k + 1. The second half is the agendas'.
    std::vector<Ticket> winners_;
};

} // namespace bouncelab
