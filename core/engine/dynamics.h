#pragma once

#include "core/engine/terrain.h"
#include "core/physics/air.h"
#include "core/physics/energy.h"
#include "core/physics/lasting_contact.h"

#include <optional>

namespace bouncelab {

/// Which equations of motion hold for a ball: those of flight, or of one mode on one support.
struct Stance {
    std::optional<Support> support;
    ContactMode mode;
};

struct Rates {
    Vec2 acceleration;
    double angularAcceleration = 0;
    Losses power;
};

/// The equations of motion of one ball in one stance.
class Dynamics {
public:
    Dynamics(const Scene& scene, const Body& body, const Stance& stance);

    /// Finds the stance of a ball in `state`, and takes out of `state` whatever rounding has left
    /// of the motions that this stance holds at zero.
    static Stance settle(const Scene& scene, const Terrain& terrain, const Body& body,
                         BodyState& state);

    /// Inline, since most steps are of flight and take little else.
    [[nodiscard]] Rates ratesAt(const BodyState& state) const {
        const Vec2 drag = air_.drag(state.velocity);
        Rates rates;
        rates.power[LossCause::Air] = -dot(drag, state.velocity);
        if (stance_.support) {
            addSupport(*stance_.support, state, rates);
        } else {
            rates.acceleration =
                Vec2{0, -gravity_} + (1 / mass_) * (drag + air_.lift(state.velocity, state.spin));
        }
        return rates;
    }
    /// What the support does to the ball, which must have one.
    [[nodiscard]] ContactVector supportForceAt(const BodyState& state) const {
        return contact_.forces(stance_.mode, loadOn(stance_.support.value(), state));
    }
    /// Whether the stance is still the right one in `state`.
    [[nodiscard]] bool holdsAt(const BodyState& state) const;
    /// Whether the accelerations stay constant from `state` on.
    [[nodiscard]] bool isUniformFrom(const BodyState& state) const;
    /// The longest step that an explicit method can take from `state` and stay stable.
    [[nodiscard]] double stableStep(const BodyState& state) const;
    [[nodiscard]] Phase phase() const;
    [[nodiscard]] const Stance& stance() const { return stance_; }
    [[nodiscard]] bool feelsAir() const { return air_.acts(); }
    [[nodiscard]] double radius() const { return ball_.radius; }

private:
    void addSupport(const Support& support, const BodyState& state, Rates& rates) const;
    [[nodiscard]] Vec2 appliedForce(const BodyState& state) const;
    [[nodiscard]] Load loadOn(const Support& support, const BodyState& state) const;

    Stance stance_;
    double mass_;
    double gravity_;
    Mobility ball_;
    AirLaw air_;
    LastingContact contact_;
};

} // namespace bouncelab
