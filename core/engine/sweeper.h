#pragma once

#include "core/engine/contact_order.h"
#include "core/physics/tolerances.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace bouncelab {

/// The sweeps of contact_solver.h, over `Width` contacts at once. It works on the changes in the
/// balls' velocities, so a speed that they all share costs no digits.
template <class Real, int Width>
class Sweeper {
public:
    /// `order` has the contacts' places in batches of `Width`, within which no two move one ball.
    /// `untouched` has their velocities before any impulse.
    Sweeper(std::span<const SolverBall> balls, std::span<const SolverContact> contacts,
            std::span<const ContactVector> untouched, std::span<const std::uint32_t> order)
        : order_(order), changes_(balls.size() + 1, Motion::Zero()) {
        batches_.reserve(order.size() / Width);
        for (std::size_t first = 0; first < order.size(); first += Width) {
            Batch& batch = batches_.emplace_back();
            for (int lane = 0; lane < Width; ++lane) {
                const std::uint32_t place = order[first + static_cast<std::size_t>(lane)];
                if (place == noContact) {
                    const auto spare = static_cast<std::uint32_t>(balls.size());
                    batch.fill(lane, {spare, spare, {}}, {}, {1, 1, 1}, {});
                } else {
                    const SolverContact& it = contacts[place];
                    batch.fill(lane, it, untouched[place], balls[it.a].mobility,
                               balls[it.b].mobility);
                }
            }
            batch.prepare();
            push(batch, read(batch.a), read(batch.b), batch.impulse);
        }
    }

    /// Returns the mean square of the changes in velocity, weighted by mass.
    double sweep() {
        Lanes squares = Lanes::Zero();
        Lanes largest = Lanes::Zero();
        for (Batch& batch : batches_) {
            relax(batch);
            const Triple& change = batch.change;
            const Triple speed{change.normal * batch.compliance.normal,
                               change.tangent * batch.compliance.tangent,
                               change.roll * batch.compliance.roll};
            squares += change.normal * speed.normal + change.tangent * speed.tangent +
                       change.roll * speed.roll;
            largest = largest.max(speed.normal.abs())
                          .max(speed.tangent.abs().max(speed.roll.abs() * batch.a.radius));
        }
        largestChange_ = largest.maxCoeff();
        return squares.sum();
    }

    [[nodiscard]] bool hasConverged() const { return largestChange_ <= tolerance::solverSpeed; }

    /// Coulomb friction that jams may have no solution to converge to. With fixed caps there is
    /// one.
    void freezeCaps() {
        for (Batch& batch : batches_) {
            batch.following.setZero();
        }
    }

    /// Goes further the way the last sweeps went, which a heavy ball on a light one needs.
    void extrapolate(double share) {
        for (Batch& batch : batches_) {
            if (share == 0) {
                batch.direction = batch.change;
                continue;
            }
            const Lanes own = static_cast<Real>(share) * oneUnlessZero(batch.impulse.normal);
            const Triple further{own * batch.direction.normal, own * batch.direction.tangent,
                                 own * batch.direction.roll};
            batch.direction = further.plus(batch.change);
            batch.impulse = further.plus(batch.impulse);
            push(batch, read(batch.a), read(batch.b), further);
        }
    }

    void writeImpulses(std::span<SolverContact> contacts) const {
        for (std::size_t i = 0; i < order_.size(); ++i) {
            if (order_[i] != noContact) {
                const Triple& impulse = batches_[i / Width].impulse;
                const auto lane = static_cast<int>(i % Width);
                contacts[order_[i]].impulse = {impulse.normal[lane], impulse.tangent[lane],
                                               impulse.roll[lane]};
            }
        }
    }

private:
    using Lanes = Eigen::Array<Real, Width, 1>;
    /// Along x, along y and in spin. The fourth fills a register.
    using Motion = Eigen::Array<Real, 4, 1>;
    /// A row for each lane.
    using Motions = Eigen::Array<Real, Width, 4>;

    struct Triple {
        Lanes normal;
        Lanes tangent;
        Lanes roll;

        [[nodiscard]] Triple plus(const Triple& other) const {
            return {normal + other.normal, tangent + other.tangent, roll + other.roll};
        }
    };

    struct Partners {
        std::array<std::uint32_t, std::size_t{Width}> places;
        Lanes inverseMass;
        Lanes inverseMoment;
        Lanes radius;

        void fill(int lane, std::uint32_t place, const Mobility& mobility) {
            places[static_cast<std::size_t>(lane)] = place;
            inverseMass[lane] = static_cast<Real>(mobility.inverseMass);
            inverseMoment[lane] = static_cast<Real>(mobility.inverseMoment);
            radius[lane] = static_cast<Real>(mobility.radius);
        }
    };

    /// Friction or rolling resistance, which leaves a change of velocity within bounds alone.
    struct Resistance {
        Lanes low;
        Lanes high;
        Lanes grip;

        void fill(int lane, double start, double untouched, double coefficient) {
            low[lane] = static_cast<Real>(std::min(0.0, -start) - untouched);
            high[lane] = static_cast<Real>(std::max(0.0, -start) - untouched);
            grip[lane] = static_cast<Real>(coefficient);
        }
        [[nodiscard]] Lanes impulseFor(const Lanes& unresisted, const Lanes& mass,
                                       const Lanes& load) const {
            const Lanes cap = grip * load;
            return ((unresisted.max(low).min(high) - unresisted) * mass).max(-cap).min(cap);
        }
    };

