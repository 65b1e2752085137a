// Readings in which each row has its own drop height or speed, and so holds whole trials.

#include "core/fitting/analysis.h"
#include "core/scene/limits.h"
#include "core/tables/clocks.h"
#include "core/tables/drop_column.h"
#include "core/tables/list_weighing.h"
#include "core/tables/rebound_columns.h"
#include "core/tables/statements.h"
#include "core/tables/units.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

class RowFinder {
    Q_DECLARE_TR_FUNCTIONS(RowFinder)
    using Says = Heading::Meaning;

public:
    RowFinder(const BlockSource& source, const DataHints& hints)
        : source_(source), block_(*source.block), hints_(hints), told_(block_, hints),
          table_(block_) {}

    [[nodiscard]] std::vector<TableReading> readings() {
        if (allows(DataKind::Heights) && !hints_.time) {
            addRebounds();
        }
        if (allows(DataKind::Speeds)) {
            addSpeeds();
        }
        if (hints_.kind ? hints_.kind == DataKind::Stop : !hints_.time && !hints_.height) {
            addTimes();
        }
        return std::move(found_);
    }

private:
    [[nodiscard]] bool allows(DataKind kind) const { return hints_.kind.value_or(kind) == kind; }

    template <class Test>
    [[nodiscard]] Places openColumns(Test test) const {
        Places columns = columnsWith(table_.duties, Duty::Open);
        std::erase_if(columns, [&](std::size_t i) { return !test(table_.headings[i]); });
        return columns;
    }

    /// With no word for it, a drop height is a column of round numbers, or a height before
    /// rebounds.
    [[nodiscard]] std::vector<Places> likelyDrops() const {
        std::map<std::pair<std::string, std::size_t>, Places> byHeading;
        for (const std::size_t i : openColumns([](const Heading& it) {
                 return (it.meaning == Says::Unknown || it.meaning == Says::Height) &&
                        !it.isTime() && !it.has(Word::Thing) && !it.has(Word::Mean);
             })) {
            const DataColumn& column = block_.sheet[i];
            const Heading& heading = table_.headings[i];
            if (!table_.hasKin(i) && (holdsRoundNumbers(column) || heading.isLength() ||
                                      heading.meaning == Says::Height)) {
                byHeading[{column.heading, column.heading.empty() ? i : 0}].push_back(i);
            }
        }
        std::vector<Places> sets;
        std::ranges::move(byHeading | std::views::values, std::back_inserter(sets));
        std::ranges::sort(sets);
        constexpr std::size_t mostTried = 4;
        sets.resize(std::min(sets.size(), mostTried));
        return sets;
    }

    void addRebounds() {
        const Places named = columnsWith(table_.duties, Duty::Drop);
        const Places stated = openColumns(
            [](const Heading& it) { return it.meaning == Says::Apex && !it.dropHeight.isEmpty(); });
        if (!told_.height.empty()) {
            return addToldRebounds(named);
        }
        if (named.empty() && stated.empty()) {
            std::ranges::for_each(likelyDrops(),
                                  [this](const Places& it) { addReboundsIfFrom(it); });
            return;
        }
        const Places values =
            stated.size() > 1 || named.empty() ? stated : table_.reboundsFrom(named);
        // Bare numbers are rebounds for sure only if they grow with the drop height.
        const bool bare =
            std::ranges::all_of(values, [this](std::size_t i) { return table_.isBare(i); }) &&
            !varies(block_.sheet[named.at(0)].values);
        addRebounds(named, values, !bare || hints_.kind.has_value());
    }

    /// Unless one is named so, the first of the user's columns is the drop height.
    void addToldRebounds(const Places& named) {
        Places values = told_.height;
        const auto own = std::ranges::find_first_of(values, named);
        const bool leads = named.empty() && values.size() > 1 && !table_.statesDrops(values);
        const Places drops = own != values.end() ? Places{*own} : leads ? Places{values[0]} : named;
        std::erase_if(values, [&](std::size_t i) { return std::ranges::count(drops, i) > 0; });
        if (!drops.empty() || table_.statesDrops(values)) {
            addRebounds(drops, values,
                        !named.empty() || hints_.trials || table_.statesDrops(values));
        } else if (values.size() == 1) {
            std::ranges::for_each(likelyDrops(),
                                  [&](const Places& it) { addRebounds(it, values, false); });
        }
    }

