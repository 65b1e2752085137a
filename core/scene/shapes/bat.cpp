#include "core/scene/shapes/parts.h"

// The wooden bat of Nathan, Am. J. Phys. 68, 979 (2000), as a Timoshenko beam. Its profile is
// scaled to the body's length and to the `thickness` of its barrel.
namespace bouncelab {
namespace {

constexpr double ashModulus = 18.14e9;
constexpr double ashShearModulus = 1.05e9;
/// Timoshenko's κ for a round section.
constexpr double roundShearFactor = 0.9;

/// The distance from the knob, and the diameter there (m).
constexpr auto batProfile = std::to_array<Vec2>({{0, 0.0505},
                                                 {0.02, 0.0505},
                                                 {0.025, 0.0354},
                                                 {0.10, 0.0267},
                                                 {0.24, 0.027},
                                                 {0.40, 0.0323},
                                                 {0.47, 0.0386},
                                                 {0.57, 0.054},
                                                 {0.65, 0.0617},
                                                 {0.84, 0.0645}});

/// As a share of the barrel's.
double batWidthAt(double share) {
    const double x = share * batProfile.back().x;
    const auto* after =
        std::ranges::lower_bound(batProfile.begin() + 1, batProfile.end() - 1, x, {}, &Vec2::x);
    const Vec2 before = *std::prev(after);
    return std::lerp(before.y, after->y, (x - before.x) / (after->x - before.x)) /
           batProfile.back().y;
}

/// Means over the mass, of a bat whose length and barrel are 1.
struct BatBalance {
    double centre = 0;
    double variance = 0;
    double squaredWidth = 0;
};

const BatBalance& batBalance() {
    static const BatBalance balance = [] {
        constexpr int slices = 4000;
        BatBalance sums;
        double mass = 0;
        for (int i = 0; i < slices; ++i) {
            const double share = (i + 0.5) / slices;
            const double area = std::pow(batWidthAt(share), 2);
            mass += area;
            sums = {sums.centre + area * share, sums.variance + area * share * share,
                    sums.squaredWidth + area * area};
        }
        const double centre = sums.centre / mass;
        return BatBalance{centre, sums.variance / mass - centre * centre, sums.squaredWidth / mass};
    }();
    return balance;
}

Body exampleBat() {
    Body body = sampleBody(Shape::Bat);
    body.mass = 0.885;
    body.rollingResistance = 0.015;
    body.length = batProfile.back().x;
    body.thickness = batProfile.back().y;
    return body;
}

Section batSectionAt(const Body& body, double share) {
    const double radius = batWidthAt(share) * body.thickness / 2;
    const double area = std::numbers::pi * radius * radius;
    const double secondMoment = area * radius * radius / 4;
    return {radius,
            area,
            ashModulus * area,
            ashModulus * secondMoment,
            roundShearFactor * ashShearModulus * area,
            secondMoment};
}

double knobOf(const Body& body) {
    return -batBalance().centre * body.length;
}

Mesh batMesh(const Body& body, std::size_t masses) {
    return hingedRow(body, knobOf(body), masses,
                     [&](double share) { return batSectionAt(body, share); });
}

double batMoment(const Body& body) {
    return body.mass * (batBalance().variance * body.length * body.length +
                        batBalance().squaredWidth * body.thickness * body.thickness / 16);
}

/// It bends most near its middle.
double batPeriod(const Body& body) {
    return bendingPeriod(body.mass, body.length, batSectionAt(body, 0.5).bending);
}

} // namespace

constinit const ShapeModel batModel{
    .keys = {"length", "thickness", "handle", "masses", "damping"},
    .example = exampleBat,
    .hull = [](const Body& body, Vec2 centre,
               double angle) { return rowHull(body, knobOf(body), centre, angle); },
    .moment = batMoment,
    .girth = [](const Body& body) { return body.thickness / 2; },
    .proportion = slenderEnough,
    .springs = {{43, batMesh, hingedPhase, batPeriod}},
};

} // namespace bouncelab
