#pragma once

#include "core/fitting/onsets.h"

namespace bouncelab {

/// The times of the impacts of one drop.
struct ImpactSeries {
    std::vector<double> times;
    /// Of its first impacts (dB).
    double level = 0;
    /// False if it sounds like a ball, but so briefly that chance could have made it.
    bool isClear = true;
};

/// Picks out the drops as a sound or a vibration comes in: onsets whose gaps shrink by nearly one
/// ratio, far more often than chance would give among the others. Echoes are passed over, and an
/// impact that was not heard is bridged. It remembers only the last minute.
class ImpactFinder {
public:
    /// (s)
    explicit ImpactFinder(double step) : finder_(step), step_(step) {}

    /// Takes the mean square in each of the next steps, and gives the series that have ended by
    /// then. How the steps are shared out among the calls makes no difference.
    std::vector<ImpactSeries> add(std::span<const float> power);
    /// Once there is no more: those that had not ended.
    std::vector<ImpactSeries> finish();

    /// The impacts so far of a ball that is clearly bouncing now; none if no ball is.
    [[nodiscard]] std::vector<double> running() const;
    /// The times of the onsets since then that are about as loud as the loudest of them.
    [[nodiscard]] std::vector<double> loudOnsetsSince(double time) const;

private:
    struct Heard : Onset {
        /// Those that it could follow, as the next impact of a ball.
        std::vector<Onset> earlier{};
    };

    /// A series, as far as it has been followed.
    struct Candidate {
        std::vector<Onset> impacts;
        double flight = 0;
        double ratio = 0;
        /// The logarithm of how unlikely it is by chance.
        double significance = 0;
        /// It counts only up to where that was greatest.
        double best = 0;
        std::size_t bestCount = 0;
        bool hasEnded = false;
    };

    void take(const Onset& onset);
    void advanceTo(double time, std::vector<ImpactSeries>& ended);
    /// By one impact. False if it has ended, or if it is too soon to say.
    bool grow(Candidate& candidate, double now) const;
    [[nodiscard]] std::span<const Heard> between(double from, double to) const;
    [[nodiscard]] double rivalsBetween(const Onset& from, const Onset& to) const;
    [[nodiscard]] const Onset* nearestTo(const Onset& last, double gap, double flight) const;
    /// None unless it sounds like a ball.
    [[nodiscard]] std::optional<ImpactSeries> judge(const Candidate& candidate) const;
    void addEarlierImpacts(std::vector<Onset>& impacts) const;

    OnsetFinder finder_;
    double step_;
    std::size_t steps_ = 0;
    /// Those that no drop has explained.
    std::vector<Heard> onsets_;
    std::vector<Candidate> candidates_;
    std::vector<double> lastDrop_;
};

/// Of a whole recording, in their order.
std::vector<ImpactSeries> impactSeriesIn(std::span<const float> power, double step);

} // namespace bouncelab