    struct Batch {
        Partners a;
        Partners b;
        Lanes x;
        Lanes y;
        /// The change that the normal speed needs at least.
        Lanes needed;
        Resistance sliding;
        Resistance rolling;
        Triple compliance;
        Triple mass;
        /// The normal impulse as the caps see it, and how quickly it follows the true one.
        Lanes load;
        Lanes following;
        Triple impulse;
        Triple change;
        Triple direction;

        void fill(int lane, const SolverContact& contact, const ContactVector& untouched,
                  const Mobility& first, const Mobility& second) {
            a.fill(lane, contact.a, first);
            b.fill(lane, contact.b, second);
            x[lane] = static_cast<Real>(contact.normal.x);
            y[lane] = static_cast<Real>(contact.normal.y);
            needed[lane] = static_cast<Real>(contact.leastNormalSpeed - untouched.normal);
            sliding.fill(lane, contact.start.tangent, untouched.tangent, contact.friction);
            rolling.fill(lane, contact.start.roll, untouched.roll, contact.rollingOffset);
            impulse.normal[lane] = static_cast<Real>(contact.impulse.normal);
            impulse.tangent[lane] = static_cast<Real>(contact.impulse.tangent);
            impulse.roll[lane] = static_cast<Real>(contact.impulse.roll);
        }

        void prepare() {
            const Lanes linear = a.inverseMass + b.inverseMass;
            compliance = {linear,
                          linear + a.radius.square() * a.inverseMoment +
                              b.radius.square() * b.inverseMoment,
                          a.inverseMoment + b.inverseMoment};
            mass = {compliance.normal.inverse(), compliance.tangent.inverse(),
                    compliance.roll.inverse()};
            load = impulse.normal;
            // Friction at one contact loads the next by up to μ times as much. Unless the caps
            // follow that much more slowly, the sweeps swing to and fro for a ball spinning in a
            // corner.
            following = (1 + sliding.grip.square()).inverse();
            direction = {Lanes::Zero(), Lanes::Zero(), Lanes::Zero()};
        }
    };

    /// With no branch, which lanes cannot take.
    static Lanes oneUnlessZero(const Lanes& values) {
        return (values.abs() * std::numeric_limits<Real>::max()).min(Real{1});
    }

    [[nodiscard]] Motions read(const Partners& partners) const {
        Eigen::Array<Real, 4, Width> columns;
        for (int lane = 0; const std::uint32_t place : partners.places) {
            columns.col(lane++) = changes_[place];
        }
        if constexpr (Width == 4) {
            columns.transposeInPlace(); // The one way that Eigen does in registers.
            return columns;
        } else {
            return columns.transpose();
        }
    }

    void write(const Partners& partners, Motions motions) {
        if constexpr (Width == 4) {
            motions.transposeInPlace();
        }
        for (int lane = 0; const std::uint32_t place : partners.places) {
            if constexpr (Width == 4) {
                changes_[place] = motions.col(lane++);
            } else {
                changes_[place] = motions.row(lane++).transpose();
            }
        }
    }

    void push(const Batch& batch, Motions a, Motions b, const Triple& impulse) {
        const Lanes x = impulse.normal * batch.x + impulse.tangent * batch.y;
        const Lanes y = impulse.normal * batch.y - impulse.tangent * batch.x;
        a.col(0) += batch.a.inverseMass * x;
        a.col(1) += batch.a.inverseMass * y;
        a.col(2) += batch.a.inverseMoment * (impulse.tangent * batch.a.radius + impulse.roll);
        b.col(0) -= batch.b.inverseMass * x;
        b.col(1) -= batch.b.inverseMass * y;
        b.col(2) += batch.b.inverseMoment * (impulse.tangent * batch.b.radius - impulse.roll);
        write(batch.a, a);
        write(batch.b, b);
    }

    void relax(Batch& batch) {
        const Motions a = read(batch.a);
        const Motions b = read(batch.b);
        const Lanes x = a.col(0) - b.col(0);
        const Lanes y = a.col(1) - b.col(1);
        const Triple old = batch.impulse;
        Triple next;
        next.normal =
            (old.normal + (batch.needed - (x * batch.x + y * batch.y)) * batch.mass.normal)
                .max(Real{0});
        batch.load =
            (batch.load + (next.normal - batch.load) * batch.following) *
            oneUnlessZero(next.normal + old.normal.abs() + old.tangent.abs() + old.roll.abs());
        const Lanes slip =
            x * batch.y - y * batch.x + a.col(2) * batch.a.radius + b.col(2) * batch.b.radius;
        next.tangent = batch.sliding.impulseFor(slip - batch.compliance.tangent * old.tangent,
                                                batch.mass.tangent, batch.load);
        const Lanes roll = a.col(2) - b.col(2) +
                           (next.tangent - old.tangent) * (batch.a.radius * batch.a.inverseMoment -
                                                           batch.b.radius * batch.b.inverseMoment);
        next.roll = batch.rolling.impulseFor(roll - batch.compliance.roll * old.roll,
                                             batch.mass.roll, batch.load);
        batch.change = {next.normal - old.normal, next.tangent - old.tangent, next.roll - old.roll};
        batch.impulse = next;
        push(batch, a, b, batch.change);
    }

    std::span<const std::uint32_t> order_;
    /// For each ball, and a spare one for the empty lanes.
    std::vector<Motion> changes_;
    std::vector<Batch> batches_;
    double largestChange_ = 0;
};

} // namespace bouncelab
