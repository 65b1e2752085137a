#include "core/files/lesson_json.h"

#include "core/analysis/quantities.h"

#include <cmath>

namespace bouncelab {
namespace {

void readQuantity(JsonObject& object, std::string_view key, std::string& quantity) {
    std::vector<std::string_view> keys;
    std::ranges::transform(quantities(), std::back_inserter(keys), &Quantity::key);
    if (const auto chosen = object.choice(key, keys)) {
        quantity = keys[*chosen];
    }
}

} // namespace

LessonStep readLessonStep(JsonObject& object) {
    LessonStep step;
    if (const auto kind = object.choice("kind", LessonStep::kindKeys)) {
        step.kind = static_cast<LessonStep::Kind>(*kind);
    }
    if (const auto panel = object.choice("show", LessonStep::panelKeys)) {
        step.panel = static_cast<LessonStep::Panel>(*panel);
    }
    object.read("text", step.text);
    object.read(stepNumbers, step);
    object.readCount("ball", step.ball);
    object.readCount("bounce", step.bounce);
    readQuantity(object, "x", step.x);
    readQuantity(object, "y", step.y);
    object.read("arrows", step.arrows);
    object.read("fringes", step.fringes);
    object.finish();
    return step;
}

nlohmann::ordered_json lessonStepJson(const LessonStep& step) {
    const LessonStep usual;
    nlohmann::ordered_json object{
        {"kind", LessonStep::kindKeys.at(static_cast<std::size_t>(step.kind))},
        {"text", step.text}};
    const auto put = [&](std::string_view key, auto member) {
        if (step.*member != usual.*member) {
            object[std::string(key)] = step.*member;
        }
    };
    put("ball", &LessonStep::ball);
    put("bounce", &LessonStep::bounce);
    for (const auto& parameter : stepNumbers) {
        put(parameter.key, parameter.member);
    }
    object["show"] = LessonStep::panelKeys.at(static_cast<std::size_t>(step.panel));
    put("x", &LessonStep::x);
    put("y", &LessonStep::y);
    put("arrows", &LessonStep::arrows);
    put("fringes", &LessonStep::fringes);
    return object;
}

} // namespace bouncelab
