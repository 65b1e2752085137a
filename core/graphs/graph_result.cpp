#include "core/graphs/graph_result.h"

#include "core/book/book_words.h"
#include "core/book/trial_settings.h"
#include "core/graphs/series_statistics.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

#include <deque>

namespace bouncelab {
namespace {

/// Works a graph out from its table. Throws InputError for a bad formula.
class Grapher {
    Q_DECLARE_TR_FUNCTIONS(Grapher)

public:
    Grapher(const Graph& graph, const BookResults& results, const SetResult* only)
        : graph_(graph), results_(results), scope_{only, graph.trial},
          table_(Variables::of(results, graph.of, scope_)) {}

    GraphResult run(bool withPoints) {
        GraphResult result{graph_};
        if (table_.size == 0) {
            result.fault = graph_.of == GraphTable::Frames
                               ? tr("frames need a film or a track, with its lengths in metres")
                               : tr("these data have no such table");
            return result;
        }
        for (const Variable& variable :
             withPoints ? std::span(table_.variables) : std::span<Variable>()) {
            if (variable.kind != Variable::Kind::Unlisted) {
                result.offered.emplace_back(
                    Formula::nameFor(variable, table_),
                    withUnit(variable.label, variable.unit.value_or(QString())));
            }
        }
        try {
            const Formula x(toQString(graph_.x), table_);
            const QStringList texts = toQString(graph_.y).split(u';');
            std::deque<Formula> ys;
            std::ranges::for_each(texts, [&](const QString& it) { ys.emplace_back(it, table_); });
            result.x = axisOf(x);
            result.y = axisOf(ys);
            for (qsizetype i = 0; withPoints && i < texts.size(); ++i) {
                addSeries(result, x, ys[static_cast<std::size_t>(i)], texts.size() > 1);
                addTwin(result, texts[i]);
            }
        } catch (const InputError& error) {
            return {.graph = graph_, .fault = error.message(), .offered = result.offered};
        }
        for (const SetResult& set : scope_.set == nullptr && !scope_.trial
                                        ? std::span(results_.sets)
                                        : std::span<const SetResult>()) {
            const bool drawn =
                std::ranges::any_of(result.series, [&set](const GraphSeries& series) {
                    return std::ranges::count(series.points, &set,
                                              [](auto& it) { return it.origin.set; }) > 0;
                });
            result.missing << (set.hasE() && !drawn ? QStringList{nameOf(set.set)} : QStringList());
        }
        if (withPoints && result.series.empty()) {
            result.fault =
                tr("no row has a value for both %1 and %2").arg(result.x.label, result.y.label);
        }
        return result;
    }

private:
    [[nodiscard]] GraphAxis axisOf(const Formula& formula) const {
        const Variable* alone = formula.alone();
        GraphAxis axis{formula.label(), formula.heading(), formula.label(), formula.unit()};
        if (alone != nullptr) {
            // A letter or two are the same in every language.
            const QString name = alone->names.contains(u"e") ? "e" : alone->names.value(0);
            axis.symbol = !name.isEmpty() && name.size() <= 2 ? name : alone->label;
            axis.categories = alone->categories;
            axis.counts = alone->kind == Variable::Kind::Count;
        }
        return axis;
    }

    [[nodiscard]] GraphAxis axisOf(const std::deque<Formula>& formulas) const {
        GraphAxis axis = axisOf(formulas[0]);
        if (formulas.size() == 1) {
            return axis;
        }
        QStringList labels;
        QStringList headings;
        for (const Formula& formula : formulas) {
            labels << formula.label();
            headings << formula.heading();
            axis.unit = axis.unit == formula.unit() ? axis.unit : std::nullopt;
        }
        const QString unit = axis.unit.value_or(UnitPowers()).text();
        const QString label = unit.section(u'/', 0, 0) == u"J" ? tr("Energy") : labels.join(", ");
        return {label, axis.unit ? withUnit(label, unit) : headings.join(", "), "y", axis.unit};
    }

    /// Balls, floors and methods never share a curve. Nor do the values of what was varied, if
    /// something else that was chosen is along x.
    [[nodiscard]] std::vector<std::string> settingsThatSplit(const Formula& x) const {
        const std::vector<const Variable*> inputs = x.inputs();
        if (graph_.of == GraphTable::Frames || graph_.byTrial || isByGroup(x)) {
            return {};
        }
        std::vector<std::string> settings = results_.apart;
        const bool alongChoice = std::ranges::any_of(inputs, [](const Variable* it) {
            return it->kind == Variable::Kind::Chosen || it->kind == Variable::Kind::Count;
        });
        if (!results_.varied.empty() && (alongChoice || graph_.of == GraphTable::Bounces ||
                                         TrialSettings::keepsApart(results_.varied))) {
            settings.push_back(results_.varied);
        }
        std::erase_if(settings, [&](const std::string& it) {
            return std::ranges::count(inputs, it, &Variable::setting) > 0;
        });
        return settings;
    }

