#include "core/media/microphone.h"

#include "core/words/errors.h"

#include <QAudioSource>
#include <QMediaDevices>

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
#include <QPermissions>
#endif

namespace bouncelab {
namespace {

/// The system asks its user when the microphone is first opened.
bool isMicrophoneRefused() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0) && QT_CONFIG(permissions)
    return qApp->checkPermission(QMicrophonePermission()) == Qt::PermissionStatus::Denied;
#else
    return false;
#endif
}

/// In Qt 6.4 its destructor runs the event loop, which could delete its owner a second time.
void discardSource(QAudioSource* source) {
    source->stop();
    source->deleteLater();
}

} // namespace

Microphone::Microphone(Handlers handlers)
    : handlers_(std::move(handlers)), source_(nullptr, &discardSource) {
    const QAudioDevice device = QMediaDevices::defaultAudioInput();
    if (device.isNull()) {
        throw Failure(tr("No microphone was found. Plug one in, choose it in the system's sound "
                         "settings, and check that this program may use it."));
    }
    name_ = device.description();
    source_.reset(new QAudioSource(device, device.preferredFormat()));
    input_ = isMicrophoneRefused() ? nullptr : source_->start();
    if (input_ == nullptr || source_->error() != QAudio::NoError) {
        throw Failure(tr("The microphone “%1” could not be opened. Check that this program may use "
                         "it, and that no other holds it.")
                          .arg(name_));
    }
    QObject::connect(input_, &QIODevice::readyRead, &watch_, [this] { read(); });
    // Qt 6.4 has no signal for a device that goes. The system would go on with another one, and
    // the user would not know.
    watch_.callOnTimeout([this, id = device.id()] {
        constexpr int mostSilentLooks = 20;
        if (std::ranges::count(QMediaDevices::audioInputs(), id, &QAudioDevice::id) == 0) {
            lose(tr("The microphone “%1” has been unplugged.").arg(name_));
        } else if (++silentLooks_ > mostSilentLooks) {
            lose(tr("The microphone “%1” has stopped sending sound.").arg(name_));
        }
    });
    watch_.start(200);
}

Microphone::~Microphone() = default;

void Microphone::read() {
    if (!isOpen()) {
        return;
    }
    const QAudioFormat format = source_->format();
    unread_ += input_->readAll();
    std::vector<float> samples(
        static_cast<std::size_t>(unread_.size() / format.bytesPerFrame() * format.channelCount()));
    if (samples.empty()) {
        return;
    }
    qsizetype place = 0;
    for (float& sample : samples) {
        sample = format.normalizedSampleValue(unread_.constData() + place);
        place += format.bytesPerSample();
    }
    unread_.remove(0, place);
    silentLooks_ = 0;
    handlers_.heard(listener_.add(samples, format.channelCount(), format.sampleRate()));
}

void Microphone::close() {
    if (std::exchange(input_, nullptr) != nullptr) {
        watch_.stop();
        source_->stop();
        handlers_.heard(listener_.finish());
    }
}

void Microphone::lose(const QString& cause) {
    if (isOpen()) {
        close();
        handlers_.lost(cause);
    }
}

} // namespace bouncelab
