#include "core/engine/lattice/links.h"

#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"

namespace bouncelab {
namespace {

Eigen::ArrayXd stiffnessesOf(const Mesh& mesh) {
    Eigen::ArrayXd all(std::ssize(mesh.links));
    std::ranges::transform(mesh.links, all.begin(), &Mesh::Link::stiffness);
    return all;
}

/// How far a coil or a triangle must have closed to be watched.
constexpr double watchedShare = 0.35;

} // namespace

Links::Links(const Body& body, const Mesh& mesh, double relaxationTime)
    : body_(body), mesh_(mesh), axis_(axisOf(body)), springs_(stiffnessesOf(mesh), relaxationTime) {
    for (Eigen::ArrayXd* array : {&rest_, &dx_, &dy_, &pull_}) {
        array->setZero(std::ssize(mesh.links));
    }
    for (Eigen::Index i = 0; const Mesh::Link& link : mesh.links) {
        rest_[i++] = length(mesh.nodes[link.to] - mesh.nodes[link.from]);
    }
    if (!mesh.lining.empty()) {
        lining_.emplace(mesh);
    }
    inverseAreas_.reserve(mesh.triangles.size());
    for (const auto& [a, b, c] : mesh.triangles) {
        inverseAreas_.push_back(
            1 / cross(mesh.nodes[b] - mesh.nodes[a], mesh.nodes[c] - mesh.nodes[a]));
    }
}

double Links::energy() const {
    return springs_.energy() + body_.pretension * stretches().sum() + squeeze_.energy;
}

double Links::quickness(const Masses& masses) const {
    Eigen::ArrayXd held = Eigen::ArrayXd::Zero(masses.mass.size());
    for (const Mesh::Link& link : mesh_.links) {
        held[link.from] += link.stiffness;
        held[link.to] += link.stiffness;
    }
    // In a plane a mass's springs point every way, so only half of them resist any one motion.
    // Damping hardens them, but also empties their quickest swings, which then need no care.
    return std::sqrt((mesh_.triangles.empty() ? 2 * springs_.hardening() : 1) *
                     (held * masses.inverseMass).maxCoeff());
}

void Links::bindCoils(const Masses& masses) {
    if ((stretches() + watchedShare * rest_).minCoeff() > 0) {
        return;
    }
    for (Eigen::Index i = 0; i < rest_.size(); ++i) {
        if (-stretches()[i] > watchedShare * rest_[i]) {
            pull_[i] -= squeeze_.add(-stretches()[i], rest_[i],
                                     dot(masses.velocityOf(i) - masses.velocityOf(i + 1), axis_),
                                     springs_.stiffness()[i],
                                     masses.inverseMass[i] + masses.inverseMass[i + 1]);
        }
    }
}

/// Turns that meet stay as far into each other as the step has taken them.
void Links::watchTurns(const Masses& masses) {
    constexpr double mostOverlap = 0.002;
    const Eigen::Index count = rest_.size();
    squeeze_.longestStep = 1 / std::max(0.0, ((masses.vy.head(count) - masses.vy.tail(count)) /
                                              (stretches().max(0) + mostOverlap * rest_))
                                                 .maxCoeff());
}

void Links::watchTriangles(const Masses& masses) {
    // A triangle cannot be flattened far while all its sides are this near their lengths.
    constexpr double harmless = 0.08;
    flattened_.clear();
    if ((stretches().abs() - harmless * rest_).maxCoeff() < 0) {
        return;
    }
    constexpr std::size_t memory = 2000;
    strainedUntil_ = body_.damping > 0 ? 0 : std::max(strainedUntil_, steps_ + memory);
    for (std::size_t i = 0; i < inverseAreas_.size(); ++i) {
        const auto [a, b, c] = mesh_.triangles[i];
        const Vec2 corner = masses.placeOf(a);
        if (cross(masses.placeOf(b) - corner, masses.placeOf(c) - corner) * inverseAreas_[i] <
            1 - watchedShare) {
            flattened_.push_back(i);
        }
    }
}

/// The depth is the share of its area that a triangle has lost.
void Links::holdTrianglesOpen(Masses& masses) {
    for (const std::size_t triangle : flattened_) {
        const auto& corners = mesh_.triangles[triangle];
        const double inverseArea = inverseAreas_[triangle];
        std::array<Vec2, 3> openings;
        double rate = 0;
        double compliance = 0;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            openings[i] = inverseArea * turnedLeft(masses.placeOf(corners[(i + 2) % 3]) -
                                                   masses.placeOf(corners[(i + 1) % 3]));
            rate += dot(openings[i], masses.velocityOf(corners[i]));
            compliance += dot(openings[i], openings[i]) * masses.inverseMass[corners[i]];
        }
        const double left =
            dot(openings[0], masses.placeOf(corners[0]) - masses.placeOf(corners[1]));
        const double force = squeeze_.add(
            1 - left, 1, rate, stiffnessAt(body_, mesh_.nodes[corners[0]]) / std::abs(inverseArea),
            compliance);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            masses.push(corners[i], force * openings[i]);
        }
    }
}

double Links::load(Masses& masses, double step) {
    for (Eigen::Index i = 0; const Mesh::Link& link : mesh_.links) {
        dx_[i] = masses.x[link.to] - masses.x[link.from];
        dy_[i] = masses.y[link.to] - masses.y[link.from];
        ++i;
    }
    squeeze_ = {};
    double lost = 0;
    if (isChain(body_.shape)) {
        lost = springs_.strainTo(dx_ * axis_.x + dy_ * axis_.y - rest_, step);
        pull_ = springs_.loads() + body_.pretension;
        modelOf(body_.shape).collapses ? watchTurns(masses) : bindCoils(masses);
        dx_ = pull_ * axis_.x;
        dy_ = pull_ * axis_.y;
    } else {
        lost = springs_.strainTo((dx_.square() + dy_.square()).sqrt() - rest_, step);
        pull_ = springs_.loads() / (stretches() + rest_);
        dx_ *= pull_;
        dy_ *= pull_;
    }
    for (Eigen::Index i = 0; const Mesh::Link& link : mesh_.links) {
        masses.push(link.from, {dx_[i], dy_[i]});
        masses.push(link.to, {-dx_[i], -dy_[i]});
        ++i;
    }
    constexpr std::size_t stepsBetweenLooks = 4;
    const bool looks = steps_++ % stepsBetweenLooks == 0;
    if (looks && !inverseAreas_.empty()) {
        watchTriangles(masses);
    }
    holdTrianglesOpen(masses);
    if (lining_) {
        if (looks && lining_->watch(masses) && body_.damping == 0) {
            strainedUntil_ = SIZE_MAX; // Nothing calms its quickest swings again.
        }
        lining_->holdOpen(masses, squeeze_);
    }
    return lost;
}

} // namespace bouncelab
