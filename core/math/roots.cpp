#include "core/math/roots.h"

#include <boost/math/tools/roots.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <ranges>

namespace bouncelab {
namespace {

using Terms = std::span<const double>;

constexpr std::uintmax_t iterationLimit = 200;

Terms trimmed(Terms c) {
    while (!c.empty() && c.back() == 0) {
        c = c.first(c.size() - 1);
    }
    return c;
}

double valueAt(Terms c, double t) {
    double value = 0;
    for (const double coefficient : std::views::reverse(c)) {
        value = value * t + coefficient;
    }
    return value;
}

/// Picks the form of the quadratic formula that subtracts no like numbers.
double quadraticRoot(Terms c, bool falling) {
    const double size = std::sqrt(std::max(0.0, c[1] * c[1] - 4 * c[0] * c[2]));
    const double slope = falling ? -size : size;
    return slope * c[1] > 0 ? -2 * c[0] / (c[1] + slope) : (slope - c[1]) / (2 * c[2]);
}

/// One stretch over which a polynomial only rises or only falls.
struct Stretch {
    double begin;
    double end;
    double valueAtBegin;
    double valueAtEnd;
};

double rootWithin(Terms c, const Stretch& stretch) {
    const auto [begin, end, atBegin, atEnd] = stretch;
    if (c.size() <= 3) {
        const double root = c.size() == 2 ? -c[0] / c[1] : quadraticRoot(c, atEnd < atBegin);
        return std::clamp(root, begin, end);
    }
    std::uintmax_t iterations = iterationLimit;
    const auto [low, high] = boost::math::tools::toms748_solve(
        [c](double t) { return valueAt(c, t); }, begin, end, atBegin, atEnd,
        boost::math::tools::eps_tolerance<double>(), iterations);
    return 0.5 * (low + high);
}

template <class Visit>
void forEachStretch(Terms c, double horizon, Visit visit) {
    Times ends = turningPoints(c, horizon);
    ends.add(horizon);
    Stretch stretch{0, 0, c[0], c[0]};
    for (const double end : ends) {
        stretch = {stretch.end, end, stretch.valueAtEnd, valueAt(c, end)};
        if (stretch.end > stretch.begin) {
            visit(stretch);
        }
    }
}

/// A value the polynomial stays above: its falling terms alone, at their worst.
double lowerBound(Terms c, double horizon) {
    double fall = 0;
    for (const double coefficient : std::views::reverse(c.subspan(1))) {
        fall = (fall + std::min(coefficient, 0.0)) * horizon;
    }
    return c[0] + fall;
}

/// True only if the constant term outweighs all the others together, as in most short steps.
bool keepsItsSign(Terms c, double horizon) {
    double swing = 0;
    for (const double coefficient : std::views::reverse(c.subspan(1))) {
        swing = (swing + std::abs(coefficient)) * horizon;
    }
    return std::abs(c[0]) > swing;
}

} // namespace

Times turningPoints(Terms coefficients, double horizon) {
    const Terms c = trimmed(coefficients);
    Times times;
    if (c.size() < 3) {
        return times;
    }
    if (c.size() == 3) {
        if (const double turn = -c[1] / (2 * c[2]); turn > 0 && turn < horizon) {
            times.add(turn);
        }
        return times;
    }
    std::array<double, highestDegree> storage{};
    for (std::size_t i = 1; i < c.size(); ++i) {
        storage.at(i - 1) = static_cast<double>(i) * c[i];
    }
    const Terms slope = std::span(storage).first(c.size() - 1);
    if (keepsItsSign(slope, horizon)) {
        return times;
    }
    forEachStretch(slope, horizon, [&](const Stretch& stretch) {
        if ((stretch.valueAtBegin < 0 && stretch.valueAtEnd > 0) ||
            (stretch.valueAtBegin > 0 && stretch.valueAtEnd < 0)) {
            times.add(rootWithin(slope, stretch));
        }
    });
    return times;
}

Times descents(Terms coefficients, double horizon, double depth) {
    const Terms c = trimmed(coefficients);
    Times times;
    if (c.size() < 2 || (c.size() > 3 && lowerBound(c, horizon) > -depth)) {
        return times;
    }
    const auto addIfFalling = [&](const Stretch& stretch) {
        if (stretch.valueAtEnd <= -depth && stretch.valueAtEnd < stretch.valueAtBegin) {
            times.add(stretch.valueAtBegin > 0 ? rootWithin(c, stretch) : stretch.begin);
        }
    };
    if (c.size() > 3) {
        forEachStretch(c, horizon, addIfFalling);
        return times;
    }
    // A parabola falls on one side of its turn only, and most flights are parabolas.
    const double bend = c.size() == 3 ? c[2] : 0;
    const double turn = bend != 0 ? std::clamp(-c[1] / (2 * bend), 0.0, horizon) : horizon;
    const auto [begin, end] = bend < 0 ? std::pair(turn, horizon) : std::pair(0.0, turn);
    addIfFalling({begin, end, valueAt(c, begin), valueAt(c, end)});
    return times;
}

double firstFailure(const std::function<bool(double)>& holds, double low, double high) {
    std::uintmax_t iterations = iterationLimit;
    const auto side = [&](double t) { return t == low || (t < high && holds(t)) ? 1.0 : -1.0; };
    return boost::math::tools::bisect(side, low, high, boost::math::tools::eps_tolerance<double>(),
                                      iterations)
        .second;
}

} // namespace bouncelab
