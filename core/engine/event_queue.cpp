#include "core/engine/event_queue.h"

#include "core/math/prefetch.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace bouncelab {
namespace {

constexpr unsigned idBits = 14;
constexpr unsigned versionBits = 32;
constexpr std::int64_t idMask = (1 << idBits) - 1;
static_assert(limits::bodies <= idMask);

} // namespace

EventQueue::Ticket EventQueue::Prediction::ticket() const {
    const std::uint32_t order =
        (static_cast<std::uint32_t>(event.kind) << idBits | static_cast<std::uint32_t>(event.body))
            << idBits |
        static_cast<std::uint32_t>(event.other);
    return {std::bit_cast<std::int64_t>(event.time()),
            std::int64_t{order} << versionBits | otherVersion};
}

BodyId EventQueue::Ticket::body() const {
    return static_cast<BodyId>(rank >> (versionBits + idBits) & idMask);
}

BodyId EventQueue::Ticket::other() const {
    return static_cast<BodyId>(rank >> versionBits & idMask);
}

bool EventQueue::isVoid(const Ticket& ticket) const {
    return static_cast<std::uint32_t>(ticket.rank) != versions_[indexOf(ticket.other())];
}

EventQueue::EventQueue(std::size_t bodyCount)
    : agendas_(bodyCount, &memory_), versions_(bodyCount), winners_(2 * std::bit_ceil(bodyCount)) {
    constexpr std::size_t usualEvents = 4;
    for (Agenda& agenda : agendas_) {
        agenda.reserve(usualEvents);
    }
}

void EventQueue::add(const Event& event) {
    Agenda& agenda = agendas_[indexOf(event.body)];
    const Prediction prediction{event, versions_[indexOf(event.other)]};
    const Ticket ticket = prediction.ticket();
    std::size_t slot = agenda.size();
    agenda.emplace_back();
    for (; slot > 0 && agenda[slot - 1].ticket().precedes(ticket); --slot) {
        agenda[slot] = agenda[slot - 1];
    }
    // Field by field, since reading the event whole would wait for the stores that just made it.
    agenda[slot] = {{event.base, event.elapsed, event.kind, event.body, event.other, event.feature},
                    prediction.otherVersion};
    for (std::size_t place = placeOf(event.body); place > 0 && ticket.precedes(winners_[place]);
         place /= 2) {
        winners_[place] = ticket;
    }
}

void EventQueue::cancelEventsOf(BodyId body) {
    ++versions_[indexOf(body)];
    agendas_[indexOf(body)].clear();
    // Only the rounds that it had won need be played again, and those are mostly few.
    const Ticket withdrawn = std::exchange(winners_[placeOf(body)], {});
    for (std::size_t place = placeOf(body) / 2;
         place > 0 && winners_[place].time == withdrawn.time &&
         winners_[place].rank == withdrawn.rank;
         place /= 2) {
        const std::size_t left = 2 * place;
        winners_[place] = winners_[left + std::size_t{winners_[left + 1].precedes(winners_[left])}];
    }
    dropVoidEvents();
}

std::array<BodyId, 2> EventQueue::nextBodies() const {
    return {winners_[1].body(), winners_[1].other()};
}

void EventQueue::prefetchNext() const {
    for (const BodyId body : nextBodies()) {
        for (const Prediction& prediction : agendas_[indexOf(body)]) {
            prefetch(prediction);
        }
    }
}

Event EventQueue::takeNext() {
    const Event event = agendas_[indexOf(winners_[1].body())].back().event;
    dropFirst();
    dropVoidEvents();
    // The last rounds are played so often that they stay in the cache.
    constexpr std::size_t cachedPlaces = 1024;
    for (const BodyId body : nextBodies()) {
        prefetch(agendas_[indexOf(body)]);
        for (std::size_t place = placeOf(body); place >= cachedPlaces; place /= 2) {
            prefetch(winners_[place]);
        }
    }
    return event;
}

void EventQueue::replay(BodyId body) {
    const Agenda& agenda = agendas_[indexOf(body)];
    Ticket winner = agenda.empty() ? Ticket() : agenda.back().ticket();
    const std::span winners(winners_);
    std::size_t place = placeOf(body);
    for (; place > 1; place /= 2) {
        winners[place] = winner;
        const Ticket rival = winners[place ^ 1U];
        // By a mask, since nothing could predict a branch.
        const std::int64_t loses = -static_cast<std::int64_t>(rival.precedes(winner));
        winner.time ^= (winner.time ^ rival.time) & loses;
        winner.rank ^= (winner.rank ^ rival.rank) & loses;
    }
    winners_[place] = winner;
}

void EventQueue::dropFirst() {
    const BodyId body = winners_[1].body();
    Agenda& agenda = agendas_[indexOf(body)];
    agenda.pop_back();
    while (!agenda.empty() && isVoid(agenda.back().ticket())) {
        agenda.pop_back();
    }
    replay(body);
}

void EventQueue::dropVoidEvents() {
    while (!std::isinf(nextTime()) && isVoid(winners_[1])) {
        dropFirst();
    }
}

} // namespace bouncelab
