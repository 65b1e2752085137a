#pragma once

#include <QCoreApplication>
#include <QImage>

#include <memory>
#include <vector>

struct AVCodecContext;
struct AVFormatContext;
struct AVFrame;
struct AVPacket;
struct SwsContext;

namespace bouncelab {

/// Encodes pictures as a clip, in memory. Every failure throws Failure.
class ClipWriter {
    Q_DECLARE_TR_FUNCTIONS(ClipWriter)

public:
    enum class Format : std::uint8_t { Mp4, Gif };

    /// A GIF times its frames in hundredths of a second.
    static constexpr int framesPerSecond(Format format) { return format == Format::Gif ? 25 : 30; }

    /// Every picture must be like `sample`, whose sides are even and from which a GIF takes its
    /// colours.
    ClipWriter(Format format, const QImage& sample);

    void add(const QImage& picture);
    [[nodiscard]] QByteArray finish();

private:
    template <class Thing>
    using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

    /// Null ends the clip.
    void encode(const AVFrame* frame);
    void fillWithColours(const QImage& picture);
    void fillWithIndices(const QImage& picture);

    Owned<AVFormatContext> file_;
    Owned<AVCodecContext> encoder_;
    Owned<AVPacket> packet_;
    Owned<AVFrame> frame_;
    Owned<SwsContext> converter_;
    /// Empty unless it is a GIF.
    QList<QRgb> palette_;
    /// The last picture, as it went into `frame_`.
    std::vector<QByteArray> bands_;
};

} // namespace bouncelab
