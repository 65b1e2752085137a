#include "core/tables/film_columns.h"

namespace bouncelab {

Vec2 shakeAt(const ReadTable& film, std::size_t row) {
    const Vec2 shake{film.written.sheet[MediaLink::ShakeX].values[row],
                     film.written.sheet[MediaLink::ShakeY].values[row]};
    return std::isnan(shake.x + shake.y) ? Vec2{} : shake;
}

std::optional<Vec2> seenPlaceAt(const ReadTable& film, std::size_t row) {
    const Vec2 place{film.written.sheet[MediaLink::X].values[row],
                     film.written.sheet[MediaLink::Y].values[row]};
    return std::isnan(place.x + place.y) ? std::nullopt : std::optional(place + shakeAt(film, row));
}

double ballRadiusIn(const ReadTable& film) {
    return medianOf(film.written.sheet[MediaLink::Radius].values);
}

const std::vector<double>& clockOf(const ReadTable& film) {
    return film.written
        .sheet[film.layout.partOf(MediaLink::Frame) == Part::Time ? MediaLink::Frame
                                                                  : MediaLink::Time]
        .values;
}

double frameStepOf(const ReadTable& film) {
    const std::vector<double>& times = clockOf(film);
    return (times.back() - times.front()) / std::max(1.0, static_cast<double>(times.size()) - 1);
}

void addPicture(Trial& trial, const ReadTable& film, const TrialCells& cells) {
    const std::size_t heights = cells.columns[0];
    if (heights != MediaLink::X && heights != MediaLink::Y) {
        return;
    }
    const bool sideways = heights == MediaLink::X;
    const Sheet& sheet = film.written.sheet;
    for (DataPoint& point : trial.points.edit()) {
        const std::size_t row = cells.cellAt(point.row).row;
        const double radius = sheet[MediaLink::Radius].values[row];
        point.x = sheet[sideways ? MediaLink::Y : MediaLink::X].values[row];
        point.radius = radius > 0 ? static_cast<float>(radius) : 0;
    }
    const auto turned = [sideways](Vec2 it) { return sideways ? Vec2{it.y, it.x} : it; };
    const QSizeF size = film.media->size;
    trial.picture = {turned({size.width() / 2, size.height() / 2}),
                     std::max(size.width(), size.height())};
    if (const auto& line = film.media->scaleLine) {
        trial.picture->scaleLine = {turned((*line)[0]), turned((*line)[1])};
    }
}

} // namespace bouncelab
