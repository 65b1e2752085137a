#include "ui/inspector/scene_form.h"

#include "core/files/built_in_data.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/editor/scene_edits.h"
#include "ui/inspector/run_link.h"
#include "ui/words/parameter_text.h"
#include "ui/words/preset_names.h"

namespace bouncelab {

SceneForm::SceneForm(Workbench& workbench) : Form(workbench) {
    addHeading(tr("The scene. Select a ball or a surface to see its values."));
    addText({"title", tr("Title"), tr("Names the experiment.")},
            {[](const Scene& scene) { return scene.title; },
             [](Scene& scene, std::string title) { scene.title = std::move(title); }});
    const auto addParameter = [this, &workbench](const Parameter<Scene>& parameter) {
        const ParameterText text = ParameterText::of(parameter.key);
        addNumber(
            {toQString(parameter.key), text.label, text.help}, parameter.unit, text.step,
            runLink<double>(
                workbench, [&parameter] { return std::string(parameter.key); },
                {[&parameter](const Scene& scene) { return scene.*parameter.member; },
                 [&parameter](Scene& scene, double value) { scene.*parameter.member = value; }}));
    };
    std::ranges::for_each(sceneNumbers, addParameter);
    addWorlds(workbench);
    const auto models = [] {
        Choices choices;
        for (const ContactModel model : idsUpTo<ContactModel>(contactModelKeys.size())) {
            choices.emplace_back(Words::of(model), QString::number(static_cast<int>(model)));
        }
        return choices;
    };
    addChoice({"contact",
               tr("Contact"),
               {},
               [&workbench] { return Words::helpOn(workbench.now().scene().contact); }},
              models,
              {[](const Scene& scene) { return QString::number(static_cast<int>(scene.contact)); },
               [](Scene& scene, const QString& key) {
                   scene.contact = static_cast<ContactModel>(key.toInt());
               }});
    addSwitch({"body_collisions", tr("Balls collide"), tr("If not, each has a lane of its own.")},
              {[](const Scene& scene) { return scene.bodyCollisions; },
               [](Scene& scene, bool on) { scene.bodyCollisions = on; }});
    addAir(workbench);
    std::ranges::for_each(softSceneNumbers, addParameter);
}

void SceneForm::addWorlds(Workbench& workbench) {
    const auto keyOf = [](double gravity) { return QString::number(gravity, 'g', 17); };
    const auto worlds = [&workbench, keyOf] {
        const double gravity = InForce::scene(workbench.now()).gravity;
        Choices choices;
        bool known = false;
        for (const GravityPreset& world : builtInPresets().worlds) {
            choices.emplace_back(translatedData(world.name), keyOf(world.gravity));
            known = known || world.gravity == gravity;
        }
        if (!known) {
            choices.emplace_back(tr("Other"), keyOf(gravity));
        }
        return choices;
    };
    addChoice({"world", tr("World"), tr("Sets the gravity, and the air if there is any.")}, worlds,
              runLink<QString>(
                  workbench, [] { return "gravity"; },
                  {[keyOf](const Scene& scene) { return keyOf(scene.gravity); },
                   [](Scene& scene, const QString& key) {
                       if (const GravityPreset* world = builtInPresets().world(key.toDouble())) {
                           SceneEdits::moveTo(scene, *world, scene.air.value_or(Air{}));
                       }
                   }}));
}

void SceneForm::addAir(Workbench& workbench) {
    const auto path = [] { return std::string(InForce::airPath); };
    const auto airOf = [](const Scene& scene) { return scene.air.value_or(Air{}); };
    const auto passedBy = [&workbench, airOf] {
        const Scene& scene = InForce::scene(workbench.now());
        return airOf(scene).density > 0 ? InForce::bodiesWithoutDrag(scene) : QString();
    };
    const Parameter<Air>& density = airNumbers.front();
    const ParameterText text = ParameterText::of(density.key);
    addNumber({toQString(density.key), text.label, text.help, passedBy}, density.unit, text.step,
              runLink<double>(workbench, path,
                              {[airOf](const Scene& scene) { return airOf(scene).density; },
                               [airOf](Scene& scene, double value) {
                                   SceneEdits::setAir(scene, {value, airOf(scene).magnus});
                               }}));
    addSwitch({"magnus", tr("Magnus lift"), tr("Spin curves a flight through air.")},
              runLink<bool>(workbench, path,
                            {[airOf](const Scene& scene) {
                                 return airOf(scene).magnus && airOf(scene).density > 0;
                             },
                             [airOf](Scene& scene, bool on) {
                                 const Air air = airOf(scene).density > 0 ? airOf(scene) : roomAir;
                                 SceneEdits::setAir(scene, {air.density, on});
                             }}));
}

} // namespace bouncelab
