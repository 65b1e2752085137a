#pragma once

#include "core/fitting/drop.h"
#include "core/fitting/least_squares.h"

namespace bouncelab {

/// By how much the ball's drag (1/m) and contact time (s) may be off. With none, the drag is
/// fitted.
struct LawDoubts {
    std::optional<double> drag = 0;
    double contactTime = 0;
};

/// The one fit: it moves a Motion until that predicts all that was seen of a Drop. Each kind of
/// observation adds residuals on the same unknowns.
class DropFit {
public:
    /// `places` are those of the drop's that are to be fitted. With `steady`, the ball keeps its
    /// horizontal velocity through the bounces. Both it and `motion` must outlive this.
    DropFit(const Drop& drop, std::span<const DataPoint> places, Motion& motion,
            const LawDoubts& doubts, bool steady = false);
    DropFit(const DropFit&) = delete;
    DropFit(DropFit&&) = delete;
    DropFit& operator=(const DropFit&) = delete;
    DropFit& operator=(DropFit&&) = delete;
    ~DropFit() = default;

    [[nodiscard]] LeastSquares& problem() { return problem_; }
    /// Whether anything was seen of that flight.
    [[nodiscard]] bool shows(std::size_t flight) const { return seen_[flight]; }

private:
    [[nodiscard]] std::vector<const double*> variablesOf(std::size_t flight) const;
    void varyTimes();
    void addObservation(const Observation& observation);
    void addPlaces(std::size_t flight, std::span<const DataPoint> places);
    void tieUnseenFlights();
    void expect(double& unknown, double usual, double spread);
    void varyCamera(bool fitsDrag);
    void expectLens(const PictureLayout& picture);
    void varyGround(double FloorTouch::* part, double scale, double usualSpeed, double usualKick);

    const Drop& drop_;
    Motion& motion_;
    LeastSquares problem_;
    std::vector<bool> seen_;
    /// Of the first flight, in seconds, metres and the data's units.
    double duration_;
    double apex_;
    double height_;
    /// How many flights from the first have places.
    std::size_t filmed_ = 0;
};

/// How many units of the picture a metre across the line of sight is, at the first bounce.
double scaleAcrossSight(const Pinhole& camera, const std::optional<PictureLayout>& picture);

} // namespace bouncelab
