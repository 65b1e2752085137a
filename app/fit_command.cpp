// The commands `fit` and `track`.

#include "app/analysis_commands.h"
#include "app/fit_options.h"
#include "app/graph_options.h"
#include "app/table_output.h"
#include "app/terminal_progress.h"
#include "core/book/book_edits.h"
#include "core/book/book_words.h"
#include "core/book/class_results.h"
#include "core/book/inference.h"
#include "core/book/table_edits.h"
#include "core/files/book_csv.h"
#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/graphs/graphs.h"
#include "core/media/many_files.h"
#include "core/media/media_import.h"
#include "core/words/errors.h"
#include "core/words/fit_words.h"
#include "ui/words/graph_sentences.h"

namespace bouncelab {
namespace {

Lab labOfClass(const Arguments& arguments) {
    std::vector<HandedInLab> labs;
    for (const QString& path : arguments.operands()) {
        labs.push_back({path, loadLab(path).book});
        arguments.protect(linksOf(*labs.back().book) << path);
    }
    LabBook book;
    addClassResults(book, book.sets[0].key, labs);
    return {{},
            nullptr,
            std::make_shared<const LabBook>(std::move(book)),
            {.open = true, .step = Bookmark::Step::Results}};
}

Lab savedLab(const QStringList& paths, const Arguments& arguments, const FitOptions& options) {
    for (const char* option :
         {"kind", "timed", "time", "height", "x", "spin", "fps", "trials", "sheet", "drop"}) {
        if (arguments.flag(option)) {
            throw InputError(AnalysisCommands::tr(
                                 "--%1 is for a data file; a scene's columns are already chosen")
                                 .arg(option));
        }
    }
    Lab lab = paths.size() > 1 ? labOfClass(arguments) : arguments.lab();
    LabBook book = *lab.book;
    if (book.tables.empty()) {
        throw InputError(
            AnalysisCommands::tr("%1: this scene holds no measured data").arg(paths[0]));
    }
    for (BookTable& table : book.tables) {
        options.applyTo(table.table.reading);
    }
    lab.book = std::make_shared<const LabBook>(std::move(book));
    return lab;
}

/// Throws InputError unless the file could be read in one way.
void requireNoDoubt(const ImportedData& imported, QStringList& notes) {
    QStringList others;
    for (const OtherReading& other : imported.others) {
        others << "  " + other.description + "\n      " + other.options;
    }
    if (!imported.doubt.isEmpty() && others.isEmpty() && imported.table.media) {
        throw InputError(imported.doubt);
    }
    if (!imported.doubt.isEmpty()) {
        throw InputError(
            others.isEmpty()
                ? AnalysisCommands::tr("%1. Give a missing drop height with --drop. To fit it "
                                       "anyway, name the columns with --time COLUMN and --height "
                                       "COLUMN (a heading, or a number from 1), and --kind")
                      .arg(imported.doubt)
                : AnalysisCommands::tr("%1. Choose with these options:").arg(imported.doubt) +
                      u'\n' + others.join(u'\n'));
    }
    if (!others.isEmpty()) {
        notes << AnalysisCommands::tr("It can also be read as:") << others;
    }
}

/// A file that cannot be read is named among the notes, unless none can.
Lab labOfData(const Arguments& arguments, const FitOptions& options, QStringList& notes) {
    arguments.protect(arguments.operands());
    MediaRequest request{.hints = options.hints(), .wantsStrobe = arguments.flag("scene")};
    if (const auto ball = arguments.count("ball")) {
        request.ball = *ball - 1;
    }
    LabBook book;
    QStringList failures;
    const QStringList paths = arguments.operands();
    std::vector<std::variant<std::vector<ImportedData>, QString>> read(
        static_cast<std::size_t>(paths.size()));
    forEachFile(
        read.size(),
        [&](std::size_t i, const MediaProgress& goOn) {
            MediaRequest own = request;
            own.goOn = goOn;
            try {
                read[i] = MediaImport::load(paths[static_cast<qsizetype>(i)], own);
            } catch (const InputError& error) {
                read[i] = error.message();
            }
        },
        [&](std::size_t i) {
            try {
                if (read[i].index() == 1) {
                    throw InputError(std::get<1>(read[i]));
                }
                requireNoDoubt(std::get<0>(read[i])[0], notes);
                for (ImportedData& table : std::get<0>(read[i])) {
                    addTable(book, book.sets[0].key, std::move(table));
                }
            } catch (const InputError& error) {
                failures << error.message();
            }
        },
        TerminalProgress::goOn());
    if (book.tables.empty()) {
        throw InputError(failures.join(u'\n'));
    }
    for (const QString& failure : std::as_const(failures)) {
        notes << AnalysisCommands::tr("Not used: %1").arg(failure);
    }
    notes.removeDuplicates();
    return {{},
            nullptr,
            std::make_shared<const LabBook>(std::move(book)),
            {.open = true, .step = Bookmark::Step::Results}};
}

/// Makes the column the setting that was varied. Returns the results that it took to find its name,
/// whose fits still hold.
std::shared_ptr<const BookResults> markVaried(LabBook& book, const QString& column) {
    std::optional<std::string> name;
    QString refusal;
    for (BookTable& table : book.tables) {
        try {
            const std::size_t place =
                NamedColumns(table.table.written, {.height = column}).height.at(0);
            if (table.table.layout.partOf(place) == Part::Unused) {
                table.table.layout.setPart(place, Part::Setting);
            } else if (table.table.layout.partOf(place) < Part::Drop) {
                throw InputError(
                    AnalysisCommands::tr("\"%1\" holds what was measured, and no setting")
                        .arg(column));
            }
            name = name.value_or(table.table.headingOf(place).toStdString());
        } catch (const InputError& error) {
            refusal = toQString(table.table.reading.name) + ": " + error.message();
        }
    }
    auto results = resultsOf({std::make_shared<const LabBook>(book)});
    for (const std::string& setting : results->settings) {
        // Words such as 20 °C have given their unit to its name.
        const bool missing = !name || std::ranges::count(results->settings, *name) == 0;
        name = missing && Heading(toQString(setting)).name ==
                              Heading(name ? toQString(*name) : column).name
                   ? setting
                   : name;
    }
    if (!name) {
        throw InputError("--by: " + refusal);
    }
    book.varied = *name;
    return results;
}

Lab labFor(const Arguments& arguments, const FitOptions& options, QStringList& notes) {
    const QStringList paths = arguments.operands();
    if (paths.isEmpty()) {
        throw InputError(
            AnalysisCommands::tr("this command needs a data file, or the word sample"));
    }
    const bool saved = std::ranges::all_of(paths, [](const QString& it) {
        return it.endsWith(u".json", Qt::CaseInsensitive) || it == QLatin1String(sampleLab);
    });
    Lab lab = saved ? savedLab(paths, arguments, options) : labOfData(arguments, options, notes);
    LabBook book = *lab.book;
    QStringList sets;
    std::ranges::transform(book.sets, std::back_inserter(sets),
                           [](const DataSet& it) { return nameOf(it); });
    const auto named = arguments.choice("set", sets);
    lab.bookmark.set = named ? book.sets[*named].key : lab.bookmark.setIn(book).key;
    options.applyTo(*book.find(lab.bookmark.set));
    lab.book = std::make_shared<const LabBook>(std::move(book));
    return lab;
}

std::shared_ptr<const BookResults> resultsFor(Lab& lab, const Arguments& arguments) {
    LabBook book = *lab.book;
    std::shared_ptr<const BookResults> results;
    if (const auto column = arguments.text("by")) {
        results = markVaried(book, *column);
        lab.book = std::make_shared<const LabBook>(book);
    }
    if (const QString problem = problemIn(book); !problem.isEmpty()) {
        throw InputError(problem);
    }
    results = resultsOf({lab.book, lab.bookmark, false, results});
    const std::vector<TrialResult>& trials = results->setAt(lab.bookmark).trials;
    if (const auto trial = arguments.count("trial")) {
        std::ignore = arguments.numberWithin("trial", {1, static_cast<double>(trials.size())});
        lab.bookmark.trial = trials[*trial - 1].key;
        return resultsOf({lab.book, lab.bookmark, false, results});
    }
    return results;
}

void requireTable(const BookResults& results, const SetResult& set, FitTable table,
                  const Arguments& arguments) {
    const bool hasFrames = Graphs::trackAt(results, {.set = set.set.key}) != nullptr;
    if (table >= FitTable::Motion && hasFrames) {
        return;
    }
    if (const QString failure = BookWords::failureOf(results, set); !failure.isEmpty()) {
        const auto lacks = [&](DataProblem::Kind kind) {
            return set.analysis && set.analysis->problem->kind == kind;
        };
        throw InputError(
            arguments.operands().constFirst() + ": " + failure +
            (lacks(DataProblem::Kind::NoTimeScale)     ? " (--fps N)"
             : lacks(DataProblem::Kind::NoLengthScale) ? " (--scale M)"
             : hasFrames
                 ? ". " + AnalysisCommands::tr(
                              "Its motion is in --table motion, and g comes from --table curve")
                 : ""));
    }
    if (table == FitTable::Motion) {
        throw InputError(
            AnalysisCommands::tr("the motion needs a film or a track, with its lengths in metres"));
    }
    if (table == FitTable::Points && !set.analysis->simulation) {
        throw InputError(AnalysisCommands::tr(
            "no simulation is fitted to a single bounce, so there are no residuals"));
    }
    if ((table == FitTable::Groups || table == FitTable::Trend) && results.varied.empty()) {
        throw InputError(
            AnalysisCommands::tr("name the column that holds the setting with --by COLUMN"));
    }
    if (table == FitTable::Trend && set.hasE() && !set.groups[0].apart.empty()) {
        throw InputError(
            AnalysisCommands::tr(
                "the trials differ in \"%1\" too, so no one line fits them; see --table groups")
                .arg(toQString(results.apart.at(0))));
    }
    if (table == FitTable::Trend && !set.line) {
        throw InputError(
            AnalysisCommands::tr(
                "a line needs three trials or more, and at least two different numbers in \"%1\"")
                .arg(toQString(results.varied)));
    }
}

/// Whether the times of a graph of frames lie outside the drop that was fitted, as those of another
/// drop in the same track do.
bool missesStretch(const BookResults& results, const Bookmark& bookmark,
                   const Arguments& arguments) {
    if (arguments.keyChoice("of", graphTableKeys) != 0U ||
        (!arguments.flag("from") && !arguments.flag("to"))) {
        return false;
    }
    const TrialResult* track = Graphs::trackAt(results, bookmark);
    const Range times{arguments.number("from", "s").value_or(-INFINITY),
                      arguments.number("to", "s").value_or(INFINITY)};
    return track == nullptr ||
           std::ranges::none_of(track->fit().used,
                                [times](const DataPoint& it) { return times.contains(it.t); });
}

} // namespace

void AnalysisCommands::saveWithTwin(Lab lab, const SetResult& set, const QString& path) {
    lab.scene = set.analysis->simulation ? set.analysis->simulation->scene
                                         : builtInScene(openingScene).withoutNotes();
    lab.scene.title = set.analysis->measurement.name;
    saveLab(lab, path);
}

void AnalysisCommands::track(const QStringList& words) {
    const Arguments arguments(words, TableOutput::options() << QCommandLineOption("ball", {}, "N"),
                              1);
    const QString path = arguments.operands().value(0);
    if (!MediaImport::isMedia(path)) {
        throw InputError(tr("this command needs a film"));
    }
    arguments.protect({path});
    const auto ball = arguments.count("ball");
    const ImportedData film =
        MediaImport::load(path, {.ball = ball ? std::optional(*ball - 1) : std::nullopt,
                                 .wantsStrobe = false,
                                 .wantsSound = false,
                                 .goOn = TerminalProgress::goOn()})
            .at(0);
    QStringList notes = film.table.written.notes;
    if (!film.table.isOfFilm()) {
        throw InputError(tr("%1: has no picture").arg(path));
    }
    const std::span columns = std::span(film.table.written.sheet.columns()).first(MediaLink::Spin);
    // What was followed is written even if it does not bounce.
    if (std::ranges::all_of(columns[MediaLink::Y].values,
                            [](double it) { return std::isnan(it); })) {
        requireNoDoubt(film, notes);
    }
    TableOutput output(arguments);
    CsvWriter csv(output.sink(), output.dialect());
    std::vector<Cell> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), &DataColumn::heading);
    csv.add(cells, 0);
    for (std::size_t row = 0; row < columns[0].values.size(); ++row) {
        if (!std::isnan(columns[MediaLink::Y].values[row])) {
            std::ranges::transform(columns, cells.begin(), [row](const DataColumn& it) {
                return numberCell(it.values[row]);
            });
            csv.add(cells, 0);
        }
    }
    csv.finish();
    output.commit();
    remark(film.doubt.isEmpty() ? notes : notes << film.doubt);
}

