#pragma once

#include "core/math/box.h"
#include "core/scene/scene.h"

#include <array>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <span>
#include <vector>

namespace bouncelab {

/// The broad phase: one box for each body, found by place in a time that does not grow with their
/// number. Each box lies in the cell of its lower left corner, in the finest of a series of ever
/// coarser grids that takes its size. Cells are roomy, since testing a few more boxes in a row
/// costs less than going to another cell.
class BoxGrid {
public:
    /// The finest grid takes boxes up to `smallBox` across.
    BoxGrid(std::size_t bodyCount, double smallBox);

    void place(BodyId body, const Box& box);
    /// The bodies whose boxes overlap `box`. Valid until the next search.
    std::span<const BodyId> findOverlaps(const Box& box);

private:
    static constexpr std::uint32_t unplaced = UINT32_MAX;

    /// Left, bottom, −right and −top, rounded outward.
    using Edges = std::array<float, 4>;

    struct Entry {
        Edges edges;
        BodyId body;
    };

    using Bucket = std::pmr::vector<Entry>;

    /// The rows of cells are wound round the buckets, so cells far apart may share one.
    struct Level {
        double largestBox = 0;
        double cellsInAMetre = 0;
        std::pmr::vector<Bucket> buckets;
        std::vector<BodyId> members{};

        /// Rounds towards zero, which only makes one cell wider.
        [[nodiscard]] std::int64_t cellOf(double coordinate) const {
            return static_cast<std::int64_t>(coordinate * cellsInAMetre);
        }
    };

    struct Address {
        std::uint32_t level = unplaced;
        std::uint32_t bucket = 0;
        std::uint32_t entry = 0;
        std::uint32_t member = 0;
    };

    void addLevel(double largestBox);
    std::uint32_t levelFor(const Box& box);
    [[nodiscard]] std::uint32_t bucketOf(std::int64_t column, std::int64_t row) const;
    void leaveBucket(const Address& address);
    void leaveLevel(const Address& address);

    /// Keeps the buckets together. Strewn among a recording's data, each would cost a page walk.
    std::unique_ptr<std::pmr::memory_resource> memory_ =
        std::make_unique<std::pmr::monotonic_buffer_resource>();
    std::int64_t bucketCount_;
    std::int64_t bucketsInARow_;
    std::vector<Level> levels_;
    std::vector<Address> addresses_;
    std::vector<BodyId> found_;
};

} // namespace bouncelab
