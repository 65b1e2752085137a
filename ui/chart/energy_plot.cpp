#include "ui/chart/energy_plot.h"

#include "core/words/messages.h"
#include "ui/chart/sampling.h"
#include "ui/common/words.h"

#include <algorithm>

namespace bouncelab {
namespace {

template <LossCause Cause>
double lossIn(const Energy& energy) {
    return energy.lost[Cause];
}

Energy energyIn(const Recording& run, std::optional<BodyId> body, Instant instant) {
    return body ? run.energy(*body, instant.time, instant.side)
                : run.totalEnergy(instant.time, instant.side);
}

/// The contact model, if that is what differs.
QString pinnedName(const PlotSource& source) {
    const ContactModel model = source.pinned->scene().contact;
    return model == source.run.scene().contact
               ? EnergyPlotter::tr("Total before")
               : EnergyPlotter::tr("Before: %1").arg(Words::of(model));
}

bool showsPinned(const PlotSource& source) {
    return source.body ? source.pinnedTwinOf(*source.body).has_value() : source.pinned != nullptr;
}

std::optional<BodyId> pinnedBodyOf(const PlotSource& source) {
    return source.body ? source.pinnedTwinOf(*source.body) : std::nullopt;
}

} // namespace

/// None is a ball's colour, and each differs in lightness from its neighbours, for greyscale.
std::vector<EnergyPlotter::Part> EnergyPlotter::parts(const Inks& inks) {
    const auto pale = [&](QRgb colour, float strength) {
        return blend(inks.paper, colour, strength);
    };
    return {
        {tr("Potential"), potentialColour, [](const Energy& energy) { return energy.potential; }},
        {tr("Kinetic"), kineticColour, [](const Energy& energy) { return energy.kinetic; }},
        {tr("Rotational"), rotationalColour,
         [](const Energy& energy) { return energy.rotational; }},
        {tr("Elastic"), elasticColour, [](const Energy& energy) { return energy.elastic; }},
        {tr("Lost in impacts"), pale(0x999999, 0.36F), lossIn<LossCause::Impact>},
        {tr("Lost to air"), pale(0x3fa5e0, 0.55F), lossIn<LossCause::Air>, Look::Texture::Dots},
        {tr("Lost to sliding"), pale(0xcc4455, 0.3F), lossIn<LossCause::Sliding>,
         Look::Texture::Stripes},
        {tr("Lost to rolling"), pale(0x8a6420, 0.75F), lossIn<LossCause::Rolling>}};
}

Plot EnergyPlotter::plotOver(const PlotSource& source, Range span) const {
    const std::vector<Part> stack = parts(source.inks);
    Range heights;
    const auto point = [&heights](double time, double level) {
        heights = {std::min(heights.low, level), std::max(heights.high, level)};
        return QPointF(time, level);
    };
    // Edge k lies under part k; the last one is the top of the stack.
    std::vector<QList<QPointF>> edges(stack.size() + 1);
    for (const Instant instant : instantsIn(source.run, source.body, span)) {
        const Energy energy = energyIn(source.run, source.body, instant);
        double level = 0;
        edges.front() << point(instant.time, level);
        for (std::size_t k = 0; k < stack.size(); ++k) {
            level += stack[k].read(energy);
            edges[k + 1] << point(instant.time, level);
        }
    }
    std::vector<PlotSeries> series;
    for (std::size_t k = 0; k < stack.size(); ++k) {
        if (edges[k + 1] != edges[k]) {
            series.push_back({stack[k].look(), edges[k + 1], edges[k]});
        }
    }
    if (showsPinned(source)) {
        PlotSeries ghost{{Look::Kind::Ghost, source.inks.ink}, {}, {}, pinnedName(source)};
        for (const Instant instant : instantsIn(*source.pinned, pinnedBodyOf(source), span)) {
            ghost.points << point(instant.time,
                                  energyIn(*source.pinned, pinnedBodyOf(source), instant).total());
        }
        series.push_back(ghost);
    }
    series.push_back({{Look::Kind::Line, source.inks.ink}, edges[heldParts], {}, tr("Total")});
    const double room = heights.high > heights.low ? 0.06 * (heights.high - heights.low) : 1;
    return {{tr("Time (s)"), span.low, span.high},
            {tr("Energy (J)"), heights.low, heights.high + room},
            series};
}

Legend EnergyPlotter::legendAt(const PlotSource& source, double time, const Plot& plot) const {
    const Energy energy = energyIn(source.run, source.body, {time});
    const auto text = [&plot](double value) { return fixedText(value, plot.y.decimals()); };
    Legend rows;
    if (showsPinned(source)) {
        rows.push_back({Look{Look::Kind::Ghost, source.inks.ink}, pinnedName(source),
                        text(energyIn(*source.pinned, pinnedBodyOf(source), {time}).total())});
    }
    std::size_t listed = 0;
    for (const Part& part : parts(source.inks)) {
        if (listed++ == heldParts) {
            rows.push_back(
                {Look{Look::Kind::Line, source.inks.ink}, tr("Total"), text(energy.total())});
        }
        if (listed != heldParts || source.run.scene().contact == ContactModel::Soft) {
            rows.push_back({part.look(), part.name, text(part.read(energy))});
        }
    }
    if (source.body && source.run.scene().bodyCollisions && source.run.scene().bodies.size() > 1) {
        const double start = energyIn(source.run, source.body, {0, Side::Before}).total();
        rows.push_back({Look{Look::Kind::Band, source.inks.paper}, tr("From other balls"),
                        text(energy.total() + energy.totalLost() - start)});
    }
    rows.push_back({std::nullopt,
                    source.body ? toQString(source.run.scene()[*source.body].name).simplified()
                                : tr("All balls"),
                    tr("(J)")});
    std::ranges::reverse(rows);
    return rows;
}

} // namespace bouncelab
