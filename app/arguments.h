#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

namespace bouncelab {

/// One command's arguments. Whatever is wrong with them throws InputError.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const QStringList& words, const QList<QCommandLineOption>& options,
              qsizetype mostOperands);

    [[nodiscard]] QStringList operands() const { return parser_.positionalArguments(); }
    [[nodiscard]] std::optional<QString> text(const QString& option) const;
    /// Takes a decimal point or a decimal comma.
    [[nodiscard]] std::optional<double> number(const QString& option) const;

private:
    QCommandLineParser parser_;
};

} // namespace bouncelab
