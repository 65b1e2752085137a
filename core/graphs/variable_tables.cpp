// The tables whose columns can be plotted.

#include "core/book/book_words.h"
#include "core/book/trial_settings.h"
#include "core/graphs/graphs.h"
#include "core/graphs/result_tables.h"
#include "core/graphs/variable_columns.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

/// Those with one value of the setting together, and otherwise in their order.
std::vector<std::reference_wrapper<const TrialResult>> inGroups(const SetResult& set,
                                                                const std::string& varied) {
    std::vector<std::reference_wrapper<const TrialResult>> trials(set.trials.begin(),
                                                                  set.trials.end());
    const auto valueOf = [&](const TrialResult& it) {
        return it.settings.contains(varied) ? std::optional(it.settings.at(varied)) : std::nullopt;
    };
    std::ranges::sort(trials, {}, [&](const TrialResult& it) {
        return std::tuple(std::ranges::find(set.groups, valueOf(it), &GroupResult::value),
                          it.key.table, it.key.anchor.row, &it);
    });
    return trials;
}

template <class Things>
void append(Things& all, const Things& more) {
    all.insert(all.end(), more.begin(), more.end());
}

bool bouncesOnce(const TrialResult& trial) {
    return trial.fit().result().bounces.size() == 1;
}

template <class Holds>
bool holdsForATrial(const BookResults& results, Holds holds) {
    return std::ranges::any_of(
        results.sets, [&](const SetResult& set) { return std::ranges::any_of(set.trials, holds); });
}

/// An empty column of the student's stays, since its heading is how to mend it.
ResultTable keepingOwnColumns(ResultTable table, const BookResults& results, GraphTable of) {
    const auto own =
        static_cast<std::size_t>(std::ranges::count(results.book->columns, of, &FormulaColumn::of));
    for (std::size_t i = 1; i <= own && !table.rows.empty(); ++i) {
        ResultTable::Value& cell = *(table.rows[0].end() - static_cast<std::ptrdiff_t>(2 * i));
        cell = cell.index() == 0 ? std::string() : cell;
    }
    return std::move(table).withoutEmptyColumns();
}

} // namespace

ResultTable::Value ResultTables::remarkOn(const TrialResult& trial) {
    if (trial.counts()) {
        return {};
    }
    return (trial.leftOut
                ? trial.reason.isEmpty() ? tr("left out") : tr("left out: %1").arg(trial.reason)
            : trial.belongsToFilm        ? tr("part of its film")
            : trial.fit().isLoneFlight() ? tr("no bounce")
                                         : tr("no result"))
        .toStdString();
}

ResultTable ResultTables::trials() const {
    ResultTable table{
        tr("Trials"), tr("The result of each trial"), {{tr("Data set")}, {tr("Trial")}}};
    for (const std::string& setting : results_.settings) {
        table.columns.push_back({toQString(setting)});
    }
    const std::size_t first = table.columns.size();
    append(table.columns, {{tr("Bounces"), 0},
                           {"e"},
                           {tr("± by chance")},
                           {tr("± from instruments")},
                           {tr("Textbook e")},
                           {"g (m/s²)", 2},
                           {tr("Remark")}});
    const VariableColumns own(Variables::of(results_, GraphTable::Trials, {}), {});
    const std::vector<ResultTable::Column> ownColumns = own.columns();
    append(table.columns, ownColumns);
    std::map<const TrialResult*, std::size_t> places;
    for (std::size_t row = 0; row < own.table().size; ++row) {
        places[own.table().rowAt(row).trial] = row;
    }
    for (const SetResult& set : results_.sets) {
        for (const TrialResult& trial : inGroups(set, results_.varied)) {
            auto& row =
                table.rows.emplace_back(ResultTable::Row{nameOf(set), trial.name.toStdString()});
            for (const std::string& setting : results_.settings) {
                row.push_back(trial.settings.contains(setting)
                                  ? std::visit([](auto& it) { return ResultTable::Value(it); },
                                               trial.settings.at(setting))
                                  : ResultTable::Value());
            }
            const TrialFit& fit = trial.fit();
            const auto bounces = static_cast<double>(fit.result().bounces.size());
            append(row,
                   {ResultTable::numberIf(bounces > 1, bounces),
                    ResultTable::numberIf(!fit.problem, trial.e.value),
                    ResultTable::numberIf(bounces > 1 || fit.noise > 0, trial.e.uncertainty),
                    ResultTable::numberIf(trial.fromInstruments > 0, trial.fromInstruments),
                    ResultTable::numberIf(fit.real && !fit.problem, fit.textbook.e.estimate.value),
                    ResultTable::numberIf(fit.gravity.has_value(),
                                          fit.gravity.value_or(Estimate()).value),
                    remarkOn(trial)});
            append(row, places.contains(&trial) ? own.rowAt(places.at(&trial))
                                                : ResultTable::Row(ownColumns.size()));
        }
    }
    table.roundToUncertainty({first + 2, first + 3}, {first + 1, first + 4}, 3);
    return ownColumns.empty() ? std::move(table).withoutEmptyColumns()
                              : keepingOwnColumns(std::move(table), results_, GraphTable::Trials);
}

