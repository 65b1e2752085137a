#pragma once

#include "core/fitting/result.h"

#include <algorithm>

namespace bouncelab {

/// The apex or the time of the n-th flight that the data show, from 0.
struct Term {
    double n = 0;
    double value = 0;
    /// The standard deviation that the last digit gives it.
    double rounding = 0;
};

/// As they were read, in the sheet's unit of length. A track has those of its textbook result.
struct Flights {
    std::vector<Term> heights{};
    std::vector<Term> times{};
};

/// A film's bounce, and the same one in its sound.
struct HeardBounce {
    std::size_t number = 0;
    Estimate seen;
    Estimate heard;
};

/// All that one trial says by itself.
struct TrialFit {
    /// As read, whether or not it could be fitted.
    Trial data;
    /// If there is one, nothing below is set, unless it is a lone flight.
    std::optional<DataProblem> problem;

    Flights flights;
    Drop drop;
    /// With no air and instant bounces.
    Result textbook;
    /// With them taken out; none unless the ball is known or its drag was fitted.
    std::optional<Result> real;
    /// `result().total()`
    Estimate best;
    /// Only where something but the fall itself gives the metres (m/s²).
    std::optional<Estimate> gravity;

    /// The points that the fit rests on: t in seconds, and for a track y upward from the floor
    /// and x, both in metres.
    SharedPoints used;
    /// Metres in a unit of the sheet, at the floor; unless `scaleIsKnown`, worked out from gravity.
    double metresPerUnit = 1;
    bool scaleIsKnown = false;
    /// Of a track's height (m); zero where whole flights were not tracked.
    double noise = 0;
    /// How many times slowed a film is, if only the ball's size shows that. Its times here are
    /// true.
    double slowing = 1;

    bool largerIsUp = true;
    /// In the sheet's unit.
    double floor = 0;
    std::size_t outliers = 0;
    std::size_t repeatedFrames = 0;
    bool framesRespaced = false;
    std::size_t otherDrops = 0;
    /// The fitted flights in the sheet's unit, to draw over a track.
    std::vector<DataPoint> curve;
    /// Bounces that can be seen in a track, outside the flights that were fitted.
    std::size_t unlistedImpacts = 0;
    /// The log-likelihood of a track's points on its flights, against their lying at any height.
    double evidence = 0;
    /// Of a `straight` track: its speeds before and after the bounce, in the sheet's unit a second.
    /// It then has no flights.
    std::optional<std::pair<double, double>> speeds{};
    /// Of a film with its sound: the bounces that both show, each from the one alone.
    std::vector<HeardBounce> heard{};
    /// Whether the two agree, so that the results rest on both.
    bool usesSound = false;

    [[nodiscard]] const Result& result() const { return real ? *real : textbook; }
    /// A throw or a fall. It has no bounce, which is its problem, but it has its places and g.
    [[nodiscard]] bool isLoneFlight() const { return problem && drop.places; }

    /// Null if that row of the sheet is not among `used`.
    [[nodiscard]] const DataPoint* usedAt(std::size_t row) const {
        // They are in time order, which may run up the sheet.
        const bool upward = !used.empty() && used.front().row > used.back().row;
        const auto found = std::ranges::partition_point(used, [&](const DataPoint& point) {
            return upward ? point.row > row : point.row < row;
        });
        return found != used.end() && found->row == row ? &*found : nullptr;
    }
};

/// Finds the drop in a trial, and fits it with no ball named.
TrialFit fitTrial(const Measurement& measurement, Trial trial);

/// The same trial, with the air and the contact time of that ball taken out.
TrialFit withBall(TrialFit fit, const Measurement& measurement, const RealBall& ball);

/// A film's trial together with the same drop in its sound, both with no ball named.
TrialFit withSound(TrialFit film, const Measurement& measurement, const TrialFit& sound);

} // namespace bouncelab
