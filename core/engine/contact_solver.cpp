#include "core/engine/contact_solver.h"

#include "core/math/box.h"
#include "core/physics/tolerances.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace bouncelab {
namespace {

/// The friction or rolling impulse that brings `velocity` to between 0 and −`start`.
double resisted(double impulse, double velocity, double start, double compliance, double mass,
                double cap) {
    const double unresisted = velocity - compliance * impulse;
    const double goal = std::clamp(unresisted, std::min(0.0, -start), std::max(0.0, -start));
    return std::clamp((goal - unresisted) * mass, -cap, cap);
}

class Sweeper {
public:
    Sweeper(std::span<SolverBall> balls, std::span<SolverContact> contacts)
        : balls_(balls), contacts_(contacts) {
        rows_.reserve(contacts.size());
        for (const SolverContact& contact : contacts) {
            const ContactVector compliance =
                complianceOf(balls[contact.a].mobility, balls[contact.b].mobility);
            rows_.push_back({compliance,
                             {1 / compliance.normal, 1 / compliance.tangent, 1 / compliance.roll},
                             velocityAt(contact, balls),
                             contact.impulse.normal});
        }
        for (SolverContact& contact : contacts) {
            add(contact, std::exchange(contact.impulse, {}));
        }
    }

    /// Returns the mean square of the changes in velocity, weighted by mass.
    double sweep() {
        double squares = 0;
        largestChange_ = 0;
        for (std::size_t i = 0; i < contacts_.size(); ++i) {
            Row& row = rows_[i];
            row.change = relax(contacts_[i], row);
            const ContactVector speed{row.change.normal * row.compliance.normal,
                                      row.change.tangent * row.compliance.tangent,
                                      row.change.roll * row.compliance.roll};
            squares += dot(row.change, speed);
            largestChange_ =
                std::max({largestChange_, std::abs(speed.normal), std::abs(speed.tangent),
                          std::abs(speed.roll) * balls_[contacts_[i].a].mobility.radius});
        }
        return squares;
    }

    [[nodiscard]] bool hasConverged() const { return largestChange_ <= tolerance::solverSpeed; }

    /// Coulomb friction that jams may have no solution to converge to. With fixed caps there is
    /// one.
    void freezeCaps() { capsFrozen_ = true; }

    /// Goes further the way the last sweeps went, which a heavy ball on a light one needs.
    void extrapolate(double share) {
        for (std::size_t i = 0; i < contacts_.size(); ++i) {
            Row& row = rows_[i];
            const bool open = contacts_[i].impulse.normal == 0;
            const ContactVector further = (open ? 0 : share) * row.direction;
            row.direction = further + row.change;
            if (share > 0 && !open) {
                add(contacts_[i], further);
            }
        }
    }

    /// False if there was no gain.
    bool removeGain() {
        // Scaled by s, Σ J u₀ is atStart s and Σ J u₁ is linear s + quadratic s².
        double atStart = 0;
        double linear = 0;
        double quadratic = 0;
        for (std::size_t i = 0; i < contacts_.size(); ++i) {
            const SolverContact& contact = contacts_[i];
            atStart += dot(contact.impulse, contact.start);
            linear += dot(contact.impulse, rows_[i].untouched);
            quadratic += dot(contact.impulse, velocityAt(contact, balls_) - rows_[i].untouched);
        }
        linear += std::max(0.0, atStart);
        if (linear + quadratic <= tolerance::roundingShare * quadratic || quadratic <= 0) {
            return false;
        }
        const double scale = std::max(0.0, -linear / quadratic);
        for (SolverContact& contact : contacts_) {
            add(contact, (scale - 1) * contact.impulse);
        }
        return true;
    }

    /// Neither stopping short nor scaling down may let a ball into a surface.
    void holdOutOfSurfaces() {
        constexpr int passes = 4;
        for (int pass = 0; pass < passes; ++pass) {
            for (std::size_t i = 0; i < contacts_.size(); ++i) {
                SolverContact& contact = contacts_[i];
                if (balls_[contact.b].mobility.inverseMass == 0) {
                    const double lack =
                        contact.leastNormalSpeed - velocityAt(contact, balls_).normal;
                    add(contact, {.normal = std::max(0.0, lack) * rows_[i].mass.normal});
                }
            }
        }
    }

private:
    struct Row {
        ContactVector compliance;
        ContactVector mass;
        ContactVector untouched;
        /// The normal impulse as the caps see it.
        double load;
        ContactVector change{};
        ContactVector direction{};
    };

