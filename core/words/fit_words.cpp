#include "core/words/fit_words.h"

#include "core/fitting/priors.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

struct ResultList {
    std::vector<FitResult> rows;
    QString section;

    void add(const std::string& key, const QString& label, const Estimate& estimate,
             std::string_view unit = {}) {
        rows.push_back({key, label, estimate.value, estimate.uncertainty, unit, section});
    }
    void addPlain(const std::string& key, const QString& label, double value,
                  std::string_view unit = {}) {
        rows.push_back({key, label, value, std::nullopt, unit, section});
    }
    void addSpread(const std::string& key, const Pooled& pooled) {
        if (pooled.count > 1) {
            addPlain(key + " SD", FitWords::tr("   SD of the trials"), pooled.deviation);
            addPlain(key + " standard error", FitWords::tr("   standard error"), pooled.error);
        }
    }
};

void addTrial(ResultList& list, const TrialFit& trial, const std::string& prefix, bool alone) {
    if (!alone) {
        list.add(prefix + "restitution", FitWords::nameOfE(trial.result().isTrue), trial.best);
    }
    if (trial.gravity && !alone) {
        list.add(prefix + "gravity", FitWords::tr("Gravity g"), *trial.gravity, "m/s²");
    }
    if (const auto& stop = trial.result().timeToStop) {
        list.add(prefix + "time to stop", FitWords::tr("Time to stop"), *stop, "s");
    }
    list.addPlain(
        prefix + "flights", FitWords::tr("Flights used"),
        static_cast<double>(std::max(trial.flights.heights.size(), trial.flights.times.size())));
    if (trial.noise > 0) {
        list.addPlain(prefix + "noise", FitWords::tr("Noise of a height"), trial.noise, "m");
    }
}

} // namespace

QString FitWords::causeOf(const DataProblem& problem) {
    using enum DataProblem::Kind;
    switch (problem.kind) {
    case NoColumns:
        return tr("no column is chosen as the one to fit");
    case NoTimeScale:
        return tr("the unit of time is not known; give the frame rate");
    case TooFewPoints:
        return tr("too few points to fit: got %1, and a track needs %2, impact times 3 and other "
                  "lists 2")
            .arg(problem.number)
            .arg(limits::trackPoints);
    case NoBounce:
        return tr("no bounce found");
    case TimeGoesBack:
        return tr("time does not go forward at row %1 of the data; give each trial its own "
                  "columns, "
                  "in time order")
            .arg(problem.number);
    case NotPositive:
        return tr("row %1 of the data is not above zero, as a height or a flight time must be")
            .arg(problem.number);
    case Gains:
        return tr("the ball would gain energy in its bounce; check the numbers for a slip");
    case NoLengthScale:
        return tr("the unit of the drop height is not known, and e depends on it");
    case SoonerThanTheFall:
        return tr("the time in row %1 of the data is shorter than the fall; check the units")
            .arg(problem.number);
    }
    return {};
}

QString FitWords::causeOf(Doubt doubt) {
    switch (doubt) {
    case Doubt::DoesNotShrink:
        return tr("the bounces do not get clearly smaller");
    case Doubt::EvenSteps:
        return tr("the rows go by even steps, as a clock or a setting does");
    case Doubt::NoOneRatio:
        return tr("the numbers do not shrink by one ratio");
    case Doubt::MethodsDisagree:
        return tr("the heights and the flight times disagree");
    case Doubt::AnotherBall:
        return tr("the ball that was named would have to gain speed in each bounce");
    case Doubt::RowsAreTrials:
        return tr("the rows are trials of their own, and not one ball's bounces");
    case Doubt::Undetermined:
        break;
    }
    return tr("the data are too few or too noisy to determine e");
}

QString FitWords::warningOn(const Analysis& analysis) {
    const std::optional<Doubt> doubt = analysis.plausibility.doubt;
    return doubt ? tr("Do not trust this e: %1.").arg(causeOf(*doubt)) : QString();
}

QString FitWords::nameOf(const Analysis& analysis, std::size_t trial) {
    const std::string& name = analysis.trials[trial].data.name;
    const bool unique =
        std::ranges::count(analysis.trials, name, [](auto& it) { return it.data.name; }) == 1;
    return unique && !name.empty() && analysis.trials.size() > 1 ? toQString(name).simplified()
                                                                 : tr("Trial %1").arg(trial + 1);
}

QString FitWords::nameOfE(bool isTrue) {
    return isTrue ? tr("Restitution e") : tr("Textbook e");
}

