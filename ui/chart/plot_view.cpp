#include "ui/chart/plot_view.h"

#include "ui/common/quick_font.h"
#include "ui/common/words.h"

#include <QMouseEvent>

#include <algorithm>

namespace bouncelab {

PlotView::PlotView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

QSize PlotView::minimumSizeHint() const {
    return QSize(24, 10) * fontMetrics().height();
}

Inks PlotView::inks() const {
    return Inks::ofView(palette());
}

QPointF PlotView::placeOf(const QSinglePointEvent& event) const {
    return event.position() / magnification_;
}

void PlotView::invalidate() {
    drawing_.reset();
    picture_ = {};
    update();
}

void PlotView::setMagnification(double factor) {
    magnification_ = factor;
    invalidate();
}

void PlotView::setFutureHidden(bool hidden) {
    futureHidden_ = hidden;
    update();
}

void PlotView::setPlot(Plot plot) {
    plot_ = std::move(plot);
    drawingIsStale_ = true;
    pictureIsStale_ = true;
    update();
}

void PlotView::setLegend(Legend legend) {
    legend_ = std::move(legend);
    update();
}

void PlotView::setCursorAt(std::optional<double> x) {
    cursor_ = x;
    update();
}

const ChartDrawing& PlotView::drawing() const {
    if (!drawing_) {
        drawing_ = std::make_unique<ChartDrawing>(plot_, legend_, QSizeF(size()) / magnification_,
                                                  quickFont(font()), inks());
    } else if (drawingIsStale_) {
        drawing_->show(plot_, legend_);
    }
    drawingIsStale_ = false;
    return *drawing_;
}

std::optional<PlotView::Pointed> PlotView::pointed() const {
    if (plot_.describe && pointer_ && drawing().area().contains(*pointer_)) {
        return Pointed{nullptr, drawing().valueAt(*pointer_)};
    }
    constexpr double reach = 24;
    double nearest = reach * reach;
    std::optional<Pointed> found;
    for (const PlotSeries& series : plot_.series) {
        if (!pointer_ || futureHidden_ || series.name.isEmpty()) {
            continue;
        }
        const ChartDrawing& drawn = drawing();
        for (const QPointF value : series.points) {
            const QPointF way = drawn.pixelOf(value) - *pointer_;
            if (const double distance = QPointF::dotProduct(way, way); distance < nearest) {
                nearest = distance;
                found = {&series, value};
            }
        }
    }
    return found;
}

QString PlotView::readOut() const {
    const auto point = pointed();
    if (!point) {
        return {};
    }
    if (point->series == nullptr) {
        return plot_.describe(point->value);
    }
    const auto line = [](const PlotAxis& axis, double value) {
        const bool rounding = std::abs(value) < 1e-10 * (axis.high - axis.low);
        return tr("%1: %2").arg(axis.title,
                                axis.names.value(std::lround(value) - 1,
                                                 shortText(axis.logarithmic ? std::pow(10, value)
                                                           : rounding       ? 0
                                                                            : value,
                                                           4)));
    };
    return QStringList{point->series->name, line(plot_.x, point->value.x()),
                       line(plot_.y, point->value.y())}
        .join(u'\n');
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio()) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        pictureIsStale_ = true;
    }
    if (std::exchange(pictureIsStale_, false)) {
        picture_.fill(inks().paper);

        QPainter painter(&picture_);
        painter.scale(magnification_, magnification_);
        drawing().paintChart(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.scale(magnification_, magnification_);
    if (cursor_) {
        if (hasFuture()) {
            paintFuture(painter, *cursor_);
        }
        drawing().paintCursor(painter, *cursor_);
    }
    drawing().paintLegend(painter, legend_);
    if (const auto point = pointed()) {
        paintReadOut(painter, *point);
    }
}

void PlotView::paintFuture(QPainter& painter, double cursor) const {
    // A line's pen reaches a little past the axis's end.
    QRectF future = drawing().area().adjusted(0, -1, futureHidden_ ? 3 : 0, 1);
    future.setLeft(std::clamp(drawing().pixelOf({cursor, 0}).x(), future.left(), future.right()));
    QColor veil = inks().paper;
    veil.setAlphaF(futureHidden_ ? 1.0F : 0.6F);
    painter.fillRect(future, veil);
    painter.setPen(inks().label());
    const QRectF area = drawing().area();
    painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
}

void PlotView::paintReadOut(QPainter& painter, const Pointed& point) const {
    const QPointF place = drawing().pixelOf(point.value);
    const QString text = readOut();
    QRectF box(place + QPointF(12, 0), QFontMetricsF(font()).size(0, text) + QSizeF(10, 6));
    if (box.right() > drawing().area().right()) {
        box.moveRight(place.x() - 12);
    }
    box.moveTop(std::max(1.0, place.y() - box.height() - 6));
    painter.setFont(font());
    painter.setPen(inks().ink);
    painter.setBrush(inks().paper);
    painter.drawEllipse(place, 4, 4);
    painter.drawRoundedRect(box, 3, 3);
    painter.drawText(box.adjusted(5, 3, 0, 0), Qt::AlignLeft, text);
}

void PlotView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        invalidate();
        restyle();
    }
}

void PlotView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = placeOf(*event);
    update();
}

void PlotView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace bouncelab
