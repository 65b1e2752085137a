#pragma once
#include "core/scene/scene.h"
#include <QMainWindow>
namespace bouncelab {
struct MainWindow : QMainWindow {
    explicit MainWindow(const Scene&) {}
};
} // namespace bouncelab
