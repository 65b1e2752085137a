#include "ui/chart/chart_drawing.h"

#include "ui/chart/marks.h"
#include "ui/chart/qt_chart.h"
#include "ui/common/ticks.h"

namespace bouncelab {
namespace {

constexpr qsizetype mostMarkers = 2000;

} // namespace

ChartDrawing::ChartDrawing(Plot plot, const Legend& legend, QSizeF size, const QFont& font,
                           const Inks& inks)
    : size_(size), font_(font), inks_(inks) {
    show(std::move(plot), legend);
}

void ChartDrawing::show(Plot plot, const Legend& legend) {
    plot_ = std::move(plot);
    legendLayout_ = {legend, size_, font_, plot_.stacked};
    if (!chart_ || !chart_->serves(plot_)) {
        chart_ = std::make_unique<QtChart>(plot_, size_, font_, inks_);
    }
    area_ = chart_->show(plot_, legendLayout_.margins());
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
    if (const QImage& photograph = plot_.photograph; !photograph.isNull()) {
        QRectF box({}, QSizeF(photograph.size()).scaled(size_, Qt::KeepAspectRatio));
        box.moveCenter(QRectF({}, size_).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        return painter.drawImage(box, photograph);
    }
    paintPatches(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    chart_->paint(painter);
    for (const PlotSeries& series : plot_.series) {
        if (series.look.isScatter() && series.points.size() > mostMarkers) {
            paintCloud(painter, series);
        } else if (series.look.marker) {
            paintMarkers(painter, series);
        } else if (series.look.texture != Look::Texture::Plain) {
            paintBandTexture(painter, series);
        } else if (series.look.kind == Look::Kind::Overlay) {
            paintCurve(painter, series);
        }
        paintBars(painter, series);
    }
}

/// One speck for each pixel that has a point in it.
void ChartDrawing::paintCloud(QPainter& painter, const PlotSeries& series) const {
    const QSize size = size_.toSize();
    std::vector<bool> taken(static_cast<std::size_t>(size.width()) *
                            static_cast<std::size_t>(size.height()));
    QList<QRectF> specks;
    for (const QPointF point : series.points) {
        const QPoint pixel = pixelOf(point).toPoint();
        const int cell = pixel.y() * size.width() + pixel.x();
        if (QRect({}, size).contains(pixel) && !taken[static_cast<std::size_t>(cell)]) {
            taken[static_cast<std::size_t>(cell)] = true;
            specks << QRectF(pixel - QPoint(1, 1), QSizeF(2, 2));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(series.look.colour);
    painter.drawRects(specks);
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Over their markers and darker, with caps that reach past them, so that a short one shows too.
void ChartDrawing::paintBars(QPainter& painter, const PlotSeries& series) const {
    constexpr qsizetype mostCapped = 150;
    const double cap = series.bars.size() > mostCapped ? 0 : 4.5;
    QList<QLineF> lines;
    for (qsizetype i = 0; i < series.bars.size(); i += (series.bars.size() / mostMarkers) | 1) {
        const QLineF bar(pixelOf(series.bars[i].p1()), pixelOf(series.bars[i].p2()));
        const QPointF across = series.bars[i].dx() == 0 ? QPointF(cap, 0) : QPointF(0, cap);
        lines << bar << QLineF(bar.p1() - across, bar.p1() + across)
              << QLineF(bar.p2() - across, bar.p2() + across);
    }
    painter.setPen(
        QPen(blend(series.look.colour, inks_.ink, 0.55F), 0.9, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

/// SVG has no clipping, so what lies outside the axes is left out here.
void ChartDrawing::paintCurve(QPainter& painter, const PlotSeries& series) const {
    const QRectF inside = area_.adjusted(-1, -1, 1, 1);
    painter.setPen(penOf(series.look));
    QPolygonF piece;
    for (const QPointF point : series.points) {
        if (inside.contains(pixelOf(point))) {
            piece << pixelOf(point);
        } else if (!piece.isEmpty()) {
            painter.drawPolyline(std::exchange(piece, {}));
        }
    }
    painter.drawPolyline(piece);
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

void ChartDrawing::paintLegend(QPainter& painter, const Legend& legend) const {
    painter.setRenderHint(QPainter::Antialiasing);
    legendLayout_.paint(painter, legend, inks_);
    for (const LegendRow& row : legend) {
        if (row.look && row.now && area_.adjusted(-1, -1, 1, 1).contains(pixelOf(*row.now))) {
            painter.setPen(QPen(inks_.ink, 1.5));
            painter.setBrush(row.look->colour);
            painter.drawEllipse(pixelOf(*row.now), 5, 5);
        }
    }
}

} // namespace bouncelab
