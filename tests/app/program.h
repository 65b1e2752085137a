#pragma once

#include "tests/support/contents.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#include <csignal>

namespace bouncelab::test {

/// The real program, with no display, in a folder of its own.
class Program {
public:
    struct Result {
        int status;
        QString output;
        QString errors;
    };

    /// Zero for no cap.
    struct Caps {
        std::size_t memory = 0;
        /// A file can grow no further, as on a full disk; the program is then told so, or killed.
        std::size_t fileBytes = 0;
        bool diesWhenFull = false;
        /// Standard output then goes to a file, which that cap holds too.
        bool outputToFile = false;
    };

// A sanitizer needs far more memory than any cap.
#if defined(Q_OS_UNIX) && !defined(BOUNCELAB_SANITIZED)
    static constexpr bool canBeCapped = true;
#else
    static constexpr bool canBeCapped = false;
#endif

    [[nodiscard]] QString pathOf(const QString& name) const { return folder_.filePath(name); }

    [[nodiscard]] Result operator()(const QString& words, const QString& locale = "C.UTF-8") const {
        return capped(words, Caps{0, 0, false}, locale);
    }

    [[nodiscard]] Result capped(const QString& words, [[maybe_unused]] Caps caps,
                                const QString& locale = "C.UTF-8") const {
        QProcessEnvironment environment;
        environment.insert("LC_ALL", locale);
        for (const char* name : {"HOME", "PATH", "PULSE_SERVER", "LOCPATH"}) {
            environment.insert(name, qEnvironmentVariable(name));
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        if (caps.outputToFile) {
            process.setStandardOutputFile(pathOf("output"));
        }

#ifdef Q_OS_UNIX
        process.setChildProcessModifier([caps] {
            for (const auto& [resource, most] :
                 {std::pair(RLIMIT_DATA, caps.memory), {RLIMIT_FSIZE, caps.fileBytes}}) {
                if (const rlimit limit{most, most}; most > 0) {
                    setrlimit(resource, &limit);
                }
            }
            std::signal(SIGXFSZ, caps.diesWhenFull ? SIG_DFL : SIG_IGN);
        });
#endif
        process.start(BOUNCELAB_PROGRAM, QProcess::splitCommand(words));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    [[nodiscard]] QByteArray read(const QString& name) const { return contentsOf(pathOf(name)); }

private:
    QTemporaryDir folder_;
};

} // namespace bouncelab::test
