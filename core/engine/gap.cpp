#include "core/engine/gap.h"

#include "core/physics/tolerances.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

Vec2 termOf(const Path& path, std::size_t power) {
    return {path.x.c[power], path.y.c[power]};
}

double sizeOf(Vec2 v) {
    return std::abs(v.x) + std::abs(v.y);
}

double withoutRounding(double sum, double scale) {
    return std::abs(sum) <= tolerance::roundingShare * scale ? 0 : sum;
}

/// For paths whose difference has at most this many terms.
template <std::size_t Terms>
std::optional<double> firstContactOf(const Path& a, const Path& b, const Path& apart,
                                     double distance, double horizon) {
    // |apart|² − distance², which is the gap times about twice the distance.
    Polynomial<2 * Terms - 2> gap;
    for (std::size_t i = 0; i < Terms; ++i) {
        for (std::size_t j = 0; j < Terms; ++j) {
            gap.c[i + j] += dot(termOf(apart, i), termOf(apart, j));
        }
    }
    const double now = length(termOf(apart, 0));
    gap.c[0] = std::max(0.0, (now - distance) * (now + distance));
    for (std::size_t power = 1; power <= 2; ++power) {
        const double scale = 2 * now * (sizeOf(termOf(a, power)) + sizeOf(termOf(b, power)));
        gap.c[power] = withoutRounding(gap.c[power], scale);
    }
    return descents(gap.c, horizon, 2 * distance * tolerance::grazeDepth).first();
}

} // namespace

Times lineContacts(const Path& path, double radius, Vec2 origin, Vec2 normal, double horizon,
                   bool startsOver) {
    Curve gap = path.along(normal, origin) - radius;
    if (startsOver && gap.c[0] > -radius) {
        gap.c[0] = std::max(gap.c[0], 0.0);
    }
    for (std::size_t power = 1; power <= 2; ++power) {
        gap.c[power] = withoutRounding(gap.c[power], sizeOf(termOf(path, power)));
    }
    return descents(gap.c, horizon, tolerance::grazeDepth);
}

std::optional<double> firstContact(const Path& a, const Path& b, double distance, double horizon) {
    const Path apart{a.x - b.x, a.y - b.y};
    const std::size_t terms = std::max(apart.x.terms(), apart.y.terms());
    return terms <= 2 ? firstContactOf<2>(a, b, apart, distance, horizon)
                      : firstContactOf<Curve{}.c.size()>(a, b, apart, distance, horizon);
}

} // namespace bouncelab
