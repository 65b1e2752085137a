#pragma once

#include "core/engine/simulation.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace bouncelab {

/// Plays the run of a simulated ball once.
class TwinView final : public QWidget {
    Q_OBJECT

public:
    TwinView();

    /// From that time on. Null shows nothing.
    void play(std::shared_ptr<const Simulation> run, double from = 0);
    [[nodiscard]] const Simulation* run() const { return run_.get(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] double time() const;

    std::shared_ptr<const Simulation> run_;
    Box frame_;
    double from_ = 0;
    double end_ = 0;
    QElapsedTimer clock_;
    QTimer frames_;
};

} // namespace bouncelab
