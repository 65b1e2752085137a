#pragma once

#include "tests/support/sounds.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

namespace bouncelab::test {

/// A sound server of the test's own, whose microphone hears only what is played to it.
class PrivatePulse {
public:
    static bool isInstalled() {
        return !QStandardPaths::findExecutable("pulseaudio").isEmpty() &&
               !QStandardPaths::findExecutable("pacat").isEmpty();
    }

    PrivatePulse() {
        const QString socket = qEnvironmentVariable("PULSE_SERVER").section(u':', 1);
        server_.start("pulseaudio",
                      {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                       "--disable-shm", "-L",
                       "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_COMPARE_WITH_TIMEOUT(control("info"), 0, 20'000);
    }
    Q_DISABLE_COPY_MOVE(PrivatePulse)
    ~PrivatePulse() {
        for (QProcess* process : {&player_, &server_}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    static int control(const QString& words) {
        QProcess pactl;
        pactl.start("pactl", words.split(u' '));
        pactl.waitForFinished();
        return pactl.exitCode();
    }

    /// Later versions of Qt take no sink's monitor for a microphone, so it is made a source.
    static void plugIn() {
        QCOMPARE(control("load-module module-null-sink sink_name=room rate=48000 norewinds=1"), 0);
        QCOMPARE(control("load-module module-remap-source master=room.monitor source_name=mic"), 0);
        QCOMPARE(control("set-default-source mic"), 0);
    }
    /// How the program tells of `unplug`. Under Qt 6.11 the device only falls silent.
    static QString wordsOfLoss() {
        return QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? "unplugged"
                                                      : "(unplugged|stopped sending sound)";
    }

    static void unplug() {
        control("unload-module module-remap-source");
        control("unload-module module-null-sink");
    }

    /// Returns at once.
    void play(const TrueSound& sound) {
        player_.waitForFinished();
        QFile file(QDir::home().filePath("played"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(std::bit_cast<const char*>(sound.samples.data()), 4 * std::ssize(sound.samples));
        file.close();
        player_.start("pacat", {"--raw", "--format=float32le", "--channels=1", "--rate=32000",
                                file.fileName()});
    }

private:
    QProcess server_;
    QProcess player_;
};

} // namespace bouncelab::test
