#include "core/files/scene_file.h"

#include "core/book/book_edits.h"
#include "core/files/book_json.h"
#include "core/files/lesson_json.h"
#include "core/files/measurement_json.h"
#include "core/files/saved_links.h"
#include "core/files/sweep_json.h"
#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"
#include "core/scene/typed_numbers.h"
#include "core/scene/validation.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace bouncelab {
namespace {

class SceneFile {
    Q_DECLARE_TR_FUNCTIONS(SceneFile)
};

/// `object` is the body, or its entry for that material.
void readTyped(JsonObject& object, Body& body, const std::string& material) {
    std::optional<JsonObject> marks = object.object("typed");
    if (!marks) {
        return;
    }
    const auto read = [&marks, &keys = body.typed[material]](std::string_view key) {
        bool typed = false;
        marks->read(key, typed);
        if (typed) {
            keys.emplace(key);
        }
    };
    std::ranges::for_each(pairNumbers, read, &PairParameter::key);
    if (material.empty()) {
        read(dragParameter.key);
    }
    marks->finish();
}

Body readBody(JsonObject& object, std::size_t index) {
    Body body;
    body.name = "Ball " + std::to_string(index + 1);
    object.read("name", body.name);
    body.shape = static_cast<Shape>(object.choice("shape", shapeKeys).value_or(0));
    for (const Parameter<Body>& number : numbersOf(body.shape)) {
        object.read(number.key, body.*number.member, number.presence);
    }
    if (modelOf(body.shape).takes(semiAxesParameter.key)) {
        object.read(semiAxesParameter.key, body.semiAxes, Presence::Required);
    }
    for (const auto& [key, member] : bodySwitches) {
        if (modelOf(body.shape).takes(key)) {
            object.read(key, body.*member);
        }
    }
    if (modelOf(body.shape).takes("handle")) {
        body.handle = static_cast<Handle>(object.choice("handle", handleKeys).value_or(0));
    }
    object.read(bodyVectors, body);
    object.read(softNumbers, body.softness);
    PairNumbers own = body.ownNumbers();
    object.read(pairNumbers, own);
    body.setOwnNumbers(own);
    object.read("preset", body.preset);
    object.readCount("colour", body.colour);
    readTyped(object, body, {});
    if (auto marks = object.object("assumed")) {
        for (const std::string_view key : assumableKeys) {
            bool assumed = false;
            marks->read(key, assumed);
            if (assumed) {
                body.assumed.emplace(key);
            }
        }
        marks->finish();
    }
    for (auto& [material, pair] : object.namedObjects("on")) {
        pair.read(pairNumbers, body.on[material] = own);
        readTyped(pair, body, material);
        pair.finish();
    }
    object.finish();
    return body;
}

Surface readSurface(JsonObject& object, std::size_t index) {
    Surface surface;
    surface.name = "Surface " + std::to_string(index + 1);
    object.read("name", surface.name);
    object.read(surfaceVectors, surface);
    object.read("endless", surface.endless);
    object.read("chalked", surface.chalked);
    object.read("strings", surface.strings);
    object.read("material", surface.material);
    object.read(softNumbers, surface.softness);
    object.finish();
    return surface;
}

Air readAir(JsonObject& object) {
    Air air;
    object.read(airNumbers, air);
    object.read("magnus", air.magnus);
    object.finish();
    return air;
}

Scene readScene(JsonObject& top, const QString& prefix) {
    Scene scene;
    top.read("title", scene.title);
    top.read(sceneNumbers, scene);
    top.read(softSceneNumbers, scene);
    if (const auto model = top.choice("contact", contactModelKeys)) {
        scene.contact = static_cast<ContactModel>(*model);
    }
    if (auto air = top.object("air")) {
        scene.air = readAir(*air);
    }
    top.read("body_collisions", scene.bodyCollisions);
    if (auto surfaces = top.objects("surfaces")) {
        scene.surfaces.clear();
        for (JsonObject& surface : *surfaces) {
            scene.surfaces.push_back(readSurface(surface, scene.surfaces.size()));
        }
    }
    for (JsonObject& step : top.objects("lesson").value_or(std::vector<JsonObject>{})) {
        scene.lesson.push_back(readLessonStep(step));
    }
    top.read("lesson_outdated", scene.lessonOutdated);
    if (auto worksheet = top.object("worksheet")) {
        scene.worksheet = readWorksheet(*worksheet);
    }
    if (auto sweep = top.object("sweep")) {
        scene.sweep = readSweepPlan(*sweep);
    }
    if (auto measurement = top.object("measurement")) {
        scene.measurement = readMeasurement(*measurement);
    }
    auto bodies = top.objects("bodies", Presence::Required).value_or(std::vector<JsonObject>{});
    top.finish();
    for (JsonObject& body : bodies) {
        scene.bodies.push_back(readBody(body, scene.bodies.size()));
    }
    if (const auto problem = findProblem(scene)) {
        throw InputError(prefix + toQString(problem->field) + ": " + Messages::causeOf(*problem));
    }
    return scene;
}

Lab readLab(const nlohmann::json& document) {
    JsonObject top(document, {});
    double format = sceneFormat;
    top.read("format", format, Presence::Required);
    if (format != sceneFormat) {
        top.refuse("format", SceneFile::tr("this version of Bounce Lab reads format %1, got %2")
                                 .arg(sceneFormat)
                                 .arg(format));
    }
    std::optional<JsonObject> pinned = top.object("pinned");
    std::optional<JsonObject> book = top.object("book");
    std::optional<JsonObject> bookmark = top.object("bookmark");
    Lab lab{readScene(top, {})};
    if (book) {
        lab.book = std::make_shared<const LabBook>(readBook(*book));
    }
    if (bookmark) {
        lab.bookmark = readBookmark(*bookmark);
    }
    if (pinned) {
        lab.pinned = std::make_shared<const Scene>(readScene(*pinned, "pinned.").withoutNotes());
    }
    return lab;
}

void checkFileSize(qint64 bytes, const QString& source) {
    if (std::cmp_greater(bytes, limits::fileBytes)) {
        throw InputError(
            source + ": " +
            SceneFile::tr("is larger than the limit of %1 MB").arg(limits::fileBytes >> 20U));
    }
}

Lab parseAsWritten(const QByteArray& bytes, const QString& source) {
    checkFileSize(bytes.size(), source);
    try {
        return readLab(parseJson(bytes));
    } catch (const InputError& error) {
        throw InputError(source + ": " + error.message());
    }
}

QByteArray bytesOfLabFile(const QString& path, const QString& source) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(SceneFile::tr("%1: cannot be read: %2").arg(source, file.errorString()));
    }
    checkFileSize(file.size(), source);
    QByteArray bytes = file.read(file.size());
    // A pipe has no size, and may have no end.
    constexpr qint64 pieceBytes = 1 << 16;
    for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty();
         piece = file.read(pieceBytes)) {
        checkFileSize(bytes.size() + piece.size(), source);
        bytes += piece;
    }
    return bytes;
}

