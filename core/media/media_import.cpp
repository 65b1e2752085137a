#include "core/media/media_import.h"

#include "core/fitting/heard_drop.h"
#include "core/fitting/impact_series.h"
#include "core/media/film_reader.h"
#include "core/media/film_table.h"
#include "core/media/loudness.h"
#include "core/media/strobe.h"
#include "core/tables/drop_column.h"
#include "core/words/errors.h"

#include <QDir>

namespace bouncelab {
namespace {

MediaLink outlineOf(const Loudness& loudness, const QString& path) {
    constexpr std::size_t mostSteps = 30'000;
    const std::vector<float>& power = loudness.power;
    const std::size_t stride = std::max<std::size_t>(8, power.size() / mostSteps);
    const double loudest = power.empty() ? 0 : std::ranges::max(power);
    MediaLink link{QFileInfo(path).absoluteFilePath(),
                   {0, 0},
                   {},
                   Loudness::step * static_cast<double>(stride)};
    for (std::size_t first = 0; first + stride <= power.size(); first += stride) {
        const double level =
            10 * std::log10((std::ranges::max(std::span(power).subspan(first, stride)) + 1e-20) /
                            (loudest + 1e-12));
        link.picture += static_cast<char>(
            std::lround(255 * std::clamp(1 + level / MediaLink::decibels, 0.0, 1.0)));
    }
    return link;
}

/// Of the film's own clock, which is slower if it was filmed at a higher rate than it plays.
std::optional<double> secondsPerUnitOf(const FilmScan& scan, double filmedRate) {
    const double played = scan.frames.back().time - scan.frames.front().time;
    const double filmed = (static_cast<double>(scan.frames.size()) - 1) / filmedRate;
    constexpr double sameRate = 0.03;
    return filmedRate > 0 && played > 0 && std::abs(filmed / played - 1) > sameRate
               ? std::optional(std::clamp(filmed / played, 1e-9, 1e4))
               : std::nullopt;
}

/// A glint slides over a clear ball as it goes. Flights would not mind, but two slopes do.
void lookAgainIfGlassy(const QString& path, const MediaRequest& request, FilmScan& scan,
                       std::vector<FilmedBall>& balls) {
    constexpr std::size_t mostFrames = 2000;
    const bool bounces = !balls.empty() && !balls[0].drops.empty();
    if ((bounces && !balls[0].straight && balls[0].drops[0].impacts.size() > 1) ||
        scan.frames.size() > mostFrames) {
        return;
    }
    FilmReader film(path);
    FilmScan again = scanFilm(film, request.goOn, BallLook::Glassy);
    std::vector<FilmedBall> outlines = ballsIn(again, request.hints.settings.gravity);
    constexpr double larger = 1.5;
    if (!outlines.empty() && !outlines[0].drops.empty() &&
        (!bounces || radiusOf(outlines[0].trail) > larger * radiusOf(balls[0].trail))) {
        // The trails point into the scan's frames, which a move leaves where they are.
        scan = std::move(again);
        balls = std::move(outlines);
    }
}

} // namespace

QStringList MediaImport::allPatterns() {
    return QStringList{"*.csv", "*.tsv", "*.txt", "*.dat", "*.xlsx", "*.xls", "*.ods", "*.zip"} +
           patterns();
}

QStringList MediaImport::patterns() {
    return {"*.mp4", "*.mov", "*.m4v", "*.3gp", "*.avi",  "*.mkv",  "*.webm", "*.wav",
            "*.m4a", "*.mp3", "*.ogg", "*.oga", "*.opus", "*.flac", "*.aac"};
}

bool MediaImport::isMedia(const QString& path) {
    return QDir::match(patterns(), QFileInfo(path).fileName());
}

ImportedData MediaImport::soundIn(const QString& path, const MediaRequest& request) {
    MediaStream sound(path, MediaStream::Kind::Sound);
    const Loudness loudness = sound.exists() ? loudnessOf(sound, request.goOn) : Loudness();
    std::vector<DataColumn> columns;
    for (std::vector<double>& times : impactSeriesAmong(onsetsIn(loudness.power, Loudness::step))) {
        std::ranges::for_each(times, [](double& it) { it = std::round(it * 1e4) / 1e4; });
        columns.push_back({QT_TR_NOOP("Impact (s)"), std::move(times),
                           tr("Drop %1").arg(columns.size() + 1).toStdString(), 1e-4});
    }
    ImportedData imported{{},
                          columns.empty()
                              ? path + ": " +
                                    tr("no series of impacts was heard. Record at least five "
                                       "bounces on a hard floor, close by and in a quiet room")
                              : QString()};
    if (columns.size() < 2) {
        columns = {{QT_TR_NOOP("Impact (s)"),
                    columns.empty() ? std::vector<double>() : columns[0].values,
                    {},
                    1e-4}};
    }
    Measurement data = request.hints.settings;
    data.name = QFileInfo(path).fileName().toStdString();
    data.kind = DataKind::Times;
    data.secondsPerUnit = 1;
    data.roles.assign(columns.size(), ColumnRole::Value);
    data.sheet = Sheet(std::move(columns));
    imported.table = ReadTable::from(data);
    imported.table.media = outlineOf(loudness, path);
    if (request.hints.drop) {
        imported.table.written = withDropHeight(imported.table.written, *request.hints.drop);
    }
    if (loudness.damaged) {
        imported.table.written.notes
            << tr("The file is cut off or damaged. What could be read of it was used.");
    }
    return imported;
}

ImportedData MediaImport::filmIn(FilmReader& film, const QString& path, const MediaRequest& request,
                                 std::vector<double>& impacts) {
    FilmScan scan = scanFilm(film, request.goOn);
    if (scan.frames.empty()) {
        throw InputError(tr("has no frame that can be decoded"));
    }
    Measurement settings = request.hints.settings;
    settings.secondsPerUnit =
        secondsPerUnitOf(scan, request.hints.framesPerSecond.value_or(film.captureRate()));
    std::vector<FilmedBall> balls;
    if (const auto& mark = request.mark) {
        const double scale = 1.0 * scan.scanned.height() / scan.size.height();
        const Vec2 seen =
            scale * Vec2{mark->place.x, scan.size.height() - mark->place.y} - Vec2{0.5, 0.5};
        balls = {ballOf(scan,
                        trailThrough(scan, std::min(mark->frame, scan.frames.size() - 1), seen),
                        settings.gravity)};
    } else if (request.goOn(1)) {
        balls = ballsIn(scan, settings.gravity);
        lookAgainIfGlassy(path, request, scan, balls);
    }
    if (request.ball) {
        if (*request.ball >= balls.size()) {
            throw InputError(tr("shows only %n thing(s) that could be the ball", nullptr,
                                static_cast<int>(balls.size())));
        }
        balls = {balls[*request.ball]};
    }
    const auto tableFor = [&](const FilmedBall& ball) {
        ReadTable table = tableOf(scan, ball, path, settings);
        if (request.wantsStrobe && !ball.drops.empty()) {
            addStrobe(table, ball.drops[0]);
        }
        const std::array notes{
            std::pair(scan.damaged,
                      tr("The file is cut off or damaged. What could be read of it was used.")),
            std::pair(ball.steady.has_value(),
                      tr("The film changes its speed, so only a stretch at one speed is used.")),
            std::pair(ball.sideways, tr("The film lies on its side.")),
            std::pair(settings.secondsPerUnit && !request.hints.framesPerSecond,
                      tr("The file says that it was filmed at %1 frames a second.")
                          .arg(film.captureRate())),
            std::pair(table.layout.partOf(MediaLink::Spin) == Part::Spin,
                      tr("The spin comes from the ball's marks. That has been checked only on "
                         "rendered films."))};
        std::ranges::for_each(notes, [&](const auto& it) {
            table.written.notes << (it.first ? QStringList{it.second} : QStringList());
        });
        return table;
    };
    if (balls.size() > 1) {
        ImportedData asked{tableFor({}), path + ": " + tr("shows several things that bounce")};
        for (const FilmedBall& ball : balls | std::views::take(4)) {
            const Vec2 start = ball.trail[0].blob->centre;
            asked.others.push_back(
                {tableFor(ball),
                 tr("the one %1 % of the way across and %2 pixels wide, which gives e = %3")
                     .arg(qRound(100 * start.x / scan.scanned.width()))
                     .arg(qRound(2 * radiusOf(ball.trail) * scan.size.height() /
                                 scan.scanned.height()))
                     .arg(QLocale().toString(ball.meanE(), 'f', 2)),
                 QStringLiteral("--ball %1").arg(asked.others.size() + 1)});
        }
        return asked;
    }
    const FilmedBall ball = balls.empty() ? FilmedBall() : balls[0];
    std::ranges::for_each(ball.drops, [&](const FilmDrop& it) {
        impacts.insert(impacts.end(), it.impacts.begin(), it.impacts.end());
    });
    return {tableFor(ball), !ball.drops.empty() || ball.flies
                                ? QString()
                                : path + ": " +
                                      tr("no bounce was found. Film from the side with the camera "
                                         "held still, a plain background and good light, and keep "
                                         "the ball in view for two bounces or more")};
}

std::vector<ImportedData> MediaImport::loadMedia(const QString& path, const MediaRequest& request) {
    FilmReader film(path);
    if (!film.exists()) {
        return {soundIn(path, request)};
    }
    std::vector<double> impacts;
    std::vector<ImportedData> tables{filmIn(film, path, request, impacts)};
    if (!request.wantsSound || !tables[0].others.empty()) {
        return tables;
    }
    try {
        ImportedData sound =
            soundIn(path, {.hints = request.hints,
                           .goOn = [&request](double /*share*/) { return request.goOn(1); }});
        sound.table.reading.name = tr("%1 (sound)")
                                       .arg(QFileInfo(path).completeBaseName().replace(u'.', u' '))
                                       .toStdString();
        sound.table.reading.secondsPerUnit = tables[0].table.reading.secondsPerUnit;
        if (sound.doubt.isEmpty() && impacts.empty()) {
            sound.table.written.notes
                << tr("No bounce was found in the picture, so only the film's sound is used.");
            return {sound};
        }
        const double slack = std::max(0.01, frameStepOf(tables[0].table) / 2);
        if (sound.doubt.isEmpty() &&
            std::ranges::any_of(sound.table.written.sheet.columns(), [&](const DataColumn& drop) {
                return delayOfSound(impacts, drop.values, slack).has_value();
            })) {
            tables.push_back(std::move(sound));
        }
    } catch (const InputError& error) {
        tables[0].table.written.notes << tr("The sound is not used (%1).").arg(error.message());
    }
    return tables;
}

std::vector<ImportedData> MediaImport::load(const QString& path, const MediaRequest& request) {
    if (!isMedia(path)) {
        return {loadData(path, request.hints)};
    }
    try {
        return loadMedia(path, request);
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.message());
    }
}

} // namespace bouncelab
