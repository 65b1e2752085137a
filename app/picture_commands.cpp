#include "app/picture_commands.h"

#include "app/arguments.h"
#include "core/files/errors.h"
#include "core/files/messages.h"
#include "core/files/output_file.h"
#include "core/files/scene_file.h"
#include "ui/chart/energy_plot.h"
#include "ui/chart/quantity_plot.h"
#include "ui/figures/figure_file.h"
#include "ui/figures/lab_report.h"
#include "ui/lessons/localised_scenes.h"

namespace bouncelab {
namespace {

const QList<QCommandLineOption> pictureOptions{
    {"at", {}, "S"}, {"title", {}, "TEXT"}, {QStringList{"o", "output"}, {}, "FILE"}};

QString outputOf(const Arguments& arguments) {
    const auto path = arguments.text("output");
    if (!path) {
        throw InputError(PictureCommands::tr("name the file to write with -o FILE"));
    }
    return *path;
}

std::optional<double> timeOf(const Arguments& arguments, const Scene& scene) {
    const auto time = arguments.number("at");
    if (time && !Range{0, scene.duration}.contains(*time)) {
        throw InputError(
            PictureCommands::tr("--at: must be between 0 and the scene's duration, %1 s, got %2")
                .arg(scene.duration)
                .arg(*time));
    }
    return time;
}

const Quantity& quantityOf(const Arguments& arguments, const QString& option,
                           const QString& usual) {
    QStringList keys;
    for (const Quantity& quantity : quantities()) {
        keys << toQString(quantity.key);
    }
    return quantities()[arguments.choice(option, keys)
                            .value_or(static_cast<std::size_t>(keys.indexOf(usual)))];
}

/// Fits the scene's measurement and runs its sweep, if it has them.
void addAnalyses(Figure& figure, const Scene& scene, bool withSweep) {
    if (scene.measurement) {
        figure.analysis = std::make_shared<const Analysis>(analyse(*scene.measurement));
    }
    if (withSweep && scene.sweep && !findProblem(scene, *scene.sweep)) {
        Watch watch;
        figure.sweep = std::make_shared<const SweepResult>(Sweep(scene, *scene.sweep).run(watch));
    }
}

void chooseAnalysisChart(Figure& figure, const QString& key) {
    const std::vector<NamedPlotter> charts = figure.analysisCharts();
    const auto chart = std::ranges::find(charts, key, &NamedPlotter::key);
    if (chart == charts.end()) {
        throw InputError(
            key == u"sweep"
                ? PictureCommands::tr("--figure: this scene holds no sweep that can run")
                : PictureCommands::tr("--figure: this scene holds no data that can be fitted"));
    }
    figure.title = chart->title;
    figure.plotter = chart->plotter;
}

void refuseUnfinished(const Simulation& simulation) {
    if (const QString stop = Messages::stopOf(simulation); !stop.isEmpty()) {
        throw Failure(stop);
    }
}

} // namespace

void PictureCommands::render(const QStringList& words) {
    const Arguments arguments(words,
                              pictureOptions +
                                  QList<QCommandLineOption>{{"figure", {}, "KIND"},
                                                            {"body", {}, "NAME"},
                                                            {"bounce", {}, "N"},
                                                            {"x", {}, "QUANTITY"},
                                                            {"y", {}, "QUANTITY"},
                                                            {"width", {}, "CM"},
                                                            {"height", {}, "CM"},
                                                            {"dpi", {}, "DPI"},
                                                            {"strobe", {}, "S"},
                                                            QCommandLineOption("arrows"),
                                                            QCommandLineOption("fringes")},
                              1);
    const Scene scene = loadLocalisedScene(arguments.scene());
    const QString path = outputOf(arguments);
    const std::optional<double> at = timeOf(arguments, scene);
    const bool graph = arguments.text("x") || arguments.text("y");
    const QStringList kinds{"scene",  "energy", "graph", "both",      "bounce",
                            "strip",  "force",  "spin",  "loop",      "data",
                            "series", "speed",  "fit",   "residuals", "sweep"};
    const std::size_t kind = arguments.choice("figure", kinds).value_or(graph ? 2 : 0);
    using enum Figure::Subject;
    Figure figure;
    constexpr std::array ofTheRun{Scene, Chart, Chart, SceneAndChart, Bounce, Strip};
    figure.subject = kind < ofTheRun.size() ? ofTheRun[kind] : Chart;
    figure.title = toQString(scene.title);
    const double width = arguments.number("width").value_or(figure.centimetres.width());
    const double usualHeight = figure.subject == SceneAndChart || figure.subject == Bounce ? 14
                               : figure.subject == Strip                                   ? 10
                                                                                           : 9;
    figure.centimetres = {width, arguments.number("height").value_or(usualHeight)};
    const double dpi = arguments.number("dpi").value_or(300);
    FigureFile::checkSize(figure.centimetres, FigureFile::formatOf(path) == FigureFile::Format::Png
                                                  ? dpi
                                                  : FigureFile::dotsPerInch.low);
    // By the names in the file, so that a script works in any language.
    if (const auto bodies = arguments.bodies(loadScene(arguments.scene())); !bodies.empty()) {
        figure.body = bodies.back();
    }
    figure.overlays.arrows = arguments.flag("arrows");
    figure.overlays.fringes = arguments.flag("fringes");
    figure.overlays.strobe = arguments.number("strobe");
    if (figure.overlays.strobe.value_or(1) < 1e-6) {
        throw InputError(tr("--strobe: must be at least a microsecond"));
    }
    figure.plotter = std::make_shared<EnergyPlotter>();
    if (graph || kind == 2) {
        figure.plotter = std::make_shared<QuantityPlotter>(quantityOf(arguments, "x", "t"),
                                                           quantityOf(arguments, "y", "height"));
    }

    Simulation simulation(scene);
    const bool sceneAlone = figure.subject == Scene && at && !arguments.text("bounce");
    simulation.advanceTo(sceneAlone ? *at : scene.duration);
    refuseUnfinished(simulation);
    figure.run = &simulation.recording();
    figure.time = at.value_or(figure.subject == Bounce ? 0 : endOfMotion(*figure.run));
    figure.span = {0, figure.subject == Chart && figure.time > 0 ? figure.time
                                                                 : endOfMotion(*figure.run)};
    const QString& key = kinds[static_cast<qsizetype>(kind)];
    if (QStringList{"strip", "force", "spin", "loop"}.contains(key) || arguments.text("bounce")) {
        figure.episode = std::make_shared<const Episode>(arguments.episode(
            *figure.run, figure.body ? std::vector{*figure.body} : std::vector<BodyId>(),
            at.value_or(0)));
        figure.closeUp = true;
        figure.time = at.value_or(figure.episode->climax(scene));
    }
    // Only these can show a measurement, and fitting one takes time.
    if (!QStringList{"energy", "bounce", "strip"}.contains(key)) {
        addAnalyses(figure, scene, key == u"sweep");
    }
    if (kind >= ofTheRun.size()) {
        chooseAnalysisChart(figure, key);
    }
    figure.title = arguments.text("title").value_or(figure.title);
    FigureFile::prepare(figure, dpi, path)();
}

void PictureCommands::report(const QStringList& words) {
    const Arguments arguments(words, pictureOptions, 1);
    const Scene scene = loadLocalisedScene(arguments.scene());
    Figure figure;
    figure.title = arguments.text("title").value_or(toQString(scene.title));
    figure.time = timeOf(arguments, scene).value_or(0);
    OutputFile file(outputOf(arguments));
    Simulation simulation(scene);
    simulation.finish();
    refuseUnfinished(simulation);
    figure.run = &simulation.recording();
    addAnalyses(figure, scene, true);
    if (const auto first = episodeAt(*figure.run, {}, figure.time)) {
        figure.episode = std::make_shared<const Episode>(*first);
    }
    file.write(LabReport(figure).pdf());
    file.commit();
}

} // namespace bouncelab
