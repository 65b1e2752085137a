#include "ui/report/scene_report.h"

#include "core/scene/shapes.h"
#include "core/words/messages.h"
#include "ui/chart/energy_plot.h"
#include "ui/chart/quantity_plot.h"
#include "ui/common/words.h"
#include "ui/sweep/sweep_plot.h"

namespace bouncelab {

double endOfMotion(const Recording& run) {
    double end = 0;
    for (const BodyId body : run.scene().bodyIds()) {
        const Segment last = run.track(body)[run.track(body).size() - 1];
        end = std::max(end, last.phase == Phase::Resting ? last.start : run.end());
    }
    return end > 0 ? end : run.end();
}

void SceneReport::addTo(Report& report, Report::Text::Style headings) const {
    report.add(Report::Text::Style::Warning, figure_.stopReason);
    report.add(headings, tr("Set-up and parameters"));
    report.addParagraph(
        tr("%1. The run lasts %2 s.").arg(Figure::conditionsOf(scene_), shortText(run_.end())));
    report.addTable(ballRows(), 1);
    for (const Body& body : scene_.bodies | std::views::take(mostReported)) {
        if (body.shape != Shape::Ball) {
            report.addParagraph(descriptionOf(body));
        }
    }
    report.addTable(startRows(), 1);
    report.addTable(pairRows(), 2);
    report.addTable(surfaceRows(), 2);
    if (scene_.contact == ContactModel::Soft) {
        report.addTable(softnessRows(), 1);
    }
    if (std::max(scene_.bodies.size(), scene_.surfaces.size()) > mostReported) {
        report.addParagraph(
            tr("Only the first %1 balls and surfaces are listed.").arg(mostReported));
    }

    constexpr double sceneCm = 9;
    report.add(headings, tr("Figures"));
    Figure figure = figure_;
    const auto add = [&](Figure::Subject subject, const QString& caption, double height) {
        figure.subject = subject;
        figure.title = caption;
        report.addFigure(figure, height);
    };
    figure.time = figure.time > 0 ? figure.time : endOfMotion(run_);
    figure.span = {0, endOfMotion(run_)};
    add(Figure::Subject::Scene, tr("The paths of the balls"), sceneCm);
    figure.plotter =
        std::make_shared<QuantityPlotter>(*quantityNamed("t"), *quantityNamed("height"));
    add(Figure::Subject::Chart, tr("Height against time"), 7);
    figure.plotter = std::make_shared<EnergyPlotter>();
    add(Figure::Subject::Chart, tr("Energy against time"), 7);

    if (figure.episode) {
        add(Figure::Subject::Strip, tr("Inside a bounce"), 10);
    }

    report.add(headings, tr("Energy account"));
    report.addTable(energyRows(), 1);
    report.add(headings, tr("Bounces"));

    report.addParagraph(
        tr("Impacts in the run: %1. The table lists at most the first %2 of each ball.")
            .arg(run_.impacts().size())
            .arg(bouncesOfEach()));
    report.addTable(bounceRows(), 3);
    if (scene_.contact == ContactModel::Soft) {
        report.add(Report::Text::Style::Subheading, tr("Inside the bounces"));
        report.addTable(softBounceRows(), 1);
    }

    if (figure.sweep) {
        const auto chart = std::make_shared<SweepPlotter>(figure.sweep);
        figure.plotter = chart;
        add(Figure::Subject::Chart, chart->title(), 7.5);
    }
    report.add(headings, tr("The model's assumptions"));
    for (const QString& assumption : assumptions()) {
        report.addParagraph("• " + assumption);
    }
}

QStringList SceneReport::assumptions() const {
    const Air air = scene_.air.value_or(Air{});
    const bool soft = scene_.contact == ContactModel::Soft;
    QStringList list{
        soft ? tr("Motion is in a plane. A contact is a damped spring along the normal, and a "
                  "spring and a slider along the surface.")
             : tr("The balls are rigid and move in a plane. An impact takes no time."),
        tr("%1 contact. %2").arg(Words::of(scene_.contact), Words::helpOn(scene_.contact)),
        tr("The coefficients are those in the tables above. Real ones also change with speed and "
           "angle."),
        soft ? tr("Bouncing ends when a body no longer leaves what it hits.")
             : tr("Bouncing ends when a rebound would be slower than 0.1 mm/s."),
        air.density > 0
            ? tr("Air drag goes with the square of the speed. It does not slow the spin.")
            : tr("There is no air.")};
    if (massCountOf(scene_) > 0) {
        list << tr("An elastic body is masses joined by undamped linear springs, and feels no air. "
                   "Its vibration counts as elastic energy.");
    }
    if (air.density > 0 && air.magnus) {
        list << tr("Spin gives lift, with a coefficient of S / (1 + 2S), where S is the rim's "
                   "speed over the ball's.");
    }
    if (scene_.bodies.size() > 1 && scene_.bodyCollisions && soft) {
        list << tr(
            "Two bodies use the mean of their coefficients, and their springs are in series.");
    } else if (scene_.bodies.size() > 1) {
        list << (scene_.bodyCollisions
                     ? tr("Two balls use the mean of their coefficients. Balls that lie on each "
                          "other are stepped, not solved exactly.")
                     : tr("Each ball has a lane of its own and never meets another."));
    }
    return list;
}

} // namespace bouncelab
