#include "core/scene/validation.h"

#include "core/scene/separation.h"
#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace bouncelab {
namespace {

using Kind = SceneProblem::Kind;
using Finding = std::optional<SceneProblem>;

std::string prefixOf(BodyId id) {
    return "bodies[" + std::to_string(indexOf(id)) + "].";
}

std::string prefixOf(SurfaceId id) {
    return "surfaces[" + std::to_string(indexOf(id)) + "].";
}

Finding within(const std::string& prefix, Finding finding) {
    if (finding) {
        finding->field.insert(0, prefix);
    }
    return finding;
}

template <class Owner, class Table>
Finding checkRanges(const Owner& owner, const Table& table) {
    using Value = std::remove_cvref_t<decltype(owner.*table.front().member)>;
    for (const auto& parameter : table) {
        double value = 0;
        Kind kind = Kind::OutOfRange;
        if constexpr (std::is_same_v<Value, Vec2>) {
            // A launch at the top speed stays allowed when its components round upward.
            constexpr double rounding = 1 - 1e-15;
            value = rounding * std::hypot((owner.*parameter.member).x, (owner.*parameter.member).y);
            kind = Kind::VectorTooLong;
        } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
            value = (owner.*parameter.member).value_or(parameter.range.high);
        } else {
            value = owner.*parameter.member;
        }
        if (!parameter.range.contains(value)) {
            return SceneProblem{kind, std::string(parameter.key), value, parameter.range,
                                std::string(parameter.unit)};
        }
    }
    return {};
}

Finding checkCount(Kind kind, const char* field, std::size_t count, std::size_t limit) {
    if (count <= limit) {
        return {};
    }
    return SceneProblem{kind, field, static_cast<double>(count), {0, static_cast<double>(limit)}};
}

Finding checkName(const std::string& name) {
    if (name.find_first_not_of(" \t\r\n") == std::string::npos) {
        return SceneProblem{Kind::EmptyName, "name"};
    }
    return checkCount(Kind::TextTooLong, "name", name.size(), limits::nameBytes);
}

Finding checkWorld(const Scene& scene) {
    if (scene.bodies.empty()) {
        return SceneProblem{Kind::NoBodies, "bodies"};
    }
    for (const Finding& finding :
         {checkCount(Kind::TooMany, "bodies", scene.bodies.size(), limits::bodies),
          checkCount(Kind::TooMany, "surfaces", scene.surfaces.size(), limits::surfaces),
          checkCount(Kind::TooMany, "lesson", scene.lesson.size(), limits::lessonSteps),
          checkCount(Kind::TooMany, "worksheet.problems", scene.worksheet.problems.size(),
                     limits::examProblems),
          checkCount(Kind::TooMany, "worksheet.pupils", scene.worksheet.pupils, limits::pupils),
          checkCount(Kind::TextTooLong, "title", scene.title.size(), limits::textBytes),
          checkRanges(scene, sceneNumbers), checkRanges(scene, softSceneNumbers),
          within("air.", checkRanges(scene.air.value_or(Air{}), airNumbers))}) {
        if (finding) {
            return finding;
        }
    }
    return {};
}

Finding checkSurface(const Surface& surface) {
    if (auto finding = checkRanges(surface, surfaceVectors)) {
        return finding;
    }
    if (length(surface.to - surface.from) <= limits::touchingGap) {
        return SceneProblem{Kind::NoLength, "to"};
    }
    Softness softness = surface.softness;
    softness.stiffness = softness.isRigid() ? Softness{}.stiffness : softness.stiffness;
    if (auto finding = checkRanges(softness, softNumbers)) {
        return finding;
    }
    return checkName(surface.name);
}

