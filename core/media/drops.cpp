#include "core/media/drops.h"

#include "core/fitting/analysis.h"
#include "core/media/ball_tests.h"

#include <numeric>
#include <span>

namespace bouncelab {
namespace {

class DropSearch {
public:
    DropSearch(const FilmScan& scan, const FilmedBall& ball, double gravity)
        : scan_(scan), ball_(ball), gravity_(gravity) {}

    /// The clearest among those sightings, then those before it and after it.
    void addDropsIn(std::span<const Sighting> sightings, std::vector<FilmDrop>& drops,
                    int depth = 0) const {
        constexpr int deepest = 30;
        const std::optional<FilmDrop> drop = depth < deepest ? clearestIn(sightings) : std::nullopt;
        if (!drop) {
            return;
        }
        const auto timeOf = [this](const Sighting& it) { return scan_.frames[it.frame].time; };
        addDropsIn(
            {sightings.begin(), std::ranges::lower_bound(sightings, drop->span.low, {}, timeOf)},
            drops, depth + 1);
        drops.push_back(*drop);
        addDropsIn(
            {std::ranges::upper_bound(sightings, drop->span.high, {}, timeOf), sightings.end()},
            drops, depth + 1);
    }

    /// Whether it falls down the picture by several times its size, on one parabola.
    [[nodiscard]] bool showsLoneFlight() const {
        const Analysis analysis = analysisOf(ball_.trail);
        const TrialFit* fit = analysis.trials.empty() ? nullptr : analysis.trials.data();
        if (fit == nullptr || !fit->isLoneFlight() || !fit->largerIsUp) {
            return false;
        }
        const auto [low, high] = std::ranges::minmax(*fit->drop.places, {}, &DataPoint::y);
        return high.y - low.y > 4 * radiusOf(ball_.trail) &&
               (ball_.isPicked || keepsItsLook(ball_.trail, 0));
    }

private:
    [[nodiscard]] double unit() const { return scan_.evenStep.value_or(1); }

    [[nodiscard]] Analysis analysisOf(std::span<const Sighting> sightings) const {
        DataColumn times{"t", {}};
        DataColumn heights{"y", {}};
        // A row for each frame, as in the table, so that the fit can tell if one was dropped.
        for (const auto& [frame, blob] : sightings) {
            while (sightings[0].frame + times.values.size() <= frame) {
                times.values.push_back(scan_.frames[sightings[0].frame + times.values.size()].time);
                heights.values.push_back(std::nan(""));
            }
            heights.values.back() = blob->cut        ? std::nan("")
                                    : ball_.sideways ? blob->centre.x
                                                     : -blob->centre.y;
        }
        Measurement data;
        data.sheet = Sheet({times, heights});
        data.roles = {ColumnRole::Time, ColumnRole::Value};
        data.secondsPerUnit = unit();
        data.gravity = gravity_;
        data.straight = ball_.straight;
        return analyse(data, false);
    }

