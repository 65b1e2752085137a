#include "core/scene/limits.h"
#include "core/tables/clocks.h"
#include "core/tables/reading.h"
#include "core/tables/units.h"

#include <algorithm>

namespace bouncelab {
namespace {

using Says = Heading::Meaning;

/// A column fitted as a track, on a sample of its rows and in the sheet's own units.
struct TrackProbe {
    std::size_t values = 0;
    std::optional<std::size_t> clock;
    TrialFit fit{};
    Plausibility plausibility{};
    bool bounces = false;
};

/// Whether two columns follow one ball in one drop, as its height, its energy and the edge of its
/// box do: most of their impacts come at the same times.
bool isSameMotion(const TrialFit& a, const TrialFit& b) {
    std::vector<double> few = a.textbook.motion.impactTimes();
    std::vector<double> many = b.textbook.motion.impactTimes();
    if (few.empty() || many.empty() || b.flights.times.empty()) {
        return true;
    }
    const double reach = 0.06 * b.flights.times[0].value;
    if (few.size() > many.size()) {
        std::swap(few, many);
    }
    const auto shared = std::ranges::count_if(few, [&](double impact) {
        return std::ranges::any_of(many, [&](double it) { return std::abs(it - impact) < reach; });
    });
    return 2 * shared > std::ssize(few);
}

/// Whether the flights are the main thing in the column, and stand well out of its noise.
bool fillsItsColumn(const TrialFit& fit) {
    std::vector<double> heights(fit.data.points.size());
    std::ranges::transform(fit.data.points, heights.begin(), &DataPoint::y);
    const double height = fit.flights.heights[0].value;
    return height > 0.4 * (quantileOf(heights, 0.85) - quantileOf(heights, 0.15)) &&
           fit.noise < 0.02 * height * fit.metresPerUnit;
}

bool mostlyAdvances(const ColumnProfile& clock) {
    return 5 * std::min(clock.rises, clock.falls) <= std::max(clock.rises, clock.falls);
}

/// Looks for tracks in one way of splitting a block into trials.
class TrackFinder {
public:
    TrackFinder(const Block& block, const Runs& runs, const DataHints& hints)
        : block_(block), runs_(runs), hints_(hints), named_(block, hints),
          columns_(profilesOf(block, runs)) {}

    /// The likeliest clock keeps its place unless another fits far better: times that are rounded
    /// fit a little worse than a count of frames, and are still the better clock.
    [[nodiscard]] std::optional<TableReading> find(std::size_t sample) {
        std::vector<TrackProbe> best;
        for (const Places& clocks : named_.time.empty()
                                        ? clockSetsOf(columns_, hints_.framesPerSecond.has_value())
                                        : std::vector<Places>{named_.time}) {
            std::vector<TrackProbe> found = tracksBy(clocks, sample, best);
            const bool sharesOne = std::ranges::all_of(
                found, [&](const TrackProbe& probe) { return probe.clock == found[0].clock; });
            if (evidenceOf(found) > 1.6 * evidenceOf(best) &&
                (clocks.size() < 2 || !sharesOne || namesClock(columns_[clocks[0]].heading))) {
                best = std::move(found);
                clocks_ = clocks;
            }
        }
        if (best.empty()) {
            return std::nullopt;
        }
        TableReading reading = readingOf(best);
        reading.convincing = true;
        return reading;
    }

