#include "ui/listen/loudness_strip.h"

#include "ui/common/colours.h"

#include <QPainter>

namespace bouncelab {

LoudnessStrip::LoudnessStrip() {
    setObjectName("loudness");
    setAccessibleName(tr("The loudness and the impacts"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(5 * fontMetrics().height());
}

void LoudnessStrip::follow(const Listener& listener) {
    // Twenty pictures a second are smooth enough, and leave the computer idle.
    constexpr double stepsInPicture = 5;
    constexpr double decibels = 85;
    if (listener.time() < until_) {
        levels_.clear();
        marks_.clear();
        until_ = 0;
    }
    if (listener.time() < until_ + stepsInPicture * step) {
        return;
    }
    while (until_ + step <= listener.time()) {
        const double power = listener.loudestIn({until_, until_ + step});
        levels_.push_back(std::clamp(1 + 10 * std::log10(power + 1e-20) / decibels, 0.0, 1.0));
        until_ += step;
    }
    while (step * static_cast<double>(levels_.size()) > seconds) {
        levels_.pop_front();
    }
    for (const std::vector<double>& times :
         {listener.finder().running(), listener.finder().loudOnsetsSince(until_ - 2)}) {
        marks_.insert(times.begin(), times.end());
    }
    marks_.erase(marks_.begin(), marks_.lower_bound(until_ - seconds));
    update();
}

void LoudnessStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Inks inks = Inks::ofView(palette());
    painter.fillRect(rect(), inks.paper);
    const double mark = 0.09 * height();
    const double perSecond = width() / seconds;
    for (double left = width() - perSecond * step * static_cast<double>(levels_.size());
         const double level : levels_) {
        const int tall = qRound(level * (height() - 1.5 * mark));
        painter.fillRect(qRound(left), height() - tall,
                         qRound(left + perSecond * step) - qRound(left), tall, colourAt(0));
        left += perSecond * step;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourAt(4));
    for (const double time : marks_) {
        const double x = width() - perSecond * (until_ - time);
        painter.drawConvexPolygon(
            QPolygonF{{x - 0.4 * mark, 0.2 * mark}, {x + 0.4 * mark, 0.2 * mark}, {x, 1.3 * mark}});
    }
}

} // namespace bouncelab
