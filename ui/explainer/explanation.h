#pragma once

#include "core/analysis/worked_bounce.h"
#include "ui/common/colours.h"

#include <QPainter>

namespace bouncelab {

/// The last impact of the ball, or of any, by `time`; before the first one, the first.
std::optional<Impact> impactToExplain(const Recording& run, std::optional<BodyId> body,
                                      double time);

struct ExplanationLook {
    bool mistakes = false;
    /// For a slide.
    bool brief = false;
    /// So many of the last stages keep their room and stay blank.
    qsizetype withheld = 0;
};

/// The diagram above the solution, or beside it where there is room, scaled to fill `size`.
void paintExplanation(QPainter& painter, QSizeF size, const Scene& scene, const Impact& impact,
                      const ExplanationLook& look, const Inks& inks);

} // namespace bouncelab
