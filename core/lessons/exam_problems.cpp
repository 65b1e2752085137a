#include "core/lessons/exam_problems.h"

#include "core/scene/parameters.h"

#include <algorithm>
#include <random>

namespace bouncelab {
namespace {

constexpr double examRadius = 0.05;

/// From the start to the impact, in which the faster ball covers a few diameters.
double leadTimeOf(double speed) {
    constexpr double approach = 8 * examRadius;
    return approach / speed;
}

Body examBall(const ExamProblem& problem, double mass, Vec2 atImpact, Vec2 velocity, double lead) {
    Body ball;
    ball.mass = mass;
    ball.radius = examRadius;
    ball.restitution = problem.restitution;
    ball.velocity = velocity;
    ball.position = atImpact - lead * velocity;
    return ball;
}

double withTwoDigits(double value) {
    const double scale = std::pow(10.0, 1 - std::floor(std::log10(value)));
    return std::round(value * scale) / scale;
}

ExamProblem variedBy(std::mt19937& dice, const ExamProblem& problem) {
    // The standard fixes the engine's numbers, but not those of its distributions.
    const auto within = [&dice](int most) {
        return static_cast<int>(dice() % static_cast<unsigned>(2 * most + 1)) - most;
    };
    const auto scaled = [&](double value) {
        return value > 0 ? withTwoDigits(value * std::pow(1.05, within(10))) : 0;
    };
    const auto turned = [&](double angle) {
        const double quarter = 90 * std::trunc(angle / 90);
        const double part =
            std::clamp(std::round(std::abs(angle - quarter)) + within(12), 5.0, 85.0);
        return angle == quarter ? angle : quarter + std::copysign(part, angle);
    };
    ExamProblem varied = problem;
    varied.mass = scaled(problem.mass);
    varied.otherMass = problem.otherMass == problem.mass ? varied.mass : scaled(problem.otherMass);
    varied.speed = scaled(problem.speed);
    varied.otherSpeed = scaled(problem.otherSpeed);
    varied.height = scaled(problem.height);
    varied.angle = turned(problem.angle);
    varied.otherAngle = turned(problem.otherAngle);
    if (problem.restitution > 0 && problem.restitution < 1) {
        varied.restitution =
            std::clamp(std::round(20 * problem.restitution) + within(3), 1.0, 19.0) / 20;
    }
    for (const Parameter<ExamProblem>& number : problemNumbers) {
        varied.*number.member =
            std::clamp(varied.*number.member, number.range.low, number.range.high);
    }
    return varied;
}

} // namespace

bool hasAnImpact(const ExamProblem& problem) {
    // Any slower, and it is a graze that rounding decides.
    constexpr double leastShare = 1e-3;
    return problem.partner != ExamProblem::Partner::Ball ||
           problem.speed * (directionAt(problem.angle).x - leastShare) >
               problem.otherSpeed * directionAt(problem.otherAngle).x;
}

Scene sceneOf(const ExamProblem& problem) {
    using enum ExamProblem::Partner;
    Scene scene;
    scene.contact = ContactModel::Smooth;
    if (problem.partner == Ball) {
        const double lead = leadTimeOf(std::max(problem.speed, problem.otherSpeed));
        scene.gravity = 0;
        scene.duration = 2.5 * lead;
        scene.surfaces.clear();
        scene.bodies = {examBall(problem, problem.mass, {-examRadius, 0},
                                 problem.speed * directionAt(problem.angle), lead),
                        examBall(problem, problem.otherMass, {examRadius, 0},
                                 problem.otherSpeed * directionAt(problem.otherAngle), lead)};
        return scene;
    }
    // The surface passes through the origin, turned anticlockwise by this much.
    const double turn = problem.partner == Slope  ? -problem.angle
                        : problem.partner == Wall ? 90
                                                  : 0;
    const Vec2 along = directionAt(turn);
    scene.surfaces = {{.name = {}, .from = -along, .to = along, .endless = true}};
    const Vec2 touching = examRadius * turnedLeft(along);
    if (problem.isDrop()) {
        scene.bodies = {examBall(problem, problem.mass, touching + Vec2{0, problem.height}, {}, 0)};
        scene.duration = 3.2 * std::sqrt(2 * problem.height / scene.gravity);
    } else {
        const double lead = leadTimeOf(problem.speed);
        scene.bodies = {examBall(problem, problem.mass, touching,
                                 problem.speed * directionAt(turn + problem.angle - 90), lead)};
        scene.gravity = 0;
        scene.duration = 2.5 * lead;
    }
    return scene;
}

std::vector<ExamProblem> variantsOf(const ExamProblem& problem, std::size_t pupils) {
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): a handout printed again has the same numbers.
    std::mt19937 dice(1);
    std::vector<ExamProblem> variants{problem};
    constexpr int mostTries = 100;
    while (variants.size() < pupils) {
        ExamProblem next = problem;
        for (int tries = 0; tries < mostTries && std::ranges::count(variants, next) > 0; ++tries) {
            const ExamProblem varied = variedBy(dice, problem);
            next = hasAnImpact(varied) ? varied : problem;
        }
        variants.push_back(next);
    }
    return variants;
}

} // namespace bouncelab
