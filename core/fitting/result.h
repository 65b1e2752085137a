#pragma once

#include "core/fitting/drop.h"
#include "core/fitting/statistics.h"
#include "core/scene/scene.h"

#include <array>

namespace bouncelab {

/// Where on the ball a height was read.
enum class BallMark : std::uint8_t { Underside, Middle, Top };
inline constexpr auto ballMarkKeys =
    std::to_array<std::string_view>({"underside", "middle", "top"});

/// What it would do to a number if the ball had more drag, and if it had a longer contact. For a
/// known ball that is by one standard uncertainty. For the textbook's, which has neither, it is by
/// the most that an ordinary ball has. More trials do not shrink them.
using Shifts = std::array<double, 2>;

/// The ball that was dropped.
struct RealBall {
    /// A ready-made one has its `preset`.
    Body body;
    BallMark readAt = BallMark::Underside;

    /// With the drag and the stiffness of no ball in particular.
    static RealBall plain(double mass, double radius);
    /// A ready-made one stays what it is.
    [[nodiscard]] RealBall resized(double mass, double radius) const;
    [[nodiscard]] BallLaw lawUnder(double gravity) const;
    /// The standard uncertainties of that law's drag and contact time.
    [[nodiscard]] Shifts doubts() const;
    /// Of the point at which heights were read, while it lies on the floor (m).
    [[nodiscard]] double markHeight() const { return body.radius * static_cast<double>(readAt); }

    friend bool operator==(const RealBall&, const RealBall&) = default;
};

/// A number that rests on the ball's drag and contact time.
struct Measured {
    /// With the uncertainty that chance gives it.
    Estimate estimate;
    Shifts shifts{};
};

struct Bounce {
    /// From the first impact that the data show.
    std::size_t number = 1;
    /// On the data's own clock, if they have one.
    std::optional<double> time;
    /// Of arriving (m/s).
    double speed = 0;
    /// Of the flights on either side: their apexes (m), and their times from impact to impact.
    std::array<double, 2> apexes{};
    std::array<double, 2> flightTimes{};
    /// With the uncertainty of measuring it. The next bounce may really be another.
    Estimate e;
    /// Its part of the mean.
    double weight = 0;
};

/// All that is said of one drop. Every table, chart, twin and report is a reading of it.
struct Result {
    Motion motion;
    /// Whether the air and the contact time have been taken out. If not, it is the textbook's.
    bool isTrue = false;
    /// Those that were seen on both sides.
    std::vector<Bounce> bounces{};
    /// The weighted mean of the bounces, which holds at `speed` (m/s). Two slopes with no scale
    /// have no speed.
    Measured e{};
    std::optional<double> speed{};
    /// One for each bounce of the motion.
    std::vector<double> weights{};
    /// Of e against the impact speed (s/m).
    std::optional<Measured> slope{};
    /// How far the bounces scatter round that line.
    double scatter = 0;
    /// The uncertainty that e gets if each length is off by a metre, and each time by a second.
    double perLength = 0;
    double perTime = 0;

    /// Of each flight (m).
    std::vector<Estimate> apexes{};
    /// Only where a scale, a drop height or the ball's size gives one.
    std::optional<Estimate> gravity{};
    /// Of the ball in a film (m).
    std::optional<Estimate> diameter{};
    /// k (1/m), if it was fitted.
    std::optional<Estimate> drag{};
    /// From the release, or from the first impact where the data begin with that (s).
    std::optional<Estimate> timeToStop{};
    /// Of a track: the standard deviation of a place in the data's unit, and how far one may lie
    /// off and still count.
    double noise = 0;
    double reach = 0;
    /// χ² of the camera against what cameras are like.
    double strain = 0;

    /// With all that is uncertain in it but the instruments.
    [[nodiscard]] Estimate total() const;
    /// Whether the fit rests on this place of the drop's.
    [[nodiscard]] bool uses(const DataPoint& place) const;
};

/// With its shifts as further uncertainties.
Estimate withShifts(const Measured& number);

/// With no air and instant bounces. Throws DataProblem.
Result textbookResultOf(const Drop& drop);

/// It starts from the textbook's result, and takes the same mean of the same bounces. With
/// `fitsDrag` the drag comes from the data, and `ball` may then be null. Throws DataProblem.
Result trueResultOf(const Drop& drop, const Result& textbook, const RealBall* ball, bool fitsDrag);

} // namespace bouncelab
