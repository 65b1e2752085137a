#include "core/fitting/dropped_frames.h"

#include "core/fitting/cleaning.h"
#include "core/fitting/priors.h"

#include <Eigen/Dense>

#include <algorithm>
#include <utility>

// Time is counted in frames here, and height in units of the noise. Every flight is a parabola with
// about the same bend, but for three changes of shape which all share: the camera's lean, the
// ball's coming nearer, and drag. Without those, a slant would pass for a dropped frame.
namespace bouncelab {
namespace {

/// The points of a track that come just after a dropped frame.
using Gaps = std::vector<std::size_t>;

template <int Size>
struct NormalEquations {
    using Vector = Eigen::Vector<double, Size>;

    Eigen::Matrix<double, Size, Size> matrix = decltype(matrix)::Zero();
    Vector sums = Vector::Zero();
    double squares = 0;

    void observe(const Vector& factors, double value, double weight = 1) {
        matrix.noalias() += (weight * factors) * factors.transpose();
        sums += weight * value * factors;
        squares += weight * value * value;
    }
    void expect(int term, double value, double spread) {
        observe(Vector::Unit(term), value, 1 / (spread * spread));
    }
    /// To the last of its terms.
    template <int Part>
    void add(const NormalEquations<Part>& part) {
        matrix.template bottomRightCorner<Part, Part>() += part.matrix;
        sums.template tail<Part>() += part.sums;
        squares += part.squares;
    }
    [[nodiscard]] Vector terms() const { return matrix.ldlt().solve(sums); }
    /// χ²
    [[nodiscard]] double misfit() const {
        return squares - matrix.llt().matrixL().solve(sums).squaredNorm();
    }
};

/// Of the bend, the lean, the approach and the drag.
using SharedShape = NormalEquations<4>;

struct TrackScale {
    double noise;
    double floor;
    double height;
    /// The frames of a fall from that height.
    double fall;
};

/// One flight, with the frames that were dropped in it.
class CountedFlight {
public:
    CountedFlight(std::span<const DataPoint> track, std::size_t first, std::size_t end,
                  std::size_t top, const TrackScale& scale)
        : points_(track.subspan(first, end - first)), first_(first), top_(track[top]),
          scale_(scale) {}

    [[nodiscard]] const Gaps& gaps() const { return gaps_; }
    [[nodiscard]] std::size_t size() const { return points_.size(); }
    [[nodiscard]] std::size_t end() const { return first_ + size(); }

    [[nodiscard]] bool follows(const CountedFlight& other) const {
        return first_ == other.end() + 1;
    }

    /// What it says of the shape, whatever its own terms are.
    [[nodiscard]] SharedShape shape() const {
        const Equations own = equations({});
        const auto across = own.matrix.topRightCorner<3, 4>();
        const auto inverse = own.matrix.topLeftCorner<3, 3>().ldlt();
        const Eigen::Vector3d terms = inverse.solve(own.sums.head<3>());
        return {own.matrix.bottomRightCorner<4, 4>() - across.transpose() * inverse.solve(across),
                own.sums.tail<4>() - across.transpose() * terms,
                own.squares - terms.dot(own.sums.head<3>())};
    }

    /// Beside what the other flights say, and with each gap at this cost.
    void findGaps(const SharedShape& others, double cost) {
        gaps_.clear();
        std::pair best(equations(others).misfit(), gaps_);
        // A camera that drops more has made no usable film.
        const std::size_t most = std::min<std::size_t>(12, (size() + 3) / 4);
        // Two gaps can hide each other, so it looks one further than pays.
        while (gaps_.size() < std::min(most, best.second.size() + 2)) {
            double misfit = addBestGap(others);
            // One that made up for two may now find its own place.
            for (std::size_t i = 0, settled = 1; settled < gaps_.size() && i < 2 * gaps_.size();
                 ++i) {
                const std::size_t was = gaps_.front();
                gaps_.erase(gaps_.begin());
                misfit = addBestGap(others);
                settled = gaps_.back() == was ? settled + 1 : 1;
            }
            best = std::min(best, {misfit + cost * static_cast<double>(gaps_.size()), gaps_});
        }
        gaps_ = best.second;
        std::ranges::sort(gaps_);
        terms_ = equations(others).terms();
    }

    /// Near the floor, this many frames after that row.
    [[nodiscard]] double heightAt(std::size_t row, double later) const {
        const DataPoint low{row, 0, scale_.floor};
        return terms_.dot(factorsOf(low, framesTo(low, row > top_.row ? end() : first_) + later));
    }

private:
    /// Its own height, speed and extra bend, and then the shared shape.
    using Equations = NormalEquations<7>;

