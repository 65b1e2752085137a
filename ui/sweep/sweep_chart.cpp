#include "ui/sweep/sweep_chart.h"

#include "ui/chart/chart_drawing.h"

#include <QKeyEvent>
#include <QPainter>

namespace bouncelab {
namespace {

bool isArrow(const QEvent& event) {
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down &&
           (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
}

} // namespace

SweepChart::SweepChart(SweepRunner& runner, const Playback& playback)
    : runner_(runner), playback_(playback) {
    setObjectName("sweep");
    setAccessibleName(tr("Sweep"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&runner, &SweepRunner::changed, this, &SweepChart::replot);
    connect(&runner, &SweepRunner::progressed, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::runReplaced, this, &SweepChart::markScene);
}

void SweepChart::replot() {
    if (const auto result = runner_.result()) {
        setPlot(plotter_.emplace(result).plotOver(source(), {}));
        markScene();
    }
    update();
}

void SweepChart::markScene() {
    if (plotter_ && isVisible()) {
        setLegend(plotter_->legendAt(source(), 0, plot()));
    }
}

bool SweepChart::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isArrow(*event)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        runner_.setWatched(event->type() == QEvent::Show);
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange) {
        replot();
    }
    return PlotView::event(event);
}

void SweepChart::keyPressEvent(QKeyEvent* event) {
    const auto result = runner_.result();
    if (!result || !isArrow(*event)) {
        PlotView::keyPressEvent(event);
        return;
    }
    const auto& axes = result->plan.axes;
    const bool vertical =
        axes.size() > 1 && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    const SweepAxis& axis = axes[vertical ? 1 : 0];
    const double step =
        std::abs(axis.valueAt(std::min<std::size_t>(1, axis.count - 1)) - axis.from);
    QPointF place = plotter_->placeOf(playback_.recording().scene());
    (vertical ? place.ry() : place.rx()) +=
        event->key() == Qt::Key_Up || event->key() == Qt::Key_Right ? step : -step;
    runner_.load(plotter_->runNear(place));
}

void SweepChart::mousePressEvent(QMouseEvent* event) {
    if (plotter_ && drawing().area().contains(placeOf(*event))) {
        runner_.load(plotter_->runNear(drawing().valueAt(placeOf(*event))));
    }
}

void SweepChart::paintEvent(QPaintEvent* event) {
    PlotView::paintEvent(event);
    if (runner_.result()) {
        return;
    }
    const auto progress = runner_.progress();
    QPainter painter(this);
    QColor veil = inks().paper;
    veil.setAlphaF(plotter_ ? 0.85F : 1);
    // A sweep that is over in a moment is not announced.
    if (!plotter_ || progress != 0.0) {
        painter.fillRect(rect(), veil);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         progress ? tr("Sweeping… %1 %").arg(qRound(100 * *progress))
                                  : runner_.remark());
    }
}

} // namespace bouncelab
