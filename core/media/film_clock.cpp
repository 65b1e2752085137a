#include "core/media/film_clock.h"

namespace bouncelab {
namespace {

/// No phone films slow motion at less, and few film at normal speed at more.
constexpr double slowMotionRate = 100;

/// The mean step of the stamps over each run of a few frames, which evens out their rounding.
std::vector<double> stepsOf(const FilmScan& scan, std::size_t frames) {
    std::vector<double> steps;
    for (std::size_t i = frames; i < scan.frames.size(); ++i) {
        steps.push_back((scan.frames[i].stamp - scan.frames[i - frames].stamp) /
                        static_cast<double>(frames));
    }
    return steps;
}

void setClock(FilmScan& scan, std::optional<double> evenStep) {
    scan.evenStep = evenStep;
    for (double number = 0; ScannedFrame & frame : scan.frames) {
        frame.time = evenStep ? number++ : frame.stamp;
    }
}

/// The logarithm of how well the ball's fall fits a film whose clock has that unit.
double likelihoodOf(double secondsPerUnit, const FilmScan& scan, const FilmedBall& ball,
                    const Measurement& settings) {
    if (ball.drops.empty() || ball.straight) {
        return 0;
    }
    const double metresPerPixel = ball.drops[0].metresPerPixel * secondsPerUnit * secondsPerUnit;
    constexpr double usualDiameter = 0.05;
    const double miss =
        settings.metresPerUnit
            ? std::log(metresPerPixel * scan.scanned.height() / scan.size.height() /
                       *settings.metresPerUnit) /
                  0.2
            : std::log(2 * radiusOf(ball.trail) * metresPerPixel / usualDiameter) / 0.8;
    return -miss * miss / 2;
}

} // namespace

std::vector<FilmedBall> onBestClock(FilmScan& scan,
                                    const std::function<std::vector<FilmedBall>()>& find) {
    std::vector<FilmedBall> stamped = find();
    const std::vector<double> steps = stepsOf(scan, 12);
    constexpr double uneven = 1.5;
    if (steps.empty() || std::ranges::max(steps) < uneven * std::ranges::min(steps)) {
        return stamped;
    }
    // Where the steps are shortest, it plays at normal speed.
    std::vector<double> shortest;
    std::ranges::copy_if(steps, std::back_inserter(shortest),
                         [least = std::ranges::min(steps)](double it) { return it < 1.1 * least; });
    setClock(scan, medianOf(shortest));
    std::vector<FilmedBall> counted = find();
    const auto evidenceOf = [](const std::vector<FilmedBall>& it) {
        return it.empty() ? 0 : it[0].evidence() + (it[0].flies ? 1 : 0);
    };
    if (evidenceOf(counted) > evidenceOf(stamped)) {
        return counted;
    }
    setClock(scan, std::nullopt);
    return stamped;
}

FilmSpeed speedOf(const FilmScan& scan, const FilmedBall& ball, const Measurement& settings,
                  std::optional<double> typedRate, double taggedRate) {
    using enum FilmSpeed::Reason;
    if (scan.evenStep) {
        return typedRate                      ? FilmSpeed{1 / *typedRate, Typed}
               : taggedRate >= slowMotionRate ? FilmSpeed{1 / taggedRate, Tag}
                                              : FilmSpeed{*scan.evenStep, Ramp};
    }
    if (ball.steady && ball.steady->slowing == 1) {
        return {1, NotSlowedHere};
    }
    const FilmSpeed unsaid = ball.steady ? FilmSpeed{1 / ball.steady->slowing, Ramp} : FilmSpeed();
    const double rate = typedRate.value_or(taggedRate);
    // A frame that is missing leaves a longer step, and the rest as they were.
    const double step =
        medianOf(stepsOf(scan, typedRate ? std::max<std::size_t>(1, scan.frames.size() - 1) : 3));
    const FilmSpeed said{std::clamp(1 / (rate * step), 1e-9, 1e4), typedRate ? Typed : Tag};
    constexpr double sameRate = 0.03;
    constexpr double slowed = 1 / 1.9;
    if (!(rate * step > 0) || std::abs(said.secondsPerUnit - 1) < sameRate ||
        (!typedRate && said.secondsPerUnit > slowed)) {
        return unsaid;
    }
    // Android tags a film at normal speed too, and the tag stays when it is converted.
    const double logOdds = typedRate ? 8 : rate >= slowMotionRate ? 2 : -4;
    const bool holds = ball.steady || said.secondsPerUnit > slowed ||
                       logOdds + likelihoodOf(said.secondsPerUnit, scan, ball, settings) >
                           likelihoodOf(1, scan, ball, settings);
    return holds ? said : FilmSpeed{1, typedRate ? NotSlowedHere : AsPlayed};
}

} // namespace bouncelab
