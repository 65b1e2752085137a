#pragma once

// One contact, seen along its normal n (pointing at the first ball) and tangent t (n turned
// clockwise). A fixed surface is a partner that nothing can move.
//
//     normal speed  (v₁ − v₂)·n                       yields to an impulse by 1/m₁ + 1/m₂
//     slip          (v₁ − v₂)·t + ω₁ r₁ + ω₂ r₂       by 1/m₁ + 1/m₂ + r₁²/I₁ + r₂²/I₂
//     roll          ω₁ − ω₂                           by 1/I₁ + 1/I₂

#include "core/physics/state.h"

namespace bouncelab {

/// How readily a partner moves. The default is a fixed surface.
struct Mobility {
    double inverseMass = 0;
    double inverseMoment = 0;
    double radius = 0;
};

inline Mobility mobilityOf(const Body& body) {
    return {1 / body.mass, 1 / body.momentOfInertia(), body.radius};
}

/// A relative velocity, an impulse, a force or a compliance, in a contact's three directions.
struct ContactVector {
    double normal = 0;
    double tangent = 0;
    double roll = 0;

    friend ContactVector operator+(const ContactVector& a, const ContactVector& b) {
        return {a.normal + b.normal, a.tangent + b.tangent, a.roll + b.roll};
    }
    friend ContactVector operator-(const ContactVector& a, const ContactVector& b) {
        return {a.normal - b.normal, a.tangent - b.tangent, a.roll - b.roll};
    }
    friend ContactVector operator*(double k, const ContactVector& a) {
        return {k * a.normal, k * a.tangent, k * a.roll};
    }
    friend double dot(const ContactVector& a, const ContactVector& b) {
        return a.normal * b.normal + a.tangent * b.tangent + a.roll * b.roll;
    }
};

inline ContactVector complianceOf(const Mobility& a, const Mobility& b = {}) {
    const double linear = a.inverseMass + b.inverseMass;
    return {linear,
            linear + a.radius * a.radius * a.inverseMoment + b.radius * b.radius * b.inverseMoment,
            a.inverseMoment + b.inverseMoment};
}

inline ContactVector relativeVelocity(Vec2 normal, const BodyState& a, double radiusA,
                                      const BodyState& b = {}, double radiusB = 0) {
    const Vec2 relative = a.velocity - b.velocity;
    return {dot(relative, normal),
            dot(relative, turnedRight(normal)) + a.spin * radiusA + b.spin * radiusB,
            a.spin - b.spin};
}

/// Gives the first partner its share of `impulse`.
inline void push(BodyState& state, const Mobility& mobility, Vec2 normal,
                 const ContactVector& impulse) {
    state.velocity +=
        mobility.inverseMass * (impulse.normal * normal + impulse.tangent * turnedRight(normal));
    state.spin += mobility.inverseMoment * (impulse.tangent * mobility.radius + impulse.roll);
}

/// Gives the second partner its share: the opposite force, and the opposite couple.
inline void pushBack(BodyState& state, const Mobility& mobility, Vec2 normal,
                     const ContactVector& impulse) {
    push(state, mobility, -normal, {impulse.normal, impulse.tangent, -impulse.roll});
}

} // namespace bouncelab
