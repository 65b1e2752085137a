#include "core/files/output_file.h"

#include "core/files/errors.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>

namespace bouncelab {

OutputFile::OutputFile(std::unique_ptr<QFileDevice> device, QString name)
    : device_(std::move(device)), name_(std::move(name)) {}

OutputFile::OutputFile(const QString& path) : name_(path) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile() && !target.isDir()) {
        // A pipe or a device is written to, never replaced.
        device_ = std::make_unique<QFile>(path);
    } else {
        device_ = std::make_unique<QSaveFile>(path);
    }
    if (!device_->open(QIODevice::WriteOnly)) {
        fail(device_->errorString());
    }
}

OutputFile OutputFile::standardOutput() {
    auto file = std::make_unique<QFile>();
    const bool opened = file->open(stdout, QIODevice::WriteOnly);
    OutputFile output(std::move(file), tr("standard output"));
    if (!opened) {
        output.fail(output.device_->errorString());
    }
    return output;
}

void OutputFile::write(QByteArrayView bytes) {
    if (device_->write(bytes.data(), bytes.size()) != bytes.size()) {
        fail(device_->errorString());
    }
}

void OutputFile::commit() {
    // QSaveFile::commit() alone would miss a failure of its last, buffered write.
    auto* atomic = qobject_cast<QSaveFile*>(device_.get());
    if (!device_->flush() || (atomic != nullptr && !atomic->commit())) {
        fail(device_->errorString());
    }
}

void OutputFile::fail(const QString& cause) const {
    throw Failure(tr("%1: cannot be written: %2").arg(name_, cause));
}

void writeWhole(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace bouncelab
