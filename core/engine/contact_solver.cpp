#include "core/engine/contact_solver.h"

#include "core/engine/sweeper.h"
#include "core/math/box.h"
#include "core/physics/tolerances.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace bouncelab {
namespace {

/// Gives the balls their impulses, and mends what sweeps that were cut short have left.
class Impulses {
public:
    /// Only the `chosen` contacts have any.
    Impulses(std::span<SolverBall> balls, std::span<SolverContact> contacts,
             std::span<const std::uint32_t> chosen)
        : balls_(balls), contacts_(contacts), chosen_(chosen) {
        for (const std::uint32_t i : chosen) {
            give(contacts[i], contacts[i].impulse);
            if (isSurface(balls[contacts[i].b])) {
                onSurfaces_.push_back(&contacts[i]);
            }
        }
    }

    /// Whether a contact that was not chosen closes too fast after all.
    [[nodiscard]] bool overlookAny() const {
        auto next = chosen_.begin();
        for (std::uint32_t i = 0; i < contacts_.size(); ++i) {
            if (next != chosen_.end() && *next == i) {
                ++next;
            } else if (velocityAt(contacts_[i], balls_).normal < contacts_[i].leastNormalSpeed) {
                return true;
            }
        }
        return false;
    }

    void takeBack() {
        for (const std::uint32_t i : chosen_) {
            give(contacts_[i], -1 * contacts_[i].impulse);
        }
    }

    void mend(std::span<const ContactVector> untouched, bool converged) {
        if (!converged) {
            holdOutOfSurfaces();
        }
        constexpr int rounds = 3;
        for (int round = 0; round < rounds && removeGain(untouched); ++round) {
            holdOutOfSurfaces();
        }
    }

private:
    /// False if there was no gain.
    bool removeGain(std::span<const ContactVector> untouched) {
        // Scaled by s, Σ J u₀ is atStart s and Σ J u₁ is linear s + quadratic s².
        double atStart = 0;
        double linear = 0;
        double quadratic = 0;
        for (const std::uint32_t i : chosen_) {
            const SolverContact& contact = contacts_[i];
            atStart += dot(contact.impulse, contact.start);
            linear += dot(contact.impulse, untouched[i]);
            quadratic += dot(contact.impulse, velocityAt(contact, balls_) - untouched[i]);
        }
        linear += std::max(0.0, atStart);
        if (linear + quadratic <= tolerance::roundingShare * quadratic || quadratic <= 0) {
            return false;
        }
        const double scale = std::max(0.0, -linear / quadratic);
        for (const std::uint32_t i : chosen_) {
            add(contacts_[i], (scale - 1) * contacts_[i].impulse);
        }
        return true;
    }

    /// Neither stopping short nor scaling down may let a ball into a surface.
    void holdOutOfSurfaces() {
        constexpr int passes = 4;
        for (int pass = 0; pass < passes; ++pass) {
            for (SolverContact* contact : onSurfaces_) {
                const double lack = contact->leastNormalSpeed - velocityAt(*contact, balls_).normal;
                add(*contact,
                    {.normal = std::max(0.0, lack) / balls_[contact->a].mobility.inverseMass});
            }
        }
    }

    void add(SolverContact& contact, const ContactVector& impulse) {
        contact.impulse = contact.impulse + impulse;
        give(contact, impulse);
    }

    void give(const SolverContact& contact, ContactVector impulse) {
        push(balls_[contact.a].state, balls_[contact.a].mobility, contact.normal, impulse);
        pushBack(balls_[contact.b].state, balls_[contact.b].mobility, contact.normal, impulse);
    }

    std::span<SolverBall> balls_;
    std::span<SolverContact> contacts_;
    std::span<const std::uint32_t> chosen_;
    std::vector<SolverContact*> onSurfaces_;
};

double massRatioOf(std::span<const SolverBall> balls) {
    double lightest = 0;
    double heaviest = Box::infinity;
    for (const SolverBall& ball : balls) {
        if (!isSurface(ball)) {
            lightest = std::max(lightest, ball.mobility.inverseMass);
            heaviest = std::min(heaviest, ball.mobility.inverseMass);
        }
    }
    return lightest / heaviest;
}

/// A heap gets few sweeps a step: it converges over many steps, each starting from the last. A
/// heavy ball on a light one needs sweeps in proportion to the root of their mass ratio.
std::size_t mostSweeps(std::size_t contacts, double massRatio) {
    const auto count = static_cast<double>(contacts + 1);
    const double usual = std::clamp(10'000 / count, 12.0, 800.0);
    const double forMasses = std::min(30 * std::sqrt(massRatio) - 30, 1e6 / count);
    return static_cast<std::size_t>(std::max(usual, forMasses));
}

template <class Real, int Width>
[[gnu::flatten]] std::size_t sweepUpTo(std::size_t most, Sweeper<Real, Width> sweeper,
                                       std::span<SolverContact> contacts) {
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
    sweeper.writeImpulses(contacts);
    return sweeps;
}

} // namespace

std::size_t solveContacts(std::span<SolverBall> balls, std::span<SolverContact> contacts) {
    std::vector<ContactVector> untouched(contacts.size());
    std::ranges::transform(contacts, untouched.begin(),
                           [&](const SolverContact& it) { return velocityAt(it, balls); });
    const double massRatio = massRatioOf(balls);
    const std::size_t most = mostSweeps(contacts.size(), massRatio);
    std::vector<std::uint32_t> all(contacts.size());
    std::iota(all.begin(), all.end(), 0U);
    if (contacts.size() < tolerance::heapContacts || massRatio > tolerance::heapMassRatio) {
        const std::size_t sweeps =
            sweepUpTo<double, 1>(most, {balls, contacts, untouched, all}, contacts);
        Impulses(balls, contacts, all).mend(untouched, sweeps < most);
        return sweeps;
    }
    std::size_t sweeps = 0;
    for (std::vector<std::uint32_t> chosen = likelyAmong(contacts, untouched);; chosen = all) {
        const std::vector<std::uint32_t> order = orderInBatches(balls, contacts, chosen);
        sweeps += sweepUpTo<float, heapBatch>(most, {balls, contacts, untouched, order}, contacts);
        Impulses impulses(balls, contacts, chosen);
        if (!impulses.overlookAny()) {
            impulses.mend(untouched, false);
            return sweeps;
        }
        impulses.takeBack();
    }
}

} // namespace bouncelab
