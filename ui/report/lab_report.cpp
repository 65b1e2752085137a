#include "ui/report/lab_report.h"

#include "core/book/book_words.h"
#include "core/book/experiments.h"
#include "core/book/inference.h"
#include "core/book/trial_settings.h"
#include "core/words/fit_words.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/measure/book_charts.h"
#include "ui/report/report_odt.h"
#include "ui/report/report_pages.h"
#include "ui/report/scene_report.h"
#include "ui/report/worked_calculation.h"
#include "ui/words/result_sentences.h"

#include <QDate>

namespace bouncelab {
namespace {

using Style = Report::Text::Style;

/// A report is for reading. The lab's file and the CSV have the rest.
constexpr std::size_t mostReportedRows = 300;
constexpr std::size_t mostReportedSets = 8;

Bookmark bookmarkOf(const SetResult& set) {
    return {.set = set.set.key,
            .trial = set.trials.empty() ? TrialKey() : set.trials[set.followed].key};
}

} // namespace

LabReport::LabReport(const Figure& figure)
    : figure_(figure), results_(*figure.results), tables_(results_) {}

bool LabReport::showsScene(const LabBook& book) {
    return book.tables.empty() || std::ranges::count(book.report.sections, Section::Scene) > 0;
}

QString LabReport::nameOf(Section section) {
    return QStringList{tr("Aim"),
                       tr("Method"),
                       tr("Raw data"),
                       tr("Calculation"),
                       tr("Results"),
                       tr("Bounce by bounce"),
                       tr("Charts"),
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
        [&] { addBounces(); },
        [&] { addCharts(); },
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

void LabReport::addTable(Report::Table table, const QString& caption) {
    if (table.rows.size() < 2) {
        return;
    }
    report_.add(Style::Caption, tr("Table %1. %2").arg(++tableCount_).arg(caption));
    const qsizetype all = table.rows.size() - 1;
    table.rows = table.rows.mid(0, mostReportedRows + 1);
    report_.parts.emplace_back(std::move(table));
    if (std::cmp_greater(all, mostReportedRows)) {
        report_.add(
            Style::Note,
            tr("Only the first %1 of its %2 rows are shown.").arg(mostReportedRows).arg(all));
    }
}

void LabReport::addTable(const ResultTable& table, const QString& caption) {
    Report::Table text{QList<QStringList>(std::ssize(table.rows) + 1), {}};
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        text.holdsWords << ResultSentences::holdsWords(table, column);
        text.rows[0] << table.columns[column].heading;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            text.rows[static_cast<qsizetype>(row) + 1]
                << ResultSentences::textOf(table, row, column);
        }
    }
    addTable(text, caption);
}

void LabReport::addCharts(const Bookmark& bookmark, std::initializer_list<std::string_view> keys) {
    const BookSource source(results_, bookmark);
    for (const BookChart& chart : BookCharts::of(source, keys)) {
        Figure figure;
        figure.subject = Figure::Subject::Chart;
        figure.title = tr("Figure %1. %2").arg(++figureCount_).arg(chart.title);
        figure.plot = chart.plot(source);
        figure.plotCaption = chart.caption(source);
        constexpr std::size_t longLegend = 12;
        report_.addFigure(figure, legendOf(*figure.plot).size() > longLegend ? 10
                                  : QLatin1String(chart.key).endsWith(QLatin1String("residuals"))
                                      ? 6
                                      : 7.5);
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

void LabReport::addBalls(const SetResult& set, const QString& prefix) {
    const auto add = [this](const QString& whose, const RealBall& ball) {
        report_.addParagraph(whose + tr("The ball: %1.").arg(ResultSentences::nameOf(ball)));
    };
    if (set.set.ball && BookWords::noteOnOtherBalls(set).isEmpty()) {
        return add(prefix, *set.set.ball);
    }
    for (const GroupResult& group : set.groups) {
        if (const RealBall* ball = set.trials[group.trials[0]].ball) {
            add(BookWords::nameOf(results_, set, group) + ": ", *ball);
        }
    }
}

void LabReport::addResults() {
    for (const SetResult& set : results_.sets) {
        const QString name =
            results_.sets.size() > 1 ? bouncelab::nameOf(set.set) + ": " : QString();
        addBalls(set, name);
        if (ResultSentences::hasOneE(results_, set)) {
            const GroupResult& group = set.whole;
            report_.addParagraph(ResultSentences::headline(results_, set, group) + ". " +
                                 ResultSentences::onUncertainty(group));
            report_.addParagraph(FitWords::noteOnTextbook(group, {}));
        }
        if (set.line) {
            report_.addParagraph(name +
                                 tr("A straight line through the trials, by least squares, is"));
            report_.add(Style::Formula, ResultSentences::equationOf(results_, set));
            report_.addParagraph(ResultSentences::onSlope(results_, set));
        }
        if (const auto& g = set.hasE() ? set.analysis->gravity : std::nullopt) {
            report_.addParagraph(
                name + QStringLiteral("g = %1 m/s²")
                           .arg(uncertainText(g->estimate.value, g->estimate.uncertainty)));
        }
        const QString failure =
            set.trials.empty() ? QString() : BookWords::failureOf(results_, set);
        const QString warning =
            failure.isEmpty() ? ResultSentences::warningOn(set) : tr("No result: %1.").arg(failure);
        report_.add(Style::Warning, warning.isEmpty() ? warning : name + warning);
    }
    for (const QString& sentence : ResultSentences::onAgreement(results_)) {
        report_.addParagraph(sentence);
    }
    addTable(tables_.groups(), tr("The restitution e of each group. ± is a standard uncertainty."));
    addTable(tables_.agreements(),
             tr("Two values agree if their difference is within its 95 % limit."));
    addTable(tables_.trials(), tr("The result of each trial."));
    for (const SetResult& set : results_.sets) {
        const QStringList notes = BookWords::notesOn(results_, set);
        report_.add(Style::Caption, notes.isEmpty()
                                        ? QString()
                                        : tr("Notes on %1").arg(bouncelab::nameOf(set.set)));
        for (const QString& note : notes) {
            report_.add(Style::Note, note);
        }
    }
}

void LabReport::addBounces() {
    const Bookmark any;
    if (!BookCharts::of({results_, any}, {"bounces"}).empty()) {
        addTable(tables_.meanBounces(),
                 tr("Means over the trials of each group. The share of energy lost is 1 − e²."));
        addTable(tables_.heardBounces(),
                 tr("Each bounce as the film shows it, and as its sound does."));
        addCharts(any, {"series", "bounces"});
    }
}

void LabReport::addCharts() {
    const Bookmark any;
    addCharts(any, {"trend", "trend-residuals"});
    const auto hasLine = [](const SetResult& it) { return it.line.has_value(); };
    // The first chart has one data set's groups side by side already.
    const bool shown = results_.sets.size() == 1 && !results_.varied.empty();
    if (!shown && std::ranges::none_of(results_.sets, hasLine)) {
        addCharts(any, {"groups"});
    }
    if (std::ranges::any_of(results_.sets,
                            [](const SetResult& it) { return it.hasE() && it.analysis->trend; })) {
        addCharts(any, {"speed"});
    }
}

void LabReport::addPrediction() {
    if (const ResultTable forecasts = tables_.forecasts(); !forecasts.rows.empty()) {
        report_.addParagraph(ResultSentences::questionOf(results_.book->prediction));
        addTable(forecasts, tr("The prediction from each value of e."));
        report_.add(Style::Note, ResultSentences::limitsOfPrediction(results_));
    }
}

void LabReport::addSimulation() {
    for (const SetResult& set : results_.sets | std::views::take(mostReportedSets)) {
        if (set.analysis && set.analysis->simulation) {
            report_.add(Report::Text::Style::Lead, ResultSentences::onFittedBall(results_, set));
            if (set.hasE()) {
                addCharts(bookmarkOf(set), {"ball"});
            }
            // Only a track has enough in it for the simulation to be fitted to it.
            if (const ResultTable numbers = ResultTables::simulation(set); !numbers.rows.empty()) {
                addTable(numbers, tr("The simulated ball, let go as in “%1”.")
                                      .arg(set.trials[set.followed].name));
                addCharts(bookmarkOf(set), {set.hasE() ? "" : "fit", "residuals"});
            }
        }
    }
}

} // namespace bouncelab
