#include "core/engine/lattice/pair_law.h"

#include "core/engine/soft/sites.h"
#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// The spring behind each mass of a body's rim.
Softness rimSpringOf(const Scene& scene, const Particles& particles) {
    const Body& body = particles.body();
    if (hasOwnContact(body.shape)) {
        return body.softness;
    }
    double stiffness =
        tolerance::rimStiffening * body.softness.stiffness * std::max(1.0, body.stiffening);
    if (particles.mesh().isHinged()) {
        // Far stiffer than bending, and yet no reason for a shorter step.
        stiffness =
            std::ranges::min(particles.mesh().links, {}, &Mesh::Link::stiffness).stiffness / 16;
    } else if (isChain(body.shape)) {
        stiffness = linkStiffnessOf(body);
    }
    if (modelOf(body.shape).collapses) {
        // Closed, it lands as one lump, which its own springs are far too weak to stop.
        constexpr double depthShare = 0.1;
        constexpr double mostStiffening = 1e4;
        stiffness =
            std::clamp(body.mass * std::pow(typicalSpeedOf(scene) / (depthShare * body.length), 2),
                       stiffness, mostStiffening * stiffness);
    }
    return {stiffness, 1, body.softness.shearRatio};
}

/// Of a rigid body against a hinged row, which does not dent. An oval has no corner to press with,
/// so its spring is shared among the row's masses in the way that adds up to Hertz's law.
Softness springAgainstRow(const Body& rigid, const Mesh& row) {
    if (rigid.semiAxes == Vec2{}) {
        return rigid.softness;
    }
    const auto [k, n, ratio, damping] = rigid.softness;
    return {0.75 * k * std::pow(rigid.girth() / 10, n - 1.5) * length(row.nodes[1] - row.nodes[0]) /
                std::sqrt(2 * rigid.reach()),
            1, ratio};
}

/// Sets the spring and the numbers. Against a lattice, whatever else it meets counts as rigid.
void chooseSpring(PairLaw& pair, const Scene& scene, const Particles& first, Partner other,
                  const Particles* second) {
    const Body& body = first.body();
    pair.numbers =
        std::visit([&](auto it) { return coefficientsOf(body, scene[it], scene.contact); }, other);
    for (const auto& [row, rigid] : {std::pair(&first, second), {second, &first}}) {
        if (second != nullptr && row->mesh().isHinged() && !isElastic(rigid->body().shape)) {
            pair.law.spring = springAgainstRow(rigid->body(), row->mesh());
            pair.numbers.restitution = rigid->body().restitution;
            pair.numbers.restitutionFalloff = rigid->body().restitutionFalloff;
            pair.ownSpring = true;
            return;
        }
    }
    const Softness own = rimSpringOf(scene, first);
    const Softness others = second != nullptr ? rimSpringOf(scene, *second)
                                              : scene[std::get<SurfaceId>(other)].softness;
    const bool secondHasOwn = second == nullptr || hasOwnContact(second->body().shape);
    pair.ownSpring = hasOwnContact(body.shape) && secondHasOwn;
    pair.law.spring = hasOwnContact(body.shape) == secondHasOwn ? inSeries(own, others).softness
                      : secondHasOwn                            ? own
                                                                : others;
    // Each presses into the other, so every touch counts twice. Between two chains that makes one
    // link.
    if (pair.hasElastic && second != nullptr &&
        (secondHasOwn || hasOwnContact(body.shape) ||
         (!isChain(body.shape) && !isChain(second->body().shape)))) {
        pair.law.spring.stiffness /= 2;
    }
}

void setTimes(PairLaw& pair, std::span<const Particles* const> both, double approach) {
    double compliance = 0;
    for (const Particles* it : both) {
        compliance += 1 / it->body().mass;
    }
    const double landing = contactTimeOf(pair.law.spring, 1 / compliance,
                                         std::max(approach, tolerance::leastTypicalSpeed));
    pair.quicker = Box::infinity;
    for (const Particles* it : both) {
        const ShapeModel& model = modelOf(it->body().shape);
        // A closed slinky lands like a rigid body, and rattles for longer.
        constexpr double landingsOfSlinky = 4;
        const double period = hasOwnContact(it->body().shape) ? landing
                              : model.collapses               ? landingsOfSlinky * landing
                                                              : model.springs->period(it->body());
        pair.quicker = std::min(pair.quicker, period);
        pair.slower = std::max(pair.slower, period);
    }
}

} // namespace

double typicalSpeedOf(const Scene& scene) {
    double squared = tolerance::leastTypicalSpeed * tolerance::leastTypicalSpeed;
    for (const Body& body : scene.bodies) {
        squared = std::max(squared, dot(body.velocity, body.velocity) +
                                        2 * scene.gravity * std::abs(body.position.y));
    }
    return std::sqrt(squared);
}

PairLaw pairLawOf(const Scene& scene, const Particles& first, Partner other,
                  const Particles* second, double approach) {
    const std::array partners{&first, second};
    const auto both = std::span(partners).first(second != nullptr ? 2 : 1);
    const auto either = [&](auto holds) {
        return std::ranges::any_of(both, [&](const Particles* it) { return holds(it->body()); });
    };
    PairLaw pair{.law = {},
                 .hasElastic = either([](const Body& it) { return isElastic(it.shape); })};
    chooseSpring(pair, scene, first, other, second);
    SoftLaw& law = pair.law;
    // The step of a lattice leaves no room for it.
    law.spring.shearDamping *= pair.hasElastic ? 0 : 1;
    law.lever = leverOf(first.body());
    for (const Particles* it : both) {
        const Body& body = it->body();
        const std::vector<double>& masses = it->mesh().masses;
        // It is each mass of a rim that has the pair's restitution.
        const double compliance =
            modelOf(body.shape).collapses
                ? 1 / body.mass
                : static_cast<double>(std::max<std::size_t>(1, masses.size())) / body.mass;
        law.compliance.normal = law.compliance.tangent =
            std::max(law.compliance.normal, compliance);
        law.compliance.roll += 1 / body.momentOfInertia();
        law.lever = std::min(law.lever, leverOf(body));
        pair.massCompliance += masses.empty() ? 0 : 1 / std::ranges::min(masses);
        pair.rigidCompliance +=
            masses.empty() ? 1 / body.mass + std::pow(body.reach(), 2) / body.momentOfInertia() : 0;
    }
    const bool lossless = either(
        [&](const Body& it) { return !isDamped(it) || (second != nullptr && !hasFriction(it)); });
    law.dampingRatio = lossless ? 0 : dampingRatioFor(pair.numbers.restitutionAt(approach));
    law.friction =
        either([](const Body& it) { return !hasFriction(it); }) ? 0 : pair.numbers.friction;
    pair.maySettle = !pair.hasElastic || law.dampingRatio > 0 ||
                     either([](const Body& it) { return it.damping > 0; });
    pair.numbers.impactOffset *= pair.hasElastic ? 0 : 1;
    pair.numbers.rollingOffset *= law.friction == 0 && pair.hasElastic ? 0 : 1;
    setTimes(pair, both, approach);
    return pair;
}

} // namespace bouncelab
