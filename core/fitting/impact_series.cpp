#include "core/fitting/impact_series.h"

#include "core/fitting/statistics.h"
#include "core/scene/limits.h"
#include "core/scene/parameters.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bouncelab {
namespace {

/// The first flight of a drop (s): from a height of 5 mm, up to a long one in slow motion.
constexpr Range firstFlights{0.07, 12};
constexpr Range flightRatios{0.25, 0.995};
/// Closer impacts ring into each other, and so do the pulses of a voice.
constexpr double shortestFlight = 0.03;
/// An onset this much softer than the impacts round it is an echo or a noise (dB).
constexpr double clearlySofter = 6;
/// An echo swells by up to this much as it dies away (dB).
constexpr double flutter = 7.5;
constexpr double rememberedSeconds = 60;
constexpr double costOfRival = 2.5;

double slackOf(double flight) {
    return 0.002 + 0.1 * flight;
}

/// Steps, claps and a metronome do not speed up, a voice does not die away at once, and the ends of
/// a pen strike by turns.
bool soundsLikeABall(std::span<const Onset> impacts, double significance) {
    // Far past all doubt, a phone's automatic gain may have made the last impacts the loudest.
    constexpr double pastAllDoubt = 20;
    const auto& [last, before] = std::tie(impacts.back(), impacts[impacts.size() - 2]);
    const double shrinking = (last.time - before.time) / (impacts[1].time - impacts[0].time);
    const double growth = last.level - std::max(impacts[0].level, impacts[1].level);
    std::vector<double> fadings;
    double unevenness = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(impacts.size(), 8); ++i) {
        fadings.push_back(impacts[i].fading);
        unevenness = std::max(unevenness, i > 0 ? impacts[i].level - impacts[i - 1].level : 0);
    }
    const bool sure = significance > pastAllDoubt + unevenness;
    // Hands that hurry a little can mimic a lively ball, but they neither keep its time nor fade.
    const auto flights = static_cast<double>(impacts.size() - 1);
    // They also stop long before such a ball would, and one clap is much louder than the last.
    const bool breaksOff = flights >= 6 && shrinking > 0.7 && unevenness > 3;
    const bool keepsTime = !breaksOff && (std::pow(shrinking, 1 / (flights - 1)) < 0.82 ||
                                          significance > 3.2 * (flights - 2) || growth < -6);
    return shrinking < (growth < 0 ? 0.9 : 0.7) &&
           (sure ||
            (keepsTime && growth < 2 && medianOf(fadings) > 2 && unevenness < significance / 2));
}

/// Whether `later` comes no later than the ball of `drop` would, after some impacts went unheard.
bool isRestOf(std::span<const double> drop, std::span<const double> later) {
    if (drop.empty()) {
        return false;
    }
    const double last = drop.back() - drop[drop.size() - 2];
    const double ratio = (drop.back() - drop[1]) / (drop[drop.size() - 2] - drop[0]);
    const double next = later[1] - later[0];
    const double unheard = std::max(0.0, last - next) / std::max(0.02, 1 - ratio);
    return next < 1.2 * last && later[0] < drop.back() + 3 * last + 1.5 * unheard;
}

} // namespace

std::span<const ImpactFinder::Heard> ImpactFinder::between(double from, double to) const {
    return {std::ranges::upper_bound(onsets_, from, {}, &Onset::time),
            std::ranges::lower_bound(onsets_, std::max(to, from + 1e-9), {}, &Onset::time)};
}

/// How many onsets in a flight are about as loud as its impacts, and so are left unexplained.
double ImpactFinder::rivalsBetween(const Onset& from, const Onset& to) const {
    const double level = std::min(from.level, to.level) - clearlySofter;
    return static_cast<double>(std::ranges::count_if(
        between(from.time + shortestFlight, to.time - 0.005),
        [level](const Onset& it) { return it.level > level && it.rise > flutter; }));
}

/// The loudest that comes about so long after the last; null if there is none.
const Onset* ImpactFinder::nearestTo(const Onset& last, double gap, double flight) const {
    constexpr double mostFading = 15;
    const double slack = slackOf(flight);
    const std::span<const Heard> near = between(last.time + gap - slack, last.time + gap + slack);
    const auto loudest = std::ranges::max_element(near, {}, [&](const Onset& it) {
        return it.level - 6 * std::abs(it.time - last.time - gap) / slack;
    });
    return loudest != near.end() && loudest->level > last.level - mostFading ? &*loudest : nullptr;
}

