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

CloseUpChart::CloseUpChart(CloseUpPlotter::Kind kind, Workbench& workbench)
    : kind_(kind), workbench_(workbench) {
    const NamedPlotter names = CloseUpPlotter::namesOf(kind);
    setObjectName(QString::fromStdString("close-up-" + names.key));
    setAccessibleName(names.title);
    workbench.onChange(Change::Step | Change::Scene, this,
                       [this] { setFutureHidden(workbench_.now().hidesFuture()); });
    workbench.onChange(Change::CloseUp | Change::Step | Change::Pin, this, &CloseUpChart::replot);
    workbench.onChange(Change::Time, this, &CloseUpChart::followCursor);
}

void CloseUpChart::replot() {
    plotter_.reset();
    if (workbench_.now().closeUp) {
        plotter_ = std::make_unique<const CloseUpPlotter>(kind_, workbench_.now().closeUp,
                                                          workbench_.now().stepOrNone().compare);
        Plot plot = plotter_->plotOver(source(), {});
        const auto alone = CloseUpPlotter::kindFor(workbench_.now().stepOrNone());
        plot.stacked = !alone && plotter_->isAgainstTime();
        if (alone || kind_ != CloseUpPlotter::Kind::Spin) {
            setVisible(alone.value_or(kind_) == kind_);
        } else {
            // It stands under the forces, whose axis says what the time is.
            plot.x.title.clear();
            const Impact& impact = workbench_.now().closeUp->impact;
            const double unnoticed =
                0.01 * length(impact.before.velocity) / source().run.scene()[impact.body].reach();
            setVisible(std::ranges::any_of(
                plot.series, [&](const PlotSeries& series) { return varies(series, unnoticed); }));
        }
        if (kind_ == CloseUpPlotter::Kind::Force && workbench_.now().stepOrNone().shade) {
            shadeUnderFirstCurve(plot, inks().paper);
        }
        setPlot(std::move(plot));
        followCursor();
    }
}

void CloseUpChart::followCursor() {
    if (plotter_) {
        const double time = workbench_.now().time;
        setCursorAt(plotter_->isAgainstTime() ? std::optional(plotter_->axisValueOf(time))
                                              : std::nullopt);
        Legend legend = plotter_->legendAt(source(), time, plot());
        if (kind_ == CloseUpPlotter::Kind::Spin && plot().stacked) {
            // The forces above it say what the shading means.
            std::erase_if(legend, [](const LegendRow& row) { return row.value.isEmpty(); });
        }
        setLegend(plot().series.size() > 1 ? legend : Legend());
    }
}

void CloseUpChart::mouseMoveEvent(QMouseEvent* event) {
    PlotView::mouseMoveEvent(event);
    if (plotter_ && plotter_->isAgainstTime() && event->buttons().testFlag(Qt::LeftButton)) {
        workbench_.scrubTo(plotter_->timeAt(drawing().valueAt(placeOf(*event)).x()));
    }
}

} // namespace bouncelab
