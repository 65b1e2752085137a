#include "app/commands.h"

#include "app/arguments.h"
#include "app/validation_report.h"
#include "core/engine/simulation.h"
#include "core/files/csv.h"
#include "core/files/errors.h"
#include "core/files/messages.h"
#include "core/files/output_file.h"
#include "core/files/scene_file.h"

namespace bouncelab {
namespace {

void print(const QString& text) {
    OutputFile output = OutputFile::standardOutput();
    output.write(text.toUtf8());
    output.commit();
}

Table tableNamed(const QString& name) {
    const QStringList names{"samples", "impacts", "energy"};
    const qsizetype index = names.indexOf(name.toLower());
    if (index < 0) {
        throw InputError(Commands::tr("--table: unknown table \"%1\"; %2")
                             .arg(name, Messages::suggestion(name, names)));
    }
    return static_cast<Table>(index);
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
    return words.value(0) == u"simulate" ? simulate : nullptr;
}

void Commands::help(const QStringList& /*words*/) {
    print(tr(R"(Bounce Lab: a laboratory for the physics of bouncing.

  bouncelab [SCENE]            open the window
  bouncelab scenes             list the built-in scenes
  bouncelab simulate SCENE     run a scene and write one table as CSV
      --table TABLE            samples (the default), impacts or energy
      --rate HZ                samples a second (default 100)
      --duration S             run for this long instead of the scene's duration
      -o, --output FILE        write to FILE instead of standard output
  bouncelab validate           set the model beside published measurements
  bouncelab --version

SCENE is a scene file or the name of a built-in scene.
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
        listing +=
            name.leftJustified(nameWidth) + u' ' + toQString(builtInScene(name).title) + u'\n';
    }
    print(listing);
}

void Commands::validate(const QStringList& words) {
    const Arguments none(words, {}, 0);
    print(validationReport());
}

void Commands::simulate(const QStringList& words) {
    const Arguments arguments(words,
                              {{"table", {}, "TABLE"},
                               {"rate", {}, "HZ"},
                               {"duration", {}, "S"},
                               {QStringList{"o", "output"}, {}, "FILE"}},
                              1);
    if (arguments.operands().isEmpty()) {
        throw InputError(tr("simulate needs a scene file or the name of a built-in scene"));
    }
    TableRequest request;
    request.table = tableNamed(arguments.text("table").value_or("samples"));
    request.rate = arguments.number("rate").value_or(request.rate);
    Scene scene = loadScene(arguments.operands().constFirst());
    scene.duration = arguments.number("duration").value_or(scene.duration);
    if (const auto problem = findProblem(scene)) {
        throw InputError("--duration: " + Messages::causeOf(*problem));
    }
    checkTableRequest(scene, request);

    const std::optional<QString> path = arguments.text("output");
    OutputFile output = path && *path != u"-" ? OutputFile(*path) : OutputFile::standardOutput();
    Simulation simulation(std::move(scene));
    simulation.finish();
    writeCsv(simulation.recording(), request, [&](std::string_view text, double /*progress*/) {
        output.write(text);
        return true;
    });
    output.commit();
    if (simulation.status() != RunStatus::Complete) {
        throw Failure(tr("%1; the table ends there").arg(Messages::stopOf(simulation)));
    }
}

} // namespace bouncelab
