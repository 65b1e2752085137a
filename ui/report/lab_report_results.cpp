// The results in the lab report. It states facts; the advice on them is for the screen.

#include "core/book/book_words.h"
#include "core/book/media_edits.h"
#include "core/words/fit_words.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/report/lab_report.h"
#include "ui/words/result_sentences.h"

namespace bouncelab {

QString LabReport::onTrack(const TrialResult& trial) {
    const TrialFit& fit = trial.fit();
    const ReadTable& table = trial.table->table;
    std::vector<double> steps;
    for (std::size_t i = 1; i < fit.used.size(); i += 1 + fit.used.size() / 1000) {
        steps.push_back(fit.used[i].t - fit.used[i - 1].t);
    }
    const QString rate = roundedText(1 / medianOf(steps), 3);
    const QString millimetres =
        roundedText(1000 * (trial.hasOwnScale() ? trial.data().metresPerUnit : std::nullopt)
                               .value_or(fit.metresPerUnit),
                    3);
    const double stated = table.isOfFilm() ? filmedRateOf(table) * fit.slowing : 0;
    QString clock =
        stated * medianOf(steps) > 1.4 ? tr("The ball was tracked in a film with %1 frames a "
                                            "second, of which %2 are no repeats.")
                                             .arg(roundedText(stated, 3), rate)
        : table.isOfFilm() ? tr("The ball was tracked in a film, at %1 frames a second.").arg(rate)
                           : tr("The track has %1 points a second.").arg(rate);
    if (!table.isOfFilm() && trial.hasOwnScale() && fit.scaleIsKnown && fit.metresPerUnit >= 0.01) {
        return clock;
    }
    const QString scale =
        table.isOfFilm() ? tr("One pixel is %1 mm.") : tr("One unit of height is %1 mm.");
    return clock + u' ' + scale.arg(millimetres) + u' ' +
           (!trial.hasOwnScale() ? tr("That comes from the fall, with g = %1 m/s².")
                                       .arg(shortText(trial.data().gravity))
            : table.isOfFilm() ? tr("That comes from a known length in the picture.")
                               : QString());
}

void LabReport::addSetUp(const SetResult& set, const QString& prefix) {
    const auto addBall = [this](const QString& whose, const RealBall& ball, bool read) {
        const QStringList marks{tr("Heights were read at its underside."),
                                tr("Heights were read at its middle."),
                                tr("Heights were read at its top.")};
        report_.addParagraph(whose + tr("The ball: %1.").arg(ResultSentences::nameOf(ball)) + u' ' +
                             (read ? marks.at(static_cast<qsizetype>(ball.readAt)) : QString()));
    };
    if (set.set.ball && BookWords::noteOnOtherBalls(set).isEmpty()) {
        addBall(prefix, *set.set.ball,
                std::ranges::any_of(set.trials, &TrialResult::isReadOnTheBall));
    } else {
        for (const GroupResult& group : set.groups) {
            if (const TrialResult& first = set.trials[group.trials[0]]; first.ball != nullptr) {
                addBall(BookWords::nameOf(results_, set, group) + ": ", *first.ball,
                        first.isReadOnTheBall());
            }
        }
    }
    QStringList names;
    QStringList tracks;
    for (const TrialResult& trial : set.trials) {
        if (trial.fit().drop.places && !trial.leftOut && !tracks.contains(onTrack(trial))) {
            names << trial.name;
            tracks << onTrack(trial);
        }
    }
    constexpr qsizetype mostTracks = 12;
    for (qsizetype i = 0; i < std::min(tracks.size(), mostTracks); ++i) {
        report_.addParagraph(prefix + (tracks.size() > 1 ? names[i] + ": " : QString()) +
                             tracks[i]);
    }
}

void LabReport::addOutcome(const SetResult& set, const QString& prefix) {
    if (ResultSentences::hasOneE(results_, set)) {
        report_.addParagraph(prefix + ResultSentences::onResult(set.whole) + ". " +
                             ResultSentences::onUncertainty(set.whole));
        report_.addParagraph(FitWords::noteOnTextbook(set.whole, {}));
    } else if (set.hasE()) {
        report_.addParagraph(
            (results_.sets.size() > 1 && set.groups.size() <= 3 ? QString() : prefix) +
            ResultSentences::onGroups(results_, set) + ". " +
            (set.line ? ResultSentences::onSlope(results_, set) : QString()));
    }
    if (set.hasE() && set.analysis->trendShows) {
        report_.addParagraph(prefix + FitWords::noteOnTrend(*set.analysis, {}));
    }
    if (const auto& g = set.hasE() ? set.analysis->gravity : std::nullopt) {
        const TrialResult& trial = set.trials[set.followed];
        const bool bySize = trial.table->table.isOfFilm() && !trial.fit().scaleIsKnown;
        report_.addParagraph(prefix +
                             (bySize ? tr("With the ball's size as the scale, all the flights "
                                          "together give g = %1 m/s².")
                                     : tr("All the flights together give g = %1 m/s²."))
                                 .arg(uncertainText(g->estimate.value, g->estimate.uncertainty)) +
                             u' ' + FitWords::noteOnRuler(trial.fit(), trial.data(), {}));
    }
    bool flies = false;
    for (const TrialResult& trial : set.trials) {
        if (trial.fit().isLoneFlight() && !trial.leftOut && !set.hasE()) {
            flies = true;
            report_.addParagraph(prefix + (set.trials.size() > 1 ? trial.name + ": " : QString()) +
                                 ResultSentences::onLoneFlight(trial));
        }
    }
    const QString failure =
        set.trials.empty() || flies ? QString() : BookWords::failureOf(results_, set);
    const QString warning =
        failure.isEmpty() ? ResultSentences::warningOn(set) : tr("No result: %1.").arg(failure);
    report_.add(Report::Text::Style::Warning, warning.isEmpty() ? warning : prefix + warning);
}

void LabReport::addOmissions(const SetResult& set, const QString& prefix) {
    std::size_t strays = 0;
    QMap<QString, QStringList> leftOut;
    for (const TrialResult& trial : set.trials) {
        strays += trial.counts() ? trial.fit().outliers : 0;
        if (const auto value = trial.settings.find(results_.varied); trial.leftOut) {
            leftOut[trial.reason]
                << trial.name + (value != trial.settings.end()
                                     ? " (" + BookWords::textOf(value->first, value->second) + u')'
                                     : QString());
        }
    }
    for (const auto& [reason, names] : leftOut.asKeyValueRange()) {
        report_.addParagraph(
            prefix + (reason.isEmpty()
                          ? tr("Left out: %1.").arg(names.join("; "))
                          : tr("Left out: %1. The reason: %2").arg(names.join("; "), reason)));
    }
    QStringList others{
        set.hasE() ? BookWords::noteOnFailedTrials(set) : QString(),
        strays > 0 ? FitWords::tr("%n stray value(s) left out.", nullptr, static_cast<int>(strays))
                   : QString()};
    others.removeAll(QString());
    report_.addParagraph(others.isEmpty() ? QString() : prefix + others.join(u' '));
}

void LabReport::addResults() {
    for (const SetResult& set : results_.sets) {
        const QString prefix =
            results_.sets.size() > 1 ? bouncelab::nameOf(set.set) + ": " : QString();
        addSetUp(set, prefix);
        addOutcome(set, prefix);
        addOmissions(set, prefix);
    }
    for (const QString& sentence : ResultSentences::onAgreement(results_)) {
        report_.addParagraph(sentence);
    }
}

} // namespace bouncelab
