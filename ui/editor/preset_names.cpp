#include "ui/editor/preset_names.h"

#include "core/files/built_in_data.h"

#include <QCoreApplication>

#include <array>

namespace bouncelab {
namespace {

// Brings the names in resources/presets into the translators' catalogue.
[[maybe_unused]] constexpr std::array namesInPresets{
    QT_TRANSLATE_NOOP("Presets", "Steel"),
    QT_TRANSLATE_NOOP("Presets", "Tennis"),
    QT_TRANSLATE_NOOP("Presets", "Rubber"),
    QT_TRANSLATE_NOOP("Presets", "Superball"),
    QT_TRANSLATE_NOOP("Presets", "Basketball"),
    QT_TRANSLATE_NOOP("Presets", "Table tennis"),
    QT_TRANSLATE_NOOP("Presets", "Golf"),
    QT_TRANSLATE_NOOP("Presets", "Baseball"),
    QT_TRANSLATE_NOOP("Presets", "Football"),
    QT_TRANSLATE_NOOP("Presets", "Concrete"),
    QT_TRANSLATE_NOOP("Presets", "Wood"),
    QT_TRANSLATE_NOOP("Presets", "Granite"),
    QT_TRANSLATE_NOOP("Presets", "Clay"),
    QT_TRANSLATE_NOOP("Presets", "Grass"),
    QT_TRANSLATE_NOOP("Presets", "Hard court"),
    QT_TRANSLATE_NOOP("Presets", "Rubber mat"),
    QT_TRANSLATE_NOOP("Presets", "Superball slice"),
    QT_TRANSLATE_NOOP("Presets", "Tennis strings"),
    QT_TRANSLATE_NOOP("Presets", "Earth"),
    QT_TRANSLATE_NOOP("Presets", "Moon"),
    QT_TRANSLATE_NOOP("Presets", "Mars"),
    QT_TRANSLATE_NOOP("Presets", "Jupiter"),
    QT_TRANSLATE_NOOP("Presets", "Weightless")};

} // namespace

QString presetName(const std::string& name) {
    return QCoreApplication::translate("Presets", name.c_str());
}

QString materialName(const std::string& key) {
    if (key.empty()) {
        return QCoreApplication::translate("Presets", "Plain");
    }
    const MaterialPreset* material = builtInPresets().material(key);
    return material != nullptr ? presetName(material->name) : QString::fromStdString(key);
}

} // namespace bouncelab
