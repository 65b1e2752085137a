#include "core/graphs/result_tables.h"

#include "core/book/book_words.h"
#include "core/book/inference.h"
#include "core/words/fit_words.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

using TableValue = ResultTable::Value;

TableValue numberOf(std::optional<double> value) {
    return ResultTable::numberIf(value.has_value(), value.value_or(0));
}

template <class Read>
double meanOf(const std::vector<Bounce>& bounces, Read read) {
    double sum = 0;
    for (const Bounce& bounce : bounces) {
        sum += std::invoke(read, bounce);
    }
    return sum / static_cast<double>(bounces.size());
}

/// For each number, the bounces of the group's trials that have it.
std::map<std::size_t, std::vector<Bounce>> bouncesOf(const SetResult& set,
                                                     const GroupResult& group) {
    std::map<std::size_t, std::vector<Bounce>> byNumber;
    for (const std::size_t trial : group.trials) {
        for (const Bounce& bounce : set.trials[trial].fit().result().bounces) {
            byNumber[bounce.number].push_back(bounce);
        }
    }
    return byNumber;
}

Pooled poolOf(std::span<const Bounce> bounces) {
    std::vector<Estimate> estimates(bounces.size());
    std::ranges::transform(bounces, estimates.begin(), &Bounce::e);
    return pool(estimates);
}

/// The one height from which a group's rebounds were typed, and their mean.
class MeanRebounds {
public:
    explicit MeanRebounds(const BookResults& results)
        : table_(Variables::of(results, GraphTable::Trials, {})) {
        for (std::size_t row = 0; row < table_.size; ++row) {
            rows_[table_.rowAt(row).trial] = row;
        }
    }

    [[nodiscard]] QString unit() { return table_.size > 0 ? table_[u"drop"].unit.value() : ""; }

    std::array<TableValue, 3> of(const SetResult& set, const GroupResult& group) {
        std::vector<Estimate> rebounds;
        std::set<double> drops;
        for (const std::size_t place : group.trials) {
            const TrialResult& trial = set.trials[place];
            if (trial.data().kind != DataKind::Heights) {
                return {};
            }
            rebounds.push_back(table_[u"rebound"].read(rows_.at(&trial)).estimate);
            drops.insert(table_[u"drop"].read(rows_.at(&trial)).estimate.value);
        }
        const bool alike = *drops.rbegin() - *drops.begin() <= 1e-9 * *drops.begin();
        const Pooled mean = pool(rebounds);
        const double ruler =
            table_[u"rebound"].read(rows_.at(&set.trials[group.trials[0]])).systematic;
        return {ResultTable::numberIf(alike, *drops.begin()),
                ResultTable::numberIf(alike, mean.mean),
                ResultTable::numberIf(alike && (mean.count > 1 || ruler > 0),
                                      mean.estimate.widenedBy(ruler).uncertainty)};
    }

private:
    VariableTable table_;
    std::map<const TrialResult*, std::size_t> rows_;
};

} // namespace

std::string ResultTables::keyOf(GraphTable table) {
    return "table:" + std::string(graphTableKeys.at(static_cast<std::size_t>(table)));
}

std::vector<ResultTable> ResultTables::all() const {
    std::vector<ResultTable> tables;
    for (auto& [key, table] : std::to_array<std::pair<std::string, ResultTable>>(
             {{"table:groups", groups()},
              {"table:comparison", agreements()},
              {keyOf(GraphTable::Trials), trials()},
              {keyOf(GraphTable::Bounces), bounces()},
              {"table:speeds", speeds()},
              {"table:mean-bounces", meanBounces()},
              {"table:heard", heardBounces()}})) {
        if (table.size() > 0) {
            tables.emplace_back(std::move(table)).key = key;
        }
    }
    // The headline has the e of a lone trial, so its bounces say more.
    if (results_.sets.size() == 1 && results_.sets[0].whole.trials.size() == 1) {
        tables.erase(tables.begin());
        std::ranges::reverse(tables | std::views::take(2));
    }
    return tables;
}

TableValue ResultTables::nameOf(const SetResult& set) const {
    return results_.sets.size() > 1 ? TableValue(bouncelab::nameOf(set.set).toStdString())
                                    : TableValue();
}

