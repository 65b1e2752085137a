#pragma once

#include "core/analysis/episode.h"
#include "ui/chart/plotter.h"

#include <QCoreApplication>

namespace bouncelab {

/// What a force plate and a camera would record of one bounce.
class CloseUpPlotter final : public Plotter {
    Q_DECLARE_TR_FUNCTIONS(CloseUpPlotter)

public:
    enum class Kind : std::uint8_t { Force, Spin, Loop };

    /// `compared` is as a lesson's step has it.
    CloseUpPlotter(Kind kind, std::shared_ptr<const Episode> episode, std::size_t compared = 0)
        : kind_(kind), episode_(std::move(episode)), compared_(compared) {}

    /// With no plotter.
    static NamedPlotter namesOf(Kind kind);
    /// The one chart that a lesson's step asks for by its `y`; none for all of them.
    static std::optional<Kind> kindFor(const LessonStep& step);
    /// Empty for no episode.
    static std::vector<NamedPlotter> allFor(const std::shared_ptr<const Episode>& episode);

    /// It shows its episode, whatever the span.
    [[nodiscard]] Plot plotOver(const PlotSource& source, Range span) const override;
    [[nodiscard]] Legend legendAt(const PlotSource& source, double time,
                                  const Plot& plot) const override;
    [[nodiscard]] bool isAgainstTime() const override { return kind_ != Kind::Loop; }
    [[nodiscard]] std::optional<QString> caption(const Scene& scene,
                                                 const QString& conditions) const override;

    /// Between the run's time and the axis, which counts from the first touch.
    [[nodiscard]] double axisValueOf(double time) const;
    [[nodiscard]] double timeAt(double axisValue) const;

private:
    /// One contact of the episode, as one of its bodies feels it.
    struct Channel {
        BodyId body;
        Partner other;
        std::uint8_t feature;
    };

    [[nodiscard]] ContactReading readingOf(const Channel& channel, const PlotSource& source,
                                           double time) const;
    /// The episode's own impact is the first.
    [[nodiscard]] std::vector<Channel> channels() const;
    [[nodiscard]] std::vector<PlotSeries> forceSeries(const PlotSource& source) const;
    [[nodiscard]] std::vector<PlotSeries> spinSeries(const PlotSource& source) const;
    [[nodiscard]] Plot loopPlot(const PlotSource& source) const;
    [[nodiscard]] QString forceTitle(const PlotSource& source) const;
    /// Its normal force, from its own first touch on this chart's axis.
    [[nodiscard]] PlotSeries forceOfAnother(const Recording& run, const Impact& impact,
                                            const Inks& inks) const;
    /// The ball that a step compares, and the same bounce of the run before.
    void addCompared(const PlotSource& source, std::vector<PlotSeries>& forces) const;
    void shadePhases(const PlotSource& source, Plot& plot) const;

    Kind kind_;
    std::shared_ptr<const Episode> episode_;
    std::size_t compared_;
};

} // namespace bouncelab