/// Each three onsets that could begin a drop are followed from here on.
void ImpactFinder::take(const Onset& onset) {
    constexpr Range changeOfLevel{-20, 8};
    Heard third{onset};
    // A ball is silent in flight, so at most one onset as loud may lie between two impacts.
    std::size_t louder = 0;
    auto passed = onsets_.rbegin();
    for (auto second = onsets_.rbegin();
         second != onsets_.rend() && onset.time - second->time < firstFlights.high; ++second) {
        for (; passed != second && passed->time > second->time + shortestFlight; ++passed) {
            louder += passed->level >= onset.level ? 1U : 0U;
        }
        const double flight = onset.time - second->time;
        if (louder > 1) {
            break;
        }
        if (flight < shortestFlight || !changeOfLevel.contains(onset.level - second->level)) {
            continue;
        }
        third.earlier.push_back(*second);
        for (const Onset& first : second->earlier) {
            const double before = second->time - first.time;
            if (firstFlights.contains(before) && flightRatios.contains(flight / before) &&
                (lastDrop_.empty() || first.time > lastDrop_.back())) {
                candidates_.push_back({{first, static_cast<const Onset&>(*second), onset},
                                       flight,
                                       flight / before,
                                       -costOfRival * (rivalsBetween(first, *second) +
                                                       rivalsBetween(*second, onset))});
            }
        }
        // A loud onset could follow any of a great many soft ones, of which the last few serve.
        if (constexpr std::size_t mostEarlier = 12; third.earlier.size() == mostEarlier) {
            break;
        }
    }
    onsets_.push_back(std::move(third));
}

bool ImpactFinder::grow(Candidate& candidate, double now) const {
    constexpr double costOfMiss = 3;
    constexpr double givenUp = 8;
    const Onset last = candidate.impacts.back();
    const double ratio = candidate.ratio;
    const double gap = candidate.flight * ratio;
    candidate.hasEnded = candidate.hasEnded || gap < shortestFlight ||
                         candidate.significance < candidate.best - givenUp;
    if (candidate.hasEnded || now < last.time + gap + slackOf(gap)) {
        return false;
    }
    const Onset* next = nearestTo(last, gap, gap);
    const bool missed = next == nullptr;
    if (missed && now < last.time + gap * (1 + ratio) + slackOf(gap)) {
        return false;
    }
    next = missed ? nearestTo(last, gap * (1 + ratio), gap) : next;
    if (next == nullptr || candidate.impacts.size() == limits::fittedFlights) {
        candidate.hasEnded = true;
        return false;
    }
    const double own = (next->time - last.time) * (missed ? ratio / (1 + ratio) : 1);
    const double expected = gap * (missed ? ratio : 1);
    // Chance puts an onset anywhere in the flight, and a ball within a few hundredths of it.
    const double error = std::hypot(own - expected, 0.01 * expected, 0.001) / expected;
    candidate.significance +=
        -std::log(2 * error) - costOfRival * rivalsBetween(last, *next) - (missed ? costOfMiss : 0);
    candidate.ratio = std::min(flightRatios.high, std::lerp(ratio, ratio * own / expected, 0.5));
    candidate.flight = own;
    candidate.impacts.push_back(*next);
    // One that is well off its time may be an echo, and counts only if a later one bears it out.
    if (constexpr double onTime = 0.05; candidate.significance > candidate.best &&
                                        (error < onTime || candidate.impacts.size() <= 5)) {
        candidate.best = candidate.significance;
        candidate.bestCount = candidate.impacts.size();
    }
    return true;
}

/// The first flights often shrink faster than the rest, so the best series may begin after them.
void ImpactFinder::addEarlierImpacts(std::vector<Onset>& impacts) const {
    while (true) {
        const double flight =
            std::pow(impacts[1].time - impacts[0].time, 2) / (impacts[2].time - impacts[1].time);
        const std::span<const Heard> near =
            between(impacts[0].time - 1.2 * flight, impacts[0].time - 0.9 * flight);
        const auto loudest = std::ranges::max_element(near, {}, &Onset::level);
        if (loudest == near.end() || loudest->level < impacts[0].level - clearlySofter / 2 ||
            rivalsBetween(*loudest, impacts[0]) > 0) {
            return;
        }
        impacts.insert(impacts.begin(), *loudest);
    }
}

