#pragma once

#include "core/scene/mesh.h"

namespace bouncelab {

/// Joins the nodes, which lie within `radius` of the origin, by Delaunay's triangles.
void triangulate(Mesh& mesh, double radius);

/// Moves each node to the middle of the triangles round it. Those of the rim come first, and stay.
void relax(Mesh& mesh);

} // namespace bouncelab
