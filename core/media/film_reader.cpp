#include "core/media/film_reader.h"

#include "core/media/tone_map.h"
#include "core/words/errors.h"

#include <cstring>

extern "C" {
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

namespace bouncelab {
namespace {

/// Null if the stream has none.
const std::uint8_t* displayMatrixOf(const AVStream& stream) {
#if LIBAVFORMAT_VERSION_MAJOR >= 61
    const AVPacketSideData* data =
        av_packet_side_data_get(stream.codecpar->coded_side_data,
                                stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return data != nullptr ? data->data : nullptr;
#else
    return av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
}

} // namespace

FilmReader::FilmReader(const QString& path)
    : stream_(path, MediaStream::Kind::Video), scaler_(nullptr, sws_freeContext) {
    if (const std::uint8_t* bytes = exists() ? displayMatrixOf(stream_.stream()) : nullptr) {
        // It shows (x, y) at (m0 x + m3 y, m1 x + m4 y).
        std::array<std::int32_t, 9> m{};
        std::memcpy(m.data(), bytes, sizeof m);
        swapped_ = std::abs(1.0 * m[1]) > std::abs(1.0 * m[0]);
        mirroredAcross_ = m[swapped_ ? 3 : 0] < 0;
        mirroredDown_ = m[swapped_ ? 1 : 4] < 0;
    }
    constexpr int smallest = 32;
    if (exists() &&
        std::min(sizeWithin(100'000).width(), sizeWithin(100'000).height()) < smallest) {
        throw InputError(
            MediaStream::tr("has a picture that is too small or too narrow to show a bounce"));
    }
}

double FilmReader::captureRate() const {
    // FFmpeg writes the number out with the decimal mark of the user's language.
    return stream_.tag("com.android.capture.fps").replace(u',', u'.').toDouble();
}

QSize FilmReader::size() const {
    const AVStream& stream = stream_.stream();
    const AVRational shape = stream.sample_aspect_ratio.num > 0
                                 ? stream.sample_aspect_ratio
                                 : stream.codecpar->sample_aspect_ratio;
    const double stretch =
        shape.num > 0 && shape.den > 0 ? std::clamp(av_q2d(shape), 0.25, 4.0) : 1;
    const QSize stored(qRound(stretch * stream.codecpar->width), stream.codecpar->height);
    return swapped_ ? stored.transposed() : stored;
}

QSize FilmReader::sizeWithin(int pixels) const {
    return size() *
           std::min(1.0, std::sqrt(pixels / std::max(1.0, 1.0 * size().width() * size().height())));
}

Picture FilmReader::picture(QSize size) {
    return scaled(size, AV_PIX_FMT_YUV444P);
}

QImage FilmReader::image(QSize size) {
    const auto [green, blue, red] = scaled(size, AV_PIX_FMT_GBRP);
    QImage image(size, QImage::Format_RGB888);
    for (int y = 0; y < size.height(); ++y) {
        uchar* out = image.scanLine(y);
        for (int x = 0; x < size.width(); ++x) {
            out = std::ranges::copy(std::array{red.row(y)[x], green.row(y)[x], blue.row(y)[x]}, out)
                      .out;
        }
    }
    if (frame_->color_trc == AVCOL_TRC_ARIB_STD_B67 || frame_->color_trc == AVCOL_TRC_SMPTE2084) {
        toneMap(image, frame_->color_trc == AVCOL_TRC_SMPTE2084 ? HdrCurve::Pq : HdrCurve::Hlg);
    }
    return image;
}

Picture FilmReader::scaled(QSize size, int format) {
    const QSize stored = swapped_ ? size.transposed() : size;
    scaler_.reset(sws_getCachedContext(scaler_.release(), frame_->width, frame_->height,
                                       static_cast<AVPixelFormat>(frame_->format), stored.width(),
                                       stored.height(), static_cast<AVPixelFormat>(format),
                                       SWS_AREA, nullptr, nullptr, nullptr));
    // The scaler may write past the end of a row, so it gets a frame with FFmpeg's own padding.
    const std::unique_ptr<AVFrame, void (*)(AVFrame*)> target(
        av_frame_alloc(), [](AVFrame* it) { av_frame_free(&it); });
    target->format = format;
    target->width = stored.width();
    target->height = stored.height();
    if (!scaler_ || av_frame_get_buffer(target.get(), 0) < 0) {
        throw InputError(MediaStream::tr("has a picture that cannot be decoded here"));
    }
    if (format == AV_PIX_FMT_GBRP) {
        const int* matrix = sws_getCoefficients(frame_->colorspace);
        constexpr int one = 1 << 16;
        sws_setColorspaceDetails(scaler_.get(), matrix,
                                 frame_->color_range == AVCOL_RANGE_JPEG ? 1 : 0, matrix, 1, 0, one,
                                 one);
    }
    sws_scale(scaler_.get(), frame_->data, frame_->linesize, 0, frame_->height, target->data,
              target->linesize);
    Picture picture;
    for (std::size_t i = 0; i < picture.size(); ++i) {
        Plane plane(stored.width(), stored.height());
        for (int y = 0; y < plane.height; ++y) {
            std::copy_n(target->data[i] + std::ptrdiff_t{y} * target->linesize[i], plane.width,
                        plane.row(y));
        }
        picture[i] = upright(std::move(plane));
    }
    return picture;
}

Plane FilmReader::upright(Plane plane) const {
    if (!swapped_ && !mirroredAcross_ && !mirroredDown_) {
        return plane;
    }
    Plane shown(swapped_ ? plane.height : plane.width, swapped_ ? plane.width : plane.height);
    const std::ptrdiff_t across = swapped_ ? plane.width : 1;
    const std::ptrdiff_t down = swapped_ ? 1 : plane.width;
    const std::ptrdiff_t step = mirroredAcross_ ? -across : across;
    for (int y = 0; y < shown.height; ++y) {
        const std::uint8_t* first = plane.bytes.data() +
                                    down * (mirroredDown_ ? shown.height - 1 - y : y) +
                                    (mirroredAcross_ ? across * (shown.width - 1) : 0);
        std::uint8_t* out = shown.row(y);
        for (std::ptrdiff_t x = 0, end = shown.width; x < end; ++x) {
            out[x] = first[x * step];
        }
    }
    return shown;
}

} // namespace bouncelab
