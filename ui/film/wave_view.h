#pragma once

#include "core/scene/parameters.h"
#include "core/tables/read_table.h"
#include "ui/chart/plot_view.h"

namespace bouncelab {

/// How loud a sound is, with its impacts. A click adds one, a drag moves one, and a right click
/// removes one. The wheel zooms.
class WaveView final : public PlotView {
    Q_OBJECT

public:
    WaveView();

    void display(const ReadTable& sound);

signals:
    /// As for `moveImpact`.
    void moved(std::optional<double> from, std::optional<double> to);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void draw();
    [[nodiscard]] double timeAt(const QSinglePointEvent& event) const;
    [[nodiscard]] double timeInPixels(double pixels) const;
    [[nodiscard]] double loudnessAt(qsizetype step) const;
    /// The sharpest rise within a few pixels, since a click is much coarser than an impact.
    [[nodiscard]] double onsetNear(double time) const;

    MediaLink sound_;
    std::vector<double> impacts_;
    Range span_{0, 1};
    std::optional<double> held_;
    double pressedAt_ = 0;
};

} // namespace bouncelab
