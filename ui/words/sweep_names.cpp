#include "ui/words/sweep_names.h"

#include "core/words/messages.h"
#include "ui/words/parameter_text.h"
#include "ui/words/quantity_names.h"

#include <map>

namespace bouncelab {

QString SweepNames::nameOf(const Knob& knob) {
    const std::map<std::string_view, QString> names{
        {"height", tr("Drop height")},
        {"speed", tr("Launch speed")},
        {"incidence", tr("Launch angle from vertical")},
        {"slope", tr("Slope")},
        {"tilt", tr("Tilt")},
        {"semi_axes.x", ParameterText::of("semi_axes").label.arg("a")},
        {"semi_axes.y", ParameterText::of("semi_axes").label.arg("b")},
        {"gap", tr("Gap beneath")},
        {"position.x", "x"},
        {"position.y", "y"},
        {"velocity.x", "vx"},
        {"velocity.y", "vy"}};
    if (names.contains(knob.key)) {
        return names.at(knob.key);
    }
    const std::size_t dot = knob.key.find('.');
    const QString label = ParameterText::of(knob.key.substr(0, dot)).label;
    return dot == std::string::npos ? label : label.arg(toQString(knob.key.substr(dot + 1)));
}

QString SweepNames::nameOf(const Outcome& outcome) {
    if (!outcome.quantity.empty()) {
        return QuantityNames::nameOf(*quantityNamed(outcome.quantity));
    }
    const std::map<std::string_view, QString> names{
        {"share-lost", tr("Share of energy lost")},
        {"range", tr("Range")},
        {"impact-time", tr("Time of impact")},
        {"bouncing-time", tr("Time bouncing")},
        {"time-to-rest", tr("Time to rest")},
        {"final-x", tr("x at the end")},
        {"bounces", tr("Number of bounces")},
        {"highest-apex", tr("Highest apex")},
        {"vertical-distance", tr("Distance down and up")}};
    return names.at(outcome.key);
}

QString SweepNames::unitOf(std::string_view unit) {
    return unit == "deg" ? QStringLiteral("°") : toQString(unit);
}

} // namespace bouncelab
