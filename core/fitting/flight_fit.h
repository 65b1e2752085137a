#pragma once

#include "core/fitting/flight_finder.h"
#include "core/fitting/statistics.h"

namespace bouncelab {

/// The flights of a track as parabolas that share only their curvature. Nothing ties one's height
/// to the next, so they can test whether e is constant.
struct FlightFit {
    std::vector<Parabola<Noisy>> flights;
    /// Where each two meet, which is seldom at a frame.
    std::vector<Noisy> impactTimes;
    Noisy floor;
    /// The points that lie on the flights, and how many between them do not.
    std::vector<DataPoint> used;
    std::size_t outliers = 0;
    /// The standard deviation of a height, and the degrees of freedom behind it.
    double sigma = 0;
    double freedom = 0;

    [[nodiscard]] double heightAt(double time) const;
};

/// None if the flights do not stand up to the points. With no `floor`, it is fitted.
std::optional<FlightFit> fitFlights(const std::vector<DataPoint>& points, const RoughFlights& rough,
                                    double noise, std::optional<double> floor);

/// Parabolas also fit a ball that rolls over hills. But its valleys are round, where a bounce has
/// a corner, and they are not on one floor.
bool looksLikeBouncing(const std::vector<DataPoint>& points, const FlightFit& fit, double noise);

} // namespace bouncelab
