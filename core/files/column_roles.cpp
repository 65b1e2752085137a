#include "core/files/column_roles.h"

#include "core/files/errors.h"
#include "core/files/headings.h"
#include "core/files/messages.h"
#include "core/fitting/statistics.h"

#include <algorithm>

namespace bouncelab {
namespace {

using Places = std::vector<std::size_t>;

std::vector<double> filledCells(const DataColumn& column) {
    std::vector<double> values = column.values;
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values;
}

bool isWhole(const std::vector<double>& values) {
    return std::ranges::all_of(values, [](double value) { return value == std::round(value); });
}

std::vector<double> stepsOf(const std::vector<double>& values) {
    std::vector<double> steps;
    for (std::size_t i = 1; i < values.size(); ++i) {
        steps.push_back(values[i] - values[i - 1]);
    }
    return steps;
}

double shareRising(const DataColumn& column) {
    const std::vector<double> steps = stepsOf(filledCells(column));
    const auto rising = std::ranges::count_if(steps, [](double step) { return step > 0; });
    return static_cast<double>(rising) /
           static_cast<double>(std::max<std::size_t>(1, steps.size()));
}

class RoleFinder {
public:
    using enum Heading::Meaning;

    RoleFinder(const Sheet& sheet, const DataHints& hints) : sheet_(sheet), hints_(hints) {
        for (const DataColumn& column : sheet.columns()) {
            Heading& heading = headings_.emplace_back(toQString(column.heading));
            const std::vector<double> values = filledCells(column);
            const bool counts = heading.name.isEmpty() && sheet.width() > 1 && values.size() > 1 &&
                                values[0] <= 1 && isWhole(values) &&
                                std::ranges::count(stepsOf(values), 1) + 1 == std::ssize(values);
            if (values.empty() || counts) {
                heading.meaning = Irrelevant;
            }
        }
    }

    /// Those of the first of these meanings that any column has.
    [[nodiscard]] Places with(std::initializer_list<Heading::Meaning> meanings) const {
        Places places;
        for (const Heading::Meaning meaning : meanings) {
            places =
                places.empty() ? where([&](auto& it) { return it.meaning == meaning; }) : places;
        }
        return places;
    }

    [[nodiscard]] Places hinted(const std::optional<QString>& hint, const Places& otherwise) const {
        if (!hint) {
            return otherwise;
        }
        const Heading wanted(*hint);
        const std::size_t number = hint->toULongLong();
        if (number >= 1 && number <= sheet_.width()) {
            return {number - 1};
        }
        QStringList known;
        Places exact;
        for (std::size_t i = 0; i < sheet_.width(); ++i) {
            const QString heading = toQString(sheet_[i].heading);
            known << (heading.isEmpty() ? QString::number(i + 1) : heading);
            if (heading.compare(hint->trimmed(), Qt::CaseInsensitive) == 0) {
                exact.push_back(i);
            }
        }
        const Places places =
            exact.empty() ? where([&](auto& it) { return it.name == wanted.name; }) : exact;
        if (places.empty() || wanted.name.isEmpty()) {
            known.removeDuplicates();
            throw InputError(ColumnRoles::tr("has no column \"%1\"; %2")
                                 .arg(*hint, Messages::suggestion(*hint, known.mid(0, 30))));
        }
        return places;
    }

    [[nodiscard]] Places times() const { return hinted(hints_.time, with({Time, Frame})); }

    /// Of `y` beside `height`, or of the same in pixels beside metres, one is enough.
    [[nodiscard]] Places heights() const {
        Places places = with({Height});
        for (const auto& prefer : std::initializer_list<bool (*)(const Heading&)>{
                 [](const Heading& it) { return !it.says("pixel") && !it.unit.startsWith(u'p'); },
                 [](const Heading& it) { return it.says("height"); },
                 [](const Heading& it) { return it.says(R"(^ym?\b|\by$)"); }}) {
            if (std::ranges::any_of(places, [&](std::size_t i) { return prefer(headings_[i]); })) {
                std::erase_if(places, [&](std::size_t i) { return !prefer(headings_[i]); });
            }
        }
        return places;
    }

    /// Columns whose headings name a trial and no quantity.
    [[nodiscard]] Places unnamed(bool strictly) const {
        return where([&](const Heading& it) {
            return it.meaning == Trial || (it.meaning == Unknown && (!strictly || it.metres));
        });
    }

