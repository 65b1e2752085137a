#pragma once

#include "core/files/json_reader.h"

namespace bouncelab {

// The `sweep` of a scene file.

SweepPlan readSweepPlan(JsonObject& object);
nlohmann::ordered_json sweepPlanJson(const SweepPlan& plan);

} // namespace bouncelab
