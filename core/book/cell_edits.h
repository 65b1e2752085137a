#pragma once

#include "core/book/lab_book.h"

#include <span>

// Changes to the cells of one table of a lab book. Each may throw InputError.
namespace bouncelab {

/// Into one of its cells, or just past its end. A column is either numbers or words.
void putText(BookTable& table, std::span<const CellPlace> cells, const QString& text);
void setHeading(BookTable& table, std::size_t column, const QString& heading);

/// Takes them back if all are left out already. A trial that is one cell is left out whole.
void toggleLeftOut(BookTable& table, std::span<const CellPlace> cells);
void toggleKept(BookTable& table, CellPlace cell);

} // namespace bouncelab
