#pragma once

#include <QCoreApplication>

#include <memory>

struct AVCodecContext;
struct AVFormatContext;
struct AVFrame;
struct AVPacket;
struct AVStream;

namespace bouncelab {

/// Decodes the picture or the sound of a local file. It follows no playlist and no link.
class MediaStream {
    Q_DECLARE_TR_FUNCTIONS(MediaStream)

public:
    enum class Kind : std::uint8_t { Video, Sound };

    /// By what it holds, whatever its name.
    static bool recognises(const QString& path);

    /// Throws InputError with the cause, but not the file's name.
    MediaStream(const QString& path, Kind kind);

    /// Whether the file has a stream of that kind. If not, nothing below may be called.
    [[nodiscard]] bool exists() const { return stream_ != nullptr; }
    [[nodiscard]] const AVStream& stream() const { return *stream_; }
    /// As the file states it (s); 0 if it does not.
    [[nodiscard]] double duration() const;
    /// Empty if the file has no such tag.
    [[nodiscard]] QString tag(const char* key) const;

    /// Good until the next call; null at the end. What cannot be decoded is passed over.
    const AVFrame* next();
    /// Of that frame, from the start of the file (s).
    [[nodiscard]] double time() const { return time_; }
    /// To the key frame before that time.
    void seek(double time);
    /// Once at the end: whether some of it was damaged or missing.
    [[nodiscard]] bool isDamaged() const;

private:
    template <class Thing>
    using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

    void feed();
    [[nodiscard]] double start() const;

    Owned<AVFormatContext> file_;
    Owned<AVCodecContext> decoder_;
    Owned<AVPacket> packet_;
    Owned<AVFrame> frame_;
    const AVStream* stream_ = nullptr;
    double time_ = 0;
    /// The end of the last packet that was read, and how many could not be decoded.
    double reached_ = 0;
    int faults_ = 0;
};

} // namespace bouncelab
