#pragma once

#include "core/book/results.h"
#include "core/math/vec2.h"

namespace bouncelab {

/// What is drawn over a film, in the steadied pixels of its table.
struct FilmOverlay {
    FilmOverlay() = default;
    /// Of one of the data set's tables.
    FilmOverlay(const SetResult& set, const FittedTable& film);

    /// The row nearest to each impact.
    std::vector<std::size_t> impacts;
    /// Where the fitted camera sees the fitted ball, by row.
    std::map<std::size_t, Vec2> simulated;

    struct Velocity {
        /// In pixels a second, and its size in m/s.
        Vec2 pixels;
        double speed = 0;
    };
    /// As measured, by row.
    std::map<std::size_t, Velocity> velocities;

private:
    void addFittedBall(const TrialResult& trial, bool sideways);
    void addVelocities(const TrialResult& trial, bool sideways);
};

} // namespace bouncelab
