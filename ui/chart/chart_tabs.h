#pragma once

#include "ui/chart/run_chart.h"

#include <QAction>
#include <QComboBox>
#include <QTabWidget>

namespace bouncelab {

/// The energy chart, and the graph of any one quantity against another.
class ChartTabs final : public QTabWidget {
    Q_OBJECT

public:
    ChartTabs(const Document& document, Playback& playback, QWidget* parent = nullptr);

    [[nodiscard]] RunChart& current() const { return *static_cast<RunChart*>(currentWidget()); }
    [[nodiscard]] QAction* switchAction() const { return switch_; }

private:
    QComboBox* makeChoice(const char* name, const QString& purpose, const QString& first);
    void replot();

    RunChart* graph_;
    QComboBox* y_;
    QComboBox* x_;
    QAction* switch_;
};

} // namespace bouncelab
