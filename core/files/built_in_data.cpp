#include "core/files/built_in_data.h"

#include "core/files/json_reader.h"

#include <QFile>

namespace bouncelab {
namespace {

/// These files ship with the program and are tested, so a fault in one needs no kind message.
nlohmann::json dataFile(const char* path) {
    QFile file(path);
    return parseJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

BallPreset ballPresetFrom(const nlohmann::json& entry) {
    BallPreset preset{{}, entry.at("source"), entry.at("estimated"), {}};
    preset.fitted = entry.value("fitted", std::vector<std::string>());
    preset.body.preset = entry.at("key");
    preset.body.name = entry.at("name");
    JsonObject object(entry, {});
    PairNumbers own;
    object.read(bodyNumbers, preset.body);
    object.read(pairNumbers, own);
    object.read(softNumbers, preset.body.softness);
    preset.body.setOwnNumbers(own);
    const nlohmann::json pairs = entry.value("on", nlohmann::json::object());
    for (const auto& pair : pairs.items()) {
        MeasuredPair& measured = preset.measured[pair.key()];
        measured.source = pair.value().at("source");
        for (const auto& parameter : pairNumbers) {
            if (pair.value().contains(parameter.key)) {
                measured.numbers.emplace(parameter.key, pair.value().at(parameter.key));
            }
        }
    }
    return preset;
}

Presets readPresets() {
    Presets presets;
    const nlohmann::json balls = dataFile(":/presets/balls.json");
    std::ranges::transform(balls.at("balls"), std::back_inserter(presets.balls), ballPresetFrom);
    const nlohmann::json materials = dataFile(":/presets/materials.json");
    for (const nlohmann::json& entry : materials.at("materials")) {
        presets.materials.push_back({entry.at("key"), entry.at("name")});
        JsonObject object(entry, {});
        object.read(pairNumbers, presets.materials.back().factors);
        object.read(softNumbers, presets.materials.back().softness);
        object.read("strings", presets.materials.back().strings);
        object.read("fitted", presets.materials.back().fitted);
    }
    const nlohmann::json worlds = dataFile(":/presets/gravity.json");
    for (const nlohmann::json& entry : worlds.at("worlds")) {
        presets.worlds.push_back({entry.at("name"), entry.at("gravity"), entry.at("air")});
    }
    return presets;
}

} // namespace

const Presets& builtInPresets() {
    static const Presets presets = readPresets();
    return presets;
}

std::vector<MeasuredBounce> measuredBounces(const std::string& ball) {
    const nlohmann::json file = dataFile(":/measurements/oblique-bounces.json");
    std::vector<MeasuredBounce> bounces;
    for (const nlohmann::json& row : file.at(ball).at("bounces")) {
        bounces.push_back(
            {row.at("surface"),
             row.contains("friction") ? std::optional(row.value("friction", 0.0)) : std::nullopt,
             {row.at("speed_in"), row.at("angle_in"), 0},
             {row.value("speed_out", 0.0), row.value("angle_out", 0.0), row.at("spin_out")}});
    }
    return bounces;
}

} // namespace bouncelab