QString FitWords::noteOnTextbook(const Summary& summary, const QLocale& locale) {
    const auto text = [&locale](double value) { return locale.toString(value, 'f', 3); };
    if (!summary.isTrue) {
        return tr("No ball is named, so this is the textbook e, which leaves out the air and the "
                  "time of contact. For an ordinary ball the true e lies between %1 and %2.")
            .arg(text(summary.interval.low), text(summary.interval.high));
    }
    const double gap = summary.e.mean - summary.textbook.mean;
    const QString textbook = text(summary.textbook.mean);
    if (constexpr double lastDigit = 0.001; std::abs(gap) < lastDigit) {
        return tr("The textbook e is %1: the air and the time of contact hardly change it here.")
            .arg(textbook);
    }
    return (gap > 0 ? tr("The textbook e is %1. It is lower because it blames the bounce for the "
                         "speed that the air took.")
                    : tr("The textbook e is %1. It is higher because it counts the time of contact "
                         "as a part of each flight."))
        .arg(textbook);
}

FitResult FitWords::resultOf(const FittedNumber& number) {
    struct Naming {
        const char* key;
        QString label;
        std::string_view unit;
    };
    const Naming naming =
        std::to_array<Naming>({{"height", tr("Height at the start"), "m"},
                               {"restitution", tr("Restitution e"), ""},
                               {"gravity", tr("Gravity g"), "m/s²"},
                               {"drag coefficient", tr("Drag coefficient"), ""},
                               {"vx", tr("vx at the start"), "m/s"},
                               {"spin", tr("Spin at the start"), "rad/s"},
                               {"friction", tr("Friction μ"), ""},
                               {"tangential restitution", tr("Tangential ex"), ""}})
            .at(static_cast<std::size_t>(number.name));
    FitResult result{std::string("simulated ") + naming.key, naming.label, {}, {}, naming.unit, {}};
    if (number.determined) {
        result.value = number.estimate.value;
        result.uncertainty = number.estimate.uncertainty;
    }
    return result;
}

std::vector<FitResult> FitWords::resultsOf(const Analysis& analysis) {
    if (analysis.problem) {
        const SimulationFit& fall = analysis.simulation.value();
        ResultList list{{resultOf(fall.numbers.at(0))}, tr("A fall with no bounce")};
        list.rows[0].section = list.section;
        list.addPlain("simulated rms residual", tr("RMS residual"), fall.miss, "m");
        return list.rows;
    }
    const bool alone = analysis.trials.size() == 1;
    const Summary& summary = analysis.summary;
    ResultList list{
        {},
        alone ? tr("Best estimate")
              : tr("Mean of %n trial(s)", nullptr, static_cast<int>(analysis.best.count))};
    list.add("restitution", nameOfE(summary.isTrue), summary.total);
    list.addSpread("restitution", summary.e);
    list.addPlain("restitution 95 % low", tr("   95 % from"), summary.interval.low);
    list.addPlain("restitution 95 % high", tr("   to"), summary.interval.high);
    list.rows.push_back(
        {"impact speed", tr("Impact speed"), summary.speed, std::nullopt, "m/s", list.section});
    const Estimate textbook = summary.textbookTotal();
    list.add("textbook restitution", nameOfE(false), textbook);
    list.add("height ratio (e squared)", tr("Height ratio e²"), textbook.squared());
    if (analysis.gravity) {
        list.add("gravity", tr("Gravity g"), analysis.gravity->estimate, "m/s²");
    }
    if (analysis.diameter) {
        list.add("diameter", tr("Diameter"), analysis.diameter->estimate, "m");
    }
    if (analysis.trend) {
        list.add("change of e with impact speed",
                 summary.isTrue ? tr("Change of e with speed")
                                : tr("Change of the textbook e with speed"),
                 *analysis.trend, "s/m");
    }
    if (analysis.simulation && !analysis.simulation->numbers.empty()) {
        list.section = alone ? tr("Fitted simulation")
                             : tr("Simulation fitted to %1").arg(nameOf(analysis, analysis.chosen));
        for (const FittedNumber& number : analysis.simulation->numbers) {
            list.rows.push_back(resultOf(number));
            list.rows.back().section = list.section;
        }
        list.addPlain("simulated rms residual", tr("RMS residual"), analysis.simulation->miss, "m");
    }
    for (std::size_t i = 0; i < analysis.trials.size(); ++i) {
        list.section = alone ? tr("The data") : nameOf(analysis, i);
        if (!analysis.trials[i].problem) {
            addTrial(list, analysis.trials[i], alone ? "" : "trial " + std::to_string(i + 1) + ' ',
                     alone);
        }
    }
    return list.rows;
}

