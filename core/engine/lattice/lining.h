#pragma once

#include "core/engine/lattice/masses.h"
#include "core/engine/lattice/squeeze.h"
#include "core/scene/mesh.h"

namespace bouncelab {

/// Keeps the sides of a flattened ring out of each other. They bottom out, with no friction.
class Lining {
public:
    explicit Lining(const Mesh& mesh);

    /// Finds the masses that are near to meeting. False if the ring is still too round for any.
    bool watch(const Masses& masses);
    void holdOpen(Masses& masses, Squeeze& squeeze) const;

private:
    std::span<const Mesh::Index> nodes_;
    double radius_;
    /// How near two masses are when the sides meet. None can then slip between two others.
    double wall_;
    double stiffness_;
    /// Masses that are fewer places apart than this are on the same side.
    std::size_t sameSide_;
    std::vector<std::pair<Mesh::Index, Mesh::Index>> near_;
};

} // namespace bouncelab
