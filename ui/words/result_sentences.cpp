#include "ui/words/result_sentences.h"

#include "core/book/book_words.h"
#include "core/book/inference.h"
#include "core/files/fit_words.h"
#include "core/files/messages.h"
#include "ui/common/words.h"

namespace bouncelab {
namespace {

bool eChangesWithSpeed(const BookResults& results) {
    return std::ranges::any_of(
        results.sets, [](const SetResult& it) { return it.hasE() && it.analysis->trendShows; });
}

} // namespace

QString ResultSentences::headline(const BookResults& results, const SetResult& set,
                                  const GroupResult& group) {
    return tr("%1: e = %2 from %n trial(s)", nullptr, static_cast<int>(group.e.count))
        .arg(BookWords::nameOf(results, set, group),
             uncertainText(group.total.value, group.total.uncertainty));
}

QString ResultSentences::onOwnTrial(const TrialResult& trial) {
    return QStringLiteral("%1: e = %2")
        .arg(trial.name, uncertainText(trial.e.value, trial.e.uncertainty));
}

QString ResultSentences::warningOn(const SetResult& set) {
    const QString doubt = BookWords::warningOn(set);
    return doubt.isEmpty() && set.groups.size() == 1 ? FitWords::noteOnSpread(*set.analysis, {})
                                                     : doubt;
}

QString ResultSentences::onGroups(const BookResults& results, const SetResult& set) {
    if (set.line) {
        return equationOf(results, set);
    }
    constexpr qsizetype mostNamed = 3;
    QStringList values;
    for (const GroupResult& group : set.groups) {
        values << BookWords::nameOf(results, set, group) +
                      ": e = " + uncertainText(group.total.value, group.total.uncertainty);
    }
    return values.mid(0, mostNamed).join(";  ") + (values.size() > mostNamed ? ";  …" : "");
}

QStringList ResultSentences::onAgreement(const BookResults& results) {
    constexpr std::size_t few = 3;
    const std::vector<Agreement> agreements = agreementsAmong(comparandsOf(results));
    const QStringList forms{
        tr("“%1” and “%2” agree: they are %3 apart, and chance allows up to %4."),
        tr("“%1” and “%2” differ: they are %3 apart, and chance allows only %4."),
        tr("“%1” and “%2” are %3 apart, but there are too few trials to say whether they differ.")};
    QStringList sentences;
    for (const Agreement& it : agreements | std::views::take(agreements.size() <= few ? few : 0)) {
        const QString& form = forms.at(static_cast<qsizetype>(it.verdict));
        const QString apart = uncertaintyText(std::abs(it.difference.value));
        sentences << (it.verdict == Agreement::Verdict::TooFewTrials
                          ? form.arg(it.first, it.second, apart)
                          : form.arg(it.first, it.second, apart,
                                     uncertaintyText(it.difference.halfInterval())));
    }
    if (results.sets.size() > 1 && eChangesWithSpeed(results) &&
        std::ranges::count(agreements, Agreement::Verdict::Differ, &Agreement::verdict) > 0) {
        sentences << tr("In at least one data set e changes with speed. So sets that cover "
                        "different bounces need "
                        "not agree. Compare them bounce by bounce.");
    }
    return sentences;
}

QString ResultSentences::onUncertainty(const GroupResult& group) {
    const double scatter = group.e.estimate.uncertainty;
    const QString own = uncertaintyText(scatter);
    if (group.fromInstruments == 0) {
        return group.e.count > 1 && scatter == group.e.error
                   ? tr("± is the standard error of the mean. Errors of the instruments are not in "
                        "it.")
                   : tr("± is the standard uncertainty that the numbers themselves show. Errors of "
                        "the instruments are not in it.");
    }
    const QString verdict =
        QStringList{tr("The scatter dominates, so more trials would help."),
                    tr("The instruments dominate, so more trials would hardly help."),
                    tr("Neither dominates.")}
            .at(static_cast<qsizetype>(group.mainCause()));
    return tr("The scatter gives ± %1 and the instruments ± %2.")
               .arg(own, uncertaintyText(group.fromInstruments)) +
           u' ' + verdict;
}

QString ResultSentences::equationOf(const BookResults& results, const SetResult& set) {
    const LineFit& line = set.line.value();
    const TrialQuantity plotted = results.book->plotted;
    return QStringLiteral("%1 = (%2) × %3 + (%4)")
        .arg(plotted == TrialQuantity::Restitution ? "e" : BookWords::headingOf(plotted),
             uncertainText(line.slope.value, line.slope.uncertainty), toQString(results.varied),
             uncertainText(line.intercept.value, line.intercept.uncertainty));
}

QString ResultSentences::onSlope(const BookResults& results, const SetResult& set) {
    const Estimate& slope = set.line.value().slope;
    const QString sentence =
        std::abs(slope.value) <= slope.halfInterval()
            ? tr("The slope does not differ from zero at the 95 % level: these data show no change "
                 "in “%1” with “%2”.")
        : slope.value > 0 ? tr("The slope is above zero at the 95 % level: “%1” rises with “%2”.")
                          : tr("The slope is below zero at the 95 % level: “%1” falls with “%2”.");
    return sentence.arg(BookWords::nameOf(results.book->plotted),
                        BookWords::withoutUnit(results.varied));
}

QString ResultSentences::questionOf(const Prediction& prediction) {
    const QString height = shortText(100 * prediction.height) + " cm";
    const QString bounce = QString::number(prediction.bounce);
    switch (prediction.kind) {
    case Prediction::Kind::DropForBounce:
        return tr("From which height must the ball be dropped for bounce %1 to reach %2? With n "
                  "the bounce's number, h₀ = h / e²ⁿ.")
            .arg(bounce, height);
    case Prediction::Kind::BounceFromDrop:
        return tr("How high is bounce %1 after a drop from %2? With n the bounce's number, h = h₀ "
                  "e²ⁿ.")
            .arg(bounce, height);
    case Prediction::Kind::TimeToStop:
        return tr("How long does the ball bounce after a drop from %1? T = √(2h₀ / g) × (1 + e) / "
                  "(1 − e).")
            .arg(height);
    case Prediction::Kind::None:
        break;
    }
    return {};
}

QString ResultSentences::limitsOfPrediction(const BookResults& results) {
    const bool changes = eChangesWithSpeed(results);
    const bool doubted = std::ranges::any_of(
        results.sets, [](const SetResult& it) { return !BookWords::warningOn(it).isEmpty(); });
    return doubted   ? tr("Do not trust this prediction: an e behind it is in doubt.")
           : changes ? tr("It takes e as constant, but these data show that e changes with speed. "
                          "So it may be off by more than its ±.")
                     : tr("± comes from the uncertainty of e alone. It takes e as constant, so it "
                          "is best near the heights that were measured.");
}

QString ResultSentences::onFittedBall(const BookResults& results, const SetResult& set) {
    if (!set.hasE()) {
        return {};
    }
    const Scene scene = set.fittedBall().scene;
    const Body& ball = scene.bodies[0];
    return (scene.air
                ? tr("The simulated ball has e = %1. That is the result for %2, raised by what the "
                     "air took. It starts from %3 m.")
                : tr("The simulated ball has e = %1, the result for %2, and starts from %3 m."))
        .arg(fixedText(ball.restitution, 3), BookWords::nameOf(results, set, set.followedGroup()),
             roundedText(ball.heightAt(ball.position), 3));
}

QString ResultSentences::textOf(const ResultTable& table, std::size_t row, std::size_t column) {
    const ResultTable::Value& value = table.rows[row][column];
    if (const double* number = std::get_if<double>(&value)) {
        const std::optional<int> decimals = table.columns[column].decimals;
        return decimals ? fixedText(*number, *decimals) : shortText(*number);
    }
    return value.index() == 0 ? QString() : toQString(std::get<std::string>(value));
}

bool ResultSentences::holdsWords(const ResultTable& table, std::size_t column) {
    return std::ranges::none_of(table.rows, [column](const auto& row) {
        return std::holds_alternative<double>(row[column]);
    });
}

} // namespace bouncelab
