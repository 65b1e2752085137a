#include "core/engine/lattice/lining.h"

#include <algorithm>

namespace bouncelab {

Lining::Lining(const Mesh& mesh)
    : nodes_(mesh.lining), radius_(length(mesh.nodes[nodes_[0]])),
      stiffness_(std::ranges::max(mesh.links, {}, &Mesh::Link::stiffness).stiffness / 16) {
    const double cell = length(mesh.nodes[nodes_[1]] - mesh.nodes[nodes_[0]]);
    wall_ = std::max(cell, mesh.isHinged() ? 2 * mesh.radii[0] : 0);
    sameSide_ = static_cast<std::size_t>(3 * wall_ / cell);
}

bool Lining::watch(const Masses& masses) {
    near_.clear();
    Vec2 centre;
    for (const Mesh::Index node : nodes_) {
        centre += masses.placeOf(node) / static_cast<double>(nodes_.size());
    }
    const auto isWithin = [](Vec2 way, double reach) { return dot(way, way) < reach * reach; };
    if (std::ranges::none_of(nodes_, [&](Mesh::Index node) {
            return isWithin(masses.placeOf(node) - centre, 0.7 * radius_);
        })) {
        return false;
    }
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        for (std::size_t j = i + sameSide_; j < nodes_.size() && j + sameSide_ <= i + nodes_.size();
             ++j) {
            if (isWithin(masses.placeOf(nodes_[i]) - masses.placeOf(nodes_[j]), 2 * wall_)) {
                near_.emplace_back(nodes_[i], nodes_[j]);
            }
        }
    }
    return true;
}

void Lining::holdOpen(Masses& masses, Squeeze& squeeze) const {
    const double room = 2 * wall_;
    for (const auto& [first, second] : near_) {
        const Vec2 apart = masses.placeOf(first) - masses.placeOf(second);
        const Vec2 normal = unit(apart);
        const double force =
            squeeze.add(Bottoming::onsetIn(room) + wall_ - length(apart), room,
                        dot(masses.velocityOf(first) - masses.velocityOf(second), normal),
                        stiffness_, masses.inverseMass[first] + masses.inverseMass[second]);
        masses.push(first, force * normal);
        masses.push(second, -force * normal);
    }
}

} // namespace bouncelab
