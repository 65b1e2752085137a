#pragma once

// A number that is typed for a ball holds against everything, unless one has been typed for that
// material. A run reads only the numbers, so typing writes them wherever they hold, and
// `Body::typed` remembers which they were.

#include "core/scene/parameters.h"

namespace bouncelab {

using PairParameter = Parameter<PairNumbers>;

inline constexpr const PairParameter& restitutionParameter = pairNumbers[0];
inline constexpr const PairParameter& frictionParameter = pairNumbers[3];
inline constexpr const Parameter<Body>& dragParameter = bodyNumbers[4];
static_assert(restitutionParameter.member == &PairNumbers::restitution &&
              frictionParameter.member == &PairNumbers::friction &&
              dragParameter.member == &Body::dragCoefficient);

/// An empty `material` stands for the ball itself, here and below.
[[nodiscard]] bool isTyped(const Body& body, std::string_view key,
                           const std::string& material = {});

void typeNumber(Body& body, const PairParameter& parameter, double value,
                const std::string& material = {});

/// What typing for the ball would replace: the number on the surface beneath it, or the ball's own
/// if that material has one typed for it.
[[nodiscard]] double numberOfBall(const Scene& scene, const Body& body,
                                  const PairParameter& parameter);

/// Whether a body of this kind makes any use of the number under that contact model.
[[nodiscard]] bool isInForce(const PairParameter& parameter, const Body& body, ContactModel model);

/// What holds when the two meet; none if their contact makes no use of it.
[[nodiscard]] std::optional<double>
numberBetween(const Body& a, const Body& b, const PairParameter& parameter, ContactModel model);

/// That of a smooth sphere, near enough for any rigid body that has none of its own.
inline constexpr double usualDragCoefficient = 0.47;

/// Whether there is air, and some body feels it.
[[nodiscard]] bool airActsIn(const Scene& scene);

} // namespace bouncelab
