#include "core/engine/box_grid.h"

#include <bit>
#include <cmath>
#include <utility>

namespace bouncelab {

namespace {

constexpr unsigned indexBits = 29;

} // namespace

BoxGrid::BoxGrid(std::size_t bodyCount, double finestCell)
    : entries_(bodyCount), buckets_(std::bit_ceil(2 * bodyCount), none) {
    constexpr double coarsening = 3;
    for (Level& level : levels_) {
        level.cellSize = std::exchange(finestCell, coarsening * finestCell);
    }
}

BoxGrid::Cell BoxGrid::cellAt(Vec2 point, std::uint32_t level) const {
    const auto index = [size = levels_[level].cellSize](double coordinate) {
        return static_cast<std::int64_t>(std::floor(coordinate / size));
    };
    return {index(point.x), index(point.y), level};
}

BoxGrid::RoughBox BoxGrid::RoughBox::around(const Box& box) {
    const auto below = [](double edge) { return static_cast<float>(edge - 2e-7 * std::abs(edge)); };
    return {{below(box.low.x), below(box.low.y), -below(-box.high.x), -below(-box.high.y)}};
}

inline bool BoxGrid::RoughBox::overlaps(const RoughBox& other) const {
    return std::max({edges[0] - other.edges[2], edges[1] - other.edges[3],
                     other.edges[0] - edges[2], other.edges[1] - edges[3]}) <= 0;
}

BoxGrid::Key BoxGrid::keyOf(const Cell& cell) {
    constexpr Key mask = (Key{1} << indexBits) - 1;
    return (Key{cell.level} << indexBits | (static_cast<Key>(cell.row) & mask)) << indexBits |
           (static_cast<Key>(cell.column) & mask);
}

std::size_t BoxGrid::bucketOf(Key cell) const {
    // Cells of one row get neighbouring buckets, which a search reads together.
    constexpr Key scatter = 0x9e3779b97f4a7c15U;
    return (((cell >> indexBits) * scatter >> 32U) + cell) & (buckets_.size() - 1);
}

void BoxGrid::remove(std::uint32_t index) {
    const Entry& entry = entries_[index];
    std::uint32_t* link = &buckets_[bucketOf(entry.cell)];
    while (*link != index) {
        link = &entries_[*link].nextInBucket;
    }
    *link = entry.nextInBucket;
    std::vector<std::uint32_t>& members = levels_[entry.cell >> (2 * indexBits)].members;
    entries_[members.back()].placeInLevel = entry.placeInLevel;
    members[entry.placeInLevel] = members.back();
    members.pop_back();
}

void BoxGrid::place(BodyId body, const Box& box) {
    const auto index = static_cast<std::uint32_t>(body);
    std::uint32_t level = 0;
    while (level + 1 < levelCount &&
           levels_[level].cellSize < std::max(box.size().x, box.size().y)) {
        ++level;
    }
    const Key cell = keyOf(cellAt(box.low, level));
    Entry& entry = entries_[index];
    entry.box = RoughBox::around(box);
    if (entry.cell == cell) {
        return;
    }
    if (entry.cell != unplaced) {
        remove(index);
    }
    entry.cell = cell;
    entry.nextInBucket = std::exchange(buckets_[bucketOf(cell)], index);
    entry.placeInLevel = static_cast<std::uint32_t>(levels_[level].members.size());
    levels_[level].members.push_back(index);
    levelsInUse_ = std::max(levelsInUse_, level + 1);
}

inline void BoxGrid::searchCell(Key cell, const RoughBox& box, std::vector<BodyId>& found) const {
    for (std::uint32_t index = buckets_[bucketOf(cell)]; index != none;
         index = entries_[index].nextInBucket) {
        if (entries_[index].cell == cell && entries_[index].box.overlaps(box)) {
            found.push_back(static_cast<BodyId>(index));
        }
    }
}

void BoxGrid::findOverlaps(const Box& box, std::vector<BodyId>& found) const {
    found.clear();
    const RoughBox rough = RoughBox::around(box);
    for (std::uint32_t level = 0; level < levelsInUse_; ++level) {
        const auto& [size, members] = levels_[level];
        const double cells = (box.size().x / size + 2) * (box.size().y / size + 2);
        if (cells >= static_cast<double>(members.size())) {
            for (const std::uint32_t index : members) {
                if (entries_[index].box.overlaps(rough)) {
                    found.push_back(static_cast<BodyId>(index));
                }
            }
            continue;
        }
        const Cell first = cellAt(box.low - Vec2{size, size}, level);
        const Cell last = cellAt(box.high, level);
        for (std::int64_t row = first.row; row <= last.row; ++row) {
            for (std::int64_t column = first.column; column <= last.column; ++column) {
                searchCell(keyOf({column, row, level}), rough, found);
            }
        }
    }
}

} // namespace bouncelab
