#include "core/analysis/outcomes.h"

#include "core/analysis/quantities.h"
#include "core/math/series.h"
#include "core/physics/coefficients.h"
#include "core/recording/timeline.h"

#include <algorithm>

namespace bouncelab {
namespace {

using Found = std::optional<double>;
using Run = const RunReading&;

Outcome::Reader atBounce(std::string_view quantity) {
    return [&read = quantityNamed(quantity)->read](Run it) -> Found {
        if (!it.bounce) {
            return std::nullopt;
        }
        return read(
            {it.run.scene(), it.body, it.bounce->time, it.bounce->after, &*it.bounce, &it.run});
    };
}

/// The same bounce on a smooth surface: only the normal part of the velocity changes, by −e.
Outcome::Reader ifSmooth(const Outcome::Reader& read) {
    return [read](Run it) -> Found {
        const auto* surface = it.bounce ? std::get_if<SurfaceId>(&it.bounce->other) : nullptr;
        if (surface == nullptr || it.run.scene()[it.body].shape != Shape::Ball) {
            return std::nullopt;
        }
        const Body& ball = it.run.scene()[it.body];
        Impact smooth = *it.bounce;
        const double vn = dot(smooth.before.velocity, smooth.normal);
        const double e =
            coefficientsOf(ball, it.run.scene()[*surface], ContactModel::Smooth).restitutionAt(-vn);
        smooth.after = smooth.before;
        smooth.after.velocity -= (1 + e) * vn * smooth.normal;
        smooth.outcome.energyLost = 0.5 * ball.mass * vn * vn * (1 - e * e);
        return read({it.run, it.body, smooth});
    };
}

/// A ball alone over a level floor, in vacuum: each rebound speed is e times the last.
struct Series {
    double g, e, vx, firstImpact, firstSpeed, n;

