#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

#include "core/analysis/episode.h"

namespace bouncelab {

/// One command's arguments. Whatever is wrong with them throws InputError.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const QStringList& words, const QList<QCommandLineOption>& options,
              qsizetype mostOperands);

    [[nodiscard]] QStringList operands() const { return parser_.positionalArguments(); }
    [[nodiscard]] std::optional<QString> text(const QString& option) const;
    /// Of an option that may be given several times.
    [[nodiscard]] QStringList texts(const QString& option) const { return parser_.values(option); }
    [[nodiscard]] bool flag(const QString& option) const;
    /// Takes a decimal point or a decimal comma.
    [[nodiscard]] std::optional<double> number(const QString& option) const;

    /// The place of the option's text among `choices`, in any letter case.
    [[nodiscard]] std::optional<std::size_t> choice(const QString& option,
                                                    const QStringList& choices) const;
    [[nodiscard]] std::optional<std::size_t>
    keyChoice(const QString& option, std::span<const std::string_view> keys) const;
    /// The one operand, which must be there.
    [[nodiscard]] QString scene() const;
    /// Those named by each --body.
    [[nodiscard]] std::vector<BodyId> bodies(const Scene& scene) const;

    /// The soft bounce that --bounce names, of the last of `bodies` or of any. Without that option,
    /// the latest by `time`.
    [[nodiscard]] Episode episode(const Recording& run, const std::vector<BodyId>& bodies,
                                  double time) const;

    /// The same for a piece of an option's text.
    static double numberIn(const QString& given, const QString& option);
    static std::size_t choiceOf(const QString& given, const QString& option,
                                const QStringList& choices);

private:
    QCommandLineParser parser_;
};

} // namespace bouncelab