QString FitWords::noteOnRuler(const TrialFit& trial, const Measurement& data,
                              const QLocale& locale) {
    const double excess = trial.gravity.value_or(Estimate{data.gravity}).value / data.gravity - 1;
    if (!trial.drop.picture || !trial.drop.picture->scaleLine ||
        !Range{0.03, 0.2}.contains(std::abs(excess))) {
        return {};
    }
    return (excess > 0 ? tr("g is %1 % above %2 m/s², as it is if the ruler stands that much "
                            "further from the camera than the ball.")
                       : tr("g is %1 % below %2 m/s², as it is if the ruler stands that much "
                            "nearer to the camera than the ball."))
        .arg(locale.toString(100 * std::abs(excess), 'f', 0), locale.toString(data.gravity));
}

QString FitWords::noteOnGravity(const TrialFit& trial, const Measurement& data,
                                const QLocale& locale) {
    const Estimate ratio = trial.gravity.value_or(Estimate{data.gravity}).times(1 / data.gravity);
    const QString g = locale.toString(data.gravity);
    if (trial.scaleIsKnown && trial.drop.places &&
        std::abs(std::log(ratio.value)) > std::log(prior::widestScale)) {
        return tr("The scale makes g %1 times what it is, so the scale or the frame rate is wrong. "
                  "Lengths and speeds come from g = %2 m/s² instead.")
            .arg(locale.toString(ratio.value, 'g', 2), g);
    }
    if (QString note = noteOnRuler(trial, data, locale); !note.isEmpty()) {
        return note;
    }
    if (constexpr double near = 0.05; std::abs(ratio.value - 1) <= near + 3 * ratio.uncertainty) {
        return {};
    }
    return (trial.drop.firstIsUnseen ? tr("g is far from %1 m/s²: check the drop height, and that "
                                          "no early impact is missing.")
            : trial.scaleIsKnown
                ? tr("g is far from %1 m/s²: check the scale and the frame rate.")
                : tr("g is far from %1 m/s²: check the ball's size and the frame rate."))
        .arg(g);
}

QStringList FitWords::notesOnTrack(const TrialFit& trial, const Measurement& data,
                                   const QLocale& locale) {
    if (trial.speeds) {
        return {tr("One bounce, with next to no curvature: e is the speed after it over the speed "
                   "before.")};
    }
    QStringList notes;
    if (trial.noise == 0) {
        notes << tr("Only apexes and impacts are marked, so no flights were fitted.");
    }
    if (!trial.largerIsUp && data.upward == Upward::Inferred) {
        notes << tr("The heights count downward.");
    }
    if (trial.slowing != 1) {
        notes << tr("By the ball's size, the film is slowed about %1 times. So g is not measured; "
                    "give the frame rate for that.")
                     .arg(locale.toString(trial.slowing, 'f', 1));
    } else if (!trial.scaleIsKnown && !trial.data.picture) {
        notes << tr("The scale is not known, so g is not measured. With g = %1 m/s² a unit is "
                    "%2 m.")
                     .arg(locale.toString(data.gravity),
                          locale.toString(trial.metresPerUnit, 'g', 3));
    } else if (trial.scaleIsKnown && !data.metresPerUnit) {
        notes << tr("No unit of length is given; metres fit.");
    }
    if (!trial.heard.empty()) {
        notes
            << (trial.usesSound
                    ? tr("The film's sound agrees with its picture, and the result rests on both.")
                    : tr("The film's sound does not agree with its picture, so only the picture is "
                         "used."));
    }
    if (trial.unlistedImpacts > 0 && trial.otherDrops == 0) {
        notes << tr("%n more impact(s) can be seen, but the flights beside them have too few "
                    "good points to fit.",
                    nullptr, static_cast<int>(trial.unlistedImpacts));
    }
    if (std::ranges::any_of(trial.data.points, [&](const DataPoint& point) {
            return point.kept && trial.usedAt(point.row) == nullptr;
        })) {
        notes << tr("A point that was brought back lies outside the fitted flights, so it is "
                    "still not used.");
    }
    return notes;
}