    [[nodiscard]] Places valuesFor(DataKind kind) const {
        const auto either = [](const Places& a, const Places& b) { return a.empty() ? b : a; };
        if (kind == DataKind::Track) {
            const Places others =
                times().empty() ? unnamed(false) : either(unnamed(true), with({X}));
            return hinted(hints_.height, either(heights(), others));
        }
        if (kind == DataKind::Heights) {
            return hinted(hints_.height, either(either(with({Apex}), heights()), unnamed(false)));
        }
        const Places named = kind == DataKind::Times ? with({ImpactTime, Time, Frame})
                                                     : with({Interval, ImpactTime, Time, Frame});
        return hinted(hints_.time, either(named, unnamed(false)));
    }

    /// None if a list could be of heights or of flight times.
    [[nodiscard]] std::optional<DataKind> kind(const QString& context) const {
        const Places values = hinted(hints_.height, heights());
        const bool timed = !times().empty() || hints_.framesPerSecond;
        const bool falls = !values.empty() && shareRising(sheet_[values[0]]) < 0.15;
        if (hints_.height && timed) {
            return DataKind::Track;
        }
        if (const Places named = with({ImpactTime, Interval, Apex});
            !named.empty() && !hints_.height) {
            return headings_[named[0]].meaning == Apex ? DataKind::Heights
                                                       : timesOrIntervals(named[0]);
        }
        if (!values.empty()) {
            return timed || (!falls && sheet_.rows() > 20) ? DataKind::Track : DataKind::Heights;
        }
        if (!times().empty()) {
            const std::vector<double> steps = stepsOf(filledCells(sheet_[times()[0]]));
            const bool ticks =
                steps.size() > 5 && quantileOf(steps, 0.1) > 0.95 * quantileOf(steps, 0.9);
            return ticks || !unnamed(true).empty() || !with({X}).empty()
                       ? DataKind::Track
                       : timesOrIntervals(times()[0]);
        }
        return unnamed(false).empty() ? DataKind::Track : kindOfUnnamed(unnamed(false)[0], context);
    }

private:
    template <class Test>
    [[nodiscard]] Places where(Test test) const {
        Places places;
        for (std::size_t i = 0; i < headings_.size(); ++i) {
            if (test(headings_[i])) {
                places.push_back(i);
            }
        }
        return places;
    }

    [[nodiscard]] DataKind timesOrIntervals(std::size_t column) const {
        return shareRising(sheet_[column]) > 0.8 && headings_[column].meaning != Interval
                   ? DataKind::Times
                   : DataKind::Intervals;
    }

    [[nodiscard]] std::optional<DataKind> kindOfUnnamed(std::size_t column,
                                                        const QString& context) const {
        const Heading& heading = headings_[column];
        const Heading words(QString(context).remove(u'(').remove(u':'));
        if (sheet_.rows() > 30 && Range{0.2, 0.8}.contains(shareRising(sheet_[column]))) {
            return DataKind::Track;
        }
        if (heading.metres || (!heading.seconds && words.says("height|apex|h.{1,2}he|altura"))) {
            return DataKind::Heights;
        }
        if (heading.seconds || shareRising(sheet_[column]) > 0.8 ||
            words.says("flight|interval|flug|vuelo")) {
            return timesOrIntervals(column);
        }
        return std::nullopt;
    }

