#include "ui/listen/twin_view.h"

#include "ui/figures/figure.h"
#include "ui/report/scene_report.h"
#include "ui/scene/framing.h"

namespace bouncelab {

TwinView::TwinView() {
    setObjectName("twin");
    setAccessibleName(tr("The simulated ball"));
    constexpr int frameMs = 25;
    frames_.setInterval(frameMs);
    frames_.callOnTimeout(this, [this] {
        update();
        if (time() == end_) {
            frames_.stop();
        }
    });
}

double TwinView::time() const {
    return std::min(end_, from_ + 1e-3 * static_cast<double>(clock_.elapsed()));
}

void TwinView::play(std::shared_ptr<const Simulation> run, double from) {
    run_ = std::move(run);
    from_ = from;
    end_ = run_ ? endOfMotion(run_->recording()) : 0;
    frame_ = run_ ? frameOfWhole(run_->recording(), end_) : Box();
    clock_.start();
    frames_.start();
}

void TwinView::paintEvent(QPaintEvent* /*event*/) {
    if (!run_) {
        return;
    }
    Figure figure;
    figure.headed = false;
    figure.centimetres = QSizeF(size()) / Figure::unitsPerCm;
    figure.magnification = std::max(1.0, height() / 300.0);
    figure.run = &run_->recording();
    figure.time = time();
    figure.action = frame_;
    figure.overlays.lifelike = true;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    figure.paint(painter);
}

} // namespace bouncelab
