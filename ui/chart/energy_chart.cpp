#include "ui/chart/energy_chart.h"

#include "core/files/messages.h"
#include "ui/chart/sampling.h"
#include "ui/common/words.h"

#include <algorithm>

namespace bouncelab {
namespace {

/// How many of the parts make up the total; the rest are losses.
constexpr std::size_t heldParts = 3;

template <LossCause Cause>
double lossIn(const Energy& energy) {
    return energy.lost[Cause];
}

} // namespace

EnergyChart::EnergyChart(const Document& document, Playback& playback, QWidget* parent)
    : RunChart(document, playback, parent) {
    setAccessibleName(tr("Energy chart"));
}

/// Tol's colours, so that none is a ball's; strong for what is held and pale for what is lost.
std::vector<EnergyChart::Part> EnergyChart::parts() const {
    const auto pale = [this](QRgb colour) { return blend(inks().paper, colour, 0.5F); };
    return {{tr("Potential"), 0x5a4fa8, [](const Energy& energy) { return energy.potential; }},
            {tr("Kinetic"), 0x44aa99, [](const Energy& energy) { return energy.kinetic; }},
            {tr("Rotational"), 0xe3c548, [](const Energy& energy) { return energy.rotational; }},
            {tr("Lost in impacts"), pale(0xa8a8a8), lossIn<LossCause::Impact>},
            {tr("Lost to air"), pale(0x55b8ee), lossIn<LossCause::Air>},
            {tr("Lost to sliding"), pale(0xcc4455), lossIn<LossCause::Sliding>},
            {tr("Lost to rolling"), pale(0x7a5a1e), lossIn<LossCause::Rolling>}};
}

Energy EnergyChart::energyAt(double time, Side side) const {
    const auto body = document().selectedBody();
    return body ? playback().recording().energy(*body, time, side)
                : playback().recording().totalEnergy(time, side);
}

Plot EnergyChart::plotOver(Range span) const {
    const std::vector<Part> stack = parts();
    // Edge k lies under part k; the last one is the top of the stack.
    std::vector<QList<QPointF>> edges(stack.size() + 1);
    Range heights;
    for (const auto [time, side] :
         instantsIn(playback().recording(), document().selectedBody(), span)) {
        const Energy energy = energyAt(time, side);
        double level = 0;
        edges.front().append({time, level});
        for (std::size_t k = 0; k < stack.size(); ++k) {
            level += stack[k].read(energy);
            edges[k + 1].append({time, level});
            heights = {std::min(heights.low, level), std::max(heights.high, level)};
        }
    }
    const double room = heights.high > heights.low ? 0.06 * (heights.high - heights.low) : 1;
    Plot plot{{tr("Time (s)"), span.low, span.high},
              {tr("Energy (J)"), heights.low, heights.high + room},
              {}};
    for (std::size_t k = 0; k < stack.size(); ++k) {
        if (edges[k + 1] != edges[k]) {
            plot.series.push_back(
                {PlotSeries::Kind::Band, stack[k].colour, edges[k + 1], edges[k]});
        }
    }
    plot.series.push_back({PlotSeries::Kind::Line, inks().ink, edges[heldParts]});
    return plot;
}

std::vector<LegendRow> EnergyChart::legendNow() const {
    const Energy energy = energyAt(playback().time(), Side::After);
    // Four digits of the whole stack, and the same decimals in every row.
    const double size = std::max(std::abs(plot().y.low), std::abs(plot().y.high));
    const int decimals = std::max(0, 3 - static_cast<int>(std::floor(std::log10(size))));
    std::vector<LegendRow> rows;
    for (const Part& part : parts()) {
        if (rows.size() == heldParts) {
            rows.push_back({PlotSeries::Kind::Line, inks().ink, tr("Total"),
                            fixedText(energy.total(), decimals)});
        }
        rows.push_back({PlotSeries::Kind::Band, part.colour, part.name,
                        fixedText(part.read(energy), decimals)});
    }
    const auto body = document().selectedBody();
    const QString whose =
        body ? toQString(playback().recording().scene()[*body].name).simplified() : tr("All balls");
    rows.push_back({std::nullopt, {}, whose, tr("(J)")});
    std::ranges::reverse(rows);
    return rows;
}

} // namespace bouncelab
