#include "ui/film/film_overlay.h"

#include "core/fitting/measured_motion.h"

namespace bouncelab {

FilmOverlay::FilmOverlay(const SetResult& set, const FittedTable& film) {
    const std::vector<double>& frames = film.table.written.sheet[MediaLink::Time].values;
    const bool sideways = film.table.layout.partOf(MediaLink::X) == Part::Value;
    for (const TrialResult& trial : set.trials) {
        const TrialFit& fit = trial.fit();
        if (trial.table.get() != &film || trial.leftOut || !fit.drop.places) {
            continue;
        }
        const Motion& motion = fit.result().motion;
        const double second = film.table.reading.secondsPerUnit.value_or(1) / fit.slowing;
        for (const double time : motion.impactTimes()) {
            const auto nearest = std::ranges::min_element(
                frames, {}, [&](double it) { return std::abs(second * it - time); });
            impacts.push_back(static_cast<std::size_t>(nearest - frames.begin()));
        }
        const std::size_t last = trial.cells().cellAt(fit.used.back().row).row;
        for (std::size_t row = trial.cells().cellAt(fit.used.front().row).row; row <= last; ++row) {
            Vec2 seen = motion.seenAt(second * frames[row]);
            seen.y *= fit.largerIsUp ? 1 : -1;
            simulated[row] = sideways ? Vec2{seen.y, seen.x} : seen;
        }
        addVelocities(trial, sideways);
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
