#pragma once

#include <QString>

#include <string>

namespace bouncelab {

/// The name of a preset, from its data file, in the user's language.
QString presetName(const std::string& name);

/// A material's name, or its key as it stands if no preset has it.
QString materialName(const std::string& key);

} // namespace bouncelab
