#include "core/engine/contact_order.h"

#include <algorithm>
#include <array>
#include <bit>

namespace bouncelab {

std::vector<std::uint32_t> likelyAmong(std::span<const SolverContact> contacts,
                                       std::span<const ContactVector> untouched) {
    double worst = 0;
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        worst = std::max(worst, contacts[i].leastNormalSpeed - untouched[i].normal);
    }
    constexpr double margin = 3;
    std::vector<std::uint32_t> likely(contacts.size());
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < contacts.size(); ++i) {
        const double room = untouched[i].normal - contacts[i].leastNormalSpeed;
        likely[count] = i;
        count += std::size_t{room <= margin * worst} |
                 std::size_t{dot(contacts[i].impulse, contacts[i].impulse) > 0};
    }
    likely.resize(count);
    return likely;
}

std::vector<std::uint32_t> orderInBatches(std::span<const SolverBall> balls,
                                          std::span<const SolverContact> contacts,
                                          std::span<const std::uint32_t> chosen) {
    constexpr std::size_t colourCount = 64;
    constexpr std::uint64_t earlyColours = (std::uint64_t{1} << (colourCount - 8)) - 1;
    std::vector<std::uint64_t> taken(balls.size());
    std::vector<std::uint8_t> colours(contacts.size());
    // The last is for what a ball with a great many contacts has left over. Those go one by one.
    std::array<std::size_t, colourCount + 1> counts{};
    for (const std::uint32_t i : chosen) {
        const SolverContact& contact = contacts[i];
        const std::uint64_t barred =
            taken[contact.a] | (isSurface(balls[contact.b]) ? earlyColours : taken[contact.b]);
        const std::uint64_t firstFree = ~barred & (barred + 1);
        taken[contact.a] |= firstFree;
        taken[contact.b] |= firstFree;
        colours[i] = static_cast<std::uint8_t>(std::countr_one(barred));
        ++counts[colours[i]];
    }
    std::array<std::size_t, colourCount + 1> next{};
    for (std::size_t colour = 0; colour < colourCount; ++colour) {
        next[colour + 1] = next[colour] + (counts[colour] + heapBatch - 1) / heapBatch * heapBatch;
    }
    std::vector<std::uint32_t> order(next.back() + heapBatch * counts.back(), noContact);
    for (const std::uint32_t i : chosen) {
        order[next[colours[i]]] = i;
        next[colours[i]] += colours[i] < colourCount ? 1U : heapBatch;
    }
    return order;
}

} // namespace bouncelab
