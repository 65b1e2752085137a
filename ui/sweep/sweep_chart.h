#pragma once

#include "ui/chart/plot_view.h"
#include "ui/document/playback.h"
#include "ui/sweep/sweep_plot.h"
#include "ui/sweep/sweep_runner.h"

namespace bouncelab {

/// Shows the sweep. A click, or an arrow key while it has the focus, loads a run into the scene.
class SweepChart final : public PlotView {
    Q_OBJECT

public:
    SweepChart(SweepRunner& runner, const Playback& playback);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] PlotSource source() const { return {playback_.recording(), nullptr, {}, inks()}; }
    void replot();
    void markScene();

    SweepRunner& runner_;
    const Playback& playback_;
    /// The last result stays up while the next is computed, so that the chart does not flicker.
    std::optional<SweepPlotter> plotter_;
};

} // namespace bouncelab
