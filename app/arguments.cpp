#include "app/arguments.h"

#include "core/files/errors.h"
#include "core/files/messages.h"

#include <QRegularExpression>

#include <cmath>

namespace bouncelab {

Arguments::Arguments(const QStringList& words, const QList<QCommandLineOption>& options,
                     qsizetype mostOperands) {
    parser_.addOptions(options);
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser_.parse(QStringList{QCoreApplication::applicationName()} + words)) {
        const QStringList unknown = parser_.unknownOptionNames();
        if (unknown.isEmpty()) {
            throw InputError(parser_.errorText());
        }
        QStringList known{QStringLiteral("--help"), QStringLiteral("--version")};
        for (const QCommandLineOption& option : options) {
            known << "--" + option.names().constLast();
        }
        const QString given = (unknown[0].size() == 1 ? "-" : "--") + unknown[0];
        throw InputError(
            tr("unknown option %1; %2").arg(given, Messages::suggestion(given, known)));
    }
    if (operands().size() > mostOperands) {
        throw InputError(tr("unexpected argument \"%1\"; see bouncelab --help")
                             .arg(operands().at(mostOperands)));
    }
}

std::optional<QString> Arguments::text(const QString& option) const {
    return parser_.isSet(option) ? std::optional(parser_.value(option)) : std::nullopt;
}

std::optional<double> Arguments::number(const QString& option) const {
    const std::optional<QString> given = text(option);
    if (!given) {
        return std::nullopt;
    }
    static const QRegularExpression grouped(QStringLiteral(R"(^[1-9]\d{0,2},\d{3}$)"));
    if (given->contains(grouped)) {
        throw InputError(tr("--%1: \"%2\" is ambiguous; use a decimal point or no separator")
                             .arg(option, *given));
    }
    bool valid = false;
    const double value = QString(*given).replace(u',', u'.').toDouble(&valid);
    if (!valid || !std::isfinite(value)) {
        throw InputError(tr("--%1: must be a number, got \"%2\"").arg(option, *given));
    }
    return value;
}

} // namespace bouncelab