Finding checkShape(const Body& body, ContactModel model) {
    if (model != ContactModel::Soft) {
        return SceneProblem{.kind = Kind::NeedsSoftContact, .field = "shape", .other = body.name};
    }
    if (auto finding = checkRanges(body, numbersOf(body.shape))) {
        return finding;
    }
    if (const auto proportion = modelOf(body.shape).proportion) {
        if (const auto [key, value, range] = proportion(body); !range.contains(value)) {
            return SceneProblem{Kind::OutOfRange, key, value, range, "m"};
        }
    }
    return {};
}

Finding checkBody(const Body& body, ContactModel model) {
    if (auto finding =
            body.shape == Shape::Ball ? checkRanges(body, bodyNumbers) : checkShape(body, model)) {
        return finding;
    }
    if (auto finding = checkRanges(body.ownNumbers(), pairNumbers)) {
        return finding;
    }
    for (const auto& [material, numbers] : body.on) {
        if (auto finding = checkRanges(numbers, pairNumbers)) {
            return within("on." + material + ".", finding);
        }
    }
    if (auto finding = checkRanges(body, bodyVectors)) {
        return finding;
    }
    if (auto finding = checkRanges(body.softness, softNumbers)) {
        return finding;
    }
    if (body.normalOffset > body.radius) {
        return SceneProblem{
            Kind::OutOfRange, "normal_offset", body.normalOffset, {0, body.radius}, "m"};
    }
    return checkName(body.name);
}

Finding checkParts(const Scene& scene) {
    for (const SurfaceId id : scene.surfaceIds()) {
        if (auto finding = checkSurface(scene[id])) {
            return within(prefixOf(id), finding);
        }
    }
    std::unordered_set<std::string_view> names;
    for (const BodyId id : scene.bodyIds()) {
        if (auto finding = checkBody(scene[id], scene.contact)) {
            return within(prefixOf(id), finding);
        }
        if (!names.insert(scene[id].name).second) {
            return SceneProblem{
                .kind = Kind::NameTaken, .field = prefixOf(id) + "name", .other = scene[id].name};
        }
    }
    return {};
}

Finding checkLattices(const Scene& scene) {
    const auto masses = static_cast<double>(massCountOf(scene));
    if (masses > limits::masses) {
        return SceneProblem{Kind::TooManyMasses, "bodies", masses, {0, limits::masses}};
    }
    return masses > 0 ? checkCount(Kind::TooMany, "bodies", scene.bodies.size(),
                                   limits::bodiesWithLattices)
                      : Finding();
}

Finding checkWithin(const char* field, double value, Range allowed) {
    return allowed.contains(value) ? Finding()
                                   : SceneProblem{Kind::OutOfRange, field, value, allowed};
}

std::vector<Finding> findingsIn(const LessonStep& step, Range balls) {
    const auto checkText = [](const char* field, const std::string& text) {
        return checkCount(Kind::TextTooLong, field, text.size(), limits::textBytes);
    };
    const Range places{0, 2 * placeRange.high};
    std::vector findings{
        checkRanges(step, stepNumbers),
        checkText("text", step.text),
        checkText("if", step.condition),
        checkWithin("ball", static_cast<double>(step.ball), balls),
        checkWithin("compare", static_cast<double>(step.compare), balls),
        checkCount(Kind::TooMany, "set", step.settings.size(), limits::entriesInStep),
        checkCount(Kind::TooMany, "answers", step.answers.size(), limits::entriesInStep),
        checkCount(Kind::TooMany, "point", step.pointers.size(), limits::entriesInStep)};
    for (const LessonStep::Answer& answer : step.answers) {
        findings.insert(findings.end(), {checkText("answers.text", answer.text),
                                         checkText("answers.if", answer.condition)});
    }
    for (const LessonStep::Pointer& pointer : step.pointers) {
        findings.insert(findings.end(),
                        {checkText("point.text", pointer.text),
                         checkText("point.if", pointer.condition),
                         checkWithin("point.ball", static_cast<double>(pointer.ball), balls),
                         checkWithin("point.at", length(pointer.place), places)});
    }
    if (step.camera) {
        const auto [from, to] = *step.camera;
        findings.insert(findings.end(),
                        {checkWithin("camera.from", length(from), places),
                         checkWithin("camera.to", length(to), places),
                         checkWithin("camera", length(to - from), {1e-6, 2 * places.high})});
    }
    return findings;
}

