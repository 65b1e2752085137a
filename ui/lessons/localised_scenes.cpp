#include "ui/lessons/localised_scenes.h"

#include "core/files/scene_file.h"
#include "ui/editor/preset_names.h"

namespace bouncelab {

Scene localised(Scene scene) {
    const auto translate = [](std::string& text) { text = translatedData(text).toStdString(); };
    translate(scene.title);
    for (Body& body : scene.bodies) {
        translate(body.name);
    }
    for (Surface& surface : scene.surfaces) {
        translate(surface.name);
    }
    for (LessonStep& step : scene.lesson) {
        translate(step.text);
    }
    return scene;
}

Scene loadLocalisedScene(const QString& pathOrName) {
    const bool builtIn =
        scenePathOf(pathOrName).isEmpty() && builtInSceneNames().contains(pathOrName);
    return builtIn ? localised(builtInScene(pathOrName)) : loadScene(pathOrName);
}

} // namespace bouncelab
