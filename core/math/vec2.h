#pragma once

#include <cmath>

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

} // namespace bouncelab
