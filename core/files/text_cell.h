#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bouncelab {

/// One cell of a table that somebody typed or some program wrote.
struct TextCell {
    enum class Kind : std::uint8_t { Empty, Number, Text };

    /// Reads 0.5, 0,5, 1.234,5, −5E-1, 28 cm and 1:02.5; NaN and its like are empty.
    explicit TextCell(std::string_view written);

    std::string text;
    Kind kind = Kind::Empty;
    double value = 0;
    /// The decimal mark, if it has one.
    char mark = 0;
    /// Whether that mark could as well group thousands, as in 1,234.
    bool markMayGroup = false;
    std::string_view unit;
};

using TextRow = std::vector<TextCell>;

inline std::ptrdiff_t countIn(const TextRow& row, TextCell::Kind kind) {
    return std::ranges::count(row, kind, &TextCell::kind);
}

} // namespace bouncelab
