#include "core/media/media_import.h"

#include "core/fitting/heard_drop.h"
#include "core/media/film_clock.h"
#include "core/media/film_reader.h"
#include "core/media/film_table.h"
#include "core/media/loudness.h"
#include "core/media/sound_table.h"
#include "core/media/strobe.h"
#include "core/tables/drop_column.h"
#include "core/words/errors.h"

#include <QDir>

namespace bouncelab {
namespace {

QStringList tablePatterns() {
    return {"*.csv", "*.tsv", "*.txt", "*.dat", "*.xlsx", "*.xls", "*.ods", "*.zip"};
}

QStringList mediaPatterns() {
    return QStringLiteral(
               "*.mp4 *.mov *.m4v *.3gp *.avi *.mkv *.webm *.mts *.m2ts *.wmv *.mpg *.mpeg "
               "*.wav *.m4a *.mp3 *.ogg *.oga *.opus *.flac *.aac *.aiff *.aif *.caf *.wma *.amr")
        .split(u' ');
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
    std::vector<FilmedBall> outlines =
        onBestClock(again, [&] { return ballsIn(again, request.hints.settings.gravity); });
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
    return tablePatterns() + mediaPatterns();
}

bool MediaImport::isMedia(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    // One with such a name that FFmpeg cannot read is better told so than that it is no table.
    return QDir::match(mediaPatterns(), name) ||
           (!QDir::match(tablePatterns(), name) && MediaStream::recognises(path));
}

ImportedData MediaImport::soundIn(const QString& path, const MediaRequest& request) {
    MediaStream sound(path, MediaStream::Kind::Sound);
    const Loudness loudness = sound.exists() ? loudnessOf(sound, request.goOn) : Loudness();
    ImportedData imported = SoundTable::ofRecording(loudness.power, request.hints.settings);
    imported.doubt.prepend(imported.doubt.isEmpty() ? "" : path + ": ");
    imported.table.reading.name = QFileInfo(path).fileName().toStdString();
    imported.table.media->path = QFileInfo(path).absoluteFilePath();
    if (request.hints.drop) {
        imported.table.written = withDropHeight(imported.table.written, *request.hints.drop);
    }
    if (loudness.damaged) {
        imported.table.written.notes
            << tr("The file is cut off or damaged. What could be read of it was used.");
    }
    return imported;
}

ReadTable MediaImport::tableFor(const FilmedBall& ball, const FilmScan& scan, const QString& path,
                                const MediaRequest& request, double taggedRate) {
    using enum FilmSpeed::Reason;
    Measurement settings = request.hints.settings;
    const FilmSpeed speed =
        speedOf(scan, ball, settings, request.hints.framesPerSecond, taggedRate);
    settings.secondsPerUnit = speed.secondsPerUnit;
    ReadTable table = tableOf(scan, ball, path, settings);
    table.media->usesNormalSpeed = speed.reason == NotSlowedHere && ball.steady;
    if (request.wantsStrobe && !ball.drops.empty()) {
        addStrobe(table, ball.drops[0]);
    }
    const QString rate =
        QLocale().toString(1 / (frameStepOf(table) * speed.secondsPerUnit), 'f', 0);
    for (const auto& [holds, note] :
         {std::pair(scan.damaged,
                    tr("The file is cut off or damaged. What could be read of it was used.")),
          {ball.steady.has_value(),
           tr("The film changes its speed, so only a stretch at one speed is used.")},
          {scan.evenStep.has_value(),
           tr("The film changes its speed, so its frames are timed by their numbers.")},
          {ball.sideways, tr("The film lies on its side.")},
          {speed.reason == Tag,
           tr("The file says that it was filmed at %1 frames a second.").arg(rate)},
          {speed.reason == Ramp,
           tr("By its parts at normal speed, it was filmed at %1 frames a second.").arg(rate)},
          {speed.reason == NotSlowedHere, tr("The bounces that are used play at normal speed, so "
                                             "no rate of slow motion applies.")},
          {table.layout.partOf(MediaLink::Spin) == Part::Spin,
           tr("The spin comes from the ball's marks. That has been checked only on rendered "
              "films.")}}) {
        table.written.notes << (holds ? QStringList{note} : QStringList());
    }
    return table;
}

ImportedData MediaImport::filmIn(FilmReader& film, const QString& path, const MediaRequest& request,
                                 std::vector<double>& impacts) {
    FilmScan scan = scanFilm(film, request.goOn);
    if (scan.frames.empty()) {
        throw InputError(tr("has no frame that can be decoded"));
    }
    const double gravity = request.hints.settings.gravity;
    std::vector<FilmedBall> balls;
    if (const auto& mark = request.mark) {
        const double scale = 1.0 * scan.scanned.height() / scan.size.height();
        const Vec2 seen =
            scale * Vec2{mark->place.x, scan.size.height() - mark->place.y} - Vec2{0.5, 0.5};
        const Trail trail = trailThrough(scan, std::min(mark->frame, scan.frames.size() - 1), seen);
        balls = onBestClock(scan, [&] { return std::vector{ballOf(scan, trail, gravity, true)}; });
    } else if (request.goOn(1)) {
        balls = onBestClock(scan, [&] { return ballsIn(scan, gravity); });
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
        return MediaImport::tableFor(ball, scan, path, request, film.captureRate());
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
    // Where the stamps are ramped, so is the sound.
    const bool ramped = tables[0].table.layout.partOf(MediaLink::Frame) == Part::Time;
    if (!request.wantsSound || !tables[0].others.empty() || ramped) {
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
