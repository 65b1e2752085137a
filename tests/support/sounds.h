#pragma once

#include "core/scene/parameters.h"
#include "tests/support/table_writer.h"

#include <numbers>

namespace bouncelab::test {

/// A recording that is made up sound by sound, in a room that echoes.
class TrueSound {
public:
    static constexpr int rate = 32'000;

    struct Room {
        /// The time in which an echo falls by 60 dB, and its first amplitude against the sound's.
        double reverberation = 0.4;
        double echo = 0.1;
        double hiss = 3e-4;
    };

    TrueSound(double seconds, const Room& room, unsigned seed)
        : samples(static_cast<std::size_t>(seconds * rate)), dice(seed), room_(room) {
        std::ranges::generate(samples, [this] { return static_cast<float>(room_.hiss * noise()); });
    }

    std::vector<float> samples;
    Dice dice;

    /// With no `pitch` it is a burst of noise, as a clap is.
    void addClick(double time, double amplitude, double pitch = 0, double ringing = 0.003) {
        const double fading = room_.reverberation / std::log(1000.0);
        const double length = std::max(6 * ringing, 6 * fading);
        const double phase = 2 * std::numbers::pi * pitch / rate;
        const auto [ringStep, echoStep] =
            std::pair(std::exp(-1 / (ringing * rate)), std::exp(-1 / (fading * rate)));
        auto [ring, echo] = std::pair(amplitude, amplitude * room_.echo);
        // The echo has the sound's own pitch.
        double tone = 0;
        for (long i = 0, first = std::lround(time * rate); i < std::lround(length * rate); ++i) {
            const double wave = pitch > 0 ? std::sin(phase * static_cast<double>(i)) : noise();
            tone = i % 24 == 0 ? 1.4 * noise() : tone;
            add(first + i,
                (ring *= ringStep) * wave + (echo *= echoStep) * (pitch > 0 ? tone : 1) * wave);
        }
    }

    /// Returns the times of its impacts, which scatter as a real ball's do.
    std::vector<double> addDrop(double time, double e, double firstFlight, double amplitude,
                                int mostImpacts = 100) {
        const double pitch = dice.between(1200, 5000);
        std::vector<double> times;
        for (double flight = firstFlight; flight > 0.015 && std::ssize(times) < mostImpacts;
             flight *= e + 0.004 * dice.normal()) {
            addClick(times.emplace_back(time),
                     amplitude * flight / firstFlight * (1 + 0.08 * dice.normal()), pitch);
            time += flight;
        }
        return times;
    }

    /// Syllables: perhaps a plosive, and then a vowel whose pulses ring at two formants.
    void addTalk(Range span, double amplitude) {
        for (double time = span.low; time < span.high;
             time += dice.between(0.03, dice.chance(0.15) ? 0.8 : 0.12)) {
            const double own = amplitude * dice.between(0.3, 1);
            if (dice.chance(0.4)) {
                addClick(time, 0.4 * own, 0, 0.006);
            }
            const auto [length, voice] =
                std::pair(dice.between(0.08, 0.25), dice.between(100, 240));
            const auto [low, high] = std::pair(dice.between(300, 800), dice.between(1000, 2400));
            for (long i = 0, first = std::lround((time + 0.02) * rate);
                 i < std::lround(length * rate); ++i) {
                const double t = static_cast<double>(i) / rate;
                const double since = std::fmod(t, 1 / voice);
                add(first + i, own * std::sin(std::numbers::pi * t / length) *
                                   std::exp(-since / 0.003) *
                                   (std::sin(2 * std::numbers::pi * low * since) +
                                    0.4 * std::sin(2 * std::numbers::pi * high * since)));
            }
            time += length;
        }
    }

    /// One to ten, in a rhythm that may hurry.
    double addClaps(double time, double amplitude) {
        const double hurry = dice.between(0.93, 1.03);
        double gap = dice.between(0.2, 0.7);
        for (int count = dice.upTo(1, 10); count > 0; --count, gap *= hurry) {
            addClick(time, amplitude * std::exp(0.25 * dice.normal()), 0, 0.005);
            time += gap * (1 + 0.04 * dice.normal());
        }
        return time;
    }

    /// Its two ends strike at their own times, and each keeps its own share of the speed.
    void addPen(double time, double amplitude) {
        for (const double lateBy : {0.0, dice.between(0.01, 0.08)}) {
            double at = time + lateBy;
            for (double flight = dice.between(0.1, 0.3); flight > 0.01;
                 flight *= dice.between(0.3, 0.85)) {
                addClick(at, amplitude * flight / 0.2 * dice.between(0.5, 1), 3500);
                at += flight;
            }
        }
    }

    /// As a phone does: it turns the gain down at once, and up again by 12 dB a second.
    void levelOut() {
        const double recovery = std::pow(4.0, 1.0 / rate);
        for (double gain = 1; float& sample : samples) {
            gain = std::min({gain * recovery, 0.7 / std::abs(sample), 30.0});
            sample *= static_cast<float>(gain);
        }
    }

    /// As a phone does too: each 10 ms that is near the hiss is turned right down.
    void suppressNoise(double threshold) {
        constexpr std::ptrdiff_t block = rate / 100;
        for (auto first = samples.begin(); samples.end() - first >= block; first += block) {
            if (std::all_of(first, first + block,
                            [threshold](float it) { return std::abs(it) < threshold; })) {
                std::for_each(first, first + block, [](float& it) { it *= 0.01F; });
            }
        }
    }

private:
    double noise() { return dice.between(-1.73, 1.73); }

    void add(long place, double value) {
        if (place >= 0 && place < std::ssize(samples)) {
            samples[static_cast<std::size_t>(place)] += static_cast<float>(value);
        }
    }

    Room room_;
};

} // namespace bouncelab::test
