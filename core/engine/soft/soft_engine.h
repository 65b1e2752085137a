#pragma once

#include "core/engine/engine.h"
#include "core/engine/lookahead.h"
#include "core/engine/soft/bond_keeper.h"
#include "core/engine/soft/first_touch.h"

#include <memory>

namespace bouncelab {

/// The engine for rigid bodies whose contacts take time. Each group of touching bodies has a clock
/// and a step of its own, so a stiff impact slows nothing else down. A first touch is a root of
/// the gap along the legs that the two are on, and joins their groups at that instant.
class SoftEngine final : public Engine {
public:
    explicit SoftEngine(Recording& recording);

    [[nodiscard]] double nextEventTime() const override {
        return std::min(queue_.nextTime(), log_.nextTime());
    }
    std::size_t processNextEvent() override;

private:
    struct Journey {
        Group group;
        Leg leg;
    };

    struct Traveller {
        std::shared_ptr<Journey> journey;
        std::size_t place = 0;
        /// How far a window takes it, and the time since its leg began up to which it has looked.
        double stride = 0;
        double windowEnd = 0;
        /// The surface that it will hit in this window.
        SurfaceId hit{};
        /// Those of its group's bonds that name it first.
        std::vector<Site> bonded;

        [[nodiscard]] const Segment& segment() const { return journey->leg.segments[place]; }
    };

    [[nodiscard]] Traveller& traveller(BodyId body) { return travellers_[indexOf(body)]; }

    /// Ends the leg of a body's group at the event, and hands the group over.
    Group halt(BodyId body, const Event& event);
    void meet(const Event& event);
    /// Sets each part of a group off on its next leg.
    void setOff(Group group);
    void record(const std::shared_ptr<Journey>& journey);
    void watchForCrushing(const Bond& bond, double depth);

    // In soft_engine_windows.cpp: finding what comes next.
    void openWindow(BodyId body, double elapsed);
    [[nodiscard]] bool isBonded(const Site& site, const Passage& passage, const Passage& others);
    /// The time until the first new touch between two things, and its feature. Each `elapsed` is
    /// since that body's leg began.
    [[nodiscard]] std::optional<std::pair<double, std::uint8_t>>
    nextTouch(BodyId body, double elapsed, Partner other, double otherElapsed, double horizon);
    void predictPairs(BodyId body, double elapsed, std::span<const BodyId> neighbours);

    Recording& recording_;
    const Scene& scene_;
    SoftWorld world_;
    ImpactLog log_;
    BondKeeper keeper_;
    EventQueue queue_;
    std::vector<Traveller> travellers_;
    std::optional<BoxGrid> grid_;

    std::size_t work_ = 0;
};

} // namespace bouncelab
