#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

/// `PROGRAM [SUITE [Qt Test arguments]]`; with no suite named, all of them run.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    // No test may open the real microphone. One that needs any starts its own server on this
    // socket.
    qputenv("PULSE_SERVER", "unix:" + home.filePath("sound").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (qEnvironmentVariableIsSet("WINDIR")) {
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
    }
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=1").toLatin1());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const Application application(argc, argv);
    QCoreApplication::setOrganizationName(QStringLiteral("bouncelab-tests"));

    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const auto& [name, make] : bouncelab::test::suites()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(make().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0) {
        qCritical("There is no suite called %s", qPrintable(wanted));
    }
    return ran == 0 || failures > 0 ? 1 : 0;
}
