#include "ui/words/lesson_text.h"

#include "core/lessons/terms.h"
#include "core/scene/knobs.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/words/sweep_names.h"

namespace bouncelab {
namespace {

QString textOfTerm(const LessonTerm& term) {
    const auto& [value, key, unit] = term;
    if (!value) {
        return "?";
    }
    if (key == "ratio") {
        return roundedText(*value, 2);
    }
    if (key == "number" || key == "bounces") {
        return QString::number(*value, 'f', 0);
    }
    if (key == "contact-time" || key == "push-time" || key == "peak-depth" ||
        key == "mean-offset" || key.starts_with("mark-")) {
        const SmallUnit small =
            unit == "s" ? smallTimeUnit({0, *value}) : smallLengthUnit(std::abs(*value));
        return roundedText(*value / small.size, 3) + u'\u00a0' + small.name;
    }
    constexpr double rounding = 1e-9;
    const QString number = roundedText(std::abs(*value) < rounding ? 0 : *value, 3);
    // A line must not end within a unit.
    return number + (unit == "°" || unit.empty() ? "" : "\u00a0") +
           toQString(unit).replace(u' ', QChar::Nbsp).replace(u'/', QStringLiteral("/\u2060"));
}

} // namespace

QString withNumbers(const std::string& text, const Recording& run) {
    return withTermsReplaced(toQString(text),
                             [&run](const QString& name) { return textOfTerm(termOf(name, run)); });
}

StepWords::StepWords(const LessonStep& step, const Recording& run, bool outdated)
    : sentences_(Claims(run, outdated).sentencesOf(step)) {
    for (Claims::Sentence& sentence : sentences_) {
        sentence.text = withNumbers(sentence.text.toStdString(), run);
    }
}

QString StepWords::remarkWith(const QString& onFalse) const {
    const auto has = [this](Claims::Standing standing) {
        return std::ranges::count(sentences_, standing, &Claims::Sentence::standing) > 0;
    };
    if (has(Claims::Standing::False)) {
        return onFalse;
    }
    return has(Claims::Standing::Unchecked)
               ? tr("These words are from before the change, and may not hold.")
               : QString();
}

QString StepWords::htmlWithFalseStruckOut() const {
    QString html;
    for (const auto& [text, standing] : sentences_) {
        html += standing == Claims::Standing::False
                    ? "<s style='color: gray'>" + text.trimmed().toHtmlEscaped() + "</s> "
                    : text.toHtmlEscaped();
    }
    const QString remark = remarkWith(tr("What is struck out no longer applies."));
    return html.replace(u'\n', "<br>") +
           (remark.isEmpty() ? remark : " <i>" + remark.toHtmlEscaped() + "</i>");
}

QString StepWords::trueText() const {
    QString words;
    for (const auto& [text, standing] : sentences_) {
        words += standing == Claims::Standing::False ? QString() : text;
    }
    const QString remark = remarkWith(tr("What no longer applies is left out."));
    return (words.trimmed() + (remark.isEmpty() ? remark : " (" + remark + u')')).trimmed();
}

QString headingOfStep(std::span<const LessonStep> lesson, std::size_t step) {
    return Words::of(lesson[step].kind) + u'\n' +
           Words::tr("%1 of %2").arg(step + 1).arg(lesson.size());
}

QString settingsOf(const LessonStep& step, const Scene& scene) {
    QStringList parts;
    for (const auto& [path, value] : step.settings) {
        if (const auto knob = knobAt(scene, path)) {
            const QStringList place = toQString(path).split(u'.');
            const QString whose =
                place[0] == u"bodies"
                    ? toQString(scene.bodies.at(place[1].toULongLong()).name) + ", "
                    : QString();
            parts << whose + SweepNames::titleOf(*knob) + " = " + shortText(value);
        }
    }
    return parts.join("; ");
}

QStringList numberedAnswersOf(const LessonStep& step) {
    QStringList answers;
    for (const LessonStep::Answer& answer : step.answers) {
        answers << QStringLiteral("%1) %2")
                       .arg(answers.size() + 1)
                       .arg(toQString(answer.text).simplified())
                       .replace(u' ', QChar::Nbsp);
    }
    return answers;
}

} // namespace bouncelab
