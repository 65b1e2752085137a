#include "ui/chart/chart_drawing.h"

#include "ui/common/ticks.h"
#include "ui/common/words.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

#include <algorithm>

namespace bouncelab {
namespace {

/// A category axis, because a value axis knows neither the locale's minus nor round steps.
QCategoryAxis* makeAxis(const PlotAxis& spec, double tickCount, const Inks& inks,
                        const QFont& font) {
    auto* axis = new QCategoryAxis;
    axis->setRange(spec.low, spec.high);
    axis->setStartValue(spec.low - (spec.high - spec.low));
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    const double step = std::max(spec.counts ? 1.0 : 0.0,
                                 roundStep((spec.high - spec.low) / std::max(3.0, tickCount)));
    for (const double tick : ticksBetween(spec.low, spec.high, step)) {
        const bool plain = decimalsOf(step) <= 6 && step < 1e6;
        axis->append(plain ? fixedText(tick, decimalsOf(step)) : shortText(tick, 12), tick);
    }
    axis->setTruncateLabels(false);
    axis->setTitleText(spec.title.toHtmlEscaped());
    axis->setTitleFont(font);
    axis->setLabelsFont(font);
    axis->setTitleBrush(inks.label());
    axis->setLabelsBrush(inks.label());
    axis->setLinePenColor(inks.label());
    axis->setGridLineColor(inks.grid());
    return axis;
}

QPen penOf(const Look& look) {
    // Wide dashes are many times slower to paint.
    const bool ghost = look.kind == Look::Kind::Ghost;
    return {look.colour, ghost || look.kind == Look::Kind::Points ? 1.0 : 2.0,
            ghost ? Qt::DashLine : Qt::SolidLine};
}

QAbstractSeries* makeSeries(const PlotSeries& spec) {
    auto* line = new QLineSeries;
    line->replace(spec.points);
    if (spec.look.kind != Look::Kind::Band) {
        line->setPen(penOf(spec.look));
        return line;
    }
    auto* base = new QLineSeries;
    base->replace(spec.base);
    auto* band = new QAreaSeries(line, base);
    line->setParent(band);
    base->setParent(band);
    band->setPen(QPen(Qt::transparent, 0, Qt::NoPen));
    band->setBrush(spec.look.colour);
    return band;
}

void paintMarker(QPainter& painter, QPointF place, const Look& look, const Inks& inks) {
    struct Shape {
        int corners;
        double firstCorner;
        double radius;
    };
    constexpr auto shapes =
        std::to_array<Shape>({{16, 0, 3.6}, {4, 45, 4.6}, {3, 90, 5}, {4, 0, 4.8}, {3, 270, 5}});
    const Shape shape = shapes.at(look.marker.value_or(0) % shapes.size());
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const Vec2 way =
            shape.radius * directionAt(shape.firstCorner + 360.0 * corner / shape.corners);
        outline << place + QPointF(way.x, -way.y);
    }
    painter.setPen(look.colour);
    painter.setBrush(look.kind == Look::Kind::Ghost ? inks.paper : look.colour);
    painter.drawConvexPolygon(outline);
}

double widthOf(const Legend& legend, const QFontMetricsF& metrics) {
    double names = 0;
    double values = 0;
    for (const LegendRow& row : legend) {
        names = std::max(names, metrics.horizontalAdvance(row.name));
        values = row.value.isEmpty() ? values : metrics.horizontalAdvance(fixedText(-88, 4));
    }
    return names + values + 2.5 * metrics.height();
}

} // namespace

ChartDrawing::ChartDrawing(Plot plot, const Legend& legend, QSizeF size, const QFont& font,
                           const Inks& inks)
    : plot_(std::move(plot)), size_(size), font_(font), inks_(inks),
      legendWidth_(std::min(widthOf(legend, QFontMetricsF(font)), 0.42 * size.width())),
      scene_(std::make_unique<QGraphicsScene>()) {
    auto* chart = new QChart;
    scene_->addItem(chart);
    chart->legend()->hide();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setBackgroundVisible(false);
    const int line = QFontMetrics(font).height();
    QCategoryAxis* x = makeAxis(plot_.x, (size.width() - legendWidth_) / (5.0 * line), inks, font);
    QCategoryAxis* y = makeAxis(plot_.y, (size.height() - 3 * line) / (1.7 * line), inks, font);
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    for (const PlotSeries& spec : plot_.series) {
        QAbstractSeries* series = makeSeries(spec);
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
    }
    chart->setMargins({0, line / 4, qRound(legendWidth_) + line / 2, 0});
    chart->setGeometry({QPointF(), size});
    chart->layout()->invalidate();
    chart->layout()->activate();
    area_ = chart->plotArea();
}

