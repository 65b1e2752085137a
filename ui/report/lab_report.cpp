#include "ui/report/lab_report.h"

#include "core/book/experiments.h"
#include "core/book/trial_settings.h"
#include "core/words/messages.h"
#include "ui/measure/book_charts.h"
#include "ui/measure/graph_plots.h"
#include "ui/report/report_odt.h"
#include "ui/report/report_pages.h"
#include "ui/report/scene_report.h"
#include "ui/report/worked_calculation.h"
#include "ui/words/graph_sentences.h"
#include "ui/words/result_sentences.h"

#include <QDate>

namespace bouncelab {
namespace {

using Style = Report::Text::Style;

constexpr std::size_t mostReportedSets = 8;
constexpr double figureCm = 6.8;
constexpr double residualsCm = 5;

/// A wide table is cut into several. Each begins with the columns that say which row it is.
std::vector<Report::Table> cutToWidth(const Report::Table& table) {
    constexpr qsizetype lettersInLine = 114;
    const qsizetype keys = std::clamp<qsizetype>(table.holdsWords.indexOf(false) + 1, 1, 3);
    const auto widthOf = [&table](qsizetype column) {
        return std::min<qsizetype>(table.lettersIn(column), 20) + 2;
    };
    std::vector<Report::Table> parts;
    for (qsizetype first = keys, end = keys; parts.empty() || first < table.holdsWords.size();
         first = end) {
        qsizetype letters = 0;
        std::ranges::for_each(std::views::iota(qsizetype{0}, keys),
                              [&](qsizetype it) { letters += widthOf(it); });
        for (; end < table.holdsWords.size() && letters + widthOf(end) <= lettersInLine; ++end) {
            letters += widthOf(end);
        }
        Report::Table& part = parts.emplace_back();
        part.holdsWords = table.holdsWords.mid(0, keys) + table.holdsWords.mid(first, end - first);
        for (const QStringList& row : table.rows) {
            part.rows << row.mid(0, keys) + row.mid(first, end - first);
        }
    }
    return parts;
}

Bookmark bookmarkOf(const SetResult& set) {
    return {.set = set.set.key,
            .trial = set.trials.empty() ? TrialKey() : set.trials[set.followed].key};
}

} // namespace

LabReport::LabReport(const Figure& figure)
    : figure_(figure), results_(*figure.results), tables_(results_),
      exhibits_(Exhibits::of(figure.results)) {}

bool LabReport::showsScene(const LabBook& book) {
    return book.tables.empty() || std::ranges::count(book.report.sections, Section::Scene) > 0;
}

QString LabReport::nameOf(Section section) {
    return QStringList{tr("Aim"),
                       tr("Method"),
                       tr("Raw data"),
                       tr("Calculation"),
                       tr("Results"),
                       tr("Graphs and tables"),
                       tr("Prediction"),
                       tr("Comparison with the simulation"),
                       tr("The simulated scene"),
                       tr("Conclusion")}
        .at(static_cast<qsizetype>(section));
}

LabReport::Format LabReport::formatOf(const QString& path) {
    return path.endsWith(u".odt", Qt::CaseInsensitive) ? Format::Odt : Format::Pdf;
}

QByteArray LabReport::bytesOf(const Report& report, Format format,
                              const std::function<bool()>& isWanted) {
    return format == Format::Odt ? odtOf(report, isWanted) : ReportPages(report).pdf(isWanted);
}

Report LabReport::compose(const Figure& figure) {
    LabReport writer(figure);
    Report& report = writer.report_;
    const LabBook& book = *figure.results->book;
    const bool measured = !book.tables.empty();
    // The title of the scene says nothing of what was measured.
    const QString title = !book.report.title.empty() ? toQString(book.report.title)
                          : measured                 ? QString()
                                                     : figure.title;
    report.title = (title.isEmpty() ? tr("Lab report") : title).simplified().left(200);
    report.footer = (measured ? tr("Analysed with Bounce Lab %1 on %2")
                              : tr("Simulated with Bounce Lab %1 on %2"))
                        .arg(QCoreApplication::applicationVersion(),
                             QDate::currentDate().toString(Qt::ISODate));
    report.add(Style::Title, report.title);
    report.add(Style::Byline, toQString(book.report.names));
    report.add(Style::Byline, book.report.date.empty() && measured
                                  ? QLocale().toString(QDate::currentDate(), "d MMMM yyyy")
                                  : toQString(book.report.date));
    std::vector<Section> sections = book.report.sections;
    if (!measured && std::ranges::count(sections, Section::Scene) == 0) {
        sections.insert(std::ranges::find(sections, Section::Conclusion), Section::Scene);
    }
    for (const Section section : sections) {
        writer.addSection(section);
    }
    return std::move(report);
}

void LabReport::addSection(Section section) {
    const ReportPlan& plan = results_.book->report;
    if (section == Section::Scene && results_.book->tables.empty()) {
        return SceneReport(figure_).addTo(report_, Style::Heading);
    }
    report_.addHeading(nameOf(section));
    const std::size_t before = report_.parts.size();
    const std::array<std::function<void()>, sectionKeys.size()> writers{
        [&] { addWords(plan.aim); },
        [&] { addWords(plan.method); },
        [&] { addData(); },
        [&] { addCalculation(); },
        [&] { addResults(); },
        [&] { addExhibits(); },
        [&] { addPrediction(); },
        [&] { addSimulation(); },
        [&] { SceneReport(figure_).addTo(report_, Style::Subheading); },
        [&] { addWords(plan.conclusion); }};
    writers.at(static_cast<std::size_t>(section))();
    // Nothing empty takes room.
    if (report_.parts.size() == before) {
        report_.parts.pop_back();
    }
}

void LabReport::addWords(const std::string& words) {
    for (const QString& line : toQString(words).split(u'\n')) {
        report_.addParagraph(line.simplified());
    }
}

void LabReport::addTable(const Report::Table& table, const QString& caption, std::size_t rows) {
    if (rows > 0) {
        report_.add(Style::Caption, tr("Table %1. %2").arg(++tableCount_).arg(caption));
        std::ranges::move(cutToWidth(table), std::back_inserter(report_.parts));
    }
    if (rows > mostRows) {
        report_.add(Style::Note,
                    tr("Only the first %1 of its %2 rows are shown.").arg(mostRows).arg(rows));
    }
}

void LabReport::addTable(const ResultTable& table, const QString& caption) {
    Report::Table text{{{}}, QList<bool>(std::ssize(table.columns), true)};
    std::ranges::transform(table.columns, std::back_inserter(text.rows[0]),
                           &ResultTable::Column::heading);
    const ResultTable::Reader read = table.reader();
    for (std::size_t row = 0; row < std::min(table.size(), mostRows); ++row) {
        QStringList& cells = text.rows.emplace_back();
        for (const ResultTable::Value& value : read(row)) {
            text.holdsWords[cells.size()] &= !std::holds_alternative<double>(value);
            cells << ResultSentences::textOf(table.columns[static_cast<std::size_t>(cells.size())],
                                             value);
        }
    }
    addTable(text, caption, table.size());
}

void LabReport::addFigure(const Plot& plot, const QString& title, const QString& legend,
                          double heightCm) {
    Figure figure;
    figure.subject = Figure::Subject::Chart;
    figure.title = tr("Figure %1. %2").arg(++figureCount_).arg(title);
    figure.plot = plot;
    figure.plotCaption = legend;
    constexpr std::size_t longLegend = 12;
    report_.addFigure(figure, heightCm + (legendOf(plot).size() > longLegend ? 2.5 : 0));
}

void LabReport::addCharts(const Bookmark& bookmark, std::initializer_list<std::string_view> keys) {
    const BookSource source(results_, bookmark);
    for (const BookChart& chart : BookCharts::of(source, keys)) {
        const std::string_view key = chart.key;
        // The results have been said by now.
        addFigure(
            chart.plot(source), chart.title,
            key == "strobe" || key == "data" ? chart.caption(source)
            : key == "residuals"             ? tr("In this fit each bounce has an e of its own.")
            : source.set.trials[source.set.followed].data().kind == DataKind::Heights
                ? tr("Only the heights were measured. Their times come from the laws of motion.")
                : QString(),
            key == "residuals" ? residualsCm : figureCm);
    }
}

void LabReport::addExhibits() {
    for (const Exhibits::Entry& entry : exhibits_) {
        if (!entry.exhibit.shown) {
            continue;
        }
        if (entry.table) {
            addTable(*entry.table, entry.caption());
            continue;
        }
        const GraphResult graph = resultOf(entry.graph.value(), results_);
        const GraphPlots plots(graph);
        if (!graph.fault.isEmpty()) {
            report_.add(Style::Warning, entry.caption() + ": " + graph.fault);
        } else if (entry.isTable()) {
            addTable(ResultTables::pointsOf(graph), entry.caption());
        } else {
            addFigure(plots.plot(), entry.caption(), GraphSentences(graph).forPaper().join(u'\n'),
                      figureCm);
            if (graph.graph.residuals && plots.hasResiduals()) {
                addFigure(plots.residuals(), tr("The residuals of figure %1").arg(figureCount_),
                          GraphSentences::onResiduals(), residualsCm);
            }
        }
    }
}

void LabReport::addCalculation() {
    // Each method is worked through once.
    std::set<Experiment> shown;
    for (const SetResult& set : results_.sets) {
        for (const GroupResult& group : set.groups) {
            const Experiment method = Experiments::of(set.trials[group.trials[0]].table->table);
            if (!shown.insert(method).second) {
                continue;
            }
            const bool oneOfSeveral =
                results_.sets.size() > 1 ||
                std::ranges::count(results_.settings, TrialSettings::method()) > 0;
            report_.add(Style::Subheading, oneOfSeveral ? Experiments::nameOf(method) : QString());
            const WorkedCalculation calculation(results_, set, group, report_);
            calculation.addTrial();
            if (shown.size() == 1) {
                calculation.addGroup();
            }
        }
    }
}

void LabReport::addPrediction() {
    if (const ResultTable forecasts = tables_.forecasts(); !forecasts.rows.empty()) {
        report_.addParagraph(ResultSentences::questionOf(results_.book->prediction));
        addTable(forecasts, forecasts.caption);
        report_.add(Style::Note, ResultSentences::limitsOfPrediction(results_));
    }
}

void LabReport::addSimulation() {
    for (const SetResult& set : results_.sets | std::views::take(mostReportedSets)) {
        if (set.analysis && set.analysis->simulation) {
            report_.add(Report::Text::Style::Lead, ResultSentences::onFittedBall(results_, set));
            const bool drawn =
                std::ranges::count(results_.book->report.sections, Section::Charts) > 0 &&
                std::ranges::any_of(exhibits_, [&](const Exhibits::Entry& it) {
                    return it.exhibit.shown && it.graph && it.graph->twin &&
                           it.graph->trial == set.trials[set.followed].key;
                });
            if (set.hasE() && !drawn) {
                addCharts(bookmarkOf(set), {"ball"});
            }
            // Only a track has enough in it for the simulation to be fitted to it.
            if (const ResultTable numbers = ResultTables::simulation(set); !numbers.rows.empty()) {
                addTable(numbers, numbers.caption);
                addCharts(bookmarkOf(set), {set.hasE() ? "" : "fit", "residuals"});
            }
        }
    }
}

} // namespace bouncelab
