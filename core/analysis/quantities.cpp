#include "core/analysis/quantities.h"

#include "core/recording/tables.h"

#include <algorithm>

namespace bouncelab {
namespace {

Energy energyAt(const Reading& at) {
    return energyOf(at.scene[at.body], at.state, at.scene.gravity);
}

Quantity fromImpactColumn(std::string_view key) {
    std::string name(key);
    std::ranges::replace(name, '-', ' ');
    const Column<Impact>& column = columnNamed(impactColumns(), name);
    return {key, column.unit == "deg" ? "°" : column.unit, true, [&column](const Reading& at) {
                const Cell cell = column.read(at.scene, *at.impact);
                const auto* value = std::get_if<double>(&cell);
                return value != nullptr ? std::optional(*value) : std::nullopt;
            }};
}

std::vector<Quantity> listQuantities() {
    using At = const Reading&;
    std::vector<Quantity> all{
        {"t", "s", false, [](At at) { return at.time; }},
        {"x", "m", false, [](At at) { return at.state.position.x; }},
        {"height", "m", false, [](At at) { return at.scene[at.body].heightAt(at.state.position); }},
        {"vx", "m/s", false, [](At at) { return at.state.velocity.x; }},
        {"vy", "m/s", false, [](At at) { return at.state.velocity.y; }},
        {"speed", "m/s", false, [](At at) { return length(at.state.velocity); }},
        {"angle", "rad", false, [](At at) { return at.state.angle; }},
        {"spin", "rad/s", false, [](At at) { return at.state.spin; }},
        {"px", "kg m/s", false, [](At at) { return at.scene[at.body].mass * at.state.velocity.x; }},
        {"py", "kg m/s", false, [](At at) { return at.scene[at.body].mass * at.state.velocity.y; }},
        {"kinetic", "J", false, [](At at) { return energyAt(at).kinetic; }},
        {"rotational", "J", false, [](At at) { return energyAt(at).rotational; }},
        {"potential", "J", false, [](At at) { return energyAt(at).potential; }},
        {"total", "J", false, [](At at) { return energyAt(at).total(); }}};
    for (const char* key : {"number",
                            "next-apex",
                            "flight-time",
                            "speed-in",
                            "speed-out",
                            "angle-in",
                            "angle-out",
                            "vx-in",
                            "vx-out",
                            "spin-in",
                            "spin-out",
                            "normal-impulse",
                            "tangential-impulse",
                            "energy-lost",
                            "restitution",
                            "tangential-restitution",
                            "contact-time",
                            "peak-force",
                            "peak-depth",
                            "friction-reversals"}) {
        all.push_back(fromImpactColumn(key));
    }

    return all;
}

} // namespace

std::span<const Quantity> quantities() {
    static const std::vector<Quantity> all = listQuantities();
    return all;
}

const Quantity* quantityNamed(std::string_view key) {
    const auto found = std::ranges::find(quantities(), key, &Quantity::key);
    return found != quantities().end() ? &*found : nullptr;
}

} // namespace bouncelab
