#pragma once

#include "core/media/media_stream.h"
#include "core/media/picture.h"

#include <QImage>

struct SwsContext;

namespace bouncelab {

/// A film's frames as a player shows them: upright, and with square pixels.
class FilmReader {
public:
    /// Throws InputError.
    explicit FilmReader(const QString& path);

    /// Whether the file has a picture. If not, nothing below may be called.
    [[nodiscard]] bool exists() const { return stream_.exists(); }
    [[nodiscard]] MediaStream& stream() { return stream_; }
    [[nodiscard]] QSize size() const;
    /// Of the same shape, with at most so many pixels.
    [[nodiscard]] QSize sizeWithin(int pixels) const;
    /// How many frames were to be filmed in a second, if the file says; otherwise 0.
    [[nodiscard]] double captureRate() const;

    /// False at the end.
    bool next() { return (frame_ = stream_.next()) != nullptr; }
    /// The frame that `next` came to.
    [[nodiscard]] Picture picture(QSize size);
    [[nodiscard]] QImage image(QSize size);

private:
    [[nodiscard]] Picture scaled(QSize size, int format);
    [[nodiscard]] Plane upright(Plane plane) const;

    MediaStream stream_;
    const AVFrame* frame_ = nullptr;
    std::unique_ptr<SwsContext, void (*)(SwsContext*)> scaler_;
    /// How the stored picture is shown: first rows and columns are swapped, then it is mirrored.
    bool swapped_ = false;
    bool mirroredAcross_ = false;
    bool mirroredDown_ = false;
};

} // namespace bouncelab
