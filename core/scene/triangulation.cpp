#include "core/scene/triangulation.h"

#include <boost/polygon/voronoi.hpp>

namespace bouncelab {

void triangulate(Mesh& mesh, double radius) {
    // Boost.Polygon is exact because it works in whole numbers.
    std::vector<boost::polygon::point_data<int>> points;
    points.reserve(mesh.nodes.size());
    for (const Vec2 node : mesh.nodes) {
        const Vec2 scaled = 1e9 / radius * node;
        points.emplace_back(static_cast<int>(scaled.x), static_cast<int>(scaled.y));
    }
    boost::polygon::voronoi_diagram<double> diagram;
    boost::polygon::construct_voronoi(points.begin(), points.end(), &diagram);
    const auto nodeOf = [](const auto* edge) {
        return static_cast<Mesh::Index>(edge->cell()->source_index());
    };
    mesh.triangles.clear();
    for (const auto& vertex : diagram.vertices()) {
        const auto* first = vertex.incident_edge();
        for (const auto* edge = first->rot_next(); edge->rot_next() != first;
             edge = edge->rot_next()) {
            mesh.triangles.push_back({nodeOf(first), nodeOf(edge), nodeOf(edge->rot_next())});
        }
    }
}

void relax(Mesh& mesh) {
    std::vector<Vec2> sums(mesh.nodes.size());
    std::vector<double> areas(mesh.nodes.size());
    for (const auto& corners : mesh.triangles) {
        const double area = mesh.areaOf(corners);
        const Vec2 middle =
            1.0 / 3 * (mesh.nodes[corners[0]] + mesh.nodes[corners[1]] + mesh.nodes[corners[2]]);
        for (const Mesh::Index node : corners) {
            sums[node] += area * middle;
            areas[node] += area;
        }
    }
    for (std::size_t node = mesh.rim.size(); node < mesh.nodes.size(); ++node) {
        mesh.nodes[node] = 1 / areas[node] * sums[node];
    }
}

} // namespace bouncelab
