#include "app/picture_commands.h"

#include "app/arguments.h"
#include "app/graph_options.h"
#include "app/terminal_progress.h"
#include "core/files/output_file.h"
#include "core/files/scene_file.h"
#include "core/graphs/graphs.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/chart/energy_plot.h"
#include "ui/chart/quantity_plot.h"
#include "ui/figures/clip.h"
#include "ui/figures/figure_file.h"
#include "ui/figures/slide.h"
#include "ui/measure/graph_plots.h"
#include "ui/report/handout.h"
#include "ui/report/lab_report.h"
#include "ui/report/scene_report.h"
#include "ui/words/localised_scenes.h"

namespace bouncelab {
namespace {

const QList<QCommandLineOption> pictureOptions{
    {"at", {}, "S"}, {"title", {}, "TEXT"}, {QStringList{"o", "output"}, {}, "FILE"}};

struct FigureKind {
    /// What it is drawn from. Only that is worked out, since a fit or a sweep takes time.
    enum class Source : std::uint8_t { Run, RunAndData, Episode, Data, Sweep };

    std::string_view key;
    Source source;
    Figure::Subject subject = Figure::Subject::Chart;
    /// In centimetres.
    double usualHeight = 9;
};

FigureKind kindOf(const Arguments& arguments, const QString& usual) {
    using Source = FigureKind::Source;
    using Subject = Figure::Subject;
    static constexpr auto kinds = std::to_array<FigureKind>({
        {"scene", Source::RunAndData, Subject::Scene},
        {"energy", Source::Run},
        {"graph", Source::RunAndData},
        {"both", Source::RunAndData, Subject::SceneAndChart, 14},
        {"bounce", Source::Run, Subject::Bounce, 14},
        {"strip", Source::Episode, Subject::Strip, 10},
        {"force", Source::Episode},
        {"spin", Source::Episode},
        {"loop", Source::Episode},
        {"plot", Source::Data},
        {"rebound", Source::Data},
        {"trend", Source::Data},
        {"trend-residuals", Source::Data},
        {"groups", Source::Data},
        {"bounces", Source::Data},
        {"ball", Source::Data},
        {"strobe", Source::Data, Subject::Chart, 12},
        {"data", Source::Data},
        {"series", Source::Data},
        {"decay", Source::Data},
        {"speed", Source::Data},
        {"fit", Source::Data},
        {"residuals", Source::Data},
        {"sweep", Source::Sweep},
    });
    return Arguments::entryNamed(arguments.text("figure").value_or(usual), "figure", kinds);
}

QString outputOf(const Arguments& arguments) {
    const auto path = arguments.text("output");
    if (!path) {
        throw InputError(PictureCommands::tr("name the file to write with -o FILE"));
    }
    return *path;
}

std::optional<double> timeOf(const Arguments& arguments, const Scene& scene) {
    const auto time = arguments.number("at", "s");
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
    const QString key = arguments.text(option).value_or(usual);
    const Quantity* named = quantityNamed(key.toStdString());
    return named != nullptr ? *named : Arguments::entryNamed(key, option, quantities());
}

void addResults(Figure& figure, const Lab& lab, bool simulatesAll) {
    figure.bookmark = lab.bookmark;
    figure.results = resultsOf({lab.book, lab.bookmark, simulatesAll});
}

void addSweep(Figure& figure, const Scene& scene) {
    if (scene.sweep && !findProblem(scene, *scene.sweep)) {
        figure.sweep = std::make_shared<const SweepResult>(
            TerminalProgress::watching(scene.sweep->runs(), [&](Watch& watch) {
                return Sweep(scene, *scene.sweep).run(watch);
            }));
    }
}

void chooseAnalysisChart(Figure& figure, const QString& key, const Arguments& arguments) {
    std::vector<NamedPlotter> charts = figure.analysisCharts();
    const std::string stem = key.section(u'-', 0, 0).toStdString();
    // A usual graph can be asked for even where the window would not offer it.
    const std::optional<Graph> graph =
        key == u"plot"
            ? GraphOptions(arguments).resultIn(*figure.results, figure.bookmark, nullptr).graph
        : figure.results ? Graphs::find(*figure.results, stem)
                         : std::nullopt;
    if (graph) {
        Graph named = *graph;
        named.key = stem;
        charts = resultOf(named, *figure.results).fault.isEmpty()
                     ? GraphPlots::plottersFor(figure.results, named)
                     : decltype(charts)();
    }
    const auto chart = std::ranges::find(charts, key.toStdString(), &NamedPlotter::key);
    if (chart == charts.end()) {
        throw InputError(
            key == u"sweep"
                ? PictureCommands::tr("--figure: this scene holds no sweep that can run")
                : PictureCommands::tr("--figure: this scene holds no data for that figure"));
    }
    figure.title = chart->title;
    figure.plotter = chart->plotter;
}

void refuseUnfinished(const Simulation& simulation) {
    if (const QString stop = Messages::stopOf(simulation); !stop.isEmpty()) {
        throw Failure(stop);
    }
}

/// Gives the figure its size, and returns its resolution.
double sizeUp(Figure& figure, const Arguments& arguments, QSizeF usual) {
    figure.centimetres = {arguments.number("width", "cm").value_or(usual.width()),
                          arguments.number("height", "cm").value_or(usual.height())};
    const auto clip = Clip::formatOf(outputOf(arguments));
    if (!clip && arguments.text("speed")) {
        throw InputError(PictureCommands::tr("--speed goes only with a clip, .mp4 or .gif"));
    }
    constexpr double fullHd = 192;
    const double dpi = arguments.number("dpi", "dpi")
                           .value_or(clip                                ? Clip::usualDpi(*clip)
                                     : usual == Figure::slideCentimetres ? fullHd
                                                                         : 300);
    FigureFile::checkSize(
        figure.centimetres,
        clip ? FigureFile::Format::Png : FigureFile::formatOf(outputOf(arguments)), dpi);
    return dpi;
}

/// A clip is of the whole close-up, or else of the run up to the figure's moment.
void write(const Figure& figure, const Arguments& arguments, double dpi) {
    const QString path = outputOf(arguments);
    const auto format = Clip::formatOf(path);
    if (!format) {
        FigureFile::prepare(figure, dpi, path)();
        return;
    }
    const double end = figure.shownRun().end();
    const Range span = figure.closeUp ? Range{figure.episode->span().low,
                                              std::min(end, figure.episode->span().high)}
                                      : Range{0, figure.time};
    const Clip clip{*format, span, arguments.number("speed").value_or(Clip::usualSpeed(span))};
    OutputFile file(path);
    file.write(clip.bytesOf(figure, dpi, TerminalProgress::goOn()));
    file.commit();
}

void renderStep(const Arguments& arguments, const Scene& scene, std::size_t number) {
    if (number > scene.lesson.size()) {
        throw InputError(PictureCommands::tr("--step: the lesson has %n step(s), got %1", nullptr,
                                             static_cast<int>(scene.lesson.size()))
                             .arg(number));
    }
    for (const char* option : {"figure", "body", "bounce", "x", "y", "strobe", "at", "title",
                               "arrows", "fringes", "forces"}) {
        if (arguments.flag(option)) {
            throw InputError(
                PictureCommands::tr("--%1 does not go with --step, which says what is shown")
                    .arg(option));
        }
    }
    Figure figure = slideOf(scene, number - 1, TerminalProgress::goOn());
    if (!figure.stopReason.isEmpty()) {
        throw Failure(figure.stopReason);
    }
    const double dpi = sizeUp(figure, arguments, Figure::slideCentimetres);
    write(figure, arguments, dpi);
}

/// With its subject, size and overlays, and the chart of the run; also its resolution.
std::pair<Figure, double> figureAskedFor(const Arguments& arguments, const FigureKind& kind,
                                         bool graph) {
    Figure figure;
    figure.subject = kind.subject;
    const bool slide = arguments.flag("slide") || Clip::formatOf(outputOf(arguments));
    figure.magnification = slide ? Figure::slideMagnification : 1;
    const double dpi = sizeUp(figure, arguments,
                              slide ? Figure::slideCentimetres
                                    : QSizeF(figure.centimetres.width(), kind.usualHeight));
    // By the names in the file, so that a script works in any language.
    figure.body = arguments.lastBody(loadScene(arguments.scene()));
    figure.overlays.lifelike = slide;
    figure.overlays.arrows = arguments.flag("arrows");
    figure.overlays.forces = arguments.flag("forces");
    figure.overlays.fringes = arguments.flag("fringes");
    figure.overlays.strobe = arguments.number("strobe", "s");
    if (figure.overlays.strobe.value_or(1) < 1e-6) {
        throw InputError(PictureCommands::tr("--strobe: must be at least a microsecond"));
    }
    figure.plotter = std::make_shared<EnergyPlotter>();
    if (graph || kind.key == "graph") {
        figure.plotter = std::make_shared<QuantityPlotter>(quantityOf(arguments, "x", "t"),
                                                           quantityOf(arguments, "y", "height"));
    }
    return {figure, dpi};
}

} // namespace

void PictureCommands::render(const QStringList& words) {
    const Arguments arguments(words,
                              pictureOptions + GraphOptions::all() +
                                  QList<QCommandLineOption>{{"figure", {}, "KIND"},
                                                            {"from", {}, "X"},
                                                            {"to", {}, "X"},
                                                            {"body", {}, "NAME"},
                                                            {"bounce", {}, "N"},
                                                            {"step", {}, "N"},
                                                            {"speed", {}, "FACTOR"},
                                                            {"x", {}, "QUANTITY"},
                                                            {"y", {}, "QUANTITY"},
                                                            {"width", {}, "CM"},
                                                            {"height", {}, "CM"},
                                                            {"dpi", {}, "DPI"},
                                                            {"strobe", {}, "S"},
                                                            QCommandLineOption("slide"),
                                                            QCommandLineOption("arrows"),
                                                            QCommandLineOption("forces"),
                                                            QCommandLineOption("fringes")},
                              1);
    const Lab lab = arguments.lab(loadLocalisedLab);
    const Scene& scene = lab.scene;
    if (arguments.text("figure").value_or("").toLower() != u"plot") {
        GraphOptions(arguments).refuseAll("--figure plot");
        if (arguments.flag("from") || arguments.flag("to")) {
            throw InputError(tr("--from and --to go only with --figure plot"));
        }
    }
    if (const auto step = arguments.count("step")) {
        renderStep(arguments, scene, *step);
        return;
    }
    const std::optional<double> at = timeOf(arguments, scene);
    const bool graph = arguments.text("x") || arguments.text("y");
    const FigureKind kind = kindOf(arguments, graph ? "graph" : "scene");
    if (graph && kind.key != "graph" && kind.key != "both") {
        throw InputError(tr("--x and --y go only with --figure graph or both"));
    }
    using enum Figure::Subject;
    auto [figure, dpi] = figureAskedFor(arguments, kind, graph);
    figure.title = toQString(scene.title);
    Simulation simulation(scene);
    const bool sceneAlone = figure.subject == Scene && at && !arguments.text("bounce");
    sceneAlone ? simulation.advanceTo(*at) : simulation.finish(TerminalProgress::goOn());
    refuseUnfinished(simulation);
    figure.run = &simulation.recording();
    figure.time = at.value_or(figure.subject == Bounce ? 0 : endOfMotion(*figure.run));
    figure.span = {0, figure.subject == Chart && figure.time > 0 ? figure.time
                                                                 : endOfMotion(*figure.run)};
    if (kind.source == FigureKind::Source::Episode || arguments.text("bounce")) {
        figure.episode = std::make_shared<const Episode>(
            arguments.episode(*figure.run, figure.body, at.value_or(0)));
        figure.closeUp = true;
        figure.time = at.value_or(figure.episode->climax(scene));
    }
    if (kind.source == FigureKind::Source::RunAndData || kind.source == FigureKind::Source::Data) {
        addResults(figure, lab, false);
    } else if (kind.source == FigureKind::Source::Sweep) {
        addSweep(figure, scene);
    }
    if (kind.subject == Chart && kind.source > FigureKind::Source::RunAndData) {
        chooseAnalysisChart(figure, toQString(kind.key), arguments);
    }
    figure.title = arguments.text("title").value_or(figure.title);
    write(figure, arguments, dpi);
}

void PictureCommands::report(const QStringList& words) {
    const Arguments arguments(words, pictureOptions + QList{QCommandLineOption("handout")}, 1);
    Lab lab = arguments.lab(loadLocalisedLab);
    if (arguments.flag("handout")) {
        const QString path = outputOf(arguments);
        lab.scene.title =
            arguments.text("title").value_or(toQString(lab.scene.title)).toStdString();
        writeWhole(path,
                   LabReport::bytesOf(Handout::compose(lab.scene), LabReport::formatOf(path)));
        return;
    }
    if (const auto title = arguments.text("title")) {
        LabBook book = *lab.book;
        book.report.title = title->toStdString();
        lab.book = std::make_shared<const LabBook>(std::move(book));
    }
    Figure figure;
    figure.title = toQString(lab.scene.title);
    figure.time = timeOf(arguments, lab.scene).value_or(0);
    OutputFile file(outputOf(arguments));
    addResults(figure, lab, true);
    Simulation simulation(lab.scene);
    if (LabReport::showsScene(*lab.book)) {
        simulation.finish(TerminalProgress::goOn());
        refuseUnfinished(simulation);
        figure.run = &simulation.recording();
        addSweep(figure, lab.scene);
        if (const auto first = episodeAt(*figure.run, {}, figure.time); first && !first->alone) {
            figure.episode = std::make_shared<const Episode>(*first);
        }
    }
    file.write(
        LabReport::bytesOf(LabReport::compose(figure), LabReport::formatOf(outputOf(arguments))));
    file.commit();
}

} // namespace bouncelab
