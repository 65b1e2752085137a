#pragma once

#include "core/engine/lattice/encounter.h"
#include "core/engine/lattice/touches.h"
#include "core/physics/footprint.h"

namespace bouncelab {

/// The longest step, and the longest segment of the recording, that something allows (s).
struct Pace {
    double step = Box::infinity;
    double segment = Box::infinity;

    void tighten(const Pace& other) {
        step = std::min(step, other.step);
        segment = std::min(segment, other.segment);
    }
};

/// Two things that are near each other, with the points at which they may touch.
class Meeting {
public:
    explicit Meeting(const LatticePair& pair);

    [[nodiscard]] const LatticePair& pair() const { return pair_; }
    [[nodiscard]] const Encounter& encounter() const { return encounter_; }
    [[nodiscard]] bool isNear() const { return !points_.empty(); }
    [[nodiscard]] bool isAsleep() const {
        return pair_.first.isAsleep() && (pair_.second == nullptr || pair_.second->isAsleep());
    }
    /// Whether an impact is under way, or could begin within a segment or two.
    [[nodiscard]] bool isEventful() const;
    /// A point has gone further in than it has room for.
    [[nodiscard]] bool isCrushed() const { return crushed_; }
    [[nodiscard]] double stored() const;
    [[nodiscard]] const Pace& pace() const { return pace_; }

    /// A point that is pressed in stays, however deep it is.
    void renew(std::vector<Probe> probes);
    /// Adds its forces to the bodies, and books what it has lost over the step. Nothing moves
    /// faster than `topSpeed`.
    void press(double step, double topSpeed);
    void follow(double time, double step, ImpactLog& log) { encounter_.follow(time, step, log); }

private:
    struct Point {
        Probe probe;
        std::optional<double> depth{};
        ContactVector held{};
        ContactVector force{};
        ContactVector stored{};
        std::shared_ptr<Footprint> footprint{};
        /// Where `force` acted.
        PointTouch touch{};
    };

    /// The points in one step, added up.
    struct Tally {
        double pressed = 0;
        Vec2 arms;
        Vec2 otherArms;
        /// The most that one of them holds, and the fastest that one closes.
        double stored = 0;
        double closing = 0;
        /// The fastest that one which is pressed in moves in or out.
        double trembling = 0;
        /// Until the first could touch.
        double wait = Box::infinity;
        double longestStep = Box::infinity;
    };

    [[nodiscard]] SoftLaw lawAt(const PointTouch& touch) const;
    /// The same, with the compliance of the masses that its forces really act on.
    [[nodiscard]] SoftLaw feltLaw(SoftLaw law) const;
    [[nodiscard]] Pace paceNow() const;
    SoftResponse respond(Point& point, const SoftLaw& law, double depth,
                         const ContactVector& velocity, double step) const;
    void press(Point& point, double step, double topSpeed);
    void book(const ContactVector& lost, double owed) const;

    LatticePair pair_;
    Encounter encounter_;
    std::vector<Point> points_;
    double lighterMass_;
    /// Errors are weighed against it.
    double typicalEnergy_;
    /// The highest `trembling` of the last few contact times.
    double trembling_ = 0;
    Tally now_;
    Tally last_;
    SoftLaw law_;
    Pace pace_;
    bool crushed_ = false;
};

} // namespace bouncelab
