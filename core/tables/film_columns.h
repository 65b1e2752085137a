#pragma once

#include "core/tables/read_table.h"

// Readings of a table that was made from a film.
namespace bouncelab {

/// Where the ball is seen in one row, in pixels from the lower left corner; none if it is not.
std::optional<Vec2> seenPlaceAt(const ReadTable& film, std::size_t row);
Vec2 shakeAt(const ReadTable& film, std::size_t row);
/// The median, in pixels; 0 if the ball was never found.
double ballRadiusIn(const ReadTable& film);
/// When each frame was filmed, in the table's own unit: its stamp, or else its number.
const std::vector<double>& clockOf(const ReadTable& film);
/// The usual time from one row to the next, in the table's own unit.
double frameStepOf(const ReadTable& film);

/// Gives a trial what the film shows beside its heights: the ball's x and size, and the picture.
void addPicture(Trial& trial, const ReadTable& film, const TrialCells& cells);

} // namespace bouncelab
