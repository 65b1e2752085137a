#include "ui/chart/qt_chart.h"

#include "ui/chart/marks.h"
#include "ui/chart/thinning.h"
#include "ui/common/ticks.h"
#include "ui/common/words.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>

#include <algorithm>

namespace bouncelab {
namespace {

QtChart::Axis withRoundTicks(const PlotAxis& spec, double tickCount) {
    const double step =
        std::max(spec.counts ? 1.0 : 0.0,
                 roundStep((spec.high - spec.low) / std::clamp(tickCount, 3.0, 12.0)));
    const bool plain = decimalsOf(step) <= 6 && step < 1e6;
    QtChart::Axis axis{spec.title, {}};
    for (const double tick : ticksBetween(spec.low, spec.high, step)) {
        axis.ticks.emplace_back(plain ? fixedText(tick, decimalsOf(step)) : shortText(tick, 12),
                                tick);
    }
    return axis;
}

/// A category axis, because a value axis knows neither the locale's minus nor round steps.
QCategoryAxis* makeAxis(const QtChart::Axis& spec, bool gridded, const QFont& font,
                        const Inks& inks) {
    auto* axis = new QCategoryAxis;
    axis->setStartValue(std::numeric_limits<double>::lowest());
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const auto& [label, tick] : spec.ticks) {
        axis->append(label, tick);
    }
    axis->setTruncateLabels(false);
    axis->setTitleText(spec.title.toHtmlEscaped());
    axis->setTitleFont(font);
    axis->setLabelsFont(font);
    axis->setTitleBrush(inks.label());
    axis->setLabelsBrush(inks.label());
    axis->setLinePenColor(inks.label());
    axis->setGridLineColor(inks.grid());
    axis->setGridLineVisible(gridded);
    return axis;
}

QAbstractSeries* makeSeries(const Look& look) {
    auto* line = new QLineSeries;
    if (look.kind != Look::Kind::Band) {
        line->setPen(penOf(look));
        return line;
    }
    auto* base = new QLineSeries;
    auto* band = new QAreaSeries(line, base);
    line->setParent(band);
    base->setParent(band);
    band->setPen(QPen(Qt::transparent, 0, Qt::NoPen));
    band->setBrush(look.colour);
    return band;
}

auto joinedSeriesOf(const Plot& plot) {
    return plot.series | std::views::filter([](auto& series) { return !series.look.isScatter(); });
}

} // namespace

QtChart::Outline::Outline(const Plot& plot, QSizeF chartSize, QMargins kept, const QFont& font)
    : size(chartSize), margins(kept), gridded(!plot.describe), stacked(plot.stacked) {
    const QFontMetrics metrics(font);
    const int line = metrics.height();
    x = withRoundTicks(plot.x, (size.width() - margins.right()) / (5.0 * line));
    y = withRoundTicks(plot.y, (size.height() - margins.bottom() - 3 * line) / (1.7 * line));
    // Qt Charts keeps no room for the half of the last number that hangs over the axis's end.
    const int overhang =
        x.ticks.isEmpty() ? 0 : metrics.horizontalAdvance(x.ticks.last().first) / 2;
    margins += QMargins(0, 0, std::max(0, overhang - line / 2), 0);
    std::ranges::transform(joinedSeriesOf(plot), std::back_inserter(looks), &PlotSeries::look);
}

QtChart::QtChart(Outline outline, const QFont& font, const Inks& inks)
    : outline_(std::move(outline)),
      leastLeftEdge_(outline_.stacked ? 4.4 * QFontMetrics(font).height() : 0), chart_(new QChart),
      x_(makeAxis(outline_.x, outline_.gridded, font, inks)),
      y_(makeAxis(outline_.y, outline_.gridded, font, inks)) {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_.addItem(chart_);
    chart_->legend()->hide();
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->setBackgroundVisible(false);
    chart_->setMargins(outline_.margins);
    chart_->addAxis(x_, Qt::AlignBottom);
    chart_->addAxis(y_, Qt::AlignLeft);
    for (const Look& look : outline_.looks) {
        QAbstractSeries* series = series_.emplace_back(makeSeries(look));
        chart_->addSeries(series);
        series->attachAxis(x_);
        series->attachAxis(y_);
    }
}

QRectF QtChart::show(const Plot& plot) {
    // Or each change of range would lay out the old points once more.
    for (QLineSeries* line : chart_->findChildren<QLineSeries*>()) {
        line->replace(QList<QPointF>());
    }
    x_->setRange(plot.x.low, plot.x.high);
    y_->setRange(plot.y.low, plot.y.high);
    if (chart_->size() != outline_.size) {
        chart_->setGeometry({QPointF(), outline_.size});
        chart_->layout()->invalidate();
        chart_->layout()->activate();
        if (const int lack = qRound(leastLeftEdge_ - chart_->plotArea().left()); lack > 0) {
            chart_->setMargins(outline_.margins + QMargins(lack, 0, 0, 0));
            chart_->layout()->activate();
        }
    }
    const QSizeF pixel((plot.x.high - plot.x.low) / outline_.size.width(),
                       (plot.y.high - plot.y.low) / outline_.size.height());
    for (auto series = series_.begin(); const PlotSeries& spec : joinedSeriesOf(plot)) {
        auto* line = qobject_cast<QLineSeries*>(*series);
        if (const auto* band = qobject_cast<QAreaSeries*>(*series++)) {
            band->lowerSeries()->replace(thinned(spec.base, pixel));
            line = band->upperSeries();
        }
        line->replace(thinned(spec.points, pixel));
    }
    return chart_->plotArea();
}

void QtChart::paint(QPainter& painter) {
    const QRectF all(QPointF(), outline_.size);
    scene_.render(&painter, all, all);
}

} // namespace bouncelab
