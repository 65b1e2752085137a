#include "core/fitting/lone_flight.h"

#include "core/fitting/cleaning.h"
#include "core/fitting/curve_fit.h"
#include "core/fitting/priors.h"
#include "core/fitting/track_search.h"
#include "core/scene/limits.h"

#include <utility>

namespace bouncelab {
namespace {

/// A parabola through the points from `first` up to `end`.
struct Arc {
    std::size_t first = 0;
    std::size_t end = 0;
    /// Its g is negative if larger numbers are lower.
    Parabola path{};
    double misfit = 0;
    /// How far it bows out from its chord, against its misfit.
    double clarity = 0;
};

class ArcSearch {
public:
    ArcSearch(const Measurement& data, const std::vector<DataPoint>& frames)
        : data_(data), points_(thinned(frames, mostPoints)),
          noise_(std::max(noiseOf(points_), 1e-5 * heightSpanOf(points_))) {}

    /// The clearest of windows of all sizes, grown for as long as the points stay on it.
    [[nodiscard]] std::optional<Arc> best() const {
        Arc best;
        const auto worthOf = [](const Arc& it) {
            return it.clarity * std::sqrt(it.end - it.first);
        };
        for (std::size_t size = points_.size(); size >= limits::trackPoints; size -= size / 4) {
            for (std::size_t first = 0; first + size <= points_.size(); first += size / 4) {
                const Arc arc = arcThrough(first, first + size);
                best = couldBeAFlight(arc) && worthOf(arc) > worthOf(best) ? arc : best;
            }
        }
        constexpr double leastClarity = 15;
        if (best.clarity < leastClarity) {
            return std::nullopt;
        }
        for (Arc before; before.end - before.first < best.end - best.first;) {
            before = std::exchange(best, grown(best));
        }
        const auto own = std::span(points_).subspan(best.first, best.end - best.first);
        return couldBeAFlight(best) && heightSpanOf(own) > heightSpanOf(points_) / 2
                   ? std::optional(best)
                   : std::nullopt;
    }

    [[nodiscard]] Range timesOf(const Arc& arc) const {
        constexpr double whole = INFINITY;
        return {arc.first > 0 ? points_[arc.first].t : -whole,
                arc.end < points_.size() ? points_[arc.end - 1].t : whole};
    }

private:
    static constexpr std::size_t mostPoints = 600;

    [[nodiscard]] Arc arcThrough(std::size_t first, std::size_t end) const {
        const double start = points_[first].t;
        std::vector<CurvePoint> own;
        for (std::size_t i = first; i < end; ++i) {
            own.push_back({points_[i].t - start, {points_[i].y}});
        }
        Arc arc{first, end};
        if (const std::optional<FittedCurve> curve =
                FittedCurve::through(own, CurveKind::Quadratic)) {
            const double g = -2 * curve->parameters()[2].value().value;
            const double top = curve->parameters()[1].value().value / g;
            arc.path = {g, start + top, curve->at(top).value};
            double squares = 0;
            for (const CurvePoint& point : own) {
                squares += std::pow(point.y.value - arc.path.at(start + point.x), 2);
            }
            arc.misfit = std::max(noise_, std::sqrt(squares / static_cast<double>(own.size() - 3)));
            arc.clarity = std::abs(g) * std::pow(own.back().x, 2) / 8 / arc.misfit;
        }
        return arc;
    }

    [[nodiscard]] bool couldBeAFlight(const Arc& arc) const {
        const double g = std::abs(arc.path.g) * data_.metresPerUnit.value_or(0) / data_.gravity;
        return arc.clarity > 0 &&
               std::ranges::count(directionsToTry(data_.upward), arc.path.g > 0) > 0 &&
               (!data_.metresPerUnit || std::abs(std::log(g)) < std::log(prior::widestScale));
    }

