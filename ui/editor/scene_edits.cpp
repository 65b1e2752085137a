#include "ui/editor/scene_edits.h"

#include "core/files/built_in_data.h"
#include "core/lessons/terms.h"
#include "core/scene/hull.h"
#include "core/scene/placement.h"
#include "core/scene/shapes.h"
#include "core/words/messages.h"
#include "ui/common/colours.h"
#include "ui/words/preset_names.h"

#include <QRegularExpression>

#include <unordered_set>

namespace bouncelab {
namespace {

QString withoutNumber(const std::string& name) {
    static const QRegularExpression number(QStringLiteral(R"( \d+$)"));
    return QString::fromStdString(name).remove(number);
}

template <class Things>
std::string unusedName(const Things& things, const std::string& wanted) {
    std::unordered_set<std::string_view> taken;
    for (const auto& thing : things) {
        taken.insert(thing.name);
    }
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = withoutNumber(wanted).toStdString() + ' ' + std::to_string(number);
    }
    return name;
}

/// A lattice takes many steps for each second, so it starts with a short run.
void suitShape(Scene& scene, Shape shape) {
    if (shape != Shape::Ball) {
        scene.contact = ContactModel::Soft;
    }
    constexpr double latticeDuration = 1;
    if (isElastic(shape)) {
        scene.duration = std::min(scene.duration, latticeDuration);
    }
}

/// `list` is the first word of the paths that count from 0 past the removed thing. False if the
/// path is of that very thing.
bool renumberPath(std::string& path, const QString& list, std::size_t removed) {
    QStringList words = QString::fromStdString(path).split(u'.');
    const std::size_t index = words.value(1).toULongLong();
    if (words[0] == list && index > removed) {
        words[1] = QString::number(index - 1);
        path = words.join(u'.').toStdString();
    }
    return words[0] != list || index != removed;
}

void renumberPaths(Scene& scene, const QString& list, std::size_t removed) {
    for (LessonStep& step : scene.lesson) {
        for (LessonStep::Setting& setting : std::exchange(step.settings, {})) {
            if (renumberPath(setting.path, list, removed)) {
                step.settings.push_back(setting);
            }
        }
    }
    if (scene.sweep && !std::ranges::all_of(scene.sweep->axes, [&](SweepAxis& axis) {
            return renumberPath(axis.path, list, removed);
        })) {
        scene.sweep.reset();
    }
}

} // namespace

Scene SceneEdits::newScene() {
    Scene scene;
    scene.contact = ContactModel::Grip;
    scene.surfaces.front().name = tr("floor").toStdString();
    scene.surfaces.front().material = "concrete";
    Body ball = ballOf(*builtInPresets().ball("tennis"));
    ball.position = {0, 1 + ball.radius};
    addBall(scene, ball);
    return scene;
}

void SceneEdits::addBall(Scene& scene, Body body) {
    body.name = unusedName(scene.bodies, body.name);
    builtInPresets().matchMaterials(body, scene.surfaces);
    scene.bodies.push_back(body);
    suitShape(scene, body.shape);
    scene.bodies.back().position =
        freePlaceNear(scene, static_cast<BodyId>(scene.bodies.size() - 1), body.position);
}

void SceneEdits::addSurface(Scene& scene, Surface surface) {
    surface.name = unusedName(scene.surfaces, surface.name);
    scene.surfaces.push_back(std::move(surface));
}

Body SceneEdits::ballOf(const BallPreset& preset) {
    Body body = preset.body;
    body.name = translatedData(body.name).toStdString();
    return body;
}

void SceneEdits::applyPreset(Scene& scene, BodyId id, const BallPreset& preset) {
    const double height = startingHeightOf(scene, id);
    const Body old = std::exchange(scene[id], Body{});
    const BallPreset* oldPreset = builtInPresets().ball(old.preset);
    const QString stem = withoutNumber(old.name);
    const bool namedByPreset =
        oldPreset != nullptr && (stem == translatedData(oldPreset->body.name) ||
                                 stem.toStdString() == oldPreset->body.name);
    Body body = ballOf(preset);
    body.name = namedByPreset ? unusedName(scene.bodies, body.name) : old.name;
    body.velocity = old.velocity;
    body.angle = old.angle;
    body.spin = old.spin;
    body.partialSlip = old.partialSlip;
    builtInPresets().matchMaterials(body, scene.surfaces);
    scene[id] = body;
    scene[id].position = freePlaceNear(scene, id, {old.position.x, height + body.radius});
    for (LessonStep& step : scene.lesson) {
        for (LessonStep::Answer& answer : step.answers) {
            answer.text = answer.text == old.name ? body.name : answer.text;
        }
    }
}

void SceneEdits::clearPreset(Body& body) {
    // Without the preset, its measured numbers could not be told from typed ones.
    builtInPresets().inferTyped(body);
    body.typed.try_emplace({});
    body.preset.clear();
}

void SceneEdits::reshape(Scene& scene, BodyId id, Shape shape) {
    if (scene[id].shape == shape) {
        return;
    }
    const double height = startingHeightOf(scene, id);
    Body body = exampleOf(shape);
    body.name = scene[id].name;
    body.position = scene[id].position;
    body.velocity = scene[id].velocity;
    builtInPresets().matchMaterials(body, scene.surfaces);
    scene[id] = body;
    suitShape(scene, shape);
    setStartingHeight(scene, id, height);
    scene[id].position = freePlaceNear(scene, id, scene[id].position);
}

