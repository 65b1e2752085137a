#include "core/media/listener.h"

namespace bouncelab {

double Listener::time() const {
    return LoudnessMeter::step * static_cast<double>(steps_);
}

std::ranges::subrange<std::deque<float>::const_iterator> Listener::powerIn(Range span) const {
    const auto placeOf = [this](double when) {
        const double back = std::round((time() - when) / LoudnessMeter::step);
        return power_.end() - static_cast<std::ptrdiff_t>(
                                  std::clamp(back, 0.0, static_cast<double>(power_.size())));
    };
    return {placeOf(span.low), placeOf(span.high)};
}

double Listener::loudestIn(Range span) const {
    const auto power = powerIn(span);
    return power.empty() ? 0 : std::ranges::max(power);
}

std::vector<ReadTable> Listener::tablesOf(const std::vector<ImpactSeries>& ended) {
    constexpr double margin = 0.25;
    std::vector<ReadTable> tables;
    for (const ImpactSeries& series : ended) {
        if (SoundTable::isTrusted(series)) {
            // Each drop has a clock of its own, which starts with what is kept of it.
            const double start =
                std::max(series.times[0] - margin,
                         time() - LoudnessMeter::step * static_cast<double>(power_.size()));
            const auto power = powerIn({start, series.times.back() + margin});
            std::vector<double> times = series.times;
            std::ranges::for_each(times, [start](double& it) { it -= start; });
            tables.push_back(
                SoundTable::of(std::array{times}, std::vector(power.begin(), power.end()), {}));
            tables.back().reading.name = tr("Heard drop").toStdString();
            lastKept_ = time();
        } else {
            lastPassedOver_ = time();
        }
    }
    return tables;
}

std::vector<ReadTable> Listener::add(std::span<const float> interleaved, int channels, int rate) {
    constexpr auto keptSteps = static_cast<std::size_t>(60 / LoudnessMeter::step);
    const std::vector<float> power = meter_.add(interleaved, channels, rate);
    power_.insert(power_.end(), power.begin(), power.end());
    power_.erase(power_.begin(),
                 power_.end() - static_cast<std::ptrdiff_t>(std::min(power_.size(), keptSteps)));
    steps_ += power.size();

    // −54 dB of the full scale
    constexpr float audible = 0.002F;
    if (std::ranges::any_of(interleaved, [](float it) { return std::abs(it) > audible; })) {
        lastAudible_ = time();
    }
    const auto atLimit =
        std::ranges::count_if(interleaved, [](float it) { return std::abs(it) > 0.98F; });
    const double perSecond = 1.0 * channels * rate;
    clipped_ = clipped_ * std::exp(-static_cast<double>(interleaved.size()) / perSecond) +
               static_cast<double>(atLimit) / perSecond;
    return tablesOf(finder_.add(power));
}

std::vector<ReadTable> Listener::finish() {
    return tablesOf(finder_.finish());
}

QString Listener::advice() const {
    // A clipped impact is still timed well. It is lasting noise at the limit that hides one.
    constexpr double mostClipped = 0.02;
    if (clipped_ > mostClipped) {
        return tr(
            "The sound is too loud for the microphone. Turn its level down, or move it away.");
    }
    constexpr double patience = 4;
    // The last rattle of a good drop is no drop of its own.
    if (lastPassedOver_ > lastKept_ + patience / 2 && time() < lastPassedOver_ + 2 * patience &&
        finder_.running().empty()) {
        return tr("If that was a drop, too few of its bounces were clear. Drop the ball from "
                  "higher up, or onto something harder.");
    }
    return time() > (lastAudible_ ? *lastAudible_ + 15 * patience : patience)
               ? tr("The microphone hears next to nothing. If a drop does not show, turn its level "
                    "up, and check "
                    "that it is not muted and that this program may use it.")
               : QString();
}

} // namespace bouncelab