ChartDrawing::~ChartDrawing() = default;

QPointF ChartDrawing::pixelOf(QPointF value) const {
    return {area_.left() + area_.width() * (value.x() - plot_.x.low) / (plot_.x.high - plot_.x.low),
            area_.bottom() -
                area_.height() * (value.y() - plot_.y.low) / (plot_.y.high - plot_.y.low)};
}

QPointF ChartDrawing::valueAt(QPointF pixel) const {
    return {std::lerp(plot_.x.low, plot_.x.high, (pixel.x() - area_.left()) / area_.width()),
            std::lerp(plot_.y.low, plot_.y.high, (area_.bottom() - pixel.y()) / area_.height())};
}

void ChartDrawing::paintChart(QPainter& painter) const {
    const QRectF all(QPointF(), size_);
    painter.fillRect(all, inks_.paper);
    painter.setRenderHint(QPainter::Antialiasing);
    scene_->render(&painter, all, all);
    for (const PlotSeries& series : plot_.series) {
        if (series.look.marker) {
            paintMarkers(painter, series);
        }
    }
}

/// On every point of a few; on a line, a few at places that differ from series to series.
void ChartDrawing::paintMarkers(QPainter& painter, const PlotSeries& series) const {
    constexpr double spacing = 170;
    const bool every = series.look.kind != Look::Kind::Line;
    double untilNext = 20 + spacing * static_cast<double>(series.look.marker.value_or(0) % 5) / 5;
    QPointF last = pixelOf(series.points.value(0));
    for (const QPointF point : series.points) {
        const QPointF place = pixelOf(point);
        untilNext -= QLineF(std::exchange(last, place), place).length();
        if (every || untilNext <= 0) {
            paintMarker(painter, place, series.look, inks_);
            untilNext = spacing;
        }
    }
}

void ChartDrawing::paintCursor(QPainter& painter, double x) const {
    if (x >= plot_.x.low && x <= plot_.x.high) {
        painter.fillRect(QRectF(pixelOf({x, 0}).x(), area_.top(), 1, area_.height()), inks_.ink);
    }
}

void ChartDrawing::paintSwatch(QPainter& painter, const Look& look, const QRectF& place) const {
    const QPointF middle = place.center();
    if (look.kind == Look::Kind::Band) {
        painter.fillRect(place, look.colour);
        return;
    }
    painter.setPen(penOf(look));
    painter.drawLine(QLineF(place.left(), middle.y(), place.right(), middle.y()));
    if (look.marker) {
        paintMarker(painter, middle, look, inks_);
    }
}

void ChartDrawing::paintLegend(QPainter& painter, const Legend& legend) const {
    const QFontMetricsF metrics(font_);
    const double height = metrics.height();
    const auto rows = static_cast<double>(legend.size());
    const double pitch =
        std::clamp((size_.height() - height / 2) / std::max(1.0, rows), height, 1.3 * height);
    QRectF line(size_.width() - legendWidth_, height / 4, legendWidth_ - height / 2, pitch);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LegendRow& row : legend) {
        QRectF text = line;
        if (row.look) {
            paintSwatch(
                painter, *row.look,
                QRectF(line.left(), line.center().y() - 0.35 * height, 1.1 * height, 0.7 * height));
            text.setLeft(line.left() + 1.5 * height);
        }
        if (row.look && row.now && area_.adjusted(-1, -1, 1, 1).contains(pixelOf(*row.now))) {
            painter.setPen(QPen(inks_.ink, 1.5));
            painter.setBrush(row.look->colour);
            painter.drawEllipse(pixelOf(*row.now), 5, 5);
        }
        QFont font = font_;
        font.setBold(!row.look);
        painter.setFont(font);
        painter.setPen(inks_.ink);
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, row.value);
        const double room = text.width() - metrics.horizontalAdvance(row.value) - 4;
        painter.drawText(text, Qt::AlignLeft | Qt::AlignVCenter,
                         QFontMetricsF(font).elidedText(row.name, Qt::ElideRight, room));
        line.translate(0, pitch);
        if (line.bottom() > size_.height() + 1) {
            break;
        }
    }
}

} // namespace bouncelab
