#include "core/book/results.h"

#include "core/book/book_words.h"
#include "core/book/finished_trials.h"
#include "core/book/trials_of_book.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

struct ResultsAbandoned : std::exception {};

/// The middle one, or the mean of the two in the middle.
double trueMedianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::string apartOf(const TrialResult& trial, const std::vector<std::string>& settings) {
    QStringList names;
    for (const std::string& setting : settings) {
        if (const auto own = trial.settings.find(setting); own != trial.settings.end()) {
            names << BookWords::textOf(setting, own->second);
        }
    }
    return names.join(", ").toStdString();
}

GroupResult groupOf(const SetResult& set, std::optional<SettingValue> value, std::string apart,
                    Places trials) {
    std::vector<const TrialFit*> fits;
    std::vector<double> values;
    for (const std::size_t place : trials) {
        fits.push_back(&set.trials[place].fit());
        values.push_back(set.trials[place].e.value);
    }
    return {summaryOf(fits, set.trials[trials[0]].instruments), std::move(value), std::move(apart),
            std::move(trials), trueMedianOf(values)};
}

void addGroups(SetResult& set, const BookResults& results) {
    std::map<std::pair<std::optional<SettingValue>, std::string>, Places> members;
    std::set<std::string> kinds;
    Places all;
    std::vector<Vec2> points;
    std::vector<Estimate> estimates;
    std::vector<double> systematic;
    for (std::size_t place = 0; place < set.trials.size(); ++place) {
        const TrialResult& trial = set.trials[place];
        if (!trial.counts()) {
            continue;
        }
        const auto own = trial.settings.find(results.varied);
        const auto value = own != trial.settings.end() ? std::optional(own->second) : std::nullopt;
        members[{value, *kinds.insert(apartOf(trial, results.apart)).first}].push_back(
            all.emplace_back(place));
        if (value && value->index() == 0) {
            points.push_back({std::get<double>(*value), trial.e.value});
            estimates.push_back(trial.instruments.withChanceIn(trial.fit().result()));
            systematic.push_back(trial.instruments.systematicIn(trial.fit().result()));
        }
    }
    if (all.empty()) {
        return;
    }
    set.whole = groupOf(set, std::nullopt, {}, all);
    for (const auto& [key, trials] : members) {
        set.groups.push_back(groupOf(set, key.first, kinds.size() > 1 ? key.second : "", trials));
    }
    // Numbers rise. Words keep the order in which they came, and the trials with no value go last.
    std::ranges::sort(set.groups, {}, [](const GroupResult& it) {
        const double* number = it.value ? std::get_if<double>(&*it.value) : nullptr;
        return std::tuple(!it.value, number == nullptr, number != nullptr ? *number : 0,
                          it.trials[0]);
    });
    set.line = kinds.size() > 1 ? std::nullopt : fitLine(points, estimates, systematic);
}

void analyseSet(SetResult& set, const TrialResult* shown, bool simulates) {
    Places used;
    std::vector<TrialFit> fits;
    std::size_t wanted = 0;
    for (std::size_t place = 0; place < set.trials.size(); ++place) {
        const TrialResult& trial = set.trials[place];
        if (!trial.leftOut && !trial.belongsToFilm) {
            wanted = &trial == shown ? used.size() : wanted;
            used.push_back(place);
            fits.push_back(trial.fit());
            fits.back().data.name = trial.name.toStdString();
        }
    }
    if (used.empty()) {
        return;
    }
    const TrialResult& leading = set.trials[used[wanted]];
    Analysis analysis = pooledAnalysis(
        std::move(fits), wanted, [&](std::size_t it) { return set.trials[used[it]].data(); },
        leading.ball != nullptr ? std::optional(*leading.ball) : std::nullopt,
        set.trials[used[0]].instruments);
    set.followed = used[analysis.chosen];
    if (simulates || analysis.problem) {
        analysis.simulation =
            twinOf(analysis, set.hasE() ? static_cast<const Summary&>(set.followedGroup())
                                        : analysis.summary);
    }
    set.analysis = std::make_shared<const Analysis>(std::move(analysis));
}

} // namespace

const GroupResult& SetResult::followedGroup() const {
    return *std::ranges::find_if(groups, [this](const GroupResult& it) {
        return std::ranges::binary_search(it.trials, followed);
    });
}

const SetResult& BookResults::setAt(const Bookmark& bookmark) const {
    return sets[static_cast<std::size_t>(&bookmark.setIn(*book) - book->sets.data())];
}

const TrialResult* BookResults::trialAt(const Bookmark& bookmark) const {
    const BookTable* table = bookmark.tableIn(*book);
    const TrialResult* first = nullptr;
    for (const TrialResult& trial : setAt(bookmark).trials) {
        if (trial.key == bookmark.trial) {
            return &trial;
        }
        first = first == nullptr && trial.key.table == table->key ? &trial : first;
    }
    return first;
}

const TrialResult* BookResults::trial(std::optional<TrialKey> key) const {
    for (const SetResult& set : sets) {
        if (const auto found = std::ranges::find(set.trials, key, &TrialResult::key);
            found != set.trials.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::shared_ptr<const BookResults> resultsOf(const ResultsRequest& request) {
    const auto checkpoint = [&request] {
        if (!request.goOn()) {
            throw ResultsAbandoned();
        }
    };
    const auto results = std::make_shared<BookResults>(BookResults{request.book});
    try {
        for (const BookTable& table : request.book->tables) {
            const BookResults* earlier = request.earlier.get();
            const BookTable* before = earlier != nullptr ? earlier->book->find(table.key) : nullptr;
            results->tables.push_back(fitTable(table.table,
                                               before != nullptr
                                                   ? earlier->tables[static_cast<std::size_t>(
                                                         before - earlier->book->tables.data())]
                                                   : nullptr,
                                               checkpoint));
        }
        gatherTrials(*results);
        finishTrials(*results, request.earlier.get(), checkpoint);
        const TrialResult* shown = results->trialAt(request.bookmark);
        for (SetResult& set : results->sets) {
            addGroups(set, *results);
            checkpoint();
            analyseSet(set, shown,
                       request.simulatesAll || &set == &results->setAt(request.bookmark));
        }
    } catch (const ResultsAbandoned&) {
        return nullptr;
    }
    return results;
}

} // namespace bouncelab
