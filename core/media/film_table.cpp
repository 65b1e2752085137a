#include "core/media/film_table.h"

#include "core/fitting/line_fit.h"
#include "core/media/turning.h"

#include <QFileInfo>

namespace bouncelab {
namespace {

using FilmColumns = std::vector<DataColumn>;

FilmColumns emptyColumns(std::size_t rows) {
    // Scripts read them, so they are translated only where they are shown.
    constexpr auto headings = std::to_array<std::pair<const char*, double>>(
        {{QT_TRANSLATE_NOOP("MediaImport", "frame"), 1},
         {"t (s)", 1e-6},
         {"x (px)", 0.01},
         {"y (px)", 0.01},
         {QT_TRANSLATE_NOOP("MediaImport", "radius (px)"), 0.01},
         {QT_TRANSLATE_NOOP("MediaImport", "angle (rad)"), 1e-3},
         {QT_TRANSLATE_NOOP("MediaImport", "spin (rad/s)"), 0.01},
         {QT_TRANSLATE_NOOP("MediaImport", "shake x (px)"), 0.01},
         {QT_TRANSLATE_NOOP("MediaImport", "shake y (px)"), 0.01}});
    static_assert(headings.size() == MediaLink::ColumnCount);
    FilmColumns columns;
    for (const auto& [heading, resolution] : headings) {
        columns.push_back({heading, std::vector(rows, std::nan("")), {}, resolution});
    }
    return columns;
}

void putRounded(FilmColumns& columns, MediaLink::Column column, std::size_t row, double value) {
    const double digits = std::round(1 / columns[column].resolution);
    columns[column].values[row] = std::round(value * digits) / digits;
}

void addPlaces(FilmColumns& columns, const FilmScan& scan, const Trail& trail) {
    const Vec2 scale{1.0 * scan.size.width() / scan.scanned.width(),
                     1.0 * scan.size.height() / scan.scanned.height()};
    const std::vector<double> angles = anglesAlong(trail);
    Vec2 near = trail.empty() ? Vec2{} : trail[0].blob->centre;
    for (std::size_t row = 0, next = 0, posed = 0; row < scan.frames.size(); ++row) {
        putRounded(columns, MediaLink::Frame, row, static_cast<double>(row));
        putRounded(columns, MediaLink::Time, row, scan.frames[row].stamp);
        const bool seen = next < trail.size() && trail[next].frame == row;
        next += seen ? 1 : 0;
        if (seen && !trail[next - 1].blob->cut) {
            near = trail[next - 1].blob->centre;
            putRounded(columns, MediaLink::X, row, scale.x * (near.x + 0.5));
            putRounded(columns, MediaLink::Y, row, scan.size.height() - scale.y * (near.y + 0.5));
            putRounded(columns, MediaLink::Radius, row, scale.y * trail[next - 1].blob->radius);
            putRounded(columns, MediaLink::Angle, row, angles[next - 1]);
        }
        posed = scan.frames[row].repeated ? posed : row;
        if (const CameraPose& pose = scan.frames[posed].pose; !pose.isStill()) {
            putRounded(columns, MediaLink::ShakeX, row, scale.x * (pose.seen(near) - near).x);
            putRounded(columns, MediaLink::ShakeY, row, -scale.y * (pose.seen(near) - near).y);
        }
    }
}

/// From the angles on either side of a frame, unless an impact lies between. False if there are
/// few.
bool addSpins(FilmColumns& columns, const std::vector<double>& times, const FilmedBall& ball,
              double secondsPerUnit) {
    const std::vector<double>& angles = columns[MediaLink::Angle].values;
    std::size_t count = 0;
    for (std::size_t i = 1; i + 1 < ball.trail.size(); ++i) {
        const auto [before, after] = std::pair(ball.trail[i - 1].frame, ball.trail[i + 1].frame);
        const double margin = (times[after] - times[before]) / 4;
        const Range between{times[before] - margin, times[after] + margin};
        const bool bounces = std::ranges::any_of(ball.drops, [between](const FilmDrop& drop) {
            return std::ranges::any_of(drop.impacts,
                                       [between](double it) { return between.contains(it); });
        });
        if (const double spin = (angles[after] - angles[before]) / (times[after] - times[before]);
            !bounces && !std::isnan(spin)) {
            putRounded(columns, MediaLink::Spin, ball.trail[i].frame, spin / secondsPerUnit);
            ++count;
        }
    }
    return 3 * count > ball.trail.size();
}

/// The floor's push changes both the sideways speed and the spin, and their ratio is the ball's
/// inertia factor times its radius. That is in pixels; none if the first bounce hardly shows it.
std::optional<double> gyrationIn(const FilmColumns& columns, const std::vector<double>& times,
                                 const FilmDrop& drop) {
    const auto changeOfRate = [&](MediaLink::Column column) -> std::optional<Estimate> {
        const double flight = drop.impacts.size() > 1 ? drop.impacts[1] - drop.impacts[0]
                                                      : drop.span.high - drop.impacts[0];
        const Range near{std::max(drop.span.low, drop.impacts[0] - 0.45 * flight),
                         drop.impacts[0] + 0.9 * flight};
        std::array<std::vector<Vec2>, 2> sides;
        for (std::size_t row = 0; row < times.size(); ++row) {
            if (const double value = columns[column].values[row];
                near.contains(times[row]) && !std::isnan(value)) {
                sides.at(times[row] > drop.impacts[0] ? 1 : 0).push_back({times[row], value});
            }
        }
        const auto [before, after] = std::pair(fitLine(sides[0]), fitLine(sides[1]));
        return before && after ? std::optional(differenceOf(after->slope, before->slope))
                               : std::nullopt;
    };
    const auto [speed, spin] =
        std::pair(changeOfRate(MediaLink::X), changeOfRate(MediaLink::Angle));
    const auto isClear = [](const std::optional<Estimate>& it) {
        return it && std::abs(it->value) > 15 * it->uncertainty;
    };
    return isClear(speed) && isClear(spin) ? std::optional(speed->value / spin->value)
                                           : std::nullopt;
}

/// Gives the simulated ball the real one's size and inertia, on which its spin after a bounce
/// depends. False if no ball could turn as the marks seem to.
bool takeSpinningBall(Measurement& reading, const FilmColumns& columns,
                      const std::vector<double>& times, const FilmedBall& ball) {
    const double pixels = medianOf(columns[MediaLink::Radius].values);
    if (const auto gyration = gyrationIn(columns, times, ball.drops[0])) {
        // From a solid ball to a thin shell, with room for the error in the radius.
        if (!Range{0.25, 0.85}.contains(*gyration / pixels)) {
            return false;
        }
        reading.inertiaFactor = *gyration / pixels;
    }
    const double byFall = ball.drops[0].metresPerPixel * radiusOf(ball.trail) *
                          std::pow(reading.secondsPerUnit.value_or(1), 2);
    const Range allowed = measurementNumbers[1].range;
    reading.radius = std::clamp(reading.metresPerUnit ? *reading.metresPerUnit * pixels : byFall,
                                allowed.low, allowed.high);
    return true;
}

void addRuns(TableLayout& layout, const FilmScan& scan, const std::vector<FilmDrop>& drops) {
    for (std::size_t i = 0; drops.size() > 1 && i < drops.size(); ++i) {
        const auto first =
            std::ranges::lower_bound(scan.frames, drops[i].span.low, {}, &ScannedFrame::time);
        layout.runStarts[i == 0 ? 0 : static_cast<std::size_t>(first - scan.frames.begin())] = i;
        layout.runNames.push_back(
            QCoreApplication::translate("MediaImport", "Drop %1").arg(i + 1).toStdString());
    }
}

} // namespace

ReadTable tableOf(const FilmScan& scan, const FilmedBall& ball, const QString& path,
                  const Measurement& settings) {
    FilmColumns columns = emptyColumns(scan.frames.size());
    addPlaces(columns, scan, ball.trail);
    ReadTable table{{}, {}, {}, settings, MediaLink{QFileInfo(path).absoluteFilePath(), scan.size}};
    Measurement& reading = table.reading;
    reading.name = QFileInfo(path).fileName().toStdString();
    reading.kind = DataKind::Track;
    reading.straight = ball.straight;
    reading.secondsPerUnit = reading.secondsPerUnit.value_or(1);
    if (ball.steady) {
        reading.from = ball.steady->times.low * *reading.secondsPerUnit;
        reading.to = ball.steady->times.high * *reading.secondsPerUnit;
    }
    const MediaLink::Column clock = scan.evenStep ? MediaLink::Frame : MediaLink::Time;
    table.layout.parts = {{clock, Part::Time},
                          {ball.sideways ? MediaLink::X : MediaLink::Y, Part::Value}};
    addRuns(table.layout, scan, ball.drops);
    const bool upright =
        !ball.drops.empty() && !ball.sideways && ball.drops[0].fallsAsUsual && !ball.straight;
    if (addSpins(columns, columns[clock].values, ball, *reading.secondsPerUnit) && upright &&
        takeSpinningBall(reading, columns, columns[clock].values, ball)) {
        table.layout.parts.insert(table.layout.parts.end(),
                                  {{MediaLink::X, Part::X}, {MediaLink::Spin, Part::Spin}});
    }
    table.written.sheet = Sheet(std::move(columns));
    table.written.words.resize(MediaLink::ColumnCount);
    return table;
}

} // namespace bouncelab
