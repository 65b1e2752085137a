#pragma once

#include "core/files/json_reader.h"

namespace bouncelab {

LessonStep readLessonStep(JsonObject& object);

/// Leaves out what has its default.
nlohmann::ordered_json lessonStepJson(const LessonStep& step);

Worksheet readWorksheet(JsonObject& object);
nlohmann::ordered_json worksheetJson(const Worksheet& sheet);

} // namespace bouncelab