Finding checkLesson(const Scene& scene) {
    for (std::size_t i = 0; i < scene.worksheet.problems.size(); ++i) {
        if (const Finding finding = checkRanges(scene.worksheet.problems[i], problemNumbers)) {
            return within("worksheet.problems[" + std::to_string(i) + "].", finding);
        }
    }
    for (std::size_t i = 0; i < scene.lesson.size(); ++i) {
        for (const Finding& finding :
             findingsIn(scene.lesson[i], {0, static_cast<double>(scene.bodies.size())})) {
            if (finding) {
                return within("lesson[" + std::to_string(i) + "].", finding);
            }
        }
    }
    return {};
}

Finding checkMeasurement(const Scene& scene) {
    return scene.measurement ? within("measurement.", findProblem(*scene.measurement)) : Finding();
}

Finding checkGap(BodyId id, const Proximity& proximity, const std::string& other) {
    if (proximity.gap >= -limits::touchingGap) {
        return {};
    }
    return SceneProblem{Kind::Overlap, prefixOf(id) + "position", -proximity.gap, {}, "m", other};
}

Finding checkSurfaceOverlaps(const Scene& scene) {
    for (const BodyId id : scene.bodyIds()) {
        const Hull hull = startingHullOf(scene, scene[id], scene[id].position);
        for (const Surface& surface : scene.surfaces) {
            const Proximity near = proximity(hull, surface);
            if (auto finding = checkGap(id, near, surface.name)) {
                return finding;
            }
        }
    }
    return {};
}

/// Sweeps from left to right, so that only balls that share some x are compared.
Finding checkBodyOverlaps(const Scene& scene) {
    if (!scene.bodyCollisions) {
        return {};
    }
    std::vector<Hull> hulls(scene.bodies.size());
    std::ranges::transform(scene.bodies, hulls.begin(), [&](const Body& body) {
        return startingHullOf(scene, body, body.position);
    });
    std::vector<Box> boxes(hulls.size());
    std::ranges::transform(hulls, boxes.begin(), &Hull::bounds);
    const auto leftEdge = [&](BodyId id) { return boxes[indexOf(id)].low.x; };
    std::vector<BodyId> order;
    std::ranges::copy(scene.bodyIds(), std::back_inserter(order));
    std::ranges::sort(order, {}, [&](BodyId id) { return std::pair(leftEdge(id), id); });
    for (auto a = order.begin(); a != order.end(); ++a) {
        const Box& box = boxes[indexOf(*a)];
        for (auto b = a + 1; b != order.end() && leftEdge(*b) < box.high.x; ++b) {
            if (!box.overlaps(boxes[indexOf(*b)])) {
                continue;
            }
            const auto [earlier, later] = std::minmax(*a, *b);
            const Proximity near = proximity(hulls[indexOf(later)], hulls[indexOf(earlier)]);
            if (auto finding = checkGap(later, near, scene[earlier].name)) {
                return finding;
            }
        }
    }
    return {};
}

} // namespace

std::optional<SceneProblem> findProblem(const Measurement& measurement) {
    const Finding finding = checkRanges(measurement, measurementNumbers);
    return finding ? finding : checkRanges(measurement, measurementSettings);
}

std::optional<SceneProblem> findProblem(const Scene& scene) {
    for (const auto check : {checkWorld, checkParts, checkLattices, checkLesson, checkMeasurement,
                             checkSurfaceOverlaps, checkBodyOverlaps}) {
        if (auto finding = check(scene)) {
            return finding;
        }
    }
    return {};
}

} // namespace bouncelab
