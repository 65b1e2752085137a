#pragma once

#include "core/media/film_scan.h"

#include <memory>
#include <span>

struct AVFrame;
struct SwrContext;

namespace bouncelab {

class MediaStream;

/// Turns a sound into its loudness: the mean square in each step of time. Low tones count for
/// little, since an impact is sharp.
class LoudnessMeter {
public:
    /// (s)
    static constexpr double step = 0.25e-3;

    LoudnessMeter();

    /// Each gives the steps that have become whole. Channels are mixed.
    std::vector<float> add(const AVFrame& frame);
    std::vector<float> add(std::span<const float> interleaved, int channels, int rate);

private:
    std::unique_ptr<SwrContext, void (*)(SwrContext*)> mixer_;
    float last_ = 0;
    float sum_ = 0;
    int count_ = 0;
};

/// Of a whole recording.
struct Loudness {
    std::vector<float> power;
    bool damaged = false;
};

/// Throws InputError. If it is told not to go on, it gives what it has.
Loudness loudnessOf(MediaStream& sound, const MediaProgress& goOn);

} // namespace bouncelab
