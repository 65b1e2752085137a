#pragma once

#include "core/scene/scene.h"

#include <cstdint>
#include <limits>
#include <queue>
#include <tuple>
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

    [[nodiscard]] double time() const { return base + elapsed; }
};

/// Predicted events in time order. Those of a body are void once it changes its motion.
class EventQueue {
public:
    explicit EventQueue(std::size_t bodyCount) : versions_(bodyCount) {}

    void add(const Event& event) {
        entries_.push({event.time(), event, versionOf(event.body), versionOf(event.other)});
    }

    void cancelEventsOf(BodyId body) {
        ++versions_[indexOf(body)];
        dropVoidEvents();
    }

    [[nodiscard]] double nextTime() const {
        return entries_.empty() ? std::numeric_limits<double>::infinity() : entries_.top().time;
    }

    Event takeNext() {
        const Event event = entries_.top().event;
        entries_.pop();
        dropVoidEvents();
        return event;
    }

private:
    struct Entry {
        double time;
        Event event;
        std::uint32_t bodyVersion;
        std::uint32_t otherVersion;

        friend bool operator>(const Entry& a, const Entry& b) {
            return std::tie(a.time, a.event.kind, a.event.body, a.event.other) >
                   std::tie(b.time, b.event.kind, b.event.body, b.event.other);
        }
    };

    [[nodiscard]] std::uint32_t versionOf(BodyId body) const { return versions_[indexOf(body)]; }

    void dropVoidEvents() {
        while (!entries_.empty() &&
               (entries_.top().bodyVersion != versionOf(entries_.top().event.body) ||
                entries_.top().otherVersion != versionOf(entries_.top().event.other))) {
            entries_.pop();
        }
    }

    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> entries_;
    std::vector<std::uint32_t> versions_;
};

} // namespace bouncelab
