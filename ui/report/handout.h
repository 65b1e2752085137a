#pragma once

#include "ui/report/report.h"

namespace bouncelab {

/// A lesson on paper: its questions with their pictures and room to answer, and then the answers
/// on a page of their own.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    /// Whether the lesson's answers were written for the scene as it is now.
    enum class Answers : std::uint8_t { Hold, InDoubt };

    /// Throws InputError if the scene has no lesson, and Failure if a run ends early.
    static Report compose(const Scene& scene, Answers standing = Answers::Hold,
                          const std::function<bool(double)>& goOn = {});

private:
    static void addQuestion(Report& report, const Figure& slide, int number);
    static void addPicture(Report& report, Figure slide);
    static void addBlanks(Report& report, int lines);
};

} // namespace bouncelab
