#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace bouncelab {

/// An impact of smooth bodies, as a textbook states it. Angles are in degrees.
struct ExamProblem {
    enum class Partner : std::uint8_t { Floor, Wall, Slope, Ball };
    static constexpr auto partnerKeys =
        std::to_array<std::string_view>({"floor", "wall", "slope", "ball"});

    Partner partner = Partner::Floor;
    double mass = 0.2;
    double speed = 10;
    /// From the normal, which for two balls is the line of centres. A ball falls straight down on a
    /// slope, so this is also the slope's angle.
    double angle = 30;
    double restitution = 0.5;
    /// Unless it is 0, the ball falls this far from rest on a floor or slope, and `speed` is
    /// unused.
    double height = 0;
    double otherMass = 0.3;
    double otherSpeed = 0;
    /// From the line of centres, as `angle` is: at 180 the second ball comes head on.
    double otherAngle = 0;
    /// Whether the statement gives the angle to a floor or wall, and not to its normal.
    bool fromSurface = false;

    [[nodiscard]] bool isDrop() const {
        return height > 0 && (partner == Partner::Floor || partner == Partner::Slope);
    }

    friend bool operator==(const ExamProblem&, const ExamProblem&) = default;
};

/// The problems of a handout.
struct Worksheet {
    std::vector<ExamProblem> problems;
    /// Each gets a sheet with numbers of its own.
    std::size_t pupils = 1;
    /// Whether the lesson's questions come first.
    bool withLesson = true;

    friend bool operator==(const Worksheet&, const Worksheet&) = default;
};

} // namespace bouncelab
