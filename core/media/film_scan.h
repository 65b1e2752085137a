#pragma once

#include "core/media/blobs.h"
#include "core/media/steadying.h"

#include <QSize>
#include <QString>

#include <functional>
#include <optional>

namespace bouncelab {

class FilmReader;

/// Takes the share done, and returns false once the work should end.
using MediaProgress = std::function<bool(double)>;

struct ScannedFrame {
    /// When it is played (s), and when it was filmed, on the scan's clock.
    double stamp = 0;
    double time = stamp;
    /// It shows nothing that the last did not, and so has no blobs of its own.
    bool repeated = false;
    /// The first after a cut.
    bool beginsShot = false;
    /// The blobs' centres are steadied, and this says where they are seen.
    CameraPose pose{};
    std::vector<Blob> blobs{};
};

/// What moves in each frame of a film, in the pixels of a smaller copy.
struct FilmScan {
    /// Of the film itself, and of that copy.
    QSize size;
    QSize scanned;
    std::vector<ScannedFrame> frames{};
    bool damaged = false;
    /// If its clock counts the frames: the seconds from one to the next.
    std::optional<double> evenStep{};
};

/// Reads the film once, and holds only a few seconds of it at a time. Throws InputError. If it is
/// told not to go on, it gives what it has.
FilmScan scanFilm(FilmReader& film, const MediaProgress& goOn, BallLook look = BallLook::Matt);

} // namespace bouncelab
