#include "core/engine/event_queue.h"

#include "core/scene/limits.h"

#include <limits>

namespace bouncelab {

void EventQueue::add(const Event& event) {
    constexpr unsigned idBits = 14;
    static_assert(limits::bodies <= 1U << idBits);
    const std::uint32_t rank =
        (static_cast<std::uint32_t>(event.kind) << idBits | static_cast<std::uint32_t>(event.body))
            << idBits |
        static_cast<std::uint32_t>(event.other);
    if (freeSlots_.empty()) {
        freeSlots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    slots_[freeSlots_.back()] = {event, versionOf(event.body), versionOf(event.other)};
    tickets_.push({event.time(), rank, freeSlots_.back()});
    freeSlots_.pop_back();
}

void EventQueue::cancelEventsOf(BodyId body) {
    ++versions_[indexOf(body)];
    dropVoidEvents();
}

double EventQueue::nextTime() const {
    return tickets_.empty() ? std::numeric_limits<double>::infinity() : tickets_.top().time;
}

Event EventQueue::takeNext() {
    const Event event = slots_[tickets_.top().slot].event;
    dropFirst();
    dropVoidEvents();
    return event;
}

void EventQueue::dropFirst() {
    freeSlots_.push_back(tickets_.top().slot);
    tickets_.pop();
}

void EventQueue::dropVoidEvents() {
    while (!tickets_.empty()) {
        const Slot& first = slots_[tickets_.top().slot];
        if (first.bodyVersion == versionOf(first.event.body) &&
            first.otherVersion == versionOf(first.event.other)) {
            return;
        }
        dropFirst();
    }
}

} // namespace bouncelab
