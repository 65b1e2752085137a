#pragma once

#include "core/book/keys.h"
#include "core/fitting/curve_fit.h"

namespace bouncelab {

/// Three tables hold all that can be plotted.
enum class GraphTable : std::uint8_t { Frames, Bounces, Trials };
inline constexpr auto graphTableKeys =
    std::to_array<std::string_view>({"frames", "bounces", "trials"});

/// The last three need several points with one x.
enum class ErrorBars : std::uint8_t {
    None,
    Uncertainty,
    Interval,
    Deviation,
    StandardError,
    HalfRange
};
inline constexpr auto errorBarKeys = std::to_array<std::string_view>(
    {"none", "uncertainty", "interval", "sd", "standard-error", "half-range"});

/// One quantity against another, as the student asked for it.
struct Graph {
    std::string key{};
    GraphTable of = GraphTable::Trials;
    /// Formulas. `y` may be several, with semicolons between them.
    std::string x{};
    std::string y{};
    std::optional<CurveKind> curve{};
    ErrorBars bars = ErrorBars::Uncertainty;
    /// The stretch of x that the curve, the mean and the area are of.
    std::optional<double> from{};
    std::optional<double> to{};
    /// The x at which the curve is read off.
    std::optional<double> readAt{};
    bool logX = false;
    bool logY = false;
    bool extremeLines = false;
    bool residuals = false;
    /// Each trial has a look and a curve of its own, in place of each group.
    bool byTrial = false;

    /// The only trial that it shows. A graph of frames always has one.
    std::optional<TrialKey> trial{};
    /// Only of frames: the times that are shown (s), and whether the twin is drawn over them.
    std::optional<double> since{};
    std::optional<double> until{};
    bool twin = false;

    friend bool operator==(const Graph&, const Graph&) = default;
};

/// A column that the student works out from the others.
struct FormulaColumn {
    GraphTable of = GraphTable::Trials;
    /// With its unit in brackets, unless the formula gives that.
    std::string heading{};
    std::string formula{};

    friend bool operator==(const FormulaColumn&, const FormulaColumn&) = default;
};

} // namespace bouncelab
