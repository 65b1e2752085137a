#include "core/lessons/claims.h"

#include "core/lessons/terms.h"

#include <QRegularExpression>

#include <muParser.h>

namespace bouncelab {
namespace {

/// A term that the run lacks is NaN, with which every comparison is false. Throws mu::ParserError.
bool isMet(const QString& formula, const std::function<double(const QString&)>& valueOf) {
    if (formula.trimmed().isEmpty()) {
        return true;
    }
    mu::Parser parser;
    parser.DefineFun("has", +[](double value) { return std::isnan(value) ? 0. : 1; });
    parser.DefineFun(
        "near", +[](double a, double b, double share) {
            return std::abs(a - b) <= share * std::max(std::abs(a), std::abs(b)) ? 1. : 0;
        });
    const auto define = [&](const QString& name) {
        QString constant = u'_' + QString::number(parser.GetConst().size());
        parser.DefineConst(constant.toStdString(), valueOf(name));
        return constant;
    };
    parser.SetExpr(withTermsReplaced(formula, define).toStdString());
    const double result = parser.Eval();
    if (parser.GetNumResults() > 1) {
        throw mu::ParserError(mu::ecUNEXPECTED_ARG_SEP);
    }
    return std::abs(result) > 0;
}

QStringList partsOfCondition(const std::string& condition) {
    return QString::fromStdString(condition).split(u';');
}

} // namespace

QStringList Claims::splitIntoSentences(const QString& text) {
    static const QRegularExpression gap(QStringLiteral(R"((?<=[.?!]\s)(?=[\p{Lu}¿¡{]))"));
    return text.split(gap);
}

std::vector<Claims::Sentence> Claims::sentencesOf(const LessonStep& step) const {
    const QStringList texts = splitIntoSentences(QString::fromStdString(step.text));
    const QStringList parts = partsOfCondition(step.condition);
    const bool unchecked = step.kind == LessonStep::Kind::Explanation && isInDoubt(step.condition);
    std::vector<Sentence> sentences;
    for (qsizetype i = 0; i < texts.size(); ++i) {
        const bool met =
            hasNumbersFor(texts[i]) &&
            holds(parts.size() == texts.size() ? parts[i].toStdString() : step.condition);
        const Standing standing = unchecked ? Standing::Unchecked : Standing::True;
        sentences.push_back({texts[i], met ? standing : Standing::False});
    }
    return sentences;
}

Claims::Standing Claims::standingOf(const LessonStep::Answer& answer) const {
    if (isInDoubt(answer.condition)) {
        return Standing::Unchecked;
    }
    return (answer.condition.empty() ? answer.right : holds(answer.condition)) ? Standing::True
                                                                               : Standing::False;
}

bool Claims::isInDoubt(const std::string& condition) const {
    return (outdated_ && condition.empty()) ||
           (run_.scene().contact == ContactModel::Soft &&
            std::ranges::any_of(run_.impacts(), isBeyondTheModel));
}

bool Claims::hasNumbersFor(const QString& text) const {
    bool all = true;
    withTermsReplaced(text, [&](const QString& name) {
        all = all && termOf(name, run_).value;
        return name;
    });
    return all;
}

bool Claims::holds(const std::string& condition) const {
    try {
        return std::ranges::all_of(partsOfCondition(condition), [this](const QString& part) {
            return isMet(part, [this](const QString& name) {
                return termOf(name, run_).value.value_or(std::nan(""));
            });
        });
    } catch (const mu::ParserError&) {
        // Only a program can have made it, since files and the editor refuse it.
        return false;
    }
}

QString Claims::problemIn(const std::string& condition) {
    QString problem;
    for (const QString& part : partsOfCondition(condition)) {
        try {
            isMet(part, [&problem](const QString& name) {
                problem = isTerm(name) ? problem : tr("no run has a number {%1}").arg(name);
                return 1.0;
            });
        } catch (const mu::ParserError&) {
            return tr("“%1” is no condition, such as {1.1.vx-out} > 0.5 && {air} == 0")
                .arg(part.trimmed());
        }
    }
    return problem;
}

bool Claims::lacksConditions(std::span<const LessonStep> lesson) {
    return std::ranges::any_of(lesson, [](const LessonStep& step) {
        return (step.kind == LessonStep::Kind::Explanation && step.condition.empty()) ||
               std::ranges::any_of(step.answers, [](const LessonStep::Answer& answer) {
                   return answer.right && answer.condition.empty();
               });
    });
}

} // namespace bouncelab
