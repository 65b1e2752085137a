#include "core/fitting/lists.h"

#include "core/fitting/bounce_ratios.h"
#include "core/fitting/cleaning.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bouncelab {
namespace {

using Listed = std::span<const DataPoint>;

Listed firstOf(Listed points, std::size_t least) {
    if (points.size() < least) {
        throw DataProblem(DataProblem::Kind::TooFewPoints, points.size());
    }
    return points.first(std::min(points.size(), limits::fittedFlights));
}

/// The standard deviation that rounding to the last digit gives.
double roundingOf(Listed points, double resolution) {
    double step = resolution > 0 ? resolution : 1;
    const auto isRound = [&](const DataPoint& point) {
        return std::abs(std::remainder(point.y, step)) < 1e-3 * step;
    };
    while (resolution <= 0 && step > 1e-9 && !std::ranges::all_of(points, isRound)) {
        step /= 10;
    }
    return step / std::sqrt(12.0);
}

/// Drops the terms that lie far from the line through the medians, and returns how many.
std::size_t dropStrays(std::vector<Term>& terms, std::vector<DataPoint>& points) {
    if (terms.size() < 4) {
        return 0;
    }
    std::vector<double> slopes;
    for (const Term& a : terms) {
        for (const Term& b : std::span(terms.data(), &a)) {
            slopes.push_back(std::log(a.value.value() / b.value.value()) / (a.n - b.n));
        }
    }
    const double slope = medianOf(slopes);
    std::vector<double> misses(terms.size());
    std::ranges::transform(terms, misses.begin(), [&](const Term& term) {
        return std::log(term.value.value()) - slope * term.n;
    });
    const double middle = medianOf(misses);
    std::ranges::transform(misses, misses.begin(), [&](double miss) { return miss - middle; });
    const double reach = std::max(0.3, 6 * robustSigma(misses));
    for (std::size_t i = terms.size(); i-- > 0;) {
        if (std::abs(misses[i]) > reach && !points[i].kept) {
            terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(i));
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return misses.size() - terms.size();
}

/// Zeros at the end are a ball that has stopped, or impacts that were not heard.
Listed beforeZeros(Listed points, double zero) {
    while (!points.empty() && points.back().y == zero) {
        points = points.first(points.size() - 1);
    }
    return points;
}

/// A term for each point.
std::vector<Term> termsOf(Listed points, double zero, double resolution, ListReading& reading) {
    points = firstOf(beforeZeros(points, zero), 2);
    const double sigma = roundingOf(points, resolution);
    std::vector<Term> terms;
    for (const DataPoint& point : points) {
        if (point.y <= zero) {
            throw DataProblem(DataProblem::Kind::NotPositive, point.row + 1);
        }
        terms.push_back({point.t - points.front().t,
                         Noisy::fromSource(point.y - zero, sigma, terms.size(), points.size())});
    }
    reading.used.assign(points.begin(), points.end());
    reading.outliers = dropStrays(terms, reading.used);
    return terms;
}

/// The number of each impact, from 0, or none for an echo: a gap that two or three flights would
/// fill has lost impacts in it, and one far too short is no flight.
std::vector<std::optional<double>> numbersOf(Listed impacts) {
    const auto gap = [&](std::size_t to) { return impacts[to].y - impacts[to - 1].y; };
    std::vector<double> ratios;
    for (std::size_t i = 2; i < impacts.size(); ++i) {
        ratios.push_back(gap(i) / gap(i - 1));
    }
    const double e = std::min(1.0, medianOf(ratios));
    const bool judged = ratios.size() >= 4;
    std::vector<double> openings;
    for (std::size_t i = 1; i < std::min<std::size_t>(impacts.size(), 6); ++i) {
        openings.push_back(gap(i) / std::pow(e, i - 1));
    }
    double expected = medianOf(openings);
    std::vector<std::optional<double>> numbers(impacts.size());
    numbers[0] = 0;
    for (std::size_t i = 1, last = 0; i < impacts.size(); ++i) {
        const double flights = judged ? (impacts[i].y - impacts[last].y) / expected : 1;
        if (flights < 0.6) {
            continue;
        }
        if (flights > 1 + e + 1.5 * e * e) {
            break;
        }
        const double count =
            1 + (flights > 1 + 0.6 * e ? 1 : 0) + (flights > 1 + e + 0.6 * e * e ? 1 : 0);
        expected *= std::pow(e, count) * (count == 1 ? std::sqrt(flights) : 1);
        numbers[i] = *numbers[std::exchange(last, i)] + count;
    }
    return numbers;
}

} // namespace

ListReading readHeights(Listed points, double floor, double resolution) {
    ListReading reading;
    reading.flights.heights = termsOf(points, floor, resolution, reading);
    reading.flights.bounces = ratiosOf(reading.flights.heights, true);
    return reading;
}

ListReading readIntervals(Listed points, double resolution) {
    ListReading reading;
    const std::vector<Term>& times = reading.flights.times =
        termsOf(points, 0, resolution, reading);
    reading.flights.bounces = ratiosOf(times, false);
    if (reading.flights.bounces.size() + 1 == times.size()) {
        Noisy total;
        for (const Term& term : times) {
            total = total + term.value;
        }
        reading.flights.totalTime = total;
    }
    return reading;
}

ListReading readImpactTimes(Listed points, double resolution) {
    points = firstOf(beforeZeros(points, 0), 3);
    const auto back = std::ranges::adjacent_find(points, std::greater_equal(), &DataPoint::y);
    if (back != points.end()) {
        throw DataProblem(DataProblem::Kind::TimeGoesBack, (back + 1)->row + 1);
    }
    const double sigma = roundingOf(points, resolution);
    const auto numbers = numbersOf(points);
    const auto timeOf = [&](std::size_t i) {
        return Noisy::fromSource(points[i].y, sigma, i, points.size());
    };
    ListReading reading{.used = {points[0]}};
    Flights& flights = reading.flights;
    std::optional<Noisy> start;
    for (std::size_t i = 1, last = 0; i < points.size(); ++i) {
        if (numbers[i] == *numbers[last] + 1) {
            flights.times.push_back({*numbers[last], timeOf(i) - timeOf(last)});
            start = start.value_or(timeOf(last));
            flights.totalTime = timeOf(i) - *start;
        } else {
            ++reading.outliers;
        }
        if (numbers[i]) {
            reading.used.push_back(points[last = i]);
        }
    }
    flights.bounces = ratiosOf(flights.times, false);
    return reading;
}

std::optional<ListReading> readMarks(Listed points, std::optional<double> floor) {
    const std::vector<Turn> turns = turnsOf(points, 0.02 * heightSpanOf(points));
    std::size_t count = 0;
    while (count < std::min(turns.size(), 2 * limits::fittedFlights) &&
           turns[count].index == turns[0].index + count) {
        ++count;
    }
    if (count < limits::trackPoints || turns[0].index > 1) {
        return std::nullopt;
    }
    const Listed marks = points.subspan(turns[0].index, count);
    const auto noisy = [&](std::size_t i, double DataPoint::* part) {
        return Noisy::fromSource(marks[i].*part, 1e-9, 2 * i + (part == &DataPoint::t ? 1 : 0),
                                 2 * count);
    };
    ListReading reading{.used = {marks.begin(), marks.end()}};
    Flights& flights = reading.flights;
    for (std::size_t i = 0; i < count; ++i) {
        reading.used[i].y = 0;
        if (!turns[i].top) {
            continue;
        }
        const std::size_t before = i > 0 ? i - 1 : i + 1;
        const std::size_t after = i + 1 < count ? i + 1 : i - 1;
        const Noisy level =
            floor ? *floor : 0.5 * (noisy(before, &DataPoint::y) + noisy(after, &DataPoint::y));
        const auto n = static_cast<double>(flights.heights.size());
        flights.heights.push_back({n, noisy(i, &DataPoint::y) - level});
        reading.used[i].y = flights.heights.back().value.value();
        if (before < after) {
            flights.times.push_back(
                {n, noisy(after, &DataPoint::t) - noisy(before, &DataPoint::t)});
            flights.totalTime = flights.totalTime.value_or(0) + flights.times.back().value;
        }
    }
    flights.bounces = ratiosOf(flights.heights, true);

    // The floor is the side that changes less, and noise alone does not shrink steadily.
    const auto change = [&](bool top) {
        const std::size_t first = turns[0].top == top ? 0 : 1;
        return marks[first].y - marks[count - 1 - (count - 1 - first) % 2].y;
    };
    const auto shrinking = std::ranges::count_if(
        flights.bounces, [](const BounceRatio& bounce) { return bounce.e.value() < 1; });
    const bool bouncing = change(true) > 2 * std::abs(change(false)) &&
                          4 * shrinking > 3 * std::ssize(flights.bounces);
    return bouncing ? std::optional(reading) : std::nullopt;
}

} // namespace bouncelab