    /// By a little at either end. One stray point does not stop it.
    [[nodiscard]] Arc grown(const Arc& arc) const {
        const auto isOn = [&](std::size_t i) {
            constexpr double reach = 3.5;
            return i < points_.size() &&
                   std::abs(points_[i].y - arc.path.at(points_[i].t)) < reach * arc.misfit;
        };
        auto [first, end] = std::pair(arc.first, arc.end);
        for (std::size_t step = 0; step <= (arc.end - arc.first) / 16; ++step) {
            first -= first > 0 && (isOn(first - 1) || isOn(first - 2)) ? 1U : 0U;
            end += isOn(end) || isOn(end + 1) ? 1U : 0U;
        }
        return arcThrough(first, end);
    }

    const Measurement& data_;
    std::vector<DataPoint> points_;
    double noise_;
};

Drop dropAlong(const Arc& arc, std::vector<DataPoint> places, const Measurement& data) {
    const bool up = arc.path.g > 0;
    places = upright(std::move(places), up);
    const double top = up ? arc.path.top : -arc.path.top;
    const double lowest = std::ranges::min(places, {}, &DataPoint::y).y;
    const double floor = std::min(lowest, uprightFloor(data, up).value_or(lowest));
    const double fall = std::sqrt(2 * (top - floor) / std::abs(arc.path.g));
    return {.places = std::make_shared<const std::vector<DataPoint>>(std::move(places)),
            .noise = {.length = arc.misfit},
            .guess = {{data.gravity},
                      {{arc.path.topTime - fall}, {arc.path.topTime + fall}},
                      {.floor = floor, .scale = std::abs(arc.path.g) / data.gravity}}};
}

} // namespace

std::optional<LoneFlight> loneFlightIn(const Measurement& data,
                                       const std::vector<DataPoint>& points,
                                       const std::optional<PictureLayout>& picture) {
    std::optional<LoneFlight> found;
    double clarity = 0;
    for (std::vector<DataPoint>& frames : withoutRepeats(points)) {
        const ArcSearch search(data, frames);
        if (const std::optional<Arc> arc = search.best(); arc && arc->clarity > clarity) {
            clarity = arc->clarity;
            const std::size_t repeated = points.size() - frames.size();
            std::erase_if(frames, [times = search.timesOf(*arc)](const DataPoint& it) {
                return !times.contains(it.t);
            });
            found = {dropAlong(*arc, std::move(frames), data), arc->path.g > 0, repeated};
        }
    }
    if (found) {
        addSideways(found->drop, picture, found->largerIsUp);
    }
    return found;
}

std::optional<Drop> fallIn(const Measurement& data, std::vector<DataPoint> points) {
    const bool largerIsUp = data.upward == Upward::Inferred ? points.front().y > points.back().y
                                                            : data.upward == Upward::Larger;
    const double noise = noiseOf(points);
    points = withoutSpikes(upright(thinned(points, 5000), largerIsUp), noise);
    const double lowest = std::ranges::min(points, {}, &DataPoint::y).y;
    const double depth = points.front().y - lowest;
    const auto below = [&points](double level) {
        return std::ranges::find_if(points, [level](const DataPoint& it) { return it.y <= level; });
    };
    const auto landed = below(lowest + 5 * noise);
    // While it is held, it is on no flight.
    const auto released = below(points.front().y - 5 * noise);
    if (std::cmp_less(landed - released, limits::trackPoints) || !(depth > 0)) {
        return std::nullopt;
    }
    const double metres = data.metresPerUnit.value_or(1);
    const double floor = uprightFloor(data, largerIsUp).value_or(lowest);
    const double fall =
        std::sqrt(2 * metres * std::max(depth, points.front().y - floor) / data.gravity);
    const double top =
        below(points.front().y - 0.1 * depth)->t - std::sqrt(0.2 * metres * depth / data.gravity);
    return Drop{.places = std::make_shared<const std::vector<DataPoint>>(released, landed),
                .noise = {.length = std::max(noise, 1e-5 * depth)},
                .guess = {{data.gravity},
                          {{top - fall}, {top + fall}},
                          {.floor = floor, .scale = 1 / metres}}};
}

} // namespace bouncelab
