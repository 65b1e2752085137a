#pragma once

#include "core/media/drops.h"
#include "core/tables/data_file.h"

namespace bouncelab {

/// Where the ball is seen in one frame, in pixels from the lower left corner.
struct BallSighting {
    std::size_t frame = 0;
    Vec2 place;
};

struct MediaRequest {
    /// Its settings and its frame rate hold for a film too.
    DataHints hints{};
    /// Which of the things that bounce, from 0; or a place at which the ball is seen.
    std::optional<std::size_t> ball{};
    std::optional<BallSighting> mark{};
    bool wantsStrobe = true;
    /// That of a film.
    bool wantsSound = true;
    MediaProgress goOn = [](double /*share*/) { return true; };
};

/// Reads any file that holds measurements.
class MediaImport {
    Q_DECLARE_TR_FUNCTIONS(MediaImport)

public:
    /// Whatever FFmpeg takes for a film or a sound.
    static bool isMedia(const QString& path);
    /// The usual names of those and of tables, such as `*.mp4`.
    static QStringList allPatterns();

    /// One table, but for a film whose own sound shows the impacts too: that is a second. Throws
    /// InputError that names the file and the cause.
    static std::vector<ImportedData> load(const QString& path, const MediaRequest& request = {});

private:
    static std::vector<ImportedData> loadMedia(const QString& path, const MediaRequest& request);
    static ImportedData filmIn(FilmReader& film, const QString& path, const MediaRequest& request,
                               std::vector<double>& impacts);
    static ReadTable tableFor(const FilmedBall& ball, const FilmScan& scan, const QString& path,
                              const MediaRequest& request, double taggedRate);
    static ImportedData soundIn(const QString& path, const MediaRequest& request);
};

} // namespace bouncelab