ResultTable ResultTables::bounces() const {
    return ofBounces({tr("Bounces"), tr("Each bounce, with the flight after it. Bounce 0 is the "
                                        "drop, and the loss is that of the impact, 1 − e²")},
                     {"number", "t", holdsForATrial(results_, bouncesOnce) ? "apex_before" : "-",
                      "apex", "restitution±", "percent_lost", "flight_time", "flight_height"},
                     true);
}

ResultTable ResultTables::speeds() const {
    return ofBounces(
        {tr("Speeds"), tr("The speeds, the impulse and the energy lost in each bounce")},
        {"number", "speed_in", "speed_out", "impulse", "energy_lost", "force"}, false);
}

ResultTable ResultTables::ofBounces(ResultTable table, const QStringList& names,
                                    bool withOwn) const {
    VariableTable variables = Variables::of(results_, GraphTable::Bounces, {});
    std::erase_if(variables.variables, [withOwn](const Variable& it) {
        return !withOwn && it.kind == Variable::Kind::Own;
    });
    const VariableColumns own(std::move(variables), names);
    table.columns = {{tr("Data set")}, {tr("Trial")}};
    append(table.columns, own.columns());
    const std::size_t size = own.table().size;
    const bool oneTrial =
        size > 0 && own.table().rowAt(0).trial == own.table().rowAt(size - 1).trial;
    for (std::size_t row = 0; row < size; ++row) {
        const VariableRow origin = own.table().rowAt(row);
        if (origin.trial->counts() &&
            (origin.flight > 0 || (withOwn && !bouncesOnce(*origin.trial)))) {
            table.rows.push_back({nameOf(*origin.set), oneTrial
                                                           ? ResultTable::Value()
                                                           : origin.trial->name.toStdString()});
            append(table.rows.back(), own.rowAt(row));
            table.frames.push_back(origin.frame());
        }
    }
    return withOwn ? keepingOwnColumns(std::move(table), results_, GraphTable::Bounces)
                   : std::move(table).withoutEmptyColumns();
}

ResultTable ResultTables::frames(const std::shared_ptr<const BookResults>& results,
                                 TrialKey track) {
    const auto columnsOf = [results, track] {
        return std::make_shared<const VariableColumns>(
            Variables::of(*results, GraphTable::Frames, {.trial = track}),
            QStringList{"t", "height", "vy", "ay", "x", "vx", "kinetic", "potential", "total"});
    };
    const TrialResult& trial = *results->trial(track);
    ResultTable table{tr("Frames"), tr("The motion in “%1”").arg(trial.name),
                      columnsOf()->columns()};
    table.key = Graphs::keyFor(keyOf(GraphTable::Frames), track);
    for (const DataPoint& point : trial.fit().used) {
        table.frames.push_back({track.table, trial.cells().cellAt(point.row).row});
    }
    table.open = [columnsOf]() -> ResultTable::Reader {
        return [columnsOf, columns = columnsOf()](std::size_t row) { return columns->rowAt(row); };
    };
    return table;
}

ResultTable ResultTables::pointsOf(const GraphResult& graph) {
    const bool means =
        std::ranges::any_of(graph.series, [](auto& it) { return !it.means.empty(); });
    ResultTable table{means ? tr("Means in this graph") : tr("This graph"),
                      {},
                      {{tr("Group")},
                       {graph.x.heading},
                       {"±"},
                       {tr("Trials"), 0},
                       {means ? tr("%1, mean").arg(graph.y.heading) : graph.y.heading},
                       {"±"},
                       {tr("SD")}}};
    table.key = "points:" + graph.graph.key;
    std::array<std::vector<Datum>, 2> data;
    const auto add = [&](const GraphSeries& series, const GraphMean& point) {
        const auto nameOr = [](const GraphAxis& axis, double value) {
            const QString name = axis.categories.value(std::lround(value) - 1);
            return name.isEmpty() ? ResultTable::Value(value) : name.toStdString();
        };
        table.rows.push_back(
            {series.name.isEmpty() ? ResultTable::Value() : series.name.toStdString(),
             nameOr(graph.x, point.place.x), ResultTable::numberIf(point.bars.x > 0, point.bars.x),
             ResultTable::numberIf(means, static_cast<double>(point.count)),
             nameOr(graph.y, point.place.y), ResultTable::numberIf(point.bars.y > 0, point.bars.y),
             ResultTable::numberIf(point.count > 1, point.deviation)});
        data[0].push_back({{point.place.x, point.bars.x}});
        data[1].push_back({{point.place.y, point.bars.y}});
    };
    for (const GraphSeries& series : graph.graph.of != GraphTable::Frames
                                         ? std::span(graph.series)
                                         : std::span<const GraphSeries>()) {
        std::ranges::for_each(series.means, std::bind_front(add, std::cref(series)));
        for (const GraphPoint& point :
             std::span(series.points).first(series.means.empty() ? series.points.size() : 0)) {
            add(series, {{point.place, point.bars}, 1});
        }
    }
    table.columns[1].decimals = table.columns[2].decimals = decimalsForData(data[0], 1);
    for (const std::size_t column : {4U, 5U, 6U}) {
        table.columns[column].decimals = decimalsForData(data[1], 2);
    }
    return std::move(table).withoutEmptyColumns();
}

} // namespace bouncelab
