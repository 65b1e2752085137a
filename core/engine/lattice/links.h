#pragma once

#include "core/engine/lattice/lining.h"
#include "core/engine/lattice/masses.h"
#include "core/engine/lattice/squeeze.h"
#include "core/engine/lattice/viscoelastic.h"
#include "core/scene/mesh.h"

#include <optional>

namespace bouncelab {

/// The springs between a body's masses. A chain's coils and a lattice's triangles bottom out before
/// they would turn inside out.
class Links {
public:
    Links(const Body& body, const Mesh& mesh, double relaxationTime);

    /// Adds their forces, and returns the energy lost over the step.
    double load(Masses& masses, double step);

    [[nodiscard]] const Eigen::ArrayXd& stretches() const { return springs_.strain(); }
    [[nodiscard]] double energy() const;
    [[nodiscard]] const Squeeze& squeeze() const { return squeeze_; }
    /// About the angular frequency of their quickest swing.
    [[nodiscard]] double quickness(const Masses& masses) const;
    /// Springs strained far pass energy on to their quickest swings, which a long step misjudges.
    [[nodiscard]] bool areStrained() const { return steps_ < strainedUntil_; }
    [[nodiscard]] double shortest() const { return rest_.minCoeff(); }

private:
    void bindCoils(const Masses& masses);
    void watchTurns(const Masses& masses);
    void watchTriangles(const Masses& masses);
    void holdTrianglesOpen(Masses& masses);

    const Body& body_;
    const Mesh& mesh_;
    Vec2 axis_;
    Viscoelastic springs_;
    Eigen::ArrayXd rest_, dx_, dy_, pull_;
    /// For each triangle, the inverse of twice its signed area at rest.
    std::vector<double> inverseAreas_;
    std::vector<std::size_t> flattened_;
    std::optional<Lining> lining_;
    Squeeze squeeze_;
    std::size_t steps_ = 0;
    std::size_t strainedUntil_ = 0;
};

} // namespace bouncelab
