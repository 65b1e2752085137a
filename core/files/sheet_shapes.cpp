#include "core/files/sheet_shapes.h"

#include "core/files/errors.h"
#include "core/files/headings.h"
#include "core/files/messages.h"

#include <QRegularExpression>

#include <algorithm>

namespace bouncelab {
namespace {

class SheetShapes {
    Q_DECLARE_TR_FUNCTIONS(SheetShapes)
};

struct Reshaped {
    std::vector<DataColumn> columns;
    QStringList faults;

    void add(DataColumn column, const QString& fault) {
        if (columns.size() == limits::dataColumns) {
            throw InputError(
                SheetShapes::tr("has too many trials: side by side they would pass the "
                                "limit of %1 columns")
                    .arg(limits::dataColumns));
        }
        columns.push_back(std::move(column));
        faults << fault;
    }
};

std::optional<Reshaped> unstacked(const RawSheet& sheet, const std::vector<Heading>& headings) {
    const auto label = std::ranges::find(headings, Heading::Meaning::Label, &Heading::meaning);
    if (label == headings.end()) {
        return std::nullopt;
    }
    const auto place = static_cast<std::size_t>(label - headings.begin());
    const std::vector<double>& ids = sheet.columns[place].values;
    std::map<double, std::vector<std::size_t>> rowsOf;
    double id = 0;
    for (std::size_t row = 0; row < ids.size(); ++row) {
        id = std::isnan(ids[row]) ? id : ids[row];
        rowsOf[id].push_back(row);
    }
    if (rowsOf.size() < 2 || 2 * rowsOf.size() > ids.size()) {
        return std::nullopt;
    }
    Reshaped shaped;
    for (const auto& [each, rows] : rowsOf) {
        const std::string name =
            sheet.labels.contains(each)
                ? sheet.labels.at(each)
                : sheet.columns[place].heading + ' ' + QString::number(each).toStdString();
        for (std::size_t i = 0; i < headings.size(); ++i) {
            if (i != place && headings[i].meaning != Heading::Meaning::Irrelevant) {
                DataColumn column{sheet.columns[i].heading, std::vector<double>(rows.size()), name};
                std::ranges::transform(rows, column.values.begin(), [&](std::size_t row) {
                    return sheet.columns[i].values[row];
                });
                shaped.add(std::move(column), sheet.faults[static_cast<qsizetype>(i)]);
            }
        }
    }
    return shaped;
}

struct Series {
    std::string heading;
    std::vector<std::size_t> columns;
};

/// The columns that are one quantity at one bounce after another.
std::vector<Series> seriesAcross(const RawSheet& sheet, const std::vector<Heading>& headings) {
    static const QRegularExpression number(QStringLiteral(R"( ?#?\d+)"));
    const bool oneRow = sheet.columns[0].values.size() == 1;
    std::vector<Series> all;
    std::optional<std::size_t> drop;
    std::vector<std::size_t> rebounds;
    bool bounces = oneRow;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Heading& heading = headings[i];
        if (heading.meaning == Heading::Meaning::Irrelevant ||
            heading.meaning == Heading::Meaning::Label ||
            std::ranges::all_of(sheet.columns[i].values,
                                [](double it) { return std::isnan(it); })) {
            continue;
        }
        if (heading.says(
                R"(^(drop|initial|release|start)\w*( height)?$|^fallh|^h ?0$|inicial|ca.da)")) {
            drop = i;
        } else if (heading.says(R"(rebound|^bounce height|^final|^sprungh|r.ckprall|rebote$)")) {
            rebounds.push_back(i);
        }
        bounces = bounces ||
                  heading.says(R"(^(bounce|apex|impact|flight|sto.{1,2}|rebote) ?#?\d+$|^h ?0$)");
        const std::string stem = toQString(sheet.columns[i].heading).remove(number).toStdString();
        auto series = std::ranges::find(all, stem, &Series::heading);
        (series != all.end() ? *series : all.emplace_back(stem)).columns.push_back(i);
    }
    const std::string apex = "Apex (" + headings[drop.value_or(0)].unit.toStdString() + ')';
    const auto sameUnit = [&](std::size_t i) { return headings[i].unit == headings[*drop].unit; };
    if (drop && !rebounds.empty() && std::ranges::all_of(rebounds, sameUnit)) {
        all.clear();
        for (const std::size_t rebound : rebounds) {
            all.push_back({apex, {*drop, rebound}});
        }
        return all;
    }
    std::erase_if(all, [&](const Series& it) { return !bounces || it.columns.size() < 2; });
    if (drop && all.size() == 1 && all[0].columns[0] > *drop && sameUnit(all[0].columns[0])) {
        all[0].heading = apex;
        all[0].columns.insert(all[0].columns.begin(), *drop);
    }
    return all;
}

/// `Apex 1`, `Apex 2` number trials, not bounces, if the values fall downward and not across.
bool runsDownward(const RawSheet& sheet, const Series& series) {
    const auto falls = [](const std::vector<double>& values) {
        return std::ranges::adjacent_find(values, std::less_equal()) == values.end();
    };
    std::vector<double> firstRow;
    bool allFall = sheet.columns[0].values.size() > 2;
    for (const std::size_t i : series.columns) {
        firstRow.push_back(sheet.columns[i].values[0]);
        allFall = allFall && falls(sheet.columns[i].values);
    }
    return allFall && !falls(firstRow);
}

std::optional<Reshaped> turned(const RawSheet& sheet, const std::vector<Heading>& headings) {
    Reshaped shaped;
    const std::size_t rows = sheet.columns[0].values.size();
    for (const Series& series : seriesAcross(sheet, headings)) {
        if (runsDownward(sheet, series)) {
            return std::nullopt;
        }
        for (std::size_t row = 0; row < rows; ++row) {
            DataColumn column{series.heading,
                              {},
                              rows > 1 ? SheetShapes::tr("Row %1").arg(row + 1).toStdString() : ""};
            QString fault;
            for (const std::size_t i : series.columns) {
                column.values.push_back(sheet.columns[i].values[row]);
                fault = fault.isEmpty() ? sheet.faults[static_cast<qsizetype>(i)] : fault;
            }
            shaped.add(std::move(column), fault);
        }
    }
    return shaped.columns.empty() ? std::nullopt : std::optional(shaped);
}

} // namespace

void putTrialsSideBySide(RawSheet& sheet) {
    std::vector<Heading> headings;
    headings.reserve(sheet.columns.size());
    for (const DataColumn& column : sheet.columns) {
        headings.emplace_back(toQString(column.heading));
    }
    std::optional<Reshaped> shaped = unstacked(sheet, headings);
    shaped = shaped ? std::move(shaped) : turned(sheet, headings);
    if (!shaped) {
        return;
    }
    std::size_t rows = 0;
    for (const DataColumn& column : shaped->columns) {
        rows = std::max(rows, column.values.size());
    }
    if (rows * shaped->columns.size() > limits::dataCells) {
        throw InputError(
            SheetShapes::tr("has more than the limit of %1 cells").arg(limits::dataCells));
    }
    sheet.columns = std::move(shaped->columns);
    sheet.faults = shaped->faults;
}

} // namespace bouncelab
