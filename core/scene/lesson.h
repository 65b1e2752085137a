#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace bouncelab {

/// One step of a lesson: some words, and how the run is shown with them. It never changes the run.
struct LessonStep {
    enum class Kind : std::uint8_t {
        /// Asks for a prediction, with what is still to come hidden.
        Question,
        /// Plays from the start up to the step's moment.
        Run,
        Explanation,
    };

    enum class Panel : std::uint8_t { Energy, Graph, Explainer, Mistakes, Sweep, CloseUp };

    /// In the order of the two enums.
    static constexpr auto kindKeys =
        std::to_array<std::string_view>({"question", "run", "explanation"});
    static constexpr auto panelKeys = std::to_array<std::string_view>(
        {"energy", "graph", "explainer", "mistakes", "sweep", "close-up"});

    Kind kind = Kind::Explanation;
    /// `{2.3.speed-out}` in it stands for that quantity at the third bounce of the second ball.
    std::string text;
    /// The step's moment: at this bounce of its ball, counting from 1, or else at `time`.
    std::size_t bounce = 0;
    double time = 0;
    /// The selected ball, counting from 1; 0 for all.
    std::size_t ball = 0;
    double speed = 1;
    Panel panel = Panel::Energy;
    /// The graph's quantities.
    std::string x = "t";
    std::string y = "height";
    bool arrows = false;
    /// The time between strobe images; 0 for none.
    double strobe = 0;
    /// Whether stress is shown as between crossed polarisers.
    bool fringes = false;

    friend bool operator==(const LessonStep&, const LessonStep&) = default;
};

} // namespace bouncelab
