#include "core/graphs/formula.h"

#include "core/graphs/formula_text.h"

#include <muParser.h>

#include <cstring>

namespace bouncelab {

struct Formula::Step {
    mu::Parser parser;
    std::size_t slot = 0;
    /// The columns that it names itself.
    Places named;
    std::optional<UnitPowers> unit;
};

Formula::Formula(const QString& text, const VariableTable& table)
    : table_(table), text_(FormulaText(text, table.variables).printed()),
      slots_(table.variables.size() + 1), data_(slots_.size()), needed_(slots_.size()),
      result_(table.variables.size()) {
    compile(text, result_);
    if (const Step& own = *steps_.back();
        own.named.size() == 1 && QString::fromStdString(own.parser.GetExpr()).trimmed() ==
                                     u'_' + QString::number(own.named[0])) {
        alone_ = &table.variables[result_ = own.named[0]];
        steps_.pop_back();
    }
}

Formula::Formula(const Variable& variable, const VariableTable& table)
    : table_(table), alone_(&variable), slots_(table.variables.size()), data_(slots_.size()),
      needed_(slots_.size()), result_(static_cast<std::size_t>(alone_ - table.variables.data())) {
    need(result_);
}

Formula::~Formula() = default;

/// It may name only the columns before its own, so there is never a circle.
void Formula::compile(const QString& text, std::size_t slot) {
    const FormulaText read(text, std::span(table_.variables).first(slot));
    auto step = std::make_unique<Step>();
    step->slot = slot;
    step->named = read.named();
    try {
        for (const FormulaText::Function& function : FormulaText::functions()) {
            step->parser.DefineFun(function.name, function.apply);
        }
        for (const std::size_t variable : read.named()) {
            step->parser.DefineVar('_' + std::to_string(variable), &slots_[variable]);
        }
        step->parser.SetExpr(read.plain());
        step->parser.Eval();
    } catch (const mu::ParserError& error) {
        read.refuse(error.GetCode(), error.GetPos());
    }
    std::ranges::for_each(read.named(), std::bind_front(&Formula::need, this));
    steps_.push_back(std::move(step));
}

void Formula::need(std::size_t variable) {
    const Variable& own = table_.variables[variable];
    if (needed_[variable]) {
        return;
    }
    needed_[variable] = true;
    if (!own.read) {
        return compile(own.formula, variable);
    }
    const auto shared = std::ranges::find_if(sources_, [&](const Places& it) {
        const char* source = table_.variables[it[0]].source;
        return source != nullptr && own.source != nullptr && std::strcmp(source, own.source) == 0;
    });
    (shared != sources_.end() ? *shared : sources_.emplace_back()).push_back(variable);
}

double Formula::evaluate() const {
    for (const std::unique_ptr<Step>& step : steps_) {
        slots_[step->slot] = step->parser.Eval();
    }
    return slots_[result_];
}

double Formula::valueAt(std::size_t row) const {
    for (const Places& source : sources_) {
        for (const std::size_t variable : source) {
            data_[variable] = table_.variables[variable].read(row);
            slots_[variable] = data_[variable].estimate.value;
        }
    }
    const double value = evaluate();
    return std::isfinite(value) ? value : std::nan("");
}

Datum Formula::at(std::size_t row) const {
    Datum result{{valueAt(row)}};
    if (steps_.empty() || std::isnan(result.estimate.value)) {
        return steps_.empty() ? data_[result_] : result;
    }
    const auto responseTo = [&](const Places& source, auto errorOf) {
        constexpr double step = 1e-4;
        if (std::ranges::none_of(source, [&](std::size_t it) { return errorOf(data_[it]) > 0; })) {
            return 0.0;
        }
        std::ranges::for_each(source,
                              [&](std::size_t it) { slots_[it] += step * errorOf(data_[it]); });
        const double change = std::abs(evaluate() - result.estimate.value) / step;
        std::ranges::for_each(source,
                              [&](std::size_t it) { slots_[it] = data_[it].estimate.value; });
        return std::isfinite(change) ? change : 0;
    };
    double variance = 0;
    double spread = 0;
    double rounding = 0;
    double systematic = 0;
    for (const Places& source : sources_) {
        const Datum& first = data_[source[0]];
        const double own =
            responseTo(source, [](const Datum& it) { return it.estimate.uncertainty; });
        const double steady = responseTo(source, [](const Datum& it) { return it.systematic; });
        const double rounded = own > 0 && first.estimate.rounding > 0
                                   ? own * first.estimate.rounding / first.estimate.uncertainty
                                   : 0;
        variance += own * own;
        spread += own * own * own * own / first.estimate.freedom;
        rounding += rounded * rounded;
        systematic += steady * steady;
        result.weight = std::min(result.weight, first.weight);
    }
    // The degrees of freedom are those of Welch and Satterthwaite.
    result.estimate = {result.estimate.value, std::sqrt(variance),
                       spread > 0 ? variance * variance / spread : result.estimate.freedom,
                       std::sqrt(rounding)};
    result.systematic = std::sqrt(systematic);
    return result;
}

std::vector<const Variable*> Formula::inputs() const {
    std::vector<const Variable*> all;
    for (const Places& source : sources_) {
        std::ranges::transform(source, std::back_inserter(all),
                               [this](std::size_t it) { return &table_.variables[it]; });
    }
    return all;
}

std::optional<UnitPowers> Formula::unitOf(std::size_t variable) const {
    if (variable < table_.variables.size() && table_.variables[variable].unit) {
        return UnitPowers(*table_.variables[variable].unit);
    }
    return (*std::ranges::find(steps_, variable, &Step::slot))->unit;
}

/// If each metre in its columns were twice as long, a result in m² would be four times as large.
std::optional<UnitPowers> Formula::unitOf(const Step& step) const {
    std::map<QString, std::map<std::size_t, double>> powers;
    for (const std::size_t variable : step.named) {
        const std::optional<UnitPowers> own = unitOf(variable);
        if (!own) {
            return std::nullopt;
        }
        for (const auto& [symbol, power] : own->powers()) {
            powers[symbol][variable] = power;
        }
    }
    const std::vector<double> sample = slots_;
    UnitPowers unit;
    for (const auto& [symbol, ofVariables] : powers) {
        const auto scaledBy = [&, &own = ofVariables](double factor) {
            for (const auto& [variable, power] : own) {
                slots_[variable] = sample[variable] * std::pow(factor, power);
            }
            return step.parser.Eval();
        };
        const auto [fourfold, twofold, plain] = std::array{scaledBy(4), scaledBy(2), scaledBy(1)};
        const double power = std::log2(twofold / plain);
        constexpr double rounding = 1e-7;
        if (std::abs(std::log2(fourfold / twofold) - power) < rounding) {
            unit.multiply(symbol, std::round(power * 3600) / 3600);
        } else if (!(std::abs(fourfold - 2 * twofold + plain) <
                     rounding * std::abs(twofold - plain))) {
            return std::nullopt;
        }
    }
    return unit;
}

std::optional<UnitPowers> Formula::unit() const {
    // Any row serves in which it has a value other than zero.
    constexpr std::size_t tries = 200;
    for (std::size_t row = 0; row < table_.size && !(std::abs(valueAt(row)) > 0);) {
        row += 1 + table_.size / tries;
    }
    for (const std::unique_ptr<Step>& step : steps_) {
        step->unit = unitOf(*step);
    }
    return unitOf(result_);
}

QString Formula::label() const {
    return alone_ != nullptr ? alone_->label : text_;
}

QString Formula::heading() const {
    if (alone_ != nullptr && alone_->unit) {
        return withUnit(label(), *alone_->unit);
    }
    const QString own = unit().value_or(UnitPowers()).text();
    QStringList units;
    for (const std::size_t variable :
         own.isEmpty() && alone_ == nullptr ? steps_.back()->named : Places()) {
        if (const QString symbol = unitOf(variable).value_or(UnitPowers()).text();
            !symbol.isEmpty()) {
            units << tr("%1 in %2")
                         .arg(text_.contains(table_.variables[variable].label)
                                  ? table_.variables[variable].label
                                  : table_.variables[variable].names.value(0),
                              symbol);
        }
    }
    units.removeDuplicates();
    // A ratio of like things is the same in any unit, and a logarithm is not.
    const bool matters = !unit() || text_.contains(u"ln") || text_.contains(u"log");
    return matters && !units.isEmpty() ? label() + ", " + units.join(", ") : withUnit(label(), own);
}

QString Formula::nameFor(const Variable& variable, const VariableTable& table) {
    const QString name = variable.names.value(0);
    const auto place = FormulaText::find(name, false, table.variables);
    return place && &table.variables[*place] == &variable && name != u"setting"
               ? name
               : u'[' + variable.headings.value(0, variable.label) + u']';
}

} // namespace bouncelab
