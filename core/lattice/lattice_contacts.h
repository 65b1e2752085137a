#pragma once

#include "core/lattice/encounter.h"
#include "core/lattice/touches.h"

#include <map>

namespace bouncelab {

/// The contacts of a lattice run. It keeps a list of the points that are near to touching, and
/// renews it before any other could have come that near.
class LatticeContacts {
public:
    struct Point {
        Probe probe;
        double depth = 0;
        ContactVector held{};
        ContactVector force{};
        ContactVector stored{};
    };

    struct Meeting {
        LatticePair pair;
        Encounter encounter;
        std::vector<Point> points{};
    };

    using Key = std::pair<BodyId, Partner>;

    LatticeContacts(const Scene& scene, std::span<Particles> bodies);

    /// Adds their forces to the bodies, and books what they have lost over the step.
    void press(double step);
    void follow(double time, double step, ImpactLog& log);

    [[nodiscard]] const std::map<Key, Meeting>& meetings() const { return meetings_; }
    /// One whose masses have been driven further into another thing than the list can follow.
    [[nodiscard]] std::optional<BodyId> crushedBody() const { return crushed_; }

private:
    void renew();
    void renew(BodyId body, Partner other);
    void press(Meeting& meeting, Point& point, double step);

    const Scene& scene_;
    Sites sites_;
    std::span<Particles> bodies_;
    std::map<Key, Meeting> meetings_;
    double skin_ = Box::infinity;
    /// How much nearer any two things may have come since the list was made.
    double drift_ = Box::infinity;
    double topSpeed_ = 0;
    std::size_t steps_ = 0;
    std::optional<BodyId> crushed_;
};

} // namespace bouncelab