std::optional<ImpactSeries> ImpactFinder::judge(const Candidate& candidate) const {
    constexpr double worthAMention = 2.5;
    constexpr double leastSignificance = 5;
    if (candidate.best < worthAMention) {
        return std::nullopt;
    }
    std::vector<Onset> impacts(candidate.impacts.begin(),
                               candidate.impacts.begin() +
                                   static_cast<std::ptrdiff_t>(candidate.bestCount));
    addEarlierImpacts(impacts);
    if (!soundsLikeABall(impacts, candidate.best)) {
        return std::nullopt;
    }
    // The more onsets as loud as these there were, the likelier some line up by chance.
    const double level = impacts[2].level;
    const auto others = std::ranges::count_if(
        between(impacts[0].time - rememberedSeconds / 2, impacts.back().time),
        [&](const Onset& it) {
            const auto later = std::ranges::upper_bound(impacts, it.time, {}, &Onset::time);
            return it.level > level - clearlySofter && it.rise > flutter &&
                   (later == impacts.begin() || it.time > later[-1].time + shortestFlight);
        });
    ImpactSeries series{{},
                        level,
                        candidate.best >
                            leastSignificance + 2 * std::log(1 + static_cast<double>(others) / 2)};
    std::ranges::transform(impacts, std::back_inserter(series.times), &Onset::time);
    return isRestOf(lastDrop_, series.times) ? std::nullopt : std::optional(std::move(series));
}

void ImpactFinder::advanceTo(double time, std::vector<ImpactSeries>& ended) {
    for (Candidate& candidate : candidates_) {
        while (grow(candidate, time)) {
        }
    }
    std::erase_if(candidates_,
                  [](const Candidate& it) { return it.hasEnded && it.bestCount == 0; });
    const auto endOf = [](const Candidate& it) { return it.impacts[it.bestCount - 1].time; };
    const auto isRipe = [&](const Candidate& own) {
        return own.hasEnded && std::ranges::none_of(candidates_, [&](const Candidate& other) {
                   return other.best > own.best && other.impacts[0].time <= endOf(own) &&
                          own.impacts[0].time <= endOf(other);
               });
    };
    for (auto ripe = candidates_.end();
         (ripe = std::ranges::find_if(candidates_, isRipe)) != candidates_.end();) {
        const std::optional<ImpactSeries> series = judge(*ripe);
        const Range span{ripe->impacts[0].time, endOf(*ripe)};
        const bool explains = series && series->isClear;
        // No part of a series that is no ball may pass for one.
        std::erase_if(candidates_, [&](const Candidate& it) {
            return explains ? it.impacts[0].time <= span.high
                            : it.hasEnded && span.contains(it.impacts[0].time) &&
                                  span.contains(endOf(it));
        });
        if (explains) {
            lastDrop_ = series->times;
            std::erase_if(onsets_, [&](const Onset& it) {
                return Range{lastDrop_[0], span.high + shortestFlight}.contains(it.time);
            });
        }
        if (series) {
            ended.push_back(*series);
        }
    }
    onsets_.erase(onsets_.begin(),
                  std::ranges::lower_bound(onsets_, time - rememberedSeconds, {}, &Onset::time));
}

std::vector<ImpactSeries> ImpactFinder::add(std::span<const float> power) {
    const auto stepsInTick = static_cast<std::size_t>(std::ceil(0.05 / step_));
    std::vector<ImpactSeries> ended;
    for (const float next : power) {
        if (const std::optional<Onset> onset = finder_.add(next)) {
            take(*onset);
        }
        if (++steps_ % stepsInTick == 0) {
            advanceTo(finder_.settledUntil(), ended);
        }
    }
    return ended;
}

std::vector<ImpactSeries> ImpactFinder::finish() {
    std::vector<ImpactSeries> ended =
        add(std::vector<float>(static_cast<std::size_t>(std::ceil(0.25 / step_))));
    advanceTo(finder_.settledUntil() + 3 * firstFlights.high, ended);
    return ended;
}

std::vector<double> ImpactFinder::running() const {
    const auto best = std::ranges::max_element(candidates_, {}, &Candidate::best);
    const std::optional<ImpactSeries> series =
        best != candidates_.end() ? judge(*best) : std::nullopt;
    return series && series->isClear ? series->times : std::vector<double>();
}

std::vector<double> ImpactFinder::loudOnsetsSince(double time) const {
    const std::span<const Heard> recent = between(time, INFINITY);
    std::vector<double> times;
    const double loudest =
        recent.empty() ? 0 : std::ranges::max_element(recent, {}, &Onset::level)->level;
    for (const Onset& onset : recent) {
        constexpr double sharply = 6;
        if (onset.level > loudest - 3 * clearlySofter && onset.fading > sharply &&
            (times.empty() || onset.time > times.back() + shortestFlight)) {
            times.push_back(onset.time);
        }
    }
    return times;
}

std::vector<ImpactSeries> impactSeriesIn(std::span<const float> power, double step) {
    ImpactFinder finder(step);
    std::vector<ImpactSeries> all = finder.add(power);
    std::ranges::move(finder.finish(), std::back_inserter(all));
    std::ranges::sort(all, {}, &ImpactSeries::times);
    return all;
}

} // namespace bouncelab
