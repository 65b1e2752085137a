#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace bouncelab {

/// The subcommands, which need no display. Each takes the words after its name and throws Failure.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    using Command = void (*)(const QStringList&);

    /// The command that `words` ask for; null if they ask for the window.
    static Command find(const QStringList& words);

private:
    static void help(const QStringList& words);
    static void version(const QStringList& words);
    static void scenes(const QStringList& words);
    static void validate(const QStringList& words);
    static void simulate(const QStringList& words);
};

} // namespace bouncelab
