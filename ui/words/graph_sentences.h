#pragma once

#include "core/graphs/graph_result.h"

namespace bouncelab {

/// What a graph's curve and stretch give, a line at a time.
class GraphSentences {
    Q_DECLARE_TR_FUNCTIONS(GraphSentences)

public:
    /// The graph must outlive it.
    explicit GraphSentences(const GraphResult& graph) : graph_(graph) {}

    /// With what to do about anything that is missing.
    [[nodiscard]] QStringList forScreen() const;
    /// With what its bars and rings stand for.
    [[nodiscard]] QStringList forPaper() const;

    static QString nameOf(std::optional<CurveKind> curve);
    static QString nameOf(ErrorBars bars);
    static QString onResiduals();
    static QString onScaleFromGravity();
    /// On each data set whose e is in doubt.
    static QStringList warningsOn(const BookResults& results);

private:
    [[nodiscard]] QStringList lines(bool alwaysWithMean) const;
    [[nodiscard]] QString equation() const;
    [[nodiscard]] QStringList onCurve(const GraphSeries& series) const;
    [[nodiscard]] QString onParameters(const FittedCurve& curve) const;
    [[nodiscard]] QString onStretch(const GraphSeries& series) const;
    [[nodiscard]] QString onBars() const;

    const GraphResult& graph_;
};

} // namespace bouncelab