    /// As the hints or the headings have it, whether or not that bounces.
    [[nodiscard]] std::optional<TableReading> asNamed(std::size_t sample) {
        const auto first = [&](auto test) {
            const auto found = std::ranges::find_if(columns_, test, &ColumnProfile::heading);
            return withStemOf(static_cast<std::size_t>(found - columns_.begin()));
        };
        clocks_ = named_.time.empty() ? first([](auto& it) { return it.meaning == Says::Time; })
                                      : named_.time;
        clocks_ = clocks_.empty() ? first(namesClock) : clocks_;
        if (named_.time.empty() && !clocks_.empty() && !mostlyAdvances(columns_[clocks_[0]])) {
            return std::nullopt;
        }
        const Places values = named_.height.empty()
                                  ? first([](auto& it) { return it.meaning == Says::Height; })
                                  : named_.height;
        const bool timed = !clocks_.empty() || hints_.kind || hints_.framesPerSecond;
        if (values.empty() || !timed || std::ranges::count(clocks_, values[0]) > 0) {
            return std::nullopt;
        }
        std::vector<TrackProbe> probes;
        for (const std::size_t column : values) {
            probes.push_back(probe(column, clocks_, sample));
        }
        TableReading reading = readingOf(probes);
        reading.convincing =
            probes[0].fit.problem && isFall(probes[0], probes[0].fit, hints_.settings);
        reading.problem = reading.convincing ? std::nullopt : probes[0].fit.problem;
        reading.plausibility = probes[0].plausibility;
        return reading;
    }

private:
    static double evidenceOf(const std::vector<TrackProbe>& probes) {
        double sum = 0;
        for (const TrackProbe& probe : probes) {
            sum += probe.plausibility.evidence;
        }
        return sum;
    }

    /// The column and those of its fellow trials; none if there is no such column.
    [[nodiscard]] Places withStemOf(std::size_t column) const {
        Places places;
        for (std::size_t i = 0; i < columns_.size() && column < columns_.size(); ++i) {
            const QString& stem = columns_[i].heading.stem;
            if (i == column || (!stem.isEmpty() && stem == columns_[column].heading.stem &&
                                columns_[i].filled > 0)) {
                places.push_back(i);
            }
        }
        return places;
    }

    [[nodiscard]] Trial sampleOf(const TrackProbe& probe, const Run& run,
                                 std::size_t sample) const {
        Trial trial;
        for (std::size_t i = 0; i < run.rows.size(); i += 1 + run.rows.size() / sample) {
            const std::size_t row = run.rows[i];
            const double t =
                probe.clock ? block_.sheet[*probe.clock].values[row] : static_cast<double>(i);
            if (const double y = block_.sheet[probe.values].values[row]; std::isfinite(t + y)) {
                trial.points.edit().push_back({i, t, y, std::nan(""), std::nan("")});
            }
        }
        const double start = trial.points.empty() ? 0 : trial.points[0].t;
        for (DataPoint& point : trial.points.edit()) {
            point.t -= start;
        }
        return trial;
    }

    TrackProbe probe(std::size_t values, const Places& clocks, std::size_t sample) {
        constexpr std::size_t mostRuns = 3;
        // Somewhere in a column that wanders at random, a few points lie on two arcs.
        const bool named =
            columns_[values].heading.meaning == Says::Height || !named_.height.empty();
        const double least = named ? 2 : 9;
        TrackProbe found{values, std::nullopt};
        if (!clocks.empty()) {
            found.clock = clockFor(values, clocks, block_, columns_);
        }
        Measurement settings = hints_.settings;
        settings.kind = DataKind::Track;
        double evidence = 0;
        const std::size_t count = std::min(runs_.size(), mostRuns);
        for (const Run& run : std::span(runs_).first(count)) {
            TrialFit fit = fitTrial(settings, sampleOf(found, run, sample));
            pointsLeft_ -= std::min(pointsLeft_, fit.data.points.size());
            Plausibility plausibility = plausibilityOf({&fit, 1});
            const bool falls = fit.problem && settings.fitsDrag && isFall(found, fit, settings);
            plausibility.evidence += falls ? least : 0;
            const bool bounces = !plausibility.doubt && plausibility.evidence >= least &&
                                 (named || falls || fillsItsColumn(fit));
            evidence += bounces ? plausibility.evidence : 0;
            if (!found.bounces) {
                found = {values, found.clock, std::move(fit), plausibility, bounces};
            }
        }
        found.plausibility.evidence =
            evidence * static_cast<double>(runs_.size()) / static_cast<double>(count);
        return found;
    }