    void add(SolverContact& contact, const ContactVector& impulse) {
        contact.impulse = contact.impulse + impulse;
        push(balls_[contact.a].state, balls_[contact.a].mobility, contact.normal, impulse);
        pushBack(balls_[contact.b].state, balls_[contact.b].mobility, contact.normal, impulse);
    }

    ContactVector relax(SolverContact& contact, Row& row) {
        const ContactVector velocity = velocityAt(contact, balls_);
        const ContactVector old = contact.impulse;
        ContactVector next;
        next.normal = std::max(0.0, old.normal + (contact.leastNormalSpeed - velocity.normal) *
                                                     row.mass.normal);
        if (next.normal == 0 && old.normal == 0 && old.tangent == 0 && old.roll == 0) {
            row.load = 0;
            return {};
        }
        // Friction at one contact loads the next by up to μ times as much. Unless the caps follow
        // that much more slowly, the sweeps swing to and fro for a ball spinning in a corner.
        if (!capsFrozen_) {
            row.load += (next.normal - row.load) / (1 + contact.friction * contact.friction);
        }
        next.tangent =
            resisted(old.tangent, velocity.tangent, contact.start.tangent, row.compliance.tangent,
                     row.mass.tangent, contact.friction * row.load);
        if (contact.rollingOffset > 0) {
            const Mobility& a = balls_[contact.a].mobility;
            const Mobility& b = balls_[contact.b].mobility;
            const double roll =
                velocity.roll + (next.tangent - old.tangent) *
                                    (a.radius * a.inverseMoment - b.radius * b.inverseMoment);
            next.roll = resisted(old.roll, roll, contact.start.roll, row.compliance.roll,
                                 row.mass.roll, contact.rollingOffset * row.load);
        }
        add(contact, next - old);
        contact.impulse = next;
        return next - old;
    }

    std::span<SolverBall> balls_;
    std::span<SolverContact> contacts_;
    std::vector<Row> rows_;
    double largestChange_ = 0;
    bool capsFrozen_ = false;
};

/// A heap gets few sweeps a step: it converges over many steps, each starting from the last. A
/// heavy ball on a light one needs sweeps in proportion to the root of their mass ratio.
std::size_t mostSweeps(std::span<const SolverBall> balls, std::span<const SolverContact> contacts) {
    double lightest = 0;
    double heaviest = Box::infinity;
    for (const SolverBall& ball : balls) {
        if (ball.mobility.inverseMass > 0) {
            lightest = std::max(lightest, ball.mobility.inverseMass);
            heaviest = std::min(heaviest, ball.mobility.inverseMass);
        }
    }
    const auto count = static_cast<double>(contacts.size() + 1);
    const double usual = std::clamp(10'000 / count, 12.0, 800.0);
    const double forMasses = std::min(30 * std::sqrt(lightest / heaviest) - 30, 1e6 / count);
    return static_cast<std::size_t>(std::max(usual, forMasses));
}

} // namespace

std::size_t solveContacts(std::span<SolverBall> balls, std::span<SolverContact> contacts) {
    const std::size_t most = mostSweeps(balls, contacts);
    Sweeper sweeper(balls, contacts);
    std::size_t sweeps = 0;
    double lastSquares = 0;
    for (;;) {
        const double squares = sweeper.sweep();
        if (++sweeps == most || sweeper.hasConverged()) {
            break;
        }
        if (sweeps == most / 2) {
            sweeper.freezeCaps();
            lastSquares = 0;
        }
        sweeper.extrapolate(squares < lastSquares ? squares / lastSquares : 0);
        lastSquares = squares;
    }
    if (!sweeper.hasConverged()) {
        sweeper.holdOutOfSurfaces();
    }
    constexpr int rounds = 3;
    for (int round = 0; round < rounds && sweeper.removeGain(); ++round) {
        sweeper.holdOutOfSurfaces();
    }
    return sweeps;
}

} // namespace bouncelab
