#include "ui/figures/frame_strip.h"

#include "ui/common/words.h"
#include "ui/scene/framing.h"
#include "ui/scene/layers.h"

#include <algorithm>

namespace bouncelab {

void paintFrameStrip(QPainter& painter, QSizeF size, const Recording& run, const Episode& episode,
                     bool fringes) {
    const double line = QFontMetricsF(painter.font()).height();
    const QString note = closeUpNote(run.scene(), episode);
    const double height = size.height() - (note.isEmpty() ? 1.2 : 2.4) * line;
    // An odd number, so that one shows the middle.
    const int count = std::clamp(static_cast<int>(size.width() / (0.75 * height)) | 1, 5, 9);
    const double pitch = (size.width() + 3) / count;
    const QSizeF cell(pitch - 3, height);
    const Box whole = frameOfEpisode(run, episode);
    const Inks inks;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < count; ++i) {
        const double time = std::lerp(episode.contact.low, episode.contact.high, (i + 0.5) / count);
        // The camera travels with the ball, so that each frame is as large as it can be.
        Box view = bodiesOfEpisodeAt(run, episode, time);
        view.low.y = whole.low.y;
        view.high.y = whole.high.y;
        SceneFrame frame(run, time, lensFor(view, cell, {4, 0, 4, 0}), inks, {});
        frame.closeUp = &episode;
        frame.labelsForces = false;
        frame.overlays.fringes = fringes;
        painter.save();
        painter.translate(i * pitch, 1.2 * line);
        for (const auto layer : {paintSurfaces, paintBalls, paintContacts}) {
            layer(painter, frame);
        }
        painter.setPen(inks.shade(0.3F));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(frame.lens.rect());
        painter.setPen(inks.ink);
        painter.drawText(QRectF(0, -1.2 * line, cell.width(), line), Qt::AlignCenter,
                         timeSinceText(episode.contact, time));
        painter.restore();
    }
    painter.setPen(inks.label());
    painter.drawText(QRectF({}, size), Qt::AlignRight | Qt::AlignBottom, note);
}

} // namespace bouncelab
