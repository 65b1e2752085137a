#pragma once

// Balls in lasting contact with each other, or wedged between surfaces, have no exact solution by
// events. Such a pile is taken through one short step at a time, in three stages:
//
//  1. Fast impacts pass from pair to pair under the ordinary law, up to a bound on their number.
//  2. One joint inelastic impulse stops whatever else would close its gap too soon.
//  3. Constant contact forces act through the step, so each ball's way is an ordinary parabola.
//
// Every loss is the work of its own impulse or force, so the account closes as it does elsewhere.

#include "core/engine/contact_solver.h"
#include "core/engine/terrain.h"
#include "core/recording/recording.h"

#include <vector>

namespace bouncelab {

struct ContactForce {
    Partner partner;
    ContactVector force;
    ContactVector jointImpulse{};
};

struct PileMember {
    BodyId id{};
    Moment moment;
    /// Those of the last step going in, as a first guess; those of this step coming out. The
    /// earlier ball of a pair keeps them.
    std::vector<ContactForce> forces;
    /// Coming out: its way through the step.
    Segment segment{};
    /// Coming out: whether another ball or a second surface pushed it.
    bool held = false;
};

/// Two members, by their places, that could touch within a step.
using NearPair = std::pair<std::uint32_t, std::uint32_t>;

class Pile {
public:
    Pile(const Scene& scene, const Terrain& terrain, std::span<PileMember> members,
         std::span<const NearPair> pairs);

    /// Adds the impacts to `recording`, and returns the length of the step.
    double step(Recording& recording);
    /// In units of about one impact.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    struct Link {
        std::uint32_t a;
        /// `members_.size()` for a surface.
        std::uint32_t b;
        Partner partner;
        Vec2 normal;
        double gap;
        Coefficients coefficients;
        /// How far the normal is from what it turns about; infinite on a face.
        double arm;
        /// What it passed on in the last step, if anything.
        const ContactForce* last = nullptr;
    };

    void linkSurfaces(const Terrain& terrain, std::uint32_t place);
    [[nodiscard]] double approachAt(const Link& link) const;
    [[nodiscard]] double longestStep() const;
    [[nodiscard]] double leadTime() const;
    void strikeAt(const Link& link, Recording& recording);
    void passOnImpacts(Recording& recording);
    [[nodiscard]] double stepBeforeNextImpact() const;
    /// False, and changes nothing, if a ball would move beyond the reach of its links or, if the
    /// step is to be `smooth`, if the energy would rise noticeably before it falls.
    bool tryStep(double duration, bool smooth);
    [[nodiscard]] bool hasEnergyHump() const;
    /// Returns the energy that each ball loses in it.
    std::vector<double> applyJointImpulse(double duration);
    void applyForces(double duration);
    void writeSegments(double duration, std::span<const SolverBall> starts,
                       std::span<const double> jointLosses);
    void writeContactWork(double duration);
    [[nodiscard]] Vec2 airForceOn(std::size_t place, const BodyState& state) const;

    const Scene& scene_;
    std::span<PileMember> members_;
    std::vector<Link> links_;
    /// The members as they come into a step, and as a trial leaves them. The last is any surface.
    std::vector<SolverBall> incoming_;
    std::vector<SolverBall> balls_;
    /// One of each for each link.
    std::vector<SolverContact> contacts_;
    std::vector<ContactVector> jointImpulses_;
    /// The step that gravity allows, and the slowest approach that still counts as an impact.
    double settlingStep_ = 0;
    double slowestImpact_ = 0;
    std::size_t work_ = 0;
};

} // namespace bouncelab
