#include "core/files/graph_json.h"

#include "core/files/table_json.h"
#include "core/graphs/graphs.h"

namespace bouncelab {
namespace {

constexpr auto graphNumbers = std::to_array<std::pair<const char*, std::optional<double> Graph::*>>(
    {{"from", &Graph::from},
     {"to", &Graph::to},
     {"read_at", &Graph::readAt},
     {"since", &Graph::since},
     {"until", &Graph::until}});
constexpr auto graphSwitches =
    std::to_array<std::pair<const char*, bool Graph::*>>({{"log_x", &Graph::logX},
                                                          {"log_y", &Graph::logY},
                                                          {"extreme_lines", &Graph::extremeLines},
                                                          {"residuals", &Graph::residuals},
                                                          {"by_trial", &Graph::byTrial},
                                                          {"twin", &Graph::twin}});

Graph readGraph(JsonObject& object) {
    Graph graph;
    object.read("key", graph.key);
    readChoice(object, "of", graphTableKeys, graph.of);
    object.read("x", graph.x);
    object.read("y", graph.y);
    if (const auto curve = object.choice("curve", curveKindKeys)) {
        graph.curve = static_cast<CurveKind>(*curve);
    }
    readChoice(object, "bars", errorBarKeys, graph.bars);
    for (const auto& [key, member] : graphNumbers) {
        object.read(key, graph.*member, Presence::Optional);
    }
    for (const auto& [key, member] : graphSwitches) {
        object.read(key, graph.*member);
    }
    if (auto trial = object.object("trial")) {
        readFromOne(*trial, "table", graph.trial.emplace().table);
        readFromOne(*trial, "column", graph.trial->anchor.column);
        readFromOne(*trial, "row", graph.trial->anchor.row);
        trial->finish();
    }
    object.finish();
    return graph;
}

nlohmann::ordered_json graphJson(const Graph& graph) {
    nlohmann::ordered_json object{{"key", graph.key},
                                  {"of", keyAmong(graphTableKeys, graph.of)},
                                  {"x", graph.x},
                                  {"y", graph.y},
                                  {"bars", keyAmong(errorBarKeys, graph.bars)}};
    if (graph.curve) {
        object["curve"] = keyAmong(curveKindKeys, *graph.curve);
    }
    for (const auto& [key, member] : graphNumbers) {
        if (const std::optional<double> number = graph.*member) {
            object[key] = *number;
        }
    }
    for (const auto& [key, member] : graphSwitches) {
        if (graph.*member) {
            object[key] = true;
        }
    }
    if (graph.trial) {
        object["trial"] = {{"table", fromOne(graph.trial->table)},
                           {"column", fromOne(graph.trial->anchor.column)},
                           {"row", fromOne(graph.trial->anchor.row)}};
    }
    return object;
}

/// Labs from before there were graphs name the one result that their first chart showed.
void migratePlotted(JsonObject& object, LabBook& book) {
    constexpr auto keys =
        std::to_array<std::string_view>({"restitution", "height-ratio", "energy-lost", "rebound",
                                         "drop", "impact-speed", "time-to-stop", "gravity"});
    constexpr std::array formulas{"restitution", "height_ratio", "percent_lost", "rebound",
                                  "drop",        "speed_in",     "time_to_stop", "gravity"};
    if (const std::size_t plotted = object.choice("plotted", keys).value_or(0); plotted > 0) {
        Graphs::store(
            book, {"trend", GraphTable::Trials, "setting", formulas.at(plotted), CurveKind::Line});
    }
}

} // namespace

void readGraphs(JsonObject& object, LabBook& book) {
    migratePlotted(object, book);
    for (JsonObject& entry : objectsOf(object, "graphs")) {
        book.graphs.push_back(readGraph(entry));
    }
    for (JsonObject& entry : objectsOf(object, "columns")) {
        FormulaColumn& column = book.columns.emplace_back();
        readChoice(entry, "of", graphTableKeys, column.of);
        entry.read("heading", column.heading);
        entry.read("formula", column.formula);
        entry.finish();
    }
    for (auto& [name, entry] : object.namedObjects("settings")) {
        entry.read("uncertainty", book.settingUncertainties[name]);
        entry.finish();
    }
}

void putGraphs(nlohmann::ordered_json& object, const LabBook& book) {
    for (const Graph& graph : book.graphs) {
        object["graphs"].push_back(graphJson(graph));
    }
    for (const FormulaColumn& column : book.columns) {
        object["columns"].push_back({{"of", keyAmong(graphTableKeys, column.of)},
                                     {"heading", column.heading},
                                     {"formula", column.formula}});
    }
    for (const auto& [name, uncertainty] : book.settingUncertainties) {
        object["settings"][name]["uncertainty"] = uncertainty;
    }
}

} // namespace bouncelab