    /// For columns that may be drop heights.
    void addReboundsIfFrom(const Places& drops) {
        const Places values = table_.reboundsFrom(drops);
        if (values.empty() || hasClock()) {
            return;
        }
        const Heading& heading = table_.headings[drops[0]];
        const bool round = holdsRoundNumbers(block_.sheet[drops[0]]);
        const bool worded = table_.namesRebound(values[0]) &&
                            (heading.isLength() || heading.meaning == Says::Height);
        const bool measured =
            heading.isLength() && table_.headings[values[0]].isLength() && block_.sheet.rows() > 1;
        if (round || worded ||
            (heading.isLength() && ColumnProfile(block_.sheet[drops[0]], whole()).rises > 0)) {
            addRebounds(drops, values, drops[0] < values[0] && (worded || (round && measured)));
        }
    }

    [[nodiscard]] Runs whole() const { return TableLayout().runsOver(block_.sheet.rows()); }

    [[nodiscard]] bool hasClock() const {
        return std::ranges::any_of(profilesOf(block_, whole()), [](const ColumnProfile& it) {
            return it.even && it.filled > limits::trackPoints && namesClock(it.heading);
        });
    }

    /// `sure` if the table's words or the user say that these are drop heights.
    void addRebounds(const Places& drops, const Places& values, bool sure) {
        if (values.empty() || std::ranges::find_first_of(values, drops) != values.end()) {
            return;
        }
        if (const Heading& first = table_.headings[values[0]];
            titleSaysTimes() && !hints_.kind && !first.isLength() && first.meaning != Says::Apex) {
            return;
        }
        const TableLayout pairs = table_.pairsOf(drops, values);
        BlockSource source = source_;
        source.block = std::make_shared<const Block>(withUnitsMatched(block_, pairs));
        const ReboundTable matched(*source.block);
        const bool cells = hints_.trials == TrialsIn::Cells;
        const Succession down = cells ? Succession::None : matched.successionDown(pairs);
        const Succession across = cells ? Succession::None : matched.successionAcross(pairs);
        const bool series =
            across == Succession::Sure || (across == Succession::Possible && hints_.trials);
        if ((down == Succession::Sure && !hints_.trials) || (!sure && down != Succession::None)) {
            return;
        }
        const bool contested =
            !hints_.trials && (down == Succession::Possible || across == Succession::Possible);
        const auto add = [&](TableLayout layout) {
            const auto backing = sure                                    ? Backing::Name
                                 : table_.headings[values[0]].isLength() ? Backing::Unit
                                                                         : Backing::None;
            found_.push_back(ListWeigher(source, hints_)
                                 .weighed({.layout = std::move(layout),
                                           .values = values,
                                           .paired = true,
                                           .byStructure = sure,
                                           .contested = contested},
                                          {DataKind::Heights, backing}));
        };
        if (!series) {
            add(pairs);
        }
        // One row cannot hold the series of several balls.
        const bool oneBall =
            block_.sheet[values.front()].group == block_.sheet[values.back()].group;
        if (across != Succession::None && sure && oneBall) {
            add(matched.seriesOf(pairs));
        }
    }

    void addSpeeds() {
        Places before =
            openColumns([](const Heading& it) { return it.meaning == Says::SpeedBefore; });
        Places after =
            openColumns([](const Heading& it) { return it.meaning == Says::SpeedAfter; });
        if (after.empty() && !before.empty()) {
            after = openColumns([](const Heading& it) {
                return !it.isLength() && !it.isTime() &&
                       (it.has(Word::After) || it.meaning == Says::Trial);
            });
        }
        if (hints_.kind && (before.empty() || after.empty() || !told_.height.empty())) {
            after = told_.height;
            for (std::size_t i = 0; i < table_.duties.size() && told_.height.empty(); ++i) {
                const Heading& heading = table_.headings[i];
                const bool speed = heading.metresPerSecond || heading.has(Word::Speed);
                after.insert(
                    after.end(),
                    table_.duties[i] != Duty::Empty &&
                            (speed || (table_.duties[i] == Duty::Open && heading.unit.isEmpty()))
                        ? 1
                        : 0,
                    i);
            }
            before.assign(after.begin(), after.begin() + (after.empty() ? 0 : 1));
            after.erase(after.begin(), after.begin() + std::ssize(before));
        } else if (hints_.time || hints_.height) {
            return;
        }
        after = table_.withoutMeans(after);
        if (!before.empty() && !after.empty()) {
            found_.push_back(
                ListWeigher(source_, hints_)
                    .weighed({.layout = table_.pairsOf(table_.withoutMeans(before), after),
                              .values = after,
                              .paired = true,
                              .byStructure = true},
                             {DataKind::Speeds, Backing::Name}));
        }
    }

