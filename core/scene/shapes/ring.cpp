#include "core/scene/shapes/parts.h"

#include <numeric>

namespace bouncelab {
namespace {

Body exampleRing() {
    Body body = sampleBody(Shape::Ring, 5e6);
    body.radius = 0.1;
    body.thickness = 0.008;
    body.rollingResistance = 0.03;
    return body;
}

constexpr std::size_t usualRingMasses = 64;

/// A thicker wall also shears and dents, which hinges cannot.
bool hasThinWall(const Body& body) {
    return body.thickness <= 0.2 * body.radius;
}

/// It has the modulus E of a lattice of its springs, so EA = E t and EI = E t³ / 12.
Mesh hingedRing(const Body& body, std::size_t masses) {
    Mesh mesh;
    takeAsRim(mesh, circleRow(mesh, body.radius - body.thickness / 2, static_cast<int>(masses), 0));
    const double stretching = body.softness.stiffness / rowPitch * body.thickness;
    const double cell = length(mesh.nodes[1] - mesh.nodes[0]);
    for (Mesh::Index i = 0; i < masses; ++i) {
        mesh.links.push_back({i, i + 1 < masses ? i + 1 : 0, stretching / cell});
        mesh.lining.push_back(i);
    }
    mesh.masses.assign(masses, 1);
    mesh.hinges.assign(masses, stretching * body.thickness * body.thickness / (12 * cell));
    mesh.radii.assign(masses, body.thickness / 2);
    mesh.tips = mesh.rim;
    return mesh;
}

Mesh ringMesh(const Body& body, std::size_t masses) {
    if (hasThinWall(body)) {
        return hingedRing(body, masses);
    }
    constexpr std::size_t usualInThickWall = 200;
    masses = body.masses > 0 ? masses : usualInThickWall;
    Mesh mesh;
    const auto [bands, cells] =
        cellsOfStrip(std::numbers::pi * (2 * body.radius - body.thickness), body.thickness, masses);
    MeshRow outer = circleRow(mesh, body.radius, cells, 0);
    takeAsRim(mesh, outer);
    for (int band = 1; band <= bands; ++band) {
        const MeshRow inner =
            circleRow(mesh, body.radius - body.thickness * band / bands, cells, 0.5 * (band % 2));
        stitch(mesh, inner, outer);
        outer = inner;
    }
    mesh.lining.resize(static_cast<std::size_t>(cells));
    std::iota(mesh.lining.begin(), mesh.lining.end(), mesh.nodes.size() - mesh.lining.size());
    return linked(std::move(mesh), body);
}

double ringMoment(const Body& body) {
    return body.mass * (std::pow(body.radius - body.thickness / 2, 2) +
                        (hasThinWall(body) ? 0 : body.thickness * body.thickness / 4));
}

/// It gives way by bending.
double ringPeriod(const Body& body) {
    return latticePeriod(body) / 2 * std::pow(body.radius / body.thickness, 1.5);
}

ShapeModel::Proportion wallOfRing(const Body& body) {
    return {"thickness", body.thickness, {0.005 * body.radius, 0.8 * body.radius}};
}

} // namespace

constinit const ShapeModel ringModel{
    .keys = {"radius", "thickness", "masses", "damping"},
    .example = exampleRing,
    .hull = circleHull,
    .moment = ringMoment,
    .girth = radiusOf,
    .proportion = wallOfRing,
    .springs = {{usualRingMasses, ringMesh, hingedPhase, ringPeriod}},
};

} // namespace bouncelab
