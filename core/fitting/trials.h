#pragma once

#include "core/math/vec2.h"
#include "core/scene/measurement.h"

#include <exception>

#include <memory>

namespace bouncelab {

/// Why data cannot be fitted; words/fit_words.h puts it into words.
struct DataProblem : std::exception {
    enum class Kind : std::uint8_t {
        NoColumns,
        NoTimeScale,
        TooFewPoints,
        NoBounce,
        TimeGoesBack,
        NotPositive,
        NoLengthScale,
        SoonerThanTheFall,
        /// Its one bounce ends higher or faster than it began.
        Gains,
    };

    explicit DataProblem(Kind cause, std::size_t count = 0) : kind(cause), number(count) {}
    [[nodiscard]] const char* what() const noexcept override { return "the data cannot be fitted"; }

    Kind kind;
    /// How many points there are, or the row at fault from 1.
    std::size_t number;
};

/// One row of a trial.
struct DataPoint {
    std::size_t row = 0;
    /// In seconds. Where the data are a list, its place in that list.
    double t = 0;
    /// In seconds for the kinds that hold only times; otherwise in the sheet's unit, as is x.
    double y = 0;
    /// NaN if not measured.
    double x = 0;
    double spin = 0;
    /// The user wants it fitted, however far off it lies.
    bool kept = false;
    /// Of the ball's outline in a film; 0 if it is not known.
    float radius = 0;
};

/// Points that the copies of a trial or a fit share, since a long track's take tens of megabytes.
class SharedPoints {
public:
    using Points = std::vector<DataPoint>;

    SharedPoints() = default;
    // NOLINTBEGIN(google-explicit-constructor,hicpp-explicit-conversions): it stands in for a
    // vector.
    SharedPoints(Points points) : points_(std::make_shared<Points>(std::move(points))) {}
    operator const Points&() const { return *points_; }
    // NOLINTEND(google-explicit-constructor,hicpp-explicit-conversions)

    /// Its own, from now on.
    [[nodiscard]] Points& edit() {
        points_ = points_.use_count() > 1 ? std::make_shared<Points>(*points_) : points_;
        return *points_;
    }
    [[nodiscard]] auto begin() const { return points_->cbegin(); }
    [[nodiscard]] auto end() const { return points_->cend(); }
    [[nodiscard]] std::size_t size() const { return points_->size(); }
    [[nodiscard]] bool empty() const { return points_->empty(); }
    [[nodiscard]] const DataPoint& front() const { return points_->front(); }
    [[nodiscard]] const DataPoint& back() const { return points_->back(); }
    [[nodiscard]] const DataPoint& at(std::size_t place) const { return points_->at(place); }
    const DataPoint& operator[](std::size_t place) const { return (*points_)[place]; }

private:
    std::shared_ptr<Points> points_ = std::make_shared<Points>();
};

/// What is known of the picture that a track was taken from, in the track's own x and y.
struct PictureLayout {
    Vec2 middle;
    double longerSide = 0;
    /// The ends of the line along which its scale was measured.
    std::optional<std::array<Vec2, 2>> scaleLine{};

    friend bool operator==(const PictureLayout&, const PictureLayout&) = default;
};

struct Trial {
    /// The `Value` column, or of a time to stop the `Time` column.
    std::size_t column = 0;
    std::string name;
    /// Without empty cells, and without what the user has left out.
    SharedPoints points;
    std::vector<DataPoint> leftOut;
    /// Of a list: the step of the last digit of y, which all the trials share.
    double resolution = 0;
    /// Of a time to stop: the same for t (s).
    double timeResolution = 0;
    /// Of a list that does not begin with it, if its table gives one (m).
    std::optional<double> dropHeight{};
    /// Only of a film.
    std::optional<PictureLayout> picture{};
};

/// Throws DataProblem if the columns or the unit of time are not known.
std::vector<Trial> trialsOf(const Measurement& measurement);

} // namespace bouncelab
