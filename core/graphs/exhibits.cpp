#include "core/graphs/exhibits.h"

#include "core/book/inference.h"
#include "core/book/trial_settings.h"
#include "core/graphs/graphs.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

class ExhibitList {
public:
    explicit ExhibitList(std::shared_ptr<const BookResults> results)
        : results_(std::move(results)) {}

    void addTables() {
        const std::size_t groups = comparandsOf(*results_).size();
        std::vector<ResultTable> tables = ResultTables(*results_).all();
        const bool hasMeans =
            std::ranges::count(tables, "table:mean-bounces", &ResultTable::key) > 0;
        const auto trials =
            std::ranges::find(tables, ResultTables::keyOf(GraphTable::Trials), &ResultTable::key);
        const std::size_t trialCount = trials != tables.end() ? trials->size() : 0;
        const bool several = std::ranges::any_of(
            results_->sets, [](const SetResult& it) { return it.whole.trials.size() > 1; });
        // The text gives the e of a lone trial, and a few comparisons.
        constexpr std::size_t fewComparisons = 3;
        for (ResultTable& table : tables) {
            const std::map<std::string, bool> isUsual{
                {"table:groups", several || groups > 1},
                {"table:comparison", table.size() > fewComparisons && results_->varied.empty()},
                {"table:trials", several && trialCount > groups},
                {"table:speeds", false},
                {"table:bounces", !hasMeans && table.size() > trialCount}};
            entries_.push_back({{table.key, !isUsual.contains(table.key) || isUsual.at(table.key)},
                                table.caption,
                                {},
                                std::make_shared<const ResultTable>(std::move(table))});
        }
    }

    /// `usual` is false for a track that is not the first of its data set.
    void addGraphsAt(const Bookmark& bookmark, bool usual) {
        for (const Graph& graph : Graphs::at(*results_, bookmark)) {
            if (std::ranges::count(entries_, graph.key, [](auto& it) { return it.exhibit.key; }) ==
                0) {
                add(graph, usual);
            }
        }
        if (const TrialResult* track = Graphs::trackAt(*results_, bookmark)) {
            const std::string key =
                Graphs::keyFor(ResultTables::keyOf(GraphTable::Frames), track->key);
            if (std::ranges::count(entries_, key, [](auto& it) { return it.exhibit.key; }) == 0) {
                ResultTable table = ResultTables::frames(results_, track->key);
                entries_.push_back({{key, false},
                                    table.caption,
                                    {},
                                    std::make_shared<const ResultTable>(std::move(table))});
            }
        }
    }

    /// The table of the single trials is long, so it comes last.
    std::vector<Exhibits::Entry> entries() && {
        const auto trials =
            std::ranges::find(entries_, "table:trials", [](auto& it) { return it.exhibit.key; });
        std::rotate(trials, trials + (trials != entries_.end() ? 1 : 0), entries_.end());
        return std::move(entries_);
    }

private:
    /// Where the drop height was varied, the table of the groups has those means already.
    [[nodiscard]] bool repeatsADrop(const Graph& graph) const {
        return std::ranges::any_of(resultOf(graph, *results_).series,
                                   [](auto& it) { return !it.means.empty(); }) &&
               !TrialSettings::isDropHeight(results_->varied);
    }

    void add(const Graph& graph, bool usual) {
        const std::string stem = Graphs::stemOf(graph.key);
        const auto eChanges = [](const SetResult& it) {
            return it.hasE() && it.analysis->trendShows;
        };
        const bool hasRebounds =
            std::ranges::count(entries_, "rebound", [](auto& it) { return it.exhibit.key; }) > 0;
        const bool changed = std::ranges::count(results_->book->graphs, graph.key, &Graph::key) > 0;
        const bool shown =
            changed || (stem == "speed"   ? std::ranges::any_of(results_->sets, eChanges)
                        : stem == "trend" ? !hasRebounds
                                          : usual && stem != "acceleration" && stem != "series");
        QString title = Graphs::titleOf(axesOf(graph, *results_));
        const auto hasTrials = [](const SetResult& it) { return !it.trials.empty(); };
        if (const TrialResult* trial = results_->trial(graph.trial);
            trial != nullptr && (std::ranges::count_if(results_->sets, hasTrials) > 1 ||
                                 results_->sets[0].whole.trials.size() != 1)) {
            title += ", " + trial->name;
        }
        entries_.push_back({{graph.key, shown}, title, graph});
        const std::vector<Exhibit>& said = results_->book->report.exhibits;
        const auto own = std::ranges::find(said, graph.key, &Exhibit::key);
        if (graph.of == GraphTable::Trials || (graph.of == GraphTable::Bounces && changed)) {
            entries_.push_back({{"points:" + graph.key, stem == "rebound" && repeatsADrop(graph)},
                                ResultTables::tr("%1, in numbers")
                                    .arg(own != said.end() && !own->caption.empty()
                                             ? toQString(own->caption).simplified()
                                             : title),
                                graph});
        }
    }

    std::shared_ptr<const BookResults> results_;
    std::vector<Exhibits::Entry> entries_;
};

} // namespace

QString Exhibits::Entry::caption() const {
    return exhibit.caption.empty() ? title : toQString(exhibit.caption).simplified();
}

std::vector<Exhibits::Entry> Exhibits::of(const std::shared_ptr<const BookResults>& results,
                                          const Bookmark& bookmark) {
    ExhibitList list(results);
    const auto addTrack = [&](std::optional<TrialKey> key) {
        for (const SetResult& set : results->sets) {
            if (std::ranges::count(set.trials, key, &TrialResult::key) > 0) {
                list.addGraphsAt({.set = set.set.key, .trial = key.value()}, false);
            }
        }
    };
    list.addTables();
    constexpr std::size_t mostSets = 4;
    for (const SetResult& set : results->sets | std::views::take(mostSets)) {
        list.addGraphsAt({.set = set.set.key}, true);
    }
    std::set<std::optional<TrialKey>> tracks{bookmark.trial};
    for (const Graph& graph : results->book->graphs) {
        tracks.insert(graph.trial);
    }
    for (const Exhibit& exhibit : results->book->report.exhibits) {
        tracks.insert(exhibit.shown ? Graphs::trialOf(exhibit.key) : std::nullopt);
    }
    std::ranges::for_each(tracks, addTrack);
    list.addGraphsAt(bookmark, false);
    return arranged(std::move(list).entries(), results->book->report);
}

std::vector<Exhibits::Entry> Exhibits::arranged(std::vector<Entry> entries,
                                                const ReportPlan& plan) {
    auto next = entries.begin();
    for (const Exhibit& exhibit : plan.exhibits) {
        const auto found = std::find_if(
            next, entries.end(), [&](const Entry& it) { return it.exhibit.key == exhibit.key; });
        if (found != entries.end()) {
            found->exhibit = exhibit;
            std::rotate(next++, found, found + 1);
        }
    }
    return entries;
}

} // namespace bouncelab
