#include "core/fitting/onsets.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bouncelab {
namespace {

std::size_t stepsIn(double seconds, double step, long least) {
    return static_cast<std::size_t>(std::max(least, std::lround(seconds / step)));
}

/// Of `apart_`, after an onset: where its fading is read, and how much must have been heard.
constexpr std::size_t fadedAfter = 2;
constexpr std::size_t heardAfter = 4;

} // namespace

OnsetFinder::OnsetFinder(double step)
    : step_(step), after_(stepsIn(3e-3, step, 1)), before_(stepsIn(10e-3, step, 2)),
      apart_(stepsIn(8e-3, step, 2)), peakDecay_(std::pow(0.1, step)) {}

double OnsetFinder::settledUntil() const {
    return step_ * (static_cast<double>(forgotten_ + power_.size()) -
                    static_cast<double>(heardAfter * apart_));
}

double OnsetFinder::meanOver(std::size_t first, std::size_t count) const {
    // Silence that a recorder made would turn any noise after it into a great rise.
    const double silence = 1e-7 * peak_ + 1e-14;
    return std::max(0.0, sums_[first + count] - sums_[first]) / static_cast<double>(count) +
           silence;
}

std::optional<Onset> OnsetFinder::add(float power) {
    if (const std::size_t kept = before_ + (heardAfter + 1) * apart_; power_.size() == 32 * kept) {
        const auto gone = static_cast<std::ptrdiff_t>(power_.size() - kept);
        forgotten_ += power_.size() - kept;
        power_.erase(power_.begin(), power_.begin() + gone);
        rises_.erase(rises_.begin(), rises_.begin() + gone);
        sums_.resize(kept + 1);
        std::inclusive_scan(power_.begin(), power_.end(), sums_.begin() + 1, std::plus(), 0.0);
    }
    peak_ = std::max<double>(power, peakDecay_ * peak_);
    power_.push_back(power);
    sums_.push_back(sums_.back() + power);
    rises_.push_back(0);
    const std::size_t size = power_.size();
    if (size >= before_ + after_) {
        rises_[size - after_] =
            meanOver(size - after_, after_) / meanOver(size - after_ - before_, before_);
    }
    if (size < before_ + heardAfter * apart_) {
        return std::nullopt;
    }
    const std::size_t place = size - heardAfter * apart_;
    const auto here = rises_.begin() + static_cast<std::ptrdiff_t>(place);
    const auto reach = static_cast<std::ptrdiff_t>(apart_);
    // 5 dB
    constexpr double leastRise = 3.16;
    if (*here < leastRise || std::max_element(here - reach, here + reach) != here) {
        return std::nullopt;
    }
    // It is timed where it first reaches a tenth of its peak, which is the same for loud and soft.
    const auto start = power_.begin() + static_cast<std::ptrdiff_t>(place);
    const float peak = *std::max_element(start, start + reach);
    const auto loud =
        std::find_if(start, start + reach, [peak](float it) { return it >= 0.1F * peak; });
    const double level = 10 * std::log10(meanOver(place, apart_));
    return Onset{step_ *
                     (static_cast<double>(forgotten_) + static_cast<double>(loud - power_.begin())),
                 10 * std::log10(*here), level,
                 level - 10 * std::log10(meanOver(place + fadedAfter * apart_, 3 * apart_ / 2))};
}

} // namespace bouncelab
