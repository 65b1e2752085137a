#include "ui/chart/chart_drawing.h"

#include "ui/chart/thinning.h"
#include "ui/common/ticks.h"
#include "ui/common/words.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

#include "core/scene/parameters.h"
#include <algorithm>

namespace bouncelab {
namespace {

constexpr double texturePitch = 5;

/// A category axis, because a value axis knows neither the locale's minus nor round steps.
QCategoryAxis* makeAxis(const PlotAxis& spec, double tickCount, const Inks& inks,
                        const QFont& font) {
    auto* axis = new QCategoryAxis;
    axis->setRange(spec.low, spec.high);
    axis->setStartValue(spec.low - (spec.high - spec.low));
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    const double step =
        std::max(spec.counts ? 1.0 : 0.0,
                 roundStep((spec.high - spec.low) / std::clamp(tickCount, 3.0, 12.0)));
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

/// `pixel` is about the size of one, in the plot's units.
QAbstractSeries* makeSeries(const PlotSeries& spec, QSizeF pixel) {
    auto* line = new QLineSeries;
    line->replace(thinned(spec.points, pixel));
    if (spec.look.kind != Look::Kind::Band) {
        line->setPen(penOf(spec.look));
        return line;
    }
    auto* base = new QLineSeries;
    base->replace(thinned(spec.base, pixel));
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
        const Vec2 way = (look.isScatter() ? 0.65 : 1) * shape.radius *
                         directionAt(shape.firstCorner + 360.0 * corner / shape.corners);
        outline << place + QPointF(way.x, -way.y);
    }
    painter.setPen(look.colour);
    painter.setBrush(look.kind == Look::Kind::Rings   ? QBrush()
                     : look.kind == Look::Kind::Ghost ? inks.paper
                                                      : look.colour);
    painter.drawConvexPolygon(outline);
}

/// One column of a band's texture. Drawn line by line, since SVG and PDF would get a brush's
/// pattern as a bitmap.
void paintTexture(QPainter& painter, const Look& look, double x, Range rows, const Inks& inks) {
    const bool unseen = std::abs(qGray(look.colour.rgb()) - qGray(inks.ink.rgb())) < 110;
    painter.setPen(QPen(blend(look.colour, unseen ? inks.paper : inks.ink, 0.4F),
                        look.texture == Look::Texture::Dots ? 1.4 : 0.8, Qt::SolidLine,
                        Qt::FlatCap));
    if (look.texture == Look::Texture::Stripes) {
        painter.drawLine(QLineF(x, rows.low, x, rows.high));
    } else if (look.texture == Look::Texture::Dots) {
        for (const double y : ticksBetween(rows.low + 1, rows.high - 1, texturePitch)) {
            painter.drawLine(QLineF(x - 0.7, y, x + 0.7, y));
        }
    }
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

      scene_(std::make_unique<QGraphicsScene>()) {
    auto* chart = new QChart;
    scene_->addItem(chart);
    chart->legend()->hide();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setBackgroundVisible(false);
    const int line = QFontMetrics(font).height();
    QMargins margins = placeLegend(legend);
    QCategoryAxis* x =
        makeAxis(plot_.x, (size.width() - margins.right()) / (5.0 * line), inks, font);
    QCategoryAxis* y =
        makeAxis(plot_.y, (size.height() - margins.bottom() - 3 * line) / (1.7 * line), inks, font);
    // Qt Charts keeps no room for the half of the last number that hangs over the axis's end.
    if (const QStringList numbers = x->categoriesLabels(); !numbers.isEmpty()) {
        const int overhang = QFontMetrics(font).horizontalAdvance(numbers.last()) / 2;
        margins += QMargins(0, 0, std::max(0, overhang - line / 2), 0);
    }
    x->setGridLineVisible(!plot_.describe);
    y->setGridLineVisible(!plot_.describe);
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    for (const PlotSeries& spec : plot_.series) {
        if (spec.look.isScatter()) {
            continue;
        }
        QAbstractSeries* series = makeSeries(spec, {(plot_.x.high - plot_.x.low) / size.width(),
                                                    (plot_.y.high - plot_.y.low) / size.height()});
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
    }
    chart->setMargins(margins);
    chart->setGeometry({QPointF(), size});
    chart->layout()->invalidate();
    chart->layout()->activate();
    area_ = chart->plotArea();
    if (const double left = 4.4 * line; plot_.legendBelow && area_.left() < left) {
        chart->setMargins(margins + QMargins(qRound(left - area_.left()), 0, 0, 0));
        chart->layout()->activate();
        area_ = chart->plotArea();
    }
}

QMargins ChartDrawing::placeLegend(const Legend& legend) {
    const double line = QFontMetricsF(font_).height();
    const double width = std::min(widthOf(legend, QFontMetricsF(font_)), size_.width() / 2);
    const auto rows = static_cast<double>(std::max<std::size_t>(1, legend.size()));
    if (legend.empty() && plot_.legendBelow) {
        return {0, qRound(line / 2), qRound(line / 2), 0};
    }
    if (width < 0.34 * size_.width() && !plot_.legendBelow) {
        const double pitch = std::clamp((size_.height() - line / 2) / rows, line, 1.3 * line);
        legendCell_ = {size_.width() - width, line / 4, width, pitch};
        legendRows_ = static_cast<std::size_t>(rows);
        return {0, qRound(line / 2), qRound(width + 0.8 * line), 0};
    }
    const double columns =
        std::max(1.0, std::floor(size_.width() / (width + (plot_.legendBelow ? line / 2 : 0))));
    const double height = std::ceil(rows / columns) * line + 2;
    legendCell_ = {line / 2, size_.height() - height, (size_.width() - line / 2) / columns, line};
    legendRows_ = static_cast<std::size_t>(std::ceil(rows / columns));
    return {0, qRound(line / 2), qRound(line / 2), qRound(height)};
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
    paintPatches(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    scene_->render(&painter, all, all);
    for (const PlotSeries& series : plot_.series) {
        if (series.look.marker) {
            paintMarkers(painter, series);
        } else if (series.look.texture != Look::Texture::Plain) {
            paintBandTexture(painter, series);
        }
    }
}

void ChartDrawing::paintPatches(QPainter& painter) const {
    // Each overlaps its neighbours a little, or an SVG viewer would show the seams.
    constexpr double overlap = 0.3;
    const auto pixelsOf = [this](const PlotPatch& patch) {
        return QRectF(pixelOf(patch.area.topLeft()), pixelOf(patch.area.bottomRight()))
            .normalized();
    };
    for (const PlotPatch& patch : plot_.patches) {
        painter.fillRect(pixelsOf(patch).adjusted(0, -overlap, overlap, overlap),
                         patch.look.colour);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlotPatch& patch : plot_.patches) {
        const QRectF box = pixelsOf(patch);
        for (const double x : ticksBetween(box.left() + 1e-6, box.right(), 2 * texturePitch)) {
            paintTexture(painter, patch.look, x, {box.top(), box.bottom()}, inks_);
        }
    }
}

void ChartDrawing::paintBandTexture(QPainter& painter, const PlotSeries& band) const {
    for (qsizetype i = 1; i < band.points.size(); ++i) {
        const QLineF top(pixelOf(band.points[i - 1]), pixelOf(band.points[i]));
        const QLineF base(pixelOf(band.base[i - 1]), pixelOf(band.base[i]));
        for (const double x : ticksBetween(top.x1() + 1e-6, top.x2(), texturePitch)) {
            const double share = (x - top.x1()) / top.dx();
            paintTexture(painter, band.look, x, {top.pointAt(share).y(), base.pointAt(share).y()},
                         inks_);
        }
    }
}

/// On every point of a few; on a line, a few at places that differ from series to series.
void ChartDrawing::paintMarkers(QPainter& painter, const PlotSeries& series) const {
    constexpr double spacing = 170;
    const bool every = series.look.kind != Look::Kind::Line;
    double untilNext = 20 + spacing * static_cast<double>(series.look.marker.value_or(0) % 5) / 5;
    painter.setPen(series.look.colour);
    for (qsizetype i = 0; i < series.errors.size(); ++i) {
        const QPointF error(0, series.errors[i]);
        painter.drawLine(pixelOf(series.points[i] - error), pixelOf(series.points[i] + error));
    }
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
        for (const double x : ticksBetween(place.left() + 1, place.right() - 1, texturePitch)) {
            paintTexture(painter, look, x, {place.top(), place.bottom()}, inks_);
        }
        return;
    }
    if (!look.isScatter()) {
        painter.setPen(penOf(look));
        painter.drawLine(QLineF(place.left(), middle.y(), place.right(), middle.y()));
    }
    if (look.marker) {
        paintMarker(painter, middle, look, inks_);
    }
}

void ChartDrawing::paintLegend(QPainter& painter, const Legend& legend) const {
    const QFontMetricsF metrics(font_);
    const double height = metrics.height();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const LegendRow& row = legend[i];
        const std::size_t column = i / legendRows_;
        const QRectF line =
            legendCell_
                .translated(legendCell_.width() * static_cast<double>(column),
                            legendCell_.height() * static_cast<double>(i % legendRows_))
                .adjusted(0, 0, plot_.legendBelow ? -1.2 * height : -height / 2, 0);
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
    }
}

} // namespace bouncelab
