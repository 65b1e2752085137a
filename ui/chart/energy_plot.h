#pragma once

#include "ui/chart/plotter.h"

#include <QCoreApplication>

namespace bouncelab {

/// The energy account as a stack: the parts of the total below its line, the losses above it.
class EnergyPlotter final : public Plotter {
    Q_DECLARE_TR_FUNCTIONS(EnergyPlotter)

public:
    struct Part {
        QString name;
        QColor colour;
        double (*read)(const Energy&);
        Look::Texture texture = Look::Texture::Plain;

        [[nodiscard]] Look look() const { return {Look::Kind::Band, colour, {}, texture}; }
    };

    /// How many of the parts make up the total; the rest are losses.
    static constexpr std::size_t heldParts = 4;

    /// From the bottom of the stack up.
    static std::vector<Part> parts(const Inks& inks);

    [[nodiscard]] Plot plotOver(const PlotSource& source, Range span) const override;
    [[nodiscard]] Legend legendAt(const PlotSource& source, double time,
                                  const Plot& plot) const override;
    [[nodiscard]] bool isAgainstTime() const override { return true; }
};

} // namespace bouncelab
