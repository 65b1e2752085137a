#pragma once

#include "core/scene/measurement.h"

#include <functional>

namespace bouncelab {

/// Each stays with its owner, whatever else is added or removed.
enum class SetKey : std::uint32_t {};
enum class TableKey : std::uint32_t {};

struct TrialKey {
    TableKey table{};
    /// See `TrialCells::anchor`.
    CellPlace anchor{};

    friend auto operator<=>(const TrialKey&, const TrialKey&) = default;
};

/// One row of a film's or a track's table, on which the film, the tables and the graphs all stand.
struct FramePlace {
    TableKey table{};
    std::size_t row = 0;

    friend bool operator==(const FramePlace&, const FramePlace&) = default;
};

/// The last of these things that is at or before that frame in its table, or else their end.
template <class Things, class Place>
auto lastUpTo(const Things& things, FramePlace frame, Place placeOf) {
    auto best = std::ranges::end(things);
    std::size_t row = 0;
    for (auto thing = std::ranges::begin(things); thing != std::ranges::end(things); ++thing) {
        if (const FramePlace own = std::invoke(placeOf, *thing);
            own.table == frame.table && own.row <= frame.row && own.row >= row) {
            row = own.row;
            best = thing;
        }
    }
    return best;
}

} // namespace bouncelab
