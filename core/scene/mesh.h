#pragma once

#include "core/scene/scene.h"

#include <array>
#include <vector>

namespace bouncelab {

/// An elastic body at rest, in its own frame: masses joined by linear springs.
///
/// A chain's link i joins masses i and i + 1, and acts along the chain's axis. A ring, disc or slab
/// is cut into triangles. Each gives a third of its mass to each corner, and to each side the
/// stiffness (√3/2) k cot θ, where θ is the opposite angle. An even lattice then has the body's k
/// in every spring, and an uneven one nearly the same modulus, 2k/√3, and Poisson's ratio, 1/3.
struct Mesh {
    using Index = std::uint32_t;

    struct Link {
        Index from = 0;
        Index to = 0;
        double stiffness = 0;
    };

    /// A chain's outline stands off its end masses.
    struct RimPoint {
        Index node = 0;
        Vec2 offset{};
    };

    std::vector<Vec2> nodes;
    std::vector<double> masses;
    std::vector<Link> links;
    std::vector<std::array<Index, 3>> triangles;
    /// Anticlockwise.
    std::vector<RimPoint> rim;
    /// The points that press into other things: the rim, or a chain's ends and a few at its sides.
    std::vector<RimPoint> tips;
    /// Those of an anchored slab that cannot move.
    std::vector<Index> fixed;

    [[nodiscard]] double areaOf(const std::array<Index, 3>& corners) const {
        const Vec2 first = nodes[corners[0]];
        return std::abs(cross(nodes[corners[1]] - first, nodes[corners[2]] - first)) / 2;
    }
};

/// Empty for a rigid body.
Mesh meshOf(const Body& body);

/// Of a spring, slinky or rod.
double linkStiffnessOf(const Body& chain);

/// What one triangle gives to one of its sides.
double sideStiffness(double bodyStiffness, Vec2 from, Vec2 to, Vec2 opposite);

} // namespace bouncelab
