#pragma once

#include "core/recording/recording.h"

#include <QCoreApplication>

#include <functional>

namespace bouncelab {

/// One ball at one instant, which may be just after one of its impacts.
struct Reading {
    const Scene& scene;
    BodyId body;
    double time;
    BodyState state;
    /// As that ball saw it.
    const Impact* impact;
};

/// Something to plot.
struct Quantity {
    /// As the command line names it.
    QString key;
    /// With its unit.
    QString title;
    /// Whether it has a value only at an impact.
    bool perBounce;
    std::function<std::optional<double>(const Reading&)> read;

    static std::vector<Quantity> all();
    /// Throws InputError if there is none.
    static Quantity named(const QString& key);

    Q_DECLARE_TR_FUNCTIONS(Quantity)
};

} // namespace bouncelab
