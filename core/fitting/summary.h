#pragma once

#include "core/fitting/trial_fit.h"
#include "core/scene/parameters.h"

namespace bouncelab {

/// The standard uncertainty of each single reading, as the user gives it.
struct Instruments {
    /// (m)
    double height = 0;
    /// (s)
    double time = 0;
    /// Whether that differs from trial to trial, as a hand on a stopwatch does, and so averages
    /// out.
    bool timeIsRandom = false;

    /// What they make of one trial's e, if each of its readings is off independently.
    [[nodiscard]] double uncertaintyOf(const Result& result) const;
    /// The part of that which more trials do not shrink; and the trial's e with the other part.
    [[nodiscard]] double steadyIn(const Result& result) const;
    [[nodiscard]] Estimate withChanceIn(const Result& result) const;

    /// What is off alike in every trial: that steady part, and what is not known of the ball.
    [[nodiscard]] double systematicIn(const Result& result) const;

    friend bool operator==(const Instruments&, const Instruments&) = default;
};

/// What several trials of one ball say together.
struct Summary {
    /// Whether `e` has the air and the contact time taken out.
    bool isTrue = false;
    /// With the uncertainty that chance gives them.
    Pooled e{};
    Pooled textbook{};
    /// At which e holds (m/s).
    std::optional<double> speed{};
    /// What more trials do not shrink: the ball's drag and contact time, and the instruments.
    Shifts shifts{};
    double fromInstruments = 0;
    /// The mean with all of those. For a textbook value the ball does not count.
    Estimate total{};
    /// Holds the true e 95 times in 100. With no ball named it spans every ordinary one.
    Range interval{};
    /// Of e against the impact speed (s/m): from the bounces within each trial, or else from trials
    /// at different speeds.
    std::optional<Measured> slope{};
    /// Whether that is clear, and large enough to matter.
    bool slopeShows = false;
    /// The mean of the trials'.
    BallLaw law{};

    [[nodiscard]] double fromBall() const { return isTrue ? std::hypot(shifts[0], shifts[1]) : 0; }
    [[nodiscard]] Estimate textbookTotal() const {
        return isTrue ? textbook.estimate.widenedBy(fromInstruments) : total;
    }
    /// For the twin and for predictions. The slope counts as far as it is known, and as far as e
    /// then stays within 0 and 1 and does not rise with the speed.
    [[nodiscard]] RestitutionLine line() const;
    /// That slope before it is bounded, with its uncertainty.
    [[nodiscard]] Estimate likelySlope() const;
};

/// There must be at least one, and none may have a problem.
Summary summaryOf(std::span<const TrialFit* const> trials, const Instruments& instruments = {});

} // namespace bouncelab
