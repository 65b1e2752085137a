#include "ui/sweep/sweep_plot.h"

#include "core/words/messages.h"
#include "ui/common/ticks.h"
#include "ui/common/words.h"
#include "ui/words/sweep_names.h"

namespace bouncelab {
namespace {

Look regionLook(Regime regime, const Inks& inks) {
    if (regime == Regime::Slid) {
        return {Look::Kind::Band, inks.paper, {}, Look::Texture::Stripes};
    }
    return {Look::Kind::Band, blend(inks.paper, 0x44aa99, 0.2F)};
}

/// The stretch of an axis that belongs to one of its values.
Range cellOf(const SweepAxis& axis, std::size_t index) {
    const double value = axis.valueAt(index);
    return {index > 0 ? std::midpoint(axis.valueAt(index - 1), value) : value,
            index + 1 < axis.count ? std::midpoint(value, axis.valueAt(index + 1)) : value};
}

/// Neighbours that look alike are one patch, which keeps an SVG small.
void addPatch(std::vector<PlotPatch>& patches, Range x, Range y, const Look& look) {
    const QRectF area(QPointF(x.low, y.low), QPointF(x.high, y.high));
    if (!patches.empty() && patches.back().look == look && patches.back().area.top() == y.low &&
        qFuzzyCompare(1 + patches.back().area.right(), 1 + x.low)) {
        patches.back().area.setRight(x.high);
    } else {
        patches.push_back({area, look});
    }
}

} // namespace

SweepPlotter::SweepPlotter(std::shared_ptr<const SweepResult> result) : result_(std::move(result)) {
    Range values{Box::infinity, -Box::infinity};
    for (std::size_t run = 0; run < result_->runs.size(); ++run) {
        values = {std::fmin(values.low, valueOf(run)), std::fmax(values.high, valueOf(run))};
    }
    if (values.low <= values.high) {
        constexpr double mostLevels = 8;
        const double least = std::max(1e-9, 1e-4 * std::abs(values.high));
        levelStep_ = roundStep(std::max(least, (values.high - values.low) / mostLevels));
        firstLevel_ = levelStep_ * std::floor(values.low / levelStep_ + 1e-6);
        levels_ = static_cast<std::size_t>(
            std::max(1.0, std::ceil((values.high - firstLevel_) / levelStep_ - 1e-6)));
    }
}

QString SweepPlotter::title() const {
    const Outcome& outcome = *result_->outcomes[0];
    return outcome.reach == Outcome::Reach::End ? tr("Sweep: %1").arg(SweepNames::nameOf(outcome))
                                                : tr("Sweep: %1 at bounce %2")
                                                      .arg(SweepNames::nameOf(outcome))
                                                      .arg(result_->plan.bounce);
}

std::optional<QString> SweepPlotter::caption(const Scene& scene, const QString& conditions) const {
    const std::size_t ball = result_->plan.ball;
    return ball <= scene.bodies.size()
               ? toQString(scene.bodies[ball - 1].name).simplified() + "; " + conditions
               : conditions;
}

PlotAxis SweepPlotter::axisOf(std::size_t index) const {
    const SweepAxis& axis = result_->plan.axes[index];
    const double room = axis.from == axis.to ? std::max(1e-3, 0.1 * std::abs(axis.from)) : 0;
    return {SweepNames::titleOf(result_->knobs[index]), std::min(axis.from, axis.to) - room,
            std::max(axis.from, axis.to) + room};
}

std::size_t SweepPlotter::runNear(QPointF values) const {
    const auto nearest = [](const SweepAxis& axis, double value) {
        const double share = axis.from == axis.to ? 0 : (value - axis.from) / (axis.to - axis.from);
        return static_cast<std::size_t>(
            std::lround(std::clamp(share, 0.0, 1.0) * static_cast<double>(axis.count - 1)));
    };
    const auto& axes = result_->plan.axes;
    const std::size_t first = nearest(axes[0], values.x());
    return isMap() ? first * axes[1].count + nearest(axes[1], values.y()) : first;
}

QPointF SweepPlotter::placeOf(const Scene& scene) const {
    const auto value = [&](std::size_t index) {
        const auto knob = knobAt(scene, result_->plan.axes[index].path);
        return knob ? knob->read(scene) : 0;
    };
    return {value(0), isMap() ? value(1) : 0};
}

QString SweepPlotter::describe(QPointF values) const {
    const std::size_t run = runNear(values);
    QStringList lines;
    for (std::size_t i = 0; const double value : result_->plan.valuesAt(run)) {
        lines << SweepNames::titleOf(result_->knobs[i++]) + ": " + shortText(value, 4);
    }
    lines << SweepNames::titleOf(*result_->outcomes[0]) + ": " +
                 (std::isnan(valueOf(run)) ? "–" : shortText(valueOf(run), 4));
    if (const auto regime = result_->runs[run].regime) {
        lines << Words::of(*regime);
    }
    return lines.join(u'\n');
}

/// A run with no value leaves a gap.
std::vector<PlotSeries> SweepPlotter::linesOf(const std::vector<double>& values, const Look& look,
                                              const QString& name) const {
    constexpr std::size_t mostPoints = 2000;
    constexpr std::size_t mostPieces = 200;
    const SweepAxis& axis = result_->plan.axes[0];
    std::vector<PlotSeries> lines{{look, {}, {}, name}};
    for (std::size_t run = 0; run < axis.count; run += 1 + axis.count / mostPoints) {
        if (const double value = values[run * result_->outcomes.size()]; !std::isnan(value)) {
            lines.back().points << QPointF(axis.valueAt(run), value);
        } else if (!lines.back().points.isEmpty() && lines.size() < mostPieces) {
            lines.push_back({look, {}, {}, name});
        }
    }
    return lines;
}

Plot SweepPlotter::curve(const PlotSource& source) const {
    const Inks& inks = source.inks;
    const SweepAxis& axis = result_->plan.axes[0];
    const auto ball = static_cast<BodyId>(result_->plan.ball - 1);
    auto series = linesOf(result_->values, {Look::Kind::Line, colourOf(source.run.scene(), ball)},
                          tr("Simulated"));
    std::ranges::copy(
        linesOf(result_->smoothValues, {Look::Kind::Ghost, inks.ink}, tr("Smooth floor, no air")),
        std::back_inserter(series));
    Plot plot = plotRound({}, SweepNames::titleOf(*result_->outcomes[0]), series);
    plot.x = axisOf(0);
    // A ball that falls straight down has no slip to stop, so "grips" says something only beside
    // "slides".
    const bool someSlide =
        std::ranges::count(result_->runs, Regime::Slid, &SweepResult::Run::regime) > 0;
    for (std::size_t run = 0; someSlide && run < axis.count; ++run) {
        if (const auto regime = result_->runs[run].regime; regime && regime != Regime::Smooth) {
            addPatch(plot.patches, cellOf(axis, run), {plot.y.low, plot.y.high},
                     regionLook(*regime, inks));
        }
    }
    return plot;
}

/// From pale to dark, so that the order survives in grey.
Look SweepPlotter::levelLook(std::size_t level) const {
    constexpr auto stops = std::to_array<QRgb>({0xfdf6c3, 0x9bd6b0, 0x35a3bd, 0x2b5ea7, 0x1c2566});
    return {Look::Kind::Band,
            alongStops(stops, static_cast<double>(level) /
                                  static_cast<double>(std::max<std::size_t>(1, levels_ - 1)))};
}

Plot SweepPlotter::map() const {
    const auto& axes = result_->plan.axes;
    Plot plot{axisOf(0), axisOf(1), {}};

    for (std::size_t row = 0; row < axes[1].count; ++row) {
        for (std::size_t column = 0; column < axes[0].count; ++column) {
            const std::size_t run = column * axes[1].count + row;
            if (std::isnan(valueOf(run))) {
                continue;
            }
            const double level = std::max(0.0, (valueOf(run) - firstLevel_) / levelStep_ + 1e-6);
            Look look = levelLook(std::min(levels_ - 1, static_cast<std::size_t>(level)));
            look.texture = result_->runs[run].regime == Regime::Slid ? Look::Texture::Stripes
                                                                     : Look::Texture::Plain;
            addPatch(plot.patches, cellOf(axes[0], column), cellOf(axes[1], row), look);
        }
    }
    plot.describe = [twin = std::make_shared<SweepPlotter>(result_)](QPointF values) {
        return twin->describe(values);
    };
    return plot;
}

Plot SweepPlotter::plotOver(const PlotSource& source, Range /*span*/) const {
    return isMap() ? map() : curve(source);
}

Legend SweepPlotter::legendAt(const PlotSource& source, double /*time*/, const Plot& plot) const {
    const auto has = [&](Regime regime) {
        return std::ranges::count(result_->runs, regime, &SweepResult::Run::regime) > 0;
    };
    const QPointF here = placeOf(source.run.scene());
    Legend rows = legendOf(plot);
    if (isMap()) {
        rows.push_back({std::nullopt, SweepNames::titleOf(*result_->outcomes[0])});
        for (std::size_t level = levels_; level-- > 0;) {
            const double low = firstLevel_ + levelStep_ * static_cast<double>(level);
            rows.push_back(
                {levelLook(level), tr("%1 to %2")
                                       .arg(fixedText(low, decimalsOf(levelStep_)),
                                            fixedText(low + levelStep_, decimalsOf(levelStep_)))});
        }
        rows.back().now = here;
    } else if (const double value = valueOf(runNear(here)); !rows.empty() && !std::isnan(value)) {
        rows.front().now = QPointF(here.x(), value);
    }
    if (has(Regime::Slid)) {
        rows.push_back({regionLook(Regime::Slid, source.inks), isMap() && has(Regime::Gripped)
                                                                   ? tr("Slides; elsewhere grips")
                                                                   : tr("Slides")});
    }
    if (has(Regime::Gripped) && has(Regime::Slid) && !isMap()) {
        rows.push_back({regionLook(Regime::Gripped, source.inks), tr("Grips")});
    }
    return rows;
}

} // namespace bouncelab
