#include "ui/figures/slide.h"

#include "core/analysis/staging.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/chart/energy_plot.h"
#include "ui/chart/quantity_plot.h"
#include "ui/closeup/close_up_plots.h"
#include "ui/common/ticks.h"
#include "ui/common/watching.h"
#include "ui/scene/framing.h"
#include "ui/state/lesson_steps.h"
#include "ui/sweep/sweep_plot.h"
#include "ui/words/lesson_text.h"

namespace bouncelab {
namespace {

SweepResult sweepFor(const Scene& scene, const SweepPlan& plan,
                     const std::function<bool(double)>& goOn) {
    return whileWatching(
        plan.runs(), std::chrono::milliseconds(20),
        [&goOn](double share) { return !goOn || goOn(share); },
        [&](Watch& watch) { return Sweep(scene, plan).run(watch); });
}

/// Returns the height that they take.
double paintWords(QPainter& painter, const Slide& slide, double width) {
    QFont font = Figure::font();
    font.setPixelSize(13);
    QFont bold = font;
    bold.setBold(true);
    constexpr double margin = 6;
    const QSizeF heading = QFontMetricsF(bold).size(0, slide.heading);
    const QRectF room(heading.width() + 3 * margin, margin, width - heading.width() - 4 * margin,
                      1e4);
    const double height =
        2 * margin +
        std::max(heading.height(),
                 QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, slide.words).height());
    const Inks inks;
    painter.fillRect(QRectF(0, 0, width, height), inks.shade(0.07F));
    painter.setPen(inks.ink);
    painter.setFont(bold);
    painter.drawText(QRectF(margin, 0, heading.width(), height), Qt::AlignCenter, slide.heading);
    painter.setFont(font);
    painter.drawText(QRectF(room.left(), 0, room.width(), height),
                     Qt::AlignVCenter | Qt::TextWordWrap, slide.words);
    return height;
}

} // namespace

std::optional<Figure> sideOf(Figure part, const LessonStep& step) {
    using enum LessonStep::Panel;
    part.subject = Figure::Subject::Chart;
    if (showsSceneAlone(step)) {
        return std::nullopt;
    }
    if (explainsABounce(step)) {
        part.subject = Figure::Subject::Bounce;
        part.mistakes = step.panel == Mistakes;
    } else if (part.closeUp) {
        part.plotter = std::make_shared<CloseUpPlotter>(
            CloseUpPlotter::kindFor(step).value_or(CloseUpPlotter::Kind::Force), part.episode,
            step.compare);
    } else if (step.panel == Sweep && part.sweep) {
        part.plotter = std::make_shared<SweepPlotter>(part.sweep);
    } else if (step.panel == Graph) {
        part.plotter =
            std::make_shared<QuantityPlotter>(*quantityNamed(step.x), *quantityNamed(step.y));
    } else {
        part.plotter = std::make_shared<EnergyPlotter>();
    }
    part.shaded = step.shade;
    return part;
}

Figure slideOf(const Scene& scene, std::size_t step, const std::function<bool(double)>& goOn) {
    const LessonStep& shown = scene.lesson.at(step);
    Scene staged = scene.withoutNotes();
    if (!applySettings(staged, shown)) {
        throw InputError(Figure::tr("lesson[%1].set: these values do not fit the scene").arg(step));
    }
    const auto simulation = std::make_shared<Simulation>(staged);
    goOn ? simulation->finish(goOn) : simulation->finish();
    const Recording& run = simulation->recording();
    Figure figure;
    figure.title = toQString(scene.title);
    figure.centimetres = Figure::slideCentimetres;
    figure.run = &run;
    figure.keptRuns = {simulation};
    figure.stopReason = Messages::stopOf(*simulation);
    if (const auto episode = episodeOf(shown, run)) {
        figure.episode = std::make_shared<const Episode>(*episode);
        figure.closeUp = true;
    }
    figure.time = std::min(figure.shownRun().end(), momentOf(shown, run).value_or(0));
    figure.framedAt = figure.time;
    figure.span = {0, std::min(scene.duration, roundStep(std::max(5.0, figure.time)))};
    figure.body = ballOf(shown);
    figure.overlays.takeFrom(shown);
    figure.overlays.lifelike = true;
    figure.action = frameOfStep(run, scene.lesson, step).value_or(frameAt(run, 0, 1));
    if (shown.panel == LessonStep::Panel::Sweep && scene.sweep &&
        !findProblem(staged, *scene.sweep)) {
        figure.sweep = std::make_shared<const SweepResult>(sweepFor(staged, *scene.sweep, goOn));
    }
    QString words = StepWords(shown, run, scene.lessonOutdated).trueText();
    if (!shown.answers.empty()) {
        words += u'\n' + numberedAnswersOf(shown).join("      ");
    }
    figure.slide =
        std::make_shared<const Slide>(Slide{shown, headingOfStep(scene.lesson, step), words});
    return figure;
}

void paintSlide(QPainter& painter, const Figure& figure) {
    // As on the stage, a line of type takes about a thirtieth of the height.
    const double scale = figure.size().height() / (31 * QFontMetricsF(Figure::font()).height());
    painter.save();
    painter.scale(scale, scale);
    QRectF scene({}, figure.size() / scale);
    painter.fillRect(scene, Inks().paper);
    scene.setTop(paintWords(painter, *figure.slide, scene.width()));
    Figure part = figure;
    part.slide.reset();
    part.title.clear();
    part.headed = false;
    part.magnification = 1;
    const auto paintIn = [&painter](const QRectF& area, Figure it) {
        it.centimetres = area.size() / Figure::unitsPerCm;
        painter.save();
        painter.translate(area.topLeft());
        it.paint(painter);
        painter.restore();
    };
    const std::optional<Figure> side = sideOf(part, figure.slide->step);
    QRectF rest = scene;
    if (side && side->subject == Figure::Subject::Bounce) {
        scene.setWidth(0.4 * scene.width());
    } else if (side && leavesRoomBeside(*figure.action, figure.size())) {
        scene.setWidth((figure.closeUp ? 0.5 : 0.58) * scene.width());
    } else if (side) {
        scene.setHeight(0.58 * scene.height());
    }
    scene.width() < rest.width() ? rest.setLeft(scene.right()) : rest.setTop(scene.bottom());
    paintIn(scene, part);
    if (side) {
        paintIn(rest, *side);
    }
    // SVG has no clipping, so the words go over whatever reaches out of the scene.
    paintWords(painter, *figure.slide, figure.size().width() / scale);
    painter.restore();
}

} // namespace bouncelab
