#pragma once

#include "core/files/json_reader.h"

namespace bouncelab {

// The `measurement` of a scene file.

Measurement readMeasurement(JsonObject& object);
nlohmann::ordered_json measurementJson(const Measurement& data);

} // namespace bouncelab