    [[nodiscard]] std::optional<FilmDrop> clearestIn(std::span<const Sighting> sightings) const {
        const Analysis analysis = analysisOf(sightings);
        // Marks at turning points are a person's work. In a film they are something that trembles.
        constexpr double leastEvidence = 10;
        if (analysis.problem || analysis.plausibility.doubt ||
            analysis.trials[0].evidence < leastEvidence) {
            return std::nullopt;
        }
        const TrialFit& fit = analysis.trials[0];
        const auto seenAt = [&](const DataPoint& it) {
            return scan_.frames[sightings[0].frame + it.row].time;
        };
        FilmDrop drop{{seenAt(fit.used.front()), seenAt(fit.used.back())},
                      fit.textbook.motion.impactTimes(),
                      fit.best,
                      fit.evidence,
                      heightSpanIn(fit),
                      0,
                      fit.metresPerUnit / (unit() * unit()),
                      fit.largerIsUp};
        std::ranges::for_each(drop.impacts, [this](double& it) { it /= unit(); });
        if (fit.drop.places) {
            // The search may have bent the picture to suit a wrong clock, and the one fit does not.
            const double clarity =
                std::log(std::clamp(drop.firstHeight / fit.textbook.noise / 10, 1.0, 1e5));
            drop.evidence = std::min(drop.evidence, static_cast<double>(fit.used.size()) * clarity);
        }
        drop.lastHeight = fit.speeds ? 0 : fit.flights.heights.back().value;
        // What moves by less than its own size is a hand, or the edge of something.
        const bool moves = drop.firstHeight > 1.5 * radiusOf(ball_.trail);
        const auto rowOf = [&sightings](const Sighting& it) {
            return it.frame - sightings[0].frame;
        };
        const std::span own(std::ranges::lower_bound(sightings, fit.used.front().row, {}, rowOf),
                            std::ranges::upper_bound(sightings, fit.used.back().row, {}, rowOf));
        return moves && fallsAndLoses(fit) &&
                       (ball_.isPicked || keepsItsLook(own, drop.impacts.size()))
                   ? std::optional(drop)
                   : std::nullopt;
    }

    static double heightSpanIn(const TrialFit& fit) {
        const auto [low, high] = std::ranges::minmax(fit.curve, {}, &DataPoint::y);
        return high.y - low.y;
    }

