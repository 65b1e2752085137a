#include "ui/figures/lab_report.h"

#include "core/files/fit_words.h"
#include "core/files/messages.h"
#include "core/recording/timeline.h"
#include "core/scene/hull.h"
#include "core/scene/shapes.h"
#include "ui/chart/energy_plot.h"
#include "ui/chart/quantity_plot.h"
#include "ui/common/words.h"
#include "ui/editor/preset_names.h"
#include "ui/figures/report_pages.h"
#include "ui/inspector/parameter_text.h"

#include <QDate>

#include <set>

namespace bouncelab {
namespace {

/// A report is for reading. The scene file and the CSV have the rest.
constexpr std::size_t mostReported = 12;
constexpr std::size_t mostReportedBounces = 40;

QString shortName(const std::string& name) {
    constexpr qsizetype longest = 18;
    const QString text = toQString(name).simplified();
    return text.size() > longest ? text.left(longest - 1) + u'…' : text;
}

std::size_t bouncesOfEach(const Scene& scene) {
    return mostReportedBounces / std::min(scene.bodies.size(), mostReported);
}

template <class Owner>
QString headingOf(const Parameter<Owner>& parameter) {
    const QString label = ParameterText::of(parameter.key).label;
    return parameter.unit.empty() ? label
                                  : QStringLiteral("%1 (%2)").arg(label, toQString(parameter.unit));
}

QString descriptionOf(const Body& body) {
    QStringList parts{Words::of(body.shape)};
    const auto add = [&parts](const QString& label, double value, std::string_view unit) {
        parts << QStringLiteral("%1 %2 %3")
                     .arg(label, shortText(value, 4), toQString(unit))
                     .trimmed();
    };
    if (body.shape == Shape::Ellipse) {
        const QString axis = ParameterText::of(semiAxesParameter.key).label;
        add(axis.arg("a"), body.semiAxes.x, "m");
        add(axis.arg("b"), body.semiAxes.y, "m");
    }
    for (const Parameter<Body>& number : numbersOf(body.shape)) {
        if (body.*number.member != 0) {
            add(ParameterText::of(number.key).label, body.*number.member, number.unit);
        }
    }
    if (body.anchored) {
        parts << LabReport::tr("Anchored");
    }
    return shortName(body.name) + ": " + parts.join("; ");
}

} // namespace

double endOfMotion(const Recording& run) {
    double end = 0;
    for (const BodyId body : run.scene().bodyIds()) {
        const Segment last = run.track(body)[run.track(body).size() - 1];
        end = std::max(end, last.phase == Phase::Resting ? last.start : run.end());
    }
    return end > 0 ? end : run.end();
}

QByteArray LabReport::pdf() const {
    const QString title = figure_.title.isEmpty() ? tr("Lab report") : figure_.title;
    ReportPages pages(title, tr("Simulated with Bounce Lab %1 on %2")
                                 .arg(QCoreApplication::applicationVersion(),
                                      QDate::currentDate().toString(Qt::ISODate)));
    pages.addTitle(title.simplified().left(200));
    // What was measured is the point of such a report, so it comes first.
    if (figure_.analysis) {
        addAnalysis(pages);
    }
    pages.addHeading(tr("Set-up and parameters"));
    pages.addParagraph(
        tr("%1. The run lasts %2 s.").arg(Figure::conditionsOf(scene_), shortText(run_.end())));
    if (const Rows balls = ballRows(); balls.size() > 1) {
        pages.addTable(balls, 1);
    }
    for (const Body& body : scene_.bodies | std::views::take(mostReported)) {
        if (body.shape != Shape::Ball) {
            pages.addParagraph(descriptionOf(body));
        }
    }
    pages.addTable(startRows(), 1);
    pages.addTable(pairRows(), 2);
    pages.addTable(surfaceRows(), 2);
    if (scene_.contact == ContactModel::Soft) {
        pages.addTable(softnessRows(), 1);
    }
    if (std::max(scene_.bodies.size(), scene_.surfaces.size()) > mostReported) {
        pages.addParagraph(
            tr("Only the first %1 balls and surfaces are listed.").arg(mostReported));
    }

    constexpr double sceneCm = 9;
    pages.addHeading(tr("Figures"), sceneCm);
    Figure figure = figure_;
    const auto add = [&](Figure::Subject subject, const QString& caption, double height) {
        figure.subject = subject;
        figure.title = caption;
        pages.addFigure(figure, height);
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

    pages.addHeading(tr("Energy account"));
    pages.addTable(energyRows(), 1);
    pages.addHeading(tr("Bounces"));

    pages.addParagraph(
        tr("Impacts in the run: %1. The table lists at most the first %2 of each ball.")
            .arg(run_.impacts().size())
            .arg(bouncesOfEach(scene_)));
    pages.addTable(bounceRows(), 3);
    if (scene_.contact == ContactModel::Soft) {
        pages.addTable(softBounceRows(), 1);
    }

    if (!figure_.analysis) {
        addAnalysis(pages);
    }
    pages.addHeading(tr("The model's assumptions"));
    for (const QString& assumption : assumptions()) {
        pages.addParagraph("• " + assumption);
    }
    return pages.finish();
}

void LabReport::addAnalysis(ReportPages& pages) const {
    if (const auto& analysis = figure_.analysis) {
        pages.addHeading(tr("Measurement: %1").arg(toQString(analysis->measurement.name)));
        if (analysis->problem) {
            pages.addParagraph(tr("No result: %1.").arg(FitWords::causeOf(*analysis->problem)));
        } else {
            Rows rows{{QString(), QString(), tr("Value ± standard uncertainty")}};
            QString section;
            for (const FitResult& result : FitWords::resultsOf(*analysis)) {
                rows << QStringList{
                    std::exchange(section, result.section) == result.section ? QString() : section,
                    result.label, Words::of(result)};
            }
            pages.addTable(rows, 2);
            for (const QString& note : FitWords::notesOn(*analysis, QLocale())) {
                pages.addParagraph(note);
            }
        }
    }
    Figure figure = figure_;
    figure.subject = Figure::Subject::Chart;
    figure.episode.reset();
    for (const NamedPlotter& chart : figure.analysisCharts()) {
        figure.title = chart.title;
        figure.plotter = chart.plotter;
        pages.addFigure(figure, 7.5);
    }
}

LabReport::Rows LabReport::ballRows() const {
    auto properties =
        bodyNumbers | std::views::filter([](const auto& parameter) {
            return parameter.member != &Body::angle && parameter.member != &Body::spin;
        });
    Rows rows{{tr("Ball")}};
    for (const auto& parameter : properties) {
        rows[0] << headingOf(parameter);
    }
    for (const Body& body : scene_.bodies | std::views::take(mostReported)) {
        if (body.shape != Shape::Ball) {
            continue;
        }
        rows << QStringList{shortName(body.name)};
        for (const auto& parameter : properties) {
            rows.back() << shortText(body.*parameter.member, 4);
        }
    }
    return rows;
}

LabReport::Rows LabReport::softnessRows() const {
    Rows rows{{tr("Soft contact")}};
    for (const auto& parameter : softNumbers) {
        rows[0] << headingOf(parameter);
    }
    const auto list = [&rows](const auto& things) {
        for (const auto& thing : things | std::views::take(mostReported)) {
            if (!thing.softness.isRigid()) {
                rows << QStringList{shortName(thing.name)};
                for (const auto& parameter : softNumbers) {
                    rows.back() << shortText(thing.softness.*parameter.member, 4);
                }
            }
        }
    };
    list(scene_.bodies);
    list(scene_.surfaces);
    return rows;
}

LabReport::Rows LabReport::startRows() const {
    Rows rows{{tr("At the start"), "x (m)", tr("Height (m)"), "vx (m/s)", "vy (m/s)",
               tr("Spin (rad/s)")}};
    for (const Body& body : scene_.bodies | std::views::take(mostReported)) {
        rows << QStringList{shortName(body.name)};
        for (const double value : {body.position.x, body.position.y - undersideOf(scene_, body),
                                   body.velocity.x, body.velocity.y, body.spin}) {
            rows.back() << shortText(value, 4);
        }
    }
    return rows;
}

LabReport::Rows LabReport::pairRows() const {
    Rows rows{{tr("Ball"), tr("Against")}};
    for (const auto& parameter : pairNumbers) {
        rows[0] << headingOf(parameter);
    }
    std::set<std::string> materials;
    for (const Surface& surface : scene_.surfaces | std::views::take(mostReported)) {
        materials.insert(surface.material);
    }
    if (scene_.bodyCollisions && scene_.bodies.size() > 1) {
        materials.emplace();
    }
    for (const Body& body : scene_.bodies | std::views::take(mostReported)) {
        for (const std::string& material : materials) {
            rows << QStringList{shortName(body.name),
                                material.empty() ? tr("Plain surfaces and balls")
                                                 : shortName(materialName(material).toStdString())};
            for (const auto& parameter : pairNumbers) {
                rows.back() << shortText(body.numbersOn(material).*parameter.member, 4);
            }
        }
    }
    return rows;
}

LabReport::Rows LabReport::surfaceRows() const {
    Rows rows{
        {tr("Surface"), tr("Material"), tr("From x; y (m)"), tr("To x; y (m)"), tr("Endless")}};
    const auto place = [](Vec2 point) {
        return shortText(point.x, 4) + "; " + shortText(point.y, 4);
    };
    for (const Surface& surface : scene_.surfaces | std::views::take(mostReported)) {
        rows << QStringList{
            shortName(surface.name), shortName(materialName(surface.material).toStdString()),
            place(surface.from), place(surface.to), surface.endless ? tr("yes") : tr("no")};
    }
    return rows;
}

LabReport::Rows LabReport::bounceRows() const {
    Rows rows{{tr("Ball"), tr("Against"), tr("Contact"), tr("No."), "t (s)",
               tr("vx in, out\n(m/s)"), tr("vy in, out\n(m/s)"), tr("Spin in, out\n(rad/s)"),
               tr("Lost\n(J)"), tr("Apex\n(m)")}};
    const auto both = [](double in, double out, int decimals) {
        return narrowText(in, decimals) + " → " + narrowText(out, decimals);
    };
    for (const Impact& hit : listedBounces()) {
        rows << QStringList{shortName(scene_[hit.body].name),
                            shortName(nameOf(scene_, hit.other)),
                            Words::of(hit.outcome.regime),
                            QString::number(hit.number),
                            narrowText(hit.time, 3),
                            both(hit.before.velocity.x, hit.after.velocity.x, 2),
                            both(hit.before.velocity.y, hit.after.velocity.y, 2),
                            both(hit.before.spin, hit.after.spin, 1),
                            smallText(hit.outcome.energyLost, 4),
                            hit.nextApex ? smallText(*hit.nextApex, 3) : "–"};
    }
    return rows;
}

LabReport::Rows LabReport::softBounceRows() const {
    Rows rows{{tr("Ball"), tr("No."), tr("Contact time (ms)"), tr("Peak force (N)"),
               tr("Peak depth (mm)"), "e", "ex"}};
    const auto ratio = [](std::optional<double> value) {
        return value ? narrowText(*value, 3) : QStringLiteral("–");
    };
    for (const Impact& hit : listedBounces()) {
        rows << QStringList{
            shortName(scene_[hit.body].name),
            QString::number(hit.number),
            roundedText(1e3 * hit.soft->duration, 3),
            roundedText(hit.soft->peakForce, 3),
            roundedText(1e3 * hit.soft->peakDepth, 3),
            ratio(hit.soft->parted ? restitutionOf(scene_, hit) : std::nullopt),
            ratio(hit.soft->parted ? tangentialRestitutionOf(scene_, hit) : std::nullopt)};
    }
    return rows;
}

std::vector<Impact> LabReport::listedBounces() const {
    std::vector<Impact> listed;
    for (const BodyId body : scene_.bodyIds() | std::views::take(mostReported)) {
        const ImpactList impacts(run_, body);
        for (std::size_t i = 0; i < std::min(bouncesOfEach(scene_), impacts.size()); ++i) {
            listed.push_back(impacts.seen(i));
        }
    }
    return listed;
}

LabReport::Rows LabReport::energyRows() const {
    const Energy start = run_.totalEnergy(0, Side::Before);
    const Energy end = run_.totalEnergy(run_.end());
    const double size = std::max({std::abs(start.total()), end.totalLost(), end.kinetic, 1e-12});
    const int decimals = decimalsFor(size, 6);
    Rows rows{{tr("All balls"), tr("At the start (J)"), tr("At the end (J)")}};
    for (const EnergyPlotter::Part& part : EnergyPlotter::parts({})) {
        rows << QStringList{part.name, fixedText(part.read(start), decimals),
                            fixedText(part.read(end), decimals)};
    }
    return rows << QStringList{tr("Sum, which must not change"), fixedText(start.total(), decimals),
                               fixedText(end.total() + end.totalLost(), decimals)};
}

QStringList LabReport::assumptions() const {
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
