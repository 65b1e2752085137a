#include "core/book/media_edits.h"

#include "core/tables/film_columns.h"
#include "core/words/errors.h"

namespace bouncelab {
namespace {

class MediaEdits {
    Q_DECLARE_TR_FUNCTIONS(MediaEdits)
};

void changeColumns(ReadTable& table, const std::function<void(std::vector<DataColumn>&)>& change) {
    std::vector<DataColumn> columns = table.written.sheet.columns();
    change(columns);
    table.written.sheet = Sheet(std::move(columns));
}

bool followsAnotherThing(const ReadTable& before, const ReadTable& after) {
    const double reach = 2 * std::max(ballRadiusIn(before), ballRadiusIn(after));
    std::size_t shared = 0;
    std::size_t alike = 0;
    for (std::size_t row = 0; row < before.written.sheet.rows(); ++row) {
        if (const auto [old, fresh] = std::pair(seenPlaceAt(before, row), seenPlaceAt(after, row));
            old && fresh) {
            ++shared;
            alike += length(*old - *fresh) < reach ? 1U : 0U;
        }
    }
    return 10 * alike < shared;
}

void setBallRadius(Measurement& reading, double radius) {
    const Range allowed = measurementNumbers[1].range;
    reading.radius = std::clamp(radius, allowed.low, allowed.high);
}

} // namespace

void markBall(BookTable& film, std::size_t row, std::optional<Vec2> seen) {
    const Vec2 place = seen.value_or(Vec2{std::nan(""), std::nan("")}) - shakeAt(film.table, row);
    changeColumns(film.table, [&](std::vector<DataColumn>& columns) {
        columns[MediaLink::X].values[row] = std::round(100 * place.x) / 100;
        columns[MediaLink::Y].values[row] = std::round(100 * place.y) / 100;
    });
    std::erase_if(film.table.reading.leftOut, [row](CellPlace it) { return it.row == row; });
    film.doubt.clear();
    film.others = nullptr;
}

void trackOnFrom(BookTable& film, std::size_t row, const ImportedData& tracked) {
    const Sheet& fresh = tracked.table.written.sheet;
    if (!tracked.table.isOfFilm() || fresh.rows() != film.table.written.sheet.rows()) {
        throw InputError(MediaEdits::tr("the file is no longer the film that was tracked"));
    }
    if (!seenPlaceAt(tracked.table, row)) {
        throw InputError(MediaEdits::tr("nothing moves there that can be followed. Try another "
                                        "frame, or mark the ball with Shift and a click"));
    }
    if (!film.doubt.isEmpty() || followsAnotherThing(film.table, tracked.table)) {
        const std::string name = film.table.reading.name;
        film = {film.key, film.set, tracked.table, {}, tracked.doubt};
        film.table.reading.name = name;
        return;
    }
    changeColumns(film.table, [&](std::vector<DataColumn>& columns) {
        for (std::size_t i = 0; i < fresh.rows(); ++i) {
            const bool takes = seenPlaceAt(tracked.table, i) &&
                               (i >= row || std::isnan(columns[MediaLink::Y].values[i]));
            for (std::size_t column = MediaLink::X; takes && column < MediaLink::ColumnCount;
                 ++column) {
                columns[column].values[i] = fresh[column].values[i];
            }
        }
    });
}

void setScale(BookTable& film, double metresPerPixel, const std::optional<MediaLink::Line>& line) {
    film.table.reading.metresPerUnit = metresPerPixel;
    film.table.media.value().scaleLine = line;
    if (ballRadiusIn(film.table) > 0) {
        setBallRadius(film.table.reading, metresPerPixel * ballRadiusIn(film.table));
    }
}

double filmedRateOf(const ReadTable& film) {
    return 1 / (frameStepOf(film) * film.reading.secondsPerUnit.value_or(1));
}

void setFilmedRate(BookTable& film, double rate) {
    const double faster = rate / filmedRateOf(film.table);
    if (!(faster > 0) || !std::isfinite(faster)) {
        throw InputError(MediaEdits::tr("a frame rate must be more than 0"));
    }
    if (constexpr double slowMotion = 1.9;
        film.table.media.value().usesNormalSpeed && faster > slowMotion) {
        throw InputError(MediaEdits::tr(
            "the bounces that are used lie in a part of the film that is not slowed"));
    }
    Measurement& reading = film.table.reading;
    reading.secondsPerUnit = reading.secondsPerUnit.value_or(1) / faster;
    for (std::optional<double>* end : {&reading.from, &reading.to}) {
        *end = *end ? std::optional(**end / faster) : std::nullopt;
    }
    changeColumns(film.table, [faster](std::vector<DataColumn>& columns) {
        std::ranges::for_each(columns[MediaLink::Spin].values,
                              [faster](double& it) { it *= faster; });
    });
    // With no scale, the size of a spinning ball came from its fall.
    if (!reading.metresPerUnit && film.table.layout.partOf(MediaLink::Spin) == Part::Spin) {
        setBallRadius(reading, reading.radius / (faster * faster));
    }
}

std::vector<double> impactsIn(const ReadTable& sound) {
    std::vector<double> impacts;
    for (const DataColumn& drop : sound.written.sheet.columns()) {
        std::ranges::copy_if(drop.values, std::back_inserter(impacts),
                             [](double it) { return !std::isnan(it); });
    }
    std::ranges::sort(impacts);
    return impacts;
}

void moveImpact(BookTable& sound, std::optional<double> from, std::optional<double> to) {
    changeColumns(sound.table, [&](std::vector<DataColumn>& drops) {
        for (DataColumn& drop : drops) {
            std::erase_if(drop.values, [from](double it) { return std::isnan(it) || it == from; });
        }
        if (to) {
            std::vector<double>& times =
                std::ranges::min_element(drops, {}, [to](const DataColumn& drop) {
                    return drop.values.empty()
                               ? std::numeric_limits<double>::max()
                               : std::max(drop.values.front() - *to, *to - drop.values.back());
                })->values;
            times.insert(std::ranges::upper_bound(times, *to), std::round(*to * 1e4) / 1e4);
        }
    });
    // The rows have moved.
    sound.table.reading.leftOut.clear();
    sound.table.reading.kept.clear();
    sound.doubt.clear();
}

} // namespace bouncelab