    const Sheet& sheet_;
    const DataHints& hints_;
    std::vector<Heading> headings_;
};

/// Brings columns in other units to the unit of the first, and spin to rad/s.
void unifyUnits(Measurement& data) {
    std::vector<DataColumn> columns;
    std::optional<Heading> length;
    std::optional<Heading> time;
    for (std::size_t i = 0; i < data.roles.size(); ++i) {
        const Heading own(toQString(data.sheet[i].heading));
        if (data.roles[i] == ColumnRole::Unused) {
            continue;
        }
        length = !length && own.metres ? own : length;
        time = !time && own.seconds ? own : time;
        const auto [factor, unit] =
            own.metres    ? std::pair(*own.metres / *length->metres, length->unit)
            : own.seconds ? std::pair(*own.seconds / *time->seconds, time->unit)
                          : std::pair(own.radiansPerSecond.value_or(1), QStringLiteral("rad/s"));
        if (factor != 1) {
            columns = columns.empty() ? data.sheet.columns() : columns;
            columns[i].heading = QStringLiteral("%1 (%2)").arg(own.name, unit).toStdString();
            for (double& value : columns[i].values) {
                value *= factor;
            }
        }
    }
    if (!columns.empty()) {
        data.sheet = Sheet(std::move(columns));
    }
}

const DataColumn* firstColumnOf(const Measurement& data, ColumnRole role) {
    const auto found = std::ranges::find(data.roles, role);
    return found == data.roles.end()
               ? nullptr
               : &data.sheet[static_cast<std::size_t>(found - data.roles.begin())];
}

const DataColumn* clockOf(const Measurement& data) {
    return firstColumnOf(data, data.holdsOnlyTimes() ? ColumnRole::Value : ColumnRole::Time);
}

/// Where a track is in seconds already, its usual step becomes one frame.
void applyFrameRate(Measurement& data, double rate) {
    const DataColumn* clock = clockOf(data);
    const bool retimed = data.kind == DataKind::Track && data.secondsPerUnit && clock != nullptr;
    const double step = retimed ? std::abs(medianOf(stepsOf(filledCells(*clock)))) : 1;
    // Times rounded to a few digits are not another frame rate.
    if (!data.secondsPerUnit ||
        (retimed && step > 0 && std::abs(step * *data.secondsPerUnit * rate - 1) > 0.03)) {
        data.secondsPerUnit = 1 / (rate * step);
    }
}

} // namespace

void ColumnRoles::inferUnits(Measurement& data) {
    unifyUnits(data);
    data.secondsPerUnit.reset();
    data.metresPerUnit.reset();
    if (const DataColumn* clock = clockOf(data)) {
        const Heading heading(toQString(clock->heading));
        const bool frames = heading.meaning == Heading::Meaning::Frame ||
                            heading.unit.startsWith(u"frame") || isWhole(filledCells(*clock));
        data.secondsPerUnit = heading.seconds || frames ? heading.seconds : 1;
    }
    if (const DataColumn* heights = firstColumnOf(data, ColumnRole::Value)) {
        data.metresPerUnit = Heading(toQString(heights->heading)).metres;
    }
}

ColumnRoles::Verdict ColumnRoles::infer(Measurement& data, const DataHints& hints,
                                        const QString& context) {
    const RoleFinder finder(data.sheet, hints);
    const std::optional<DataKind> kind = hints.kind ? hints.kind : finder.kind(context);
    data.kind = kind.value_or(DataKind::Intervals);
    data.roles.assign(data.sheet.width(), ColumnRole::Unused);
    const auto assign = [&](const Places& places, ColumnRole role) {
        for (const std::size_t place : places) {
            data.roles[place] = role;
        }
    };
    const bool bare =
        std::ranges::all_of(data.sheet.columns(), &std::string::empty, &DataColumn::heading);
    const bool told = hints.height || (hints.kind.value_or(DataKind::Track) != DataKind::Track);
    if (bare && finder.unnamed(false).size() + (data.sheet.rows() > 20 ? 1 : 0) > 1 &&
        data.sheet.width() > 1 && !told) {
        data.kind = DataKind::Track;
        return {.doubt = tr("the columns have no headings; name the time and height columns")};
    }
    if (data.kind == DataKind::Track) {
        assign(finder.hinted(hints.x, finder.with({Heading::Meaning::X})), ColumnRole::X);
        assign(finder.hinted(hints.spin, finder.with({Heading::Meaning::Spin})), ColumnRole::Spin);
        assign(finder.times(), ColumnRole::Time);
    }
    const Places values = finder.valuesFor(data.kind);
    assign(values, ColumnRole::Value);
    inferUnits(data);
    if (hints.framesPerSecond) {
        applyFrameRate(data, *hints.framesPerSecond);
    }
    if (values.empty()) {
        return {.doubt = data.holdsOnlyTimes()
                             ? tr("holds no times; name their column if it does")
                             : tr("holds no position; name the height column if it does")};
    }
    if (kind) {
        return {};
    }
    constexpr double longestLikelyFlight = 3;
    if (quantileOf(data.sheet[values[0]].values, 1) > longestLikelyFlight) {
        data.kind = DataKind::Heights;
        return {{tr("The headings name no quantity, so the numbers are taken for apex heights.")}};
    }
    return {{tr("The headings name no quantity, so the numbers are taken for flight times.")}};
}

} // namespace bouncelab
