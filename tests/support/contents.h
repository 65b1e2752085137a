#pragma once

#include <QFile>

namespace bouncelab::test {

/// Empty if the file cannot be read.
inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace bouncelab::test
