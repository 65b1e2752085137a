#pragma once

#include "core/media/listener.h"

#include <QTimer>

class QAudioSource;
class QIODevice;

namespace bouncelab {

/// The system's default microphone, which is open for as long as this lives and nothing fails. It
/// needs an event loop.
class Microphone {
    Q_DECLARE_TR_FUNCTIONS(Microphone)

public:
    struct Handlers {
        /// Many times a second, with the drops that have ended since the last.
        std::function<void(const std::vector<ReadTable>&)> heard;
        /// With why it has closed. Neither may destroy the microphone.
        std::function<void(const QString&)> lost;
    };

    /// Throws Failure with the cause.
    explicit Microphone(Handlers handlers);
    Q_DISABLE_COPY_MOVE(Microphone)
    ~Microphone();

    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] bool isOpen() const { return input_ != nullptr; }
    [[nodiscard]] const Listener& listener() const { return listener_; }
    /// A ball that is still bouncing is handed over as far as it was heard.
    void close();

private:
    void read();
    void lose(const QString& cause);

    Handlers handlers_;
    Listener listener_;
    QString name_;
    std::unique_ptr<QAudioSource, void (*)(QAudioSource*)> source_;
    QIODevice* input_ = nullptr;
    /// The start of a sample whose end has not come yet.
    QByteArray unread_;
    QTimer watch_;
    int silentLooks_ = 0;
};

} // namespace bouncelab
