#include "core/graphs/formula_text.h"

#include "core/book/book_words.h"
#include "core/graphs/unit_powers.h"
#include "core/scene/limits.h"
#include "core/words/errors.h"

#include <QRegularExpression>
#include <muParserError.h>

namespace bouncelab {
namespace {

/// Empty if formulas have no such sign.
QString plainSignOf(QChar sign) {
    static const QMap<QChar, QString> printed{{u'−', "-"},  {u'–', "-"},   {u'×', "*"},
                                              {u'·', "*"},  {u'÷', "/"},   {u'²', "^2"},
                                              {u'³', "^3"}, {u'√', "sqrt"}};
    return QStringView(u"+-*/^()").contains(sign) ? sign : printed.value(sign);
}

} // namespace

std::span<const FormulaText::Function> FormulaText::functions() {
    static constexpr auto all = std::to_array<Function>({
        {"ln", [](double x) { return std::log(x); }},
        {"log", [](double x) { return std::log10(x); }},
        {"log10", [](double x) { return std::log10(x); }},
        {"exp", [](double x) { return std::exp(x); }},
        {"sqrt", [](double x) { return std::sqrt(x); }},
        {"abs", [](double x) { return std::abs(x); }},
        {"sin", [](double x) { return std::sin(x); }},
        {"cos", [](double x) { return std::cos(x); }},
        {"tan", [](double x) { return std::tan(x); }},
        {"asin", [](double x) { return std::asin(x); }},
        {"acos", [](double x) { return std::acos(x); }},
        {"atan", [](double x) { return std::atan(x); }},
    });
    return all;
}

std::optional<std::size_t> FormulaText::find(const QString& name, bool bracketed,
                                             std::span<const Variable> variables) {
    // The whole heading goes before its name alone, and the same letter case before another. T is
    // not t.
    for (const bool loosely : name.size() > 1 ? std::vector{false, true} : std::vector{false}) {
        for (std::size_t i = 0; i < variables.size(); ++i) {
            const Variable& variable = variables[i];
            const QString unit = variable.unit.value_or(QString());
            QStringList spellings = variable.names;
            if (bracketed) {
                spellings << variable.headings << withUnit(variable.label, unit)
                          << withUnit(variable.names.value(0), unit)
                          << withUnit(variable.names.value(0).replace(u'_', u' '), unit);
            }
            for (const QString& spelling : std::as_const(spellings)) {
                if (spelling.simplified().compare(name, loosely ? Qt::CaseInsensitive
                                                                : Qt::CaseSensitive) == 0 ||
                    (loosely && bracketed &&
                     BookWords::withoutUnit(spelling.toStdString())
                             .compare(name, Qt::CaseInsensitive) == 0)) {
                    return i;
                }
            }
        }
    }
    return std::nullopt;
}

FormulaText::FormulaText(QString typed, std::span<const Variable> variables)
    : typed_(std::move(typed)) {
    if (typed_.trimmed().isEmpty() || std::cmp_greater(typed_.size(), limits::nameBytes)) {
        throw InputError(tr("a formula needs from 1 to %1 characters").arg(limits::nameBytes));
    }
    static const QRegularExpression token(QStringLiteral(
        R"(((?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][+-]?[0-9]+)?)|(\p{L}[\p{L}0-9_]*)|\[((?:[^\[\]]|\[[^\]]*\])+)\]|\S)"));
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(typed_)) {
        const QString name = match.captured(match.capturedLength(3) > 0 ? 3 : 2).simplified();
        const QString plain = !name.isEmpty() ? takeName(match, variables)
                              : match.capturedLength(1) > 0
                                  ? match.captured().replace(u',', u'.') + u' '
                                  : plainSignOf(match.captured().at(0));
        printed_ += typed_.mid(end, match.capturedStart() - end).left(1) +
                    (plain.startsWith(u'_') && name.size() > 2 && plain != u"_pi "
                         ? variables[named_.back()].label
                         : match.captured());
        end = match.capturedEnd();
        if (plain.isEmpty()) {
            refuseAt(match.capturedStart(),
                     match.captured() == u'['
                         ? tr("this bracket is never closed")
                         : tr("a formula cannot hold “%1”").arg(match.captured()));
        }
        const bool isSign = name.isEmpty() && match.capturedLength(1) == 0;
        if (plain_.ends_with(' ') || plain_.ends_with(')') ? !isSign || plain == u"(" : false) {
            refuseAt(match.capturedStart(), tr("a sign such as * is missing"));
        }
        plain_ += plain.toStdString();
        origins_.resize(plain_.size(), match.capturedStart());
    }
}

QString FormulaText::takeName(const QRegularExpressionMatch& match,
                              std::span<const Variable> variables) {
    const bool bracketed = match.capturedLength(3) > 0;
    const QString name = match.captured(bracketed ? 3 : 2).simplified();
    QString lower = bracketed ? QString() : name.toLower();
    if (std::ranges::any_of(functions(), [&](const Function& it) { return lower == it.name; })) {
        return lower;
    }
    if (const std::optional<std::size_t> place = find(name, bracketed, variables)) {
        return QStringLiteral("_%1 ").arg(named_.emplace_back(*place));
    }
    if (lower != u"pi" && lower != u"π") {
        refuseAt(match.capturedStart(), onUnknown(name, variables));
    }
    return "_pi ";
}

QString FormulaText::printed() const {
    static const QRegularExpression square(QStringLiteral(R"( ?\^ ?2(?![\d.,]))"));
    return printed_.simplified().replace(square, "²").replace(u'*', u'·').replace(u'-', u'−');
}

QString FormulaText::onUnknown(const QString& name, std::span<const Variable> variables) const {
    if (name == u"mass") {
        return tr("the ball's mass is not known, so name the ball");
    }
    QStringList names;
    for (const Variable& variable : variables) {
        if (variable.kind != Variable::Kind::Unlisted) {
            names << variable.names.value(0, u'[' + variable.label + u']');
        }
    }
    names.removeDuplicates();
    constexpr qsizetype most = 30;
    return tr("there is no “%1” here. The names are %2").arg(name, names.mid(0, most).join(", "));
}

void FormulaText::refuseAt(qsizetype place, const QString& cause) const {
    throw InputError(QString(typed_).insert(place, u'▶').simplified() + ": " + cause);
}

void FormulaText::refuse(int code, int place) const {
    const auto letter = static_cast<std::size_t>(std::max(0, place));
    const qsizetype typed = letter < origins_.size() ? origins_[letter] : typed_.size();
    switch (code) {
    case mu::ecMISSING_PARENS:
        refuseAt(typed_.size(), tr("a closing bracket is missing"));
    case mu::ecUNEXPECTED_EOF:
        refuseAt(typed_.size(), tr("it ends too soon"));
    case mu::ecUNASSIGNABLE_TOKEN:
        refuseAt(typed, tr("a function needs brackets, as in sqrt(apex)"));
    default:
        refuseAt(typed, tr("this sign or bracket does not belong here"));
    }
}

} // namespace bouncelab
