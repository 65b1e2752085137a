#pragma once

#include "core/fitting/analysis.h"
#include "ui/chart/plotter.h"

#include <QCoreApplication>

namespace bouncelab {

/// The charts of a measurement. They read the analysis, and nothing of the run on show.
class MeasurementPlotter final : public Plotter {
    Q_DECLARE_TR_FUNCTIONS(MeasurementPlotter)

public:
    enum class Chart : std::uint8_t { Data, Series, Speed, Model, Residuals };
    static constexpr std::array charts{Chart::Data, Chart::Series, Chart::Speed, Chart::Model,
                                       Chart::Residuals};
    static constexpr auto keys = std::to_array({"data", "series", "speed", "fit", "residuals"});

    MeasurementPlotter(std::shared_ptr<const Analysis> analysis, Chart chart)
        : analysis_(std::move(analysis)), chart_(chart) {}

    /// Those that have something to show; none for a null analysis.
    static std::vector<NamedPlotter> allFor(const std::shared_ptr<const Analysis>& analysis);
    /// Short, for a tab.
    static QString nameOf(Chart chart);

    [[nodiscard]] Plot plot(const Inks& inks) const;
    [[nodiscard]] Plot plotOver(const PlotSource& source, Range /*span*/) const override {
        return plot(source.inks);
    }
    [[nodiscard]] Legend legendAt(const PlotSource& /*source*/, double /*time*/,
                                  const Plot& plot) const override {
        return legendOf(plot);
    }
    [[nodiscard]] bool isAgainstTime() const override { return false; }
    [[nodiscard]] std::optional<QString> caption(const Scene& scene,
                                                 const QString& conditions) const override;

    /// The cell behind each point of the data chart, with its place on that chart.
    [[nodiscard]] std::vector<std::pair<CellPlace, QPointF>> cells() const;

private:
    [[nodiscard]] Plot rawPlot() const;
    [[nodiscard]] Plot dataPlot(const Inks& inks) const;
    [[nodiscard]] Plot seriesPlot(const Inks& inks) const;
    [[nodiscard]] Plot speedPlot(const Inks& inks) const;
    [[nodiscard]] Plot modelPlot(const Inks& inks) const;
    [[nodiscard]] Plot residualPlot(const Inks& inks) const;
    [[nodiscard]] PlotSeries emptySeriesOf(std::size_t trial) const;

    std::shared_ptr<const Analysis> analysis_;
    Chart chart_;
};

} // namespace bouncelab
