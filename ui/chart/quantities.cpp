#include "ui/chart/quantities.h"

#include "core/files/errors.h"
#include "core/files/messages.h"
#include "core/recording/tables.h"

namespace bouncelab {
namespace {

Energy energyAt(const Reading& at) {
    return energyOf(at.scene[at.body], at.state, at.scene.gravity);
}

Quantity fromImpactColumn(std::string_view name, const QString& title) {
    const Column<Impact>& column = columnNamed(impactColumns(), name);
    return {toQString(name).replace(u' ', u'-'), title, true, [&column](const Reading& at) {
                const Cell cell = column.read(at.scene, *at.impact);
                const auto* value = std::get_if<double>(&cell);
                return value != nullptr ? std::optional(*value) : std::nullopt;
            }};
}

} // namespace

std::vector<Quantity> Quantity::all() {
    using At = const Reading&;
    return {
        {"t", tr("Time (s)"), false, [](At at) { return at.time; }},
        {"x", tr("x (m)"), false, [](At at) { return at.state.position.x; }},
        {"height", tr("Height (m)"), false,
         [](At at) { return at.scene[at.body].heightAt(at.state.position); }},
        {"vx", tr("vx (m/s)"), false, [](At at) { return at.state.velocity.x; }},
        {"vy", tr("vy (m/s)"), false, [](At at) { return at.state.velocity.y; }},
        {"speed", tr("Speed (m/s)"), false, [](At at) { return length(at.state.velocity); }},
        {"angle", tr("Orientation (rad)"), false, [](At at) { return at.state.angle; }},
        {"spin", tr("Spin (rad/s)"), false, [](At at) { return at.state.spin; }},
        {"px", tr("px (kg m/s)"), false,
         [](At at) { return at.scene[at.body].mass * at.state.velocity.x; }},
        {"py", tr("py (kg m/s)"), false,
         [](At at) { return at.scene[at.body].mass * at.state.velocity.y; }},
        {"kinetic", tr("Kinetic energy (J)"), false, [](At at) { return energyAt(at).kinetic; }},
        {"rotational", tr("Rotational energy (J)"), false,
         [](At at) { return energyAt(at).rotational; }},
        {"potential", tr("Potential energy (J)"), false,
         [](At at) { return energyAt(at).potential; }},
        {"total", tr("Total energy (J)"), false, [](At at) { return energyAt(at).total(); }},
        fromImpactColumn("number", tr("Bounce number")),
        fromImpactColumn("next apex", tr("Next apex (m)")),
        fromImpactColumn("flight time", tr("Flight time (s)")),
        fromImpactColumn("speed in", tr("Speed in (m/s)")),
        fromImpactColumn("speed out", tr("Speed out (m/s)")),
        fromImpactColumn("angle in", tr("Angle in (°)")),
        fromImpactColumn("angle out", tr("Angle out (°)")),
        fromImpactColumn("spin in", tr("Spin in (rad/s)")),
        fromImpactColumn("spin out", tr("Spin out (rad/s)")),
        fromImpactColumn("normal impulse", tr("Normal impulse (N s)")),
        fromImpactColumn("tangential impulse", tr("Tangential impulse (N s)")),
        fromImpactColumn("energy lost", tr("Energy lost (J)"))};
}

Quantity Quantity::named(const QString& key) {
    QStringList keys;
    for (const Quantity& quantity : all()) {
        if (quantity.key == key.trimmed().toLower()) {
            return quantity;
        }
        keys << quantity.key;
    }
    throw InputError(tr("unknown quantity \"%1\"; %2").arg(key, Messages::suggestion(key, keys)));
}

} // namespace bouncelab
