#pragma once

#include "core/scene/scene.h"

#include <array>
#include <span>
#include <vector>

namespace bouncelab {

/// Radians of the quickest swing in one step; 2 is unstable. Little energy reaches that swing in a
/// plate, a ring or a row that bends, and more at the front of a chain's wave.
inline constexpr double hingedPhase = 1.2;
inline constexpr double latticePhase = 0.7;
inline constexpr double chainPhase = 0.2;

/// An elastic body at rest, in its own frame: masses joined by linear springs.
///
/// A chain's link i joins masses i and i + 1, and acts along the chain's axis. A disc, slab or
/// thick ring is cut into triangles. Each gives a third of its mass to each corner, and to each
/// side the stiffness (√3/2) k cot θ, where θ is the opposite angle. An even lattice then has the
/// body's k in every spring, and an uneven one nearly the same modulus, 2k/√3, and Poisson's ratio,
/// 1/3.
///
/// A beam, bat or thin ring is a row of masses along its middle, with a hinge at each. Link i joins
/// masses i and i + 1 there too, and a ring has one more, which closes it.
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
    /// Those round the hole of a ring, in order.
    std::vector<Index> lining{};
    /// Those of an anchored slab, or of a handle, that cannot move.
    std::vector<Index> fixed;
    /// For each mass of a hinged row: the couple for each radian of bending, and half the
    /// thickness.
    std::vector<double> hinges{};
    std::vector<double> radii{};
    /// For each link of a row that also shears: the couple for each radian, and the moment of
    /// inertia of its cross-sections.
    std::vector<double> shears{};
    std::vector<double> sectionMoments{};

    [[nodiscard]] bool isHinged() const { return !hinges.empty(); }
    [[nodiscard]] bool isOpenRow() const { return isHinged() && links.size() < nodes.size(); }

    [[nodiscard]] double areaOf(const std::array<Index, 3>& corners) const {
        const Vec2 first = nodes[corners[0]];
        return std::abs(cross(nodes[corners[1]] - first, nodes[corners[2]] - first)) / 2;
    }
};

/// Empty for a rigid body.
Mesh meshOf(const Body& body);

/// Of a spring, slinky or rod.
double linkStiffnessOf(const Body& chain);

/// The outline, anticlockwise, of a hinged row whose masses are at these places.
std::vector<Vec2> skinOf(const Mesh& mesh, std::span<const Vec2> places);

/// Of a lattice's springs at this place in its own frame.
double stiffnessAt(const Body& body, Vec2 place);

/// What one triangle gives to one of its sides.
double sideStiffness(double bodyStiffness, Vec2 from, Vec2 to, Vec2 opposite);

} // namespace bouncelab
