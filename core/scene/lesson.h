#pragma once

#include "core/math/vec2.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bouncelab {

/// One step of a lesson: some words, and how the run is shown with them. It never changes the
/// scene that is saved.
struct LessonStep {
    enum class Kind : std::uint8_t {
        /// Asks for a prediction, with what is still to come hidden.
        Question,
        /// Plays from the start up to the step's moment.
        Run,
        Explanation,
    };

    enum class Panel : std::uint8_t { Energy, Graph, Explainer, Mistakes, Sweep, CloseUp, Scene };
    /// Where a close-up holds: at the peak force, or as the contact first does one of the others.
    enum class Hold : std::uint8_t { Peak, Grip, Reversal, Slip, Parting };
    /// Where the class puts a marker for its prediction.
    enum class Marker : std::uint8_t { None, Height, Distance };
    enum class Counter : std::uint8_t { None, Impacts, WaveTrips };

    /// Each in the order of its enum.
    static constexpr auto kindKeys =
        std::to_array<std::string_view>({"question", "run", "explanation"});
    static constexpr auto panelKeys = std::to_array<std::string_view>(
        {"energy", "graph", "explainer", "mistakes", "sweep", "close-up", "scene"});
    static constexpr auto holdKeys =
        std::to_array<std::string_view>({"peak", "grip", "reversal", "slip", "parting"});
    static constexpr auto markerKeys = std::to_array<std::string_view>({"none", "height", "x"});
    static constexpr auto counterKeys =
        std::to_array<std::string_view>({"none", "impacts", "wave-trips"});

    /// A value that holds for this step alone. The path is a knob's.
    struct Setting {
        std::string path;
        double value = 0;

        friend bool operator==(const Setting&, const Setting&) = default;
    };

    struct Answer {
        std::string text;
        bool right = false;
        /// Unless it is empty, the answer is right whenever this holds.
        std::string condition{};

        friend bool operator==(const Answer&, const Answer&) = default;
    };

    /// Words with an arrow to a ball, counting from 1, or with 0 to a place.
    struct Pointer {
        std::string text;
        std::size_t ball = 0;
        Vec2 place{};
        std::string condition{};

        friend bool operator==(const Pointer&, const Pointer&) = default;
    };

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
    bool forces = false;
    bool bars = false;
    /// Whether the area under the chart's first curve is shaded.
    bool shade = false;
    Hold hold = Hold::Peak;
    Marker marker = Marker::None;
    Counter counter = Counter::None;
    /// Two opposite corners of what must be in view; none for all the action.
    std::optional<std::array<Vec2, 2>> camera{};
    std::vector<Setting> settings{};
    /// For a question, to choose from.
    std::vector<Answer> answers{};
    std::vector<Pointer> pointers{};
    /// What its words depend on, such as `{1.1.vx-out} > 0`. With `;` each sentence has its own.
    std::string condition{};
    /// Whether the class must wait for this step to hear if its prediction was right.
    bool verdict = false;
    /// A ball whose first bounce a close-up's force chart also shows, counting from 1; 0 for none.
    std::size_t compare = 0;

    friend bool operator==(const LessonStep&, const LessonStep&) = default;
};

} // namespace bouncelab
