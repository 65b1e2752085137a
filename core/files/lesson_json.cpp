#include "core/files/lesson_json.h"

#include "core/analysis/quantities.h"
#include "core/lessons/claims.h"
#include "core/lessons/exam_problems.h"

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

template <class Enum>
void readStepChoice(JsonObject& object, std::string_view key,
                    std::span<const std::string_view> keys, Enum& target) {
    if (const auto chosen = object.choice(key, keys)) {
        target = static_cast<Enum>(*chosen);
    }
}

template <class Entry, class Read>
void readEntries(JsonObject& object, std::string_view key, std::vector<Entry>& entries, Read read) {
    for (JsonObject& entry : object.objects(key).value_or(std::vector<JsonObject>())) {
        read(entry, entries.emplace_back());
        entry.finish();
    }
}

void readCondition(JsonObject& object, std::string& condition) {
    object.read("if", condition);
    // One that is too long is refused with the scene's other limits.
    if (const QString problem =
            condition.size() <= limits::textBytes ? Claims::problemIn(condition) : QString();
        !problem.isEmpty()) {
        object.refuse("if", problem);
    }
}

void putCondition(nlohmann::ordered_json& object, const std::string& condition) {
    if (!condition.empty()) {
        object["if"] = condition;
    }
}

constexpr auto stepSwitches = std::to_array<std::pair<std::string_view, bool LessonStep::*>>(
    {{"arrows", &LessonStep::arrows},
     {"fringes", &LessonStep::fringes},
     {"forces", &LessonStep::forces},
     {"bars", &LessonStep::bars},
     {"shade", &LessonStep::shade},
     {"verdict", &LessonStep::verdict}});

void putEntries(nlohmann::ordered_json& object, const LessonStep& step) {
    if (step.camera) {
        const auto [from, to] = *step.camera;
        object["camera"] = {{"from", {from.x, from.y}}, {"to", {to.x, to.y}}};
    }
    for (const auto& [path, value] : step.settings) {
        object["set"].push_back({{"parameter", path}, {"value", value}});
    }
    for (const auto& [text, right, condition] : step.answers) {
        object["answers"].push_back({{"text", text}, {"right", right}});
        putCondition(object["answers"].back(), condition);
    }
    for (const auto& [text, ball, place, condition] : step.pointers) {
        object["point"].push_back({{"text", text}, {"ball", ball}, {"at", {place.x, place.y}}});
        putCondition(object["point"].back(), condition);
    }
}

} // namespace

LessonStep readLessonStep(JsonObject& object) {
    LessonStep step;
    readStepChoice(object, "kind", LessonStep::kindKeys, step.kind);
    readStepChoice(object, "show", LessonStep::panelKeys, step.panel);
    readStepChoice(object, "hold", LessonStep::holdKeys, step.hold);
    readStepChoice(object, "marker", LessonStep::markerKeys, step.marker);
    readStepChoice(object, "counter", LessonStep::counterKeys, step.counter);
    object.read("text", step.text);
    readCondition(object, step.condition);
    object.read(stepNumbers, step);
    object.readCount("ball", step.ball);
    object.readCount("bounce", step.bounce);
    object.readCount("compare", step.compare);
    readQuantity(object, "x", step.x);
    readQuantity(object, "y", step.y);
    for (const auto& [key, member] : stepSwitches) {
        object.read(key, step.*member);
    }
    if (auto camera = object.object("camera")) {
        camera->read("from", step.camera.emplace().front(), Presence::Required);
        camera->read("to", step.camera->back(), Presence::Required);
        camera->finish();
    }
    readEntries(object, "set", step.settings, [](JsonObject& entry, LessonStep::Setting& setting) {
        entry.read("parameter", setting.path);
        entry.read("value", setting.value, Presence::Required);
    });
    readEntries(object, "answers", step.answers, [](JsonObject& entry, LessonStep::Answer& answer) {
        entry.read("text", answer.text);
        entry.read("right", answer.right);
        readCondition(entry, answer.condition);
    });
    readEntries(object, "point", step.pointers,
                [](JsonObject& entry, LessonStep::Pointer& pointer) {
                    entry.read("text", pointer.text);
                    entry.readCount("ball", pointer.ball);
                    entry.read("at", pointer.place);
                    readCondition(entry, pointer.condition);
                });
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
    const auto putChoice = [&](const char* key, auto member, const auto& keys) {
        if (step.*member != usual.*member) {
            object[key] = keys.at(static_cast<std::size_t>(step.*member));
        }
    };
    putCondition(object, step.condition);
    put("ball", &LessonStep::ball);
    put("bounce", &LessonStep::bounce);
    put("compare", &LessonStep::compare);
    for (const auto& parameter : stepNumbers) {
        put(parameter.key, parameter.member);
    }
    object["show"] = LessonStep::panelKeys.at(static_cast<std::size_t>(step.panel));
    put("x", &LessonStep::x);
    put("y", &LessonStep::y);
    for (const auto& [key, member] : stepSwitches) {
        put(key, member);
    }
    putChoice("hold", &LessonStep::hold, LessonStep::holdKeys);
    putChoice("marker", &LessonStep::marker, LessonStep::markerKeys);
    putChoice("counter", &LessonStep::counter, LessonStep::counterKeys);
    putEntries(object, step);
    return object;
}

Worksheet readWorksheet(JsonObject& object) {
    Worksheet sheet;
    object.readCount("pupils", sheet.pupils, 1);
    object.read("with_lesson", sheet.withLesson);
    readEntries(object, "problems", sheet.problems, [](JsonObject& entry, ExamProblem& problem) {
        readStepChoice(entry, "with", ExamProblem::partnerKeys, problem.partner);
        entry.read(problemNumbers, problem);
        entry.read("from_surface", problem.fromSurface);
        if (!hasAnImpact(problem)) {
            entry.refuse("other_speed",
                         JsonObject::tr("the first ball would never reach the second"));
        }
    });
    object.finish();
    return sheet;
}

nlohmann::ordered_json worksheetJson(const Worksheet& sheet) {
    nlohmann::ordered_json object{{"pupils", sheet.pupils}, {"with_lesson", sheet.withLesson}};
    for (const ExamProblem& problem : sheet.problems) {
        nlohmann::ordered_json entry{
            {"with", ExamProblem::partnerKeys.at(static_cast<std::size_t>(problem.partner))},
            {"from_surface", problem.fromSurface}};
        for (const auto& number : problemNumbers) {
            entry[std::string(number.key)] = problem.*number.member;
        }
        object["problems"].push_back(entry);
    }
    return object;
}

} // namespace bouncelab
