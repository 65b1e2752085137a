#include "core/tables/logs.h"

#include "core/fitting/impact_series.h"
#include "core/fitting/statistics.h"
#include "core/scene/limits.h"
#include "core/tables/clocks.h"
#include "core/words/messages.h"

#include <QCoreApplication>

#include <numeric>

namespace bouncelab {
namespace {

class Logs {
    Q_DECLARE_TR_FUNCTIONS(Logs)
};

/// The column that numbers a few tracks, or zeros.
std::vector<double> tracksOf(const Block& block) {
    for (const DataColumn& column : block.sheet.columns()) {
        if (Heading(toQString(column.heading)).meaning == Heading::Meaning::Label &&
            std::ranges::none_of(column.values, [](double it) { return std::isnan(it); }) &&
            std::set(column.values.begin(), column.values.end()).size() * limits::trackPoints <=
                column.values.size()) {
            return column.values;
        }
    }
    return std::vector(block.sheet.rows(), 0.0);
}

/// Empty unless that makes even steps of the times.
Places orderBy(const std::vector<double>& times, const std::vector<double>& tracks) {
    Places order(times.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {},
                      [&](std::size_t row) { return std::pair(tracks[row], times[row]); });
    std::vector<double> steps;
    for (std::size_t i = 1; i < order.size(); ++i) {
        steps.insert(steps.end(), tracks[order[i]] == tracks[order[i - 1]] ? 1 : 0,
                     times[order[i]] - times[order[i - 1]]);
    }
    const double usual = medianOf(steps);
    const auto even = std::ranges::count_if(
        steps, [usual](double it) { return std::abs(it - usual) < 0.2 * usual; });
    return std::ranges::count(steps, 0.0) == 0 && 4 * even >= 3 * std::ssize(steps) ? order
                                                                                    : Places();
}

Block inOrder(Block block, const Places& order) {
    std::vector<DataColumn> columns = block.sheet.columns();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        std::ranges::transform(order, columns[i].values.begin(),
                               [&](std::size_t row) { return block.sheet[i].values[row]; });
        std::map<std::size_t, std::string> labels;
        for (std::size_t row = 0;
             row < order.size() && labels.size() < block.words[i].labels.size(); ++row) {
            if (std::string label = labelAt(block.words[i], order[row]);
                row == 0 || label != labels.rbegin()->second) {
                labels[row] = std::move(label);
            }
        }
        block.words[i].labels = std::move(labels);
    }
    block.sheet = Sheet(std::move(columns));
    block.notes << Logs::tr("The rows were sorted by time.");
    return block;
}

/// How strongly the column departs from its usual level, in each step of its clock.
std::vector<float> powerOf(const DataColumn& column, const std::vector<double>& seconds,
                           double step) {
    const bool decibels = Heading(toQString(column.heading)).unit.startsWith(u"db");
    std::vector<double> departures;
    std::ranges::transform(column.values, std::back_inserter(departures), [&](double it) {
        return decibels ? std::pow(10, std::min(it, 300.0) / 20) : it;
    });
    std::vector<double> known = departures;
    std::erase_if(known, [](double it) { return std::isnan(it); });
    const double usual = medianOf(known);
    std::ranges::for_each(known, [usual](double& it) { it = std::abs(it - usual); });
    const double largest = quantileOf(known, 1);
    // Noise has onsets too, so all below it counts as silence.
    const double noise = std::max(5 * robustSigma(known), 1e-3 * largest);
    if (largest <= 2 * noise) {
        return {};
    }
    std::vector<float> power(static_cast<std::size_t>(std::lround(seconds.back() / step)) + 1, 1);
    for (std::size_t row = 0; row < departures.size(); ++row) {
        float& own = power[static_cast<std::size_t>(std::lround(seconds[row] / step))];
        own = std::max(own, static_cast<float>(std::pow((departures[row] - usual) / noise, 2)));
    }
    return power;
}

} // namespace

