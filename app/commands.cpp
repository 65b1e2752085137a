#include "app/commands.h"

#include "app/analysis_commands.h"
#include "app/arguments.h"
#include "app/table_output.h"
#include "app/terminal_progress.h"
#include "app/validation_report.h"
#include "core/engine/simulation.h"
#include "core/files/csv.h"
#include "core/files/output_file.h"
#include "core/files/scene_file.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/words/localised_scenes.h"

namespace bouncelab {
namespace {

void print(const QString& text) {
    OutputFile output = OutputFile::standardOutput();
    output.write(text.toUtf8());
    output.commit();
}

} // namespace

Commands::Command Commands::find(const QStringList& words) {
    if (words.contains(u"--help") || words.contains(u"-h") || words.value(0) == u"help") {
        return help;
    }
    if (words.contains(u"--version")) {
        return version;
    }
    if (words.value(0) == u"scenes") {
        return scenes;
    }
    if (words.value(0) == u"validate") {
        return validate;
    }
    if (words.value(0) == u"track" || words.value(0) == u"listen") {
        return words[0] == u"track" ? AnalysisCommands::track : AnalysisCommands::listen;
    }
    if (words.value(0) == u"fit" || words.value(0) == u"sweep") {
        return words[0] == u"fit" ? AnalysisCommands::fit : AnalysisCommands::sweep;
    }
    return words.value(0) == u"simulate" ? simulate : nullptr;
}

void Commands::help(const QStringList& /*words*/) {
    print(tr(R"(Bounce Lab: a laboratory for the physics of bouncing.

  bouncelab [SCENE] [DATA...]  open the window
  bouncelab scenes             list the built-in scenes
  bouncelab simulate SCENE     run a scene and write one table as CSV
      --table TABLE            samples (the default), impacts, energy or forces
      --rate HZ                samples a second (default 100)
      --duration S             run for this long instead of the scene's duration
      --body NAME              only this ball; may be given several times
      --bounce N               only that bounce, from within, at a rate to suit it
      --wide                   the balls side by side, one row for each time
      --dialect point|comma    comma and point, or semicolon and decimal comma
      -o, --output FILE        write to FILE instead of standard output
  bouncelab render SCENE -o FILE.png|svg|pdf      draw a figure
      --figure KIND            scene (the default), energy, graph, both or bounce; inside a
                               bounce strip, force, spin or loop; sweep; for a lab book
                               plot, rebound, trend, trend-residuals, groups, series,
                               decay, bounces, speed, ball, data, strobe, fit or residuals
      --of, --x-axis, --y-axis, --curve, --from, --to      for plot, as for fit
      --at S                   the moment shown (default: when all is at rest)
      --x, --y QUANTITY        what the graph plots, such as t, height or number
      --body NAME              the selected ball
      --bounce N               which bounce (default: the latest by --at)
      --arrows, --strobe S, --fringes      overlays
      --width CM, --height CM, --dpi DPI, --title TEXT
)") + tr(R"(      --slide, --forces        large type and lifelike drawings; the forces in flight
      --step N                 a step of the lesson, as it is presented
  bouncelab render SCENE -o FILE.mp4|gif          make a clip, with the same options
      --speed FACTOR           1 for real time, 0.1 for ten times slower
  bouncelab report SCENE -o FILE.pdf|odt [--at S] [--title TEXT]      write a lab report
      --handout                the lesson's questions and answers instead
  bouncelab validate           set the model beside published measurements
  bouncelab --version
)") + tr(R"(
  bouncelab fit DATA...        find e in tables, films, sounds or labs; DATA may be the word sample
      --preset BALL            which ball it is, such as tennis; this gives its true e
      --mass KG --radius M     another ball
      --read-at underside|middle|top      where on the ball heights were read
      --kind KIND              track, times, intervals, heights, stop or speeds
      --timed FROM:TO          what a time beside a drop height spans, such as release:5 or 1:2
      --by COLUMN              the setting that was varied
      --drop HEIGHT            such as "150 cm", for a table that does not give it
      --height-uncertainty M, --time-uncertainty S      of each reading
      --random-time            that of time differs from trial to trial, as with a stopwatch
      --set NAME               which data set of a saved lab
      --ball N                 which of several things that bounce in a film
      --time, --height, --x, --spin COLUMN      a heading, or numbers from 1
      --trials columns|rows|cells      whether a trial is a column, a row or one rebound
      --sheet NAME             of a workbook, or a table's number from 1
      --fps N                  frames a second
      --scale M                metres in a pixel or other unit
      --up larger|smaller, --floor Y, --from S, --to S, --trial N
      --drag, --inertia-factor K, --gravity G
      --table TABLE            results (the default), bounces, points, groups, trend,
                               motion or curve
      --of frames|bounces|trials --x-axis FORMULA --y-axis FORMULA      the curve's points
      --curve KIND             line, proportional, quadratic, power, exponential or saturating
      --scene FILE             also save the lab, with the fitted ball
  bouncelab track FILM         the ball's place and angle in each frame; takes --ball N
  bouncelab sweep SCENE --vary bodies.0.spin=-100:100:201      one row a run
      --body NAME, --bounce N  whose outcome, and at which bounce
      --outcome KEY            only this one, such as angle-out or apex
      --target VALUE           solve for the parameter instead
All three take --dialect and -o FILE.

  bouncelab listen             print e for each drop that the microphone hears, until Ctrl+C
      --seconds S              stop after this long
      --preset BALL, --scene FILE      as for fit

SCENE is a scene file or the name of a built-in scene.
--language en|de|es goes with any command.
Exit status: 0 done, 2 bad input, 1 any other failure.
)"));
}

void Commands::version(const QStringList& /*words*/) {
    print(QStringLiteral("Bounce Lab %1\n").arg(QCoreApplication::applicationVersion()));
}

void Commands::scenes(const QStringList& words) {
    const Arguments none(words, {}, 0);
    constexpr qsizetype nameWidth = 22;
    QString listing;
    for (const QString& name : builtInSceneNames()) {
        listing += name.leftJustified(nameWidth) + u' ' +
                   toQString(localised(builtInScene(name)).title) + u'\n';
    }
    print(listing);
}

void Commands::validate(const QStringList& words) {
    const Arguments none(words, {}, 0);
    print(validationReport());
}

void Commands::simulate(const QStringList& words) {
    const Arguments arguments(words,
                              TableOutput::options() +
                                  QList<QCommandLineOption>{{"table", {}, "TABLE"},
                                                            {"rate", {}, "HZ"},
                                                            {"duration", {}, "S"},
                                                            {"body", {}, "NAME"},
                                                            {"bounce", {}, "N"},
                                                            QCommandLineOption("wide")},
                              1);

    TableRequest request;
    // The window calls that table Bounces.
    constexpr std::array tables{Table::Samples, Table::Impacts, Table::Energy, Table::Forces,
                                Table::Impacts};
    request.table =
        tables.at(arguments.choice("table", {"samples", "impacts", "energy", "forces", "bounces"})
                      .value_or(0));
    request.wide = arguments.flag("wide");
    request.rate = arguments.number("rate", "Hz").value_or(request.rate);
    Scene scene = arguments.lab().scene;
    request.bodies = arguments.bodies(scene);
    scene.duration = arguments.number("duration", "s").value_or(scene.duration);
    if (const auto problem = findProblem(scene)) {
        throw InputError("--duration: " + Messages::causeOf(*problem));
    }
    if (const QString warning = Messages::warningOn(scene); !warning.isEmpty()) {
        remark({warning});
    }
    // A bounce's rows can be counted only once the run has found it.
    const bool oneBounce = arguments.count("bounce").has_value();
    if (!oneBounce && request.table == Table::Forces && scene.contact != ContactModel::Soft) {
        throw InputError(
            tr("--table forces: an instant impact takes no time, so choose one with --bounce N"));
    }
    if (!oneBounce) {
        checkTableRequest(scene, request);
    }

    TableOutput output(arguments);
    Simulation simulation(std::move(scene));
    simulation.finish(TerminalProgress::goOn());
    const Recording* source = &simulation.recording();
    std::optional<Episode> episode;
    if (oneBounce) {
        episode = arguments.episode(*source, arguments.lastBody(source->scene()), 0);
        source = episode->narrow(request, source);
        request.rate = arguments.number("rate", "Hz").value_or(episode->sampleRate());
        checkTableRequest(source->scene(), request);
    }
    writeCsv(*source, request, output.sink(), output.dialect());
    output.commit();
    remark(Messages::cautionsOn(simulation.recording()));
    if (simulation.status() != RunStatus::Complete) {
        throw Failure(tr("%1; the table ends there").arg(Messages::stopOf(simulation)));
    }
}

} // namespace bouncelab
