#include "ui/whatif/what_if.h"

#include "core/files/built_in_data.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/editor/in_force.h"
#include "ui/editor/scene_edits.h"
#include "ui/editor/snapping.h"
#include "ui/words/preset_names.h"

#include <algorithm>

namespace bouncelab {
namespace {

using Way = WhatIf::Way;
using Bodies = std::span<const BodyId>;

/// The entry after or before the one with that key, going round. From none it is the first or last.
template <class Entry, class Key, class KeyOf>
const Entry& neighbourIn(const std::vector<Entry>& entries, const Key& key, KeyOf keyOf, Way way) {
    const auto here =
        static_cast<std::size_t>(std::ranges::find(entries, key, keyOf) - entries.begin());
    return way == Way::More ? entries[here + 1 < entries.size() ? here + 1 : 0]
                            : entries[(here > 0 ? here : entries.size()) - 1];
}

QString spanOf(const Dial& dial, const Scene& scene, Bodies bodies) {
    // The strip has room for the range, and a crowd has no other to speak of.
    constexpr std::size_t mostRead = 50;
    std::vector<double> values;
    for (const BodyId id : bodies | std::views::take(mostRead)) {
        values.push_back(roundedTo(dial.read(scene, id), 1e-9));
    }
    // A range is of sizes, since a dash and a minus sign do not go together.
    if (shortText(std::ranges::min(values), 3) != shortText(std::ranges::max(values), 3)) {
        std::ranges::for_each(values, [](double& it) { it = std::abs(it); });
    }
    const auto [least, most] = std::ranges::minmax(values);
    const QString unit = dial.unit;
    return shortText(least, 3) == shortText(most, 3)
               ? shortText(most, 3) + unit
               : roundedText(least, 2) + u'–' + roundedText(most, 2) + unit;
}

QString turnAll(const Dial& dial, Scene& scene, const Snapshot& now,
                const std::function<double(double)>& next) {
    QString reason;
    const std::vector<BodyId> bodies = dial.bodiesIn(now, reason);
    for (const BodyId id : bodies) {
        dial.write(scene, id, next(dial.read(now.scene(), id)));
    }
    return bodies.empty() ? reason : QString();
}

/// The ground, and not the furniture on it. With no ground, every surface is a floor.
std::vector<SurfaceId> floorsOf(const Scene& scene) {
    const bool hasGround = std::ranges::any_of(scene.surfaces, &Surface::endless);
    std::vector<SurfaceId> floors;
    std::ranges::copy_if(scene.surfaceIds(), std::back_inserter(floors),
                         [&](SurfaceId id) { return scene[id].endless || !hasGround; });
    return floors;
}

QString nameOfKind(const Body& body) {
    const BallPreset* preset = builtInPresets().ball(body.preset);
    return preset != nullptr ? translatedData(preset->body.name) : Words::of(body.shape);
}

} // namespace

std::vector<WhatIf> WhatIf::all() {
    return {planet(),
            air(),
            floor(),
            doubling(Dial::friction(), 0.2),
            ball(),
            doubling(Dial::mass(), 0),
            doubling(Dial::height(), 0.5),
            doubling(Dial::spin(), -50),
            restitution()};
}

WhatIf WhatIf::planet() {
    const auto value = [](const Scene& scene, Bodies) {
        const GravityPreset* world = builtInPresets().world(scene.gravity);
        return world != nullptr ? translatedData(world->name)
                                : shortText(scene.gravity, 3) + " m/s²";
    };
    const auto change = [](Scene& scene, const Snapshot& now, Way way) {
        if (const auto held = InForce::heldByStep(now, "gravity")) {
            return tr("%1: %2").arg(tr("Planet"), *held);
        }
        // Air that stayed behind on the way to the Moon comes back on the next planet.
        const GravityPreset* here = builtInPresets().world(scene.gravity);
        const bool airless = here != nullptr && here->air == 0 && now.before;
        const Air air = (airless ? *now.before : scene).air.value_or(Air{});
        SceneEdits::moveTo(scene,
                           way == Way::None ? *builtInPresets().world(0)
                                            : neighbourIn(builtInPresets().worlds, scene.gravity,
                                                          &GravityPreset::gravity, way),
                           air);
        return QString();
    };
    return {tr("Planet"), value, change};
}

WhatIf WhatIf::air() {
    const auto value = [](const Scene& scene, Bodies) {
        return airActsIn(scene) ? shortText(scene.air->density, 2) + " kg/m³" : tr("none");
    };
    const auto change = [](Scene& scene, const Snapshot& now, Way way) {
        if (const auto held = InForce::heldByStep(now, InForce::airPath)) {
            return tr("%1: %2").arg(tr("Air"), *held);
        }
        const GravityPreset* world = builtInPresets().world(scene.gravity);
        const double usual = world != nullptr ? world->air : roomAir.density;
        const double density = airActsIn(scene) ? scene.air->density : 0;
        if (usual == 0 && density == 0) {
            return tr("The Moon has no air.");
        }
        // Up from none is the planet's own, and down from that is none.
        const double more = density > 0 ? 2 * density : usual;
        const double less = way == Way::Less && density > 1.5 * usual ? density / 2 : 0;
        const double next = way == Way::More ? more : less;
        const bool magnus = (now.before ? *now.before : scene).air.value_or(Air{}).magnus;
        SceneEdits::setAir(scene, {next, next > 0 && magnus});
        return next > 0 && !airActsIn(scene) ? InForce::bodiesWithoutDrag(scene) : QString();
    };
    return {tr("Air"), value, change};
}

WhatIf WhatIf::floor() {
    const auto value = [](const Scene& scene, Bodies) {
        if (scene.surfaces.empty()) {
            return tr("none");
        }
        const std::vector<SurfaceId> floors = floorsOf(scene);
        const std::string& material = scene[floors[0]].material;
        if (std::ranges::any_of(floors,
                                [&](SurfaceId id) { return scene[id].material != material; })) {
            return tr("various");
        }
        return material.empty() ? tr("hard") : materialName(material);
    };
    const auto change = [](Scene& scene, const Snapshot&, Way way) {
        if (scene.surfaces.empty()) {
            return tr("This scene has no floor.");
        }
        // A plain floor is concrete in all but name.
        const std::string here = scene[floorsOf(scene)[0]].material;
        const std::string next =
            neighbourIn(builtInPresets().materials, here.empty() ? "concrete" : here,
                        &MaterialPreset::key, way)
                .key;
        for (const SurfaceId id : floorsOf(scene)) {
            SceneEdits::setMaterial(scene, id, way == Way::None ? "" : next);
        }
        return QString();
    };
    return {tr("Floor"), value, change};
}

WhatIf WhatIf::ball() {
    const auto value = [](const Scene& scene, Bodies bodies) {
        const Body& first = scene[bodies[0]];
        const auto isAlike = [&](BodyId id) {
            return scene[id].preset == first.preset && scene[id].shape == first.shape;
        };
        return std::ranges::all_of(bodies, isAlike) ? nameOfKind(first) : tr("various");
    };
    const auto change = [](Scene& scene, const Snapshot& now, Way way) {
        std::vector<BodyId> balls = now.bodiesInFocus();
        std::erase_if(balls, [&](BodyId id) { return scene[id].shape != Shape::Ball; });
        if (balls.empty() || way == Way::None) {
            return tr("↑ and ↓ make a ball into another kind. Other shapes stay as they are.");
        }
        const BallPreset& next = neighbourIn(
            builtInPresets().balls, scene[balls[0]].preset,
            [](const BallPreset& it) { return it.body.preset; }, way);
        for (const BodyId id : balls) {
            SceneEdits::applyPreset(scene, id, next);
        }
        return QString();
    };
    return {tr("Ball"), value, change};
}

WhatIf WhatIf::doubling(const Dial& dial, double first) {
    const auto change = [dial, first](Scene& scene, const Snapshot& now, Way way) {
        if (way == Way::None && first == 0) {
            return tr("A ball needs some mass.");
        }
        const double factor = way == Way::More ? 2 : way == Way::Less ? 0.5 : 0;
        const auto isZero = [&](BodyId id) {
            return std::abs(dial.read(now.scene(), id)) < limits::touchingGap;
        };
        const bool starts = way == Way::More && std::ranges::all_of(now.bodiesInFocus(), isZero);
        return turnAll(dial, scene, now,
                       [&](double value) { return starts ? first : factor * value + 0.0; });
    };
    return {dial.label, std::bind_front(spanOf, dial), change};
}

WhatIf WhatIf::restitution() {
    const auto change = [](Scene& scene, const Snapshot& now, Way way) {
        return turnAll(Dial::restitution(), scene, now, [way](double e) {
            return way == Way::None ? 0 : roundedTo(e + (way == Way::More ? 0.1 : -0.1), 1e-9);
        });
    };
    return {QStringLiteral("e"), std::bind_front(spanOf, Dial::restitution()), change};
}

QString WhatIf::changeOf(const Dial& dial, const Scene& before, const Scene& now,
                         std::vector<BodyId> bodies) {
    const std::size_t all = bodies.size();
    std::erase_if(bodies, [&](BodyId id) {
        return std::abs(dial.read(now, id) - dial.read(before, id)) < limits::touchingGap;
    });
    if (bodies.empty()) {
        return {};
    }
    const auto factorOf = [&](BodyId id) {
        return shortText(dial.read(now, id) / dial.read(before, id), 3);
    };
    const bool scaled =
        spanOf(dial, now, bodies).contains(u'–') && std::ranges::all_of(bodies, [&](BodyId id) {
            return dial.read(before, id) != 0 && factorOf(id) == factorOf(bodies[0]);
        });
    const QString change =
        dial.label + (scaled ? " × " + factorOf(bodies[0]) : u' ' + spanOf(dial, now, bodies));
    return bodies.size() == 1 && all > 1
               ? tr("%1: %2").arg(toQString(now[bodies[0]].name).simplified(), change)
               : change;
}

QStringList WhatIf::changesBetween(const Scene& before, const Scene& now) {
    QStringList changes;
    for (const WhatIf& thing : {planet(), air(), floor()}) {
        if (const QString value = thing.value(now, {}); value != thing.value(before, {})) {
            changes << tr("%1: %2").arg(thing.label, value);
        }
    }
    if (now.contact != before.contact) {
        changes << tr("%1 contact").arg(Words::of(now.contact));
    }
    if (now.bodies.size() < before.bodies.size()) {
        return changes << tr("A ball is gone");
    }
    constexpr std::size_t mostCompared = 50;
    std::vector<BodyId> kept;
    for (const BodyId id : now.bodyIds() | std::views::take(mostCompared)) {
        if (indexOf(id) >= before.bodies.size()) {
            changes << tr("New: %1").arg(toQString(now[id].name).simplified());
        } else if (now[id].preset != before[id].preset) {
            changes << tr("%1: %2").arg(tr("Ball"), nameOfKind(now[id]));
        } else {
            kept.push_back(id);
        }
    }
    const auto speedOf = [](const Scene& scene, BodyId id) { return length(scene[id].velocity); };
    std::vector dials{
        Dial::mass(), Dial::height(), Dial::spin(), Dial::launchAngle(),
        Dial{.label = tr("Speed"), .unit = " m/s", .key = {}, .read = speedOf, .write = {}}};
    // Another floor brings its own e and μ.
    for (const Dial& dial : {Dial::friction(), Dial::restitution()}) {
        if (now.surfaces == before.surfaces || std::ranges::any_of(kept, [&](BodyId id) {
                return now[id].ownNumbers() != before[id].ownNumbers();
            })) {
            dials.push_back(dial);
        }
    }
    for (const Dial& dial : dials) {
        changes << changeOf(dial, before, now, kept);
    }
    changes.removeAll(QString());
    changes.removeDuplicates();
    return changes.isEmpty() ? QStringList{tr("The scene")} : changes;
}

} // namespace bouncelab