    [[nodiscard]] double speedAfter() const { return std::pow(e, n) * firstSpeed; }
    [[nodiscard]] double time() const {
        return firstImpact + 2 * firstSpeed / g * geometricSum(e, n - 1);
    }
};

Outcome::Reader inSeries(double (*formula)(const Series&)) {
    return [formula](Run it) -> Found {
        const Scene& scene = it.run.scene();
        const Body& ball = scene[it.body];
        const bool alone = scene.bodies.size() == 1 || !scene.bodyCollisions;
        if (!it.bounce || !alone || ball.shape != Shape::Ball || scene.gravity == 0 ||
            scene.surfaces.size() != 1 || scene.surfaces[0].from.y != 0 ||
            scene.surfaces[0].to.y != 0) {
            return std::nullopt;
        }
        const double g = scene.gravity;
        const double speed =
            std::sqrt(ball.velocity.y * ball.velocity.y + 2 * g * ball.heightAt(ball.position));
        const double value =
            formula({g, ball.numbersOn(scene.surfaces[0].material).restitution, ball.velocity.x,
                     (ball.velocity.y + speed) / g, speed, static_cast<double>(it.bounce->number)});
        return std::isfinite(value) ? Found(value) : std::nullopt;
    };
}

Found shareLost(Run it) {
    if (!it.bounce) {
        return std::nullopt;
    }
    const auto motion = [&](BodyId body) {
        const Scene& scene = it.run.scene();
        return energyOf(scene[body], seenFrom(scene, *it.bounce, body).before, 0).total();
    };
    const auto* other = std::get_if<BodyId>(&it.bounce->other);
    return 100 * it.bounce->outcome.energyLost /
           (motion(it.body) + (other != nullptr ? motion(*other) : 0));
}

Found rangeOf(Run it) {
    return it.bounce ? Found(it.bounce->before.position.x - it.run.scene()[it.body].position.x)
                     : std::nullopt;
}

Found timeToRest(Run it) {
    const Track& track = it.run.track(it.body);
    const Segment last = track[track.size() - 1];
    return last.phase == Phase::Resting ? Found(last.start) : std::nullopt;
}

Found endOfBouncing(Run it) {
    const auto impacts = it.run.impactsOf(it.body);
    if (impacts.empty() || it.run.phase(it.body, it.run.end()) == Phase::Flying) {
        return std::nullopt;
    }
    return it.run.impacts()[impacts.back()].time;
}

Found highestRebound(Run it) {
    Found highest;
    const ImpactList impacts(it.run, it.body);
    for (std::size_t i = 0; i < impacts.size(); ++i) {
        highest = std::max(highest, impacts.seen(i).nextApex);
    }
    return highest;
}

/// Down and up. The height changes one way only between an apex and an impact.
Found verticalDistanceOf(Run it) {
    std::vector<double> turns{0, it.run.end()};
    for (const Apex& apex : apexesBetween(it.run, it.body, 0, it.run.end())) {
        turns.push_back(apex.time);
    }
    for (const auto place : it.run.impactsOf(it.body)) {
        const Impact& impact = it.run.impacts()[place];
        turns.push_back(impact.soft ? impact.soft->peakTime : impact.time);
    }
    std::ranges::sort(turns);
    double distance = 0;
    for (std::size_t i = 1; i < turns.size(); ++i) {
        distance += std::abs(it.run.state(it.body, turns[i]).position.y -
                             it.run.state(it.body, turns[i - 1]).position.y);
    }
    return distance;
}

std::vector<Outcome> listOutcomes() {
    using enum Outcome::Reach;
    using S = const Series&;
    // Sweeps are written to files, where an angle's unit is spelt out.
    const auto of = [](std::string_view key, Outcome::Reach reach = Bounce,
                       Outcome::Reader smooth = {}) {
        const Quantity& quantity = *quantityNamed(key);
        return Outcome{key,
                       quantity.unit == "°" ? "deg" : quantity.unit,
                       reach,
                       atBounce(key),
                       std::move(smooth),
                       quantity.key};
    };
    const auto local = [&](std::string_view key) {
        return of(key, Bounce, ifSmooth(atBounce(key)));
    };
    return {local("angle-out"),
            local("speed-out"),
            local("vx-out"),
            local("vy-out"),
            local("spin-out"),
            local("energy-lost"),
            {"share-lost", "%", Bounce, shareLost, ifSmooth(shareLost)},
            of("apex", NextBounce,
               inSeries([](S s) { return s.speedAfter() * s.speedAfter() / (2 * s.g); })),
            of("flight-time", NextBounce, inSeries([](S s) { return 2 * s.speedAfter() / s.g; })),
            {"range", "m", Bounce, rangeOf, inSeries([](S s) { return s.vx * s.time(); })},
            {"impact-time", "s", Bounce, atBounce("t"), inSeries([](S s) { return s.time(); })},
            of("angle-in"),
            of("speed-in"),
            {"bouncing-time", "s", End, endOfBouncing, inSeries([](S s) {
                 return s.firstImpact + 2 * s.firstSpeed / s.g * s.e / (1 - s.e);
             })},
            {"time-to-rest", "s", End, timeToRest},
            {"final-x", "m", End,
             [](Run it) { return it.run.state(it.body, it.run.end()).position.x; }},
            {"bounces", "", End,
             [](Run it) { return static_cast<double>(it.run.impactsOf(it.body).size()); }},
            {"highest-apex", "m", End, highestRebound},
            of("restitution"),
            of("tangential-restitution"),
            of("contact-time"),
            of("peak-force"),
            {"vertical-distance", "m", End, verticalDistanceOf}};
}

} // namespace

std::span<const Outcome> outcomes() {
    static const std::vector<Outcome> all = listOutcomes();
    return all;
}

const Outcome* outcomeNamed(std::string_view key) {
    const auto found = std::ranges::find_if(outcomes(), [key](const Outcome& outcome) {
        return outcome.key == key || (!key.empty() && outcome.quantity == key);
    });
    return found != outcomes().end() ? &*found : nullptr;
}

} // namespace bouncelab
