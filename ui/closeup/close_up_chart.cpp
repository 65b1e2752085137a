#include "ui/closeup/close_up_chart.h"

#include "ui/chart/chart_drawing.h"

#include <QMouseEvent>

#include <algorithm>

namespace bouncelab {
namespace {

bool varies(const PlotSeries& series, double unnoticed) {
    const auto [least, most] = std::ranges::minmax(series.points, {}, &QPointF::y);
    return most.y() - least.y() > unnoticed;
}

} // namespace

CloseUpChart::CloseUpChart(CloseUpPlotter::Kind kind, const CloseUp& closeUp, Playback& playback)
    : kind_(kind), closeUp_(closeUp), playback_(playback) {
    const NamedPlotter names = CloseUpPlotter::namesOf(kind);
    setObjectName(QStringLiteral("close-up-") + names.key);
    setAccessibleName(names.title);
    connect(&closeUp, &CloseUp::changed, this, &CloseUpChart::replot);
    connect(&playback, &Playback::timeChanged, this, &CloseUpChart::followCursor);
}

void CloseUpChart::replot() {
    plotter_.reset();
    if (closeUp_.episode()) {
        Plot plot = plotter_.emplace(kind_, closeUp_.episode()).plotOver(source(), {});
        plot.stacked = plotter_->isAgainstTime();
        if (kind_ == CloseUpPlotter::Kind::Spin) {
            // It stands under the forces, whose axis says what the time is.
            plot.x.title.clear();
            const Impact& impact = closeUp_.episode()->impact;
            const double unnoticed =
                0.01 * length(impact.before.velocity) / source().run.scene()[impact.body].reach();
            setVisible(std::ranges::any_of(
                plot.series, [&](const PlotSeries& series) { return varies(series, unnoticed); }));
        }
        setPlot(std::move(plot));
        followCursor();
    }
}

void CloseUpChart::followCursor() {
    if (plotter_) {
        const double time = playback_.time();
        setCursorAt(plotter_->isAgainstTime() ? std::optional(plotter_->axisValueOf(time))
                                              : std::nullopt);
        Legend legend = plotter_->legendAt(source(), time, plot());
        if (kind_ == CloseUpPlotter::Kind::Spin) {
            // The forces above it say what the shading means.
            std::erase_if(legend, [](const LegendRow& row) { return row.value.isEmpty(); });
        }
        setLegend(plot().series.size() > 1 ? legend : Legend());
    }
}

void CloseUpChart::mouseMoveEvent(QMouseEvent* event) {
    PlotView::mouseMoveEvent(event);
    if (plotter_ && plotter_->isAgainstTime() && event->buttons().testFlag(Qt::LeftButton)) {
        playback_.scrubTo(plotter_->timeAt(drawing().valueAt(placeOf(*event)).x()));
    }
}

} // namespace bouncelab
