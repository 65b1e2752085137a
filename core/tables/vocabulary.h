#pragma once

#include <QRegularExpression>

namespace bouncelab {

/// What a word over a column may mean. `resources/words/headings.json` lists the words of each.
enum class Word : std::uint8_t {
    Drop,
    Bounce,
    Apex,
    Height,
    Time,
    Flight,
    Event,
    Rest,
    Until,
    Frame,
    Sideways,
    Spin,
    Speed,
    Before,
    After,
    Trial,
    Number,
    Mean,
    Total,
    Spread,
    Worked,
    /// A quantity that is set, such as a temperature; and a ball or a floor.
    Setting,
    Thing,
    Ball,
    Floor,
    Remark,
    /// What may stand between "drop" and its height.
    Filler,
    From,
};
inline constexpr std::size_t wordCount = static_cast<std::size_t>(Word::From) + 1;

/// Matches any word of that meaning, in any letter case.
const QRegularExpression& wordsFor(Word meaning);

/// Of the first kind of ball that the words name: its preset's name, if it has one. Empty if they
/// name none.
std::string kindOfBallIn(const QString& words);

/// With "first" and "1st" as 1, and so on.
QString withOrdinalsAsNumbers(QString text);

/// One that knows the letters of every script, and not their case.
QRegularExpression patternOf(const QString& pattern);

} // namespace bouncelab
