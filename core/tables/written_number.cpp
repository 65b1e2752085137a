#include "core/tables/written_number.h"

#include "core/scene/parameters.h"
#include "core/tables/unit_table.h"
#include "core/words/errors.h"

#include <QRegularExpression>
#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

std::optional<double> plainNumber(std::string_view digits) {
    double value = 0;
    const auto read = fast_float::from_chars(std::to_address(digits.begin()),
                                             std::to_address(digits.end()), value);
    const bool whole = read.ec == std::errc() && read.ptr == std::to_address(digits.end());
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Also as a stopwatch shows it, in minutes and seconds.
std::optional<double> clockNumber(std::string_view digits) {
    const bool negativeClock =
        digits.starts_with('-') && digits.find(':') != std::string_view::npos;
    digits.remove_prefix(negativeClock ? 1 : 0);
    double total = 0;
    for (std::size_t colon = 0; (colon = digits.find(':')) != std::string_view::npos;) {
        total = 60 * (total + plainNumber(digits.substr(0, colon)).value_or(std::nan("")));
        digits.remove_prefix(colon + 1);
    }
    total += plainNumber(digits).value_or(std::nan(""));
    return std::isnan(total) ? std::nullopt : std::optional(negativeClock ? -total : total);
}

int decimalsOf(std::string_view digits) {
    const std::size_t exponent = std::min(digits.find_first_of("eE"), digits.size());
    const std::size_t point = std::min(digits.find('.'), exponent - 1);
    std::string_view power = digits.substr(std::min(exponent + 1, digits.size()));
    power.remove_prefix(power.starts_with('+') ? 1 : 0);
    return static_cast<int>(exponent - point - 1) -
           (power.empty()
                ? 0
                : static_cast<int>(std::clamp(plainNumber(power).value_or(0), -99., 99.)));
}

void dropDate(std::string& digits) {
    constexpr std::size_t dateLength = 10;
    if (digits.size() > dateLength + 5 && digits[4] == '-' && digits[7] == '-' &&
        digits[dateLength + 3] == ':') {
        digits.erase(0, dateLength + 1);
        digits.resize(digits.size() - (digits.ends_with('Z') ? 1 : 0));
    }
}

/// Leaves a decimal point and no grouping, and returns the decimal mark that was there.
char normalise(std::string& digits) {
    const std::size_t last = digits.find_last_of(".,");
    if (last == std::string::npos) {
        if (const std::size_t gap = digits.find_first_of(" '"); gap > 0 && gap <= 3) {
            std::erase(digits, char{digits[gap]});
        }
        return 0;
    }
    const char mark = digits[last];
    const std::size_t first = digits.find_first_of(mark == '.' ? ", '" : ". '");
    if (first < last && (last - first) % 4 == 0) {
        std::erase(digits, char{digits[first]});
    }
    std::ranges::replace(digits, mark, '.');
    return mark;
}

std::string inCommonSigns(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; })) {
        return std::string(text);
    }
    // A Spanish keyboard has º for °.
    const QString written = QString::fromUtf8(QByteArrayView(text)).replace(u'º', u'°');
    QString plain;
    for (const QChar letter : written) {
        // Or 10² would become 102.
        plain += letter.decompositionTag() == QChar::Super ? "^" : "";
        plain += letter.decompositionTag() == QChar::Fraction && !plain.endsWith(u' ') ? " " : "";
        plain += letter.isDigit() ? QChar(u'0' + letter.digitValue()) : letter;
    }
    return plain.normalized(QString::NormalizationForm_KC)
        .replace(u'−', u'-')
        .replace(u'⁄', u'/')
        .replace(u'’', u'\'')
        .replace(u'\u066b', u'.')
        .trimmed()
        .toStdString();
}

/// How much of the start of `text` can be part of a number.
std::size_t lengthOfNumber(std::string_view text) {
    const auto digitsFrom = [text](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
    };
    const auto belongs = [&](std::size_t at) {
        const char letter = text[at];
        if (letter == ' ' || letter == '\'') {
            return digitsFrom(at + 1) == 3;
        }
        if (letter == 'e' || letter == 'E') {
            return text.find_first_of("+-0123456789", at) == at + 1;
        }
        return (letter >= '0' && letter <= '9') || letter == '.' || letter == ',' ||
               letter == ':' || letter == '+' || letter == '-';
    };
    std::size_t end = 0;
    while (end < text.size() && belongs(end)) {
        ++end;
    }
    return end;
}

bool mayBeThousands(double value, int decimals) {
    return decimals == 3 && Range{1, 1000}.contains(std::abs(value));
}

std::optional<WrittenNumber> leadingNumber(std::string_view text) {
    const std::size_t length = lengthOfNumber(text);
    if (length == 0) {
        return std::nullopt;
    }
    std::string digits(text.substr(0, length));
    const char mark = normalise(digits);
    const auto value = clockNumber(digits);
    if (!value) {
        return std::nullopt;
    }
    const QString unit = length == text.size()
                             ? QString()
                             : QString::fromUtf8(QByteArrayView(text.substr(length))).trimmed();
    const int decimals = decimalsOf(digits);
    const bool clock = digits.find(':') != std::string::npos;
    return WrittenNumber{.value = *value,
                         .unit = unit.isEmpty() && clock ? QStringLiteral("s") : unit,
                         .mark = mark,
                         .markMayGroup = length == digits.size() &&
                                         digits.find('.') + 4 == length &&
                                         mayBeThousands(*value, decimals),
                         .decimals = decimals};
}

