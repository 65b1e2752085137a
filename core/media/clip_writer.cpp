#include "core/media/clip_writer.h"

#include "core/words/errors.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <cstring>
#include <unordered_map>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

namespace bouncelab {
namespace {

/// The rows that share their colours in a frame.
constexpr int rowsInBand = 2;

void requireSuccess(int status) {
    if (status < 0) {
        std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
        av_strerror(status, cause.data(), cause.size());
        throw Failure(ClipWriter::tr("the clip cannot be encoded: %1").arg(cause.data()));
    }
}

QByteArray takeBytes(AVFormatContext& file) {
    std::uint8_t* bytes = nullptr;
    const int count =
        file.pb != nullptr ? avio_close_dyn_buf(std::exchange(file.pb, nullptr), &bytes) : 0;
    const std::unique_ptr<void, void (*)(void*)> owned(bytes, av_free);
    return QByteArrayView(bytes, count).toByteArray();
}

/// A coarse cube for whatever comes later, and the commonest colours of the picture.
QList<QRgb> commonestColours(const QImage& picture) {
    QList<QRgb> palette;
    constexpr int levels = 4;
    constexpr int pitch = 255 / (levels - 1);
    for (int i = 0; i < levels * levels * levels; ++i) {
        palette << qRgb(i % levels * pitch, i / levels % levels * pitch,
                        i / (levels * levels) * pitch);
    }
    std::unordered_map<QRgb, int> counts;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            ++counts[picture.pixel(x, y)];
        }
    }
    std::vector<std::pair<QRgb, int>> ranked(counts.begin(), counts.end());
    std::ranges::sort(ranked, std::greater(),
                      [](auto it) { return std::pair(it.second, it.first); });
    QSet<QRgb> cells;
    for (const auto& [colour, count] : ranked) {
        constexpr QRgb cellBits = 0xf8f8f8;
        if (palette.size() < AVPALETTE_COUNT && !cells.contains(colour & cellBits)) {
            cells << (colour & cellBits);
            palette << colour;
        }
    }
    return palette;
}

} // namespace

ClipWriter::ClipWriter(Format format, const QImage& sample)
    : file_(avformat_alloc_context(),
            [](AVFormatContext* it) {
                takeBytes(*it);
                avformat_free_context(it);
            }),
      encoder_(nullptr, [](AVCodecContext* it) { avcodec_free_context(&it); }),
      packet_(av_packet_alloc(), [](AVPacket* it) { av_packet_free(&it); }),
      frame_(av_frame_alloc(), [](AVFrame* it) { av_frame_free(&it); }),
      converter_(sws_getContext(sample.width(), rowsInBand, AV_PIX_FMT_RGB32, sample.width(),
                                rowsInBand, AV_PIX_FMT_YUV420P, SWS_AREA | SWS_ACCURATE_RND,
                                nullptr, nullptr, nullptr),
                 sws_freeContext),
      palette_(format == Format::Gif ? commonestColours(sample) : QList<QRgb>()) {
    av_log_set_level(AV_LOG_QUIET);
    const bool gif = format == Format::Gif;
    file_->oformat = av_guess_format(gif ? "gif" : "mp4", nullptr, nullptr);
    const AVCodec* codec = avcodec_find_encoder(gif ? AV_CODEC_ID_GIF : AV_CODEC_ID_H264);
    requireSuccess(codec != nullptr && file_->oformat != nullptr ? 0 : AVERROR_ENCODER_NOT_FOUND);
    encoder_.reset(avcodec_alloc_context3(codec));
    frame_->width = encoder_->width = sample.width();
    frame_->height = encoder_->height = sample.height();
    frame_->format = encoder_->pix_fmt = gif ? AV_PIX_FMT_PAL8 : AV_PIX_FMT_YUV420P;
    frame_->pts = 0;
    encoder_->time_base = {1, framesPerSecond(format)};
    encoder_->colorspace = AVCOL_SPC_SMPTE170M;
    encoder_->flags |= gif ? 0 : AV_CODEC_FLAG_GLOBAL_HEADER;
    // A drawing comes out as small with this as with the usual preset, in a third of the time.
    av_opt_set(encoder_.get(), "preset", "veryfast", AV_OPT_SEARCH_CHILDREN);
    requireSuccess(avcodec_open2(encoder_.get(), codec, nullptr));
    requireSuccess(av_frame_get_buffer(frame_.get(), 0));
    AVStream* stream = avformat_new_stream(file_.get(), nullptr);
    stream->time_base = encoder_->time_base;
    requireSuccess(avcodec_parameters_from_context(stream->codecpar, encoder_.get()));
    requireSuccess(avio_open_dyn_buf(&file_->pb));
    requireSuccess(avformat_write_header(file_.get(), nullptr));
}

/// Most of a drawing stands still, and comparing it costs far less than converting it.
void ClipWriter::fillWithColours(const QImage& picture) {
    const std::array<int, 4> strides{static_cast<int>(picture.bytesPerLine())};
    bands_.resize(static_cast<std::size_t>(picture.height() / rowsInBand));
    for (std::ptrdiff_t place = 0; QByteArray & last : bands_) {
        const std::array<const std::uint8_t*, 4> from{
            picture.constScanLine(static_cast<int>(rowsInBand * place))};
        if (const QByteArrayView band(from[0], rowsInBand * picture.bytesPerLine()); band != last) {
            last = band.toByteArray();
            const std::array<std::uint8_t*, 4> to{frame_->data[0] +
                                                      rowsInBand * place * frame_->linesize[0],
                                                  frame_->data[1] + place * frame_->linesize[1],
                                                  frame_->data[2] + place * frame_->linesize[2]};
            sws_scale(converter_.get(), from.data(), strides.data(), 0, rowsInBand, to.data(),
                      std::data(frame_->linesize));
        }
        ++place;
    }
}

void ClipWriter::fillWithIndices(const QImage& picture) {
    const QImage indexed = picture.convertToFormat(QImage::Format_Indexed8, palette_);
    for (int y = 0; y < indexed.height(); ++y) {
        std::copy_n(indexed.constScanLine(y), indexed.width(),
                    frame_->data[0] + std::ptrdiff_t{y} * frame_->linesize[0]);
    }
    std::memset(frame_->data[1], 0, AVPALETTE_SIZE);
    std::memcpy(frame_->data[1], palette_.constData(),
                static_cast<std::size_t>(palette_.size()) * sizeof(QRgb));
}

void ClipWriter::add(const QImage& picture) {
    requireSuccess(av_frame_make_writable(frame_.get()));
    palette_.isEmpty() ? fillWithColours(picture) : fillWithIndices(picture);
    encode(frame_.get());
    ++frame_->pts;
}

void ClipWriter::encode(const AVFrame* frame) {
    requireSuccess(avcodec_send_frame(encoder_.get(), frame));
    while (avcodec_receive_packet(encoder_.get(), packet_.get()) == 0) {
        packet_->duration = 1;
        av_packet_rescale_ts(packet_.get(), encoder_->time_base, file_->streams[0]->time_base);
        requireSuccess(av_interleaved_write_frame(file_.get(), packet_.get()));
    }
}

QByteArray ClipWriter::finish() {
    encode(nullptr);
    requireSuccess(av_write_trailer(file_.get()));
    return takeBytes(*file_);
}

} // namespace bouncelab