    static bool is(const Formula& formula, QStringView name) {
        return formula.alone() != nullptr && formula.alone()->names.contains(name);
    }

    static bool isByGroup(const Formula& x) { return is(x, u"group"); }

    [[nodiscard]] QString seriesNameOf(const VariableRow& row, const Formula& x,
                                       const std::vector<std::string>& settings) const {
        QStringList parts;
        if (scope_.set == nullptr && !scope_.trial && !isByGroup(x) &&
            std::ranges::count_if(results_.sets, &SetResult::hasE) > 1) {
            parts << nameOf(row.set->set);
        }
        if (graph_.byTrial && !scope_.trial) {
            parts << row.trial->name;
        }
        for (const std::string& setting : settings) {
            if (const auto own = row.trial->settings.find(setting);
                own != row.trial->settings.end()) {
                parts << BookWords::textOf(setting, own->second);
            }
        }
        return parts.join(", ");
    }

    [[nodiscard]] std::optional<GraphRow> rowOf(const VariableTable& table, std::size_t row,
                                                const Formula& x, const Formula& y) const {
        const double time =
            graph_.of == GraphTable::Frames ? table.variables[0].read(row).estimate.value : 0;
        if (time < graph_.since.value_or(time) || time > graph_.until.value_or(time)) {
            return std::nullopt;
        }
        GraphRow own{x.at(row), y.at(row), table.rowAt(row)};
        return std::isfinite(own.x.estimate.value + own.y.estimate.value) ? std::optional(own)
                                                                          : std::nullopt;
    }

    void addSeries(GraphResult& result, const Formula& x, const Formula& y,
                   bool oneOfSeveral) const {
        const std::vector<std::string> settings = settingsThatSplit(x);
        QStringList names;
        std::deque<std::pair<GraphSeries, std::vector<GraphRow>>> all;
        const TrialResult* last = nullptr;
        std::size_t place = 0;
        for (std::size_t row = 0; row < table_.size; ++row) {
            const std::optional<GraphRow> own = rowOf(table_, row, x, y);
            if (own && std::exchange(last, own->origin.trial) != own->origin.trial) {
                const QString name = seriesNameOf(own->origin, x, settings);
                if (!names.contains(name)) {
                    names << name;
                    all.emplace_back().first.name = name;
                }
                place = static_cast<std::size_t>(names.indexOf(name));
            }
            if (own && own->origin.trial->leftOut && !graph_.trial) {
                all[place].first.leftOut.push_back(
                    {{{own->x.estimate.value, own->y.estimate.value}}, own->origin});
            } else if (own) {
                all[place].second.push_back(*own);
            }
        }
        Graph graph = graph_;
        graph.curve = result.x.categories.isEmpty() ? graph.curve : std::nullopt;
        for (auto& [series, rows] : all) {
            QStringList parts{series.name, oneOfSeveral ? y.label() : QString()};
            parts.removeAll(QString());
            series.name = parts.join(", ");
            summarise(series, std::move(rows), graph);
            addGravity(series, x, y);
            addRestitution(series, x, y);
            result.series.push_back(std::move(series));
        }
    }

    void addGravity(GraphSeries& series, const Formula& x, const Formula& y) const {
        const bool bySlope = is(y, u"vy") && graph_.curve == CurveKind::Line;
        const bool byBend = is(y, u"height") && graph_.curve == CurveKind::Quadratic;
        if (graph_.of != GraphTable::Frames || !series.curve || !is(x, u"t") ||
            !(bySlope || byBend)) {
            return;
        }
        const auto flightAt = [&series](double time) {
            return std::ranges::lower_bound(series.points, time, {},
                                            [](const GraphPoint& it) { return it.place.x; })
                ->origin.flight;
        };
        const Range span = series.span.value();
        if (flightAt(span.low) != flightAt(span.high)) {
            return;
        }
        const TrialResult& trial = *series.points[0].origin.trial;
        const Estimate g =
            series.curve->parameters().at(bySlope ? 1 : 2).value().times(bySlope ? -1 : -2);
        series.restsOnGravity = !trial.hasOwnScale();
        if (!series.restsOnGravity) {
            // The scale and the camera's slant are as uncertain for it as for the whole drop.
            series.gravity = g.widenedBy(trial.fit().gravity.value_or(Estimate()).uncertainty);
        } else if (const auto& bySize = trial.fit().gravity; bySize && !trial.fit().scaleIsKnown) {
            const Estimate scale = bySize->times(1 / trial.data().gravity);
            series.gravity = g.times(scale.value).widenedBy(scale.uncertainty * g.value);
        }
    }

