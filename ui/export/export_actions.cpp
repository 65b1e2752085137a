#include "ui/export/export_actions.h"

#include "core/files/analysis_csv.h"
#include "core/files/output_file.h"
#include "core/graphs/graphs.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/common/actions.h"
#include "ui/common/background.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/notices.h"
#include "ui/export/clip_dialog.h"
#include "ui/files/file_actions.h"
#include "ui/measure/book_charts.h"
#include "ui/report/handout.h"
#include "ui/report/lab_report.h"
#include "ui/report/report_job.h"
#include "ui/report/scene_report.h"

#include <QClipboard>
#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>

namespace bouncelab {
namespace {

/// The key of the lab book's chart that is on show, or of the graph that a step with none would
/// show next. It is empty for the scene.
std::string bookChartIn(const Snapshot& now) {
    if (!now.bookmark.open || !now.results) {
        return {};
    }
    const BookSource source(*now.results, now.bookmark);
    const std::vector<BookChart> fits = BookCharts::of(source, {"ball", "fit", "residuals"});
    if (now.bookmark.step == Bookmark::Step::Predict && !fits.empty()) {
        return std::ranges::count(fits, now.bookmark.chart, &BookChart::key) > 0
                   ? now.bookmark.chart
                   : fits[0].key;
    }
    const std::optional<Graph> graph = Graphs::frontAt(*now.results, now.bookmark);
    return graph && now.bookmark.step != Bookmark::Step::Data ? graph->key : "data";
}

QString filterOf(const QString& suffix) {
    return QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix);
}

QString documentFilters() {
    return filterOf("pdf") + ";;" + ExportActions::tr("OpenDocument text (*.odt)");
}

} // namespace

