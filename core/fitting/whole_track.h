#pragma once

#include "core/fitting/flight_fit.h"

namespace bouncelab {

/// The textbook's bouncing ball, with one e throughout, in closed form.
struct BouncingCurve {
    double g = 0;
    double floor = 0;
    double firstImpact = 0;
    /// Of the flight before the first impact, from floor to floor.
    double firstFlight = 0;
    double e = 0;

    [[nodiscard]] double at(double time) const;
};

/// The e of the curve that fits the flights' points, and those after them for as long as they
/// agree.
Estimate fitWholeTrack(const std::vector<DataPoint>& points, const FlightFit& flights, double e,
                       bool floorIsGiven);

/// Every so many of them, so that at most `most` are left.
std::vector<DataPoint> thinned(const std::vector<DataPoint>& points, std::size_t most);

} // namespace bouncelab
