#pragma once

#include "core/scene/geometry.h"
#include "core/scene/shapes.h"
#include "core/scene/validation.h"

#include <algorithm>
#include <random>

namespace bouncelab::test {

/// Closed boxes with slopes, wedges and stacks in them. A seed always gives the same scene.
class SeededScenes {
public:
    static constexpr double halfWidth = 1;
    static constexpr double height = 2;

    explicit SeededScenes(std::uint64_t seed) : random_(seed) {}

    /// Under soft contact its bodies are of the shapes up to `last`.
    Scene scene(ContactModel model, Shape last = Shape::Ball) {
        Scene scene;
        scene.contact = model;
        scene.gravity = below(6) > 0 ? between(0.5, 25) : 0;
        if (below(3) == 0) {
            scene.air = Air{between(0.1, 5), below(2) == 0};
        }
        topSpeed_ = below(4) == 0 ? orderBetween(1e-4, 1000) : 5;
        scene.duration = std::min(2.0, 20 / topSpeed_);
        if (isElastic(last)) {
            topSpeed_ = between(0.5, 5);
            scene.duration = 0.05;
        }
        addSurfaces(scene);
        const bool heap = model != ContactModel::Soft && below(20) == 0;
        for (const int count = 1 + below(heap ? 20 : 5); std::ssize(scene.bodies) < count;) {
            scene.bodies.push_back(body(scene));
            if (last != Shape::Ball) {
                reshape(scene.bodies.back(), static_cast<Shape>(below(static_cast<int>(last) + 1)),
                        isElastic(last));
            }
            if (findProblem(scene) || !isInBox(scene.bodies.back().position)) {
                scene.bodies.pop_back();
            }
        }
        return scene;
    }

    static bool isInBox(Vec2 centre) {
        return std::abs(centre.x) <= halfWidth && centre.y >= 0 && centre.y <= height;
    }

private:
    // Not the standard distributions, whose numbers differ from one library to another.
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    double between(double low, double high) {
        return std::lerp(low, high, std::ldexp(static_cast<double>(random_()), -64));
    }
    double orderBetween(double low, double high) {
        return std::exp(between(std::log(low), std::log(high)));
    }
    double withEnds(double low, double high) {
        const int pick = below(8);
        return pick < 2 ? std::lerp(low, high, pick) : between(low, high);
    }

    void addSurfaces(Scene& scene) {
        scene.surfaces.clear();
        const auto addChain = [&scene](const std::vector<Vec2>& corners) {
            for (std::size_t i = 1; i < corners.size(); ++i) {
                scene.surfaces.push_back(
                    {"side " + std::to_string(scene.surfaces.size()), corners[i - 1], corners[i]});
            }
        };
        const double joint = between(-0.9, 0.9);
        addChain({{-halfWidth, 0},
                  {joint, 0},
                  {halfWidth, 0},
                  {halfWidth, height},
                  {-halfWidth, height},
                  {-halfWidth, 0}});
        const int extra = below(4);
        if (extra == 0) {
            const double spread = orderBetween(0.05, 0.9);
            addChain({{-spread, 1}, {0, 0.2}, {spread, 1}});
        } else if (extra == 1) {
            addChain({{-0.8, between(0, 1)}, {joint, between(0, 1)}, {0.95, between(0, 1)}});
        }
    }

    Body body(const Scene& scene) {
        Body body;
        body.name = std::to_string(scene.bodies.size());
        body.radius = orderBetween(0.005, 0.2);
        body.mass = below(4) == 0 ? orderBetween(1e-6, 1e4) : orderBetween(0.01, 1);
        body.inertiaFactor = between(0.2, 1);
        body.restitution = withEnds(0, 1);
        body.tangentialRestitution = withEnds(-1, 1);
        body.friction = withEnds(0, below(4) == 0 ? 10 : 1);
        body.rollingResistance = withEnds(0, 0.1);
        body.normalOffset = withEnds(0, 0.1 * body.radius);
        body.dragCoefficient = withEnds(0, 1);
        body.position = {between(-0.8, 0.8), below(5) == 0 ? body.radius : between(0.2, 1.8)};
        if (below(4) > 0) {
            // In two statements, since compilers differ in which operand they work out first.
            const Vec2 direction = directionAt(between(0, 360));
            body.velocity = between(0, topSpeed_) * direction;
            body.spin = below(2) == 0 ? between(-300, 300) : 0;
        }
        if (!scene.bodies.empty() && below(3) == 0) {
            const Body& under = scene.bodies.back();
            body.position = under.position + Vec2{0, under.radius + body.radius};
            body.velocity = under.velocity;
        }
        // Stiff enough that its own fastest impact presses it in by a share of its radius.
        const double n = below(3) == 0 ? between(1, 3) : 1 + 0.5 * below(2);
        const double depth = body.radius * orderBetween(1e-3, 0.2);
        const double energy = body.mass * (topSpeed_ * topSpeed_ / 2 + scene.gravity * height);
        body.softness = {std::clamp((n + 1) * energy / std::pow(depth, n + 1), 1.0, 1e13), n,
                         orderBetween(0.05, 3)};
        return body;
    }

    /// `brief` starts it just over the floor, and keeps it soft enough for steps of one length.
    void reshape(Body& body, Shape shape, bool brief) {
        const Body ball = body;
        if (shape != Shape::Ball) {
            body = exampleOf(shape);
            const double scale = between(0.5, 1.5);
            for (double* size : {&body.radius, &body.length, &body.thickness, &body.semiAxes.x}) {
                *size *= scale;
            }
            body.name = ball.name;
            body.setOwnNumbers(ball.ownNumbers());
            body.position = ball.position;
            body.velocity = ball.velocity;
            body.spin = isChain(shape) ? 0 : ball.spin / 10;
            body.angle = shape == Shape::Spring || shape == Shape::Slinky || below(3) == 0
                             ? 0
                             : between(-4, 4);
            body.legs = shape == Shape::Bar && below(2) == 0 ? 0.03 : 0;
            body.masses = isElastic(shape) ? between(20, 200) : 0;
        }
        if (brief) {
            body.mass = between(0.05, 0.2);
            body.softness =
                isElastic(shape) ? exampleOf(shape).softness : Softness{orderBetween(1e6, 1e7)};
            body.softness.stiffness *= shape == Shape::Slinky ? 10 : 1;
            body.restitution = between(0.3, 1);
            body.position = {between(-0.3, 0.3), body.reach() + between(0, 0.3)};
        } else if (shape != Shape::Ball) {
            body.mass = ball.mass;
            body.softness = ball.softness;
            body.softness.stiffness =
                std::min(1e13, ball.softness.stiffness * std::pow(ball.radius / body.girth(),
                                                                  ball.softness.exponent + 1));
        }
    }

    std::mt19937_64 random_;
    double topSpeed_ = 0;
};

} // namespace bouncelab::test
