#include "core/scene/mesh.h"

#include "core/math/box.h"
#include "core/physics/soft_contact.h"
#include "core/scene/shapes.h"
#include "core/scene/triangulation.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace bouncelab {
namespace {

using Index = Mesh::Index;

/// Nodes in order, each with how far along the row it is, from 0 to 1. A closed row ends with its
/// first node again.
using MeshRow = std::vector<std::pair<Index, double>>;

constexpr double rowPitch = std::numbers::sqrt3 / 2;

Index addNode(Mesh& mesh, Vec2 place) {
    mesh.nodes.push_back(place);
    return static_cast<Index>(mesh.nodes.size() - 1);
}

int atLeast(int least, double count) {
    return std::max(least, static_cast<int>(std::lround(count)));
}

/// Fills the band between two rows with triangles.
void stitch(Mesh& mesh, const MeshRow& first, const MeshRow& second) {
    const auto nextMiddle = [](const MeshRow& row, std::size_t at) {
        return at + 1 < row.size() ? row[at].second + row[at + 1].second : Box::infinity;
    };
    for (std::size_t i = 0, j = 0; i + 1 < first.size() || j + 1 < second.size();) {
        const Index a = first[i].first;
        const Index b = second[j].first;
        const bool alongFirst = nextMiddle(first, i) < nextMiddle(second, j);
        mesh.triangles.push_back({a, b, alongFirst ? first[++i].first : second[++j].first});
    }
}

/// It starts at the bottom, so that an unturned body lands on a mass.
MeshRow circleRow(Mesh& mesh, double radius, int count, double stagger) {
    MeshRow row;
    for (int i = 0; i < count; ++i) {
        const double share = (i + stagger) / count;
        row.emplace_back(addNode(mesh, radius * directionAt(360 * share - 90)), share);
    }
    row.emplace_back(row.front().first, row.front().second + 1);
    return row;
}

void takeAsRim(Mesh& mesh, const MeshRow& circle) {
    for (std::size_t i = 0; i + 1 < circle.size(); ++i) {
        mesh.rim.push_back({circle[i].first});
    }
}

/// An even lattice that gives way to the circle only in its last rows. Skewed triangles are softer
/// than even ones, and would shed their share of the stress on the rest.
void cutDisc(Mesh& mesh, const Body& body, double count) {
    // Each mass stands for one cell, and those of the rim reach half a row beyond it.
    const double radiusInCells =
        std::max(2.0, std::sqrt(rowPitch * count / std::numbers::pi) - rowPitch / 2);
    const double cell = body.radius / radiusInCells;
    takeAsRim(mesh, circleRow(mesh, body.radius,
                              6 * atLeast(2, std::numbers::pi / 3 * radiusInCells), 0));
    const auto most = static_cast<int>(2 * radiusInCells);
    for (int column = -most; column <= most; ++column) {
        for (int row = -most; row <= most; ++row) {
            const Vec2 place{rowPitch * column, row + 0.5 * column};
            if (length(place) < radiusInCells - rowPitch / 2) {
                addNode(mesh, cell * place);
            }
        }
    }
    triangulate(mesh, body.radius);
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        relax(mesh);
    }
    triangulate(mesh, body.radius);
}

/// The bands across a strip, and the cells along it, for nearly equilateral triangles.
std::pair<int, int> cellsOfStrip(double length, double thickness, double count) {
    const double bands = std::sqrt(0.25 + count * thickness / (rowPitch * length)) - 0.5;
    const int across = atLeast(1, std::min(bands, count / 4));
    return {across, atLeast(4, count / (across + 1))};
}

void cutRing(Mesh& mesh, const Body& body, double count) {
    const auto [bands, cells] =
        cellsOfStrip(std::numbers::pi * (2 * body.radius - body.thickness), body.thickness, count);
    MeshRow outer = circleRow(mesh, body.radius, cells, 0);
    takeAsRim(mesh, outer);
    for (int band = 1; band <= bands; ++band) {
        const MeshRow inner =
            circleRow(mesh, body.radius - body.thickness * band / bands, cells, 0.5 * (band % 2));
        stitch(mesh, inner, outer);
        outer = inner;
    }
}

void cutSlab(Mesh& mesh, const Body& body, double count) {
    const auto [bands, cells] = cellsOfStrip(body.length, body.thickness, count);
    std::vector<MeshRow> rows;
    for (int level = 0; level <= bands; ++level) {
        MeshRow& row = rows.emplace_back();
        for (int i = 0; i <= cells + level % 2; ++i) {
            const double share = std::clamp((i - 0.5 * (level % 2)) / cells, 0.0, 1.0);
            row.emplace_back(
                addNode(mesh, {body.length * (share - 0.5),
                               body.thickness * (static_cast<double>(level) / bands - 0.5)}),
                share);
        }
        if (level > 0) {
            stitch(mesh, rows[rows.size() - 2], row);
        }
    }
    const auto addRim = [&](Index node, bool held) {
        mesh.rim.push_back({node});
        if (held && body.anchored) {
            mesh.fixed.push_back(node);
        }
    };
    for (const auto& [node, share] : rows.front()) {
        addRim(node, true);
    }
    for (std::size_t level = 1; level < rows.size(); ++level) {
        addRim(rows[level].back().first, true);
    }
    for (std::size_t i = rows.back().size() - 2; i > 0; --i) {
        addRim(rows.back()[i].first, false);
    }
    for (std::size_t level = rows.size() - 1; level > 0; --level) {
        addRim(rows[level].front().first, true);
    }
}

