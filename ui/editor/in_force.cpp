#include "ui/editor/in_force.h"

#include "core/words/messages.h"
#include "ui/words/preset_names.h"

#include <algorithm>

#include "ui/common/words.h"

namespace bouncelab {
namespace {

/// The first few different things that it is given.
class ShortList {
public:
    void add(const QString& text) {
        if (!isFull() && !texts_.contains(text)) {
            texts_ << (texts_.size() < mostListed ? text : QStringLiteral("…"));
        }
    }
    [[nodiscard]] bool isFull() const { return texts_.size() > mostListed; }
    [[nodiscard]] QString within(const QString& sentence) const {
        return texts_.isEmpty() ? QString() : sentence.arg(texts_.join("; "));
    }

private:
    static constexpr qsizetype mostListed = 3;
    QStringList texts_;
};

} // namespace

std::string InForce::pathOf(BodyId body, std::string_view key) {
    return "bodies." + std::to_string(indexOf(body)) + '.' + std::string(key);
}

std::optional<QString> InForce::heldByStep(const Snapshot& now, std::string_view path) {
    if (now.step && std::ranges::count(now.scene().lesson[*now.step].settings, path,
                                       &LessonStep::Setting::path) > 0) {
        return tr("this step of the lesson sets it");
    }
    return std::nullopt;
}

QString InForce::exceptions(const Scene& scene, BodyId id, const PairParameter& parameter) {
    const Body& body = scene[id];
    const double usual = numberOfBall(scene, body, parameter);
    ShortList materials;
    for (const Surface& surface : scene.surfaces) {
        if (const double value = body.numbersOn(surface.material).*parameter.member;
            value != usual) {
            materials.add(materialName(surface.material) + ": " + shortText(value, 4));
        }
    }
    ShortList balls;
    for (const Body& other : scene.bodies) {
        const auto between = numberBetween(body, other, parameter, scene.contact);
        if (scene.bodyCollisions && &other != &body && between && *between != usual &&
            !balls.isFull()) {
            balls.add(toQString(other.name).simplified() + ": " + shortText(*between, 4));
        }
    }
    return (materials.within(tr("On %1.")) + u' ' + balls.within(tr("In a collision with %1.")))
        .trimmed();
}

QString InForce::bodiesWithoutDrag(const Scene& scene) {
    ShortList elastic;
    ShortList bare;
    for (const Body& body : scene.bodies) {
        if (isElastic(body.shape) || body.dragCoefficient == 0) {
            (isElastic(body.shape) ? elastic : bare).add(toQString(body.name).simplified());
        }
    }
    return (elastic.within(tr("Elastic bodies feel no air: %1.")) + u' ' +
            bare.within(tr("The drag coefficient is 0 for %1.")))
        .trimmed();
}

} // namespace bouncelab
