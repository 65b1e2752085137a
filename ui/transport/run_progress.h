#pragma once

#include "ui/document/playback.h"

#include <QProgressBar>
#include <QWidget>

namespace bouncelab {

/// Shows while a run is computed on another thread, and lets the user cancel it.
class RunProgress final : public QWidget {
    Q_OBJECT

public:
    explicit RunProgress(Playback& playback);
};

} // namespace bouncelab
