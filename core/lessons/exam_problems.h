#pragma once

#include "core/scene/scene.h"

namespace bouncelab {

/// Whether the two balls close in on each other. A ball and a surface always do.
[[nodiscard]] bool hasAnImpact(const ExamProblem& problem);

/// A scene whose first impact is the problem's, with no names yet. It has gravity only for a drop,
/// so that a stated speed is the speed at the impact.
[[nodiscard]] Scene sceneOf(const ExamProblem& problem);

/// The problem for each pupil: first as it is, and then with other round numbers near its own. What
/// makes it special stays, such as equal masses, a ball at rest or e = 1. It is the same each time.
[[nodiscard]] std::vector<ExamProblem> variantsOf(const ExamProblem& problem, std::size_t pupils);

} // namespace bouncelab