ExportActions::ExportActions(Workbench& workbench, const Workspace& workspace, QWidget& window)
    : workbench_(workbench), workspace_(workspace), window_(window),
      figure_(makeAction(this, {"export-figure", tr("&Figure…"), {Qt::CTRL | Qt::Key_P}},
                         [this] { askForFigure(); })),
      pdf_(makeAction(this, {"export-report", tr("Lab &Report as PDF…"), {Qt::CTRL | Qt::Key_R}},
                      [this] { saveReport(tr("report.pdf")); })),
      odt_(makeAction(
          this,
          {"export-report-odt", tr("Lab Report as O&DT…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
          [this] { saveReport(tr("report.odt")); })) {}

void ExportActions::fill(QMenu& menu) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        menu.addAction(ofSimulation_.emplace_back(makeAction(this, spec, run)));
    };
    add({"export-samples", tr("&Samples as CSV…"), {Qt::CTRL | Qt::Key_E}},
        [this] { askWhichTable(Table::Samples); });
    add({"export-bounces", tr("&Bounces as CSV…"), {Qt::CTRL | Qt::Key_B}},
        [this] { askWhichTable(Table::Impacts); });
    add({"export-energy", tr("&Energy as CSV…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
        [this] { askWhichTable(Table::Energy); });
    add({"export-forces", tr("Forces of a Bounce as &CSV…")},
        [this] { askWhichTable(Table::Forces); });
    add({"export-sweep", tr("S&weep as CSV…")}, [this] { saveSweep(); });
    menu.addSeparator();
    menu.addAction(figure_);
    add({"export-clip", tr("C&lip…")}, [this] { askForClip(); });
    menu.addActions({pdf_, odt_});
    add({"export-handout", tr("Lesson as a Ha&ndout…")}, [this] { saveHandout(); });
    menu.addAction(makeAction(this, {"screenshot", tr("Save Screens&hot"), {Qt::Key_F12}},
                              [this] { saveScreenshot(); }));
    menu.addSeparator();
    using enum Figure::Subject;
    add({"copy-scene", tr("C&opy Scene")}, [this] { copy(shown(Scene)); });
    add({"copy-chart", tr("Co&py Chart")}, [this] { copy(shown(Chart)); });
    add({"copy-both", tr("Cop&y Scene and Chart"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        [this] { copy(shown(SceneAndChart)); });
}

TableDialog& ExportActions::tableDialog() {
    if (tableDialog_ == nullptr) {
        tableDialog_ = new TableDialog(workbench_, &window_);
        connect(tableDialog_, &QDialog::accepted, this, &ExportActions::askForTable);
    }
    return *tableDialog_;
}

std::shared_ptr<const Episode> ExportActions::episode() const {
    if (const auto shown = workbench_.now().closeUp) {
        return shown;
    }
    const auto latest = episodeAt(workbench_.now().recording(), workbench_.now().selectedBody(),
                                  workbench_.now().time);
    return latest ? std::make_shared<const Episode>(*latest) : nullptr;
}

void ExportActions::askWhere(FileRequest request, const PathTaker& take) {
    const Snapshot& now = workbench_.now();
    request.inUse = linksOf(*now.book) << now.dataFiles << now.path;
    askWhereToSave(&window_, request, take);
}

void ExportActions::askWhichTable(Table table) {
    tableDialog().openFor(table, episode(), workbench_.now().hasFocus() || table == Table::Forces);
}

FigureDialog& ExportActions::figureDialog() {
    if (figureDialog_ == nullptr) {
        figureDialog_ = new FigureDialog(&window_);
        connect(figureDialog_, &QDialog::accepted, this, &ExportActions::saveFigure);
        connect(figureDialog_, &FigureDialog::copyWanted, this, [this] {
            copy(figureDialog_->figure());
            figureDialog_->reject();
        });
    }
    return *figureDialog_;
}

Figure ExportActions::shown(Figure::Subject subject) const {
    const SceneFrame frame = workspace_.scene().frame();
    const RunChart& chart = workspace_.charts().current();
    Figure figure;
    figure.subject = subject;
    figure.title = toQString(workbench_.now().scene().title);
    figure.centimetres.setHeight(subject == Figure::Subject::SceneAndChart ? 14 : 9);
    figure.run = &frame.wholeRun;
    figure.pinned = frame.pinned;
    figure.keptRuns = workbench_.now().sharedRuns();
    figure.results = workbench_.now().results;
    figure.bookmark = workbench_.now().bookmark;
    figure.sweep = workbench_.now().sweep;
    figure.time = frame.time;
    figure.body = workbench_.now().selectedBody();
    figure.overlays = frame.overlays;
    figure.overlays.lifelike = false;
    figure.view =
        workspace_.scene().isFollowing() ? std::nullopt : std::optional(frame.lens.visible());
    figure.plotter = chart.plotter();
    figure.span = chart.span();
    figure.episode = episode();
    figure.closeUp = frame.closeUp != nullptr;
    figure.mistakes = workspace_.explainer().showsMistakes();
    return figure;
}

void ExportActions::start(const LongExport* job) const {
    connect(job, &LongExport::announced, this, &ExportActions::announced);
}

void ExportActions::finishInBackground(const std::function<void()>& write, const QString& path) {
    Job(
        this,
        [write](JobControl& /*control*/) {
            write();
            return true;
        },
        [this, path](bool /*written*/) { emit announced(tr("Saved %1").arg(path)); },
        [this](const QString& cause) { showFailure(&window_, tr("Export"), cause); })
        .detach();
}

void ExportActions::askForTable() {
    const TableRequest request = tableDialog_->request();
    const QStringList names{tr("samples.csv"), tr("bounces.csv"), tr("energy.csv"),
                            tr("forces.csv")};
    const auto save = [this, request, episode = tableDialog_->episode(),
                       scene = workbench_.now().recording().scene(),
                       dialect = tableDialog_->dialect()](const QString& path) {
        start(new LongExport(
            scene, path,
            [request, episode, dialect, path](const Simulation& run,
                                              const LongExport::Progress& progress) {
                OutputFile file(path);
                const auto write = [&](std::string_view text, double share) {
                    file.write(text);
                    return progress(share);
                };
                TableRequest narrowed = request;
                const Recording& source =
                    episode ? *episode->narrow(narrowed, &run.recording()) : run.recording();
                writeCsv(source, narrowed, write, dialect);
                if (progress(1)) {
                    file.commit();
                }
            },
            &window_));
    };
    askWhere(
        {tr("Export Table"), tr("CSV tables (*.csv)"), names.at(static_cast<int>(request.table))},
        save);
}

void ExportActions::saveCsv(const QString& name,
                            const std::function<void(const TextSink&, CsvDialect)>& write) {
    const CsvDialect dialect = tableDialog().dialect();
    askWhere({tr("Export Table"), tr("CSV tables (*.csv)"), name},
             [this, write, dialect](const QString& path) {
                 finishInBackground(
                     [write, dialect, path] {
                         OutputFile file(path);
                         write(sinkInto(file), dialect);
                         file.commit();
                     },
                     path);
             });
}

void ExportActions::saveSweep() {
    if (const auto result = workbench_.now().sweep) {
        saveCsv(tr("sweep.csv"), [result](const TextSink& sink, CsvDialect dialect) {
            writeCsv(*result, sink, dialect);
        });
    } else {
        emit announced(tr("There is no finished sweep. F9 shows one."));
    }
}

void ExportActions::askForFigure() {
    workbench_.finishTyping();
    const std::string chartKey = bookChartIn(workbench_.now());
    workbench_.pause();
    const bool explaining = workspace_.isExplaining();
    figureDialog().openFor(shown(workbench_.now().hasFocus() ? Figure::Subject::Strip
                                 : explaining                ? Figure::Subject::Bounce
                                                             : Figure::Subject::SceneAndChart),
                           workspace_.charts().graph().plotter(),
                           chartKey.empty() && workspace_.charts().showsSweep() ? "sweep"
                                                                                : chartKey);
}

void ExportActions::saveFigure() {
    QStringList filters;
    std::ranges::transform(FigureFile::suffixes(), std::back_inserter(filters), filterOf);
    askWhere(
        {tr("Export Figure"), filters.join(";;"), tr("figure") + u'.' + figureDialog_->suffix()},
        [this](const QString& path) {
            try {
                finishInBackground(
                    FigureFile::prepare(figureDialog_->figure(), figureDialog_->dpi(), path), path);
            } catch (const Failure& failure) {
                showFailure(&window_, tr("Export"), failure.message());
            }
        });
}

void ExportActions::copy(const Figure& figure) {
    constexpr double clipboardDpi = 220;
    QGuiApplication::clipboard()->setImage(FigureFile::imageOf(figure, clipboardDpi));
    emit announced(tr("The picture is on the clipboard."));
}

Figure ExportActions::figureForReport() const {
    Figure figure = shown(Figure::Subject::Scene);
    // The report is of one run and all its balls.
    figure.pinned = nullptr;
    figure.closeUp = false;
    figure.body.reset();
    figure.time = 0;
    if (figure.episode && figure.episode->alone) {
        figure.episode.reset();
    }
    return figure;
}

void ExportActions::saveReport(const QString& name) {
    if (!FileActions::takeAllTyping(workbench_, window_, tr("Lab Report"))) {
        return;
    }
    workbench_.pause();
    askWhere({tr("Lab Report"), documentFilters(), name}, [this](const QString& path) {
        start(new LongExport(
            path,
            [lab = workbench_.now().lab(), figure = figureForReport(), path](JobControl& control) {
                const std::optional<Report> report = reportOf(lab, figure, control);
                const QByteArray bytes =
                    report ? LabReport::bytesOf(*report, LabReport::formatOf(path),
                                                [&control] { return !control.stop; })
                           : "";
                if (control.goOn(1)) {
                    writeWhole(path, bytes);
                }
                return QString();
            },
            &window_));
    });
}

void ExportActions::askForClip() {
    workbench_.pause();
    const Snapshot& now = workbench_.now();
    Figure figure = shown(Figure::Subject::Scene);
    figure.centimetres = Figure::slideCentimetres;
    figure.magnification = Figure::slideMagnification;
    figure.overlays = workspace_.scene().frame().overlays;
    figure.pinned = nullptr;
    const Range span =
        now.focus.value_or(Range{0, now.time > 0 ? now.time : endOfMotion(*figure.run)});
    auto* dialog = new ClipDialog(figure, span, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const QString suffix = dialog->suffix();
        const auto save = [this, clip = dialog->clip(),
                           still = dialog->figure()](const QString& path) {
            const auto write = [clip, still, path](const Simulation& run,
                                                   const LongExport::Progress& progress) {
                Figure moving = still;
                moving.run = &run.recording();
                const QByteArray bytes =
                    clip.bytesOf(moving, Clip::usualDpi(clip.format), progress);
                if (progress(1)) {
                    writeWhole(path, bytes);
                }
            };
            start(new LongExport(still.run->scene(), path, write, &window_));
        };
        askWhere({tr("Export Clip"), filterOf(suffix), tr("clip") + u'.' + suffix}, save);
    });
    dialog->open();
}

void ExportActions::saveHandout() {
    workbench_.finishTyping();
    if (workbench_.now().scene().lesson.empty() &&
        workbench_.now().scene().worksheet.problems.empty()) {
        emit announced(tr("This scene has no lesson. Ctrl+L opens one, and F8 writes one."));
        return;
    }
    const auto save = [this, scene = workbench_.now().sharedScene](const QString& path) {
        const auto work = [scene, path](JobControl& control) {
            const Report handout =
                Handout::compose(*scene, [&control](double /*share*/) { return !control.stop; });
            const QByteArray bytes = LabReport::bytesOf(handout, LabReport::formatOf(path),
                                                        [&control] { return !control.stop; });
            if (control.goOn(1)) {
                writeWhole(path, bytes);
            }
            return QString();
        };
        start(new LongExport(path, work, &window_));
    };
    askWhere({tr("Handout"), documentFilters(), tr("handout.pdf")}, save);
}

void ExportActions::saveScreenshot() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString path = folder.filePath(
        QDateTime::currentDateTime().toString("'bouncelab'-yyyyMMdd-HHmmss-zzz'.png'"));
    finishInBackground(
        [folder, path, image = window_.grab().toImage()] {
            folder.mkpath(".");
            FigureFile::writePng(image, path);
        },
        path);
}

} // namespace bouncelab
