#pragma once

#include "ui/chart/plot_view.h"
#include "ui/closeup/close_up_plots.h"
#include "ui/state/workbench.h"

namespace bouncelab {

/// One chart of the close-up, on the same cursor as the scene. A click moves that cursor.
class CloseUpChart final : public PlotView {
    Q_OBJECT

public:
    CloseUpChart(CloseUpPlotter::Kind kind, Workbench& workbench);

    [[nodiscard]] QSize minimumSizeHint() const override {
        return QSize(12, 7) * fontMetrics().height();
    }

protected:
    void restyle() override { replot(); }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] PlotSource source() const {
        return {workbench_.now().recording(), workbench_.now().pinned(), {}, inks()};
    }
    void replot();
    void followCursor();

    CloseUpPlotter::Kind kind_;
    Workbench& workbench_;
    std::unique_ptr<const CloseUpPlotter> plotter_;
};

} // namespace bouncelab