    /// With no bounce to tell the units by, they are those of the headings, or s and m.
    [[nodiscard]] bool isFall(const TrackProbe& probe, const TrialFit& fit,
                              Measurement settings) const {
        if (fit.problem->kind != DataProblem::Kind::NoBounce) {
            return false;
        }
        Measurement units = readingOf({probe}).data;
        settings.metresPerUnit = units.metresPerUnit;
        Trial trial = fit.data;
        for (DataPoint& point : trial.points.edit()) {
            point.t *= units.secondsPerUnit.value_or(1);
        }
        settings.secondsPerUnit = 1;
        const TrialFit timed = fitTrial(settings, trial);
        return timed.isLoneFlight() && (timed.scaleIsKnown || settings.fitsDrag);
    }

    [[nodiscard]] bool mayBeHeights(std::size_t place, const Places& clocks) const {
        const ColumnProfile& column = columns_[place];
        if (!named_.height.empty()) {
            return std::ranges::count(named_.height, place) > 0;
        }
        return column.isRelevant() && column.filled >= limits::trackPoints &&
               !column.isConstant() &&
               (!column.isMonotonic() || (hints_.settings.fitsDrag && !column.even)) &&
               !namesClock(column.heading) && std::ranges::count(clocks, place) == 0 &&
               std::ranges::count(named_.x, place) == 0;
    }

    /// One for each drop. Once some are `known`, other clocks are tried only on those columns.
    std::vector<TrackProbe> tracksBy(const Places& clocks, std::size_t sample,
                                     const std::vector<TrackProbe>& known) {
        std::vector<TrackProbe> found;
        for (std::size_t i = 0; i < columns_.size() && pointsLeft_ > 0; ++i) {
            if (mayBeHeights(i, clocks) &&
                (known.empty() || std::ranges::count(known, i, &TrackProbe::values) > 0)) {
                if (TrackProbe tried = probe(i, clocks, sample); tried.bounces) {
                    found.push_back(std::move(tried));
                }
            }
        }
        const auto worthOf = [&](const TrackProbe& it) {
            const Heading& heading = columns_[it.values].heading;
            return it.plausibility.evidence * (heading.meaning == Says::Height ? 2 : 1) *
                   (heading.metres ? 1.2 : 1);
        };
        std::ranges::sort(found, {},
                          [&](const TrackProbe& it) { return std::pair(-worthOf(it), it.values); });
        std::vector<TrackProbe> drops;
        for (TrackProbe& each : found) {
            if (drops.empty() || !named_.height.empty() || isAnotherDrop(each, drops)) {
                drops.push_back(std::move(each));
            }
        }
        return drops;
    }

    /// The best of them is the first of `drops`.
    [[nodiscard]] bool isAnotherDrop(const TrackProbe& probe,
                                     const std::vector<TrackProbe>& drops) const {
        const Heading& own = columns_[probe.values].heading;
        const Heading& best = columns_[drops[0].values].heading;
        if (!own.stem.isEmpty() && own.stem == best.stem) {
            return true;
        }
        return own.meaning == best.meaning && own.isLength() == best.isLength() &&
               probe.plausibility.evidence > 0.05 * drops[0].plausibility.evidence &&
               std::ranges::none_of(drops, [&](const TrackProbe& other) {
                   return probe.clock == other.clock && isSameMotion(probe.fit, other.fit);
               });
    }

    /// The columns of x or of spin, if there is one for each of the trials.
    [[nodiscard]] Places companions(const Places& named, Says meaning, const Places& values) const {
        const auto found = std::ranges::find_if(
            columns_, [&](const ColumnProfile& it) { return it.heading.meaning == meaning; });
        Places places =
            named.empty() ? withStemOf(static_cast<std::size_t>(found - columns_.begin())) : named;
        const bool fitted = std::ranges::find_first_of(places, values) != places.end() ||
                            std::ranges::find_first_of(places, clocks_) != places.end();
        return fitted || places.size() != values.size() ? Places() : places;
    }