void SceneEdits::type(Body& body, const PairParameter& parameter, double value,
                      const std::string& material) {
    builtInPresets().inferTyped(body);
    typeNumber(body, parameter, value, material);
}

void SceneEdits::followBall(Scene& scene, BodyId id, const std::string& material) {
    Body& body = scene[id];
    builtInPresets().inferTyped(body);
    body.typed.erase(material);
    body.on.erase(material);
    builtInPresets().matchMaterials(body, scene.surfaces);
}

void SceneEdits::keepDrag(Body& body) {
    builtInPresets().inferTyped(body);
    body.typed[{}].emplace(dragParameter.key);
}

void SceneEdits::setAir(Scene& scene, Air air) {
    const bool acted = airActsIn(scene);
    scene.air = air == Air{} ? std::nullopt : std::optional(air);
    for (Body& body : scene.bodies) {
        if (isElastic(body.shape) || body.dragCoefficient > 0 || isTyped(body, dragParameter.key)) {
            continue;
        }
        if (acted) {
            // No drag in air that acts is meant, and must come back with the air.
            keepDrag(body);
        } else if (air.density > 0) {
            body.dragCoefficient = usualDragCoefficient;
        }
    }
}

void SceneEdits::moveTo(Scene& scene, const GravityPreset& world, const Air& air) {
    scene.gravity = world.gravity;
    if (air.density > 0) {
        setAir(scene, {world.air, world.air > 0 && air.magnus});
    }
}

void SceneEdits::setMaterial(Scene& scene, SurfaceId id, const std::string& material) {
    const MaterialPreset* preset = builtInPresets().material(material);
    if (preset != nullptr && toQString(scene[id].name) == translatedData(scene[id].material)) {
        scene[id].name = unusedName(scene.surfaces, translatedData(preset->name).toStdString());
    }
    scene[id].material = material;
    scene[id].softness = preset != nullptr ? preset->softness : Softness{.stiffness = 0};
    scene[id].strings = preset != nullptr && preset->strings;
    matchMaterials(scene);
}

void SceneEdits::addLike(Scene& scene, Body body, BodyId neighbour) {
    const Body& like = scene[neighbour];
    const auto [left, right] = std::ranges::minmax(
        scene.bodies | std::views::transform([](const Body& it) { return it.position.x; }));
    const double height = startingHeightOf(scene, neighbour);
    // As far apart as the others are. Balls that start from one place in lanes stay together.
    const auto others = static_cast<double>(scene.bodies.size() - 1);
    const double clear = std::max(2 * (like.reach() + body.reach()), height / 4);
    const double gap =
        others == 0 || (left == right && scene.bodyCollisions) ? clear : (right - left) / others;
    body.position = {right + gap, height + undersideOf(scene, body)};
    body.velocity = like.velocity;
    body.spin = isChain(body.shape) ? 0 : like.spin;
    if (std::ranges::all_of(scene.bodies, [](const Body& it) { return it.friction == 0; })) {
        type(body, frictionParameter, 0);
    }
    addBall(scene, body);
}

void SceneEdits::matchMaterials(Scene& scene) {
    for (Body& body : scene.bodies) {
        builtInPresets().matchMaterials(body, scene.surfaces);
    }
}

void SceneEdits::remove(Scene& scene, BodyId id) {
    for (const BodyId later : scene.bodyIds() | std::views::drop(indexOf(id))) {
        scene[later].colour = lookPlaceOf(scene, later) + 1;
    }
    scene.bodies.erase(scene.bodies.begin() + static_cast<std::ptrdiff_t>(id));
    // These count from 1, and 0 is no ball.
    const auto renumbered = [removed = indexOf(id) + 1](std::size_t ball) {
        return ball == removed ? 0 : ball - (ball > removed ? 1 : 0);
    };
    for (LessonStep& step : scene.lesson) {
        step.ball = renumbered(step.ball);
        step.compare = renumbered(step.compare);
        step.text = withBallsRenumbered(step.text, renumbered);
        step.condition = withBallsRenumbered(step.condition, renumbered);
        for (LessonStep::Answer& answer : step.answers) {
            answer.condition = withBallsRenumbered(answer.condition, renumbered);
        }
        std::erase_if(step.pointers,
                      [id](const LessonStep::Pointer& it) { return it.ball == indexOf(id) + 1; });
        for (LessonStep::Pointer& pointer : step.pointers) {
            pointer.ball = renumbered(pointer.ball);
            pointer.text = withBallsRenumbered(pointer.text, renumbered);
            pointer.condition = withBallsRenumbered(pointer.condition, renumbered);
        }
    }
    if (scene.sweep) {
        scene.sweep->ball = renumbered(scene.sweep->ball);
        if (scene.sweep->ball == 0) {
            scene.sweep.reset();
        }
    }
    renumberPaths(scene, "bodies", indexOf(id));
}

void SceneEdits::remove(Scene& scene, SurfaceId id) {
    scene.surfaces.erase(scene.surfaces.begin() + static_cast<std::ptrdiff_t>(id));
    matchMaterials(scene);
    renumberPaths(scene, "surfaces", indexOf(id));
}

} // namespace bouncelab
