#include "ui/chart/plot_view.h"

#include "ui/common/ticks.h"
#include "ui/common/words.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>

#include <algorithm>

namespace bouncelab {
namespace {

/// A category axis, because a value axis knows neither the locale's minus nor round steps.
QCategoryAxis* makeAxis(const PlotAxis& spec, double tickCount, const Inks& inks,
                        const QFont& font) {
    auto* axis = new QCategoryAxis;
    axis->setRange(spec.low, spec.high);
    axis->setStartValue(std::nextafter(spec.low - (spec.high - spec.low), -Box::infinity));
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    const double step = roundStep((spec.high - spec.low) / std::max(2.0, tickCount));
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

QAbstractSeries* makeSeries(const PlotSeries& spec) {
    auto* line = new QLineSeries;
    line->replace(spec.points);
    if (spec.kind == PlotSeries::Kind::Line) {
        line->setPen(QPen(spec.colour, 2));
        return line;
    }
    auto* base = new QLineSeries;
    base->replace(spec.base);
    auto* band = new QAreaSeries(line, base);
    line->setParent(band);
    base->setParent(band);
    band->setPen(QPen(Qt::transparent, 0, Qt::NoPen));
    band->setBrush(spec.colour);
    return band;
}

} // namespace

class PlotView::Canvas final : public QChartView {
public:
    explicit Canvas(PlotView* view) : QChartView(view), view_(*view) {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setViewportUpdateMode(NoViewportUpdate);
        viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    }

    /// The chart is rebuilt when it is next needed, so a hidden one costs nothing.
    void invalidate() {
        stale_ = true;
        viewport()->update();
    }

    void ensureBuilt() {
        if (std::exchange(stale_, false)) {
            view_.rebuild();
            picture_ = {};
        }
    }

