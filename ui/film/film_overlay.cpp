#include "ui/film/film_overlay.h"

#include "core/fitting/measured_motion.h"
#include "core/tables/film_columns.h"

namespace bouncelab {

FilmOverlay::FilmOverlay(const SetResult& set, const FittedTable& film) {
    const bool sideways = film.table.layout.partOf(MediaLink::X) == Part::Value;
    for (const TrialResult& trial : set.trials) {
        const TrialFit& fit = trial.fit();
        if (trial.table.get() != &film || trial.leftOut || !fit.drop.places) {
            continue;
        }
        addFittedBall(trial, sideways);
        addVelocities(trial, sideways);
    }
}

void FilmOverlay::addFittedBall(const TrialResult& trial, bool sideways) {
    const TrialFit& fit = trial.fit();
    const ReadTable& film = trial.table->table;
    const std::vector<double>& frames = clockOf(film);
    const Motion& motion = fit.result().motion;
    const double second = film.reading.secondsPerUnit.value_or(1) / fit.slowing;
    const auto rowOf = [&trial](const DataPoint& it) { return trial.cells().cellAt(it.row).row; };
    const std::vector<double> times = motion.impactTimes();
    auto impact = times.begin();
    // The fit may have put a frame later than its clock does, so each goes by the last used one.
    for (auto point = fit.used.begin(); point != fit.used.end(); ++point) {
        const std::size_t end = point + 1 != fit.used.end() ? rowOf(point[1]) : rowOf(*point) + 1;
        for (std::size_t row = rowOf(*point); row < end; ++row) {
            const double time = point->t + second * (frames[row] - frames[rowOf(*point)]);
            for (; impact != times.end() && *impact < time + second * frameStepOf(film) / 2;
                 ++impact) {
                impacts.push_back(row);
            }
            Vec2 seen = motion.seenAt(time);
            seen.y *= fit.largerIsUp ? 1 : -1;
            simulated[row] = sideways ? Vec2{seen.y, seen.x} : seen;
        }
    }
}

void FilmOverlay::addVelocities(const TrialResult& trial, bool sideways) {
    const TrialFit& fit = trial.fit();
    const MeasuredMotion measured(fit);
    for (std::size_t i = 0; i < measured.size(); ++i) {
        const MotionSample sample = measured.at(i);
        const Vec2 way{std::isnan(sample.vx.value) ? 0 : sample.vx.value,
                       (fit.largerIsUp ? 1 : -1) * sample.vy.value};
        if (std::isfinite(way.y)) {
            velocities[trial.cells().cellAt(fit.used[i].row).row] = {
                fit.result().motion.camera.scale * (sideways ? Vec2{way.y, way.x} : way),
                length(way)};
        }
    }
}

} // namespace bouncelab
