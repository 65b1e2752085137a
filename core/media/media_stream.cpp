#include "core/media/media_stream.h"

#include "core/scene/limits.h"
#include "core/words/errors.h"

#include <QFileInfo>

#include <array>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

namespace bouncelab {
namespace {

QString causeOfAvError(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return QString::fromUtf8(text.data());
}

/// FFmpeg knows many more formats, but some of those follow links and others take any text.
int openAsMedia(const QString& path, AVFormatContext*& file) {
    av_log_set_level(AV_LOG_QUIET);
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist",
                "mov,matroska,avi,mpegts,mpeg,asf,flv,mxf,dv,h264,hevc,wav,w64,aiff,caf,au,amr,mp3,"
                "ogg,flac,aac,ac3,wv",
                0);
    const int result = avformat_open_input(
        &file, ("file:" + QFileInfo(path).absoluteFilePath()).toUtf8().data(), nullptr, &options);
    av_dict_free(&options);
    return result;
}

AVFormatContext* openLocalFile(const QString& path) {
    AVFormatContext* file = nullptr;
    const int result = openAsMedia(path, file);
    if (result < 0) {
        throw InputError(QFileInfo(path).isFile()
                             ? MediaStream::tr("is no film or sound that can be read, or it is cut "
                                               "off before its index (%1)")
                                   .arg(causeOfAvError(result))
                             : MediaStream::tr("cannot be read: %1").arg(causeOfAvError(result)));
    }
    return file;
}

} // namespace

bool MediaStream::recognises(const QString& path) {
    AVFormatContext* file = nullptr;
    const bool sure = QFileInfo(path).isFile() && openAsMedia(path, file) >= 0 &&
                      file->probe_score >= AVPROBE_SCORE_EXTENSION;
    avformat_close_input(&file);
    return sure;
}

MediaStream::MediaStream(const QString& path, Kind kind)
    : file_(openLocalFile(path), [](AVFormatContext* it) { avformat_close_input(&it); }),
      decoder_(nullptr, [](AVCodecContext* it) { avcodec_free_context(&it); }),
      packet_(av_packet_alloc(), [](AVPacket* it) { av_packet_free(&it); }),
      frame_(av_frame_alloc(), [](AVFrame* it) { av_frame_free(&it); }) {
    for (unsigned i = 0; i < file_->nb_streams; ++i) {
        if (const AVCodecParameters& it = *file_->streams[i]->codecpar;
            1.0 * it.width * it.height > limits::filmPixels) {
            throw InputError(tr("is %1 × %2 pixels, and the limit is 8,192 × 4,320")
                                 .arg(it.width)
                                 .arg(it.height));
        }
    }
    avformat_find_stream_info(file_.get(), nullptr);
    if (duration() > limits::mediaSeconds) {
        throw InputError(tr("is longer than the limit of %1 minutes; trim it to the drop")
                             .arg(limits::mediaSeconds / 60));
    }
    const int place = av_find_best_stream(
        file_.get(), kind == Kind::Video ? AVMEDIA_TYPE_VIDEO : AVMEDIA_TYPE_AUDIO, -1, -1, nullptr,
        0);
    // The cover of a song is no film.
    if (place < 0 || (file_->streams[place]->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0) {
        return;
    }
    for (unsigned i = 0; i < file_->nb_streams; ++i) {
        // With no length of its own, only the end of the longest stream shows whether all is there.
        const bool needed = static_cast<int>(i) == place || file_->streams[place]->duration <= 0;
        file_->streams[i]->discard = needed ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
    const AVCodecParameters* parameters = file_->streams[place]->codecpar;
    decoder_.reset(avcodec_alloc_context3(avcodec_find_decoder(parameters->codec_id)));
    avcodec_parameters_to_context(decoder_.get(), parameters);
    decoder_->pkt_timebase = file_->streams[place]->time_base;
    decoder_->max_pixels = limits::filmPixels;
    decoder_->thread_count = 0;
    if (avcodec_open2(decoder_.get(), nullptr, nullptr) < 0) {
        throw InputError(tr("is in a format that cannot be decoded here (%1)")
                             .arg(avcodec_get_name(parameters->codec_id)));
    }
    stream_ = file_->streams[place];
}

double MediaStream::duration() const {
    return file_->duration > 0 ? static_cast<double>(file_->duration) / AV_TIME_BASE : 0;
}

double MediaStream::start() const {
    return file_->start_time != AV_NOPTS_VALUE
               ? static_cast<double>(file_->start_time) / AV_TIME_BASE
               : 0;
}

QString MediaStream::tag(const char* key) const {
    const AVDictionaryEntry* entry = av_dict_get(file_->metadata, key, nullptr, 0);
    return entry != nullptr ? QString::fromUtf8(entry->value) : QString();
}

void MediaStream::feed() {
    while (av_read_frame(file_.get(), packet_.get()) >= 0) {
        const bool own = packet_->stream_index == stream_->index;
        faults_ += own && avcodec_send_packet(decoder_.get(), packet_.get()) < 0 ? 1 : 0;
        if (packet_->pts != AV_NOPTS_VALUE) {
            reached_ = std::max(
                reached_,
                (static_cast<double>(packet_->pts) + static_cast<double>(packet_->duration)) *
                        av_q2d(file_->streams[packet_->stream_index]->time_base) -
                    start());
        }
        av_packet_unref(packet_.get());
        if (own) {
            return;
        }
    }
    avcodec_send_packet(decoder_.get(), nullptr);
}

const AVFrame* MediaStream::next() {
    constexpr int mostFailures = 1000;
    for (int failures = 0, result = 0;
         (result = avcodec_receive_frame(decoder_.get(), frame_.get())) < 0; feed()) {
        failures += result != AVERROR(EAGAIN) ? 1 : 0;
        if (result == AVERROR_EOF || failures > mostFailures) {
            return nullptr;
        }
        faults_ += result != AVERROR(EAGAIN) ? 1 : 0;
    }
    const std::int64_t stamp = frame_->best_effort_timestamp;
    const double usualStep =
        stream_->avg_frame_rate.num > 0 ? av_q2d(av_inv_q(stream_->avg_frame_rate)) : 0;
    time_ = stamp != AV_NOPTS_VALUE
                ? static_cast<double>(stamp) * av_q2d(stream_->time_base) - start()
                : time_ + usualStep;
    return frame_.get();
}

void MediaStream::seek(double time) {
    // A camcorder's stream has no index, so the key frame must be run up to.
    const double runUp = (file_->iformat->flags & AVFMT_TS_DISCONT) != 0 ? 12 : 0;
    if (runUp > time) {
        av_seek_frame(file_.get(), -1, 0, AVSEEK_FLAG_BYTE);
    } else {
        av_seek_frame(
            file_.get(), stream_->index,
            static_cast<std::int64_t>((time - runUp + start()) / av_q2d(stream_->time_base)),
            AVSEEK_FLAG_BACKWARD);
    }
    avcodec_flush_buffers(decoder_.get());
}

bool MediaStream::isDamaged() const {
    constexpr double slack = 0.5;
    const double stated = stream_->duration > 0
                              ? static_cast<double>(stream_->duration) * av_q2d(stream_->time_base)
                              : duration();
    // A tag at either end of a sound is handed to the decoder as if it were a part of it.
    const int harmless = stream_->codecpar->codec_type == AVMEDIA_TYPE_AUDIO ? 2 : 0;
    const bool guessed = file_->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE;
    return faults_ > harmless || (!guessed && reached_ < stated - slack);
}

} // namespace bouncelab