void linkTriangles(Mesh& mesh, const Body& body) {
    mesh.masses.resize(mesh.nodes.size());
    // In order of how far apart their ends are numbered, which puts like links side by side.
    std::map<std::pair<Index, Index>, double> stiffnesses;
    for (const auto& corners : mesh.triangles) {
        const double area = mesh.areaOf(corners);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [from, to] = std::minmax(corners[i], corners[(i + 1) % corners.size()]);
            mesh.masses[corners[i]] += area;
            stiffnesses[{to - from, from}] +=
                sideStiffness(body.softness.stiffness, mesh.nodes[from], mesh.nodes[to],
                              mesh.nodes[corners[(i + 2) % corners.size()]]);
        }
    }
    for (const auto& [ends, stiffness] : stiffnesses) {
        mesh.links.push_back({ends.second, ends.second + ends.first, stiffness});
    }
}

/// A sphere is a chain of slices, of the solid that its Hertz stiffness implies.
void cutChain(Mesh& mesh, const Body& body, Index links) {
    const bool sphere = body.shape == Shape::Sphere;
    const double extent = sphere ? 2 * body.radius : body.length;
    const Vec2 axis = turnedBy(axisOf(body), -body.angle);
    const double modulus =
        sphere ? solidOf({body.softness.stiffness}, body.radius).youngsModulus : 0;
    mesh.masses.resize(links + 1);
    for (Index i = 0; i <= links; ++i) {
        addNode(mesh, extent * (static_cast<double>(i) / links - 0.5) * axis);
    }
    for (Index i = 0; i < links; ++i) {
        const Vec2 middle = 0.5 * (mesh.nodes[i] + mesh.nodes[i + 1]);
        const double area =
            sphere ? std::numbers::pi * (body.radius * body.radius - dot(middle, middle)) : 1;
        mesh.masses[i] += area;
        mesh.masses[i + 1] += area;
        mesh.links.push_back(
            {i, i + 1, sphere ? links * modulus * area / extent : linkStiffnessOf(body)});
    }
    // An end mass lighter than the rest would ring against the floor for ever.
    if (body.shape == Shape::Spring || body.shape == Shape::Rod) {
        std::ranges::fill(mesh.masses, 1);
    }
    const Vec2 aside = widthOf(body) / 2 * turnedLeft(axis);
    mesh.rim = {{0, -aside}, {links, -aside}, {links, aside}, {0, aside}};
    // Set back from the ends, so that they take no part in a blow along the axis.
    const Index inset = sphere ? links / 2 : std::max(1U, links / 20);
    mesh.tips = {{0}, {links}, {inset, aside}, {inset, -aside}};
    if (!sphere) {
        mesh.tips.insert(mesh.tips.end(), {{links - inset, aside}, {links - inset, -aside}});
    }
}

} // namespace

double sideStiffness(double bodyStiffness, Vec2 from, Vec2 to, Vec2 opposite) {
    // Opposite a blunt angle the spring would push the wrong way.
    constexpr double leastCotangent = 0.05;
    const Vec2 first = from - opposite;
    const Vec2 second = to - opposite;
    return rowPitch * bodyStiffness *
           std::max(leastCotangent, dot(first, second) / std::abs(cross(first, second)));
}

double linkStiffnessOf(const Body& chain) {
    // A spring or rod has as many links as masses, counting the one through which it touches.
    const auto masses = static_cast<double>(massCountOf(chain));
    return chain.softness.stiffness * (chain.shape == Shape::Slinky ? masses - 1 : masses);
}

Mesh meshOf(const Body& body) {
    Mesh mesh;
    const std::size_t count = massCountOf(body);
    if (isChain(body.shape)) {
        cutChain(mesh, body, static_cast<Index>(count - 1));
    } else if (count > 0) {
        const auto cut = body.shape == Shape::Disc   ? cutDisc
                         : body.shape == Shape::Ring ? cutRing
                                                     : cutSlab;
        cut(mesh, body, static_cast<double>(count));
        linkTriangles(mesh, body);
        mesh.tips = mesh.rim;
    }
    const double sum = std::accumulate(mesh.masses.begin(), mesh.masses.end(), 0.0);
    for (double& mass : mesh.masses) {
        mass *= body.mass / sum;
    }
    return mesh;
}

} // namespace bouncelab