QString FitWords::noteOnSpread(const Analysis& analysis, const QLocale& locale) {
    constexpr double widestForOneBall = 0.06;
    std::vector<std::size_t> fitted;
    for (std::size_t i = 0; i < analysis.trials.size(); ++i) {
        if (!analysis.trials[i].problem) {
            fitted.push_back(i);
        }
    }
    const auto eOf = [&](std::size_t trial) { return analysis.trials[trial].best; };
    const auto [low, high] =
        std::ranges::minmax(fitted, {}, [&](std::size_t i) { return eOf(i).value; });
    if (eOf(high).value - eOf(low).value < widestForOneBall ||
        analysis.best.deviation <
            std::max(widestForOneBall / 2, eOf(low).uncertainty + eOf(high).uncertainty)) {
        return {};
    }
    return tr("The trials differ widely, from %1 (%2) to %3 (%4). If they are of different balls "
              "or surfaces, their mean is the e of none of them.")
        .arg(locale.toString(eOf(low).value, 'f', 3), nameOf(analysis, low),
             locale.toString(eOf(high).value, 'f', 3), nameOf(analysis, high));
}

QStringList FitWords::notesOn(const TrialFit& trial, const Measurement& data,
                              const QLocale& locale) {
    if (trial.isLoneFlight()) {
        return {tr("It is one flight with no bounce, so it has graphs of its motion and no e.")};
    }
    if (trial.problem) {
        return {tr("Not used: %1.").arg(causeOf(*trial.problem))};
    }
    QStringList notes =
        data.kind == DataKind::Track ? notesOnTrack(trial, data, locale) : QStringList();
    const auto count = [](std::size_t number) { return static_cast<int>(number); };
    if (const QString note = noteOnGravity(trial, data, locale); !note.isEmpty()) {
        notes << note;
    }
    if (trial.repeatedFrames > 0) {
        notes << tr("%n repeated frame(s) left out.", nullptr, count(trial.repeatedFrames));
    }
    if (trial.drop.droppedFrames > 0) {
        notes << tr("The camera dropped %n frame(s), whose time was put back.", nullptr,
                    count(trial.drop.droppedFrames));
    }
    if (trial.framesRespaced) {
        notes << tr(
            "The video's frame rate had been raised, so the other frames were spread evenly.");
    }
    if (trial.outliers > 0) {
        notes << tr("%n stray value(s) left out.", nullptr, count(trial.outliers));
    }
    if (trial.otherDrops > 0) {
        notes << tr(
            "The track holds more than one drop, or a break. The longest stretch was fitted; "
            "a time range picks another.");
    }
    if (std::max(trial.flights.heights.size(), trial.flights.times.size()) + 1 >=
        limits::fittedFlights) {
        notes << tr("Only the first %1 flights are fitted.").arg(limits::fittedFlights);
    }
    return notes;
}

QString FitWords::noteOnTrend(const Analysis& analysis, const QLocale& locale) {
    return (analysis.summary.isTrue
                ? tr("The ball's e changes by %1 for each m/s of impact speed.")
                : tr("The textbook e changes by %1 for each m/s of impact speed. The air does that "
                     "too, so this need not be the ball's doing."))
        .arg(locale.toString(analysis.trend.value().value, 'g', 2));
}

QStringList FitWords::notesOnPool(const Analysis& analysis, const QLocale& locale) {
    if (analysis.problem) {
        return {tr("With no bounce there is no e. The drag rests on the mass, the radius, "
                   "the scale and g = %1 m/s².")
                    .arg(locale.toString(analysis.measurement.gravity))};
    }
    QStringList notes;
    if (analysis.trendShows) {
        notes << noteOnTrend(analysis, locale);
    }
    if (analysis.ball.value_or(RealBall()).readAt == BallMark::Underside &&
        !analysis.measurement.floor &&
        (analysis.measurement.kind == DataKind::Heights ||
         analysis.measurement.kind == DataKind::Stop)) {
        notes << tr("The heights are taken as read at the underside of the ball.");
    }
    QStringList loose;
    for (const FittedNumber& number : analysis.simulation.value_or(SimulationFit{}).numbers) {
        loose << (number.determined ? QStringList() : QStringList{resultOf(number).label});
    }
    if (!loose.isEmpty()) {
        notes << tr("The data cannot determine: %1.").arg(loose.join(", "));
    }
    if (analysis.trials[analysis.chosen].result().bounces.size() == 1 && analysis.best.count == 1) {
        notes << tr("One bounce shows no scatter, so its uncertainty rests on what is usual. "
                    "Repeat the drop.");
    }
    if (analysis.measurement.kind == DataKind::Stop && analysis.measurement.timed.endsAtRest()) {
        notes << tr("The time to stop gives one e for all the bounces, most of which are slow. "
                    "Real balls are livelier when slow, so heights often give a lower e.");
    }
    return notes;
}

} // namespace bouncelab
