#pragma once

#include <QString>

#include <optional>

namespace bouncelab {

/// What a column's heading says, in English, German, Spanish or French and as trackers and data
/// loggers write it: `Latest: Position (m)`, `Time (s) Run #2`, `y_cm`, `Höhe in cm`.
struct Heading {
    enum class Meaning : std::uint8_t {
        Unknown,
        /// A rate, an energy or the like, or a mere count of rows.
        Irrelevant,
        /// Says whose the row is.
        Label,
        /// Names a trial and no quantity.
        Trial,
        Time,
        Frame,
        ImpactTime,
        Interval,
        Height,
        Apex,
        X,
        Spin,
    };

    explicit Heading(const QString& written);

    /// In lower case, with no unit and no run's name.
    QString name;
    QString unit;
    Meaning meaning = Meaning::Unknown;
    /// Of that unit, if it is one of time, of length or of spin.
    std::optional<double> seconds;
    std::optional<double> metres;
    std::optional<double> radiansPerSecond;

    static bool isUnit(const QString& text);
    /// Whether `pattern` is found in the name.
    [[nodiscard]] bool says(const char* pattern) const;
};

} // namespace bouncelab
