#include "core/graphs/graphs.h"

#include "core/book/book_words.h"
#include "core/book/inference.h"
#include "core/book/trial_settings.h"
#include "core/fitting/measured_motion.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

template <class Holds>
bool anyTrialOf(const BookResults& results, Holds holds) {
    return std::ranges::any_of(results.sets, [&](const SetResult& set) {
        return std::ranges::any_of(set.whole.trials,
                                   [&](std::size_t it) { return holds(set.trials[it]); });
    });
}

/// Whether a data set has trials from clearly different heights.
bool dropHeightsDiffer(const BookResults& results) {
    return std::ranges::any_of(results.sets, [](const SetResult& set) {
        const auto heightOf = [&set](std::size_t trial) {
            return set.trials[trial].fit().result().apexes.at(0).value;
        };
        constexpr double clearly = 1.05;
        const Places& trials = set.whole.trials;
        return set.hasE() && heightOf(std::ranges::max(trials, {}, heightOf)) >
                                 clearly * heightOf(std::ranges::min(trials, {}, heightOf));
    });
}

/// The times of its longest flight, to the millisecond where that is fine enough.
Range longestFlightOf(const TrialFit& fit) {
    const Motion& motion = fit.result().motion;
    Range longest{0, 0};
    for (auto first = fit.used.begin(); first != fit.used.end();) {
        const auto end = std::partition_point(first, fit.used.end(), [&](const DataPoint& it) {
            return motion.flightAt(it.t) == motion.flightAt(first->t);
        });
        if (const Range own{first->t, (end - 1)->t};
            own.high - own.low > longest.high - longest.low) {
            const double step = (own.high - own.low) / static_cast<double>(end - first);
            const double digits = std::pow(10.0, std::ceil(-std::log10(step / 4)));
            longest = {std::floor(digits * own.low) / digits,
                       std::ceil(digits * own.high) / digits};
        }
        first = end;
    }
    return longest;
}

const Graph* storedGraph(const LabBook& book, const std::string& key) {
    const auto found = std::ranges::find(book.graphs, key, &Graph::key);
    return found != book.graphs.end() ? &*found : nullptr;
}

} // namespace

std::string Graphs::keyFor(const std::string& stem, const TrialKey& trial) {
    return QStringLiteral("%1@%2.%3.%4")
        .arg(toQString(stem))
        .arg(static_cast<unsigned>(trial.table) + 1)
        .arg(trial.anchor.column + 1)
        .arg(trial.anchor.row + 1)
        .toStdString();
}

std::optional<TrialKey> Graphs::trialOf(const std::string& key) {
    const QStringList numbers = toQString(key).section(u'@', 1).split(u'.');
    return numbers.size() == 3
               ? std::optional(TrialKey{static_cast<TableKey>(numbers[0].toUInt() - 1),
                                        {numbers[1].toUInt() - 1, numbers[2].toUInt() - 1}})
               : std::nullopt;
}

const TrialResult* Graphs::trackAt(const BookResults& results, const Bookmark& bookmark) {
    const auto hasFrames = [](const TrialResult& it) { return MeasuredMotion::isIn(it.fit()); };
    if (const TrialResult* own = results.trialAt(bookmark); own != nullptr && hasFrames(*own)) {
        return own;
    }
    const std::vector<TrialResult>& trials = results.setAt(bookmark).trials;
    const auto first = std::ranges::find_if(trials, hasFrames);
    return first != trials.end() ? &*first : nullptr;
}