    const FilmScan& scan_;
    const FilmedBall& ball_;
    double gravity_;
};

/// One drop can fall into pieces, where the ball is lost for a while. Only a ball that has been
/// lifted begins a new one.
std::vector<FilmDrop> withoutPieces(const std::vector<FilmDrop>& pieces) {
    std::vector<FilmDrop> drops;
    const FilmDrop* last = nullptr;
    for (const FilmDrop& piece : pieces) {
        constexpr double lifted = 1.5;
        constexpr double likeTheLast = 0.4;
        if (last == nullptr || (piece.firstHeight > lifted * last->lastHeight &&
                                piece.firstHeight > likeTheLast * drops.back().firstHeight)) {
            drops.push_back(piece);
        } else if (piece.evidence > drops.back().evidence) {
            drops.back() = piece;
        }
        last = &piece;
    }
    if (!drops.empty()) {
        const FilmDrop best = std::ranges::max(drops, {}, &FilmDrop::evidence);
        constexpr double leastShare = 0.15;
        std::erase_if(drops, [&](const FilmDrop& it) {
            return it.fallsAsUsual != best.fallsAsUsual || it.evidence < leastShare * best.evidence;
        });
    }
    return drops;
}

FilmedBall atOneSpeed(const FilmScan& scan, FilmedBall ball, double gravity) {
    std::vector<DataPoint> track;
    for (const auto& [frame, blob] : ball.trail) {
        const double up = (ball.drops[0].fallsAsUsual ? 1 : -1) *
                          (ball.sideways ? blob->centre.x : -blob->centre.y);
        track.insert(track.end(), blob->cut ? 0 : 1, {frame, scan.frames[frame].time, up});
    }
    ball.steady = steadyStretchOf(track, radiusOf(ball.trail));
    if (const std::optional<SteadyStretch> steady = ball.steady) {
        Trail part = ball.trail;
        std::erase_if(part, [&](const Sighting& it) {
            return !steady->times.contains(scan.frames[it.frame].time);
        });
        ball.drops.clear();
        DropSearch(scan, ball, gravity).addDropsIn(part, ball.drops);
        ball.drops = withoutPieces(ball.drops);
    }
    return ball;
}

/// Of several things that bounce alike, the larger is the ball and the others are its glints.
double claimOf(const FilmedBall& ball) {
    return ball.evidence() * std::sqrt(radiusOf(ball.trail));
}

bool isRival(const FilmedBall& other, const FilmedBall& best) {
    const Range span = other.drops.at(0).span;
    constexpr double likeE = 0.03;
    const bool atOnce = std::ranges::any_of(best.drops, [span](const FilmDrop& it) {
        return it.span.low < span.high && span.low < it.span.high;
    });
    const bool alike = std::ranges::any_of(best.drops, [&](const FilmDrop& it) {
        return std::abs(it.e.value - other.meanE()) < likeE;
    });
    return !alike && claimOf(other) > (atOnce ? 0.25 : 0.5) * claimOf(best);
}

} // namespace

double FilmedBall::evidence() const {
    return std::transform_reduce(drops.begin(), drops.end(), 0.0, std::plus(),
                                 [](const FilmDrop& it) { return it.evidence; });
}

double FilmedBall::meanE() const {
    return std::transform_reduce(drops.begin(), drops.end(), 0.0, std::plus(),
                                 [](const FilmDrop& it) { return it.e.value; }) /
           static_cast<double>(drops.size());
}

FilmedBall ballOf(const FilmScan& scan, Trail trail, double gravity, bool isPicked) {
    FilmedBall best{.trail = std::move(trail), .isPicked = isPicked};
    for (const bool straight : {false, true}) {
        const bool needed = best.drops.empty();
        for (const bool sideways : needed ? std::vector{false, true} : std::vector<bool>()) {
            FilmedBall ball{.trail = best.trail,
                            .sideways = sideways,
                            .straight = straight,
                            .isPicked = isPicked};
            DropSearch(scan, ball, gravity).addDropsIn(ball.trail, ball.drops);
            ball.drops = withoutPieces(ball.drops);
            // A ball that is tilted in the picture bounces a little along both axes.
            const auto heightOf = [](const FilmedBall& it) {
                return it.drops.empty() ? 0 : it.evidence() * it.drops[0].firstHeight;
            };
            if (heightOf(ball) > heightOf(best)) {
                best = std::move(ball);
            }
        }
    }
    best.flies = best.drops.empty() && DropSearch(scan, best, gravity).showsLoneFlight();
    return best.drops.empty() || best.straight ? best : atOneSpeed(scan, std::move(best), gravity);
}

std::vector<FilmedBall> ballsIn(const FilmScan& scan, double gravity) {
    constexpr std::size_t mostTried = 12;
    const std::vector<Trail> trails = trailsIn(scan);
    std::vector<FilmedBall> balls;
    for (const Trail& trail : trails | std::views::take(mostTried)) {
        balls.push_back(ballOf(scan, trail, gravity));
        if (Trail joined = joinedWithItsLikes(trail, trails); joined.size() > trail.size()) {
            if (FilmedBall whole = ballOf(scan, std::move(joined), gravity);
                whole.evidence() > balls.back().evidence()) {
                balls.back() = std::move(whole);
            }
        }
    }
    // Much that is no ball can make a corner, so two slopes must be far clearer than any flights.
    const auto bestClaim = [&balls](bool straight) {
        double best = 0;
        for (const FilmedBall& ball : balls) {
            best = std::max(best, ball.straight == straight ? claimOf(ball) : 0);
        }
        return best;
    };
    constexpr double farClearer = 4;
    const bool curved = farClearer * bestClaim(false) >= bestClaim(true);
    std::vector<FilmedBall> bouncing;
    std::ranges::copy_if(balls, std::back_inserter(bouncing), [curved](const FilmedBall& it) {
        return !it.drops.empty() && it.straight != curved;
    });
    if (bouncing.empty()) {
        const auto flying = std::ranges::find_if(balls, &FilmedBall::flies);
        return balls.empty() ? balls : std::vector{flying != balls.end() ? *flying : balls[0]};
    }
    std::ranges::sort(bouncing, std::greater(), claimOf);
    std::vector<FilmedBall> chosen;
    for (const FilmedBall& ball : bouncing) {
        if (std::ranges::all_of(chosen,
                                [&](const FilmedBall& better) { return isRival(ball, better); })) {
            chosen.push_back(ball);
        }
    }
    return chosen;
}

} // namespace bouncelab
