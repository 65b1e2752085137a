#pragma once

#include "core/scene/parameters.h"
#include "ui/chart/plot_view.h"
#include "ui/document/playback.h"

namespace bouncelab {

/// A chart of the run. Its time axis holds still and grows by round steps as the cursor nears its
/// end; the wheel zooms it, a double click shows it whole again, and a click moves the cursor.
class RunChart : public PlotView {
    Q_OBJECT

protected:
    RunChart(const Document& document, Playback& playback, QWidget* parent);

    [[nodiscard]] virtual Plot plotOver(Range span) const = 0;
    [[nodiscard]] virtual std::vector<LegendRow> legendNow() const = 0;

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    void replot();

    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] Range spanForCursor() const;
    void followCursor();

    const Document& document_;
    Playback& playback_;
    Range span_;
    bool zoomed_ = false;
    bool scrubbing_ = false;
    /// How far the recording went when it was last plotted.
    double plottedUntil_ = 0;
    QTimer growthTimer_;
};

} // namespace bouncelab
