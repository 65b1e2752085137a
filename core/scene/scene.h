#pragma once

#include "core/math/vec2.h"
#include "core/scene/lesson.h"
#include "core/scene/measurement.h"
#include "core/scene/shape.h"
#include "core/scene/sweep_plan.h"
#include "core/scene/worksheet.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <vector>

namespace bouncelab {

/// A body's place in `Scene::bodies`.
enum class BodyId : std::uint32_t {};
/// A surface's place in `Scene::surfaces`.
enum class SurfaceId : std::uint32_t {};

constexpr std::size_t indexOf(BodyId id) {
    return static_cast<std::size_t>(id);
}
constexpr std::size_t indexOf(SurfaceId id) {
    return static_cast<std::size_t>(id);
}

/// The first `count` ids, in order.
template <class Id>
auto idsUpTo(std::size_t count) {
    return std::views::iota(std::size_t{0}, count) |
           std::views::transform([](std::size_t index) { return static_cast<Id>(index); });
}

enum class ContactModel : std::uint8_t { Smooth, Coulomb, Grip, Soft };

/// How something gives way under soft contact: pressed in by δ, it pushes back with k δⁿ.
struct Softness {
    /// k, in N/mⁿ. Zero is rigid, which only a surface can be.
    double stiffness = 3e5;
    double exponent = 1.5;
    /// Its stiffness along the surface over that along the normal.
    double shearRatio = 0.82;
    /// The damping ratio of its swing along the surface.
    double shearDamping = 0;

    [[nodiscard]] bool isRigid() const { return stiffness == 0; }

    friend bool operator==(const Softness&, const Softness&) = default;
};

/// The numbers that belong to a pair, of a ball and what it meets.
struct PairNumbers {
    double restitution = 0;
    double restitutionFalloff = 0;
    double tangentialRestitution = 0;
    double friction = 0;
    double rollingResistance = 0;

    friend bool operator==(const PairNumbers&, const PairNumbers&) = default;
};

/// How a beam or a bat is held at its handle.
enum class Handle : std::uint8_t { Free, Pivoted, Clamped };

/// A body and how it starts. Units and ranges are in parameters.h and shapes.h; these are the
/// defaults.
struct Body {
    std::string name;
    double mass = 0;
    double radius = 0;
    double inertiaFactor = 0.4;
    double restitution = 0.8;
    double tangentialRestitution = 0;
    double friction = 0.5;
    double rollingResistance = 0;
    double normalOffset = 0;
    double dragCoefficient = 0;
    /// Of the centre, with y upward.
    Vec2 position;
    Vec2 velocity{};
    /// Counter-clockwise, as is the spin.
    double angle = 0;
    double spin = 0;
    double restitutionFalloff = 0;
    /// The preset that it was made from, if any. Only the editor reads this.
    std::string preset{};
    /// What takes the place of its own numbers on surfaces of these materials.
    std::map<std::string, PairNumbers> on{};
    Softness softness{};
    Shape shape = Shape::Ball;
    /// A slab held fast at its sides and bottom.
    bool anchored = false;
    /// Each is zero in a shape that does not take it.
    Vec2 semiAxes{};
    double length = 0;
    double thickness = 0;
    double legs = 0;
    double inertia = 0;
    double pretension = 0;
    double masses = 0;
    /// Its place among the colours, from 1. With 0 that is its place among the bodies.
    std::size_t colour = 0;
    /// Whether a ball's footprint can slip at its rim while its middle grips.
    bool partialSlip = false;
    Handle handle = Handle::Free;
    /// A beam's EI.
    double bendingStiffness = 0;
    /// Within an elastic body: about the loss factor of a swing as slow as its own bounce.
    double damping = 0;
    /// How many times stiffer a slab's right half is than its left.
    double stiffening = 0;
    /// The keys of the coefficients that the user has set: for each material in `on`, and under ""
    /// for the body itself. No preset replaces them. The motion does not depend on this.
    std::map<std::string, std::set<std::string, std::less<>>> typed{};
    /// Of the twin of a measured ball: the keys of the numbers that nobody measured.
    std::set<std::string, std::less<>> assumed{};

