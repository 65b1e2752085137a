#include "ui/words/result_sentences.h"

#include "core/book/book_words.h"
#include "core/book/inference.h"
#include "core/book/trial_settings.h"
#include "core/words/fit_words.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/words/preset_names.h"

namespace bouncelab {
namespace {

bool eChangesWithSpeed(const BookResults& results) {
    return std::ranges::any_of(
        results.sets, [](const SetResult& it) { return it.hasE() && it.analysis->trendShows; });
}

} // namespace

QString ResultSentences::nameOf(const RealBall& ball) {
    const Body& body = ball.body;
    return QStringLiteral("%1 (%2 g, %3 cm)")
        .arg(body.preset.empty() ? tr("Ball") : translatedData(body.name),
             shortText(1000 * body.mass, 4), shortText(200 * body.radius, 3));
}

QString ResultSentences::onE(const Estimate& e, bool isTrue) {
    return (isTrue ? QStringLiteral("e = %1") : tr("textbook e = %1"))
        .arg(uncertainText(e.value, e.uncertainty));
}

QString ResultSentences::onResult(const GroupResult& group) {
    const QString e = onE(group.total, group.isTrue);
    return tr("%1 from %n trial(s)", nullptr, static_cast<int>(group.e.count))
        .arg(group.speed ? tr("%1 at %2 m/s,").arg(e, fixedText(*group.speed, 1)) : e);
}

QString ResultSentences::headline(const BookResults& results, const SetResult& set,
                                  const GroupResult& group) {
    return BookWords::nameOf(results, set, group) + ": " + onResult(group);
}

bool ResultSentences::hasOneE(const BookResults& results, const SetResult& set) {
    return set.groups.size() == 1 || (set.hasE() && TrialSettings::isDropHeight(results.varied) &&
                                      set.groups[0].apart.empty() && !groupsDiffer(set));
}

QString ResultSentences::onLoneFlight(const TrialResult& trial) {
    const std::optional<Estimate>& g = trial.fit().gravity;
    return g ? tr("One flight, with g = %1 m/s². With no bounce there is no e.")
                   .arg(uncertainText(g->value, g->uncertainty))
             : tr("One flight. With no bounce there is no e, and with no scale there is no g.");
}

QString ResultSentences::onOwnTrial(const TrialResult& trial) {
    return trial.name + ": " + onE(trial.fit().best, trial.fit().result().isTrue);
}

QString ResultSentences::warningOn(const SetResult& set) {
    const QString doubt = BookWords::warningOn(set);
    return doubt.isEmpty() && set.groups.size() == 1 ? FitWords::noteOnSpread(*set.analysis, {})
                                                     : doubt;
}

QString ResultSentences::onGroups(const BookResults& results, const SetResult& set) {
    constexpr std::size_t mostNamed = 3;
    if (set.groups.size() > mostNamed) {
        const auto [low, high] =
            std::ranges::minmax(set.groups, {}, [](auto& it) { return it.e.mean; });
        return tr("%1 runs from %2 (%3) to %4 (%5)")
            .arg(FitWords::nameOfE(set.whole.isTrue),
                 uncertainText(low.total.value, low.total.uncertainty),
                 BookWords::nameOf(results, set, low),
                 uncertainText(high.total.value, high.total.uncertainty),
                 BookWords::nameOf(results, set, high));
    }
    QStringList values;
    for (const GroupResult& group : set.groups) {
        values << BookWords::nameOf(results, set, group) + ": " + onE(group.total, group.isTrue);
    }
    return values.join(";  ");
}

QStringList ResultSentences::onAgreement(const BookResults& results) {
    constexpr std::size_t few = 3;
    const std::vector<Agreement> agreements = agreementsAmong(comparandsOf(results));
    const QStringList forms{
        tr("“%1” and “%2” agree: they are %3 apart, and chance alone could put them up to %4 "
           "apart."),
        tr("“%1” and “%2” differ: they are %3 apart, and chance alone would put them at most %4 "
           "apart."),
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
                        "not agree.");
    }
    return sentences;
}

