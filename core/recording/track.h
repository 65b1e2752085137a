#pragma once

#include "core/recording/segment.h"
#include "core/recording/term_pages.h"

#include <array>
#include <cstdint>
#include <vector>

namespace bouncelab {

/// Which value is meant at the very instant of a jump.
enum class Side : std::uint8_t { Before, After };

/// Seven digits take half the memory, and are ample for a step that was computed to five.
enum class Precision : std::uint8_t { Double, Single };

/// One body's segments in time order, stored without their zero terms.
class Track {
public:
    void append(const Segment& segment);
    /// The values at its start keep their digits either way.
    void append(const Segment& segment, Precision precision);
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
        Precision precision = Precision::Double;
    };

    std::vector<Header> headers_;
    TermPages<double> terms_;
    /// Here a curve's first term takes two places.
    TermPages<float> singleTerms_;
};

} // namespace bouncelab
