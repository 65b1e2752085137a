#include "core/fitting/dropped_frames.h"

#include "core/fitting/cleaning.h"
#include "core/fitting/statistics.h"

#include <Eigen/Dense>

#include <functional>

namespace bouncelab {
namespace {

/// The points of a track that come just after a dropped frame.
using Gaps = std::vector<std::size_t>;

/// One flight, with the frames that were dropped in it. Time is counted in frames from its first
/// point, and height in units of the noise.
class CountedFlight {
public:
    CountedFlight(std::span<const DataPoint> points, std::size_t first, double noise)
        : points_(points), first_(first), noise_(noise) {
        fit();
    }

    [[nodiscard]] double bend() const { return terms_[2]; }
    [[nodiscard]] const Gaps& gaps() const { return gaps_; }
    [[nodiscard]] std::size_t end() const { return first_ + points_.size(); }
    /// At the time of that row if there were `dropped` frames more before it.
    [[nodiscard]] double heightAt(double row, double dropped) const {
        const double time = row - static_cast<double>(points_[0].row) + dropped;
        return terms_[0] + time * (terms_[1] + time * terms_[2]);
    }

    /// With a bend that is within that share of the other flights'.
    void findGaps(double bend, double share) {
        prior_ = {bend, std::abs(share * bend)};
        gaps_.clear();
        const double plain = fit();
        // A camera that drops more has made no usable film.
        const std::size_t mostGaps = std::min<std::size_t>(6, (points_.size() + 3) / 4);
        for (double misfit = plain; misfit > noisy() && gaps_.size() < mostGaps;) {
            const Gaps before = gaps_;
            double better = addBestGap();
            // One that made up for two may now find its own place.
            for (std::size_t i = 0; gaps_.size() > 1 && i < 2 * gaps_.size(); ++i) {
                gaps_.erase(gaps_.begin());
                better = addBestGap();
            }
            gaps_ = better < misfit - clearGain ? gaps_ : before;
            misfit = gaps_ == before ? 0 : better;
        }
        // A slant or a stray point also leaves a misfit, of which a gap explains only a little.
        if (constexpr double mostLeft = 0.3; fit() > mostLeft * plain) {
            gaps_.clear();
            fit();
        }
    }

    /// The points before which a gap would have been found.
    Gaps watchedPlaces() {
        Gaps places;
        const double plain = std::max(noisy(), fit() + clearGain);
        tryEachPlace([&](std::size_t place, double misfit) {
            places.insert(places.begin(), misfit > plain ? 1 : 0, place);
        });
        return places;
    }

private:
    static constexpr double clearGain = 20;

    struct NormalEquations {
        Eigen::Matrix3d matrix = Eigen::Matrix3d::Zero();
        Eigen::Vector3d sums = Eigen::Vector3d::Zero();
        double squares = 0;

        void observe(const Eigen::Vector3d& factors, double value, double weight = 1) {
            matrix += weight * factors * factors.transpose();
            sums += weight * value * factors;
            squares += weight * value * value;
        }
        void observeAt(double time, double value, double weight = 1) {
            observe({1, time, time * time}, value, weight);
        }
        [[nodiscard]] Eigen::Vector3d terms() const { return matrix.ldlt().solve(sums); }
        /// χ²
        [[nodiscard]] double misfit() const { return squares - terms().dot(sums); }
    };

    [[nodiscard]] double noisy() const { return 4 * static_cast<double>(points_.size()); }
    [[nodiscard]] double valueOf(std::size_t i) const {
        return (points_[i].y - points_[0].y) / noise_;
    }
    [[nodiscard]] double timeOf(std::size_t i) const {
        const auto dropped =
            std::ranges::count_if(gaps_, [&](std::size_t gap) { return gap <= first_ + i; });
        return static_cast<double>(points_[i].row - points_[0].row) + static_cast<double>(dropped);
    }

    [[nodiscard]] NormalEquations equations() const {
        NormalEquations all;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            all.observeAt(timeOf(i), valueOf(i));
        }
        if (prior_) {
            all.observe({0, 0, 1 / prior_->uncertainty}, prior_->value / prior_->uncertainty);
        }
        return all;
    }

    /// Gives the misfit with one more gap, from the last place to the first. Each differs from the
    /// one before by a single point.
    void tryEachPlace(const std::function<void(std::size_t, double)>& take) const {
        NormalEquations moved = equations();
        for (std::size_t i = points_.size() - 1; i > 0; --i) {
            const double time = timeOf(i);
            moved.observeAt(time, valueOf(i), -1);
            moved.observeAt(time + 1, valueOf(i));
            take(first_ + i, moved.misfit());
        }
    }

    double addBestGap() {
        std::pair best(std::numeric_limits<double>::infinity(), first_ + 1);
        tryEachPlace(
            [&best](std::size_t place, double misfit) { best = std::min(best, {misfit, place}); });
        gaps_.push_back(best.second);
        return best.first;
    }

    double fit() {
        const NormalEquations all = equations();
        terms_ = all.terms();
        terms_[0] += points_[0].y / noise_;
        return all.misfit();
    }

