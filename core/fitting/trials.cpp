#include "core/fitting/trials.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

std::vector<std::size_t> columnsWith(const Measurement& data, ColumnRole role) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < data.roles.size(); ++column) {
        if (data.roles[column] == role) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// One instrument measured all the trials, so the finest digit in any of them is its resolution.
double sharedResolution(const Measurement& data, ColumnRole role = ColumnRole::Value) {
    double step = 1;
    const auto isRound = [&](double value) {
        return std::isnan(value) || std::abs(std::remainder(value, step)) < 1e-3 * step;
    };
    for (const std::size_t place : columnsWith(data, role)) {
        const DataColumn& column = data.sheet[place];
        step = column.resolution > 0 ? std::min(step, column.resolution) : step;
        while (step > 1e-9 && !std::ranges::all_of(column.values, isRound)) {
            step /= 10;
        }
    }
    return step * (data.holdsOnlyTimes() ? data.secondsPerUnit.value_or(1) : 1);
}

/// The columns of a track that go with the heights in one of them.
class ColumnGroup {
public:
    ColumnGroup(const Measurement& data, std::size_t heights) : data_(data) {
        const auto& roles = data.roles;
        const auto first = std::ranges::find(roles, ColumnRole::Time);
        const bool timeLeads = first < std::ranges::find(roles, ColumnRole::Value);
        const bool shared = std::ranges::count(roles, ColumnRole::Time) < 2;
        const auto distance = [&](std::size_t column) {
            return column > heights ? 2 * (column - heights) + 1 : 2 * (heights - column);
        };
        for (std::size_t column = 0; column < roles.size(); ++column) {
            auto& nearest = columns_.at(static_cast<std::size_t>(roles[column]));
            const auto [low, high] = std::minmax(column, heights);
            const bool crossed = std::any_of(
                roles.begin() + static_cast<std::ptrdiff_t>(timeLeads ? low + 1 : low),
                roles.begin() + static_cast<std::ptrdiff_t>(timeLeads ? high + 1 : high),
                [](ColumnRole role) { return role == ColumnRole::Time; });
            if ((shared || !crossed) && (!nearest || distance(column) < distance(*nearest))) {
                nearest = column;
            }
        }
        pairInOrder(heights);
    }

    [[nodiscard]] double cell(ColumnRole role, std::size_t row, double otherwise) const {
        const auto column = columns_.at(static_cast<std::size_t>(role));
        return column ? data_.sheet[*column].values[row] : otherwise;
    }

private:
    /// For t1, t2, y1, y2, where the nearest clock is another trial's.
    void pairInOrder(std::size_t heights) {
        const std::vector<std::size_t> values = columnsWith(data_, ColumnRole::Value);
        const auto rank = std::ranges::find(values, heights) - values.begin();
        for (const ColumnRole role : {ColumnRole::Time, ColumnRole::X, ColumnRole::Spin}) {
            if (const auto own = columnsWith(data_, role); own.size() == values.size()) {
                columns_.at(static_cast<std::size_t>(role)) = own[static_cast<std::size_t>(rank)];
            }
        }
    }

    const Measurement& data_;
    std::array<std::optional<std::size_t>, columnRoleKeys.size()> columns_;
};

Trial trialIn(const Measurement& data, std::size_t column) {
    const DataColumn& source = data.sheet[column];
    const ColumnGroup group(data, column);
    const double second = data.secondsPerUnit.value_or(1);
    Trial trial{column, source.group.empty() ? source.heading : source.group, {}, {}};
    trial.points.edit().reserve(source.values.size());
    for (std::size_t row = 0; row < source.values.size(); ++row) {
        const auto place = static_cast<double>(row);
        DataPoint point{row,
                        place,
                        (data.holdsOnlyTimes() ? second : 1) * source.values[row],
                        group.cell(ColumnRole::X, row, std::nan("")),
                        group.cell(ColumnRole::Spin, row, std::nan("")),
                        data.kept.contains({column, row})};
        bool wanted = !data.leftOut.contains({column, row});
        if (data.kind == DataKind::Track) {
            point.t = second * group.cell(ColumnRole::Time, row, place);
            wanted = wanted && point.t >= data.from.value_or(point.t) &&
                     point.t <= data.to.value_or(point.t);
        }
        if (std::isfinite(point.t + point.y)) {
            (wanted ? trial.points.edit() : trial.leftOut).push_back(point);
        }
    }
    return trial;
}

std::vector<Trial> stopTrialsOf(const Measurement& data) {
    const double second = data.secondsPerUnit.value_or(1);
    const Trial blank{
        0, {}, {}, {}, sharedResolution(data), second * sharedResolution(data, ColumnRole::Time)};
    std::vector<Trial> trials;
    const std::vector<std::size_t> heights = columnsWith(data, ColumnRole::Value);
    for (const std::size_t column : columnsWith(data, ColumnRole::Time)) {
        const std::vector<double>& drops =
            data.sheet[*std::prev(std::upper_bound(heights.begin() + 1, heights.end(), column))]
                .values;
        for (std::size_t row = 0; row < drops.size(); ++row) {
            const DataPoint point{row, second * data.sheet[column].values[row], drops[row],
                                  std::nan(""), std::nan("")};
            if (std::isfinite(point.t + point.y)) {
                Trial& trial = trials.emplace_back(blank);
                trial.column = column;
                (data.leftOut.contains({column, row}) ? trial.leftOut
                                                      : trial.points.edit()) = {point};
            }
        }
    }
    if (trials.empty()) {
        throw DataProblem(DataProblem::Kind::NoColumns);
    }
    return trials;
}

} // namespace

std::vector<Trial> trialsOf(const Measurement& measurement) {
    if (std::ranges::count(measurement.roles, ColumnRole::Value) == 0) {
        throw DataProblem(DataProblem::Kind::NoColumns);
    }
    const bool stops = measurement.kind == DataKind::Stop;
    if (measurement.sheet.rows() < 2 && !stops) {
        throw DataProblem(DataProblem::Kind::TooFewPoints, measurement.sheet.rows());
    }
    if (!measurement.secondsPerUnit && measurement.holdsTimes()) {
        throw DataProblem(DataProblem::Kind::NoTimeScale);
    }
    if (stops) {
        return stopTrialsOf(measurement);
    }
    std::vector<Trial> trials;
    const double resolution =
        measurement.kind == DataKind::Track ? 0 : sharedResolution(measurement);
    for (const std::size_t column : columnsWith(measurement, ColumnRole::Value)) {
        trials.push_back(trialIn(measurement, column));
        trials.back().resolution = resolution;
    }
    return trials;
}

} // namespace bouncelab