void AnalysisCommands::fit(const QStringList& words) {
    const Arguments arguments(words,
                              TableOutput::options() + FitOptions::all() + GraphOptions::all(),
                              limits::bookTables);
    const auto table =
        static_cast<FitTable>(arguments.keyChoice("table", fitTableKeys).value_or(0));
    const bool ofGraph = table == FitTable::OfGraph;
    if (!ofGraph) {
        GraphOptions(arguments).refuseAll("--table curve");
    } else if (!arguments.flag("curve")) {
        throw InputError(tr("--table curve needs --curve KIND, such as line"));
    }
    QStringList notes;
    const FitOptions options(arguments, ofGraph);
    Lab lab = labFor(arguments, options, notes);
    std::shared_ptr<const BookResults> results = resultsFor(lab, arguments);
    if (ofGraph && missesStretch(*results, lab.bookmark, arguments)) {
        lab = labFor(arguments, {arguments, false}, notes = {});
        results = resultsFor(lab, arguments);
    }
    const SetResult& set = results->setAt(lab.bookmark);
    requireTable(*results, set, table, arguments);
    options.requireAllAct(set);
    const GraphResult graph =
        ofGraph ? GraphOptions(arguments).resultIn(*results, lab.bookmark, &set) : GraphResult();
    TableOutput output(arguments);
    if (const auto path = arguments.text("scene")) {
        saveWithTwin(lab, set, *path);
    }
    ofGraph ? writeCsv(graph, output.sink(), output.dialect())
            : writeCsv(*results, set, table, output.sink(), output.dialect());
    output.commit();
    if (std::ranges::any_of(graph.series,
                            [](auto& it) { return it.restsOnGravity && !it.gravity; })) {
        notes << GraphSentences::onScaleFromGravity() + u' ' + tr("Give the scale with --scale.");
    }
    if (const QString warning = BookWords::warningOn(set); !warning.isEmpty()) {
        remark({warning});
    }
    QStringList said = BookWords::notesOn(*results, set, QLocale::c());
    if (set.hasE()) {
        said << (groupsDiffer(set)
                     ? QStringList()
                     : QStringList{FitWords::noteOnTextbook(set.whole, QLocale::c())});
        said << (set.whole.isTrue
                     ? QStringList()
                     : QStringList{
                           tr("Name the ball with --preset, or with --mass and --radius.")});
    }
    remark(said + notes);
}

} // namespace bouncelab
