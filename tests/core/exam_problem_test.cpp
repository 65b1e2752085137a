#include "core/lessons/exam_problems.h"
#include "core/recording/timeline.h"
#include "core/scene/validation.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

namespace bouncelab::test {

class ExamProblemTest : public QObject {
    Q_OBJECT

    using With = ExamProblem::Partner;

    static Scene named(const ExamProblem& problem) {
        Scene scene = sceneOf(problem);
        for (char letter = 'A'; Body & body : scene.bodies) {
            body.name = std::string(1, letter++);
        }
        for (Surface& surface : scene.surfaces) {
            surface.name = "plane";
        }
        return scene;
    }

    static std::vector<ExamProblem> seeded(With partner) {
        std::mt19937 dice(static_cast<unsigned>(partner));
        const auto between = [&dice](double low, double high) {
            return std::uniform_real_distribution(low, high)(dice);
        };
        std::vector<ExamProblem> problems;
        while (problems.size() < 200) {
            const ExamProblem problem{.partner = partner,
                                      .mass = std::pow(10, between(-3, 3)),
                                      .speed = std::pow(10, between(-2, 2)),
                                      .angle = between(0, 89),
                                      .restitution = problems.size() % 9 == 0 ? 0 : between(0, 1),
                                      .height = problems.size() % 3 == 1 ? between(0.01, 100) : 0,
                                      .otherMass = std::pow(10, between(-3, 3)),
                                      .otherSpeed = std::pow(10, between(-2, 2)),
                                      .otherAngle = between(-180, 180)};
            problems.insert(problems.end(), hasAnImpact(problem) ? 1 : 0, problem);
        }
        return problems;
    }

private slots:
    void surfaceKeepsTheSineAndTakesEOfTheCosine() {
        for (const With partner : {With::Floor, With::Wall, With::Slope}) {
            for (const ExamProblem& problem : seeded(partner)) {
                const Scene scene = named(problem);
                QVERIFY(!findProblem(scene));
                const Impact impact = recordingOf(scene).impacts().at(0);
                const double speed =
                    problem.isDrop() ? std::sqrt(2 * g * problem.height) : problem.speed;
                const Vec2 way =
                    directionAt(problem.isDrop() && partner == With::Floor ? 0 : problem.angle);
                COMPARE_NEAR(length(impact.after.velocity) / speed,
                             std::hypot(problem.restitution * way.x, way.y), 1e-8);
            }
        }
    }

    void twoBallsKeepMomentumAndObeyNewton() {
        for (const ExamProblem& problem : seeded(With::Ball)) {
            const Scene scene = named(problem);
            QVERIFY(!findProblem(scene));
            const Recording run = recordingOf(scene);
            QVERIFY(!run.impacts().empty());
            const Vec2 u1 = problem.speed * directionAt(problem.angle);
            const Vec2 u2 = problem.otherSpeed * directionAt(problem.otherAngle);
            const double v1 = (problem.mass * u1.x +
                               problem.otherMass * (u2.x - problem.restitution * (u1.x - u2.x))) /
                              (problem.mass + problem.otherMass);
            const double rounding = 1e-8 * (problem.speed + problem.otherSpeed);
            COMPARE_NEAR(length(ImpactList(run, ballA).seen(0).after.velocity - Vec2{v1, u1.y}), 0,
                         rounding);
            COMPARE_NEAR(length(ImpactList(run, ballB).seen(0).after.velocity -
                                Vec2{v1 + problem.restitution * (u1.x - u2.x), u2.y}),
                         0, rounding);
        }
    }

    void eachPupilGetsOtherNumbersOfTheSameProblem() {
        const ExamProblem problem{.partner = With::Ball,
                                  .mass = 2,
                                  .speed = 3,
                                  .angle = 0,
                                  .restitution = 1,
                                  .otherMass = 2,
                                  .otherSpeed = 2.9};
        const auto variants = variantsOf(problem, limits::pupils);
        QVERIFY(variants.front() == problem && variants == variantsOf(problem, limits::pupils));
        for (const ExamProblem& variant : variants) {
            QCOMPARE(std::ranges::count(variants, variant), 1);
            QVERIFY(hasAnImpact(variant) && variant.mass == variant.otherMass);
            QVERIFY(variant.angle == 0 && variant.restitution == 1);
        }
    }
};

const Suite<ExamProblemTest> examProblemSuite;

} // namespace bouncelab::test

#include "exam_problem_test.moc"