    [[nodiscard]] TableReading readingOf(const std::vector<TrackProbe>& probes) const {
        TableReading reading{.backing = Backing::Name, .e = probes[0].fit.best};
        for (const TrackProbe& probe : probes) {
            // A fellow trial that does not bounce is listed too, so that a note says so.
            const Places fellows = named_.height.empty() ? withStemOf(probe.values) : named_.height;
            std::ranges::copy_if(fellows, std::back_inserter(reading.values), [&](std::size_t i) {
                return i == probe.values || std::ranges::count(clocks_, i) == 0;
            });
        }
        std::ranges::sort(reading.values);
        reading.values.erase(std::ranges::unique(reading.values).begin(), reading.values.end());
        const std::array sides{
            std::pair(Part::X, companions(named_.x, Says::X, reading.values)),
            std::pair(Part::Spin, companions(named_.spin, Says::Spin, reading.values))};
        const Places clocks =
            clocks_.empty() && probes[0].clock ? Places{*probes[0].clock} : clocks_;
        std::vector<PartOfColumn> used;
        for (std::size_t trial = 0; trial < reading.values.size(); ++trial) {
            const std::size_t values = reading.values[trial];
            if (!clocks.empty() && (trial == 0 || clocks.size() > 1)) {
                reading.clocks.push_back(clockFor(values, clocks, block_, columns_));
                used.push_back({reading.clocks.back(), Part::Time});
            }
            for (const auto& [role, places] : sides) {
                if (!places.empty()) {
                    used.push_back({places[trial], role});
                }
            }
            used.push_back({values, Part::Value});
        }
        reading.layout = TableLayout::down(runs_, used);
        reading.data = measurementOf(block_, reading.layout, DataKind::Track, hints_);
        reading.plausibility.evidence = evidenceOf(probes);
        settleUnits(reading.data, probes[0].fit, hints_.framesPerSecond);
        return reading;
    }

    const Block& block_;
    const Runs& runs_;
    const DataHints& hints_;
    NamedColumns named_;
    std::vector<ColumnProfile> columns_;
    Places clocks_;
    /// A bound on the work, which only hundreds of columns with no ball in them reach.
    std::size_t pointsLeft_ = 2'000'000;
};

/// How much better a split into trials must fit than this reading. A clock that starts over shows
/// as one only in its runs, so a reading of the whole by its rows gives way more easily.
double marginOver(const TableReading& reading, const Block& block) {
    const bool whole = reading.data.sheet.rows() == block.sheet.rows();
    const bool byRows = reading.clocks.empty() || block.sheet[reading.clocks[0]].values.back() ==
                                                      static_cast<double>(block.sheet.rows());
    return whole && byRows ? 0.5 : 1.3;
}

} // namespace

std::optional<TableReading> trackReading(const Block& block, const std::vector<Runs>& ways,
                                         const DataHints& hints) {
    // In a long recording the bounces may be too brief to show in the first sample.
    constexpr std::array<std::size_t, 3> samples{2'000, 50'000, limits::dataRows + 1};
    std::optional<TableReading> best;
    for (const std::size_t sample : samples) {
        for (const Runs& runs : ways) {
            if (runs.size() > 1 && block.sheet.rows() < limits::trackPoints * runs.size()) {
                continue;
            }
            std::optional<TableReading> found = TrackFinder(block, runs, hints).find(sample);
            if (found && (!best || found->plausibility.evidence >
                                       marginOver(*best, block) * best->plausibility.evidence)) {
                best = std::move(found);
            }
        }
        if (best || block.sheet.rows() < sample) {
            break;
        }
    }
    return best ? best : TrackFinder(block, ways[0], hints).asNamed(samples[0]);
}

} // namespace bouncelab
