#include "ui/setup/dial.h"

#include "core/files/built_in_data.h"
#include "core/scene/hull.h"
#include "core/scene/placement.h"
#include "core/scene/shape_model.h"
#include "ui/editor/in_force.h"
#include "ui/editor/scene_edits.h"

#include <algorithm>

namespace bouncelab {
namespace {

void copyVelocity(Body& to, const Body& from) {
    to.velocity = from.velocity;
}

double pairNumberOf(const Scene& scene, BodyId id, const PairParameter& parameter) {
    Body body = scene[id];
    builtInPresets().inferTyped(body);
    return numberOfBall(scene, body, parameter);
}

} // namespace

Dial Dial::height() {
    const auto write = [](Scene& scene, BodyId id, double height) {
        // Finding what is beneath each ball of a larger crowd would hold up the window.
        constexpr std::size_t crowd = 200;
        const double y = height + undersideOf(scene, scene[id]);
        const bool mayTouch =
            y < scene[id].position.y && (!scene.bodyCollisions || scene.bodies.size() <= crowd);
        const auto lowest = mayTouch ? loweredToTouch(scene, id) : std::nullopt;
        scene[id].position.y = lowest ? std::max(y, lowest->y) : y;
    };
    return {.label = tr("Height"),
            .unit = " m",
            .step = 0.1,
            .key = "height",
            .read = startingHeightOf,
            .write = write,
            .copy = [](Body& to, const Body& from) { to.position.y = from.position.y; }};
}

Dial Dial::spin() {
    static constexpr Range range = bodyNumbers.back().range;
    static_assert(bodyNumbers.back().member == &Body::spin);
    return {.label = tr("Spin"),
            .unit = " rad/s",
            .step = 10,
            .key = "spin",
            .read = [](const Scene& scene, BodyId id) { return scene[id].spin; },
            .write = [](Scene& scene, BodyId id,
                        double spin) { scene[id].spin = std::clamp(spin, range.low, range.high); },
            .copy = [](Body& to, const Body& from) { to.spin = from.spin; },
            .lack =
                [](const Body& body) {
                    return isChain(body.shape) ? tr("This shape cannot spin.") : QString();
                }};
}

Dial Dial::launchAngle() {
    return {
        .label = tr("Launch angle"),
        .unit = "°",
        .step = 5,
        .key = "incidence",
        .read = [](const Scene& scene, BodyId id) { return degreesOf(scene[id].velocity); },
        .write =
            [](Scene& scene, BodyId id, double angle) {
                scene[id].velocity = length(scene[id].velocity) * directionAt(angle);
            },
        .copy = copyVelocity,
        .lack =
            [](const Body& body) {
                return body.velocity == Vec2{}
                           ? tr("A dropped ball has no launch angle. Press Y to give it a speed.")
                           : QString();
            }};
}

Dial Dial::launchSpeed(const LastHeadings& headings) {
    return {.label = tr("Launch speed"),
            .unit = " m/s",
            .step = 0.5,
            .key = "speed",
            .read = [](const Scene& scene, BodyId id) { return length(scene[id].velocity); },
            .write =
                [&headings](Scene& scene, BodyId id, double speed) {
                    scene[id].velocity = speed > 0 ? speed * headings.of(scene, id) : Vec2{};
                },
            .copy = copyVelocity};
}

Dial Dial::restitution() {
    return {
        .label = tr("Restitution e"),
        .unit = {},
        .step = 0.05,
        .key = restitutionParameter.key,
        .read = [](const Scene& scene,
                   BodyId id) { return pairNumberOf(scene, id, restitutionParameter); },
        .write =
            [](Scene& scene, BodyId id, double e) {
                SceneEdits::type(scene[id], restitutionParameter, std::clamp(e, 0.0, 1.0));
            },
        .copy =
            [](Body& to, const Body& from) {
                to.restitution = from.restitution;
                to.on = from.on;
                to.typed = from.typed;
            },
        .lack =
            [](const Body& body) {
                return isDamped(body) ? QString()
                                      : tr("This body's e is a result of its vibration.");
            },
        .remark = [](const Scene& scene,
                     BodyId id) { return InForce::exceptions(scene, id, restitutionParameter); }};
}

Dial Dial::friction() {
    const auto write = [](Scene& scene, BodyId id, double friction) {
        if (scene.contact == ContactModel::Smooth) {
            if (friction == 0) {
                return;
            }
            scene.contact = ContactModel::Coulomb;
            for (Body& body : scene.bodies) {
                SceneEdits::type(body, frictionParameter, 0);
            }
        }
        SceneEdits::type(scene[id], frictionParameter,
                         std::min(friction, frictionParameter.range.high));
    };
    return {.label = tr("Friction μ"),
            .unit = {},
            .key = frictionParameter.key,
            .read =
                [](const Scene& scene, BodyId id) {
                    return scene.contact == ContactModel::Smooth
                               ? 0
                               : pairNumberOf(scene, id, frictionParameter);
                },
            .write = write,
            .lack =
                [](const Body& body) {
                    return hasFriction(body) ? QString() : tr("This shape has no friction.");
                }};
}

Dial Dial::mass() {
    return {.label = tr("Mass"),
            .unit = " kg",
            .key = "mass",
            .read = [](const Scene& scene, BodyId id) { return scene[id].mass; },
            .write =
                [](Scene& scene, BodyId id, double mass) {
                    // A shape's own moment of inertia goes with its mass, as a ball's does.
                    scene[id].inertia *= mass / scene[id].mass;
                    changeKeepingHeight(scene, id, [mass](Body& body) { body.mass = mass; });
                }};
}

std::vector<BodyId> Dial::bodiesIn(const Snapshot& now, QString& reason) const {
    std::vector<BodyId> bodies = now.bodiesInFocus();
    std::erase_if(bodies, [&](BodyId id) {
        const auto held = InForce::heldByStep(now, InForce::pathOf(id, key));
        reason = held ? tr("%1: %2").arg(label, *held) : lack ? lack(now.scene()[id]) : QString();
        return !reason.isEmpty();
    });
    // A ball that was set up with no spin is what the spinning ones are compared with.
    const Scene& first = now.before ? *now.before : now.scene();
    const auto isStill = [&](BodyId id) {
        return now.scene()[id].spin == 0 &&
               (indexOf(id) >= first.bodies.size() || first[id].spin == 0);
    };
    if (key == "spin" && !std::ranges::all_of(bodies, isStill)) {
        std::erase_if(bodies, isStill);
    }
    std::ranges::sort(bodies, {},
                      [&](BodyId id) { return std::pair(now.scene()[id].position.y, id); });
    return bodies;
}

} // namespace bouncelab
