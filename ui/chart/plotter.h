#pragma once

#include "core/fitting/analysis.h"
#include "core/recording/recording.h"
#include "core/scene/parameters.h"
#include "ui/chart/plot.h"
#include "ui/common/colours.h"

#include <memory>

namespace bouncelab {

/// What a chart is read from.
struct PlotSource {
    const Recording& run;
    /// Null if no run is pinned.
    const Recording* pinned = nullptr;
    /// None for all of them.
    std::optional<BodyId> body;
    Inks inks;
    /// Null if the scene holds no measurement.
    const Analysis* analysis = nullptr;

    /// The ball of the pinned run with the same name, or else in the same place.
    [[nodiscard]] std::optional<BodyId> pinnedTwinOf(BodyId id) const {
        if (pinned == nullptr) {
            return std::nullopt;
        }
        for (const BodyId twin : pinned->scene().bodyIds()) {
            if (pinned->scene()[twin].name == run.scene()[id].name) {
                return twin;
            }
        }
        return indexOf(id) < pinned->scene().bodies.size() ? std::optional(id) : std::nullopt;
    }
};

/// One kind of chart: turns a run into a Plot, for the window and for figures alike.
class Plotter {
public:
    Plotter() = default;
    Q_DISABLE_COPY_MOVE(Plotter)
    virtual ~Plotter() = default;

    /// `span` is the stretch of time to show.
    [[nodiscard]] virtual Plot plotOver(const PlotSource& source, Range span) const = 0;
    [[nodiscard]] virtual Legend legendAt(const PlotSource& source, double time,
                                          const Plot& plot) const = 0;
    [[nodiscard]] virtual bool isAgainstTime() const = 0;
    /// What a figure says under its title, if not just the `conditions` of the run.
    [[nodiscard]] virtual std::optional<QString> caption(const Scene& /*scene*/,
                                                         const QString& /*conditions*/) const {
        return std::nullopt;
    }
};

struct NamedPlotter {
    /// For the command line.
    std::string key;
    QString title;
    std::shared_ptr<const Plotter> plotter;
};

} // namespace bouncelab
