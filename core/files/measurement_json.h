#pragma once

#include "core/files/json_reader.h"

namespace bouncelab {

// The `measurement` and `sweep` of a scene file.

Measurement readMeasurement(JsonObject& object);
nlohmann::ordered_json measurementJson(const Measurement& data);

SweepPlan readSweepPlan(JsonObject& object);
nlohmann::ordered_json sweepPlanJson(const SweepPlan& plan);

} // namespace bouncelab