std::vector<Graphs::Usual> Graphs::usualOfFrames(const TrialResult& track) {
    const auto against = [&track](const char* stem, const char* y) {
        return Graph{.key = keyFor(stem, track.key),
                     .of = GraphTable::Frames,
                     .x = "t",
                     .y = y,
                     .bars = ErrorBars::None,
                     .trial = track.key};
    };
    Graph height = against("height", "height");
    height.twin = true;
    Graph velocity = against("velocity", "vy");
    if (!track.fit().speeds) {
        const Range flight = longestFlightOf(track.fit());
        velocity.curve = CurveKind::Line;
        velocity.from = flight.low;
        velocity.to = flight.high;
    }
    return {{height, tr("Height"), true},
            {velocity, tr("Velocity"), true},
            {against("acceleration", "ay"), tr("Acceleration"), !track.fit().speeds},
            {against("energy", "kinetic; potential; total"), tr("Energy"), true}};
}

std::vector<Graphs::Usual> Graphs::usualOf(const BookResults& results, const TrialResult* track) {
    using enum GraphTable;
    const bool bounces = anyTrialOf(
        results, [](const TrialResult& it) { return it.fit().result().bounces.size() > 1; });
    const bool heights = anyTrialOf(
        results, [](const TrialResult& it) { return it.fit().flights.heights.size() > 1; });
    const bool numbered = std::ranges::any_of(results.sets, [](const SetResult& set) {
        return std::ranges::any_of(set.groups,
                                   [](auto& it) { return it.value && it.value->index() == 0; });
    });
    const bool severalTrials = std::ranges::any_of(results.sets, [](const SetResult& set) {
        return std::ranges::count(set.trials, false, &TrialResult::belongsToFilm) > 1;
    });
    const std::size_t groups = comparandsOf(results).size();
    const bool drops = dropHeightsDiffer(results);
    const bool typed =
        anyTrialOf(results, [](auto& it) { return it.data().kind == DataKind::Heights; });

    Graph trend{"trend", Trials,
                results.varied.empty() ? "trial"
                : results.varied.size() < 60 && std::ranges::count(results.varied, '[') +
                                                        std::ranges::count(results.varied, ']') ==
                                                    0
                    ? '[' + results.varied + ']'
                    : "setting",
                "restitution"};
    trend.curve = numbered ? std::optional(CurveKind::Line) : std::nullopt;
    trend.residuals = numbered && !TrialSettings::isDropHeight(results.varied);
    const std::string term = heights ? "apex" : "flight_time";
    Graph series{"series", Bounces, "number", term, CurveKind::Exponential};
    Graph decay{"decay", Bounces, "number", "ln(" + term + ')', CurveKind::Line};
    series.byTrial = decay.byTrial = groups == 1 && drops;

    std::vector<Usual> usual{
        {{"rebound", Trials, "drop", "rebound", CurveKind::Proportional},
         tr("Rebound"),
         drops && typed},
        {trend,
         results.varied.empty()
             ? tr("e by trial")
             : tr("e and %1").arg(BookWords::withoutUnit(results.varied).left(20)),
         results.hasE() && (severalTrials || (!bounces && track == nullptr))},
        {{"groups", Trials, "group", "restitution"},
         tr("Side by side"),
         groups > 1 && (results.sets.size() > 1 || !results.apart.empty())}};
    std::ranges::move(track != nullptr ? usualOfFrames(*track) : std::vector<Usual>(),
                      std::back_inserter(usual));
    usual.insert(usual.end(),
                 {{series, heights ? tr("Apexes") : tr("Flight times"), bounces},
                  {decay, heights ? "ln h" : "ln T", bounces},
                  {{"bounces", Bounces, "number", "restitution"}, tr("e by bounce"), bounces},
                  {{"speed", Bounces, "speed_in", "restitution"}, tr("e and speed"), bounces}});
    return usual;
}

std::vector<Graph> Graphs::at(const BookResults& results, const Bookmark& bookmark) {
    const TrialResult* track = trackAt(results, bookmark);
    std::vector<Graph> graphs;
    for (const Usual& usual : usualOf(results, track)) {
        if (const Graph* stored = storedGraph(*results.book, usual.graph.key);
            stored != nullptr || usual.isWorthShowing) {
            graphs.push_back(stored != nullptr ? *stored : usual.graph);
        }
    }
    std::ranges::copy_if(results.book->graphs, std::back_inserter(graphs), [&](const Graph& it) {
        return isOwn(it) && (!it.trial || (track != nullptr && it.trial == track->key));
    });
    return graphs;
}

