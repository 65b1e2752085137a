#pragma once

#include "core/fitting/drop.h"
#include "core/fitting/flight_fit.h"

namespace bouncelab {

/// The flights in a track, and the way of reading it that shows them best.
struct FoundFlights {
    /// With y upward, without repeated frames or lost points, and straightened if slanted.
    std::vector<DataPoint> points;
    FlightFit fit{};
    bool largerIsUp = true;
    /// The motion by whose camera they were straightened; none if they were not.
    std::optional<Motion> straightenedBy{};
    double noise = 0;
    std::size_t repeatedFrames = 0;
    bool respaced = false;
    std::size_t otherDrops = 0;
    /// For the one fit, with the points as they were seen.
    Drop drop{};

    /// The log-likelihood of its points on the flights, against their lying at any height.
    [[nodiscard]] double evidence() const;
    /// The bounces that can be seen in the points, and are not among the fitted ones.
    [[nodiscard]] std::size_t unlistedImpacts() const;
};

/// Whether larger heights are up, for each way that the measurement allows.
std::vector<bool> directionsToTry(Upward upward);
std::vector<DataPoint> upright(std::vector<DataPoint> points, bool largerIsUp);
std::optional<double> uprightFloor(const Measurement& data, bool largerIsUp);

/// Tries both ways up, repeated frames and a slant. `points` are in time order. None if no way
/// shows a bounce.
std::optional<FoundFlights> searchTrack(const Measurement& data,
                                        const std::vector<DataPoint>& points,
                                        const std::optional<PictureLayout>& picture);

/// Gives the drop its x, and the picture that it lies in.
void addSideways(Drop& drop, std::optional<PictureLayout> picture, bool largerIsUp);

} // namespace bouncelab
