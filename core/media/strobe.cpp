#include "core/media/strobe.h"

#include "core/media/film_reader.h"
#include "core/media/film_table.h"

#include <QBuffer>
#include <QPainter>

namespace bouncelab {
namespace {

/// Up to the third impact. A ball that goes straight up and down would cover itself, so of that
/// only the first rise is shown.
std::vector<std::size_t> rowsToShow(const ReadTable& film, const FilmDrop& drop) {
    const std::vector<double>& times = clockOf(film);
    const std::vector<double>& impacts = drop.impacts;
    const auto rowsIn = [&](Range span) {
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < times.size(); ++row) {
            rows.insert(rows.end(), span.contains(times[row]) && seenPlaceAt(film, row) ? 1 : 0,
                        row);
        }
        return rows;
    };
    std::vector<std::size_t> rows =
        rowsIn({drop.span.low, impacts.size() > 2 ? impacts[2] : drop.span.high});
    const MediaLink::Column along =
        film.layout.partOf(MediaLink::X) == Part::Value ? MediaLink::Y : MediaLink::X;
    const std::vector<double>& places = film.written.sheet[along].values;
    const double radius = ballRadiusIn(film);
    if (!rows.empty() && std::abs(places[rows.back()] - places[rows.front()]) < 10 * radius) {
        rows = rowsIn(
            {impacts[0], impacts.size() > 1 ? (impacts[0] + impacts[1]) / 2 : drop.span.high});
    }
    double way = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        way += length(*seenPlaceAt(film, rows[i]) - *seenPlaceAt(film, rows[i - 1]));
    }
    if (rows.size() > 1) {
        const auto count =
            static_cast<std::size_t>(std::clamp(way / (2.5 * radius + 1), 3.0, 40.0));
        // A film that repeats its frames is tracked only in every second or third.
        const std::size_t usual =
            (rows.back() - rows.front() + (rows.size() - 1) / 2) / (rows.size() - 1);
        const std::size_t stride =
            usual * std::max<std::size_t>(1, (rows.back() - rows.front()) / (count * usual));
        std::erase_if(rows, [first = rows.front(), stride](std::size_t row) {
            return (row - first) % stride != 0;
        });
    }
    return rows;
}

} // namespace

void addStrobe(ReadTable& film, const FilmDrop& drop) {
    constexpr int pixels = 400'000;
    constexpr double rounding = 1e-5;
    const std::vector<std::size_t> rows = rowsToShow(film, drop);
    const std::vector<double>& times = film.written.sheet[MediaLink::Time].values;
    FilmReader reader(film.media->path);
    if (rows.size() < 2 || !reader.exists()) {
        return;
    }
    const QSize size = reader.sizeWithin(pixels);
    const double scale = 1.0 * size.height() / film.media->size.height();
    const auto pixelOf = [&](Vec2 place) {
        return scale * QPointF(place.x, film.media->size.height() - place.y);
    };
    const double radius = 1.1 * scale * ballRadiusIn(film) + 1;
    QImage strobe;
    reader.stream().seek(times[rows[0]]);
    for (auto row = rows.begin(); row != rows.end() && reader.next();) {
        if (reader.stream().time() < times[*row] - rounding) {
            continue;
        }
        const QImage frame = reader.image(size);
        strobe = strobe.isNull() ? frame.convertToFormat(QImage::Format_RGB32) : strobe;
        const Vec2 seen = *seenPlaceAt(film, *row);
        const QPointF centre = pixelOf(seen - shakeAt(film, *row) + shakeAt(film, rows[0]));
        QPainter painter(&strobe);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(frame);
        painter.setBrushOrigin(centre - pixelOf(seen));
        painter.drawEllipse(centre, radius, radius);
        ++row;
    }
    QBuffer jpeg;
    constexpr int quality = 85;
    strobe.save(&jpeg, "JPEG", quality);
    film.media->picture = jpeg.data();
    std::vector<double> steps;
    std::ranges::transform(rows | std::views::drop(1), rows, std::back_inserter(steps),
                           [&](std::size_t row, std::size_t before) {
                               return clockOf(film)[row] - clockOf(film)[before];
                           });
    film.media->step = medianOf(steps);
}

} // namespace bouncelab