    [[nodiscard]] bool titleSaysTimes() const {
        return block_.title.contains(wordsFor(Word::Time)) &&
               !spansStatedIn(block_.title).empty() &&
               (block_.title.contains(wordsFor(Word::Flight)) ||
                block_.title.contains(wordsFor(Word::Rest)));
    }

    [[nodiscard]] std::vector<TimedSpan> spansInTitle() const {
        return source_.words().contains(wordsFor(Word::Rest)) ? std::vector{TimedSpan()}
               : titleSaysTimes()                             ? spansStatedIn(block_.title)
                                                              : std::vector<TimedSpan>();
    }

    /// The columns of times, gathered by what their headings say was timed.
    [[nodiscard]] std::vector<std::pair<std::vector<TimedSpan>, Places>>
    timeColumns(const Places& drops) const {
        const bool insists = hints_.kind.has_value();
        const std::vector<TimedSpan> ofTitle = spansInTitle();
        const bool titled = !ofTitle.empty();
        Places times = !told_.time.empty() ? told_.time : openColumns([](const Heading& it) {
            return !it.isLength() && (it.isTime() || it.has(Word::Time) || it.has(Word::Rest) ||
                                      it.has(Word::Flight) || it.meaning == Says::Time);
        });
        if (times.empty() && (insists || titled)) {
            times = openColumns([](const Heading& it) {
                return !it.isLength() && (it.meaning == Says::Trial || it.meaning == Says::Unknown);
            });
        }
        std::erase_if(times, [&](std::size_t i) { return std::ranges::count(drops, i) > 0; });
        times = told_.time.empty() ? table_.withoutMeans(times) : times;
        std::vector<std::pair<std::vector<TimedSpan>, Places>> sets;
        for (const std::size_t column : times) {
            static const QRegularExpression trialNumber(QStringLiteral(R"(\d+(?=\D*$))"));
            QString heading =
                toQString(block_.sheet[column].group + ' ' + block_.sheet[column].heading);
            heading = dropStatedIn(heading).value_or(StatedDrop{{}, heading}).rest;
            std::vector<TimedSpan> spans =
                spansStatedIn(table_.hasKin(column) ? heading.remove(trialNumber) : heading);
            spans = spans.empty() ? ofTitle : spans;
            spans = told_.time.empty() ? spans : std::vector<TimedSpan>();
            const auto same =
                std::ranges::find(sets, spans, [](const auto& it) { return it.first; });
            (same != sets.end() ? *same : sets.emplace_back(spans, Places()))
                .second.push_back(column);
        }
        // One that says what it is leaves no room for those that do not.
        if (sets.size() > 1) {
            std::erase_if(sets, [](const auto& it) { return it.first.empty(); });
        }
        return sets;
    }

    [[nodiscard]] Places firstHeight() const {
        const Places heights = openColumns([](const Heading& it) {
            return it.meaning == Says::Height || (it.isLength() && it.meaning == Says::Unknown);
        });
        return heights.empty() ? Places() : Places{heights[0]};
    }

    /// Whether each time is about that of a flight to the height beside it, with nothing lost.
    [[nodiscard]] bool areOwnFlights(const TableLayout& pairs) const {
        if (pairs.columnsOf(Part::Drop).empty()) {
            return false;
        }
        Measurement data = measurementOf(block_, pairs, DataKind::Stop, hints_);
        data.timed = {1, 2};
        settleUnits(data, {}, hints_.framesPerSecond);
        const Analysis analysis = analyse(data, false);
        constexpr double nearlyAll = 0.96;
        return !analysis.problem && analysis.best.mean > nearlyAll;
    }

