#include "app/analysis_commands.h"

#include "app/arguments.h"
#include "app/table_output.h"
#include "app/terminal_progress.h"
#include "core/files/analysis_csv.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

SweepAxis axisFrom(const QString& text, const Scene& scene) {
    const QString path = text.section(u'=', 0, 0).trimmed();
    const QStringList parts = text.section(u'=', 1).split(u':');
    bool whole = false;
    const std::size_t count = parts.value(2).toULongLong(&whole);
    if (parts.size() != 3 || !whole || count == 0) {
        throw InputError(AnalysisCommands::tr("--vary: write PARAMETER=FROM:TO:COUNT, as in "
                                              "bodies.0.spin=-100:100:201; got \"%1\"")
                             .arg(text));
    }
    const std::string key = QString(path).replace(u'[', u'.').remove(u']').toStdString();
    const std::string_view unit = knobAt(scene, key).value_or(Knob{}).unit;
    return {key, Arguments::numberIn(parts[0], "vary", unit),
            Arguments::numberIn(parts[1], "vary", unit), count};
}

SweepPlan planFor(const Arguments& arguments, const Scene& scene) {
    SweepPlan plan = scene.sweep.value_or(SweepPlan{});
    if (const QStringList varied = arguments.texts("vary"); !varied.isEmpty()) {
        plan = {};
        std::ranges::transform(varied, std::back_inserter(plan.axes),
                               [&](const QString& it) { return axisFrom(it, scene); });
        if (const QStringList parts = toQString(plan.axes[0].path).split(u'.');
            parts[0] == u"bodies") {
            plan.ball = parts.value(1).toULongLong() + 1;
        }
    }
    if (const auto body = arguments.lastBody(scene)) {
        plan.ball = indexOf(*body) + 1;
    }
    plan.bounce = arguments.count("bounce").value_or(plan.bounce);
    if (const auto problem = findProblem(scene, plan)) {
        throw InputError("--vary: " + Messages::causeOf(*problem, scene));
    }
    return plan;
}

std::vector<const Outcome*> outcomesFor(const Arguments& arguments) {
    std::vector<const Outcome*> chosen;
    for (const QString& key : arguments.texts("outcome")) {
        const Outcome* named = outcomeNamed(key.toStdString());
        chosen.push_back(named != nullptr ? named
                                          : &Arguments::entryNamed(key, "outcome", outcomes()));
    }
    if (chosen.empty()) {
        for (const Outcome& outcome : outcomes()) {
            chosen.push_back(&outcome);
        }
    }
    return chosen;
}

/// Part by part, so that only how each run ended is kept.
void writeSweep(const Sweep& sweep, double runs, TableOutput& output) {
    constexpr std::size_t runsInPart = 100'000;
    CsvWriter csv(output.sink(), output.dialect());
    SweepResult endings;
    while (static_cast<double>(endings.runs.size()) < runs) {
        const SweepResult part = TerminalProgress::watching(runs, [&](Watch& watch) {
            watch.done = endings.runs.size();
            return sweep.runPart(watch, endings.runs.size(), runsInPart);
        });
        addRows(csv, part);
        endings.runs.insert(endings.runs.end(), part.runs.begin(), part.runs.end());
        endings.beyondTheModel += part.beyondTheModel;
    }
    csv.finish();
    remark(Messages::notesOn(endings));
}

} // namespace

void AnalysisCommands::sweep(const QStringList& words) {
    QList<QCommandLineOption> options = TableOutput::options();
    for (const char* name : {"vary", "body", "bounce", "outcome", "target"}) {
        options << QCommandLineOption(name, {}, "VALUE");
    }
    const Arguments arguments(words, options, 1);
    const Scene scene = arguments.lab().scene;
    SweepPlan plan = planFor(arguments, scene);
    const std::vector<const Outcome*> wanted = outcomesFor(arguments);
    TableOutput output(arguments);
    if (const auto target = arguments.number("target", wanted[0]->unit)) {
        if (wanted.size() != 1 || plan.axes.size() != 1) {
            throw InputError(tr("--target needs exactly one --vary and one --outcome"));
        }
        const std::vector<double> solutions =
            TerminalProgress::watching(plan.runs(), [&](Watch& watch) {
                return Sweep(scene, plan, wanted).solve(*target, watch);
            });
        if (solutions.empty()) {
            throw InputError(tr("no value in that range reaches the target"));
        }
        CsvWriter csv(output.sink(), output.dialect());
        csv.add({plan.axes[0].path});
        for (const double value : solutions) {
            csv.add({value});
        }
        csv.finish();
    } else {
        writeSweep(Sweep(scene, plan, wanted), plan.runs(), output);
    }
    output.commit();
}

} // namespace bouncelab
