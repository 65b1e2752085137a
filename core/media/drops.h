#pragma once

#include "core/fitting/statistics.h"
#include "core/media/linking.h"
#include "core/media/speed_change.h"

namespace bouncelab {

/// The bounces of a thing from one release.
struct FilmDrop {
    /// On the scan's clock: the frames that were fitted, and its impacts.
    Range span;
    std::vector<double> impacts;
    Estimate e;
    double evidence = 0;
    /// In scanned pixels: its first and its last apex, and metres in a pixel by its fall if a unit
    /// of that clock is a second.
    double firstHeight = 0;
    double lastHeight = 0;
    double metresPerPixel = 0;
    /// Whether it falls towards the picture's lower edge, or if it is sideways, the left one.
    bool fallsAsUsual = true;
};

/// A thing in a film, and how it bounces.
struct FilmedBall {
    Trail trail;
    /// It falls across the picture.
    bool sideways = false;
    /// See `Measurement::straight`.
    bool straight = false;
    /// In their order; none if it does not bounce.
    std::vector<FilmDrop> drops{};
    /// If the film changes its speed: the part that is used.
    std::optional<SteadyStretch> steady{};
    /// It does not bounce, but it is thrown or it falls.
    bool flies = false;
    /// The user has said that it is the ball, whatever it looks like.
    bool isPicked = false;

    [[nodiscard]] double evidence() const;
    [[nodiscard]] double meanE() const;
};

/// The same fit as for any table decides whether it bounces, and which way is down.
FilmedBall ballOf(const FilmScan& scan, Trail trail, double gravity, bool isPicked = false);

/// The likeliest first, and then others at the same time that bounce nearly as clearly with another
/// e. If nothing bounces, it is just the most ball-like thing that flies, or any, or none.
std::vector<FilmedBall> ballsIn(const FilmScan& scan, double gravity);

} // namespace bouncelab
