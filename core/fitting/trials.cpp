#include "core/fitting/trials.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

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
    }

    [[nodiscard]] double cell(ColumnRole role, std::size_t row, double otherwise) const {
        const auto column = columns_.at(static_cast<std::size_t>(role));
        return column ? data_.sheet[*column].values[row] : otherwise;
    }

private:
    const Measurement& data_;
    std::array<std::optional<std::size_t>, columnRoleKeys.size()> columns_;
};

Trial trialIn(const Measurement& data, std::size_t column) {
    const DataColumn& source = data.sheet[column];
    const ColumnGroup group(data, column);
    const double second = data.secondsPerUnit.value_or(1);
    Trial trial{column, source.group.empty() ? source.heading : source.group, {}, {}};
    for (std::size_t row = 0; row < source.values.size(); ++row) {
        const auto place = static_cast<double>(row);
        DataPoint point{row, place, (data.holdsOnlyTimes() ? second : 1) * source.values[row],
                        group.cell(ColumnRole::X, row, std::nan("")),
                        group.cell(ColumnRole::Spin, row, std::nan(""))};
        bool wanted = !data.leftOut.contains({column, row});
        if (data.kind == DataKind::Track) {
            point.t = second * group.cell(ColumnRole::Time, row, place);
            wanted = wanted && point.t >= data.from.value_or(point.t) &&
                     point.t <= data.to.value_or(point.t);
        }
        if (std::isfinite(point.t + point.y)) {
            (wanted ? trial.points : trial.leftOut).push_back(point);
        }
    }
    return trial;
}

} // namespace

std::vector<Trial> trialsOf(const Measurement& measurement) {
    if (std::ranges::count(measurement.roles, ColumnRole::Value) == 0) {
        throw DataProblem(DataProblem::Kind::NoColumns);
    }
    if (measurement.sheet.rows() < 2) {
        throw DataProblem(DataProblem::Kind::TooFewPoints, measurement.sheet.rows());
    }
    if (!measurement.secondsPerUnit && measurement.kind != DataKind::Heights) {
        throw DataProblem(DataProblem::Kind::NoTimeScale);
    }
    std::vector<Trial> trials;
    for (std::size_t column = 0; column < measurement.roles.size(); ++column) {
        if (measurement.roles[column] == ColumnRole::Value) {
            trials.push_back(trialIn(measurement, column));
        }
    }
    return trials;
}

} // namespace bouncelab