/// As a ruler in inches shows them: 13 1/2 or 3/4.
std::string withFractionAsDecimal(const std::string& text) {
    static const QRegularExpression fraction(
        QStringLiteral(R"((?:(?<![\d./])(\d+)[ -]|^)(\d\d?)/(2|4|8|16|32|64)(?![\d/.]))"));
    if (text.find('/') == std::string::npos) {
        return text;
    }
    QString written = QString::fromStdString(text);
    const QRegularExpressionMatch match = fraction.match(written);
    const double part = match.captured(2).toDouble() / match.captured(3).toDouble();
    return part < 1 ? written
                          .replace(match.capturedStart(), match.capturedLength(),
                                   QString::number(match.captured(1).toDouble() + part, 'g', 12))
                          .toStdString()
                    : text;
}

/// 5 ft 3 in as 63 in. None unless another number, in a smaller unit, follows the first.
std::optional<WrittenNumber> joinedWithRest(const WrittenNumber& first) {
    const auto* digit = std::ranges::find_if(first.unit, [](QChar it) { return it.isDigit(); });
    auto rest = leadingNumber(QStringView(digit, first.unit.cend()).toString().toStdString());
    if (!rest) {
        return std::nullopt;
    }
    const auto large = Unit::named(QStringView(first.unit.cbegin(), digit).toString());
    const auto small = Unit::named(rest->unit);
    if (!large || !small || large->kind != small->kind || large->size <= small->size ||
        large->kind == Unit::Kind::Ratio) {
        return std::nullopt;
    }
    rest->value = large->convert(first.value, *small) + std::copysign(rest->value, first.value);
    return rest;
}

} // namespace

std::string plainlyWritten(std::string_view text) {
    std::string plain = inCommonSigns(text);
    plain.erase(0, plain.starts_with('+') || plain.starts_with('\'') ? 1 : 0);
    return plain;
}

std::optional<WrittenNumber> WrittenNumber::read(std::string_view text) {
    // Nearly every cell of a long file is as simple as this.
    const auto isPlain = [](char c) { return (c >= '0' && c <= '9') || c == '.' || c == '-'; };
    if (const auto value = std::ranges::all_of(text, isPlain) ? plainNumber(text) : std::nullopt) {
        const std::size_t point = text.find('.');
        const bool marked = point != std::string_view::npos;
        const int decimals = marked ? static_cast<int>(text.size() - point) - 1 : 0;
        return WrittenNumber{.value = *value,
                             .mark = marked ? '.' : '\0',
                             .markMayGroup = mayBeThousands(*value, decimals),
                             .decimals = decimals};
    }
    std::string plain = withFractionAsDecimal(plainlyWritten(text));
    dropDate(plain);
    const auto number = leadingNumber(plain);
    return number && !number->unit.isEmpty() ? joinedWithRest(*number).value_or(*number) : number;
}

double WrittenNumber::valueOf(const QString& text, const QString& wanted, const QLocale& locale) {
    static const QRegularExpression fraction(
        QStringLiteral(R"(^\s*(\d{1,9})\s*/\s*([1-9]\d{0,8})\s*$)"));
    if (const auto parts = fraction.match(text); parts.hasMatch()) {
        return parts.captured(1).toDouble() / parts.captured(2).toDouble();
    }
    const auto number = read(text.trimmed().toStdString());
    if (!number) {
        throw InputError(tr("\"%1\" is not a number").arg(text));
    }
    if (number->markMayGroup && number->mark == ',' && locale.decimalPoint() != u',') {
        throw InputError(tr("\"%1\" is ambiguous; use a decimal point or no separator").arg(text));
    }
    return number->in(wanted);
}

QString WrittenNumber::withoutUnit(const QString& text, const QString& wanted) {
    const auto number = read(text.trimmed().toStdString());
    const bool converts = number && !number->unit.isEmpty() && !wanted.isEmpty() &&
                          (number->isIn(wanted) || Unit::named(number->unit));
    if (!converts) {
        return text;
    }
    // Its zeros say how finely it was measured.
    return number->isIn(wanted)
               ? QString::number(number->value, 'f', std::max(0, number->decimals))
               : QString::number(number->in(wanted), 'g', QLocale::FloatingPointShortest);
}

bool WrittenNumber::isIn(const QString& wanted) const {
    return unit.isEmpty() || unit.compare(wanted, Qt::CaseInsensitive) == 0;
}

double WrittenNumber::in(const QString& wanted) const {
    if (isIn(wanted)) {
        return value;
    }
    const auto from = Unit::named(unit);
    const auto to = Unit::named(wanted);
    if (from && to && from->kind == to->kind) {
        return from->convert(value, *to);
    }
    if (to && to->kind == Unit::Kind::Ratio) {
        throw InputError(tr("this number has no unit, but \"%1\" follows it").arg(unit));
    }
    const QString known = to ? Unit::symbolsOf(to->kind).join(", ") : wanted;
    throw InputError((from ? tr("%1 is a unit of something else; use %2")
                           : tr("\"%1\" is no known unit; use %2"))
                         .arg(unit, known));
}

} // namespace bouncelab
