#pragma once

#include "core/book/lab_book.h"
#include "core/files/json_reader.h"

namespace bouncelab {

/// The graphs of a book, its columns of formulas and the uncertainties of its settings.
void readGraphs(JsonObject& object, LabBook& book);
void putGraphs(nlohmann::ordered_json& object, const LabBook& book);

} // namespace bouncelab
