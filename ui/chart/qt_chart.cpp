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

/// A category axis, because a value axis knows neither the locale's minus nor round steps.
QCategoryAxis* makeAxis(const QFont& font, const Inks& inks) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setTitleFont(font);
    axis->setLabelsFont(font);
    axis->setTitleBrush(inks.label());
    axis->setLabelsBrush(inks.label());
    axis->setLinePenColor(inks.label());
    axis->setGridLineColor(inks.grid());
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
    return plot.series |
           std::views::filter([](auto& series) { return series.look.kind < Look::Kind::Dots; });
}

} // namespace

QtChart::QtChart(const Plot& plot, QSizeF size, const QFont& font, const Inks& inks)
    : size_(size), metrics_(font), chart_(new QChart), x_(makeAxis(font, inks)),
      y_(makeAxis(font, inks)) {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_.addItem(chart_);
    chart_->legend()->hide();
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->setBackgroundVisible(false);
    chart_->addAxis(x_, Qt::AlignBottom);
    chart_->addAxis(y_, Qt::AlignLeft);
    for (const PlotSeries& spec : joinedSeriesOf(plot)) {
        looks_.push_back(spec.look);
        QAbstractSeries* series = series_.emplace_back(makeSeries(spec.look));
        chart_->addSeries(series);
        series->attachAxis(x_);
        series->attachAxis(y_);
    }
}

bool QtChart::serves(const Plot& plot) const {
    return std::ranges::equal(joinedSeriesOf(plot), looks_, {}, &PlotSeries::look);
}

/// Whole powers of ten, or as many round numbers between them as there is room for.
QtChart::Axis QtChart::withPowers(const PlotAxis& spec, double tickCount) {
    const double decades = spec.high - spec.low;
    std::vector<double> values;
    if (decades < 1) {
        const auto [low, high] = std::pair(std::pow(10, spec.low), std::pow(10, spec.high));
        values = ticksBetween(low, high,
                              roundStep((high - low) / std::clamp(0.7 * tickCount, 3.0, 8.0)));
    }
    const bool roomy = 3 * decades <= std::max(tickCount, 5.0);
    for (const double power : decades < 1
                                  ? std::vector<double>()
                                  : ticksBetween(spec.low - 1, spec.high,
                                                 std::ceil(decades / std::max(tickCount, 3.0)))) {
        for (const double factor : roomy ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0}) {
            values.push_back(factor * std::pow(10, power));
        }
    }
    Axis axis{spec.title, {}};
    for (const double value : values) {
        if (Range{spec.low, spec.high}.contains(std::log10(value))) {
            axis.ticks.emplace_back(shortText(value, 10), std::log10(value));
        }
    }
    return axis;
}

QtChart::Axis QtChart::withRoundTicks(const PlotAxis& spec, double tickCount) {
    if (spec.logarithmic) {
        return withPowers(spec, tickCount);
    }
    const double step =
        std::max(spec.counts ? 1.0 : 0.0,
                 roundStep((spec.high - spec.low) / std::clamp(tickCount, 3.0, 12.0)));
    const bool plain = decimalsOf(step) <= 6 && step < 1e6;
    Axis axis{spec.title, {}};
    for (const double tick : ticksBetween(spec.low, spec.high, step)) {
        axis.ticks.emplace_back(plain ? fixedText(tick, decimalsOf(step)) : shortText(tick, 12),
                                tick);
    }
    return axis;
}

QtChart::Axis QtChart::withNames(const PlotAxis& spec, double width) const {
    const double room = (width - 5 * metrics_.height()) / static_cast<double>(spec.names.size());
    const auto stride =
        static_cast<qsizetype>(std::ceil(3 * metrics_.height() / std::max(room, 1.0)));
    Axis axis{spec.title, {}};
    for (qsizetype i = 0; i < spec.names.size(); i += stride) {
        const QString name = metrics_.elidedText(spec.names[i].simplified(), Qt::ElideMiddle,
                                                 qRound(0.9 * room * static_cast<double>(stride)));
        // Qt Charts takes a label for HTML, and wants no two alike.
        axis.ticks.emplace_back(QStringLiteral("<!--%1-->").arg(i) + name.toHtmlEscaped(),
                                static_cast<double>(i + 1));
    }
    return axis;
}

QtChart::Outline QtChart::outlineOf(const Plot& plot, QMargins margins) const {
    const int line = metrics_.height();
    Outline outline{
        margins,
        plot.x.names.isEmpty()
            ? withRoundTicks(plot.x, (size_.width() - margins.right()) / (5.0 * line))
            : withNames(plot.x, size_.width() - margins.right()),
        withRoundTicks(plot.y, (size_.height() - margins.bottom() - 3 * line) / (1.7 * line)),
        plot.stacked};
    // Qt Charts keeps no room for the half of the last number that hangs over the axis's end.
    const int overhang = outline.x.ticks.isEmpty() || !plot.x.names.isEmpty()
                             ? 0
                             : metrics_.horizontalAdvance(outline.x.ticks.last().first) / 2;
    outline.margins += QMargins(0, 0, std::max(0, overhang - line / 3), 0);
    return outline;
}

void QtChart::relabel(QCategoryAxis& axis, const Axis& spec) {
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
    axis.setStartValue(std::numeric_limits<double>::lowest());
    for (const auto& [label, tick] : spec.ticks) {
        axis.append(label, tick);
    }
    axis.setTitleText(spec.title.toHtmlEscaped());
}

void QtChart::layOut() {
    relabel(*x_, outline_.x);
    relabel(*y_, outline_.y);
    chart_->setMargins(outline_.margins);
    chart_->setGeometry({QPointF(), size_});
    chart_->layout()->invalidate();
    chart_->layout()->activate();
    const double leastLeftEdge = outline_.stacked ? 4.4 * metrics_.height() : 0;
    if (const int lack = qRound(leastLeftEdge - chart_->plotArea().left()); lack > 0) {
        chart_->setMargins(outline_.margins + QMargins(lack, 0, 0, 0));
        chart_->layout()->activate();
    }
}

QRectF QtChart::show(const Plot& plot, QMargins margins) {
    // Or each change of range would lay out the old points once more.
    for (QLineSeries* line : chart_->findChildren<QLineSeries*>()) {
        line->replace(QList<QPointF>());
    }
    x_->setRange(plot.x.low, plot.x.high);
    y_->setRange(plot.y.low, plot.y.high);
    x_->setGridLineVisible(!plot.describe);
    y_->setGridLineVisible(!plot.describe);
    if (const Outline outline = outlineOf(plot, margins); outline != outline_) {
        outline_ = outline;
        layOut();
    }
    const QSizeF pixel((plot.x.high - plot.x.low) / size_.width(),
                       (plot.y.high - plot.y.low) / size_.height());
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
    const QRectF all(QPointF(), size_);
    scene_.render(&painter, all, all);
}

} // namespace bouncelab
