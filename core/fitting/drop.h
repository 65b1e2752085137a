#pragma once

#include "core/fitting/motion.h"
#include "core/fitting/trials.h"

#include <algorithm>
#include <memory>

namespace bouncelab {

/// One number that was read of a drop.
struct Observation {
    enum class Kind : std::uint8_t {
        /// In the data's unit of length, as are the two speeds.
        Apex,
        FlightTime,
        /// Of the impact that ends the flight. A heard one is a film's, and may be late.
        ImpactTime,
        HeardImpact,
        /// Of a span of the drop, if every bounce is like the first.
        Stopwatch,
        SpeedOfLanding,
        SpeedOfLeaving,
    };

    Kind kind = Kind::Apex;
    std::size_t flight = 0;
    double value = 0;
    TimedSpan span{};

    [[nodiscard]] bool isTime() const { return kind != Kind::Apex && kind <= Kind::Stopwatch; }
};

/// How far a reading is usually off, and how well that is known. The bounces themselves then tell
/// more of it.
struct ReadingNoise {
    /// The standard deviations that the fit works with.
    double length = 1;
    double time = 1;
    /// The share of those that is certain, such as the rounding of the last digit.
    double certain = 1;
    /// What is likely to come on top of that, as a share too, and the spread of its logarithm.
    double likely = 0.3;
    double spread = 0.7;
    /// Whether the certain part is rounding, which is the same in equal readings.
    bool isRounding = false;
};

/// All that was seen of one ball from one release, with its units and its clock settled.
struct Drop {
    /// How freely the camera is fitted.
    enum class View : std::uint8_t { Square, FloorGiven, Slanted };

    std::vector<Observation> observations{};
    /// Of a track: in time order and with y upward. Null for a list.
    std::shared_ptr<const std::vector<DataPoint>> places{};
    ReadingNoise noise{};
    /// Of x; 0 if that was not measured.
    double sidewaysNoise = 0;
    View view = View::Square;
    /// As in `Trial`, with y upward.
    std::optional<PictureLayout> picture{};
    /// Where lengths and times were both measured, this measures g.
    std::optional<double> metresPerUnit{};
    /// The first flight, if nothing but the next ones tell of it.
    bool firstIsUnseen = false;
    /// Those of a track whose time has been put back.
    std::size_t droppedFrames = 0;
    /// Where the fit starts from. It fixes the number of flights.
    Motion guess{};

    [[nodiscard]] bool has(Observation::Kind kind) const {
        return std::ranges::count(observations, kind, &Observation::kind) > 0;
    }
};

} // namespace bouncelab
