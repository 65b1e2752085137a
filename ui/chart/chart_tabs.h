#pragma once

#include "ui/chart/run_chart.h"

#include <QComboBox>
#include <QTabWidget>

namespace bouncelab {

/// The energy chart, and the graph of any one quantity against another.
class ChartTabs final : public QTabWidget {
    Q_OBJECT

public:
    ChartTabs(const Document& document, Playback& playback, QWidget* parent = nullptr);

    [[nodiscard]] RunChart& current() const { return *static_cast<RunChart*>(currentWidget()); }
    [[nodiscard]] RunChart& graph() const { return *graph_; }
    /// Those of x and y.
    [[nodiscard]] std::pair<std::string, std::string> graphKeys() const;

    /// Otherwise the energy chart.
    void showGraph(bool graph, const std::string& x, const std::string& y);
    void setFutureHidden(bool hidden);
    /// On the stage there are no tabs or choices, and all is this much larger.
    void setStage(std::optional<double> magnification);

private:
    static QComboBox* makeChoice(const char* name, const QString& purpose, const QString& first);
    void replot();
    void showChoices();

    RunChart* graph_;
    QComboBox* y_;
    QComboBox* x_;
    bool onStage_ = false;
};

} // namespace bouncelab
