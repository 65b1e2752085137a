#pragma once

#include <optional>
#include <span>
#include <vector>

namespace bouncelab {

/// Where a sound or a vibration grows suddenly stronger.
struct Onset {
    double time = 0;
    /// By how much and to what level, and by how much that has fallen 20 ms later (dB).
    double rise = 0;
    double level = 0;
    double fading = 0;
};

/// Finds the onsets as the sound comes in, and keeps only its last moments.
class OnsetFinder {
public:
    /// (s)
    explicit OnsetFinder(double step);

    /// Takes the mean square in the next step. An onset is known some 30 ms after it.
    std::optional<Onset> add(float power);
    /// Every onset before this time has been given.
    [[nodiscard]] double settledUntil() const;

private:
    [[nodiscard]] double meanOver(std::size_t first, std::size_t count) const;

    double step_;
    /// In steps: the two stretches that a rise compares, and the least gap between two onsets.
    std::size_t after_;
    std::size_t before_;
    std::size_t apart_;
    double peakDecay_;
    double peak_ = 0;
    /// How many steps came before those that are held.
    std::size_t forgotten_ = 0;
    std::vector<float> power_;
    /// Of the powers before each place, and the rise that begins at each.
    std::vector<double> sums_{0};
    std::vector<double> rises_;
};

} // namespace bouncelab
