#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace bouncelab {

struct DataColumn {
    std::string heading;
    /// NaN where a cell is empty.
    std::vector<double> values;
    /// The title over its group of columns, if it had one.
    std::string group{};
    /// The step of the last digit as it was written, which 32.0 does not show as a number; 0 if
    /// it is not known.
    double resolution = 0;

    /// Empty cells are equal.
    friend bool operator==(const DataColumn& a, const DataColumn& b);
};

/// A table of numbers. Copies share it, so that a scene with a million rows stays cheap to copy.
class Sheet {
public:
    Sheet() = default;
    /// Pads the columns to one length.
    explicit Sheet(std::vector<DataColumn> columns);

    [[nodiscard]] const std::vector<DataColumn>& columns() const { return *columns_; }
    [[nodiscard]] const DataColumn& operator[](std::size_t index) const { return columns()[index]; }
    [[nodiscard]] std::size_t width() const { return columns().size(); }
    [[nodiscard]] std::size_t rows() const { return width() > 0 ? columns()[0].values.size() : 0; }

    friend bool operator==(const Sheet& a, const Sheet& b) {
        return a.columns_ == b.columns_ || a.columns() == b.columns();
    }

private:
    std::shared_ptr<const std::vector<DataColumn>> columns_ =
        std::make_shared<const std::vector<DataColumn>>();
};

struct CellPlace {
    std::size_t column = 0;
    std::size_t row = 0;

    friend auto operator<=>(const CellPlace&, const CellPlace&) = default;
};

/// In `Stop` each cell of a `Time` column is a trial: the time from release to rest, or of another
/// `TimedSpan`. Its drop height is in the same row of the last `Value` column before it. A trial of
/// `Speeds` is the speed before a bounce and that after it, in the unit of length a second.
enum class DataKind : std::uint8_t { Track, Times, Intervals, Heights, Stop, Speeds };
inline constexpr auto dataKindKeys =
    std::to_array<std::string_view>({"track", "times", "intervals", "heights", "stop", "speeds"});

/// Between which two impacts of a drop a time was taken. They count from 1, and 0 stands for the
/// release in `from` and for rest in `to`.
struct TimedSpan {
    std::size_t from = 0;
    std::size_t to = 0;

    [[nodiscard]] bool endsAtRest() const { return to == 0; }
    /// The fall alone says nothing of e.
    [[nodiscard]] bool holdsAFlight() const { return endsAtRest() || (to > from && to > 1); }

    friend bool operator==(const TimedSpan&, const TimedSpan&) = default;
};

/// Each `Value` column is one trial: its heights, or its times for the two kinds that hold only
/// times. A track's other columns are those from its `Time` column up to the next one; where all
/// the clocks stand together, the first goes with the first trial, and so on.
enum class ColumnRole : std::uint8_t { Unused, Time, Value, X, Spin };
inline constexpr auto columnRoleKeys =
    std::to_array<std::string_view>({"unused", "time", "value", "x", "spin"});

enum class Upward : std::uint8_t { Inferred, Larger, Smaller };
inline constexpr auto upwardKeys =
    std::to_array<std::string_view>({"inferred", "larger", "smaller"});

/// Measurements of a real ball as they were read, and all that is needed to fit them. What is
/// left empty is inferred from the data.
struct Measurement {
    std::string name;
    Sheet sheet;
    DataKind kind = DataKind::Track;
    /// One for each column.
    std::vector<ColumnRole> roles;

    /// Of a unit of time in the sheet; a row is one unit where there is no time column.
    std::optional<double> secondsPerUnit;
    std::optional<double> metresPerUnit;
    Upward upward = Upward::Inferred;
    /// The tracked point's height while the ball lies on the floor, in the sheet's units.
    std::optional<double> floor;
    /// The stretch of a track to use (s).
    std::optional<double> from;
    std::optional<double> to;
    std::set<CellPlace> leftOut;

    /// The ball and the gravity that the simulation is fitted with.
    double mass = 0.057;
    double radius = 0.033;
    double inertiaFactor = 0.55;
    double gravity = 9.81;
    bool fitsDrag = false;
    /// The trial that the simulation is fitted to, from 0.
    std::size_t trial = 0;

    /// Points that the fit must use, although it takes them for strays.
    std::set<CellPlace> kept{};
    /// A track of one bounce, filmed so fast that its flights are straight lines.
    bool straight = false;
    /// Only of `Stop`.
    TimedSpan timed{};

    [[nodiscard]] bool holdsOnlyTimes() const {
        return kind == DataKind::Times || kind == DataKind::Intervals;
    }

    [[nodiscard]] bool valuesAreTimes() const { return holdsOnlyTimes() || kind == DataKind::Stop; }

    [[nodiscard]] bool holdsTimes() const {
        return kind != DataKind::Heights && kind != DataKind::Speeds;
    }

    friend bool operator==(const Measurement&, const Measurement&) = default;
};

} // namespace bouncelab