    [[nodiscard]] double heightOf(const DataPoint& point) const {
        return (point.y - scale_.floor) / scale_.noise;
    }
    [[nodiscard]] double framesTo(const DataPoint& point, std::size_t place) const {
        return static_cast<double>(point.row) - static_cast<double>(top_.row) +
               static_cast<double>(
                   std::ranges::count_if(gaps_, [place](std::size_t gap) { return gap <= place; }));
    }
    [[nodiscard]] Equations::Vector factorsOf(const DataPoint& point, double time) const {
        const double up = (point.y - scale_.floor) / scale_.height;
        const double below = (top_.y - point.y) / scale_.height;
        const double square = std::pow(time / scale_.fall, 2);
        Equations::Vector factors;
        factors << 1, time / scale_.fall, square, square, up * up,
            up * (static_cast<double>(point.row) / scale_.fall),
            (point.row > top_.row ? 1 : -1) * below * below;
        return factors;
    }

    [[nodiscard]] Equations equations(const SharedShape& others) const {
        Equations all;
        for (std::size_t i = 0; i < size(); ++i) {
            all.observe(factorsOf(points_[i], framesTo(points_[i], first_ + i)),
                        heightOf(points_[i]));
        }
        constexpr double ownBend = 0.015;
        all.expect(2, 0, ownBend * scale_.height / scale_.noise);
        all.add(others);
        return all;
    }

    /// Returns the misfit with it. Each place differs from the one after it by a single point.
    double addBestGap(const SharedShape& others) {
        std::pair best(std::numeric_limits<double>::infinity(), first_ + 1);
        Equations moved = equations(others);
        for (std::size_t i = size() - 1; i > 0; --i) {
            const double time = framesTo(points_[i], first_ + i);
            moved.observe(factorsOf(points_[i], time), heightOf(points_[i]), -1);
            moved.observe(factorsOf(points_[i], time + 1), heightOf(points_[i]));
            best = std::min(best, {moved.misfit(), first_ + i});
        }
        gaps_.push_back(best.second);
        return best.first;
    }

    std::span<const DataPoint> points_;
    std::size_t first_;
    DataPoint top_;
    TrackScale scale_;
    Gaps gaps_;
    Equations::Vector terms_ = Equations::Vector::Zero();
};

/// Finds the gaps of an evenly timed track.
class GapSearch {
public:
    GapSearch(std::span<const DataPoint> points, double noise, double step)
        : points_(points), step_(step) {
        const std::vector<Turn> turns = turnsOf(points, leastTurnOf(points, noise));
        const auto [lowest, highest] = std::ranges::minmax(points, {}, &DataPoint::y);
        scale_ = {noise, lowest.y, highest.y - lowest.y, 1};
        // The first rise shows how fast it falls, as the ball may have been held before the drop.
        if (const auto low = std::ranges::adjacent_find(turns, std::less(), &Turn::top);
            low != turns.end()) {
            const DataPoint& from = points[low->index];
            const DataPoint& to = points[std::next(low)->index];
            scale_.fall =
                static_cast<double>(to.row - from.row) * std::sqrt(scale_.height / (to.y - from.y));
        }
        constexpr std::size_t mostFlights = 20;
        for (std::size_t i = 0; i < turns.size() && flights_.size() < mostFlights; ++i) {
            if (turns[i].top) {
                addFlight(turns, i);
            }
        }
    }

    Gaps gaps() {
        Gaps found;
        // A ball falls, and its flights are more than noise.
        if (flights_.size() < 2 ||
            shapeWithout(nullptr).terms()[0] > -0.3 * scale_.height / scale_.noise) {
            return found;
        }
        // While gaps are left they count as noise, so the plainest are found first.
        constexpr int mostRounds = 8;
        for (int round = 0; round < mostRounds; ++round) {
            const Gaps before = std::exchange(found, {});
            for (CountedFlight& flight : flights_) {
                flight.findGaps(shapeWithout(&flight), costOfGap(before.size()) * variance());
                std::ranges::copy(flight.gaps(), std::back_inserter(found));
            }
            // With enough gaps, any wave is a bounce.
            if (constexpr std::size_t leastSpacing = 7;
                found.size() > points_.size() / leastSpacing) {
                return {};
            }
            if (found == before) {
                break;
            }
        }
        if (constexpr double worstVariance = 6; variance() > worstVariance) {
            return {};
        }
        // Impacts are few, so chance has fewer tries there.
        std::ranges::copy(gapsAtImpacts(0.6 * costOfGap(found.size())), std::back_inserter(found));
        return found;
    }

private:
    /// By how much of the height the picture may shift or grow in the time of the first fall.
    static constexpr double driftInAFall = 0.02;

    /// Where two flights meet, with no frame dropped between them and with one.
    struct Meeting {
        std::size_t lowest;
        std::array<double, 2> heights;
        bool dropped = false;
    };

    /// Without the lowest point between two flights, which may belong to either.
    void addFlight(std::span<const Turn> turns, std::size_t i) {
        constexpr std::size_t fewestPoints = 4;
        constexpr std::size_t mostPoints = 130;
        std::size_t first = i > 0 ? turns[i - 1].index + 1 : turns[i].index;
        const std::size_t end = i + 1 < turns.size() ? turns[i + 1].index : points_.size();
        // While it is held, it is on no flight.
        while (i == 0 && first < end &&
               points_[first].y > points_[turns[0].index].y - 6 * scale_.noise) {
            ++first;
        }
        // The last hops and the rest after them run together, and last too long for their height.
        const double rise =
            i > 0 ? points_[turns[i].index].y - points_[first - 1].y : scale_.height;
        const double longest = 2.4 * scale_.fall * std::sqrt(rise / scale_.height) + 1;
        if (end >= first + fewestPoints && end <= first + mostPoints &&
            static_cast<double>(end - first) <= longest) {
            flights_.emplace_back(points_, first, end, turns[i].index, scale_);
        }
    }

