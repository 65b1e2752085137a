#include "core/analysis/comparison.h"
#include "core/files/built_in_data.h"
#include "core/scene/hull.h"
#include "core/scene/shape_model.h"
#include "core/scene/shapes.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/editor/in_force.h"
#include "ui/editor/scene_edits.h"
#include "ui/inspector/ball_form.h"
#include "ui/words/parameter_text.h"

// The rows of BallForm that say what a body is: its shape, its sizes and its stiffness.
namespace bouncelab {
namespace {

/// A value worked back from the stiffness has no more digits than this to show.
double toDigits(double value) {
    return QString::number(value, 'g', 4).toDouble();
}

} // namespace

void BallForm::addShape() {
    const auto shapes = [] {
        Choices choices;
        for (const Shape shape : idsUpTo<Shape>(shapeKeys.size())) {
            choices.emplace_back(Words::of(shape), QString::number(static_cast<int>(shape)));
        }
        return choices;
    };
    addChoice({"shape",
               tr("Shape"),
               {},
               [this] {
                   return isElastic(ball().shape) ? tr("Elastic: masses joined by springs.")
                                                  : tr("Rigid.");
               }},
              shapes,
              {[this](const Scene& scene) {
                   return QString::number(static_cast<int>(scene[id()].shape));
               },
               [this](Scene& scene, const QString& key) {
                   SceneEdits::reshape(scene, id(), static_cast<Shape>(key.toInt()));
               }});
}

void BallForm::addMassAndSize() {
    for (const auto& parameter : std::span(bodyNumbers).first(2)) {
        showOnlyIfTaken(parameter.key);
        addBodyNumber(parameter);
    }
}

void BallForm::addSizes() {
    const auto addAll = [this](std::span<const Parameter<Body>> parameters) {
        for (const auto& parameter : parameters) {
            if (parameter.member == &Body::angle) {
                showOnlyFor([](Shape shape) { return shape == Shape::Ball; });
                addBodyNumber(parameter);
            } else if (parameter.member != &Body::spin) {
                showOnlyIfTaken(parameter.key);
                addBodyNumber(parameter);
            }
        }
    };
    showOnlyFor([](Shape shape) { return modelOf(shape).takes(semiAxesParameter.key); });
    const ParameterText axes = ParameterText::of(semiAxesParameter.key);
    for (const auto& [name, part] : {std::pair("a", &Vec2::x), {"b", &Vec2::y}}) {
        addNumber({QStringLiteral("semi-axis-") + name, axes.label.arg(name), axes.help}, "m", 0,
                  {[this, part](const Scene& scene) { return scene[id()].semiAxes.*part; },
                   [this, part](Scene& scene, double value) {
                       changeKeepingHeight(scene, id(),
                                           [&](Body& body) { body.semiAxes.*part = value; });
                   }});
    }
    addAll(shapeNumbers);
    addAll(std::span(bodyNumbers).subspan(2));
    addAll(elasticNumbers);
    showOnlyFor(isBeam);
    addChoice({"handle", tr("Handle"),
               tr("Its left end, until it is turned. Give a pivoted one a spin to swing it.")},
              [] { return Choices{{tr("Free"), "0"}, {tr("Pivoted"), "1"}, {tr("Clamped"), "2"}}; },
              {[this](const Scene& scene) {
                   return QString::number(static_cast<int>(scene[id()].handle));
               },
               [this](Scene& scene, const QString& key) {
                   scene[id()].handle = static_cast<Handle>(key.toInt());
               }});
    showOnlyFor([](Shape shape) { return modelOf(shape).takes("anchored"); });
    addSwitch({"anchored", tr("Anchored"), tr("Held fast at its sides and bottom.")},
              {[this](const Scene& scene) { return scene[id()].anchored; },
               [this](Scene& scene, bool on) { scene[id()].anchored = on; }});
}

void BallForm::addBodyNumber(const Parameter<Body>& parameter) {
    const ParameterText text = ParameterText::of(parameter.key);
    const bool drag = parameter.member == dragParameter.member;
    const auto basis = [this, &parameter] {
        const BallPreset* preset = builtInPresets().ball(ball().preset);
        const bool fromPreset = preset != nullptr && preset->body.*parameter.member != 0;
        return fromPreset ? basisInPreset(parameter.key, preset->body.*parameter.member ==
                                                             ball().*parameter.member)
                          : QString();
    };
    addNumber(
        {toQString(parameter.key), text.label, text.help, unlessAssumed(parameter.key, basis)},
        parameter.unit, text.step,
        linkFor(parameter.key,
                {[this, &parameter](const Scene& scene) { return scene[id()].*parameter.member; },
                 [this, &parameter, drag](Scene& scene, double value) {
                     changeKeepingHeight(scene, id(),
                                         [&](Body& body) { body.*parameter.member = value; });
                     if (drag) {
                         SceneEdits::keepDrag(scene[id()]);
                     }
                 }}));
}

double BallForm::landingSpeed() const {
    const double fall = std::max(0.0, ball().heightAt(ball().position));
    const double speed =
        std::sqrt(std::pow(ball().velocity.y, 2) + 2 * workbench().now().scene().gravity * fall);
    constexpr double slowest = 0.01;
    return speed > slowest ? speed : 1;
}

void BallForm::addSoftNumber(const Parameter<Softness>& parameter) {
    showOnlyIf([this, &parameter] {
        const bool stiffness = parameter.member == &Softness::stiffness;
        const bool alongNormal = stiffness || parameter.member == &Softness::exponent;
        return (alongNormal ? isSquashed() : isSoft()) &&
               (!isElastic(ball().shape) || (stiffness && !isBeam(ball().shape)));
    });
    const ParameterText text = ParameterText::of(parameter.key);
    const auto basis = [this, &parameter] {
        const ContactModel model = workbench().now().scene().contact;
        const BallPreset* preset = builtInPresets().ball(ball().preset);
        if (model != ContactModel::Soft) {
            return tr("Under %1 contact it acts only in a close-up.").arg(Words::of(model));
        }
        if (!hasOwnContact(ball().shape)) {
            return isChain(ball().shape) ? tr("Here n = 1, and k is that of the whole length.")
                                         : tr("Here n = 1, and k is that of each spring.");
        }
        return preset != nullptr
                   ? basisInPreset(parameter.key, preset->body.softness.*parameter.member ==
                                                      ball().softness.*parameter.member)
                   : QString();
    };
    addNumber(
        {toQString(parameter.key), text.label, text.help, unlessAssumed(parameter.key, basis)},
        parameter.unit, text.step,
        linkFor(parameter.key, {[this, &parameter](const Scene& scene) {
                                    return scene[id()].softness.*parameter.member;
                                },
                                [this, &parameter](Scene& scene, double value) {
                                    scene[id()].softness.*parameter.member = value;
                                }}));
}

void BallForm::addSoftness() {
    for (const auto& parameter : softNumbers) {
        addSoftNumber(parameter);
    }
    showOnlyIf([this] { return ball().shape == Shape::Ball && isSoft(); });
    addSwitch({"partial-slip", tr("Partial slip"),
               tr("The footprint slips at its rim while its middle grips. For solid balls.")},
              {[this](const Scene& scene) { return scene[id()].partialSlip; },
               [this](Scene& scene, bool on) { scene[id()].partialSlip = on; }});
    showOnlyIf([this] { return ball().shape == Shape::Ball && isSquashed(); });
    constexpr double millisecond = 1e-3;
    addNumber(
        {"contact-time", tr("Contact time"), tr("Sets k."),
         [this] {
             return tr("Head on, on a rigid floor, at %1 m/s.").arg(roundedText(landingSpeed(), 3));
         }},
        "ms", 0,
        {[this](const Scene& scene) {
             return toDigits(headOnContactTime(scene[id()], landingSpeed()) / millisecond);
         },
         [this](Scene& scene, double time) {
             scene[id()].softness.stiffness =
                 time > 0 ? stiffnessForContactTime(scene[id()], landingSpeed(), time * millisecond)
                          : time;
         }});
    showOnlyIf([this] {
        return isSoft() && (ball().shape == Shape::Ball || modelOf(ball().shape).keepsHull);
    });
    addSolid({"youngs-modulus", tr("Young's modulus"), tr("Sets k and n for a solid sphere.")},
             "MPa", 1e6, &Solid::youngsModulus);
    addSolid({"poissons-ratio", tr("Poisson's ratio"),
              tr("Sets the shear ratio too: 0.3 for steel, 0.5 for rubber.")},
             "", 1, &Solid::poissonsRatio);
}

/// Shown only while the ball's numbers are those of some solid.
void BallForm::addSolid(const Row& row, std::string_view unit, double unitSize,
                        double Solid::* member) {
    static constexpr Range ratios{-0.99, 0.5 + 1e-3};
    const auto read = [=, this](const Scene& scene) {
        const Body& body = scene[id()];
        const Solid solid = solidOf(body.softness, body.reach());
        // A preset's shear ratio may be fitted, and is then that of no real solid.
        return body.softness.exponent == 1.5 && ratios.contains(solid.poissonsRatio) &&
                       (body.preset.empty() || solid.poissonsRatio >= 0)
                   ? toDigits(solid.*member / unitSize)
                   : std::nan("");
    };
    const auto write = [=, this](Scene& scene, double value) {
        Body& body = scene[id()];
        Solid solid = solidOf(ratios.contains(solidOf(body.softness, 1).poissonsRatio)
                                  ? body.softness
                                  : Softness{body.softness.stiffness},
                              body.reach());
        solid.*member = value * unitSize;
        body.softness = softnessOf(solid, body.reach());
    };
    addNumber(row, unit, 0, {read, write});
}

} // namespace bouncelab
