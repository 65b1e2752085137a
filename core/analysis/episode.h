#pragma once

#include "core/recording/recording.h"
#include "core/scene/parameters.h"

#include <vector>

namespace bouncelab {

/// A soft impact with all that belongs to the same bounce: those that overlap it, and the quick
/// ones of a trapped ball.
struct Episode {
    /// As its body saw it.
    Impact impact;
    /// In time order, that one included.
    std::vector<Impact> impacts;
    /// The impact's own body comes first.
    std::vector<BodyId> bodies;
    /// From the first touch to the last parting.
    Range contact;

    /// With a little of the flight on either side.
    [[nodiscard]] Range span() const;
    [[nodiscard]] const SoftImpact& hardest() const;
    [[nodiscard]] double peakForce() const { return hardest().peakForce; }
    /// When there is most to see: at the peak force, or halfway if a wave makes that peak a spike.
    [[nodiscard]] double climax(const Scene& scene) const;
    /// A round sample rate that gives some hundreds of rows.
    [[nodiscard]] double sampleRate() const;
    /// Spread over the span, and closer together within each impact.
    [[nodiscard]] std::vector<double> sampleTimes() const;
};

/// None for an instant impact.
std::optional<Episode> episodeOf(const Recording& run, const Impact& impact);

/// Of the impact under way at `time` or, failing that, the latest or else the first.
std::optional<Episode> episodeAt(const Recording& run, std::optional<BodyId> body, double time);

} // namespace bouncelab
