#include "core/media/loudness.h"

#include "core/media/media_stream.h"
#include "core/scene/limits.h"
#include "core/words/errors.h"

#include <cstring>

extern "C" {
#include <libavutil/frame.h>
#include <libswresample/swresample.h>
}

namespace bouncelab {
namespace {

constexpr int sampleRate = 32'000;
constexpr int samplesInStep = 8;

using OwnedFrame = std::unique_ptr<AVFrame, void (*)(AVFrame*)>;

OwnedFrame owned(AVFrame* frame) {
    return {frame, [](AVFrame* it) { av_frame_free(&it); }};
}

} // namespace

LoudnessMeter::LoudnessMeter() : mixer_(swr_alloc(), [](SwrContext* it) { swr_free(&it); }) {}

std::vector<float> LoudnessMeter::add(const AVFrame& frame) {
    const OwnedFrame in = owned(av_frame_clone(&frame));
    const OwnedFrame out = owned(av_frame_alloc());
    if (in->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
        av_channel_layout_default(&in->ch_layout, frame.ch_layout.nb_channels);
    }
    av_channel_layout_default(&out->ch_layout, 1);
    out->sample_rate = sampleRate;
    out->format = AV_SAMPLE_FMT_FLT;
    if (swr_convert_frame(mixer_.get(), out.get(), in.get()) < 0) {
        swr_close(mixer_.get());
        return {};
    }
    std::vector<float> power;
    for (const float sample : std::span(reinterpret_cast<const float*>(out->data[0]),
                                        static_cast<std::size_t>(out->nb_samples))) {
        const float own = std::isfinite(sample) ? std::clamp(sample, -4.0F, 4.0F) : 0;
        const float change = own - std::exchange(last_, own);
        sum_ += change * change / samplesInStep;
        if (++count_ == samplesInStep) {
            count_ = 0;
            power.push_back(std::exchange(sum_, 0));
        }
    }
    return power;
}

std::vector<float> LoudnessMeter::add(std::span<const float> interleaved, int channels, int rate) {
    const OwnedFrame frame = owned(av_frame_alloc());
    av_channel_layout_default(&frame->ch_layout, channels);
    frame->sample_rate = rate;
    frame->format = AV_SAMPLE_FMT_FLT;
    frame->nb_samples = static_cast<int>(interleaved.size()) / channels;
    if (av_frame_get_buffer(frame.get(), 0) < 0) {
        return {};
    }
    std::memcpy(frame->data[0], interleaved.data(),
                sizeof(float) * static_cast<std::size_t>(frame->nb_samples * channels));
    return add(*frame);
}

Loudness loudnessOf(MediaStream& sound, const MediaProgress& goOn) {
    LoudnessMeter meter;
    std::vector<float> power;
    for (const AVFrame* frame = nullptr; (frame = sound.next()) != nullptr &&
                                         goOn(sound.time() / std::max(1.0, sound.duration()));) {
        const double heard = LoudnessMeter::step * static_cast<double>(power.size());
        if (std::max(sound.time(), heard) > limits::mediaSeconds) {
            throw InputError(
                MediaStream::tr("is longer than the limit of %1 minutes; trim it to the drop")
                    .arg(limits::mediaSeconds / 60));
        }
        // What was lost leaves a gap, and does not move all that follows.
        if (constexpr double slack = 0.02; sound.time() > heard + slack) {
            power.resize(static_cast<std::size_t>(sound.time() / LoudnessMeter::step));
        }
        std::ranges::copy(meter.add(*frame), std::back_inserter(power));
    }
    return {std::move(power), sound.isDamaged()};
}

} // namespace bouncelab