Lab readLabFile(const QString& path, const QString& source) {
    const QByteArray bytes = bytesOfLabFile(path, source);
    Lab lab = parseAsWritten(bytes, source);
    lab.digest = Digest::of(bytes);
    lab.book = withLinks(lab.book, [folder = QFileInfo(path).absoluteDir()](const QString& link) {
        return pathOfSavedLink(link, folder);
    });
    return lab;
}

Lab loadAsWritten(const QString& pathOrName) {
    const QFileInfo file(pathOrName);
    const QStringList names = builtInSceneNames();
    if (!file.isFile() && names.contains(pathOrName)) {
        return {builtInScene(pathOrName)};
    }
    if (!file.isFile() && pathOrName == QLatin1String(sampleLab)) {
        return readLabFile(QStringLiteral(":/samples/%1.json").arg(pathOrName), pathOrName);
    }
    if (file.isDir()) {
        throw InputError(SceneFile::tr("%1: is a folder, not a scene file").arg(pathOrName));
    }
    if (file.exists()) {
        return readLabFile(pathOrName, pathOrName);
    }
    if (pathOrName != file.baseName()) {
        throw InputError(SceneFile::tr("%1: no such file").arg(pathOrName));
    }
    throw InputError(SceneFile::tr("%1: no such file or built-in scene; %2")
                         .arg(pathOrName, Messages::suggestion(pathOrName, names)));
}

/// A scene's own measurement becomes a data set.
Lab withMeasurementInBook(Lab lab) {
    if (const std::optional<Measurement> data = std::exchange(lab.scene.measurement, {})) {
        LabBook book = *lab.book;
        lab.bookmark.set = book.tables.empty() ? book.sets[0].key : addSet(book);
        lab.bookmark.trial.table = addTable(book, lab.bookmark.set, {ReadTable::from(*data), {}});
        const Places trials = book.tables.back().table.layout.columnsOf(Part::Value);
        lab.bookmark.trial.anchor.column =
            trials.empty() ? 0 : trials[std::min(data->trial, trials.size() - 1)];
        lab.book = std::make_shared<const LabBook>(std::move(book));
    }
    return lab;
}

} // namespace

Lab parseLab(const QByteArray& bytes, const QString& source) {
    return withMeasurementInBook(parseAsWritten(bytes, source));
}

Scene parseScene(const QByteArray& bytes, const QString& source) {
    return parseAsWritten(bytes, source).scene;
}

Lab loadLab(const QString& pathOrName) {
    return withMeasurementInBook(loadAsWritten(pathOrName));
}

Scene loadScene(const QString& pathOrName) {
    return loadAsWritten(pathOrName).scene;
}

QString scenePathOf(const QString& pathOrName) {
    const QFileInfo file(pathOrName);
    return file.isFile() ? file.absoluteFilePath() : QString();
}

QStringList builtInSceneNames() {
    QFile order(QStringLiteral(":/scenes/order.txt"));
    return order.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(order.readAll()).simplified().split(u' ')
               : QStringList();
}

Scene builtInScene(const QString& name) {
    return readLabFile(QStringLiteral(":/scenes/%1.json").arg(name), name).scene;
}

} // namespace bouncelab