    [[nodiscard]] SharedShape shapeWithout(const CountedFlight* left) const {
        const double height = scale_.height / scale_.noise;
        SharedShape shape;
        shape.expect(0, -height, height);
        shape.expect(1, 0, prior::lean * height);
        shape.expect(2, 0, driftInAFall * height);
        shape.expect(3, 0, prior::mostDrag / 3 * height);
        for (const CountedFlight& flight : flights_) {
            shape.add(&flight != left ? flight.shape() : SharedShape());
        }
        return shape;
    }

    /// The fall in χ² that makes one more gap worth believing, by the odds that these give it.
    [[nodiscard]] double costOfGap(std::size_t known) const {
        constexpr double ofTheFirst = 14;
        constexpr double alikePlaces = 3;
        return known == 0 ? ofTheFirst
                          : std::max(3.0, 2 * std::log(static_cast<double>(points_.size()) /
                                                       (alikePlaces * static_cast<double>(known))));
    }

    /// Of the points round the flights as they are now.
    [[nodiscard]] double variance() const {
        double freedom = 0;
        for (const CountedFlight& flight : flights_) {
            freedom += static_cast<double>(flight.size()) - 2;
        }
        return std::max(0.5, shapeWithout(nullptr).misfit() / freedom);
    }

    [[nodiscard]] double heightAt(std::size_t impact, double later, double dropped) const {
        const std::size_t row = points_[flights_[impact].end()].row;
        return std::max(flights_[impact].heightAt(row, later),
                        flights_[impact + 1].heightAt(row, later - dropped));
    }

    /// The floor may drift, and flights meet below it by what they would fall in half a contact.
    [[nodiscard]] double misfitOf(std::span<const Meeting> meetings) const {
        const double height = scale_.height / scale_.noise;
        constexpr double roughness = 0.003;
        const double scatter = 2 * variance() + std::pow(roughness * height, 2);
        NormalEquations<3> floor;
        floor.expect(1, 0, driftInAFall * height);
        floor.expect(2, prior::longestContact / 2 / step_, prior::longestContact / 2 / step_);
        for (std::size_t i = 0; i < meetings.size(); ++i) {
            const std::size_t row = points_[meetings[i].lowest].row;
            const double speed = flights_[i].heightAt(row, -1) - flights_[i].heightAt(row, 0);
            floor.observe({1, static_cast<double>(row) / scale_.fall, -speed / 2},
                          meetings[i].heights.at(meetings[i].dropped ? 1 : 0), 1 / scatter);
        }
        return floor.misfit();
    }

    /// Two flights with a frame missing between them seem to meet above the floor.
    [[nodiscard]] Gaps gapsAtImpacts(double cost) const {
        std::vector<Meeting> meetings;
        for (std::size_t i = 0; i + 1 < flights_.size() && flights_[i + 1].follows(flights_[i]);
             ++i) {
            Meeting& meeting =
                meetings.emplace_back(Meeting{flights_[i].end(), {INFINITY, INFINITY}});
            for (int part = -40; part <= 60; ++part) {
                meeting.heights = {std::min(meeting.heights[0], heightAt(i, part / 20.0, 0)),
                                   std::min(meeting.heights[1], heightAt(i, part / 20.0, 1))};
            }
        }
        Gaps gaps;
        while (meetings.size() > 1) {
            std::pair best(misfitOf(meetings) - cost, meetings.size());
            for (std::size_t i = 0; i < meetings.size(); ++i) {
                const bool was = std::exchange(meetings[i].dropped, true);
                best = std::min(best, {misfitOf(meetings), i});
                meetings[i].dropped = was;
            }
            const std::size_t i = best.second;
            if (i == meetings.size()) {
                break;
            }
            meetings[i].dropped = true;
            const double seen = (points_[meetings[i].lowest].y - scale_.floor) / scale_.noise;
            const bool afterIt =
                std::abs(heightAt(i, 0, 1) - seen) < std::abs(heightAt(i, 1, 1) - seen);
            gaps.push_back(meetings[i].lowest + (afterIt ? 1 : 0));
        }
        return gaps;
    }

    std::span<const DataPoint> points_;
    double step_;
    TrackScale scale_{};
    std::vector<CountedFlight> flights_;
};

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
    const Gaps gaps = GapSearch(points, noise, step).gaps();
    if (gaps.empty()) {
        return std::nullopt;
    }
    MendedTrack mended{points, gaps.size()};
    double dropped = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        dropped += static_cast<double>(std::ranges::count(gaps, i));
        mended.points[i].t += step * dropped;
    }
    return mended;
}

} // namespace bouncelab
