#include "core/engine/lookahead.h"

#include "core/math/roots.h"

#include <algorithm>

namespace bouncelab {

std::optional<BoxGrid> gridFor(const Scene& scene) {
    if (!scene.bodyCollisions || scene.bodies.size() < 2) {
        return std::nullopt;
    }
    std::vector<double> radii(scene.bodies.size());
    std::ranges::transform(scene.bodies, radii.begin(), &Body::reach);
    const auto median = radii.begin() + std::ssize(radii) / 2;
    std::ranges::nth_element(radii, median);
    // Enough for the box of a ball in a crowd.
    constexpr double radiiAcross = 7;
    return BoxGrid(scene.bodies.size(), radiiAcross * *median);
}

void watchForApex(EventQueue& queue, BodyId body, const Segment& segment, double length) {
    if (segment.phase == Phase::Flying && segment.path.y.c[1] > 0) {
        if (const auto apex = descents(segment.path.y.derivative().c, length).first()) {
            queue.add({segment.start, *apex, Event::Kind::Apex, body});
        }
    }
}

} // namespace bouncelab
