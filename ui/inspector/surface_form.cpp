#include "ui/inspector/surface_form.h"

#include "core/files/built_in_data.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/editor/in_force.h"
#include "ui/editor/scene_edits.h"
#include "ui/words/parameter_text.h"
#include "ui/words/preset_names.h"

namespace bouncelab {

SurfaceForm::SurfaceForm(Workbench& workbench) : Form(workbench) {
    addHeading(tr("Surface"));
    addText({"surface-name", tr("Name"), tr("As the bounce table shows it.")},
            {[this](const Scene& scene) { return scene[id()].name; },
             [this](Scene& scene, std::string name) { scene[id()].name = std::move(name); }});
    addMaterial();
    addEnds();
    const auto span = [this](const Scene& scene) { return scene[id()].to - scene[id()].from; };
    addNumber({"length", tr("Length"), tr("Moves the second end.")}, "m", 0.1,
              {[span](const Scene& scene) { return length(span(scene)); },
               [this, span](Scene& scene, double value) {
                   scene[id()].to = scene[id()].from + value * unit(span(scene));
               }});
    addNumber({"slope", tr("Slope"), tr("Turns it about its first end; 90° is a wall.")}, "°", 5,
              {[span](const Scene& scene) { return degreesOf(span(scene)); },
               [this, span](Scene& scene, double value) {
                   scene[id()].to = scene[id()].from + length(span(scene)) * directionAt(value);
               }});
    addSwitch(
        {"endless", tr("Endless ground"), tr("It runs on past both ends and is solid beneath.")},
        {[this](const Scene& scene) { return scene[id()].endless; },
         [this](Scene& scene, bool on) { scene[id()].endless = on; }});
    addHeading(tr("Soft contact"));
    addSwitch({"chalked", tr("Chalked"),
               tr("It keeps the mark of each bounce. This switches to soft contact.")},
              {[this](const Scene& scene) { return scene[id()].chalked; },
               [this](Scene& scene, bool on) {
                   scene[id()].chalked = on;
                   scene.contact = on ? ContactModel::Soft : scene.contact;
               }});
    for (const auto& parameter : softNumbers) {
        const ParameterText text = ParameterText::of(parameter.key);
        addNumber({"surface-" + toQString(parameter.key), text.label,
                   parameter.member == &Softness::stiffness
                       ? tr("0 is rigid. Otherwise it is a spring in series with the ball's.")
                       : text.help,
                   [this, &parameter] { return basisOf(parameter.member); }},
                  parameter.unit, text.step,
                  {[this, &parameter](const Scene& scene) {
                       return scene[id()].softness.*parameter.member;
                   },
                   [this, &parameter](Scene& scene, double value) {
                       scene[id()].softness.*parameter.member = value;
                   }});
    }
}

void SurfaceForm::addMaterial() {
    const auto materials = [this] {
        Choices choices{{materialName({}), {}}};
        for (const MaterialPreset& material : builtInPresets().materials) {
            choices.emplace_back(translatedData(material.name), toQString(material.key));
        }
        const std::string& own = workbench().now().scene()[id()].material;
        if (!own.empty() && builtInPresets().material(own) == nullptr) {
            choices.emplace_back(toQString(own), toQString(own));
        }
        return choices;
    };
    addChoice({"material", tr("Material"), {}, [this] { return numbersInForce(); }}, materials,
              {[this](const Scene& scene) { return toQString(scene[id()].material); },
               [this](Scene& scene, const QString& key) {
                   SceneEdits::setMaterial(scene, id(), key.toStdString());
               }});
}

QString SurfaceForm::numbersInForce() const {
    constexpr std::size_t mostListed = 5;
    const Scene& scene = InForce::scene(workbench().now());
    QStringList lines;
    for (const Body& body : scene.bodies | std::views::take(mostListed)) {
        const PairNumbers numbers = body.numbersOn(scene[id()].material);
        QStringList parts;
        for (const auto& [symbol, member] : {std::pair("e ", &PairNumbers::restitution),
                                             {"ex ", &PairNumbers::tangentialRestitution},
                                             {"μ ", &PairNumbers::friction}}) {
            if (isInForce(*std::ranges::find(pairNumbers, member, &PairParameter::member), body,
                          scene.contact)) {
                parts << symbol + shortText(numbers.*member);
            }
        }
        if (parts.isEmpty()) {
            continue;
        }
        if (numbers.restitutionFalloff > 0) {
            parts.first() += " − " + shortText(numbers.restitutionFalloff) + " s/m × v";
        }
        lines << toQString(body.name).simplified() + ": " + parts.join(", ");
    }
    return lines.join(u'\n') + u'\n' + tr("Select a ball to change these.");
}

QString SurfaceForm::basisOf(double Softness::* member) const {
    const Surface& surface = workbench().now().scene()[id()];
    const MaterialPreset* preset = builtInPresets().material(surface.material);
    if (preset == nullptr || preset->softness.isRigid() ||
        preset->softness.*member != surface.softness.*member) {
        return {};
    }
    return preset->fitted && member == &Softness::shearRatio ? tr("Fitted to measured bounces.")
                                                             : tr("An estimate.");
}

void SurfaceForm::addEnds() {
    for (const auto& parameter : surfaceVectors) {
        const ParameterText text = ParameterText::of(parameter.key);
        for (const auto& [axis, part] : {std::pair(QChar(u'x'), &Vec2::x), {u'y', &Vec2::y}}) {
            addNumber({toQString(parameter.key) + u'-' + axis, text.label.arg(axis), text.help},
                      parameter.unit, text.step,
                      {[this, &parameter, part](const Scene& scene) {
                           return scene[id()].*parameter.member.*part;
                       },
                       [this, &parameter, part](Scene& scene, double value) {
                           scene[id()].*parameter.member.*part = value;
                       }});
        }
    }
}

} // namespace bouncelab