ResultTable ResultTables::heardBounces() const {
    ResultTable table{tr("Picture and sound"),
                      tr("Each bounce as the film shows it, and as its sound does"),
                      {{tr("Data set")},
                       {tr("Trial")},
                       {tr("Bounce"), 0},
                       {tr("Textbook e seen")},
                       {"±"},
                       {tr("Textbook e heard")},
                       {"±"}}};
    for (const SetResult& set : results_.sets) {
        for (const std::size_t trial : set.whole.trials) {
            for (const auto& [number, seen, heard] : set.trials[trial].fit().heard) {
                table.rows.push_back({nameOf(set), set.trials[trial].name.toStdString(),
                                      static_cast<double>(number), seen.value, seen.uncertainty,
                                      heard.value, heard.uncertainty});
            }
        }
    }
    table.roundToUncertainty({4}, {3, 5, 6}, 3);
    return std::move(table).withoutEmptyColumns();
}

ResultTable ResultTables::meanBounces() const {
    ResultTable table{tr("Mean of each bounce"),
                      tr("The means of each group's first bounces, its second bounces and so on"),
                      {{tr("Group")},
                       {tr("Bounce"), 0},
                       {tr("Trials"), 0},
                       {tr("Apex before (m)"), 3},
                       {tr("Apex (m)"), 3},
                       {tr("Flight time (s)"), 3},
                       {tr("Speed in (m/s)"), 2},
                       {"e"},
                       {"±"},
                       {tr("Energy lost (%)"), 1}}};
    const bool oneGroup = comparandsOf(results_).size() == 1;
    bool saysMore = false;
    for (const SetResult& set : results_.sets) {
        for (const GroupResult& group : set.groups) {
            for (const auto& [number, bounces] : bouncesOf(set, group)) {
                const Pooled e = poolOf(bounces);
                saysMore = saysMore || (number > 1 && e.count > 1);
                table.rows.push_back(
                    {oneGroup ? TableValue()
                              : BookWords::nameOf(results_, set, group).toStdString(),
                     static_cast<double>(number), static_cast<double>(e.count),
                     meanOf(bounces, [](auto& it) { return it.apexes[0]; }),
                     meanOf(bounces, [](auto& it) { return it.apexes[1]; }),
                     meanOf(bounces, [](auto& it) { return it.flightTimes[1]; }),
                     meanOf(bounces, &Bounce::speed), e.mean, e.estimate.uncertainty,
                     meanOf(bounces, [](auto& it) { return 100 * (1 - it.e.squared().value); })});
            }
        }
    }
    table.rows.resize(saysMore ? table.rows.size() : 0);
    table.roundToUncertainty({8}, {7}, 2);
    return std::move(table).withoutEmptyColumns();
}

ResultTable ResultTables::groups() const {
    MeanRebounds rebounds(results_);
    ResultTable table{tr("Groups"),
                      tr("The result of each group. ± is a standard uncertainty"),
                      {{tr("Group")},
                       {tr("Trials"), 0},
                       {withUnit(tr("Drop height"), rebounds.unit())},
                       {withUnit(tr("Mean rebound"), rebounds.unit())},
                       {"±"},
                       {tr("Mean e")},
                       {tr("Median")},
                       {tr("SD")},
                       {tr("Standard error")},
                       {tr("± from instruments")},
                       {tr("± in all")},
                       {tr("Textbook e")},
                       {tr("Impact speed (m/s)"), 2}}};
    const bool anyIsTrue = std::ranges::any_of(results_.sets, [](const SetResult& set) {
        return std::ranges::any_of(set.groups, &GroupResult::isTrue);
    });
    const bool needsTotal = std::ranges::any_of(results_.sets, [](const SetResult& set) {
        return std::ranges::any_of(
            set.groups, [](const GroupResult& it) { return it.total.uncertainty != it.e.error; });
    });
    for (const SetResult& set : results_.sets) {
        for (const GroupResult& group : set.groups) {
            const Pooled& e = group.e;
            const auto [drop, rebound, doubt] = rebounds.of(set, group);
            table.rows.push_back(
                {BookWords::nameOf(results_, set, group).toStdString(),
                 static_cast<double>(e.count), drop, rebound, doubt, e.mean,
                 ResultTable::numberIf(e.count > 1, group.median),
                 ResultTable::numberIf(e.count > 1, e.deviation),
                 ResultTable::numberIf(e.count > 1, e.error),
                 ResultTable::numberIf(group.fromInstruments > 0, group.fromInstruments),
                 ResultTable::numberIf(needsTotal, group.total.uncertainty),
                 ResultTable::numberIf(anyIsTrue, group.textbook.mean), numberOf(group.speed)});
        }
    }
    table.roundToUncertainty({4}, {3}, rebounds.unit() == u"m" ? 2 : 0);
    table.roundToUncertainty({needsTotal ? 10U : 8U}, {5, 6, 7, 8, 9, 11}, 3);
    return std::move(table).withoutEmptyColumns();
}

