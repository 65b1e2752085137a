#include "ui/words/graph_sentences.h"

#include "core/book/book_words.h"
#include "ui/common/words.h"

#include <QRegularExpression>

namespace bouncelab {
namespace {

QString inUnit(const QString& number, const std::optional<UnitPowers>& unit) {
    const QString symbol = unit.value_or(UnitPowers()).text();
    return (number + QChar::Nbsp + (symbol.startsWith(u"1/") ? symbol.mid(1) : symbol)).trimmed();
}

QString inUnit(const Estimate& number, const std::optional<UnitPowers>& unit) {
    return inUnit(uncertainText(number.value, number.uncertainty), unit);
}

} // namespace

QString GraphSentences::nameOf(std::optional<CurveKind> curve) {
    return curve ? QStringList{tr("Straight line"), tr("Line through the origin"),
                               tr("Parabola"),      tr("Power"),
                               tr("Exponential"),   tr("Levelling off")}
                       .at(static_cast<qsizetype>(*curve))
                 : tr("No curve");
}

QString GraphSentences::nameOf(ErrorBars bars) {
    return QStringList{tr("None"),           tr("Uncertainty"),
                       tr("95 % interval"),  tr("Standard deviation"),
                       tr("Standard error"), tr("Half the range")}
        .at(static_cast<qsizetype>(bars));
}

QString GraphSentences::onResiduals() {
    return tr("A residual is how far a point lies above its curve.");
}

QString GraphSentences::onScaleFromGravity() {
    return tr("The metres come from taking g as known, so this curve does not measure g.");
}

QStringList GraphSentences::warningsOn(const BookResults& results) {
    QStringList warnings;
    for (const SetResult& set : results.sets) {
        if (const QString warning = BookWords::warningOn(set); !warning.isEmpty()) {
            warnings << bouncelab::nameOf(set.set) + ": " + warning;
        }
    }
    return warnings;
}

QString GraphSentences::equation() const {
    static const QRegularExpression whole(QStringLiteral(R"(^[\p{L}\d_ ]+(\([^()]*\))?$)"));
    const QString x =
        graph_.x.symbol.contains(whole) ? graph_.x.symbol : u'(' + graph_.x.symbol + u')';
    return QStringList{"%1 = a + b · %2", "%1 = b · %2",          "%1 = a + b · %2 + c · %2²",
                       "%1 = a · %2^b",   "%1 = a · exp(b · %2)", "%1 = a − b · exp(−c · %2)"}
        .at(static_cast<qsizetype>(graph_.graph.curve.value()))
        .arg(graph_.y.symbol, x);
}

QString GraphSentences::onParameters(const FittedCurve& curve) const {
    const bool straight = curve.kind() <= CurveKind::Proportional;
    const QStringList names{straight ? tr("intercept a") : "a", straight ? tr("slope b") : "b",
                            "c"};
    QStringList parts;
    for (const std::size_t i : straight ? std::array{1U, 0U, 2U} : std::array{0U, 1U, 2U}) {
        if (const std::optional<Estimate>& parameter = curve.parameters().at(i)) {
            parts << names[static_cast<qsizetype>(i)] + " = " +
                         inUnit(*parameter, graph_.unitOfParameter(i));
        }
    }
    if (std::isfinite(curve.explained())) {
        parts << "R²\u00a0=\u00a0" +
                     fixedText(curve.explained(), curve.explained() > 0.999 ? 5 : 3);
    }
    return parts.join(";  ") + u'.';
}

QStringList GraphSentences::onCurve(const GraphSeries& series) const {
    QStringList said{onParameters(series.curve.value())};
    if (series.gravity) {
        said << (series.restsOnGravity
                     ? tr("With the ball's size as the scale, that gives g = %1.")
                     : tr("That gives g = %1, whose ± includes that of the scale."))
                    .arg(inUnit(*series.gravity, UnitPowers("m/s²")));
    } else if (series.restsOnGravity) {
        said << onScaleFromGravity();
    }
    if (series.restitution) {
        said << tr("As a check on the textbook e, %1 = %2.")
                    .arg(series.restitutionFormula, inUnit(*series.restitution, {}));
    }
    if (const auto& lines = series.extremes) {
        const double half = (lines->greatest.slope - lines->least.slope) / 2;
        const auto slope = [&](double it) {
            return uncertainText(it, half).section(u'±', 0, 0).trimmed();
        };
        said << (lines->throughAll
                     ? tr("Lines through all the bars have slopes from %1 to %2, which is ± %3.")
                     : tr("No line passes through all the bars. Those through the first and the "
                          "last "
                          "have slopes from %1 to %2, which is ± %3."))
                    .arg(slope(lines->least.slope), slope(lines->greatest.slope),
                         inUnit(uncertaintyText(half), graph_.unitOfParameter(1)));
    }
    if (series.readOff) {
        const double x = graph_.graph.readAt.value();
        said << (series.span.value().contains(x)
                     ? tr("At %1 = %2 the curve gives %3 = %4.")
                     : tr("At %1 = %2, beyond the points, the curve gives %3 = %4."))
                    .arg(graph_.x.symbol, inUnit(shortText(x), graph_.x.unit), graph_.y.symbol,
                         inUnit(*series.readOff, graph_.y.unit));
    }
    return said;
}

QString GraphSentences::onStretch(const GraphSeries& series) const {
    const auto unit = graph_.x.unit && graph_.y.unit
                          ? std::optional(graph_.y.unit->times(*graph_.x.unit, 1))
                          : std::nullopt;
    return tr("The mean is %1, and the area is %2.")
        .arg(inUnit(series.mean.value(), graph_.y.unit), inUnit(series.area.value(), unit));
}

QStringList GraphSentences::lines(bool alwaysWithMean) const {
    const Graph& graph = graph_.graph;
    QStringList head;
    if (const auto first =
            std::ranges::find_if(graph_.series, [](auto& it) { return it.span.has_value(); });
        first != graph_.series.end() && (graph.from || graph.to)) {
        head << tr("For %1 from %2 to %3:")
                    .arg(graph_.x.symbol, shortText(graph.from.value_or(first->span->low)),
                         inUnit(shortText(graph.to.value_or(first->span->high)), graph_.x.unit));
    }
    if (std::ranges::any_of(graph_.series, [](auto& it) { return it.curve.has_value(); })) {
        head << equation();
    }
    QStringList lines{head.join(u' ')};
    for (const GraphSeries& series : graph_.series) {
        QStringList said = series.curve ? onCurve(series) : QStringList();
        if (series.mean && (alwaysWithMean || !series.curve)) {
            said << onStretch(series);
        }
        if (graph_.series.size() == 1 && series.curve) {
            lines[0] += ", " + tr("with %1").arg(said.takeFirst());
        }
        lines << (said.isEmpty() || series.name.isEmpty() ? QString() : series.name + ": ") +
                     said.join(u' ');
    }
    if (!graph_.missing.isEmpty()) {
        lines << tr("These data have no points here: %1.").arg(graph_.missing.join("; "));
    }
    lines.removeAll(QString());
    return lines;
}

QString GraphSentences::onBars() const {
    const auto hasBar = [](const BarredPoint& it) { return it.bars.x + it.bars.y > 0; };
    const bool means = std::ranges::any_of(
        graph_.series, [&](auto& it) { return std::ranges::any_of(it.means, hasBar); });
    if (!means && std::ranges::none_of(graph_.series, [&](auto& it) {
            return std::ranges::any_of(it.points, hasBar);
        })) {
        return {};
    }
    return QStringList{{},
                       tr("A bar is ± the standard uncertainty."),
                       tr("A bar is the 95 % interval."),
                       tr("A bar is ± the standard deviation of the trials."),
                       tr("A bar is ± the standard error of the mean."),
                       tr("A bar is ± half the range of the trials.")}
        .at(static_cast<qsizetype>(graph_.graph.bars));
}

QStringList GraphSentences::forScreen() const {
    if (!graph_.fault.isEmpty()) {
        return {"⚠ " + graph_.fault};
    }
    QStringList said = lines(true);
    const Graph& graph = graph_.graph;
    const auto any = [this](auto holds) { return std::ranges::any_of(graph_.series, holds); };
    if (any(&GraphSeries::restsOnGravity)) {
        said << tr(
            "To measure g well, draw a scale line on the film, or give the scale, under Data.");
    }
    if (graph.curve && any([](auto& it) { return !it.curve && !it.points.empty(); })) {
        said << tr("No curve: %1.").arg(graph_.whyNoCurve());
    }
    if (graph.extremeLines && any([](auto& it) { return it.curve && !it.extremes; })) {
        said << tr("The steepest and flattest lines need a straight line and error bars.");
    }
    if (graph.bars > ErrorBars::Interval && onBars().isEmpty()) {
        said << tr("These error bars need several trials with the same x.");
    }
    if (any([&](const GraphSeries& series) {
            return std::ranges::any_of(series.points, [&](const GraphPoint& it) {
                return (graph.logX && it.place.x <= 0) || (graph.logY && it.place.y <= 0);
            });
        })) {
        said << tr("A logarithmic axis cannot show the points at or below zero.");
    }
    return said;
}

QStringList GraphSentences::forPaper() const {
    const bool leftOut =
        std::ranges::any_of(graph_.series, [](auto& it) { return !it.leftOut.empty(); });
    QStringList said = graph_.fault.isEmpty() ? lines(false) : QStringList{graph_.fault};
    said
        << (onBars() + u' ' + (leftOut ? tr("A hollow point was left out.") : QString())).trimmed();
    if (std::ranges::any_of(graph_.series, [](auto& it) { return !it.twin.empty(); })) {
        said << tr("The simulated ball has the mean e of the bounces, so it need not pass through "
                   "every point.");
    }
    said.removeAll(QString());
    return said;
}

} // namespace bouncelab
