#include "core/engine/box_grid.h"

#include <Eigen/Core>

#include <algorithm>
#include <bit>
#include <cmath>

namespace bouncelab {
namespace {

constexpr double boxesAcrossACell = 1.5;
constexpr double coarsening = 2;

float roundedDown(double edge) {
    return static_cast<float>(edge - 2e-7 * std::abs(edge));
}

std::array<float, 4> edgesOf(const Box& box) {
    return {roundedDown(box.low.x), roundedDown(box.low.y), roundedDown(-box.high.x),
            roundedDown(-box.high.y)};
}

} // namespace

BoxGrid::BoxGrid(std::size_t bodyCount, double smallBox)
    : bucketCount_(static_cast<std::int64_t>(std::bit_ceil(bodyCount / 4))),
      // Odd, so that a column of cells uses every bucket, as a row does.
      bucketsInARow_(2 * std::llround(std::sqrt(bucketCount_) / 2) + 1), addresses_(bodyCount),
      found_(bodyCount + 1) {
    addLevel(smallBox);
}

void BoxGrid::addLevel(double largestBox) {
    levels_.push_back(
        {largestBox, 1 / (boxesAcrossACell * largestBox),
         std::pmr::vector<Bucket>(static_cast<std::size_t>(bucketCount_), memory_.get())});
}

std::uint32_t BoxGrid::levelFor(const Box& box) {
    const double size = std::max(box.size().x, box.size().y);
    std::uint32_t level = 0;
    while (levels_[level].largestBox < size) {
        if (++level == levels_.size()) {
            addLevel(coarsening * levels_.back().largestBox);
        }
    }
    return level;
}

std::uint32_t BoxGrid::bucketOf(std::int64_t column, std::int64_t row) const {
    return static_cast<std::uint32_t>((row * bucketsInARow_ + column) & (bucketCount_ - 1));
}

void BoxGrid::leaveBucket(const Address& address) {
    Bucket& bucket = levels_[address.level].buckets[address.bucket];
    bucket[address.entry] = bucket.back();
    addresses_[indexOf(bucket.back().body)].entry = address.entry;
    bucket.pop_back();
}

void BoxGrid::leaveLevel(const Address& address) {
    std::vector<BodyId>& members = levels_[address.level].members;
    members[address.member] = members.back();
    addresses_[indexOf(members.back())].member = address.member;
    members.pop_back();
}

void BoxGrid::place(BodyId body, const Box& box) {
    const std::uint32_t depth = levelFor(box);
    Level& level = levels_[depth];
    const std::uint32_t bucket = bucketOf(level.cellOf(box.low.x), level.cellOf(box.low.y));
    Address& address = addresses_[indexOf(body)];
    if (address.level == depth && address.bucket == bucket) {
        level.buckets[bucket][address.entry].edges = edgesOf(box);
        return;
    }
    if (address.level != unplaced) {
        leaveBucket(address);
    }
    if (address.level != depth) {
        if (address.level != unplaced) {
            leaveLevel(address);
        }
        address.level = depth;
        address.member = static_cast<std::uint32_t>(level.members.size());
        level.members.push_back(body);
    }
    address.bucket = bucket;
    address.entry = static_cast<std::uint32_t>(level.buckets[bucket].size());
    level.buckets[bucket].push_back({edgesOf(box), body});
}

std::span<const BodyId> BoxGrid::findOverlaps(const Box& box) {
    const Edges own = edgesOf(box);
    const Eigen::Array4f furthest(-own[2], -own[3], -own[0], -own[1]);
    std::size_t count = 0;
    // With no branch, since nothing could predict it.
    const auto test = [&furthest, &count, found = found_.data()](const Entry& entry) {
        found[count] = entry.body;
        count += static_cast<std::size_t>(
            (Eigen::Array4f::Map(entry.edges.data()) - furthest).maxCoeff() <= 0);
    };
    for (const Level& level : levels_) {
        if (level.members.empty()) {
            continue;
        }
        const std::int64_t left = level.cellOf(box.low.x - level.largestBox);
        const std::int64_t bottom = level.cellOf(box.low.y - level.largestBox);
        const std::int64_t columns = level.cellOf(box.high.x) - left + 1;
        const std::int64_t rows = level.cellOf(box.high.y) - bottom + 1;
        const bool meetsABucketTwice =
            columns > bucketsInARow_ || (rows - 1) * bucketsInARow_ + columns > bucketCount_;
        if (meetsABucketTwice || rows * columns >= std::ssize(level.members)) {
            for (const BodyId body : level.members) {
                const Address& address = addresses_[indexOf(body)];
                test(level.buckets[address.bucket][address.entry]);
            }
            continue;
        }
        for (std::int64_t row = bottom; row < bottom + rows; ++row) {
            for (std::int64_t column = left; column < left + columns; ++column) {
                std::ranges::for_each(level.buckets[bucketOf(column, row)], test);
            }
        }
    }
    return std::span(found_).first(count);
}

} // namespace bouncelab
