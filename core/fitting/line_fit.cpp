#include "core/fitting/line_fit.h"

#include "core/fitting/curve_fit.h"

namespace bouncelab {

std::optional<LineFit> fitLine(std::span<const Vec2> points, std::span<const Estimate> estimates,
                               std::span<const double> systematic) {
    std::vector<CurvePoint> known;
    std::vector<CurvePoint> bare;
    for (std::size_t i = 0; const Vec2 point : points) {
        bare.push_back({point.x, {point.y}});
        known.push_back(estimates.empty() ? bare.back() : CurvePoint{point.x, estimates[i++]});
        known.back().y.value = point.y;
    }
    std::optional<FittedCurve> line = FittedCurve::through(known, CurveKind::Line);
    if (!line) {
        return std::nullopt;
    }
    if (!systematic.empty()) {
        for (std::size_t i = 0; i < known.size(); ++i) {
            known[i].y.value += systematic[i];
        }
        line->allowFor(FittedCurve::through(known, CurveKind::Line).value());
    }
    // Exact data leave only rounding, which has a shape too.
    const std::optional<FittedCurve> parabola =
        line->explained() < 1 - 1e-12 ? FittedCurve::through(bare, CurveKind::Quadratic)
                                      : std::nullopt;
    constexpr double rare = 0.01;
    return LineFit{line->parameters()[1].value(), line->parameters()[0].value(), line->explained(),
                   parabola && pValueOf(parabola->parameters()[2].value()) < rare, line->count()};
}

} // namespace bouncelab