Block inTimeOrder(Block block) {
    if (block.sheet.rows() < 2 * limits::trackPoints || block.breaks.size() > 1) {
        return block;
    }
    for (const DataColumn& column : block.sheet.columns()) {
        const std::vector<double>& times = column.values;
        if (!namesClock(Heading(toQString(column.heading))) ||
            std::ranges::any_of(times, [](double it) { return std::isnan(it); })) {
            continue;
        }
        if (std::ranges::is_sorted(times) || std::ranges::is_sorted(times, std::greater())) {
            break;
        }
        if (const Places order = orderBy(times, tracksOf(block)); !order.empty()) {
            return std::ranges::is_sorted(order) ? block : inOrder(block, order);
        }
    }
    return block;
}

bool isClockOfLog(std::size_t rows, const ColumnProfile& column) {
    const Heading& heading = column.heading;
    return column.isRelevant() && column.falls == 0 && column.filled == rows &&
           (heading.seconds || (heading.meaning == Heading::Meaning::Time && !heading.isTime()) ||
            (column.even && !column.whole));
}

std::optional<Block> impactsInLog(const Block& block) {
    const std::vector<ColumnProfile> columns =
        profilesOf(block, TableLayout().runsOver(block.sheet.rows()));
    const auto clock =
        std::ranges::find_if(columns, std::bind_front(isClockOfLog, block.sheet.rows()));
    constexpr std::size_t fewestRows = 100;
    if (clock == columns.end() || block.sheet.rows() < fewestRows) {
        return std::nullopt;
    }
    const auto place = static_cast<std::size_t>(clock - columns.begin());
    const double unit = clock->heading.seconds.value_or(clock->whole ? 1e-3 : 1);
    std::vector<double> seconds = block.sheet[place].values;
    const double start = unit * seconds[0];
    std::ranges::for_each(seconds, [&](double& it) { it = unit * it - start; });
    const double step = std::max(0.25e-3, seconds.back() / static_cast<double>(seconds.size() - 1));
    constexpr double longestStep = 0.025;
    std::vector<std::vector<double>> drops;
    QString heading;
    const auto countIn = [](const auto& all) {
        return std::ranges::distance(all | std::views::join);
    };
    for (std::size_t i = 0; i < columns.size() && step <= longestStep; ++i) {
        const bool isPlace =
            columns[i].heading.isLength() || columns[i].heading.meaning == Heading::Meaning::Height;
        if (i == place || isPlace || columns[i].filled < fewestRows) {
            continue;
        }
        std::vector<std::vector<double>> own;
        for (const ImpactSeries& series :
             impactSeriesIn(powerOf(block.sheet[i], seconds, step), step)) {
            own.insert(own.end(), series.isClear ? 1 : 0, series.times);
        }
        if (countIn(own) > countIn(drops)) {
            drops = std::move(own);
            heading = block.sheet[i].heading.empty() ? QString::number(i + 1)
                                                     : toQString(block.sheet[i].heading);
        }
    }
    std::vector<DataColumn> impacts;
    const double resolution = std::pow(10, std::floor(std::log10(step)));
    for (std::vector<double>& times : drops) {
        std::ranges::for_each(
            times, [&](double& it) { it = std::round((it + start) / resolution) * resolution; });
        impacts.push_back(
            {Logs::tr("Impact time (s)").toStdString(), std::move(times),
             drops.size() > 1 ? Logs::tr("Drop %1").arg(impacts.size() + 1).toStdString() : "",
             resolution});
    }
    if (impacts.empty()) {
        return std::nullopt;
    }
    return Block{
        .page = block.page,
        .title = block.title,
        .sheet = Sheet(std::move(impacts)),
        .words = std::vector<ColumnWords>(drops.size()),
        .breaks = {},
        .notes = {Logs::tr("The impacts were found as the spikes in \"%1\".").arg(heading)},
        .drops = block.drops};
}

} // namespace bouncelab
