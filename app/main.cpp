#include "app/arguments.h"
#include "app/commands.h"
#include "core/files/errors.h"
#include "core/files/scene_file.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <iostream>

namespace bouncelab {
namespace {

enum ExitStatus : std::uint8_t { Done = 0, OtherFailure = 1, BadInput = 2 };

void installTranslations(QCoreApplication& application) {
    const std::array catalogues{
        std::pair(QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
        std::pair(QStringLiteral("bouncelab"), QStringLiteral(":/i18n"))};
    for (const auto& [name, folder] : catalogues) {
        auto* translator = new QTranslator(&application);
        if (translator->load(QLocale(), name, QStringLiteral("_"), folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

/// Qt aborts when it finds no display; a message and a status serve a script better.
void requireDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Failure(Commands::tr("there is no display to open the window on; "
                                   "see bouncelab --help for what works without one"));
    }
#endif
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName(QStringLiteral("bouncelab"));
    QCoreApplication::setOrganizationName(QStringLiteral("bouncelab"));
    QCoreApplication::setApplicationVersion(QStringLiteral(BOUNCELAB_VERSION));

    Scene scene;
    QString source;
    {
        // All that can be refused is refused here, before a display is needed.
        QCoreApplication console(argc, argv);
        installTranslations(console);
        const QStringList words = QCoreApplication::arguments().mid(1);
        if (const Commands::Command command = Commands::find(words)) {
            command(words.mid(1));
            return Done;
        }
        source = Arguments(words, {}, 1).operands().value(0, QStringLiteral("four-balls"));
        scene = loadScene(source);
        requireDisplay();
    }
    QApplication application(argc, argv);
    installTranslations(application);
    MainWindow window(scene, scenePathOf(source));
    window.show();
    window.offerRecovery();
    return QApplication::exec();
}

} // namespace
} // namespace bouncelab

int main(int argc, char** argv) {
    try {
        return bouncelab::run(argc, argv);
    } catch (const bouncelab::InputError& error) {
        std::cerr << error.what() << '\n';
        return bouncelab::BadInput;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return bouncelab::OtherFailure;
    }
}