std::optional<Graph> Graphs::frontAt(const BookResults& results, const Bookmark& bookmark) {
    const std::vector<Graph> graphs = at(results, bookmark);
    const std::string wanted = stemOf(bookmark.chart);
    const auto marked = std::ranges::find(graphs, wanted, [](auto& it) { return stemOf(it.key); });
    return graphs.empty() ? std::nullopt
                          : std::optional(marked != graphs.end() ? *marked : graphs[0]);
}

std::optional<Graph> Graphs::find(const BookResults& results, const std::string& key) {
    if (const Graph* stored = storedGraph(*results.book, key)) {
        return *stored;
    }
    const TrialResult* track = results.trial(trialOf(key));
    for (const Usual& usual : usualOf(
             results, track != nullptr && MeasuredMotion::isIn(track->fit()) ? track : nullptr)) {
        if (usual.graph.key == key) {
            return usual.graph;
        }
    }
    return std::nullopt;
}

QString Graphs::nameOf(const Graph& graph, const BookResults& results) {
    for (const Usual& usual :
         isOwn(graph) ? std::vector<Usual>() : usualOf(results, results.trial(graph.trial))) {
        if (usual.graph.key == graph.key && usual.graph.x == graph.x && usual.graph.y == graph.y) {
            return usual.name;
        }
    }
    const GraphResult axes = axesOf(graph, results);
    const auto shortened = [](const QString& text) {
        constexpr qsizetype longest = 16;
        return text.size() > longest ? text.left(longest - 1) + u'…' : text;
    };
    return axes.fault.isEmpty()
               ? tr("%1 and %2").arg(shortened(axes.y.symbol), shortened(axes.x.symbol))
               : shortened(toQString(graph.y));
}

QString Graphs::titleOf(const GraphResult& axes) {
    const Graph& graph = axes.graph;
    // Only German keeps the capital of a noun.
    QString x = axes.x.label;
    if (x.size() > 1 && x[1].isLower() && QLocale().language() != QLocale::German) {
        x[0] = x[0].toLower();
    }
    return axes.fault.isEmpty() ? tr("%1 against %2").arg(axes.y.label, x)
                                : tr("%1 against %2").arg(toQString(graph.y), toQString(graph.x));
}

void Graphs::store(LabBook& book, const Graph& graph) {
    const auto found = std::ranges::find(book.graphs, graph.key, &Graph::key);
    (found != book.graphs.end() ? *found : book.graphs.emplace_back()) = graph;
}

void Graphs::forget(LabBook& book, const std::string& key) {
    std::erase_if(book.graphs, [&key](const Graph& it) { return it.key == key; });
    std::erase_if(book.report.exhibits, [&key](const Exhibit& it) {
        return isOwn({key}) && (it.key == key || it.key == "points:" + key);
    });
}

Graph Graphs::another(const BookResults& results, GraphTable table, const Bookmark& bookmark) {
    const TrialResult* track = trackAt(results, bookmark);
    const std::vector<Usual> usual = usualOf(results, track);
    const auto first = std::ranges::find_if(usual, [table](const Usual& it) {
        return it.graph.of == table && (it.isWorthShowing || it.graph.key != "rebound");
    });
    Graph graph{.of = table, .x = "t", .y = "height"};
    if (first != usual.end()) {
        graph = {.of = table,
                 .x = first->graph.x,
                 .y = first->graph.y,
                 .bars = first->graph.bars,
                 .trial = first->graph.trial};
    }
    for (int number = 1; graph.key.empty() || storedGraph(*results.book, graph.key) != nullptr;
         ++number) {
        graph.key = "graph-" + std::to_string(number);
    }
    return graph;
}

} // namespace bouncelab
