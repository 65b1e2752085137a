#include "core/tables/rebound_columns.h"

#include "core/fitting/statistics.h"
#include "core/tables/drop_column.h"
#include "core/tables/statements.h"
#include "core/words/messages.h"

#include <numeric>

namespace bouncelab {
namespace {

/// Of each row that has both, in one unit if both name theirs.
std::vector<double> logRatiosOf(const DataColumn& over, const DataColumn& under) {
    const auto [one, other] = std::pair(Heading(toQString(over.heading)).metres,
                                        Heading(toQString(under.heading)).metres);
    std::vector<double> ratios;
    for (std::size_t row = 0; row < over.values.size(); ++row) {
        const double ratio =
            std::log(over.values[row] / under.values[row] * (one && other ? *one / *other : 1));
        ratios.insert(ratios.end(), std::isfinite(ratio) ? 1 : 0, ratio);
    }
    return ratios;
}

bool mostlyFall(const std::vector<double>& steps) {
    // Repeats of one measurement drift by less than this.
    constexpr double leastStep = 0.02;
    return medianOf(steps) < -leastStep && 4 * std::ranges::count_if(
                                                   steps, [](double it) { return it < 0; }) >=
                                               3 * std::ssize(steps);
}

/// T1 may be a trial as well as a time.
bool isT(const Heading& heading) {
    return heading.stem == u"t" && heading.number;
}

/// As 0, 2, 4, 6 do in any order, which somebody chose.
bool goesByEvenSteps(std::vector<double> values) {
    std::erase_if(values, [](double it) { return std::isnan(it); });
    const std::set distinct(values.begin(), values.end());
    values.assign(distinct.begin(), distinct.end());
    for (std::size_t i = 2; i < values.size(); ++i) {
        if (std::abs(values[i] - 2 * values[i - 1] + values[i - 2]) > 1e-9 * values.back()) {
            return false;
        }
    }
    return values.size() > 2 && values.back() > 1.5 * values.front();
}

} // namespace

ReboundTable::ReboundTable(const Block& block)
    : duties(dutiesOf(block)), headings(headingsIn(block)), block_(block) {}

bool ReboundTable::hasKin(std::size_t column) const {
    const Heading& own = headings[column];
    return own.number && std::ranges::any_of(headings, [&own](const Heading& it) {
               return it.stem == own.stem && it.number && it.number != own.number;
           });
}

bool ReboundTable::namesRebound(std::size_t column) const {
    const Heading& heading = headings[column];
    return heading.meaning == Heading::Meaning::Apex ||
           heading.meaning == Heading::Meaning::Trial || heading.has(Word::Bounce);
}

bool ReboundTable::isBare(std::size_t column) const {
    const Heading& heading = headings[column];
    return !namesRebound(column) && !heading.isLength() &&
           heading.meaning != Heading::Meaning::Height && !heading.has(Word::Thing) &&
           !heading.has(Word::Mean) && !heading.number;
}

bool ReboundTable::statesDrops(const Places& columns) const {
    return std::ranges::none_of(columns,
                                [this](std::size_t i) { return headings[i].dropHeight.isEmpty(); });
}

Places ReboundTable::withoutMeans(Places columns) const {
    Places own;
    for (const std::size_t column : columns) {
        const bool looksLikeOne =
            !hasKin(column) && block_.sheet.rows() > 1 && isMeanOf(block_.sheet, column, own);
        own.insert(own.end(), headings[column].has(Word::Mean) || looksLikeOne ? 0 : 1, column);
    }
    return own.empty() ? std::move(columns) : std::move(own);
}

/// How well its heading speaks for a rebound; 0 if it is of something else.
int ReboundTable::rankOf(std::size_t column) const {
    using enum Heading::Meaning;
    const Heading& heading = headings[column];
    const bool possible = heading.meaning == Unknown || heading.meaning == Trial ||
                          heading.meaning == Height || heading.meaning == Apex ||
                          heading.meaning == Label || isT(heading);
    if (duties[column] != Duty::Open || !possible || heading.isTime() || heading.has(Word::Rest)) {
        return 0;
    }
    return heading.has(Word::Mean) || (heading.has(Word::Total) && heading.meaning == Unknown) ? 2
           : namesRebound(column)                                                              ? 6
           : hasKin(column) || (heading.stem.isEmpty() && heading.number)                      ? 5
           : heading.isLength() || heading.has(Word::Thing) || heading.meaning == Height       ? 4
           : heading.unit.isEmpty()                                                            ? 3
                                                                                               : 1;
}

/// A rebound is lower than its drop, and grows with it. A radius or an error does not.
bool ReboundTable::goesWith(std::size_t column, const DataColumn& drops) const {
    const std::vector<double> ratios = logRatiosOf(block_.sheet[column], drops);
    const double usual = medianOf(ratios);
    const bool unitsKnown =
        headings[column].metres.has_value() == Heading(toQString(drops.heading)).metres.has_value();
    const std::vector<double> ofDrop =
        logRatiosOf(drops, {drops.heading, std::vector(drops.values.size(), 1.0)});
    // The slope of its logarithm against that of the drop height is 1 for a rebound.
    double slope = 1;
    if (varies(drops.values) && ratios.size() == ofDrop.size() &&
        columnsWith(duties, Duty::Setting).empty()) {
        const double middle =
            std::reduce(ofDrop.begin(), ofDrop.end()) / static_cast<double>(ofDrop.size());
        const auto sumWith = [&](const std::vector<double>& other) {
            return std::inner_product(ofDrop.begin(), ofDrop.end(), other.begin(), 0.0, std::plus(),
                                      [middle](double x, double y) { return (x - middle) * y; });
        };
        // Drop heights that were measured, such as 100.2 and 99.8, show no slope.
        slope += sumWith(ofDrop) > 0.02 ? sumWith(ratios) / sumWith(ofDrop) : 0;
    }
    constexpr double leastSlope = 0.65;
    return !ratios.empty() && (varies(drops.values) || !isT(headings[column])) &&
           (usual < 0 || (!unitsKnown && rankOf(column) > 2)) && usual > std::log(0.02) &&
           slope > leastSlope && slope < 2 - leastSlope;
}

bool ReboundTable::isWorkedOut(std::size_t column, const Places& earlier,
                               const DataColumn& drops) const {
    using Formula = double (*)(double rebound, double drop);
    constexpr auto formulas =
        std::to_array<Formula>({[](double h, double drop) { return drop - h; },
                                [](double h, double drop) { return h / drop; },
                                [](double h, double drop) { return 100 * h / drop; },
                                [](double h, double drop) { return std::sqrt(h / drop); },
                                [](double h, double drop) { return 100 - 100 * h / drop; },
                                [](double h, double /*drop*/) { return h / 100; },
                                [](double h, double /*drop*/) { return 100 * h; },
                                [](double h, double /*drop*/) { return 2.54 * h; }});
    const DataColumn& own = block_.sheet[column];
    return !hasKin(column) && own.values.size() > 1 &&
           std::ranges::any_of(earlier, [&](std::size_t source) {
               return std::ranges::any_of(formulas, [&](Formula formula) {
                   return std::ranges::none_of(
                       std::views::iota(std::size_t{0}, own.values.size()), [&](std::size_t row) {
                           return std::abs(
                                      formula(block_.sheet[source].values[row], drops.values[row]) -
                                      own.values[row]) > 0.6 * own.resolution;
                       });
               });
           });
}

Places ReboundTable::reboundsFrom(const Places& drops) const {
    Places candidates;
    const auto dropsOf = [&](std::size_t column) {
        return dropsFor(block_, pairsOf(drops, {column}), column).value();
    };
    for (std::size_t column = 0; column < duties.size(); ++column) {
        if (rankOf(column) > 0 && std::ranges::count(drops, column) == 0 &&
            ((namesRebound(column) && duties[drops[0]] == Duty::Drop) ||
             goesWith(column, dropsOf(column)))) {
            candidates.push_back(column);
        }
    }
    if (candidates.size() > 1 && !namesRebound(candidates[0]) && !hasKin(candidates[0]) &&
        !varies(dropsOf(candidates[0]).values) &&
        goesByEvenSteps(block_.sheet[candidates[0]].values)) {
        candidates.erase(candidates.begin());
    }
    const auto rankIn = [this](std::size_t column) { return rankOf(column); };
    const int best = candidates.empty() ? 0 : rankOf(std::ranges::max(candidates, {}, rankIn));
    // Beside "Tennis ball (cm)", a word that is not known names another ball.
    const bool things = std::ranges::any_of(candidates, [&](std::size_t i) {
        return rankOf(i) == best && headings[i].has(Word::Thing) && !headings[i].isLength();
    });
    Places rebounds;
    for (const std::size_t column : candidates) {
        if ((rankOf(column) == best || (things && rankOf(column) == 3)) &&
            !isWorkedOut(column, rebounds, dropsOf(column))) {
            rebounds.push_back(column);
        }
    }
    return withoutMeans(rebounds);
}

TableLayout ReboundTable::pairsOf(const Places& drops, const Places& values) const {
    TableLayout layout{TableLayout::Trials::InCells};
    const bool inHeadings = drops.empty() || (values.size() > 1 && statesDrops(values));
    std::optional<std::size_t> last;
    for (const std::size_t value : values) {
        // That of the same number, or else the nearest before it.
        const auto drop = std::ranges::max_element(drops, {}, [&](std::size_t it) {
            return std::tuple(headings[it].number && headings[it].number == headings[value].number,
                              it < value, it < value ? it : ~it);
        });
        if (!inHeadings && std::exchange(last, *drop) != *drop) {
            layout.parts.push_back({*drop, Part::Drop});
        }
        layout.parts.push_back({value, Part::Value});
    }
    return layout;
}

TableLayout ReboundTable::seriesOf(const TableLayout& pairs) const {
    TableLayout layout{TableLayout::Trials::Across, pairs.parts};
    if (hasKin(layout.parts.back().column)) {
        std::ranges::sort(layout.parts, {}, [this](const PartOfColumn& it) {
            return std::tuple(it.part != Part::Drop, headings[it.column].number, it.column);
        });
    }
    return layout;
}

ReboundTable::Steps ReboundTable::stepsDown(const TableLayout& pairs) const {
    std::vector<std::vector<double>> fixed;
    Places named;
    for (std::size_t i = 0; i < duties.size(); ++i) {
        if (duties[i] == Duty::Setting || duties[i] == Duty::TrialNumber) {
            fixed.push_back(filledDown(block_.sheet[i].values));
            named.push_back(i);
        }
    }
    Steps steps;
    for (const std::size_t column : pairs.columnsOf(Part::Value)) {
        const DataColumn drops = dropsFor(block_, pairs, column).value();
        const std::vector<double>& values = block_.sheet[column].values;
        for (std::size_t row = 0; row < values.size(); ++row) {
            const bool follows =
                row > 0 && drops.values[row] == drops.values[row - 1] &&
                !block_.breaks.contains(row) &&
                std::ranges::none_of(fixed,
                                     [row](const std::vector<double>& it) {
                                         return std::abs(it[row] - it[row - 1]) > 0;
                                     }) &&
                std::ranges::none_of(named, [&](std::size_t i) {
                    return labelAt(block_.words[i], row) != labelAt(block_.words[i], row - 1);
                });
            std::ranges::copy(follows ? logRatiosOf({{}, {values[row]}}, {{}, {values[row - 1]}})
                                      : logRatiosOf({block_.sheet[column].heading, {values[row]}},
                                                    {drops.heading, {drops.values[row]}}),
                              std::back_inserter(follows ? steps.later : steps.first));
        }
    }
    return steps;
}

Succession ReboundTable::successionDown(const TableLayout& pairs) const {
    const auto [firsts, later] = stepsDown(pairs);
    const double first = medianOf(firsts);
    const double step = medianOf(later);
    if (!mostlyFall(later) || step > first / 2) {
        return Succession::None;
    }
    // Such a list may begin with the drop height itself.
    if (constexpr double none = -0.01;
        !columnsWith(duties, Duty::BounceNumber).empty() || first > none) {
        return Succession::Sure;
    }
    // Bounce 0 would be the drop itself.
    const Places counters = columnsWith(duties, Duty::Counter);
    if (!counters.empty() && std::ranges::count(block_.sheet[counters[0]].values, 0.0) > 0) {
        return Succession::None;
    }
    const std::optional<std::size_t> drop = pairs.dropFor(pairs.parts.back().column);
    const bool inEachRow = drop && std::ranges::none_of(block_.sheet[*drop].values,
                                                        [](double it) { return std::isnan(it); });
    return step < 2 * first                                     ? Succession::None
           : inEachRow || later.size() < 2 || !counters.empty() ? Succession::Possible
                                                                : Succession::Sure;
}

Succession ReboundTable::successionAcross(const TableLayout& pairs) const {
    Places values = seriesOf(pairs).columnsOf(Part::Value);
    std::erase_if(values, [this, ball = block_.sheet[values[0]].group](std::size_t i) {
        return block_.sheet[i].group != ball;
    });
    const auto isOfItsOwn = [this](std::size_t i) {
        return headings[i].meaning == Heading::Meaning::Trial || headings[i].has(Word::Trial) ||
               headings[i].has(Word::Setting) || !headings[i].dropHeight.isEmpty();
    };
    if (values.size() < 2 || pairs.columnsOf(Part::Drop).size() != 1 ||
        std::ranges::all_of(values, isOfItsOwn)) {
        return Succession::None;
    }
    const double first =
        medianOf(logRatiosOf(block_.sheet[values[0]], dropsFor(block_, pairs, values[0]).value()));
    std::vector<double> steps;
    bool oneRatio = true;
    for (std::size_t i = 1; i < values.size(); ++i) {
        const std::vector<double> own =
            logRatiosOf(block_.sheet[values[i]], block_.sheet[values[i - 1]]);
        steps.insert(steps.end(), own.begin(), own.end());
        oneRatio = oneRatio && std::abs(medianOf(own) - first) < -0.25 * first;
    }
    if (!mostlyFall(steps) || medianOf(steps) > first / 2) {
        return Succession::None;
    }
    const Heading& last = headings[values.back()];
    if (last.stem == headings[values[0]].stem && last.number != headings[values[0]].number &&
        (namesRebound(values.back()) || !numbersAmong({last.name, headings[values[0]].name}))) {
        return Succession::Sure;
    }
    const bool things =
        std::ranges::any_of(values, [this](std::size_t i) { return headings[i].has(Word::Thing); });
    return oneRatio && !things ? Succession::Possible : Succession::None;
}

bool ReboundTable::timesFollowEachOther(const TableLayout& pairs) const {
    const Places values = pairs.columnsOf(Part::Value);
    std::vector<double> across;
    for (std::size_t i = 1; i < values.size(); ++i) {
        if (hasKin(values[i]) && !headings[values[i]].has(Word::Trial) &&
            headings[values[i]].dropHeight.isEmpty()) {
            std::ranges::copy(logRatiosOf(block_.sheet[values[i]], block_.sheet[values[i - 1]]),
                              std::back_inserter(across));
        }
    }
    const auto goOneWay = [](std::vector<double> steps) {
        const bool fall = mostlyFall(steps);
        std::ranges::transform(steps, steps.begin(), std::negate());
        return fall || mostlyFall(steps);
    };
    // Two or three repeats may drift one way by chance.
    const std::vector<double> down = stepsDown(pairs).later;
    constexpr double clearly = 0.1;
    return goOneWay(across) ||
           (goOneWay(down) && (down.size() > 2 || std::abs(medianOf(down)) > clearly));
}

Block withUnitsMatched(Block block, const TableLayout& pairs) {
    std::vector<DataColumn> columns = block.sheet.columns();
    for (const std::size_t column : pairs.columnsOf(Part::Value)) {
        DataColumn drops = dropsFor(block, pairs, column).value();
        const std::optional<std::size_t> own = pairs.dropFor(column);
        const Heading ofDrop(toQString(drops.heading));
        const Heading ofValue(toQString(columns[column].heading));
        const bool liesBelow = medianOf(logRatiosOf(columns[column], drops)) < 0;
        if (ofDrop.metres && ofValue.unit.isEmpty()) {
            DataColumn inCentimetres = columns[column];
            inCentimetres.heading += " (cm)";
            const double ratio = std::exp(medianOf(logRatiosOf(inCentimetres, drops)));
            const bool fits = ratio > 0.1 && ratio < 1 && !liesBelow;
            columns[column].heading += fits  ? " (cm)"
                                       : own ? ""
                                             : " (" + ofDrop.unit.toStdString() + ')';
        } else if (own && ofValue.metres && !liesBelow &&
                   Heading(toQString(columns[*own].heading)).unit.isEmpty()) {
            columns[*own].heading += " (m)";
        }
        // With a unit added, an odd heading may no longer state its drop height.
        if (!own && Heading(toQString(columns[column].heading)).dropHeight.isEmpty()) {
            columns[column].heading = block.sheet[column].heading;
        }
    }
    block.sheet = Sheet(std::move(columns));
    return block;
}

} // namespace bouncelab
