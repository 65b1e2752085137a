#include "core/book/trials_of_book.h"

#include "core/book/book_words.h"
#include "core/book/experiments.h"
#include "core/book/trial_settings.h"
#include "core/tables/vocabulary.h"
#include "core/words/fit_words.h"
#include "core/words/messages.h"

#include <QFileInfo>

namespace bouncelab {
namespace {

/// Within its table: what its heading or its row says, if that tells it from the others.
QString ownNameOf(const FittedTable& table, std::size_t place) {
    const ReadTable& written = table.table;
    if (written.layout.trials == TableLayout::Trials::InCells &&
        written.layout.columnsOf(Part::Value).size() > 1) {
        const CellPlace cell = table.laid.trials[place].anchor();
        return FitWords::tr("Row %1").arg(cell.row + 1) + ", " +
               BookWords::withoutUnit(written.headingOf(cell.column).toStdString());
    }
    const std::string& name = table.fits[place]->data.name;
    const bool unique =
        std::ranges::count_if(table.fits, [&](auto& it) { return it->data.name == name; }) == 1;
    return unique && !name.empty() && table.fits.size() > 1
               ? toQString(name).simplified()
               : FitWords::tr("Trial %1").arg(place + 1);
}

void nameTrials(std::vector<TrialResult>& trials) {
    const bool oneTable =
        std::ranges::all_of(trials, [&](auto& it) { return it.table == trials[0].table; });
    for (TrialResult& trial : trials) {
        if (trial.name.isEmpty()) {
            const QString source = toQString(trial.table->table.reading.name).simplified();
            const QString file =
                source.contains(u',') ? source : QFileInfo(source).completeBaseName();
            const QString own = ownNameOf(*trial.table, trial.place);
            trial.name = oneTable ? own : trial.table->fits.size() == 1 ? file : file + ", " + own;
        }
    }
}

/// Under the first spelling of each name, whatever its letter case.
void addSettings(const Settings& more, Settings& settings, std::vector<std::string>& known) {
    for (const auto& [name, value] : more) {
        const QString wanted = toQString(name);
        const auto same = std::ranges::find_if(known, [&](const std::string& it) {
            return toQString(it).compare(wanted, Qt::CaseInsensitive) == 0;
        });
        const bool cleared = value == SettingValue(std::string());
        if (cleared) {
            settings.erase(same != known.end() ? *same : name);
        } else {
            settings[same != known.end() ? *same : known.emplace_back(name)] = value;
        }
    }
}

/// Measured numbers such as 100.2 and 99.8 are meant to be one.
bool varies(const std::vector<TrialResult>& trials, const std::string& setting) {
    std::set<SettingValue> values;
    for (const TrialResult& trial : trials) {
        if (const auto found = trial.settings.find(setting); found != trial.settings.end()) {
            values.insert(found->second);
        }
    }
    if (values.size() < 2 || values.rbegin()->index() == 1) {
        return values.size() > 1;
    }
    const auto [low, high] =
        std::pair(std::get<double>(*values.begin()), std::get<double>(*values.rbegin()));
    constexpr double leastShare = 0.05;
    return high - low > leastShare * std::max(std::abs(low), std::abs(high));
}

/// A film's sound is of the same method as its film.
void addMethods(SetResult& set, std::vector<std::string>& known) {
    std::set<QString> films;
    for (const TrialResult& trial : set.trials) {
        if (const ReadTable& table = trial.table->table; table.isOfFilm()) {
            films.insert(table.media->path);
        }
    }
    const auto methodOf = [&films](const TrialResult& trial) {
        const ReadTable& table = trial.table->table;
        return table.media && films.contains(table.media->path) ? Experiment::Track
                                                                : Experiments::of(table);
    };
    if (std::ranges::adjacent_find(set.trials, std::not_equal_to(), methodOf) == set.trials.end()) {
        return;
    }
    for (TrialResult& trial : set.trials) {
        addSettings({{TrialSettings::method(), Experiments::nameOf(methodOf(trial)).toStdString()}},
                    trial.settings, known);
    }
}

/// For each of its values, the kind of ball that it names. Empty unless those are several.
std::map<SettingValue, std::string> kindsOfBallIn(const SetResult& set,
                                                  const std::string& setting) {
    std::map<SettingValue, std::string> kinds;
    std::set<std::string> distinct;
    QString words = toQString(setting);
    for (const TrialResult& trial : set.trials) {
        if (const auto own = trial.settings.find(setting);
            own != trial.settings.end() && !kinds.contains(own->second)) {
            const QString text = BookWords::textOf(own->second);
            distinct.insert(kinds[own->second] = kindOfBallIn(text));
            words += u' ' + text;
        }
    }
    // Marble, steel and rubber are floors too.
    const bool ofBalls = words.contains(wordsFor(Word::Ball)) || !distinct.contains({});
    return distinct.size() > 1 && ofBalls && !words.contains(wordsFor(Word::Floor))
               ? kinds
               : decltype(kinds)();
}

/// Among several kinds of ball, the one that was named holds only for its own kind.
void keepBallToItsKind(SetResult& set, const std::vector<std::string>& settings) {
    for (const std::string& setting : set.set.ball ? settings : std::vector<std::string>()) {
        const std::map<SettingValue, std::string> kinds = kindsOfBallIn(set, setting);
        for (TrialResult& trial : set.trials) {
            const auto own = trial.settings.find(setting);
            if (!kinds.empty() && own != trial.settings.end() &&
                kinds.at(own->second) != set.set.ball->body.preset) {
                trial.ball = nullptr;
            }
        }
    }
}

/// Unless the user chose: balls, floors and methods first, and the drop height last.
void chooseVaried(BookResults& results) {
    std::vector<std::string> varying;
    std::ranges::copy_if(results.settings, std::back_inserter(varying),
                         [&](const std::string& setting) {
                             return std::ranges::any_of(results.sets, [&](const SetResult& it) {
                                 return varies(it.trials, setting);
                             });
                         });
    const auto first = std::ranges::min_element(varying, {}, [](const std::string& it) {
        return std::tuple(it != TrialSettings::method(), !TrialSettings::keepsApart(it),
                          TrialSettings::isDropHeight(it));
    });
    const std::optional<std::string>& chosen = results.book->varied;
    const bool holds =
        chosen && (chosen->empty() || std::ranges::count(results.settings, *chosen) > 0);
    results.varied = holds ? *chosen : first != varying.end() ? *first : "";
    // With nothing varied the user has said that the trials are alike, which methods and labs never
    // are.
    std::ranges::copy_if(varying, std::back_inserter(results.apart), [&](const std::string& it) {
        return it != results.varied &&
               (results.varied.empty() ? it == TrialSettings::method() || it == TrialSettings::lab()
                                       : TrialSettings::keepsApart(it));
    });
}

} // namespace

void gatherTrials(BookResults& results) {
    const LabBook& book = *results.book;
    for (const DataSet& set : book.sets) {
        results.sets.push_back({set});
    }
    for (std::size_t i = 0; i < book.tables.size(); ++i) {
        const BookTable& table = book.tables[i];
        const FittedTable& fitted = *results.tables[i];
        for (std::size_t place = 0; place < fitted.fits.size(); ++place) {
            const CellPlace anchor = fitted.laid.trials[place].anchor();
            const TrialNotes notes =
                table.trials.contains(anchor) ? table.trials.at(anchor) : TrialNotes();
            if (notes.use == TrialNotes::Use::Removed) {
                continue;
            }
            const DataSet& set = *book.find(notes.set.value_or(table.set));
            const DataSet& origin = table.origin ? *table.origin : set;
            const std::optional<RealBall>& ball = set.ball ? set.ball : origin.ball;
            TrialResult trial{{table.key, anchor},
                              toQString(notes.name).simplified(),
                              {},
                              notes.use == TrialNotes::Use::LeftOut,
                              results.tables[i],
                              place,
                              ball ? &*ball : nullptr,
                              set.instruments != Instruments() ? set.instruments
                                                               : origin.instruments};
            trial.reason = toQString(notes.reason).simplified();
            addSettings(fitted.settings[place], trial.settings, results.settings);
            addSettings(notes.settings, trial.settings, results.settings);
            results.sets[static_cast<std::size_t>(&set - book.sets.data())].trials.push_back(
                std::move(trial));
        }
    }
    for (SetResult& set : results.sets) {
        nameTrials(set.trials);
        keepBallToItsKind(set, results.settings);
        addMethods(set, results.settings);
    }
    chooseVaried(results);
}

} // namespace bouncelab
