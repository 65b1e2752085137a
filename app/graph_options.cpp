#include "app/graph_options.h"

#include "core/graphs/graphs.h"
#include "core/words/errors.h"

namespace bouncelab {

QList<QCommandLineOption> GraphOptions::all() {
    return {{"of", {}, "TABLE"},
            {"x-axis", {}, "FORMULA"},
            {"y-axis", {}, "FORMULA"},
            {"curve", {}, "KIND"}};
}

void GraphOptions::refuseAll(const QString& needed) const {
    for (const QCommandLineOption& option : all()) {
        if (const QString name = option.names().constFirst(); arguments_.flag(name)) {
            throw InputError(tr("--%1 goes only with %2").arg(name, needed));
        }
    }
}

GraphResult GraphOptions::resultIn(const BookResults& results, const Bookmark& bookmark,
                                   const SetResult* only) const {
    const auto table = arguments_.keyChoice("of", graphTableKeys);
    const auto [x, y] = std::pair(arguments_.text("x-axis"), arguments_.text("y-axis"));
    if (!table || !x || !y) {
        throw InputError(tr("a graph needs --of frames, bounces or trials, --x-axis FORMULA and "
                            "--y-axis FORMULA"));
    }
    Graph graph = Graphs::another(results, static_cast<GraphTable>(*table), bookmark);
    graph.x = x->toStdString();
    graph.y = y->toStdString();
    if (const auto curve = arguments_.keyChoice("curve", curveKindKeys)) {
        graph.curve = static_cast<CurveKind>(*curve);
    }
    const bool ofFrames = graph.of == GraphTable::Frames;
    const std::string unit =
        ofFrames ? "s" : axesOf(graph, results).x.unit.value_or(UnitPowers()).text().toStdString();
    (ofFrames ? graph.since : graph.from) = arguments_.number("from", unit);
    (ofFrames ? graph.until : graph.to) = arguments_.number("to", unit);
    GraphResult result = resultOf(graph, results, only);
    if (!result.fault.isEmpty()) {
        throw InputError(result.fault);
    }
    if (graph.curve &&
        std::ranges::none_of(result.series, [](auto& it) { return it.curve.has_value(); })) {
        throw InputError(result.whyNoCurve());
    }
    return result;
}

} // namespace bouncelab
