#pragma once

#include "ui/chart/run_chart.h"

namespace bouncelab {

/// The energy account of the selected ball, or of all, as a stack: the parts of the total below
/// its line and the losses above it.
class EnergyChart final : public RunChart {
    Q_OBJECT

public:
    EnergyChart(const Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    struct Part {
        QString name;
        QColor colour;
        double (*read)(const Energy&);
    };

    [[nodiscard]] Plot plotOver(Range span) const override;
    [[nodiscard]] std::vector<LegendRow> legendNow() const override;
    /// From the bottom of the stack up.
    [[nodiscard]] std::vector<Part> parts() const;
    [[nodiscard]] Energy energyAt(double time, Side side) const;
};

} // namespace bouncelab