ResultTable ResultTables::agreements() const {
    ResultTable table{tr("Comparison"),
                      tr("Two values agree if their difference is within its 95 % limit"),
                      {{tr("First")},
                       {tr("Second")},
                       {tr("First − second")},
                       {"±"},
                       {tr("95 % limit")},
                       {tr("Verdict")}}};
    const QStringList verdicts{tr("agree"), tr("differ"), tr("too few trials to say")};
    for (const Agreement& it : agreementsAmong(comparandsOf(results_))) {
        table.rows.push_back({it.first.toStdString(), it.second.toStdString(), it.difference.value,
                              it.difference.uncertainty, it.difference.halfInterval(),
                              verdicts.at(static_cast<qsizetype>(it.verdict)).toStdString()});
    }
    table.roundToUncertainty({3}, {2, 4}, 3);
    return std::move(table).withoutEmptyColumns();
}

ResultTable ResultTables::forecasts() const {
    const Prediction& prediction = results_.book->prediction;
    const double scale = prediction.kind == Prediction::Kind::TimeToStop ? 1 : 100;
    const QString heading =
        QStringList{{}, tr("Drop height (cm)"), tr("Bounce height (cm)"), tr("Time to stop (s)")}
            .at(static_cast<qsizetype>(prediction.kind));
    ResultTable table{tr("Prediction"),
                      tr("The prediction from each value of e"),
                      {{tr("Group")},
                       {"e", 3},
                       {heading},
                       {"±"},
                       {tr("95 % from")},
                       {tr("95 % to")},
                       {tr("SD of single drops")}}};
    for (const SetResult& set : results_.sets) {
        for (const GroupResult& group : set.groups) {
            if (const auto forecast =
                    forecastOf(prediction, group, set.trials[group.trials[0]].ball)) {
                const Estimate& it = forecast->expected;
                table.rows.push_back(
                    {BookWords::nameOf(results_, set, group).toStdString(), group.total.value,
                     scale * it.value, scale * it.uncertainty,
                     scale * (it.value - it.halfInterval()), scale * (it.value + it.halfInterval()),
                     ResultTable::numberIf(forecast->scatter > 0, scale * forecast->scatter)});
            }
        }
    }
    table.roundToUncertainty({3}, {2, 4, 5, 6}, 1);
    return std::move(table).withoutEmptyColumns();
}

ResultTable ResultTables::simulation(const SetResult& set) {
    ResultTable table{tr("Fitted simulation"),
                      tr("The simulated ball, let go as in “%1”")
                          .arg(set.trials.empty() ? QString() : set.trials[set.followed].name),
                      {{tr("Quantity")}, {tr("Value"), 4}, {"±", 4}, {tr("Unit")}}};
    if (!set.analysis || !set.analysis->simulation) {
        return std::move(table).withoutEmptyColumns();
    }
    const SimulationFit& fit = *set.analysis->simulation;
    for (const FittedNumber& number : fit.numbers) {
        const FitResult result = FitWords::resultOf(number);
        table.rows.push_back(
            {result.label.toStdString(),
             result.value ? numberOf(result.value) : tr("not determined").toStdString(),
             numberOf(result.uncertainty), std::string(result.unit)});
    }
    if (!fit.numbers.empty()) {
        table.rows.push_back(
            {FitWords::tr("RMS residual").toStdString(), fit.miss, TableValue(), "m"});
    }
    return std::move(table).withoutEmptyColumns();
}

} // namespace bouncelab
