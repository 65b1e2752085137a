#pragma once

#include "core/media/listener.h"

#include <QWidget>

namespace bouncelab {

/// The loudness of the last seconds, as it scrolls by, with a mark on each impact.
class LoudnessStrip final : public QWidget {
    Q_OBJECT

public:
    LoudnessStrip();

    /// Takes in what is new.
    void follow(const Listener& listener);
    [[nodiscard]] const std::set<double>& marks() const { return marks_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr double seconds = 10;
    static constexpr double step = 0.01;

    /// From 0 to 1, one for each step up to `until_`.
    std::deque<double> levels_;
    double until_ = 0;
    std::set<double> marks_;
};

} // namespace bouncelab
