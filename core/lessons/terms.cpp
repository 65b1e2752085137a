#include "core/lessons/terms.h"

#include "core/analysis/outcomes.h"
#include "core/analysis/quantities.h"
#include "core/recording/timeline.h"
#include "core/scene/knobs.h"
#include "core/scene/typed_numbers.h"

#include <QRegularExpression>

#include <map>

namespace bouncelab {
namespace {

/// What only a condition has use for.
using BounceFact = double (*)(const Impact&);

const std::map<std::string, BounceFact>& bounceFacts() {
    static const std::map<std::string, BounceFact> facts{
        {"gripped", [](const Impact& it) { return it.outcome.regime == Regime::Gripped ? 1. : 0; }},
        {"slid", [](const Impact& it) { return it.outcome.regime == Regime::Slid ? 1. : 0; }},
        {"on-ball",
         [](const Impact& it) { return std::holds_alternative<BodyId>(it.other) ? 1. : 0; }}};
    return facts;
}

LessonTerm termOfBounce(const Recording& run, BodyId body, const Impact& impact,
                        const std::string& key) {
    if (const Quantity* quantity = quantityNamed(key)) {
        return {quantity->read({run.scene(), body, impact.time, impact.after, &impact, &run}), key,
                quantity->unit};
    }
    if (const Outcome* outcome = outcomeNamed(key)) {
        return {outcome->read({run, body, impact}), key, outcome->unit};
    }
    const auto fact = bounceFacts().find(key);
    return fact != bounceFacts().end() ? LessonTerm{fact->second(impact), key, {}} : LessonTerm{};
}

LessonTerm termAtAnEnd(const Recording& run, BodyId body, Side side, const std::string& key) {
    const double time = side == Side::After ? run.end() : 0;
    if (key == "weight") {
        return {run.scene()[body].mass * run.scene().gravity, key, "N"};
    }
    if (key == "number") {
        return {static_cast<double>(ImpactList(run, body).countAt(time)), key, {}};
    }
    if (const Quantity* quantity = quantityNamed(key);
        quantity != nullptr && !quantity->perBounce) {
        return {
            quantity->read({run.scene(), body, time, run.state(body, time, side), nullptr, &run}),
            key, quantity->unit};
    }
    if (side == Side::Before) {
        const auto knob =
            knobAt(run.scene(), "bodies." + std::to_string(indexOf(body)) + '.' + key);
        return knob ? LessonTerm{knob->read(run.scene()), key, knob->unit} : LessonTerm{};
    }
    const Outcome* outcome = outcomeNamed(key);
    return outcome != nullptr
               ? LessonTerm{outcome->read({run, body, std::nullopt}), key, outcome->unit}
               : LessonTerm{};
}

bool isKeyAtStart(const std::string& key) {
    const Quantity* quantity = quantityNamed(key);
    return key == "weight" || key == "number" || (quantity != nullptr && !quantity->perBounce) ||
           std::ranges::any_of(shapeList, [&key](const ShapeEntry& it) {
               return std::ranges::count(knobsOf(BodyId{}, it.shape), key, &Knob::key) > 0;
           });
}

/// Of `BALL.WHEN.KEY`.
LessonTerm termOfBall(const QStringList& parts, const Recording& run) {
    const std::size_t ball = parts[0].toULongLong();
    if (ball < 1 || ball > run.scene().bodies.size()) {
        return {};
    }
    const auto body = static_cast<BodyId>(ball - 1);
    const QString& when = parts[1];
    const std::string key = parts[2].toStdString();
    const ImpactList impacts(run, body);
    if (when == u"is" || when == u"on") {
        const auto* first =
            impacts.size() > 0 ? std::get_if<SurfaceId>(&impacts[0].other) : nullptr;
        std::string own = when == u"is"      ? run.scene()[body].preset
                          : first != nullptr ? run.scene()[*first].material
                                             : std::string();
        std::ranges::replace(own, ' ', '-');
        return {own == key ? 1 : 0, key, {}};
    }
    if (when == u"start" || when == u"end") {
        return termAtAnEnd(run, body, when == u"end" ? Side::After : Side::Before, key);
    }
    const std::size_t number = when == u"last" ? impacts.size() : when.toULongLong();
    return number >= 1 && number <= impacts.size()
               ? termOfBounce(run, body, impacts.seen(number - 1), key)
               : LessonTerm{};
}

/// Of `most.WHEN.KEY` or `least.WHEN.KEY`, among the balls that have it.
LessonTerm extremeTermOf(QStringList parts, const Recording& run) {
    const double sense = parts[0] == u"most" ? 1 : -1;
    LessonTerm extreme;
    for (const BodyId body : run.scene().bodyIds()) {
        parts[0] = QString::number(indexOf(body) + 1);
        if (const LessonTerm own = termOfBall(parts, run);
            own.value && (!extreme.value || sense * *own.value > sense * *extreme.value)) {
            extreme = own;
        }
    }
    return extreme;
}

} // namespace

LessonTerm termOf(const QString& name, const Recording& run) {
    const Scene& scene = run.scene();
    if (name.contains(u'/')) {
        const LessonTerm top = termOf(name.section(u'/', 0, 0), run);
        const LessonTerm bottom = termOf(name.section(u'/', 1), run);
        return top.value && bottom.value.value_or(0) != 0 && top.unit == bottom.unit
                   ? LessonTerm{*top.value / *bottom.value, "ratio", {}}
                   : LessonTerm{};
    }
    if (name == u"impacts" || name == u"balls") {
        return {static_cast<double>(name == u"balls" ? scene.bodies.size() : run.impacts().size()),
                "number",
                {}};
    }
    if (name == u"gravity") {
        return {scene.gravity, "gravity", "m/s²"};
    }
    if (name == u"air") {
        return {airActsIn(scene) ? scene.air->density : 0, "air", "kg/m³"};
    }
    return name[0].isDigit() ? termOfBall(name.split(u'.'), run)
                             : extremeTermOf(name.split(u'.'), run);
}

bool isTerm(const QString& name) {
    return std::ranges::all_of(name.split(u'/'), [](const QString& part) {
        const QString when = part.section(u'.', 1, 1);
        const std::string key = part.section(u'.', 2).toStdString();
        const bool ofBounce = when == u"last" || when.toULongLong() > 0;
        return when.isEmpty() || (when == u"start" && isKeyAtStart(key)) || when == u"is" ||
               when == u"on" || (ofBounce && bounceFacts().contains(key)) ||
               ((ofBounce || when == u"end") &&
                (quantityNamed(key) != nullptr || outcomeNamed(key) != nullptr));
    });
}

QString withTermsReplaced(const QString& text,
                          const std::function<QString(const QString&)>& replacementOf) {
    static const QRegularExpression braces(QStringLiteral(
        R"(\{(((?:\d+|most|least)\.\w+\.[\w-]+)(?:/(?2))?|impacts|balls|gravity|air)\})"));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : braces.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replacementOf(match.captured(1));
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

std::string withBallsRenumbered(const std::string& text,
                                const std::function<std::size_t(std::size_t)>& renumbered) {
    const auto renumber = [&renumbered](const QString& name) -> QString {
        QStringList parts = name.split(u'/');
        for (QString& part : parts) {
            if (const qsizetype digits = part.indexOf(u'.'); part[0].isDigit()) {
                part.replace(0, digits,
                             QString::number(renumbered(part.first(digits).toULongLong())));
            }
        }
        return u'{' + parts.join(u'/') + u'}';
    };
    return withTermsReplaced(QString::fromStdString(text), renumber).toStdString();
}

} // namespace bouncelab