    std::span<const DataPoint> points_;
    std::size_t first_;
    double noise_;
    Gaps gaps_;
    std::optional<Estimate> prior_;
    Eigen::Vector3d terms_;
};

/// Without the lowest point between two flights, which may belong to either.
std::vector<CountedFlight> countedFlightsIn(std::span<const DataPoint> points, double noise) {
    constexpr std::size_t fewestPoints = 4;
    constexpr std::size_t mostPoints = 130;
    const std::vector<Turn> turns = turnsOf(points, leastTurnOf(points, noise));
    std::vector<CountedFlight> flights;
    for (std::size_t i = 0; i < turns.size(); ++i) {
        if (!turns[i].top) {
            continue;
        }
        std::size_t first = i > 0 ? turns[i - 1].index + 1 : turns[i].index;
        const std::size_t end = i + 1 < turns.size() ? turns[i + 1].index : points.size();
        // While it is held, it is on no flight.
        while (i == 0 && first < end && points[first].y > points[turns[0].index].y - 6 * noise) {
            ++first;
        }
        if (end >= first + fewestPoints && end <= first + mostPoints) {
            flights.emplace_back(points.subspan(first, end - first), first, noise);
        }
    }
    return flights;
}

/// Two flights with a frame missing between them seem to meet above the floor.
Gaps gapsAtImpacts(std::span<const CountedFlight> flights, std::span<const DataPoint> points,
                   double noise) {
    struct Impact {
        /// At which the flights meet, with no frame dropped and with one.
        std::array<double, 2> heights;
        std::size_t gap;
    };
    std::vector<Impact> impacts;
    for (std::size_t i = 1; i < flights.size(); ++i) {
        const auto& [before, after] = std::tie(flights[i - 1], flights[i]);
        const DataPoint& lowest = points[before.end()];
        const auto row = static_cast<double>(lowest.row);
        const auto heightAt = [&, &falling = before, &rising = after](double time, double dropped) {
            return std::max(falling.heightAt(time, static_cast<double>(falling.gaps().size())),
                            rising.heightAt(time, -dropped));
        };
        Impact impact{
            {std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()},
            before.end()};
        for (int step = -40; step <= 60; ++step) {
            impact.heights = {std::min(impact.heights[0], heightAt(row + step / 20.0, 0)),
                              std::min(impact.heights[1], heightAt(row + step / 20.0, 1))};
        }
        impact.gap += std::abs(heightAt(row, 1) - lowest.y / noise) <
                              std::abs(heightAt(row + 1, 1) - lowest.y / noise)
                          ? 1U
                          : 0U;
        impacts.push_back(impact);
    }
    Gaps gaps;
    for (std::size_t i = 0; impacts.size() > 1 && i < impacts.size(); ++i) {
        std::vector<double> floors;
        for (std::size_t other = i - std::min<std::size_t>(i, 2);
             other < std::min(impacts.size(), i + 3); ++other) {
            floors.insert(floors.end(), other != i ? 1 : 0, impacts[other].heights[0]);
        }
        const double floor = quantileOf(floors, 0.3);
        const auto [plain, mended] = impacts[i].heights;
        gaps.insert(gaps.end(), plain - floor > std::max(4.0, 2 * std::abs(mended - floor)) ? 1 : 0,
                    impacts[i].gap);
    }
    return gaps;
}

} // namespace

std::optional<MendedTrack> withDroppedFrames(const std::vector<DataPoint>& points, double noise) {
    constexpr std::size_t mostPoints = 3000;
    if (points.size() > mostPoints || points.back().row <= points[0].row || !(noise > 0)) {
        return std::nullopt;
    }
    const double step =
        (points.back().t - points[0].t) / static_cast<double>(points.back().row - points[0].row);
    if (std::ranges::any_of(points, [&](const DataPoint& it) {
            return std::abs((it.t - points[0].t) / step -
                            static_cast<double>(it.row - points[0].row)) > 0.3;
        })) {
        return std::nullopt;
    }
    std::vector<CountedFlight> flights = countedFlightsIn(points, noise);
    for (const double share : {0.2, 0.06}) {
        std::vector<double> bends;
        constexpr std::size_t longestFlights = 5;
        std::ranges::transform(flights | std::views::take(longestFlights),
                               std::back_inserter(bends), &CountedFlight::bend);
        const double bend = quantileOf(bends, 0.6);
        for (CountedFlight& flight : bend < 0 ? std::span(flights) : std::span<CountedFlight>()) {
            flight.findGaps(bend, share);
        }
    }
    Gaps gaps;
    for (const CountedFlight& flight : flights) {
        std::ranges::copy(flight.gaps(), std::back_inserter(gaps));
    }
    std::ranges::copy(gapsAtImpacts(flights, points, noise), std::back_inserter(gaps));
    if (gaps.empty()) {
        return std::nullopt;
    }
    // A low flight hides its gaps, and would seem short beside the mended ones. So it is given the
    // share that was dropped where gaps show. One gap alone proves no habit.
    Gaps watched;
    for (CountedFlight& flight : flights) {
        std::ranges::copy(flight.watchedPlaces(), std::back_inserter(watched));
    }
    const double share = static_cast<double>(gaps.size() - 1) /
                         static_cast<double>(watched.size() + 2 * flights.size());
    MendedTrack mended{points, gaps.size()};
    double dropped = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        dropped +=
            static_cast<double>(std::ranges::count(gaps, i)) +
            (std::ranges::binary_search(watched, i) || watched.empty() || i < watched[0] ? 0
                                                                                         : share);
        mended.points[i].t += step * dropped;
    }
    return mended;
}

} // namespace bouncelab
