#pragma once

#include <cmath>
#include <numbers>

namespace bouncelab {

/// A vector in the plane of the experiment: x right, y up.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(double k, Vec2 a) { return {k * a.x, k * a.y}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn counter-clockwise.
constexpr Vec2 turnedLeft(Vec2 a) {
    return {-a.y, a.x};
}

/// A quarter turn clockwise: takes a contact's normal to its tangent.
constexpr Vec2 turnedRight(Vec2 a) {
    return {a.y, -a.x};
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// The direction of `a`; up if it has none.
inline Vec2 unit(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{0, 1};
}

/// `a` in a frame whose x axis is the unit vector `heading`.
constexpr Vec2 turnedTo(Vec2 a, Vec2 heading) {
    return a.x * heading + a.y * turnedLeft(heading);
}

inline Vec2 turnedBy(Vec2 a, double radians) {
    return turnedTo(a, {std::cos(radians), std::sin(radians)});
}

/// From −180 to 180, anticlockwise from the x axis.
inline double degreesOf(Vec2 a) {
    return std::atan2(a.y, a.x) * 180 / std::numbers::pi;
}

/// Exact at the quarter turns, so that a wall is upright and a throw straight up stays so.
inline Vec2 directionAt(double degrees) {
    const double rest = std::remainder(degrees, 90.0);
    Vec2 direction{std::cos(rest * std::numbers::pi / 180),
                   std::sin(rest * std::numbers::pi / 180)};
    const auto quarters = std::lround(std::remainder(degrees - rest, 360.0) / 90) + 4;
    for (long turn = 0; turn < quarters; ++turn) {
        direction = turnedLeft(direction);
    }
    return direction + Vec2{};
}

} // namespace bouncelab
