// The table of frames.

#include "core/fitting/measured_motion.h"
#include "core/graphs/variables.h"

namespace bouncelab {
namespace {

std::vector<Flight> twinFlightsOf(const VariableRow& track) {
    const SetResult& set = *track.set;
    const TrialResult& trial = *track.trial;
    const auto place = static_cast<std::size_t>(&trial - set.trials.data());
    if (set.analysis && set.analysis->simulation && set.followed == place) {
        return set.analysis->simulation->flights;
    }
    const auto group = std::ranges::find_if(set.groups, [place](const GroupResult& it) {
        return std::ranges::binary_search(it.trials, place);
    });
    const Summary summary = group != set.groups.end() ? static_cast<const Summary&>(*group)
                            : trial.fit().problem     ? Summary()
                                                      : summaryOf(std::array{&trial.fit()});
    return twinOf(trial.data(), trial.fit(), summary, trial.ball).flights;
}

/// Over the times of the track. It moves sideways as the fitted ball does.
std::vector<MotionSample> twinSamplesOf(const VariableRow& track) {
    constexpr int chords = 24;
    constexpr double tick = 1e-4;
    const TrialFit& fit = track.trial->fit();
    const Motion& motion = fit.result().motion;
    const auto sideAt = [&](double time) {
        return motion.beneath(time).aside / motion.camera.scale;
    };
    std::vector<MotionSample> samples;
    for (std::size_t n = 0; const Flight& flight : twinFlightsOf(track)) {
        const Range times{std::max(flight.start, fit.used.front().t),
                          std::min(flight.end, fit.used.back().t)};
        for (int i = 0; i <= chords && times.low < times.high; ++i) {
            const double t = std::lerp(times.low, times.high, 1.0 * i / chords);
            const auto [before, now, after] = std::tuple(
                flight.heightAt(t - tick), flight.heightAt(t), flight.heightAt(t + tick));
            samples.push_back({t,
                               n,
                               {sideAt(t)},
                               {now},
                               {(sideAt(t + tick) - sideAt(t - tick)) / (2 * tick)},
                               {(after - before) / (2 * tick)},
                               {(after - 2 * now + before) / (tick * tick)}});
        }
        ++n;
    }
    return samples;
}

/// A row's columns are read one after the other, so the last sample is kept.
class SampleCache {
public:
    explicit SampleCache(const TrialFit& fit) : motion_(fit) {}

    const MotionSample& at(std::size_t row) {
        if (std::exchange(row_, row) != row) {
            sample_ = motion_.at(row);
        }
        return sample_;
    }

private:
    MeasuredMotion motion_;
    std::optional<std::size_t> row_;
    MotionSample sample_;
};

} // namespace

VariableTable Variables::ofFrames(const VariableRow& track, bool ofTwin) {
    const TrialFit& fit = track.trial->fit();
    const auto twin = std::make_shared<const std::vector<MotionSample>>(
        ofTwin ? twinSamplesOf(track) : std::vector<MotionSample>());
    const auto sampleAt = [ofTwin, twin, measured = std::make_shared<SampleCache>(fit)](
                              std::size_t row) -> const MotionSample& {
        return ofTwin ? (*twin)[row] : measured->at(row);
    };
    VariableTable table{ofTwin ? twin->size() : fit.used.size(), [=, &fit](std::size_t row) {
                            return VariableRow{
                                track.set, track.trial,
                                ofTwin ? SIZE_MAX
                                       : track.trial->cells().cellAt(fit.used[row].row).row,
                                sampleAt(row).flight};
                        }};
    const auto add = [&](QStringList names, const QString& label, const QString& unit,
                         MotionSample::Value MotionSample::* member) {
        table.variables.push_back({std::move(names), label, unit, [=](std::size_t row) {
                                       const MotionSample::Value& it = sampleAt(row).*member;
                                       return Datum{{it.value, it.uncertainty}, 0, it.weight};
                                   }});
    };
    table.addExact({"t", "time"}, tr("Time"), "s",
                   [=](std::size_t row) { return sampleAt(row).t; });
    add({"height", "h", "y"}, tr("Height"), "m", &MotionSample::height);
    add({"vy", "v"}, tr("Vertical velocity"), "m/s", &MotionSample::vy);
    add({"ay", "a"}, tr("Vertical acceleration"), "m/s²", &MotionSample::ay);
    const bool sideways = fit.drop.sidewaysNoise > 0;
    if (sideways) {
        add({"x"}, tr("Sideways position"), "m", &MotionSample::x);
        add({"vx"}, tr("Sideways velocity"), "m/s", &MotionSample::vx);
    }
    table.addFormula({"speed"}, tr("Speed"), "m/s", sideways ? "sqrt(vx^2 + vy^2)" : "abs(vy)");
    const bool weighed = addBall(table, {track});
    const QString mass = weighed ? "mass" : "unit_mass";
    const QString joules = weighed ? "J" : "J/kg";
    table.addFormula({"kinetic"}, tr("Kinetic energy"), joules, mass + " * speed^2 / 2");
    table.addFormula({"potential"}, tr("Potential energy"), joules, mass + " * g * height");
    table.addFormula({"total"}, tr("Total energy"), joules, "kinetic + potential");
    if (weighed) {
        table.addFormula({"momentum"}, tr("Vertical momentum"), "kg·m/s", "mass * vy");
    }
    return table;
}

} // namespace bouncelab
