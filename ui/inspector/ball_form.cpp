#include "ui/inspector/ball_form.h"

#include "core/files/built_in_data.h"
#include "core/scene/hull.h"
#include "core/scene/placement.h"
#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/editor/scene_edits.h"
#include "ui/editor/snapping.h"
#include "ui/inspector/run_link.h"
#include "ui/words/parameter_text.h"
#include "ui/words/preset_names.h"

#include <algorithm>
#include <numbers>

namespace bouncelab {

BallForm::BallForm(Workbench& workbench)
    : Form(workbench), editable_(workbench), headings_(workbench) {
    workbench.onChange(Change::Opened, this, [this] { chosenPartner_.clear(); });
    addText({"name", tr("Name"), tr("The same in every view and export.")},
            {[this](const Scene& scene) { return scene[id()].name; },
             [this](Scene& scene, std::string name) { scene[id()].name = std::move(name); }});
    addShape();
    showOnlyFor([](Shape shape) { return shape == Shape::Ball; });
    addPreset();
    addMassAndSize();
    showOnlyIf({});
    addHeading(tr("Start"));
    addStart();
    showOnlyIf([this] { return isDamped(ball()); });
    addHeading(tr("Bounce"));
    addBounce();
    showOnlyIf([this] { return !isBeam(ball().shape) && isSquashed(); });
    addHeading(tr("Soft contact"));
    addSoftness();
    showOnlyIf({});
    addHeading(tr("Body"));
    addSizes();
}

bool BallForm::isSoft() const {
    return workbench().now().scene().contact == ContactModel::Soft;
}

bool BallForm::isSquashed() const {
    return isSoft() || workbench().now().closeUpIsOn;
}

void BallForm::showOnlyFor(const std::function<bool(Shape)>& holds) {
    showOnlyIf([this, holds] { return holds(ball().shape); });
}

void BallForm::showOnlyIfTaken(std::string_view key) {
    showOnlyIf([this, key] {
        const Scene& scene = InForce::scene(workbench().now());
        if ((key == dragParameter.key && scene.air.value_or(Air{}).density == 0) ||
            (key == "normal_offset" && scene.contact == ContactModel::Smooth)) {
            return false;
        }
        return std::ranges::any_of(numbersOf(ball().shape), [key](const Parameter<Body>& number) {
            return number.key == key && number.range.low < number.range.high;
        });
    });
}

void BallForm::addPreset() {
    const auto presets = [] {
        Choices choices{{tr("None"), {}}};
        for (const BallPreset& preset : builtInPresets().balls) {
            choices.emplace_back(translatedData(preset.body.name), toQString(preset.body.preset));
        }
        return choices;
    };
    addChoice({"preset", tr("Preset"), tr("Copies in the numbers of a real ball.")}, presets,
              {[this](const Scene& scene) { return toQString(scene[id()].preset); },
               [this](Scene& scene, const QString& key) {
                   if (const BallPreset* preset = builtInPresets().ball(key.toStdString())) {
                       SceneEdits::applyPreset(scene, id(), *preset);
                   } else {
                       SceneEdits::clearPreset(scene[id()]);
                   }
               }});
}

void BallForm::addStart() {
    addNumber({"x", tr("x"), tr("Of the centre.")}, "m", 0.1,
              {[this](const Scene& scene) { return scene[id()].position.x; },
               [this](Scene& scene, double x) { scene[id()].position.x = x; }});
    const auto gap = [this] {
        const double height = startingHeightOf(workbench().now().scene(), id());
        const auto lowered = loweredToTouch(workbench().now().scene(), id());
        const double fall = lowered ? ball().position.y - lowered->y : height;
        const bool overFloor = std::abs(fall - height) < limits::touchingGap;
        return overFloor ? QString() : tr("The gap beneath is %1 m.").arg(smallText(fall, 4));
    };
    addNumber(
        {"start-height", tr("Height"), tr("Of the lowest point."), gap}, "m", 0.1,
        linkFor("height",
                {[this](const Scene& scene) {
                     return roundedTo(startingHeightOf(scene, id()), limits::touchingGap);
                 },
                 [this](Scene& scene, double height) { setStartingHeight(scene, id(), height); }}));
    addTilt();
    showOnlyIf([this] { return !isBeam(ball().shape) || ball().handle == Handle::Free; });
    addLaunch();
    showOnlyIfTaken("spin");
    const ParameterText spin = ParameterText::of("spin");
    for (const auto& [name, unit, size] :
         {std::tuple("start-spin", "rad/s", 1.0), {"rpm", "rpm", std::numbers::pi / 30}}) {
        addNumber(
            {name, spin.label, spin.help,
             [this] { return Words::spinSentenceOf(startingState(ball())); }},
            unit, size == 1 ? spin.step : 100,
            linkFor("spin", {[this, size](const Scene& scene) { return scene[id()].spin / size; },
                             [this, size](Scene& scene, double value) {
                                 scene[id()].spin = value * size;
                             }}));
    }
}

void BallForm::addTilt() {
    showOnlyFor([](Shape shape) { return shape != Shape::Ball && !modelOf(shape).upright; });
    constexpr double degree = std::numbers::pi / 180;
    addNumber({"tilt", tr("Tilt"), tr("How far the body is turned, anticlockwise.")}, "°", 5,
              {[this](const Scene& scene) { return scene[id()].angle / degree; },
               [this](Scene& scene, double tilt) {
                   changeKeepingHeight(scene, id(),
                                       [tilt](Body& body) { body.angle = tilt * degree; });
               }});
}

void BallForm::addLaunch() {
    const Link<double> speed =
        linkFor("speed", {[this](const Scene& scene) { return length(scene[id()].velocity); },
                          [this](Scene& scene, double value) {
                              scene[id()].velocity =
                                  value > 0 ? value * headings_.of(scene, id()) : Vec2{};
                          }});
    addNumber({"launch-speed", tr("Speed"), tr("Give speed and angle, or vx and vy.")}, "m/s", 0.5,
              Link<double>{
                  speed.read, [speed](const QString& label, double value) {
                      return value < 0 ? tr("a speed cannot be negative; change the launch angle")
                                       : speed.write(label, value);
                  }});
    addNumber({"launch-angle", tr("Launch angle"), tr("Above the horizontal; 0° is to the right.")},
              "°", 5,
              linkFor("incidence",
                      {[this](const Scene& scene) { return degreesOf(headings_.of(scene, id())); },
                       [this](Scene& scene, double degrees) {
                           headings_.set(id(), directionAt(degrees));
                           scene[id()].velocity =
                               length(scene[id()].velocity) * directionAt(degrees);
                       }}));
    for (const auto& [row, part] :
         {std::pair(Row{"vx", tr("vx"), tr("Positive to the right.")}, &Vec2::x),
          {Row{"vy", tr("vy"), tr("Positive upward.")}, &Vec2::y}}) {
        addNumber(
            row, "m/s", 0.5,
            {[this, part](const Scene& scene) { return scene[id()].velocity.*part; },
             [this, part](Scene& scene, double value) { scene[id()].velocity.*part = value; }});
    }
}

Form::Choices BallForm::partners() const {
    Choices choices{{tr("Everything"), {}}};
    for (const Surface& surface : workbench().now().scene().surfaces) {
        const std::pair choice(materialName(surface.material), toQString(surface.material));
        if (!surface.material.empty() && std::ranges::find(choices, choice) == choices.end()) {
            choices.push_back(choice);
        }
    }
    return choices;
}

std::string BallForm::partner() const {
    const auto& surfaces = workbench().now().scene().surfaces;
    return std::ranges::count(surfaces, chosenPartner_, &Surface::material) > 0 ? chosenPartner_
                                                                                : "";
}

Form::Link<double> BallForm::linkFor(std::string_view key, const Binding<double>& binding) {
    return runLink<double>(
        editable_, [this, key] { return InForce::pathOf(id(), key); },
        {binding.read, [this, key, write = binding.write](Scene& scene, double value) {
             write(scene, value);
             scene[id()].assumed.erase(std::string(key));
         }});
}

std::function<QString()> BallForm::unlessAssumed(std::string_view key,
                                                 const std::function<QString()>& basis) const {
    return [this, key, basis] {
        return ball().assumed.contains(key) ? tr("Assumed, and not measured.") : basis();
    };
}

void BallForm::addBounce() {
    addChoice({"against", tr("Against"), {}, [this] { return sourceOfPair() + unusedNumbers(); }},
              [this] { return partners(); },
              {[this](const Scene&) { return toQString(partner()); },
               [this](Scene&, const QString& key) { chosenPartner_ = key.toStdString(); }});
    for (const auto& parameter : pairNumbers) {
        addPairNumber(parameter);
    }
    showOnlyIf([this] {
        Body body = ball();
        builtInPresets().inferTyped(body);
        return !partner().empty() && body.typed.contains(partner());
    });
    const QString label = tr("Use the Ball's Numbers");
    addButton(
        {"follow-ball", label, tr("Takes back what was typed for this material.")}, [this, label] {
            editable_.apply(
                {label, [this](Scene& scene) { SceneEdits::followBall(scene, id(), partner()); }});
        });
}

void BallForm::addPairNumber(const PairParameter& parameter) {
    showOnlyIf([this, &parameter] {
        return isInForce(parameter, ball(), workbench().now().scene().contact);
    });
    const auto path = [this, &parameter] {
        return partner().empty() ? InForce::pathOf(id(), parameter.key) : "";
    };
    const auto read = [this, &parameter](const Scene& scene) {
        return partner().empty() ? numberOfBall(scene, scene[id()], parameter)
                                 : scene[id()].numbersOn(partner()).*parameter.member;
    };
    const auto write = [this, &parameter](Scene& scene, double value) {
        SceneEdits::type(scene[id()], parameter, value, partner());
        scene[id()].assumed.erase(std::string(parameter.key));
    };
    const ParameterText text = ParameterText::of(parameter.key);
    addNumber({toQString(parameter.key), text.label, text.help,
               unlessAssumed(parameter.key, [this, &parameter] { return remarkOn(parameter); })},
              parameter.unit, text.step, runLink<double>(editable_, path, {read, write}));
}

QString BallForm::sourceOfPair() const {
    const Presets& presets = builtInPresets();
    const BallPreset* preset = presets.ball(ball().preset);
    const std::string material =
        partner().empty() ? materialBeneath(workbench().now().scene(), ball()) : partner();
    const QString use = partner().empty()
                            ? tr("What you type holds wherever no material has its own.")
                            : tr("What you type holds on this material alone.");
    if (const MeasuredPair* pair = presets.measured(ball(), material)) {
        return use + u' ' + tr("Source: %1.").arg(translatedData(pair->source));
    }
    if (!material.empty() && material != "concrete") {
        return use + u' ' + tr("This pair has no measurement; the manual gives the rule.");
    }
    return preset != nullptr ? use + u' ' + tr("Source: %1.").arg(translatedData(preset->source))
                             : use;
}

QString BallForm::unusedNumbers() const {
    const ContactModel model = workbench().now().scene().contact;
    QStringList labels;
    for (const auto& parameter : pairNumbers) {
        if (!isInForce(parameter, model)) {
            labels << ParameterText::of(parameter.key).label;
        }
    }
    return labels.isEmpty()
               ? QString()
               : u' ' + tr("%1 contact does not use: %2.").arg(Words::of(model), labels.join(", "));
}

QString BallForm::basisInPreset(std::string_view key, bool unchanged) const {
    const BallPreset& preset = *builtInPresets().ball(ball().preset);
    if (!unchanged) {
        return tr("Set by this scene.");
    }
    return std::ranges::count(preset.fitted, key) > 0      ? tr("Fitted to measured bounces.")
           : std::ranges::count(preset.estimated, key) > 0 ? tr("An estimate.")
                                                           : tr("Published.");
}

QString BallForm::remarkOn(const PairParameter& parameter) const {
    const Scene& scene = InForce::scene(workbench().now());
    const std::string beneath = materialBeneath(scene, ball());
    const std::string usual = isTyped(ball(), parameter.key, beneath) ? "" : beneath;
    const std::string material = partner().empty() ? usual : partner();
    QStringList parts{basisOf(parameter, material)};
    if (parameter.member == &PairNumbers::restitution &&
        scene[id()].numbersOn(material).restitutionFalloff > 0) {
        parts << tr("It falls from this value with speed.");
    }
    if (partner().empty()) {
        parts << InForce::exceptions(scene, id(), parameter);
    }
    return parts.join(u' ').simplified();
}

QString BallForm::basisOf(const PairParameter& parameter, const std::string& material) const {
    const Body& body = InForce::scene(workbench().now())[id()];
    const bool normal = parameter.member == &PairNumbers::restitution ||
                        parameter.member == &PairNumbers::restitutionFalloff;
    if (normal && isElastic(body.shape) && !modelOf(body.shape).collapses) {
        return tr("That of each mass; the body's own is a result.");
    }
    if (!material.empty() && isTyped(body, parameter.key, material)) {
        return tr("Typed for this material.");
    }
    if (isTyped(body, parameter.key)) {
        return tr("Set by this scene.");
    }
    const Presets& presets = builtInPresets();
    const double value = body.numbersOn(material).*parameter.member;
    const MeasuredPair* pair = presets.measured(body, material);
    const bool measured = pair != nullptr && pair->numbers.contains(parameter.key);
    if (material.empty() ||
        (material == "concrete" && !measured && value == body.ownNumbers().*parameter.member)) {
        const BallPreset* preset = presets.ball(body.preset);
        return preset != nullptr && value != 0
                   ? basisInPreset(parameter.key,
                                   preset->body.ownNumbers().*parameter.member == value)
                   : QString();
    }
    if (presets.numbersFor(body, material).*parameter.member != value) {
        return tr("Set by this scene.");
    }
    if (measured) {
        return tr("Measured for this pair.");
    }
    return value != 0 ? tr("By the rule.") : QString();
}

} // namespace bouncelab
