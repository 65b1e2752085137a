#pragma once

#include "core/fitting/impact_series.h"
#include "core/tables/data_file.h"

namespace bouncelab {

/// Makes the table of a sound, whether that is in a file or has just been heard.
class SoundTable {
    Q_DECLARE_TR_FUNCTIONS(SoundTable)

public:
    /// With a column for each drop, and the sound's loudness but no link to a file.
    static ReadTable of(std::span<const std::vector<double>> drops, std::span<const float> power,
                        const Measurement& settings);
    /// Whether the fit takes it for a ball.
    static bool isTrusted(const ImpactSeries& series);

    /// With all the drops between the settings' two times. Throws InputError.
    static ImportedData ofRecording(std::span<const float> power, Measurement settings);
};

} // namespace bouncelab
