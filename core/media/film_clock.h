#pragma once

#include "core/media/drops.h"
#include "core/scene/measurement.h"

// A film's time stamps say when its frames are played. These find when they were filmed.
namespace bouncelab {

/// A phone may ramp the stamps of a slow-motion film, whose frames were filmed evenly. So where
/// they are uneven, `find` is tried by the frames' numbers too. The scan is left with the clock by
/// which the balls bounce more clearly.
std::vector<FilmedBall> onBestClock(FilmScan& scan,
                                    const std::function<std::vector<FilmedBall>()>& find);

struct FilmSpeed {
    enum class Reason : std::uint8_t { AsPlayed, Typed, Tag, Ramp, NotSlowedHere };

    /// Real seconds in a unit of the scan's clock.
    double secondsPerUnit = 1;
    Reason reason = Reason::AsPlayed;
};

/// The rates are frames a second: that which the user gave, and that in the file or 0. Neither need
/// hold for the part in which the ball bounces, which its fall shows.
FilmSpeed speedOf(const FilmScan& scan, const FilmedBall& ball, const Measurement& settings,
                  std::optional<double> typedRate, double taggedRate);

} // namespace bouncelab
