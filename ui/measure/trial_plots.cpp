#include "ui/measure/trial_plots.h"

#include "core/book/book_words.h"
#include "core/fitting/cleaning.h"
#include "core/graphs/unit_powers.h"
#include "core/tables/unit_table.h"
#include "core/words/messages.h"
#include "ui/chart/sampling.h"

#include <QRegularExpression>

namespace bouncelab {
namespace {

constexpr std::size_t mostDrawnPoints = 2000;

/// A list counts its rows from 1, and is plotted in the sheet's own unit.
QPointF placeOnChart(const Measurement& data, const DataPoint& point) {
    return data.kind == DataKind::Track
               ? QPointF(point.t, point.y)
               : QPointF(point.t + 1, data.holdsOnlyTimes()
                                          ? point.y / data.secondsPerUnit.value_or(1)
                                          : point.y);
}

/// A trial of one cell says little, so its table's trials are shown together, row by row.
bool showsWholeTable(const BookSource& source) {
    return source.table->table.layout.trials == TableLayout::Trials::InCells;
}

std::vector<TrialPlots::Point> cellsOfTable(const BookSource& source) {
    std::vector<TrialPlots::Point> points;
    for (const TrialResult& trial : source.set.trials) {
        if (const CellPlace cell = trial.key.anchor; trial.table.get() == source.table) {
            points.push_back({{static_cast<double>(cell.row + 1),
                               source.table->table.written.sheet[cell.column].values[cell.row]},
                              cell,
                              trial.leftOut,
                              trial.fit().problem && source.table->failure.isEmpty()});
        }
    }
    std::erase_if(points, [](const TrialPlots::Point& it) { return std::isnan(it.place.y()); });
    return points;
}

/// From the release, or from the first point if that is earlier.
PlotSeries curveOf(std::span<const Flight> flights, std::span<const PlacedPoint> points,
                   const Inks& inks) {
    constexpr int chords = 24;
    const double from = std::min(flights[0].top, points.front().t);
    const double until = std::lerp(from, points.back().t, 1.05);
    PlotSeries curve{{Look::Kind::Line, inks.ink}, {}, {}, TrialPlots::tr("Simulation")};
    for (const Flight& flight : flights) {
        for (int i = 0; i <= chords && flight.start < until; ++i) {
            const double time = std::lerp(std::max(from, flight.start), std::min(until, flight.end),
                                          1.0 * i / chords);
            curve.points << QPointF(time, std::max(0.0, flight.heightAt(time)));
        }
    }
    return curve;
}

void addPoints(PlotSeries& series, std::span<const PlacedPoint> points, double delay = 0) {
    for (const PlacedPoint& point : points) {
        series.points << QPointF(point.t + delay, point.height);
    }
}

} // namespace

std::vector<TrialPlots::Point> TrialPlots::pointsOf(const BookSource& source) {
    if (source.trial == nullptr || showsWholeTable(source)) {
        return source.trial != nullptr ? cellsOfTable(source) : std::vector<Point>();
    }
    const Measurement& data = source.trial->data();
    const TrialFit& trial = source.trial->fit();
    std::vector<DataPoint> points = trial.data.points;
    // Beyond the time range the chart ends, which is how one zooms.
    const Range times{data.from.value_or(-Box::infinity), data.to.value_or(Box::infinity)};
    std::ranges::copy_if(trial.data.leftOut, std::back_inserter(points), [&](const DataPoint& it) {
        return data.kind != DataKind::Track || times.contains(it.t);
    });
    std::vector<Point> found;
    for (DataPoint& point : thinned(points, mostDrawnPoints)) {
        const DataPoint* used = trial.usedAt(point.row);
        const bool leftOut = data.leftOut.contains({trial.data.column, point.row});
        point.t = used != nullptr ? used->t : point.t;
        found.push_back({placeOnChart(data, point), source.trial->cells().cellAt(point.row),
                         leftOut, !trial.problem && used == nullptr && !leftOut});
    }
    return found;
}

Plot TrialPlots::columnsOf(const ReadTable& table) {
    constexpr std::size_t mostColumns = 7;
    const Sheet& sheet = table.written.sheet;
    const Places chosen = table.layout.columnsOf(Part::Value);
    std::vector<PlotSeries> series;
    for (std::size_t i = 0; i < sheet.width() && series.size() < mostColumns; ++i) {
        if (!chosen.empty() && std::ranges::count(chosen, i) == 0) {
            continue;
        }
        series.push_back({dotsOf(series.size()),
                          {},
                          {},
                          (toQString(sheet[i].group) + u' ' + table.headingOf(i)).simplified()});
        for (std::size_t row = 0; row < sheet.rows(); row += 1 + sheet.rows() / mostDrawnPoints) {
            if (!std::isnan(sheet[i].values[row])) {
                series.back().points << QPointF(static_cast<double>(row + 1), sheet[i].values[row]);
            }
        }
    }
    Plot plot = plotRound(tr("Row"), tr("Value"), series);
    plot.x.counts = true;
    return plot;
}

QString TrialPlots::headingOfValues(const BookSource& source) {
    const ReadTable& table = source.table->table;
    const std::size_t column = source.trial->key.anchor.column;
    if (!showsWholeTable(source)) {
        return table.media
                   ? table.headingOf(column)
                   : toQString(source.trial->data().sheet[source.trial->fit().data.column].heading);
    }
    static const QRegularExpression number(QStringLiteral(R"( ?#?\d+)"));
    return source.trial->data().kind == DataKind::Heights
               ? withUnit(tr("Rebound"),
                          Unit::symbolOf(Unit::Kind::Length, table.reading.metresPerUnit))
               : toQString(table.written.sheet[column].heading).remove(number);
}

Plot TrialPlots::data(const BookSource& source) {
    const std::vector<Point> points = pointsOf(source);
    if (points.empty()) {
        return columnsOf(source.table->table);
    }
    const TrialFit& trial = source.trial->fit();
    PlotSeries used{dotsOf(0), {}, {}, showsWholeTable(source) ? tr("Trials") : source.trial->name};
    PlotSeries unused{{Look::Kind::Rings, source.inks.shade(0.55F), 0}, {}, {}, tr("Not used")};
    PlotSeries leftOut{{Look::Kind::Rings, colourAt(4), 3}, {}, {}, tr("Left out")};
    for (const Point& point : points) {
        (point.leftOut ? leftOut : point.passedOver ? unused : used).points << point.place;
    }
    PlotSeries flights{{Look::Kind::Line, source.inks.ink}, {}, {}, tr("Fitted flights")};
    for (const DataPoint& point : trial.curve) {
        flights.points << QPointF(point.t, point.y);
    }
    PlotSeries floor{{Look::Kind::Ghost, source.inks.ink}, {}, {}, tr("Floor")};
    if (!flights.points.isEmpty()) {
        // Seen from above, it drifts as the ball comes nearer.
        const Motion& motion = trial.result().motion;
        for (const QPointF point : std::as_const(flights.points)) {
            floor.points << QPointF(point.x(), (trial.largerIsUp ? 1 : -1) *
                                                   motion.seen(motion.beneath(point.x()), 0).y);
        }
    }
    const bool track = source.trial->data().kind == DataKind::Track;
    const bool down = source.table->table.layout.trials == TableLayout::Trials::Down;
    const QString heading = headingOfValues(source);
    Plot plot = plotRound(track                             ? tr("Time (s)")
                          : down || showsWholeTable(source) ? tr("Row")
                                                            : tr("Place in the row"),
                          heading.isEmpty() ? tr("Value") : heading,
                          {flights, used, unused, leftOut, floor});
    plot.x.counts = !track;
    return plot;
}

Plot TrialPlots::ball(const BookSource& source) {
    const SetResult& set = source.set;
    const SimulationFit& twin = set.analysis->simulation.value();
    PlotSeries measured{dotsOf(0), {}, {}, tr("Measured")};
    addPoints(measured, twin.points);
    // Lists from the same height can share the chart, with their first impacts at one time.
    for (const std::size_t place : set.followedGroup().trials) {
        const TrialResult& trial = set.trials[place];
        const Flight fall = trial.fit().result().motion.flight(0);
        constexpr double alike = 0.05;
        if (place != set.followed && trial.data().kind != DataKind::Track &&
            std::abs(fall.apex / twin.fitted[0].apex - 1) < alike) {
            addPoints(measured, placedPointsOf(trial.fit()), twin.fitted[0].end - fall.end);
        }
    }
    return plotRound(tr("Time (s)"), tr("Height (m)"),
                     {curveOf(twin.flights, twin.points, source.inks), measured});
}

Plot TrialPlots::fit(const BookSource& source) {
    const SimulationFit& twin = source.set.analysis->simulation.value();
    PlotSeries measured{dotsOf(0), {}, {}, source.set.trials[source.set.followed].name};
    addPoints(measured, twin.points);
    PlotSeries flights = curveOf(twin.fitted, twin.points, source.inks);
    flights.name = tr("Fitted flights");
    return plotRound(tr("Time (s)"), tr("Height (m)"), {flights, measured});
}

Plot TrialPlots::residuals(const BookSource& source) {
    const SimulationFit& fitted = source.set.analysis->simulation.value();
    PlotSeries misses{dotsOf(0), {}, {}, source.set.trials[source.set.followed].name};
    for (const PlacedPoint& point : fitted.points) {
        misses.points << QPointF(point.t, 1000 * point.residual);
    }
    return plotRound(tr("Time (s)"),
                     source.set.analysis->measurement.holdsOnlyTimes()
                         ? tr("Residual impact time (ms)")
                         : tr("Residual height (mm)"),
                     {{{Look::Kind::Line, source.inks.ink},
                       {{fitted.points.front().t, 0}, {fitted.points.back().t, 0}},
                       {},
                       tr("Fitted flights")},
                      misses});
}

} // namespace bouncelab
