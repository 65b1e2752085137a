#include "core/files/scene_writer.h"

#include "core/files/book_json.h"
#include "core/files/lesson_json.h"
#include "core/files/measurement_json.h"
#include "core/files/output_file.h"
#include "core/files/saved_links.h"
#include "core/files/scene_file.h"
#include "core/files/sweep_json.h"
#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"
#include "core/words/errors.h"

#include <nlohmann/json.hpp>

#include <QDir>

namespace bouncelab {
namespace {

using Json = nlohmann::ordered_json;

template <class Owner, class Table>
void put(Json& object, const Table& table, const Owner& owner) {
    using Value = std::remove_cvref_t<decltype(owner.*table.front().member)>;
    for (const auto& parameter : table) {
        const Value value = owner.*parameter.member;
        if constexpr (std::is_same_v<Value, Vec2>) {
            object[std::string(parameter.key)] = {value.x, value.y};
        } else {
            object[std::string(parameter.key)] = value;
        }
    }
}

void putUnlessEmpty(Json& object, const char* key, const std::string& text) {
    if (!text.empty()) {
        object[key] = text;
    }
}

Json jsonOf(const Surface& surface) {
    Json object{{"name", surface.name}};
    put(object, surfaceVectors, surface);
    for (const auto& [key, on] : {std::pair("endless", surface.endless),
                                  {"chalked", surface.chalked},
                                  {"strings", surface.strings}}) {
        if (on) {
            object[key] = true;
        }
    }
    putUnlessEmpty(object, "material", surface.material);
    if (surface.softness != Surface{}.softness) {
        put(object, softNumbers, surface.softness);
    }
    return object;
}

Json jsonOf(const Body& body) {
    Json object{{"name", body.name}};
    putUnlessEmpty(object, "preset", body.preset);
    if (body.colour > 0) {
        object["colour"] = body.colour;
    }
    put(object, bodyVectors, body);
    if (body.shape != Shape::Ball) {
        object["shape"] = keyOf(body.shape);
    }
    if (modelOf(body.shape).takes(semiAxesParameter.key)) {
        put(object, std::array{semiAxesParameter}, body);
    }
    for (const auto& [key, member] : bodySwitches) {
        if (modelOf(body.shape).takes(key) && (body.*member || body.shape != Shape::Ball)) {
            object[std::string(key)] = body.*member;
        }
    }
    if (modelOf(body.shape).takes("handle")) {
        object["handle"] = handleKeys.at(static_cast<std::size_t>(body.handle));
    }
    put(object, numbersOf(body.shape), body);
    put(object, pairNumbers, body.ownNumbers());
    put(object, softNumbers, body.softness);
    for (const auto& [material, numbers] : body.on) {
        put(object["on"][material], pairNumbers, numbers);
    }
    for (const auto& [material, keys] : body.typed) {
        Json& marks = (material.empty() ? object : object["on"][material])["typed"];
        marks = Json::object();
        for (const std::string& key : keys) {
            marks[key] = true;
        }
    }
    for (const std::string& key : body.assumed) {
        object["assumed"][key] = true;
    }
    return object;
}

template <class Things>
Json arrayOf(const Things& things) {
    Json array = Json::array();
    for (const auto& thing : things) {
        array.push_back(jsonOf(thing));
    }
    return array;
}

void putScene(Json& top, const Scene& scene) {
    putUnlessEmpty(top, "title", scene.title);
    put(top, sceneNumbers, scene);
    top["contact"] = keyOf(scene.contact);
    put(top, softSceneNumbers, scene);
    if (scene.air) {
        put(top["air"], airNumbers, *scene.air);
        top["air"]["magnus"] = scene.air->magnus;
    }
    top["body_collisions"] = scene.bodyCollisions;
    top["surfaces"] = arrayOf(scene.surfaces);
    top["bodies"] = arrayOf(scene.bodies);
    for (const LessonStep& step : scene.lesson) {
        top["lesson"].push_back(lessonStepJson(step));
    }
    if (scene.lessonOutdated) {
        top["lesson_outdated"] = true;
    }
    if (scene.worksheet != Worksheet()) {
        top["worksheet"] = worksheetJson(scene.worksheet);
    }
    if (scene.sweep) {
        top["sweep"] = sweepPlanJson(*scene.sweep);
    }
    if (scene.measurement) {
        top["measurement"] = measurementJson(*scene.measurement);
    }
}

} // namespace

QByteArray labText(const Lab& lab) {
    const Scene& scene = lab.scene;
    Json top{{"format", sceneFormat}};
    putScene(top, scene);
    if (lab.pinned) {
        putScene(top["pinned"], *lab.pinned);
    }
    if (*lab.book != LabBook()) {
        top["book"] = bookJson(*lab.book);
        top["bookmark"] = bookmarkJson(lab.bookmark);
    }
    // A crowd is not read by eye, and indenting would double its size.
    constexpr std::size_t crowd = 1000;
    QByteArray text = QByteArray::fromStdString(
        top.dump(scene.bodies.size() > crowd ? -1 : 2, ' ', false, Json::error_handler_t::replace));
    // Unescaped, the reader would take this character for a sign of the wrong encoding.
    return text.replace("\uFFFD", "\\ufffd") + '\n';
}

std::optional<Digest> saveLab(const Lab& lab, const QString& path,
                              const std::optional<Digest>& expected) {
    Lab saved = lab;
    saved.book = withLinks(lab.book, [folder = QFileInfo(path).absoluteDir()](const QString& link) {
        return savedLinkTo(link, folder);
    });
    const QByteArray text = labText(saved);
    if (static_cast<std::size_t>(text.size()) > limits::fileBytes) {
        throw Failure(QCoreApplication::translate("SceneFile",
                                                  "%1: the scene is larger than the limit of %2 MB")
                          .arg(path, QString::number(limits::fileBytes >> 20U)));
    }
    OutputFile file(path);
    file.write(text);
    // As late as can be, since another window may be saving too.
    if (const Digest found = expected ? Digest::ofFile(path) : Digest();
        found != Digest() && found != *expected) {
        return std::nullopt;
    }
    file.commit();
    return Digest::of(text);
}

} // namespace bouncelab