    /// Its own numbers, which hold against other balls and on any material not in `on`.
    [[nodiscard]] PairNumbers ownNumbers() const {
        return {restitution, restitutionFalloff, tangentialRestitution, friction,
                rollingResistance};
    }
    void setOwnNumbers(const PairNumbers& numbers) {
        restitution = numbers.restitution;
        restitutionFalloff = numbers.restitutionFalloff;
        tangentialRestitution = numbers.tangentialRestitution;
        friction = numbers.friction;
        rollingResistance = numbers.rollingResistance;
    }
    [[nodiscard]] PairNumbers numbersOn(const std::string& material) const {
        const auto found = on.find(material);
        return found != on.end() ? found->second : ownNumbers();
    }

    [[nodiscard]] double momentOfInertia() const {
        return shape == Shape::Ball ? inertiaFactor * mass * radius * radius : shapeMoment();
    }
    /// From the centre to its furthest point.
    [[nodiscard]] double reach() const { return shape == Shape::Ball ? radius : shapeReach(); }
    /// From the centre to the floor when it lies there.
    [[nodiscard]] double girth() const;
    /// The height of the lowest point when the centre is at `centre`, turned as it starts.
    /// `Recording::height` also knows how it has turned and deformed.
    [[nodiscard]] double heightAt(Vec2 centre) const {
        return centre.y - (shape == Shape::Ball ? radius : shapeUnderside(angle));
    }

    /// What those give for any shape but a ball.
    [[nodiscard]] double shapeMoment() const;
    [[nodiscard]] double shapeReach() const;
    [[nodiscard]] double shapeUnderside(double turned) const;

    friend bool operator==(const Body&, const Body&) = default;
};

/// A thin two-sided segment. An endless one is instead the whole line through its two points,
/// with solid ground on the right of the way from `from` to `to`.
struct Surface {
    std::string name;
    Vec2 from;
    Vec2 to;
    bool endless = false;
    /// Empty for a plain hard surface.
    std::string material{};
    Softness softness{.stiffness = 0};
    /// Neither changes a run: it keeps the marks of bounces, and it is drawn as a bed of strings.
    bool chalked = false;
    bool strings = false;

    friend bool operator==(const Surface&, const Surface&) = default;
};

inline Surface endlessFloor() {
    return {.name = "floor", .from = {-1, 0}, .to = {1, 0}, .endless = true};
}

struct Air {
    double density = 0;
    bool magnus = false;

    friend bool operator==(const Air&, const Air&) = default;
};

/// Dry air at 20 °C and sea level.
inline constexpr Air roomAir{.density = 1.204};

/// A whole experiment, as a plain value.
struct Scene {
    std::string title;
    double duration = 10;
    double gravity = 9.81;
    ContactModel contact = ContactModel::Coulomb;
    std::optional<Air> air;
    bool bodyCollisions = true;
    std::vector<Surface> surfaces{endlessFloor()};
    std::vector<Body> bodies;
    std::vector<LessonStep> lesson;
    std::optional<Measurement> measurement;
    /// An edit can leave it naming something that is gone, so it is checked only when it is run.
    std::optional<SweepPlan> sweep;
    /// The error allowed in one step through a soft contact, as a share of the speed.
    double tolerance = 1e-8;
    /// Whether the experiment has been changed since the lesson was written. Its claims that have
    /// no condition are then in doubt.
    bool lessonOutdated = false;
    Worksheet worksheet{};

    /// Only what a run depends on.
    [[nodiscard]] Scene withoutNotes() const {
        Scene bare = *this;
        bare.title.clear();
        bare.lesson.clear();
        bare.measurement.reset();
        bare.sweep.reset();
        bare.lessonOutdated = false;
        bare.worksheet = {};
        return bare;
    }

    [[nodiscard]] const Body& operator[](BodyId id) const { return bodies[indexOf(id)]; }
    [[nodiscard]] Body& operator[](BodyId id) { return bodies[indexOf(id)]; }
    [[nodiscard]] const Surface& operator[](SurfaceId id) const { return surfaces[indexOf(id)]; }
    [[nodiscard]] Surface& operator[](SurfaceId id) { return surfaces[indexOf(id)]; }
    [[nodiscard]] auto bodyIds() const { return idsUpTo<BodyId>(bodies.size()); }
    [[nodiscard]] auto surfaceIds() const { return idsUpTo<SurfaceId>(surfaces.size()); }

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace bouncelab
