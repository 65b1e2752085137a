#include "core/files/text_cell.h"

#include "core/scene/parameters.h"

#include <QString>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace bouncelab {
namespace {

void trim(std::string& text) {
    text.erase(text.find_last_not_of(" \t") + 1);
    text.erase(0, text.find_first_not_of(" \t"));
}

std::optional<double> plainNumber(std::string_view digits) {
    double value = 0;
    const auto read =
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value);
    const bool whole = read.ec == std::errc() && read.ptr == std::to_address(digits.end());
    return whole && std::abs(value) < 1e100 ? std::optional(value) : std::nullopt;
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

bool meansMissing(std::string text) {
    constexpr auto words = std::to_array<std::string_view>(
        {"", "nan", "na", "n/a", "#n/a", "#nv", "null", "none", "-", "--", "–", "—", "*", "?"});
    std::ranges::transform(text, text.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    return std::ranges::find(words, text) != words.end();
}

/// Leaves a decimal point and no grouping, and returns the decimal mark that was there.
char normalise(std::string& digits) {
    const std::size_t last = digits.find_last_of(".,");
    if (last == std::string::npos) {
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

} // namespace

TextCell::TextCell(std::string_view written) : text(written) {
    trim(text);
    std::string digits = text;
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte > 127; })) {
        digits = QString::fromStdString(text)
                     .normalized(QString::NormalizationForm_KC)
                     .replace(u'−', u'-')
                     .trimmed()
                     .toStdString();
    }
    digits.erase(0, digits.starts_with('+') || digits.starts_with('\'') ? 1 : 0);
    if (!digits.empty() && digits.back() > '9') {
        for (const std::string_view suffix : {"mm", "cm", "ms", "px", "m", "s"}) {
            if (unit.empty() && digits.ends_with(suffix)) {
                unit = suffix;
                digits.resize(digits.size() - suffix.size());
                trim(digits);
            }
        }
    }
    const std::size_t length = digits.size();
    mark = normalise(digits);
    if (const auto number = clockNumber(digits)) {
        kind = Kind::Number;
        value = *number;
        markMayGroup = mark != 0 && length == digits.size() && digits.find('.') + 4 == length &&
                       Range{1, 1000}.contains(std::abs(value));
    } else if (!meansMissing(unit.empty() ? digits : text)) {
        kind = Kind::Text;
    }
}

} // namespace bouncelab
