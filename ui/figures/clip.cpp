#include "ui/figures/clip.h"

#include "core/words/errors.h"
#include "ui/common/ticks.h"
#include "ui/common/words.h"
#include "ui/figures/figure_file.h"
#include "ui/scene/framing.h"

#include <numeric>

namespace bouncelab {

std::optional<ClipWriter::Format> Clip::formatOf(const QString& path) {
    if (path.endsWith(u".gif", Qt::CaseInsensitive)) {
        return ClipWriter::Format::Gif;
    }
    return path.endsWith(u".mp4", Qt::CaseInsensitive) ? std::optional(ClipWriter::Format::Mp4)
                                                       : std::nullopt;
}

double Clip::usualSpeed(Range span) {
    constexpr double leastSeconds = 4;
    return span.high > span.low
               ? 1 / std::max(1.0, roundStep(leastSeconds / (span.high - span.low)))
               : 1;
}

void Clip::check(const Figure& figure, double dpi) const {
    FigureFile::checkSize(figure.centimetres, FigureFile::Format::Png, dpi);
    if (span.low < 0 || !(span.high > span.low) || span.high > figure.shownRun().scene().duration) {
        throw InputError(tr("a clip must end after it begins, and lie within the run of %1 s")
                             .arg(shortText(figure.run->scene().duration)));
    }
    if (!(speed > 0) || (span.high - span.low) / speed > mostSeconds) {
        throw InputError(tr("the speed must be at least %1, since a clip may last %2 s at most")
                             .arg(shortText(1.005 * (span.high - span.low) / mostSeconds, 3))
                             .arg(mostSeconds));
    }
    if (const QSizeF dots = figure.centimetres * dpi / 2.54;
        dots.width() * dots.height() > mostPixels) {
        throw InputError(tr("a clip may have as many dots as 3840 × 2160 at most"));
    }
}

Figure Clip::frameAt(Figure figure, double time) const {
    if (!figure.action && !figure.closeUp) {
        figure.action = frameOfWhole(*figure.run, span.high, figure.pinned);
    }
    figure.framedAt = span.high;
    figure.time = time;
    return figure;
}

QByteArray Clip::bytesOf(const Figure& figure, double dpi,
                         const std::function<bool(double)>& goOn) const {
    check(figure, dpi);
    const Figure framed = frameAt(figure, span.high);
    // One picture serves all the frames, since the system takes longer to hand out a new one than
    // it takes to paint.
    const QSize dots = (figure.centimetres * dpi / 2.54).toSize();
    QImage picture(dots.width() / 2 * 2, dots.height() / 2 * 2, QImage::Format_RGB32);
    picture.fill(Qt::white);
    const auto pictureAt = [&](double time) -> const QImage& {
        FigureFile::paintOn(picture, frameAt(framed, time), dpi);
        return picture;
    };
    ClipWriter writer(format, pictureAt(std::midpoint(span.low, span.high)));
    const double interval = speed / ClipWriter::framesPerSecond(format);
    const int count = 1 + static_cast<int>((span.high - span.low) / interval + 1e-9);
    for (int frame = 0; frame < count; ++frame) {
        if (goOn && !goOn(1.0 * frame / count)) {
            return {};
        }
        writer.add(pictureAt(span.low + frame * interval));
    }
    return writer.finish();
}

} // namespace bouncelab
