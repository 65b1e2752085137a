#pragma once

#include "core/physics/air.h"
#include "core/recording/segment.h"
#include "core/scene/mesh.h"

#include <Eigen/Core>

namespace bouncelab {

/// One body of a lattice run, as arrays of coordinates. A rigid one is a single mass that turns.
class Particles {
public:
    /// The body taken as a whole.
    struct Summary {
        /// An elastic body's spin is its angular momentum over its moment of inertia at rest.
        BodyState state;
        /// In its springs, and in the motion that is left when the whole's is taken out.
        double inner = 0;
    };

    Particles(const Scene& scene, const Body& body, const Mesh& mesh);

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] const Mesh& mesh() const { return mesh_; }
    [[nodiscard]] Vec2 placeOf(Eigen::Index node) const { return {x_[node], y_[node]}; }
    [[nodiscard]] Vec2 velocityOf(Eigen::Index node) const { return {vx_[node], vy_[node]}; }
    [[nodiscard]] Vec2 placeOf(const Mesh::RimPoint& point) const {
        return placeOf(point.node) + turnedTo(point.offset, heading_);
    }
    [[nodiscard]] Vec2 rimPoint(std::size_t place) const { return placeOf(mesh_.rim[place]); }
    /// As of the last `summarise` for an elastic body, whose own velocities are those of its
    /// masses.
    [[nodiscard]] double angle() const { return angle_; }
    [[nodiscard]] double rigidSpin() const { return spin_; }
    [[nodiscard]] BodyState wholeState() const;
    [[nodiscard]] double topSpeed() const;
    /// A bound on the angular frequencies of its own springs.
    [[nodiscard]] double quickness() const;

    /// The two halves of a velocity Verlet step. Between them, contacts add their forces.
    void moveAndLoad(double step);
    void push(Eigen::Index node, Vec2 force, double torque);
    void finishStep(double step);

    /// Also turns an elastic body's frame on by its spin over the time since the last call.
    Summary summarise(double elapsed);
    [[nodiscard]] std::vector<Vec2> shifts() const;

    Losses lost;

private:
    /// Links i, i + 1 … that join masses from + i to to + i, so that their loops vectorise.
    struct Run {
        Eigen::Index first;
        Eigen::Index from;
        Eigen::Index to;
        Eigen::Index count;
    };

    void hang(double gravity);
    void loadSprings();
    void holdToAxis();
    void closeTurns();
    /// Calls `visit` with the first and the number of each stretch of masses that move as one.
    template <class Visit>
    void forEachClump(Visit visit) const;

    const Body& body_;
    const Mesh& mesh_;
    double gravity_;
    AirLaw air_;
    Vec2 axis_;
    /// Of its frame at the start, which a chain keeps.
    Vec2 heading_;
    Eigen::ArrayXd x_, y_, vx_, vy_, fx_, fy_, mass_, inverseMass_;
    /// For each link.
    Eigen::ArrayXd stiffness_, rest_, dx_, dy_, stretch_, pull_;
    std::vector<Run> runs_;
    /// A slinky's links whose turns have met.
    std::vector<bool> closed_;
    double angle_;
    double spin_ = 0;
    double torque_ = 0;
    double lastWholeSpin_;
};

} // namespace bouncelab
