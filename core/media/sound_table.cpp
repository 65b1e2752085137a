#include "core/media/sound_table.h"

#include "core/fitting/analysis.h"
#include "core/media/loudness.h"
#include "core/scene/limits.h"
#include "core/words/errors.h"

#include <QLocale>

namespace bouncelab {
namespace {

MediaLink outlineOf(std::span<const float> power) {
    constexpr std::size_t mostSteps = 30'000;
    const std::size_t stride = std::max<std::size_t>(8, power.size() / mostSteps);
    const double loudest = power.empty() ? 0 : std::ranges::max(power);
    MediaLink link{{}, {0, 0}, {}, LoudnessMeter::step * static_cast<double>(stride)};
    for (std::size_t first = 0; first + stride <= power.size(); first += stride) {
        const double level =
            10 * std::log10((std::ranges::max(power.subspan(first, stride)) + 1e-20) /
                            (loudest + 1e-12));
        link.picture += static_cast<char>(
            std::lround(255 * std::clamp(1 + level / MediaLink::decibels, 0.0, 1.0)));
    }
    return link;
}

/// The starts of those that are about as loud as the drops, and no part of one.
QStringList placesLeftOut(std::span<const ImpactSeries> all) {
    constexpr double softer = 6;
    constexpr double near = 1.5;
    std::vector<double> levels;
    for (const ImpactSeries& series : all) {
        levels.insert(levels.end(), series.isClear ? 1 : 0, series.level);
    }
    QStringList places;
    double lastEnd = -near;
    for (const ImpactSeries& own : all) {
        const bool besideDrop = std::ranges::any_of(all, [&own](const ImpactSeries& it) {
            return it.isClear && it.times[0] < own.times.back() + near &&
                   own.times[0] < it.times.back() + near;
        });
        if (!besideDrop && !levels.empty() && own.level > medianOf(levels) - softer &&
            own.times[0] > lastEnd) {
            places << QLocale().toString(own.times[0], 'f', 0) + " s";
            lastEnd = own.times.back() + near;
        }
    }
    return places;
}

} // namespace

ReadTable SoundTable::of(std::span<const std::vector<double>> drops, std::span<const float> power,
                         const Measurement& settings) {
    constexpr double resolution = 1e-4;
    std::vector<DataColumn> columns;
    for (std::vector<double> times : drops) {
        std::ranges::for_each(times, [](double& it) { it = std::round(it / resolution) / 1e4; });
        const QString name = tr("Drop %1, at %2 s")
                                 .arg(columns.size() + 1)
                                 .arg(QLocale().toString(times[0], 'f', 0));
        columns.push_back({QT_TRANSLATE_NOOP("MediaImport", "Impact (s)"), std::move(times),
                           drops.size() > 1 ? name.toStdString() : "", resolution});
    }
    if (columns.empty()) {
        columns.push_back({"Impact (s)", {}, {}, resolution});
    }
    Measurement data = settings;
    data.kind = DataKind::Times;
    data.secondsPerUnit = 1;
    data.roles.assign(columns.size(), ColumnRole::Value);
    data.sheet = Sheet(std::move(columns));
    ReadTable table = ReadTable::from(data);
    table.media = outlineOf(power);
    return table;
}

bool SoundTable::isTrusted(const ImpactSeries& series) {
    if (!series.isClear) {
        return false;
    }
    const Analysis analysis = analyse(of(std::array{series.times}, {}, {}).laid().data, false);
    return !analysis.problem && !analysis.plausibility.doubt;
}

ImportedData SoundTable::ofRecording(std::span<const float> power, Measurement settings) {
    const Range wanted{std::exchange(settings.from, {}).value_or(0),
                       std::exchange(settings.to, {}).value_or(limits::mediaSeconds)};
    const auto stepAt = [&power](double time) {
        return static_cast<std::size_t>(
            std::clamp(time / LoudnessMeter::step, 0.0, static_cast<double>(power.size())));
    };
    const std::size_t first = stepAt(wanted.low);
    std::vector<ImpactSeries> all = impactSeriesIn(
        power.subspan(first, std::max(first, stepAt(wanted.high)) - first), LoudnessMeter::step);
    std::vector<std::vector<double>> drops;
    for (ImpactSeries& series : all) {
        std::ranges::for_each(series.times, [first](double& it) {
            it += LoudnessMeter::step * static_cast<double>(first);
        });
        series.isClear = isTrusted(series);
        drops.insert(drops.end(), series.isClear ? 1 : 0, series.times);
    }
    if (drops.size() > limits::dataColumns) {
        throw InputError(tr("holds more than the limit of %1 drops; cut it into parts")
                             .arg(limits::dataColumns));
    }
    ImportedData imported{
        of(drops, power, settings),
        drops.empty()
            ? tr("no series of impacts was heard. Record at least five bounces on a hard floor, "
                 "close by and in a quiet room")
            : QString()};
    if (const QStringList places = placesLeftOut(all); !places.isEmpty()) {
        imported.table.written.notes
            << tr("%n more sound(s) like a drop had too few clear impacts to be used, at %1.",
                  nullptr, static_cast<int>(places.size()))
                   .arg(places.join(", "));
    }
    return imported;
}

} // namespace bouncelab
