#include "core/recording/tables.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace bouncelab {
namespace {

Cell cellOf(const std::optional<double>& value) {
    return value ? Cell(*value) : Cell();
}

Cell degreesFromNormal(Vec2 velocity, Vec2 normal) {
    if (velocity == Vec2{}) {
        return {};
    }
    return std::atan2(std::abs(cross(velocity, normal)), std::abs(dot(velocity, normal))) * 180 /
           std::numbers::pi;
}

std::string_view keyOf(Regime regime) {
    constexpr auto keys = std::to_array<std::string_view>({"smooth", "slid", "gripped"});
    return keys.at(static_cast<std::size_t>(regime));
}

template <LossCause Cause>
Cell lostTo(const Scene&, const EnergySample& row) {
    return row.energy.lost[Cause];
}

template <class Read>
Cell ofOtherBall(const Scene& scene, const Impact& impact, Read read) {
    const auto* other = std::get_if<BodyId>(&impact.other);
    return other != nullptr ? Cell(read(seenFrom(scene, impact, *other))) : Cell();
}

// One column a line reads better than the formatter's layout.
// clang-format off
constexpr auto sampleTable = std::to_array<Column<Sample>>({
    {"t", "s", [](auto&, auto& row) -> Cell { return row.time; }},
    {"body", "", [](auto& scene, auto& row) -> Cell { return scene[row.body].name; }},
    {"x", "m", [](auto&, auto& row) -> Cell { return row.state.position.x; }},
    {"y", "m", [](auto&, auto& row) -> Cell { return row.state.position.y; }},
    {"height", "m", [](auto& scene, auto& row) -> Cell { return scene[row.body].heightAt(row.state.position); }},
    {"vx", "m/s", [](auto&, auto& row) -> Cell { return row.state.velocity.x; }},
    {"vy", "m/s", [](auto&, auto& row) -> Cell { return row.state.velocity.y; }},
    {"angle", "rad", [](auto&, auto& row) -> Cell { return row.state.angle; }},
    {"spin", "rad/s", [](auto&, auto& row) -> Cell { return row.state.spin; }},
});

constexpr auto impactTable = std::to_array<Column<Impact>>({
    {"t", "s", [](auto&, auto& row) -> Cell { return row.time; }},
    {"body", "", [](auto& scene, auto& row) -> Cell { return scene[row.body].name; }},
    {"other", "", [](auto& scene, auto& row) -> Cell { return nameOf(scene, row.other); }},
    {"regime", "", [](auto&, auto& row) -> Cell { return keyOf(row.outcome.regime); }},
    {"x", "m", [](auto&, auto& row) -> Cell { return row.before.position.x; }},
    {"y", "m", [](auto&, auto& row) -> Cell { return row.before.position.y; }},
    {"vx in", "m/s", [](auto&, auto& row) -> Cell { return row.before.velocity.x; }},
    {"vy in", "m/s", [](auto&, auto& row) -> Cell { return row.before.velocity.y; }},
    {"spin in", "rad/s", [](auto&, auto& row) -> Cell { return row.before.spin; }},
    {"speed in", "m/s", [](auto&, auto& row) -> Cell { return length(row.before.velocity); }},
    {"angle in", "deg", [](auto&, auto& row) { return degreesFromNormal(row.before.velocity, row.normal); }},
    {"vx out", "m/s", [](auto&, auto& row) -> Cell { return row.after.velocity.x; }},
    {"vy out", "m/s", [](auto&, auto& row) -> Cell { return row.after.velocity.y; }},
    {"spin out", "rad/s", [](auto&, auto& row) -> Cell { return row.after.spin; }},
    {"speed out", "m/s", [](auto&, auto& row) -> Cell { return length(row.after.velocity); }},
    {"angle out", "deg", [](auto&, auto& row) { return degreesFromNormal(row.after.velocity, row.normal); }},
    {"normal impulse", "N s", [](auto&, auto& row) -> Cell { return row.outcome.impulse.normal; }},
    {"tangential impulse", "N s", [](auto&, auto& row) -> Cell { return row.outcome.impulse.tangent; }},
    {"energy lost", "J", [](auto&, auto& row) -> Cell { return row.outcome.energyLost; }},
    {"next apex", "m", [](auto&, auto& row) { return cellOf(row.nextApex); }},
    {"flight time", "s", [](auto&, auto& row) { return cellOf(row.flightTime); }},
    // An instant impact has neither a length nor a finite force.
    {"contact time", "s", [](auto&, auto&) { return Cell(); }},
    {"peak force", "N", [](auto&, auto&) { return Cell(); }},
    {"number", "", [](auto&, auto& row) -> Cell { return static_cast<double>(row.number); }},
    {"other vx in", "m/s", [](auto& scene, auto& row) { return ofOtherBall(scene, row, [](auto seen) { return seen.before.velocity.x; }); }},
    {"other vy in", "m/s", [](auto& scene, auto& row) { return ofOtherBall(scene, row, [](auto seen) { return seen.before.velocity.y; }); }},
    {"other spin in", "rad/s", [](auto& scene, auto& row) { return ofOtherBall(scene, row, [](auto seen) { return seen.before.spin; }); }},
    {"other vx out", "m/s", [](auto& scene, auto& row) { return ofOtherBall(scene, row, [](auto seen) { return seen.after.velocity.x; }); }},
    {"other vy out", "m/s", [](auto& scene, auto& row) { return ofOtherBall(scene, row, [](auto seen) { return seen.after.velocity.y; }); }},
    {"other spin out", "rad/s", [](auto& scene, auto& row) { return ofOtherBall(scene, row, [](auto seen) { return seen.after.spin; }); }},
});

constexpr auto energyTable = std::to_array<Column<EnergySample>>({
    {"t", "s", [](auto&, auto& row) -> Cell { return row.time; }},
    {"kinetic", "J", [](auto&, auto& row) -> Cell { return row.energy.kinetic; }},
    {"rotational", "J", [](auto&, auto& row) -> Cell { return row.energy.rotational; }},
    {"potential", "J", [](auto&, auto& row) -> Cell { return row.energy.potential; }},
    {"elastic", "J", [](auto&, auto& row) -> Cell { return row.energy.elastic; }},
    {"total", "J", [](auto&, auto& row) -> Cell { return row.energy.total(); }},
    {"lost in impacts", "J", lostTo<LossCause::Impact>},
    {"lost to air", "J", lostTo<LossCause::Air>},
    {"lost to sliding", "J", lostTo<LossCause::Sliding>},
    {"lost to rolling", "J", lostTo<LossCause::Rolling>},
});
// clang-format on

template <class Columns>
std::vector<std::string> headings(const Columns& columns) {
    std::vector<std::string> result;
    result.reserve(columns.size());
    for (const auto& column : columns) {
        result.push_back(column.heading());
    }
    return result;
}

template <class Row, std::size_t Count>
bool deliver(const std::array<Column<Row>, Count>& columns, const Scene& scene, const Row& row,
             const RowSink& sink) {
    std::array<Cell, Count> cells;
    for (std::size_t i = 0; i < Count; ++i) {
        cells[i] = columns[i].read(scene, row);
    }
    return sink(cells);
}

bool deliverSamplesAt(double time, const Recording& recording, Table table, const RowSink& sink) {
    const Scene& scene = recording.scene();
    if (table == Table::Energy) {
        return deliver(energyTable, scene, {time, recording.totalEnergy(time)}, sink);
    }
    return std::ranges::all_of(scene.bodyIds(), [&](BodyId body) {
        return deliver(sampleTable, scene, {time, body, recording.state(body, time)}, sink);
    });
}

} // namespace

