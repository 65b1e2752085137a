#pragma once

#include "core/math/box.h"
#include "core/scene/scene.h"

#include <array>
#include <cstdint>
#include <vector>

namespace bouncelab {

/// The broad phase: one box for each body, found by place in a time that does not grow with their
/// number. Each box lies in the hashed cell of its lower left corner, in the finest of a series of
/// ever coarser grids whose cells are as large as it is.
class BoxGrid {
public:
    BoxGrid(std::size_t bodyCount, double finestCell);

    void place(BodyId body, const Box& box);
    /// Replaces the contents of `found` with the bodies whose boxes overlap `box`.
    void findOverlaps(const Box& box, std::vector<BodyId>& found) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    static constexpr std::size_t levelCount = 32;

    struct Cell {
        std::int64_t column = 0;
        std::int64_t row = 0;
        std::uint32_t level = 0;
    };

    /// Level, row and column in one word, with the column lowest.
    using Key = std::uint64_t;
    static constexpr Key unplaced = UINT64_MAX;

    /// In floats, rounded outward: a search is limited by how many entries fit in the cache.
    struct RoughBox {
        std::array<float, 4> edges{};

        static RoughBox around(const Box& box);
        [[nodiscard]] bool overlaps(const RoughBox& other) const;
    };

    struct Entry {
        RoughBox box;
        Key cell = unplaced;
        std::uint32_t nextInBucket = none;
        std::uint32_t placeInLevel = 0;
    };

    struct Level {
        double cellSize = 0;
        std::vector<std::uint32_t> members;
    };

    [[nodiscard]] Cell cellAt(Vec2 point, std::uint32_t level) const;
    static Key keyOf(const Cell& cell);
    [[nodiscard]] std::size_t bucketOf(Key cell) const;
    void remove(std::uint32_t index);
    void searchCell(Key cell, const RoughBox& box, std::vector<BodyId>& found) const;

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> buckets_;
    std::array<Level, levelCount> levels_;
    std::uint32_t levelsInUse_ = 0;
};

} // namespace bouncelab
