#pragma once

#include "core/analysis/quantities.h"

#include <QCoreApplication>

namespace bouncelab {

class QuantityNames {
    Q_DECLARE_TR_FUNCTIONS(QuantityNames)

public:
    /// With its unit, as for an axis.
    static QString titleOf(const Quantity& quantity);
};

} // namespace bouncelab