std::span<const Column<Sample>> sampleColumns() {
    return sampleTable;
}

std::span<const Column<Impact>> impactColumns() {
    return impactTable;
}

std::span<const Column<EnergySample>> energyColumns() {
    return energyTable;
}

std::vector<std::string> headingsOf(Table table) {
    if (table == Table::Impacts) {
        return headings(impactTable);
    }
    return table == Table::Samples ? headings(sampleTable) : headings(energyTable);
}

double sampledRowCount(const Scene& scene, const TableRequest& request) {
    if (request.table == Table::Impacts) {
        return 0;
    }
    const double times = std::floor(scene.duration * request.rate) + 1;
    return request.table == Table::Samples ? times * static_cast<double>(scene.bodies.size())
                                           : times;
}

void readRows(const Recording& recording, const TableRequest& request, const RowSink& sink) {
    if (request.table == Table::Impacts) {
        for (const Impact& impact : recording.impacts()) {
            if (!deliver(impactTable, recording.scene(), impact, sink)) {
                return;
            }
        }
        return;
    }
    for (std::uint64_t k = 0;; ++k) {
        const double time = static_cast<double>(k) / request.rate;
        if (!(time <= recording.end()) || !deliverSamplesAt(time, recording, request.table, sink)) {
            return;
        }
    }
}

} // namespace bouncelab
