#pragma once

#include "core/media/loudness.h"
#include "core/media/sound_table.h"
#include "core/scene/parameters.h"

#include <deque>
#include <limits>

namespace bouncelab {

/// Finds the drops in a sound as it comes in. It keeps the last minute's loudness, and no sound.
class Listener {
    Q_DECLARE_TR_FUNCTIONS(Listener)

public:
    /// Gives a table for each drop that has ended.
    std::vector<ReadTable> add(std::span<const float> interleaved, int channels, int rate);
    /// Once there is no more: that of a ball which was still bouncing.
    std::vector<ReadTable> finish();

    /// How long it has listened (s).
    [[nodiscard]] double time() const;
    /// The greatest mean square in that stretch of time; 0 if it is not kept.
    [[nodiscard]] double loudestIn(Range span) const;
    [[nodiscard]] const ImpactFinder& finder() const { return finder_; }
    /// What is wrong with the level, or with the drop just now; empty if nothing is.
    [[nodiscard]] QString advice() const;

private:
    std::vector<ReadTable> tablesOf(const std::vector<ImpactSeries>& ended);
    [[nodiscard]] std::ranges::subrange<std::deque<float>::const_iterator>
    powerIn(Range span) const;

    LoudnessMeter meter_;
    ImpactFinder finder_{LoudnessMeter::step};
    std::deque<float> power_;
    std::size_t steps_ = 0;
    /// The last time at which anything could be heard well, and the recent share of clipped
    /// samples.
    std::optional<double> lastAudible_;
    double clipped_ = 0;
    /// When a drop was last kept, and when something like one was too unclear to keep.
    double lastKept_ = -std::numeric_limits<double>::infinity();
    double lastPassedOver_ = -std::numeric_limits<double>::infinity();
};

} // namespace bouncelab
