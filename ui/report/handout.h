#pragma once

#include "ui/report/report.h"

namespace bouncelab {

/// A lesson on paper: its questions with their pictures and room to answer, and a sheet of exam
/// problems for each pupil. The answers and the worked solutions follow on pages of their own.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    /// Throws InputError if the scene has no lesson and no problem, and Failure if a run ends
    /// early.
    static Report compose(const Scene& scene, const std::function<bool(double)>& goOn = {});

private:
    Handout(const Scene& scene, const QString& title);

    void addLesson(const std::function<bool(double)>& goOn);
    void addQuestion(const Figure& slide, int number);
    void addRightAnswers(const Figure& slide);
    /// Unless the last picture showed the same.
    void addEvidence(const Figure& slide);
    void addSheets();
    void addSolution(const ExamProblem& problem);
    void addNameLine();
    void addBlanks(int lines);

    const Scene& scene_;
    Report sheets_;
    Report answers_;
    std::optional<LessonStep> lastShown_;
};

} // namespace bouncelab
