#include "core/media/ball_tests.h"

#include "core/fitting/curve_fit.h"

namespace bouncelab {
namespace {

constexpr std::size_t fewImpacts = 2;

/// Of the places of one flight; none if it has too few.
std::optional<Estimate> bendOf(const TrialFit& fit, std::size_t flight) {
    std::vector<CurvePoint> points;
    for (const DataPoint& place : *fit.drop.places) {
        if (fit.textbook.motion.flightAt(place.t) == flight && fit.textbook.uses(place)) {
            points.push_back({place.t, {place.y}});
        }
    }
    constexpr std::size_t fewestPoints = 6;
    const auto curve = points.size() >= fewestPoints
                           ? FittedCurve::through(points, CurveKind::Quadratic)
                           : std::nullopt;
    return curve ? curve->parameters()[2] : std::nullopt;
}

} // namespace

bool keepsItsLook(std::span<const Sighting> sightings, std::size_t impacts) {
    std::vector<double> sizes;
    std::vector<double> roundnesses;
    std::vector<double> brightnesses;
    for (const auto& [frame, blob] : sightings) {
        if (!blob->cut) {
            sizes.push_back(std::log(blob->radius));
            roundnesses.push_back(blob->roundness);
            brightnesses.push_back(blob->colour[0]);
        }
    }
    const auto spreadOf = [](const std::vector<double>& it) {
        return quantileOf(it, 0.9) - quantileOf(it, 0.1);
    };
    // Real balls in real films spread by up to 0.27 and 30, and are at least 0.9 round.
    const double slack = impacts <= fewImpacts ? 1 : 2;
    return spreadOf(sizes) < 0.4 * slack && spreadOf(brightnesses) < 50 * slack &&
           1 - medianOf(roundnesses) < 0.25 * slack;
}

bool fallsAndLoses(const TrialFit& fit) {
    const std::size_t impacts = fit.textbook.motion.impactTimes().size();
    constexpr double liveliest = 0.975;
    if (impacts > fewImpacts || fit.best.value + fit.best.uncertainty > liveliest) {
        return impacts > fewImpacts;
    }
    if (!fit.drop.places) {
        return true;
    }
    // What the fit takes gravity to do to the picture.
    const double expected = -fit.textbook.motion.law.gravity * fit.textbook.motion.camera.scale / 2;
    bool shows = false;
    for (std::size_t flight = 0; flight <= impacts; ++flight) {
        if (const std::optional<Estimate> bend = bendOf(fit, flight)) {
            const Estimate share = bend->times(1 / expected);
            constexpr double slant = 0.5;
            if (std::abs(share.value - 1) > slant + 3 * share.uncertainty) {
                return false;
            }
            shows = shows || share.value > 8 * share.uncertainty;
        }
    }
    return shows;
}

} // namespace bouncelab
