#include "ui/report/handout.h"

#include "core/lessons/exam_problems.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/explainer/solution_text.h"
#include "ui/figures/slide.h"
#include "ui/state/lesson_steps.h"
#include "ui/words/lesson_text.h"
#include "ui/words/problem_text.h"

namespace bouncelab {
namespace {

using Style = Report::Text::Style;

constexpr double pictureCm = 7;

Figure withoutWords(Figure slide) {
    slide.slide.reset();
    slide.title.clear();
    slide.headed = false;
    return slide;
}

} // namespace

Handout::Handout(const Scene& scene, const QString& title)
    : scene_(scene), sheets_{.title = title, .footer = title.simplified()} {}

Report Handout::compose(const Scene& scene, const std::function<bool(double)>& goOn) {
    const bool hasProblems = !scene.worksheet.problems.empty();
    if (scene.lesson.empty() && !hasProblems) {
        throw InputError(tr("this scene has no lesson to make a handout of"));
    }
    Handout handout(scene, scene.title.empty() ? tr("Handout") : toQString(scene.title));
    if (!scene.lesson.empty() && (scene.worksheet.withLesson || !hasProblems)) {
        handout.addLesson(goOn);
    }
    if (hasProblems) {
        handout.addSheets();
    }
    std::ranges::move(handout.answers_.parts, std::back_inserter(handout.sheets_.parts));
    return handout.sheets_;
}

void Handout::addLesson(const std::function<bool(double)>& goOn) {
    sheets_.add(Style::Title, sheets_.title);
    addNameLine();
    answers_.add(Style::PageHeading, tr("Answers: %1").arg(sheets_.footer));
    int questions = 0;
    for (std::size_t index = 0; index < scene_.lesson.size(); ++index) {
        const LessonStep& step = scene_.lesson[index];
        const Figure slide = slideOf(scene_, index, goOn);
        if (!slide.stopReason.isEmpty()) {
            throw Failure(slide.stopReason);
        }
        if (step.kind == LessonStep::Kind::Question) {
            addQuestion(slide, ++questions);
            answers_.add(Style::Subheading, tr("Question %1").arg(questions));
            addRightAnswers(slide);
            continue;
        }
        // A step that is only to be watched may still give a number.
        if (step.kind == LessonStep::Kind::Explanation ||
            step.text.find('{') != std::string::npos) {
            answers_.addParagraph(StepWords(step, *slide.run, scene_.lessonOutdated).trueText());
        }
        if (step.kind == LessonStep::Kind::Explanation || index + 1 == scene_.lesson.size() ||
            step.panel != scene_.lesson[index + 1].panel) {
            addEvidence(slide);
        }
    }
}

void Handout::addQuestion(const Figure& slide, int number) {
    const LessonStep& step = slide.slide->step;
    sheets_.addHeading(tr("Question %1").arg(number));
    sheets_.addParagraph(StepWords(step, *slide.run, scene_.lessonOutdated).trueText());
    for (const LessonStep::Answer& answer : step.answers) {
        sheets_.add(Style::Formula, "☐  " + toQString(answer.text));
    }
    sheets_.addFigure(withoutWords(slide), pictureCm);
    sheets_.add(Style::Subheading, step.marker == LessonStep::Marker::None
                                       ? tr("What do you expect, and why?")
                                       : tr("Mark what you expect on the picture, and say why."));
    addBlanks(4);
    sheets_.add(Style::Subheading, tr("What happened, and why?"));
    addBlanks(5);
}

void Handout::addRightAnswers(const Figure& slide) {
    const std::vector<LessonStep::Answer>& answers = slide.slide->step.answers;
    const Claims claims(*slide.run, scene_.lessonOutdated);
    const std::size_t before = answers_.parts.size();
    for (const LessonStep::Answer& answer : answers) {
        if (claims.standingOf(answer) == Claims::Standing::True) {
            answers_.addParagraph("✓ " + toQString(answer.text));
        }
    }
    if (answers_.parts.size() == before &&
        std::ranges::any_of(answers, &LessonStep::Answer::right)) {
        answers_.add(
            Style::Warning,
            tr("The scene was changed after the lesson was written, so no answer is ticked."));
    }
}

void Handout::addEvidence(const Figure& slide) {
    const LessonStep& step = slide.slide->step;
    const auto shownBy = [](const LessonStep& it) {
        return std::tie(it.panel, it.x, it.y, it.ball, it.settings, it.compare);
    };
    if (lastShown_ && shownBy(*lastShown_) == shownBy(step)) {
        return;
    }
    lastShown_ = step;
    Figure figure = withoutWords(slide);
    answers_.addFigure(sideOf(figure, step).value_or(figure), pictureCm);
}

void Handout::addSheets() {
    const Worksheet& worksheet = scene_.worksheet;
    std::vector<std::vector<ExamProblem>> variants;
    variants.reserve(worksheet.problems.size());
    for (const ExamProblem& problem : worksheet.problems) {
        variants.push_back(variantsOf(problem, worksheet.pupils));
    }
    const QString title = tr("Problems on impacts");
    constexpr int linesOnPage = 22;
    for (std::size_t pupil = 0; pupil < worksheet.pupils; ++pupil) {
        const QString sheet =
            worksheet.pupils > 1 ? tr("%1, sheet %2").arg(title).arg(pupil + 1) : title;
        sheets_.add(sheets_.parts.empty() ? Style::Heading : Style::PageHeading, sheet);
        addNameLine();
        answers_.add(Style::PageHeading, tr("Worked solutions: %1").arg(sheet));
        for (std::size_t number = 0; number < variants.size(); ++number) {
            const QString heading = tr("Problem %1").arg(number + 1);
            const ExamProblem& problem = variants[number][pupil];
            sheets_.add(Style::Subheading, heading);
            sheets_.addParagraph(ProblemText::statementOf(problem));
            addBlanks(std::max(6, linesOnPage / static_cast<int>(variants.size())));
            answers_.addHeading(heading);
            addSolution(problem);
        }
    }
}

void Handout::addSolution(const ExamProblem& problem) {
    const Scene scene = ProblemText::lessonOf(problem);
    Simulation simulation(scene.withoutNotes());
    simulation.finish();
    const Recording& run = simulation.recording();
    answers_.addParagraph(ProblemText::statementOf(problem));
    if (run.impacts().empty()) {
        throw Failure(Messages::stopOf(simulation));
    }
    const WorkedBounce bounce = workBounce(scene, run.impacts().front());
    answers_.addParagraph(ProblemText::fallOf(problem, run));
    for (auto [heading, lines] : SolutionText(scene, bounce).working()) {
        answers_.add(Style::Lead, heading);
        for (QString& line : lines) {
            answers_.add(Style::Formula, line.replace("_n", "⊥").replace("_t", "∥"));
        }
    }
    answers_.addParagraph(ProblemText::reboundOf(problem, run));
}

void Handout::addNameLine() {
    sheets_.add(Style::Blank, tr("Name: %1").arg(QString(40, u'_')));
}

void Handout::addBlanks(int lines) {
    constexpr int fitsAnyFont = 84;
    for (int line = 0; line < lines; ++line) {
        sheets_.add(Style::Blank, QString(fitsAnyFont, u'_'));
    }
}

} // namespace bouncelab
