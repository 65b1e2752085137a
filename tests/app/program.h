#pragma once

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace bouncelab::test {

/// The real program, with no display, in a folder of its own.
class Program {
public:
    struct Result {
        int status;
        QString output;
        QString errors;
    };

    [[nodiscard]] Result operator()(const QString& words, const QString& locale = "C.UTF-8") const {
        QProcessEnvironment environment;
        environment.insert("LC_ALL", locale);
        environment.insert("HOME", qEnvironmentVariable("HOME"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(BOUNCELAB_PROGRAM, QProcess::splitCommand(words));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_.filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
    }

    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir folder_;
};

} // namespace bouncelab::test