QString ResultSentences::onUncertainty(const GroupResult& group) {
    const double scatter = group.e.estimate.uncertainty;
    const QString own = uncertaintyText(scatter);
    const QString ball =
        group.fromBall() > 0.2 * scatter
            ? u' ' +
                  tr("The ball's drag and contact time add ± %1, which more trials do not shrink.")
                      .arg(uncertaintyText(group.fromBall()))
            : QString();
    if (group.fromInstruments == 0) {
        return tr("The scatter gives ± %1.").arg(own) + ball + u' ' +
               tr("Errors of the instruments are not included.");
    }
    return tr("The scatter gives ± %1 and the instruments ± %2.")
               .arg(own, uncertaintyText(group.fromInstruments)) +
           ball;
}

QString ResultSentences::adviceOn(const GroupResult& group) {
    return group.fromInstruments > 0
               ? QStringList{tr("The scatter dominates, so more trials would help."),
                             tr("The instruments dominate, so more trials would hardly help."),
                             tr("Neither dominates.")}
                     .at(static_cast<qsizetype>(group.mainCause()))
               : QString();
}

QString ResultSentences::onSlope(const BookResults& results, const SetResult& set) {
    const Estimate& slope = set.line.value().slope;
    const QString sentence =
        std::abs(slope.value) <= slope.halfInterval()
            ? tr("At the 95 % level, these data show no steady change in e with “%1”.")
        : slope.value > 0 ? tr("At the 95 % level, e rises with “%1”.")
                          : tr("At the 95 % level, e falls with “%1”.");
    return sentence.arg(BookWords::withoutUnit(results.varied)) +
           (std::abs(slope.value) > slope.halfInterval() && airCouldExplain(set)
                ? u' ' + tr("The air alone could do that, so it need not be the ball's doing.")
                : QString());
}

QString ResultSentences::questionOf(const Prediction& prediction) {
    const QString height = shortText(100 * prediction.height) + " cm";
    const QString bounce = QString::number(prediction.bounce);
    switch (prediction.kind) {
    case Prediction::Kind::DropForBounce:
        return tr("From which height must the ball be dropped for bounce %1 to reach %2?")
            .arg(bounce, height);
    case Prediction::Kind::BounceFromDrop:
        return tr("How high is bounce %1 after a drop from %2?").arg(bounce, height);
    case Prediction::Kind::TimeToStop:
        return tr("How long does the ball bounce after a drop from %1?").arg(height);
    case Prediction::Kind::None:
        break;
    }
    return {};
}

QString ResultSentences::limitsOfPrediction(const BookResults& results) {
    const bool doubted = std::ranges::any_of(
        results.sets, [](const SetResult& it) { return !BookWords::warningOn(it).isEmpty(); });
    if (doubted) {
        return tr("Do not trust this prediction: an e behind it is in doubt.");
    }
    double highest = 0;
    for (const SetResult& set : results.sets) {
        for (const std::size_t trial : set.whole.trials) {
            highest = std::max(highest, set.trials[trial].fit().result().apexes[0].value);
        }
    }
    constexpr double far = 3;
    const double times = results.book->prediction.height / highest;
    return tr("It comes from the simulated ball, let go at rest. Its e changes with speed as far "
              "as the data show, and it meets the air if the ball is named.") +
           (times > far ? u' ' + tr("This height is %1 times your highest drop. The ball may "
                                    "behave differently there.")
                                     .arg(fixedText(times, 0))
                        : QString());
}

QString ResultSentences::onFittedBall(const BookResults& results, const SetResult& set) {
    if (!set.hasE()) {
        return {};
    }
    const Body& ball = set.analysis->simulation.value().scene.bodies[0];
    const GroupResult& group = set.followedGroup();
    return tr("The simulated ball has the e of “%1”, %2, and is let go with its underside at %3 "
              "m.")
               .arg(BookWords::nameOf(results, set, group), onE(group.total, group.isTrue),
                    roundedText(ball.heightAt(ball.position), 3)) +
           u' ' +
           (set.analysis->ball
                ? tr("Its mass, size and drag are those of the named ball, %1.")
                      .arg(nameOf(*set.analysis->ball))
                : tr("No ball is named, so its mass, size and stiffness are assumed."));
}

QString ResultSentences::textOf(const ResultTable::Column& column,
                                const ResultTable::Value& value) {
    if (const double* number = std::get_if<double>(&value)) {
        return column.decimals ? fixedText(*number, *column.decimals) : shortText(*number);
    }
    return value.index() == 0 ? QString() : toQString(std::get<std::string>(value));
}

} // namespace bouncelab
