#pragma once

#include "core/recording/segment.h"

#include <array>
#include <cstdint>
#include <vector>

namespace bouncelab {

/// Which value is meant at the very instant of a jump.
enum class Side : std::uint8_t { Before, After };

/// One body's segments in time order, stored without their zero terms.
class Track {
public:
    void append(const Segment& segment);
    void prefetchEnds() const;

    [[nodiscard]] std::size_t size() const { return headers_.size(); }
    [[nodiscard]] Segment operator[](std::size_t index) const;
    [[nodiscard]] double startOf(std::size_t index) const { return headers_[index].start; }
    /// Quicker than by way of the whole segment.
    [[nodiscard]] BodyState stateAt(double time, Side side = Side::After) const;
    /// The segment in force at `time`. The track must not be empty.
    [[nodiscard]] std::size_t indexAt(double time, Side side = Side::After) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::size_t curveCount = 4 + lossCauses.size();

    struct Header {
        double start;
        std::uint32_t firstTerm;
        std::array<std::uint8_t, curveCount> termCounts;
        Phase phase;
    };

    std::vector<Header> headers_;
    std::vector<double> terms_;
};

} // namespace bouncelab
