#include "app/arguments.h"
#include "app/commands.h"
#include "app/picture_commands.h"
#include "core/files/scene_file.h"
#include "core/media/media_import.h"
#include "core/words/errors.h"
#include "ui/window/languages.h"
#include "ui/window/window_keeper.h"
#include "ui/words/localised_scenes.h"

#include <QApplication>
#include <QDir>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <iostream>

namespace bouncelab {
namespace {

enum ExitStatus : std::uint8_t { Done = 0, OtherFailure = 1, BadInput = 2 };

/// Takes `--language CODE` out of the words, since it goes with every command.
QString takeLanguage(QStringList& words) {
    const qsizetype at = words.indexOf(QRegularExpression("--language(=.*)?"));
    if (at < 0) {
        return {};
    }
    const qsizetype count =
        words[at].contains(u'=') ? 1 : std::min<qsizetype>(2, words.size() - at);
    const Arguments option(words.mid(at, count), {{"language", {}, "CODE"}}, 0);
    words.remove(at, count);
    return Languages::codes().at(
        static_cast<qsizetype>(option.choice("language", Languages::codes()).value()));
}

/// Takes the tables, films and sounds out of the words. A scene may have any name, even `a.txt`.
QStringList takeDataFiles(QStringList& words) {
    const auto isData = [](const QString& path) {
        QFile file(path);
        return (QDir::match(MediaImport::allPatterns(), QFileInfo(path).fileName()) ||
                MediaImport::isMedia(path)) &&
               file.open(QIODevice::ReadOnly) && !file.read(64).trimmed().startsWith('{');
    };
    QStringList data;
    std::ranges::copy_if(words, std::back_inserter(data), isData);
    words.removeIf([&data](const QString& word) { return data.contains(word); });
    return data;
}

/// Windows and macOS always have a display, and on Windows the offscreen platform finds no fonts.
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
constexpr bool mayLackDisplay = true;
#else
constexpr bool mayLackDisplay = false;
#endif

void paintWithNoDisplay() {
    if (mayLackDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
}

/// Qt aborts when it finds no display; a message and a status serve a script better.
void requireDisplay() {
    if (mayLackDisplay && qEnvironmentVariableIsEmpty("DISPLAY") &&
        qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Failure(Commands::tr("there is no display to open the window on; "
                                   "see bouncelab --help for what works without one"));
    }
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName(QStringLiteral("bouncelab"));
    QCoreApplication::setOrganizationName(QStringLiteral("bouncelab"));
    QCoreApplication::setApplicationVersion(QStringLiteral(BOUNCELAB_VERSION));

    Lab lab;
    QString source;
    QStringList data;
    QString language;
    QStringList words;
    const auto paints = [&words] {
        return words.value(0) == u"render" || words.value(0) == u"report";
    };
    {
        // All that can be refused is refused here, before a display is needed.
        QCoreApplication console(argc, argv);
        words = QCoreApplication::arguments().mid(1);
        language = takeLanguage(words);
        Languages::install(&console, language);
        if (const Commands::Command command = Commands::find(words)) {
            command(words.mid(1));
            return Done;
        }
        if (paints()) {
            paintWithNoDisplay();
            QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
        } else {
            data = takeDataFiles(words);
            source = Arguments(words, {}, 1).operands().value(0, openingScene);
            lab = loadLocalisedLab(source);
            requireDisplay();
        }
    }
    // Qt would take options such as --title for its own.
    int programNameAlone = 1;
    QApplication application(programNameAlone, argv);
    Languages::install(&application, language);
    if (paints()) {
        (words[0] == u"render" ? PictureCommands::render : PictureCommands::report)(words.mid(1));
        return Done;
    }
    QGuiApplication::setDesktopFileName(QStringLiteral("bouncelab"));
    Workbench workbench(lab, scenePathOf(source));
    const WindowKeeper keeper(workbench, application);
    if (!data.isEmpty()) {
        keeper.window().addData(data);
    } else if (!words.isEmpty()) {
        workbench.goToStep(0);
    }
    keeper.window().offerRecovery();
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
    } catch (const std::bad_alloc&) {
        // Not translated, since that would need memory too.
        std::cerr << "there is not enough free memory\n";
        return bouncelab::OtherFailure;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return bouncelab::OtherFailure;
    }
}
