#pragma once

// Every number of a scene is declared here once. The file reader, validation and the window's
// fields read these tables; defaults are the member initialisers in scene.h.

#include "core/scene/limits.h"
#include "core/scene/scene.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace bouncelab {

struct Range {
    double low = 0;
    double high = 0;

    /// False for NaN.
    [[nodiscard]] constexpr bool contains(double value) const {
        return value >= low && value <= high;
    }
};

enum class Presence : std::uint8_t { Optional, Required };

/// For a vector, the range is that of its length.
template <class Owner, class Value = double>
struct Parameter {
    std::string_view key;
    std::string_view unit;
    Range range;
    Value Owner::* member = nullptr;
    Presence presence = Presence::Optional;
};

/// Further out, rounding would come close to the gap that counts as touching.
inline constexpr Range placeRange{0, 1e5};

inline constexpr auto sceneNumbers = std::to_array<Parameter<Scene>>({
    {"duration", "s", {1e-9, limits::duration}, &Scene::duration},
    {"gravity", "m/s²", {0, 1e3}, &Scene::gravity},
});

inline constexpr auto softSceneNumbers = std::to_array<Parameter<Scene>>({
    {"tolerance", "", {1e-12, 1e-3}, &Scene::tolerance},
});

inline constexpr auto airNumbers = std::to_array<Parameter<Air>>({
    {"density", "kg/m³", {0, 2e3}, &Air::density},
});

inline constexpr auto bodyNumbers = std::to_array<Parameter<Body>>({
    {"mass", "kg", {1e-6, 1e4}, &Body::mass, Presence::Required},
    {"radius", "m", {1e-4, 10}, &Body::radius, Presence::Required},
    {"inertia_factor", "", {1e-3, 1}, &Body::inertiaFactor},
    {"normal_offset", "m", {0, 10}, &Body::normalOffset},
    {"drag_coefficient", "", {0, 10}, &Body::dragCoefficient},
    {"angle", "rad", {-1e6, 1e6}, &Body::angle},
    {"spin", "rad/s", {-1e5, 1e5}, &Body::spin},
});

/// A body has one set of these as its own, and one for each material in its `on`.
inline constexpr auto pairNumbers = std::to_array<Parameter<PairNumbers>>({
    {"restitution", "", {0, 1}, &PairNumbers::restitution},
    {"restitution_falloff", "s/m", {0, 10}, &PairNumbers::restitutionFalloff},
    {"tangential_restitution", "", {-1, 1}, &PairNumbers::tangentialRestitution},
    {"friction", "", {0, 10}, &PairNumbers::friction},
    {"rolling_resistance", "", {0, 1}, &PairNumbers::rollingResistance},
});

/// Whether a contact model makes any use of one of those.
constexpr bool isInForce(const Parameter<PairNumbers>& parameter, ContactModel model) {
    if (parameter.member == &PairNumbers::tangentialRestitution) {
        return model == ContactModel::Grip;
    }
    return model != ContactModel::Smooth || parameter.member == &PairNumbers::restitution ||
           parameter.member == &PairNumbers::restitutionFalloff;
}

/// Of a body, and of a surface that is not rigid.
inline constexpr auto softNumbers = std::to_array<Parameter<Softness>>({
    {"stiffness", "N/mⁿ", {1e-3, 1e13}, &Softness::stiffness},
    {"stiffness_exponent", "", {1, 5}, &Softness::exponent},
    {"shear_stiffness_ratio", "", {1e-3, 100}, &Softness::shearRatio},
    {"shear_damping", "", {0, 2}, &Softness::shearDamping},
});

inline constexpr auto bodyVectors = std::to_array<Parameter<Body, Vec2>>({
    {"position", "m", placeRange, &Body::position, Presence::Required},
    {"velocity", "m/s", {0, 1e3}, &Body::velocity},
});

inline constexpr auto surfaceVectors = std::to_array<Parameter<Surface, Vec2>>({
    {"from", "m", placeRange, &Surface::from, Presence::Required},
    {"to", "m", placeRange, &Surface::to, Presence::Required},
});

inline constexpr auto stepNumbers = std::to_array<Parameter<LessonStep>>({
    {"time", "s", {0, limits::duration}, &LessonStep::time},
    {"speed", "", {1e-4, 4}, &LessonStep::speed},
    {"strobe", "s", {0, limits::duration}, &LessonStep::strobe},
});

inline constexpr auto problemNumbers = std::to_array<Parameter<ExamProblem>>({
    {"mass", "kg", {1e-3, 1e3}, &ExamProblem::mass},
    {"speed", "m/s", {0.01, 100}, &ExamProblem::speed},
    {"angle", "deg", {0, 89}, &ExamProblem::angle},
    {"restitution", "", {0, 1}, &ExamProblem::restitution},
    {"height", "m", {0, 100}, &ExamProblem::height},
    {"other_mass", "kg", {1e-3, 1e3}, &ExamProblem::otherMass},
    {"other_speed", "m/s", {0, 100}, &ExamProblem::otherSpeed},
    {"other_angle", "deg", {-180, 180}, &ExamProblem::otherAngle},
});

/// Those that `Body::assumed` may hold.
inline constexpr auto assumableKeys = std::to_array<std::string_view>(
    {"mass", "radius", "stiffness", "friction", "drag_coefficient"});

inline constexpr auto measurementNumbers = std::to_array<Parameter<Measurement>>({
    {"mass", "kg", bodyNumbers[0].range, &Measurement::mass},
    {"radius", "m", bodyNumbers[1].range, &Measurement::radius},
    {"inertia_factor", "", bodyNumbers[2].range, &Measurement::inertiaFactor},
    {"gravity", "m/s²", {1e-3, 1e3}, &Measurement::gravity},
});

inline constexpr auto measurementSettings =
    std::to_array<Parameter<Measurement, std::optional<double>>>({
        {"seconds_per_unit", "s", {1e-9, 1e4}, &Measurement::secondsPerUnit},
        {"metres_per_unit", "m", {1e-9, 1e4}, &Measurement::metresPerUnit},
        {"floor", "", {-1e12, 1e12}, &Measurement::floor},
        {"from", "s", {-1e12, 1e12}, &Measurement::from},
        {"to", "s", {-1e12, 1e12}, &Measurement::to},
    });

/// In the order of `ContactModel`.
inline constexpr auto contactModelKeys =
    std::to_array<std::string_view>({"smooth", "coulomb", "grip", "soft"});

constexpr std::string_view keyOf(ContactModel model) {
    return contactModelKeys.at(static_cast<std::size_t>(model));
}

} // namespace bouncelab
