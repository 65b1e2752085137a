#pragma once

#include "core/fitting/drop.h"

// Tracks with no bounce. `points` are in time order.
namespace bouncelab {

struct LoneFlight {
    Drop drop;
    bool largerIsUp = true;
    std::size_t repeatedFrames = 0;
};

/// The stretch of a throw or a fall in which no hand is on the ball. None unless one parabola
/// stands well out of the noise, and has about the right g where the scale is known.
std::optional<LoneFlight> loneFlightIn(const Measurement& data,
                                       const std::vector<DataPoint>& points,
                                       const std::optional<PictureLayout>& picture);

/// A fall up to its landing, however much the air slows it. Lengths with no unit count as metres.
/// None if it has too few points.
std::optional<Drop> fallIn(const Measurement& data, std::vector<DataPoint> points);

} // namespace bouncelab
