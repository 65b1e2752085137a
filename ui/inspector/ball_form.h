#pragma once

#include "core/physics/soft_contact.h"
#include "core/scene/solid.h"
#include "core/scene/typed_numbers.h"
#include "ui/editor/last_headings.h"
#include "ui/inspector/form.h"

namespace bouncelab {

/// The selected ball: how it starts, how it bounces on each material, and what it is.
class BallForm final : public Form {
    Q_OBJECT

public:
    explicit BallForm(Workbench& workbench);

private:
    [[nodiscard]] BodyId id() const { return workbench().now().selectedBody().value(); }
    [[nodiscard]] const Body& ball() const { return workbench().now().scene()[id()]; }
    /// The material whose numbers are shown; empty for the ball as a whole.
    [[nodiscard]] std::string partner() const;
    [[nodiscard]] Choices partners() const;

    void showOnlyFor(const std::function<bool(Shape)>& holds);
    void showOnlyIfTaken(std::string_view key);
    void addShape();
    void addMassAndSize();
    void addSizes();
    [[nodiscard]] bool isSoft() const;
    /// Whether its stiffness is in force, as it also is in a close-up.
    [[nodiscard]] bool isSquashed() const;
    void addPreset();
    void addStart();
    void addTilt();
    void addLaunch();
    void addBounce();
    void addPairNumber(const PairParameter& parameter);
    /// For the selected ball's number with that key.
    [[nodiscard]] Link<double> linkFor(std::string_view key, const Binding<double>& binding);
    void addSoftness();
    void addSoftNumber(const Parameter<Softness>& parameter);
    void addSolid(const Row& row, std::string_view unit, double unitSize, double Solid::* member);
    /// With which it would reach y = 0 in vacuum; 1 m/s if it lies there.
    [[nodiscard]] double landingSpeed() const;
    void addBodyNumber(const Parameter<Body>& parameter);
    [[nodiscard]] QString sourceOfPair() const;
    [[nodiscard]] QString unusedNumbers() const;
    [[nodiscard]] QString remarkOn(const PairParameter& parameter) const;
    [[nodiscard]] QString basisOf(const PairParameter& parameter,
                                  const std::string& material) const;
    [[nodiscard]] std::function<QString()>
    unlessAssumed(std::string_view key, const std::function<QString()>& basis) const;
    [[nodiscard]] QString basisInPreset(std::string_view key, bool unchanged) const;

    Workbench& editable_;
    std::string chosenPartner_;
    LastHeadings headings_;
};

} // namespace bouncelab
