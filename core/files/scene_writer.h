#pragma once

#include "core/scene/scene.h"

#include <QByteArray>
#include <QString>

namespace bouncelab {

/// With every number written out, so that `parseScene` gives back exactly this scene.
QByteArray sceneText(const Scene& scene);

/// Atomically. Throws Failure, also if the file would be too large to open again.
void saveScene(const Scene& scene, const QString& path);

} // namespace bouncelab
