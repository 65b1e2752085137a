#pragma once

#include "core/scene/scene.h"

#include <QString>

namespace bouncelab {

/// A built-in scene with its title, names and lesson in the user's language.
Scene localised(Scene scene);

/// As `loadScene`. A built-in scene is translated; a user's file is left as it is.
Scene loadLocalisedScene(const QString& pathOrName);

} // namespace bouncelab
