#include "ui/words/problem_text.h"

#include "core/engine/simulation.h"
#include "core/lessons/exam_problems.h"
#include "core/lessons/terms.h"
#include "ui/common/words.h"

namespace bouncelab {
namespace {

/// That the run is still the problem's: its impact has the numbers that it had at first.
std::string conditionOn(const Scene& scene) {
    Simulation simulation(scene);
    simulation.finish();
    QStringList parts;
    for (const char* name : {"1.start.mass", "2.start.mass", "1.1.speed-in", "2.1.speed-in",
                             "1.1.speed-out", "1.1.angle-in", "1.1.normal-impulse"}) {
        if (const double value = termOf(name, simulation.recording()).value.value_or(0);
            value > 1e-6) {
            parts << QStringLiteral("near({%1}, %2, 1e-6)")
                         .arg(name, QString::number(value, 'g', 10));
        }
    }
    return parts.join(" && ").toStdString();
}

} // namespace

QString ProblemText::factsOf(const ExamProblem& problem) {
    using enum ExamProblem::Partner;
    if (problem.partner == Ball) {
        return factsOfPair(problem);
    }
    const QString mass = shortText(problem.mass);
    const QString speed = shortText(problem.speed);
    const QString height = shortText(problem.height);
    if (problem.partner == Slope) {
        return (problem.isDrop() ? tr("A ball of mass %1 kg falls %2 m from rest onto a smooth "
                                      "plane that slopes at %3°.")
                                 : tr("A ball of mass %1 kg is moving straight down at %2 m/s as "
                                      "it hits a smooth plane that slopes at %3°."))
            .arg(mass, problem.isDrop() ? height : speed, shortText(problem.angle));
    }
    if (problem.isDrop()) {
        return tr("A ball of mass %1 kg falls %2 m from rest onto a level floor.")
            .arg(mass, height);
    }
    const bool wall = problem.partner == Wall;
    const QString how = problem.angle == 0 ? tr("head on")
                        : !problem.fromSurface
                            ? tr("at %1° to the normal").arg(shortText(problem.angle))
                            : (wall ? tr("at %1° to the wall") : tr("at %1° to the floor"))
                                  .arg(shortText(90 - problem.angle));
    return (wall ? tr("A ball of mass %1 kg hits a smooth wall at %2 m/s, %3.")
                 : tr("A ball of mass %1 kg hits a smooth floor at %2 m/s, %3."))
        .arg(mass, speed, how);
}

QString ProblemText::factsOfPair(const ExamProblem& problem) {
    const auto motion = [](double speed, double angle) {
        const double offLine = std::abs(std::remainder(angle, 180.0));
        return offLine == 0 ? tr("at %1 m/s along the line of centres").arg(shortText(speed))
                            : tr("at %1 m/s and %2° to the line of centres")
                                  .arg(shortText(speed), shortText(offLine));
    };
    const QString first =
        tr("A smooth ball A of mass %1 kg, moving %2, hits a smooth ball B of mass %3 kg.")
            .arg(shortText(problem.mass), motion(problem.speed, problem.angle),
                 shortText(problem.otherMass));
    if (problem.otherSpeed == 0) {
        return first + u' ' + tr("B is at rest.");
    }
    const QString second = (std::abs(problem.otherAngle) > 90 ? tr("B is coming towards A %1.")
                                                              : tr("B is moving away from A %1."))
                               .arg(motion(problem.otherSpeed, problem.otherAngle));
    if (problem.angle == 0 || std::remainder(problem.otherAngle, 180.0) == 0) {
        return first + u' ' + second;
    }
    return first + u' ' + second + u' ' +
           (problem.otherAngle > 0 ? tr("Across that line they move the same way.")
                                   : tr("Across that line they move opposite ways."));
}

QString ProblemText::statementOf(const ExamProblem& problem) {
    const QString wanted =
        problem.partner == ExamProblem::Partner::Ball
            ? tr("Find the velocity of each ball after the impact, the impulse and the energy "
                 "lost.")
        : problem.isDrop() && problem.partner == ExamProblem::Partner::Floor
            ? tr("Find its speed after the impact, the impulse, the energy lost and the height to "
                 "which it rises.")
            : tr("Find its speed and direction after the impact, the impulse and the energy lost.");
    return factsOf(problem) + u' ' +
           tr("The coefficient of restitution is %1.").arg(shortText(problem.restitution)) +
           (problem.isDrop() ? u' ' + tr("Take g = %1 m/s².").arg(shortText(Scene().gravity))
                             : QString()) +
           u' ' + wanted;
}

QString ProblemText::fallOf(const ExamProblem& problem, const Recording& run) {
    return problem.isDrop()
               ? tr("It lands at v = √(2 g h) = %1 m/s.")
                     .arg(roundedText(length(run.impacts().front().before.velocity), 3))
               : QString();
}

QString ProblemText::reboundOf(const ExamProblem& problem, const Recording& run) {
    return problem.isDrop() && problem.partner == ExamProblem::Partner::Floor
               ? tr("It rises to v′² / (2 g) = e² h = %1 m.")
                     .arg(roundedText(run.impacts().front().nextApex.value_or(0), 3))
               : QString();
}

Scene ProblemText::lessonOf(const ExamProblem& problem) {
    using enum ExamProblem::Partner;
    using enum LessonStep::Kind;
    Scene scene = sceneOf(problem);
    scene.title = tr("Problems on impacts").toStdString();
    if (problem.partner == Ball) {
        scene.bodies[0].name = "A";
        scene.bodies[1].name = "B";
    } else {
        scene.bodies[0].name = tr("Ball").toStdString();
        scene.surfaces[0].name = (problem.partner == Floor  ? tr("floor")
                                  : problem.partner == Wall ? tr("wall")
                                                            : tr("slope"))
                                     .toStdString();
    }
    constexpr double wallSeconds = 3;
    const double speed = std::clamp(scene.duration / wallSeconds, 1e-4, 1.0);
    LessonStep question{.kind = Question,
                        .text = statementOf(problem).toStdString(),
                        .speed = speed,
                        .arrows = true};
    question.condition = conditionOn(scene);
    LessonStep run{.kind = Run,
                   .text = tr("Watch the impact.").toStdString(),
                   .speed = speed,
                   .panel = LessonStep::Panel::Scene,
                   .arrows = true};
    LessonStep working{.kind = Explanation,
                       .text = tr("Here is the working.").toStdString(),
                       .bounce = 1,
                       .ball = 1,
                       .panel = LessonStep::Panel::Explainer,
                       .arrows = true};
    working.condition = "{impacts} > 0";
    if (problem.isDrop()) {
        working.text =
            (problem.partner == Floor
                 ? tr("It lands at √(2 g h) = {1.1.speed-in}, and rises to e² h = {1.1.next-apex}.")
                 : tr("It lands at √(2 g h) = {1.1.speed-in}."))
                .toStdString();
        working.condition = "{air} == 0 && {1.start.speed} == 0";
    }
    scene.lesson = {question, run, working};
    return scene;
}

} // namespace bouncelab
