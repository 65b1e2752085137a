#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace bouncelab {

/// The subcommands that paint. They need a QApplication, but no display.
class PictureCommands {
    Q_DECLARE_TR_FUNCTIONS(PictureCommands)

public:
    static void render(const QStringList& words);
    static void report(const QStringList& words);
};

} // namespace bouncelab