    /// Each rebound is e² times the height before it, and each flight lasts e times as long.
    void addRestitution(GraphSeries& series, const Formula& x, const Formula& y) const {
        const std::vector<const Variable*> inputs = y.inputs();
        if (!series.curve || inputs.size() != 1) {
            return;
        }
        const QStringList& names = inputs[0]->names;
        const Estimate b = series.curve->parameters()[1].value();
        const CurveKind kind = series.curve->kind();
        const bool isLogarithm =
            std::ranges::any_of(names + QStringList{inputs[0]->label}, [&y](const QString& it) {
                return y.label().compare("ln(" + it + u')', Qt::CaseInsensitive) == 0;
            });
        if (is(x, u"drop") && is(y, u"rebound") && kind == CurveKind::Proportional && b.value > 0) {
            series.restitution = b.times(1 / (2 * std::sqrt(b.value)));
            series.restitution->value = std::sqrt(b.value);
            series.restitutionFormula = "√b";
        } else if (is(x, u"number") &&
                   (names.contains(u"apex") || names.contains(u"flight_time")) &&
                   (isLogarithm ? kind == CurveKind::Line
                                : y.alone() == inputs[0] && kind == CurveKind::Exponential)) {
            const double power = names.contains(u"apex") ? 0.5 : 1;
            series.restitution = b.times(power * std::exp(power * b.value));
            series.restitution->value = std::exp(power * b.value);
            series.restitutionFormula = power < 1 ? "exp(b/2)" : "exp(b)";
        }
    }

    void addTwin(GraphResult& result, const QString& formula) const {
        const VariableTable twin =
            graph_.twin && graph_.of == GraphTable::Frames && !result.series.empty()
                ? Variables::ofTwin(results_, scope_)
                : VariableTable();
        if (twin.size > 0) {
            const Formula x(toQString(graph_.x), twin);
            const Formula y(formula, twin);
            for (std::size_t row = 0; row < twin.size; ++row) {
                if (const std::optional<GraphRow> own = rowOf(twin, row, x, y)) {
                    result.series.back().twin.push_back(
                        {own->x.estimate.value, own->y.estimate.value});
                }
            }
        }
    }

    const Graph& graph_;
    const BookResults& results_;
    TrialScope scope_;
    VariableTable table_;
};

} // namespace

QString GraphResult::whyNoCurve() const {
    const CurveKind kind = graph.curve.value_or(CurveKind::Line);
    const QString needs =
        Grapher::tr("this curve needs %1 points or more, with different values of x")
            .arg(FittedCurve::parameterCountOf(kind) + 1);
    return !x.categories.isEmpty()    ? Grapher::tr("a curve needs numbers along x, and not words")
           : kind == CurveKind::Power ? Grapher::tr("%1, all above zero").arg(needs)
           : kind == CurveKind::Saturating ? Grapher::tr("%1, that level off").arg(needs)
                                           : needs;
}

std::optional<UnitPowers> GraphResult::unitOfParameter(std::size_t parameter) const {
    // The powers of the units of y and of x in a, b and c.
    using Powers = std::array<std::pair<double, double>, 3>;
    const CurveKind kind = graph.curve.value_or(CurveKind::Line);
    const auto [ofY, ofX] = (kind == CurveKind::Exponential  ? Powers{{{1, 0}, {0, -1}}}
                             : kind == CurveKind::Saturating ? Powers{{{1, 0}, {1, 0}, {0, -1}}}
                                                             : Powers{{{1, 0}, {1, -1}, {1, -2}}})
                                .at(parameter);
    return x.unit && y.unit && kind != CurveKind::Power
               ? std::optional(UnitPowers().times(*y.unit, ofY).times(*x.unit, ofX))
               : std::nullopt;
}

GraphResult resultOf(const Graph& graph, const BookResults& results, const SetResult* only) {
    return Grapher(graph, results, only).run(true);
}

GraphResult axesOf(const Graph& graph, const BookResults& results) {
    return Grapher(graph, results, nullptr).run(false);
}

} // namespace bouncelab
