#pragma once

#include "core/book/experiments.h"
#include "core/book/lab_book.h"

// Changes to how one table of a lab book is read. Each may throw InputError.
namespace bouncelab {

/// Takes the unit of time or of length from the first column of its part.
void takeUnits(ReadTable& table, bool time, bool length);
void setPart(BookTable& table, std::size_t column, Part part);
void setTrials(BookTable& table, TableLayout::Trials trials);
/// Whether it cannot be read as that experiment until the drop height is given.
bool lacksDropHeight(const ReadTable& table, Experiment experiment);
/// Chooses the columns anew, if any suit it. `bounces` counts only for `Experiment::Timed`.
void setExperiment(BookTable& table, Experiment experiment, std::size_t bounces,
                   const std::optional<QString>& dropHeight = {});

/// Each reads the table afresh, and forgets the corrections.
void readAgain(BookTable& table);
void swapRowsAndColumns(BookTable& table);
void giveDropHeight(BookTable& table, const QString& height);

/// Gives its units and its ball to the data set's other tables of the same kind.
void shareUnits(LabBook& book, TableKey table);

} // namespace bouncelab
