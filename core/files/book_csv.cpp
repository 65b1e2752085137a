#include "core/files/book_csv.h"

#include "core/book/book_words.h"
#include "core/graphs/variable_columns.h"
#include "core/words/fit_words.h"

namespace bouncelab {
namespace {

void writeResults(const BookResults& results, const SetResult& set, CsvWriter& csv) {
    csv.add({"quantity", "value", "uncertainty", "unit"});
    for (const FitResult& row : FitWords::resultsOf(*set.analysis)) {
        csv.add({row.key, numberCell(row.value), numberCell(row.uncertainty), row.unit});
        if (row.key == "restitution" && !BookWords::warningOn(set).isEmpty()) {
            csv.add({"restitution is not to be trusted", 1.0, Cell(), Cell()});
        }
        if (row.key == "restitution" && set.groups.size() > 1) {
            for (const GroupResult& group : set.groups) {
                csv.add({"restitution of " + BookWords::nameOf(results, set, group).toStdString(),
                         group.total.value, group.total.uncertainty, Cell()});
            }
        }
    }
    std::vector<const TrialFit*> sounds;
    for (const TrialResult& trial : set.trials) {
        sounds.insert(sounds.end(), trial.belongsToFilm && !trial.fit().problem ? 1 : 0,
                      &trial.fit());
    }
    if (!sounds.empty()) {
        const Estimate heard = summaryOf(sounds).total;
        csv.add({"restitution from the sound", heard.value, heard.uncertainty, Cell()});
    }
}

void writeBounces(const Analysis& analysis, CsvWriter& csv) {
    csv.add({"trial", "bounce", "apex before (m)", "flight time before (s)", "impact speed (m/s)",
             "restitution", "uncertainty", "t (s)"});
    for (std::size_t i = 0; i < analysis.trials.size(); ++i) {
        const std::string name = FitWords::nameOf(analysis, i).toStdString();
        for (const Bounce& bounce : analysis.trials[i].result().bounces) {
            csv.add({name, static_cast<double>(bounce.number), bounce.apexes[0],
                     bounce.flightTimes[0], bounce.speed, bounce.e.value, bounce.e.uncertainty,
                     numberCell(bounce.time)});
        }
    }
}

void writePoints(const Analysis& analysis, CsvWriter& csv) {
    csv.add({"t (s)", "x (m)", "height (m)",
             analysis.measurement.holdsOnlyTimes() ? "residual (s)" : "residual (m)"});
    for (const PlacedPoint& point : analysis.simulation.value().points) {
        csv.add({point.t, numberCell(point.x), point.height, point.residual});
    }
}

void writeGroups(const BookResults& results, const SetResult& set, CsvWriter& csv) {
    csv.add({"setting", "trials", "restitution", "sd", "standard error"});
    for (const GroupResult& group : set.groups) {
        const auto ofSeveral = [&](double value) {
            return group.e.count > 1 ? Cell(value) : Cell();
        };
        csv.add({!group.apart.empty() ? Cell(BookWords::nameOf(results, set, group).toStdString())
                 : group.value ? std::visit([](const auto& it) { return Cell(it); }, *group.value)
                               : Cell(),
                 static_cast<double>(group.e.count), group.e.mean, ofSeveral(group.e.deviation),
                 ofSeveral(group.e.error)});
    }
}

void writeTrend(const BookResults& results, const LineFit& line, CsvWriter& csv) {
    const std::string x = BookWords::unitOf(results.varied).toStdString();
    csv.add({"quantity", "value", "uncertainty", "unit"});
    csv.add({"slope", line.slope.value, line.slope.uncertainty, x.empty() ? x : "1/" + x});
    csv.add({"intercept", line.intercept.value, line.intercept.uncertainty, Cell()});
    csv.add({"r squared", line.explained, Cell(), Cell()});
    csv.add({"trials", static_cast<double>(line.count), Cell(), Cell()});
}

void writeMotion(const BookResults& results, const SetResult& set, CsvWriter& csv) {
    const QStringList names{"t", "height", "vy", "ay", "kinetic", "potential", "total"};
    const bool weighed = set.set.mass || std::ranges::any_of(set.trials, &TrialResult::ball);
    const std::string joules = weighed ? " (J)" : " (J/kg)";
    csv.add({"trial", "t (s)", "height (m)", "vy (m/s)", "ay (m/s²)", "kinetic" + joules,
             "potential" + joules, "total" + joules});
    for (const TrialResult& trial : set.trials) {
        const VariableColumns columns(
            trial.leftOut ? VariableTable()
                          : Variables::of(results, GraphTable::Frames, {&set, trial.key}),
            names);
        const std::string name = trial.name.toStdString();
        // With no mass of its own, it has no joules to give beside the others.
        const std::size_t known = !weighed || trial.ball != nullptr || set.set.mass ? 7 : 4;
        std::vector<Cell> cells(8);
        cells[0] = name;
        for (std::size_t row = 0; row < columns.table().size; ++row) {
            std::ranges::transform(columns.rowAt(row) | std::views::take(known), cells.begin() + 1,
                                   [](const auto& it) {
                                       return it.index() == 1 ? Cell(std::get<double>(it)) : Cell();
                                   });
            csv.add(cells, 0);
        }
    }
}

void writeCurve(const GraphResult& graph, const GraphSeries& series, CsvWriter& csv) {
    const FittedCurve& curve = series.curve.value();
    const std::string whose = series.name.isEmpty() ? "" : " of " + series.name.toStdString();
    const auto add = [&](const std::string& name, const std::optional<Estimate>& number,
                         const std::optional<UnitPowers>& unit) {
        if (number) {
            csv.add({name + whose, number->value, number->uncertainty,
                     unit.value_or(UnitPowers()).text().toStdString()});
        }
    };
    for (std::size_t i = 0; i < curve.parameters().size(); ++i) {
        add(std::string(1, static_cast<char>('a' + i)), curve.parameters().at(i),
            graph.unitOfParameter(i));
    }
    csv.add({"R squared" + whose, numberCell(curve.explained()), Cell(), Cell()});
    csv.add({"points" + whose, static_cast<double>(curve.count()), Cell(), Cell()});
    add("gravity", series.gravity, UnitPowers("m/s²"));
}

} // namespace

void writeCsv(const GraphResult& graph, const TextSink& sink, CsvDialect dialect) {
    CsvWriter csv(sink, dialect);
    csv.add({"quantity", "value", "uncertainty", "unit"});
    for (const GraphSeries& series : graph.series) {
        if (series.curve) {
            writeCurve(graph, series, csv);
        }
    }
    csv.finish();
}

void writeCsv(const BookResults& results, const SetResult& set, FitTable table,
              const TextSink& sink, CsvDialect dialect) {
    CsvWriter csv(sink, dialect);
    switch (table) {
    case FitTable::Results:
        writeResults(results, set, csv);
        break;
    case FitTable::Bounces:
        writeBounces(*set.analysis, csv);
        break;
    case FitTable::Points:
        writePoints(*set.analysis, csv);
        break;
    case FitTable::Groups:
        writeGroups(results, set, csv);
        break;
    case FitTable::Trend:
        writeTrend(results, set.line.value(), csv);
        break;
    case FitTable::Motion:
        writeMotion(results, set, csv);
        break;
    case FitTable::OfGraph:
        break;
    }
    csv.finish();
}

void writeCsv(const ResultTable& table, const TextSink& sink, CsvDialect dialect) {
    CsvWriter csv(sink, dialect);
    table.readRows([&csv](std::span<const Cell> cells) { return csv.add(cells, 0); });
    csv.finish();
}

} // namespace bouncelab