    void addTimes() {
        const bool insists = hints_.kind.has_value();
        Places drops =
            told_.height.empty() ? columnsWith(table_.duties, Duty::Drop) : Places{told_.height[0]};
        const bool named = !drops.empty();
        drops = named ? drops : firstHeight();
        auto sets = timeColumns(drops);
        if (insists && sets.size() > 1) {
            sets = {std::ranges::max(sets, {}, [&](const auto& it) {
                return std::ranges::count(it.first, hints_.settings.timed);
            })};
        }
        for (const auto& [stated, times] : sets) {
            const bool dropped =
                named || table_.statesDrops(times) ||
                (!stated.empty() && !drops.empty() && holdsRoundNumbers(block_.sheet[drops[0]]));
            const bool toRest = stated == std::vector{TimedSpan()};
            const TableLayout pairs = table_.pairsOf(drops, times);
            // Beside the numbers of the bounces, a height is an apex and not a drop.
            const bool ofOneDrop =
                !named && !insists && !toRest && !table_.statesDrops(times) &&
                (!columnsWith(table_.duties, Duty::BounceNumber).empty() || areOwnFlights(pairs));
            if ((drops.empty() && !dropped) || ofOneDrop) {
                continue;
            }
            if (insists) {
                addTimed(pairs, hints_.settings.timed, true);
            } else if (!hasClock() &&
                       (toRest || (dropped && !table_.timesFollowEachOther(pairs)))) {
                addEachTimed(pairs, stated);
            }
        }
    }

    /// With none stated, the time may be to rest or of one flight.
    void addEachTimed(const TableLayout& pairs, const std::vector<TimedSpan>& stated) {
        for (const TimedSpan span : stated.empty() ? std::vector<TimedSpan>{{}, {1, 2}} : stated) {
            addTimed(pairs, span, stated.size() == 1);
        }
    }

    void addTimed(const TableLayout& pairs, TimedSpan span, bool sure) {
        TableReading reading{.source = source_.block,
                             .layout = pairs,
                             .values = pairs.columnsOf(Part::Value),
                             .paired = true};
        if (!span.holdsAFlight()) {
            return;
        }
        reading.data = measurementOf(block_, pairs, DataKind::Stop, hints_);
        reading.data.timed = span;
        settleUnits(reading.data, {}, hints_.framesPerSecond);
        if (const std::vector<double>& times = block_.sheet[reading.values[0]].values;
            !reading.data.secondsPerUnit && !table_.headings[reading.values[0]].isTime()) {
            constexpr double longestInSeconds = 100;
            reading.data.secondsPerUnit =
                std::ranges::any_of(times, [](double it) { return it > longestInSeconds; }) ? 1e-3
                                                                                            : 1;
        }
        const Analysis analysis = analyse(reading.data, false);
        reading.problem = analysis.problem;
        reading.e = analysis.best.estimate;
        // The time of the fall, taken for a first flight, gives a half.
        const bool mayBeFall = span == TimedSpan{1, 2} && std::abs(reading.e.value - 0.5) < 0.02 &&
                               !table_.headings[reading.values[0]].has(Word::Bounce) &&
                               !hints_.kind;
        constexpr double leastLikely = 0.35;
        const bool likely =
            reading.e.value > leastLikely && analysis.best.count == analysis.trials.size();
        constexpr double enoughToAsk = 5;
        reading.plausibility.evidence = sure || likely ? enoughToAsk : 0;
        reading.backing = sure ? Backing::Name : Backing::None;
        // Without its units it is still the right reading, and those are asked for.
        const bool lacksUnit =
            reading.problem && (reading.problem->kind == DataProblem::Kind::NoLengthScale ||
                                reading.problem->kind == DataProblem::Kind::NoTimeScale);
        reading.convincing = sure && !mayBeFall && (!reading.problem || lacksUnit);
        reading.byStructure = sure || (likely && !reading.problem &&
                                       columnsWith(table_.duties, Duty::BounceNumber).empty());
        found_.push_back(std::move(reading));
    }

    const BlockSource& source_;
    const Block& block_;
    const DataHints& hints_;
    NamedColumns told_;
    ReboundTable table_;
    std::vector<TableReading> found_;
};

} // namespace

std::vector<TableReading> trialsInRows(const BlockSource& source, const DataHints& hints) {
    return RowFinder(source, hints).readings();
}

} // namespace bouncelab