    void paintChart(QPainter& painter) {
        ensureBuilt();
        painter.fillRect(rect(), view_.inks().paper);
        painter.setRenderHint(QPainter::Antialiasing);
        scene()->render(&painter, rect(), rect());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        ensureBuilt();
        if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio()) {
            picture_ = QPixmap(size() * devicePixelRatio());
            picture_.setDevicePixelRatio(devicePixelRatio());
            QPainter painter(&picture_);
            paintChart(painter);
        }
        QPainter painter(viewport());
        painter.drawPixmap(0, 0, picture_);
        view_.paintVeil(painter);
        view_.paintOverlay(painter);
    }

private:
    PlotView& view_;
    QPixmap picture_;
    bool stale_ = true;
};

PlotView::PlotView(QWidget* parent) : QWidget(parent), canvas_(new Canvas(this)) {}

QSize PlotView::minimumSizeHint() const {
    return {24 * fontMetrics().height(), 10 * fontMetrics().height()};
}

Inks PlotView::inks() const {
    return {palette().base().color(), palette().text().color()};
}

void PlotView::setPlot(Plot plot) {
    plot_ = std::move(plot);
    canvas_->invalidate();
}

void PlotView::setLegend(std::vector<LegendRow> legend) {
    const int before = legendWidth();
    legend_ = std::move(legend);
    legendWidth() == before ? canvas_->viewport()->update() : canvas_->invalidate();
}

void PlotView::setCursorAt(std::optional<double> x) {
    cursor_ = x;
    canvas_->viewport()->update();
}

QRectF PlotView::plotArea() const {
    canvas_->ensureBuilt();
    return canvas_->chart()->plotArea();
}

QPointF PlotView::pixelOf(QPointF value) const {
    const QRectF area = plotArea();
    return {area.left() + area.width() * (value.x() - plot_.x.low) / (plot_.x.high - plot_.x.low),
            area.bottom() -
                area.height() * (value.y() - plot_.y.low) / (plot_.y.high - plot_.y.low)};
}

QPointF PlotView::valueAt(QPointF pixel) const {
    const QRectF area = plotArea();
    return {std::lerp(plot_.x.low, plot_.x.high, (pixel.x() - area.left()) / area.width()),
            std::lerp(plot_.y.low, plot_.y.high, (area.bottom() - pixel.y()) / area.height())};
}

int PlotView::legendWidth() const {
    const QFontMetrics metrics = fontMetrics();
    int names = 0;
    for (const LegendRow& row : legend_) {
        names = std::max(names, metrics.horizontalAdvance(row.name));
    }
    const int values = metrics.horizontalAdvance(fixedText(-88, 4));
    return std::min(names + values + 2 * metrics.height(), width() / 3);
}

void PlotView::rebuild() {
    // A new chart, because an axis removed from the old one is still drawn until the next event.
    const std::unique_ptr<QChart> old(canvas_->chart());
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setBackgroundVisible(false);
    canvas_->setChart(chart);
    const int line = fontMetrics().height();
    QCategoryAxis* x = makeAxis(plot_.x, (width() - legendWidth()) / (5.0 * line), inks(), font());
    QCategoryAxis* y = makeAxis(plot_.y, (height() - 3 * line) / (1.7 * line), inks(), font());
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    for (const PlotSeries& spec : plot_.series) {
        QAbstractSeries* series = makeSeries(spec);
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
    }
    chart->setMargins({0, line / 4, legendWidth() + line / 2, 0});
    chart->setGeometry(rect());
    chart->layout()->invalidate();
    chart->layout()->activate();
}

void PlotView::paintPicture(QPainter& painter) {
    canvas_->paintChart(painter);
    paintOverlay(painter);
}

void PlotView::paintVeil(QPainter& painter) const {
    if (cursor_ && *cursor_ <= plot_.x.high) {
        QRectF future = plotArea().adjusted(0, -1, 0, 0);
        future.setLeft(std::max(future.left(), pixelOf({*cursor_, 0}).x()));
        QColor veil = inks().paper;
        veil.setAlphaF(0.6F);
        painter.fillRect(future, veil);
    }
}

void PlotView::paintOverlay(QPainter& painter) const {
    const QRectF area = plotArea();
    if (cursor_ && *cursor_ >= plot_.x.low && *cursor_ <= plot_.x.high) {
        painter.fillRect(QRectF(pixelOf({*cursor_, 0}).x(), area.top(), 1, area.height()),
                         inks().ink);
    }
    const int margin = fontMetrics().height() / 2;
    paintLegend(painter, QRectF(width() - legendWidth(), margin, legendWidth() - margin,
                                height() - 2 * margin));
}

void PlotView::paintLegend(QPainter& painter, const QRectF& area) const {
    const QFontMetrics metrics = fontMetrics();
    const double pitch =
        std::clamp<double>(area.height() / std::max(1.0, static_cast<double>(legend_.size())),
                           metrics.height(), 1.3 * metrics.height());
    QRectF line(area.topLeft(), QSizeF(area.width(), pitch));
    for (const LegendRow& row : legend_) {
        QFont rowFont = font();
        rowFont.setBold(!row.kind);
        painter.setFont(rowFont);
        painter.setPen(inks().ink);
        QRectF text = line;
        if (row.kind) {
            const double side = 0.75 * metrics.height();
            const double thickness = row.kind == PlotSeries::Kind::Line ? 2 : side;
            painter.fillRect(
                QRectF(line.left(), line.center().y() - thickness / 2, side, thickness),
                row.colour);
            text.setLeft(line.left() + metrics.height() + 2);
        }
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, row.value);
        const int room = static_cast<int>(text.width()) - metrics.horizontalAdvance(row.value) - 4;
        painter.drawText(text, Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(row.name, Qt::ElideRight, room));
        line.translate(0, pitch);
        if (line.bottom() > height()) {
            break;
        }
    }
}

void PlotView::resizeEvent(QResizeEvent* /*event*/) {
    canvas_->setGeometry(rect());
    canvas_->invalidate();
}

void PlotView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        canvas_->invalidate();
    }
}

} // namespace bouncelab
