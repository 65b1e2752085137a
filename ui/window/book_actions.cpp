#include "ui/window/book_actions.h"

#include "core/book/book_edits.h"
#include "core/book/table_edits.h"
#include "core/files/output_file.h"
#include "core/files/scene_file.h"
#include "core/media/many_files.h"
#include "core/media/media_import.h"
#include "core/words/errors.h"
#include "ui/book/experiment_questions.h"
#include "ui/common/actions.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/notices.h"
#include "ui/common/progress_box.h"
#include "ui/common/words.h"
#include "ui/export/export_actions.h"
#include "ui/files/file_actions.h"
#include "ui/listen/listen_dialog.h"
#include "ui/words/localised_scenes.h"

#include <QClipboard>
#include <QCollator>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QResource>
#include <QStandardPaths>

namespace bouncelab {
namespace {

/// Holds a job for as long as it runs, so that a second import does not end the first.
struct RunningImport final : QObject {
    using QObject::QObject;
    Job job;
    QTimer poll;
};

} // namespace

BookActions::BookActions(Workbench& workbench, Workspace& workspace, FileActions& files,
                         ExportActions& exports, QWidget& window)
    : workbench_(workbench), workspace_(workspace), exports_(exports), window_(window) {
    const auto askForFiles = [this] {
        askWhichToOpen(
            &window_,
            {tr("Add Data"), tr("Tables, films, sounds and labs (%1 *.json);;All files (*)")
                                 .arg(MediaImport::allPatterns().join(u' '))},
            [this](const QStringList& paths) { import(paths); });
    };
    commands_ = {
        {makeAction(this, {"import-data", tr("Add &Files…"), {Qt::CTRL | Qt::Key_I}}, askForFiles),
         makeAction(this, {"paste-data", tr("&Paste"), {Qt::CTRL | Qt::Key_V}},
                    [this] { take(QGuiApplication::clipboard()->text()); }),
         makeAction(this, {"type-data", tr("&Type"), {Qt::CTRL | Qt::Key_T}},
                    [this] {
                        askWhatToType(&window_, [this](const Experiments::Plan& plan) {
                            std::size_t count = 0;
                            const QStringList failures =
                                add({{{Experiments::gridFor(plan), {}}}}, count);
                            report(failures, count);
                        });
                    }),
         makeAction(this, {"listen", tr("L&isten"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}},
                    [this] { (new ListenDialog(workbench_, &window_))->begin(); })},
        makeAction(this, {"sample-lab", tr("Open a Sample &Lab (Synthetic)")},
                   [&files] { files.open(sampleLab); }),
        makeAction(this, {"sample-film", tr("Add a Sample Fil&m (Synthetic)")},
                   [this] { addSampleFilm(); }),
        makeAction(this, {"adopt-fit", tr("&Add Fitted Ball to Scene"), {Qt::CTRL | Qt::Key_F}},
                   [this] { adopt(); }),
        exports.figure(),
        exports.reports(),
        [this](const ResultTable& table) {
            exports_.saveCsv(table.title.toLower().replace(u' ', u'-') + ".csv",
                             [table](const TextSink& sink, CsvDialect dialect) {
                                 writeCsv(table, sink, dialect);
                             });
        },
        [this] { return exports_.figureForReport(); }};
    workbench.onChange(Change::Fit | Change::Bookmark, this, &BookActions::enableActions);
}

void BookActions::fill(QMenu& menu) {
    menu.addActions(commands_.sources);
    menu.addActions({makeAction(this, {"sample-data", tr("Add Sample Tracks (S&ynthetic)")},
                                [this] { import({"sample"}); }),
                     commands_.sampleFilm, commands_.sample, makeSeparator(this), commands_.adopt});
    const auto table = [this](const char* name, const QString& text, FitTable which,
                              const QString& file) {
        return makeAction(this, {name, text}, [this, which, file] { saveTable(which, file); });
    };
    tables_ = {table("export-fit", tr("Every &Result as CSV…"), FitTable::Results, tr("fit.csv")),
               table("export-fit-points", tr("Points and R&esiduals as CSV…"), FitTable::Points,
                     tr("residuals.csv"))};
    menu.addActions(tables_);
    enableActions();
}

void BookActions::enableActions() {
    const std::shared_ptr<const Analysis> analysis = workbench_.now().analysis();
    for (QAction* action : tables_ + QList{commands_.adopt}) {
        action->setEnabled(!workbench_.now().fitting && analysis && analysis->simulation);
    }
}

void BookActions::import(QStringList paths) {
    // So that trial 2 comes before trial 10.
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(paths, order);
    workbench_.addDataFiles(paths);
    std::vector<Reader> readers;
    for (const QString& path : std::as_const(paths)) {
        readers.emplace_back([path](Addition& read, const MediaProgress& goOn) {
            if (path.endsWith(u".json", Qt::CaseInsensitive)) {
                read.labs.push_back({path, loadLab(path).book});
            } else {
                std::ranges::move(MediaImport::load(path, {.goOn = goOn}),
                                  std::back_inserter(read.tables));
            }
        });
    }
    read(readers);
}

/// Only a real file can be decoded, and a lab must find it again.
void BookActions::addSampleFilm() {
    const QString name = QStringLiteral("/synthetic-bounce.mp4");
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    QDir().mkpath(folder);
    try {
        if (!QFile::exists(folder + name)) {
            writeWhole(folder + name, QResource(":/samples" + name).uncompressedData());
        }
        import({folder + name});
    } catch (const Failure& failure) {
        showFailure(&window_, tr("Add Data"), failure.message());
    }
}

void BookActions::take(const QString& text) {
    read({[text, name = tr("Pasted data")](Addition& read, const MediaProgress& /*goOn*/) {
        read.tables.push_back(parseData(text.toUtf8(), name));
    }});
}

void BookActions::read(const std::vector<Reader>& readers) {
    /// One for each reader. Those before `ready` are the window's, and the rest the job's.
    struct Progress {
        std::vector<Addition> read;
        std::atomic<std::size_t> ready = 0;
        std::size_t taken = 0;
        std::vector<HandedInLab> labs{};
        QStringList failures{};
        std::size_t count = 0;
    };
    const auto progress = std::make_shared<Progress>(std::vector<Addition>(readers.size()));
    auto* running = new RunningImport(this);
    const auto addReady = [this, running, progress, generation = workbench_.now().generation] {
        Addition ready;
        for (; progress->taken < progress->ready; ++progress->taken) {
            Addition& next = progress->read[progress->taken];
            std::ranges::move(next.tables, std::back_inserter(ready.tables));
            std::ranges::move(next.labs, std::back_inserter(progress->labs));
            progress->failures << next.failures;
        }
        // Labs are grouped together, so they wait for the last.
        ready.labs = running->job.isRunning() ? ready.labs : progress->labs;
        if (generation != workbench_.now().generation) {
            running->job.cancel();
            progress->failures.clear();
        } else if (!running->job.control().stop) {
            progress->failures << add(ready, progress->count);
        }
    };
    showProgressOf(running->job, running, &window_, tr("Add Data"), tr("Reading the data…"));
    running->job = Job(
        running,
        [readers, progress](JobControl& control) {
            forEachFile(
                readers.size(),
                [&](std::size_t i, const MediaProgress& goOn) {
                    try {
                        readers[i](progress->read[i], goOn);
                    } catch (const InputError& error) {
                        progress->read[i].failures << error.message();
                    }
                },
                [&](std::size_t i) { progress->ready = i + 1; },
                [&control](double share) { return control.goOn(share); });
            return true;
        },
        [this, running, progress, addReady](bool /*done*/) {
            running->poll.stop();
            running->deleteLater();
            addReady();
            report(progress->failures, progress->count);
        },
        [this, running](const QString& cause) {
            running->deleteLater();
            showFailure(&window_, tr("Add Data"), cause);
        });
    // The first results show while the rest are read. What is read sooner comes in as one edit.
    constexpr int patienceMs = 1000;
    running->poll.callOnTimeout(running, addReady);
    running->poll.start(patienceMs);
}

QStringList BookActions::add(const Addition& addition, std::size_t& count) {
    const std::vector<ImportedData>& tables = addition.tables;
    if (tables.empty() && addition.labs.empty()) {
        return {};
    }
    // Later ones must not take the user away from the first.
    const bool shows = count == 0;
    if (shows) {
        workbench_.finishTyping();
    }
    const auto addAll = [&](LabBook& book, Bookmark& bookmark) {
        const SetKey set = bookmark.setIn(book).key;
        // The first table that needs an answer is shown, or else the first.
        const auto asks = std::ranges::find_if(
            tables, [](const ImportedData& it) { return !it.doubt.isEmpty(); });
        for (auto table = tables.begin(); table != tables.end(); ++table) {
            const TableKey key = addTable(book, set, *table);
            bookmark = shows && (table == tables.begin() || table == asks)
                           ? Bookmark{true, Bookmark::Step::Data, set, {key}}
                           : bookmark;
        }
        if (!addition.labs.empty()) {
            bookmark = {true, Bookmark::Step::Results, addClassResults(book, set, addition.labs)};
        }
    };
    if (const auto refusal = workbench_.editBook({tr("Add Data"), addAll})) {
        return {*refusal};
    }
    count += tables.size() + addition.labs.size();
    emit announced(tables.empty()
                       ? tr("%n lab(s) added.", nullptr, static_cast<int>(addition.labs.size()))
                       : tr("%n table(s) added.", nullptr, static_cast<int>(count)));
    return {};
}

void BookActions::report(QStringList failures, std::size_t added) {
    if (failures.isEmpty()) {
        return;
    }
    failures.removeDuplicates();
    if (constexpr qsizetype mostNamed = 12; failures.size() > mostNamed) {
        failures = failures.first(mostNamed)
                   << tr("… and %1 more.").arg(failures.size() - mostNamed);
    }
    failures << (added > 0 ? QStringList{tr("The other files were added.")} : QStringList());
    showFailure(&window_, tr("Add Data"), failures.join("\n\n"));
}

void BookActions::adopt() {
    const Snapshot now = workbench_.now();
    const SetResult& set = now.results->setAt(now.bookmark);
    // The balls that the window opens with are no part of the user's experiment.
    const SimulationFit& twin = set.analysis->simulation.value();
    Scene next = now.scene();
    if (next.withoutNotes() == loadLocalisedScene(openingScene).withoutNotes()) {
        next = twin.scene;
        next.bodies.clear();
        next.title = set.set.name;
    }
    const BodyId ball =
        adoptFit(next, twin,
                 (now.book->sets.size() > 1 ? nameOf(set.set) : tr("Fitted ball")).toStdString());
    if (const auto refusal = workbench_.apply(
            {tr("Add Fitted Ball"), [&](Scene& scene) { scene = next; }, false, Selection(ball)})) {
        showFailure(&window_, tr("Add Fitted Ball"), *refusal);
        return;
    }
    workbench_.moveBookmark([](Bookmark& it) { it.open = false; });
    workspace_.charts().showGraph(true, "t", "height");
    const auto densityIn = [](const Scene& scene) { return scene.air.value_or(Air{}).density; };
    constexpr double alike = 0.02;
    emit announced(std::abs(next.gravity / twin.scene.gravity - 1) > alike ||
                           (densityIn(next) > 0) != (densityIn(twin.scene) > 0)
                       ? tr("This scene keeps its own gravity and air, so the ball will not move "
                            "as yours did. Press D to drop it.")
                       : tr("Press D to drop the ball."));
}

void BookActions::saveTable(FitTable table, const QString& name) {
    exports_.saveCsv(name,
                     [results = workbench_.now().results, bookmark = workbench_.now().bookmark,
                      table](const TextSink& sink, CsvDialect dialect) {
                         writeCsv(*results, results->setAt(bookmark), table, sink, dialect);
                     });
}

} // namespace bouncelab
