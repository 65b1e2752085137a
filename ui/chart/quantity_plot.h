#pragma once

#include "core/analysis/quantities.h"
#include "ui/chart/plotter.h"

#include <QCoreApplication>

namespace bouncelab {

/// One quantity against another, a series for each ball. If either belongs to a bounce there is a
/// point for each bounce, and the other is read just after it.
class QuantityPlotter final : public Plotter {
    Q_DECLARE_TR_FUNCTIONS(QuantityPlotter)

public:
    /// Both are entries of `quantities()`.
    QuantityPlotter(const Quantity& x, const Quantity& y) : x_(x), y_(y) {}

    [[nodiscard]] Plot plotOver(const PlotSource& source, Range span) const override;
    [[nodiscard]] Legend legendAt(const PlotSource& source, double time,
                                  const Plot& plot) const override;
    [[nodiscard]] bool isAgainstTime() const override { return x_.key == "t"; }

private:
    [[nodiscard]] bool isPerBounce() const { return x_.perBounce || y_.perBounce; }
    [[nodiscard]] Look lookOf(BodyId body, const PlotSource& source) const;
    [[nodiscard]] std::optional<QPointF> pointOf(const Reading& reading) const;
    [[nodiscard]] std::optional<QPointF> pointAt(const Recording& run, BodyId body,
                                                 double time) const;
    [[nodiscard]] QList<QPointF> pointsOf(const Recording& run, BodyId body, Range span) const;

    const Quantity& x_;
    const Quantity& y_;
};

} // namespace bouncelab
